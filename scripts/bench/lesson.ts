import { mkdirSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import { type Action, isOver, newGame, play, rulingOn } from '../../source/engine/game.ts';
import { seededRandom } from '../../source/engine/random.ts';
import { NO_HOUSE_RULES } from '../../source/engine/rules.ts';
import type { Entry, Setup } from '../../source/engine/setup.ts';
import type { Link } from '../../source/match/snapshot.ts';
import { en } from '../../source/messages/en/index.ts';
import { addDays } from '../../source/progress/dates.ts';
import { host } from '../../source/setup/hosting.ts';
import type { Machine } from '../../source/setup/machine.ts';
import { builtInWords } from '../../source/storage/built-in.ts';
import { DataFolder } from '../../source/storage/data-folder.ts';
import { headerText, START, stepText } from '../../source/storage/game-format.ts';
import { fileOf } from '../../source/storage/saved-games.ts';
import { game, newFolder } from './programs.ts';
import { Samples, TABLE_HEAD } from './samples.ts';

// The same 30 pupils stay for all ten years, and each year has the same lists, which is the worst case.
const [YEARS, WEEKS, DAYS, PUPILS, WORDS] = [10, 38, 4, 30, 20];
const ROUNDS = Number(process.env.ROUNDS ?? 7);
const [LONG, NONE] = ['ten years of 30 pupils', 'no history'];
const ACTIONS = [
  'Join',
  'Start',
  'Answer',
  'More practice',
  'Remove',
  'More practice after a removal',
  'Change game',
];
const ROOT = pathToFileURL('./');
const samples = new Samples();
const random = seededRandom('lesson');
const names = Array.from({ length: PUPILS }, (_, place) => `Pupil ${place + 1}`);
const allWords = builtInWords(ROOT).map(({ word, written, clue }): Entry => ({ word, written, clue }));
const lists = Array.from({ length: WEEKS }, (_, week) => {
  const entries = allWords.slice(week * WORDS, (week + 1) * WORDS);
  const file = join(newFolder(), `week-${week + 1}.tsv`);
  writeFileSync(
    file,
    ['word\tclue', ...entries.map(({ written, clue }) => `${written}\t${clue}`)].join('\n'),
  );
  return { entries, file };
});

/** A fifth of the first tries are wrong, and come back. */
function stepsFor(setup: Setup): string {
  let steps = '';
  for (let sitting = newGame(setup), step = 0; !isOver(sitting); step++) {
    const { entry, outcome } = sitting.round;
    const text = `${entry.written}${sitting.earlierRounds.length < WORDS && random() < 0.2 ? 'x' : ''}`;
    const action: Action = outcome
      ? { type: 'next' }
      : { type: 'guess', text, ruling: rulingOn(sitting, text) };
    steps += stepText({ id: `${step + 1}`, after: step === 0 ? START : `${step}`, action });
    sitting = play(sitting, action);
  }
  return steps;
}

function homeWithHistory(): string {
  const home = newFolder();
  mkdirSync(join(home, 'finished'), { mode: 0o700 });
  for (const [week, { entries, file }] of lists.entries()) {
    const setup: Setup = { mode: 'spell', players: [''], entries, rules: NO_HOUSE_RULES };
    const plays = names.map(() => stepsFor(setup));
    for (let lesson = 0; lesson < YEARS * DAYS; lesson++) {
      const startedOn = addDays('2015-09-07', 364 * Math.floor(lesson / DAYS) + 7 * week + (lesson % DAYS));
      for (const [place, name] of names.entries()) {
        const startedAt = `${startedOn}T12:00:${10 + place}.000Z`;
        const origin = { kind: 'practice', file, seed: '', startedAt, startedOn, hostSeats: [] } as const;
        const text = headerText({ ...setup, players: [name] }, origin) + plays[(place + lesson) % PUPILS];
        writeFileSync(join(home, fileOf('finished', `${startedAt.replace(/\D/g, '')}-bench`)), text);
      }
    }
  }
  return home;
}

/** Its rooms are reached by links alone, since the network is the same whatever the history. */
function machineAt(home: string): Machine {
  const invitation = { code: 'bench', port: 0, webPort: 0, addresses: ['127.0.0.1'], fingerprint: '' };
  return {
    root: ROOT,
    folder: new DataFolder(home),
    now: () => new Date(),
    messages: en,
    locale: () => 'en',
    records: true,
    frontEnd: 'plain',
    serve: async (_, __, onClose) => ({ invitation, close: async () => onClose() }),
  };
}

async function timeLesson(history: string, home: string): Promise<void> {
  async function time<Value>(action: string, work: () => Value): Promise<Awaited<Value>> {
    await delay(20);
    const since = performance.now();
    const value = await work();
    samples.add(`${action}, ${history}`, performance.now() - since);
    return value;
  }
  async function sitAgain(action: string, pupil: Link): Promise<void> {
    await time('Answer', () => pupil.send({ type: 'guess', text: 'wrong' }));
    pupil.send({ type: 'end' });
    await time(action, () => pupil.send({ type: 'again' }));
  }
  const request = { command: 'host', game: 'practice', argument: lists[5]?.file } as const;
  const visit = await time('Opening the room', () => host(machineAt(home), request));
  if (visit.type !== 'room') throw new Error('The room did not open');
  const { room } = visit;
  const pupils = names.map(() => room.enter({ hasFullScreen: false }));
  for (const [place, pupil] of pupils.entries())
    await time('Join', () => pupil.send({ type: 'join', name: names[place] ?? '' }));
  await time('Start', () => room.host.send({ type: 'start' }));
  for (const pupil of pupils.slice(0, 5)) await sitAgain('More practice', pupil);
  await time('Remove', () => room.host.send({ type: 'remove', name: names[0] ?? '', erases: true }));
  for (const pupil of pupils.slice(5, 6)) await sitAgain('More practice after a removal', pupil);
  await time('Change game', async () => {
    const form = await visit.change();
    await form.submit(form.initial);
  });
  await visit.close();
  removeTodaysGames(home);
}

function removeTodaysGames(home: string): void {
  const year = `${new Date().getUTCFullYear()}`;
  for (const status of ['playing', 'finished'])
    for (const name of readdirSync(join(home, status)))
      if (name.startsWith(year)) rmSync(join(home, status, name));
}

/** Keys wait until the menu has read the record, so a moved pointer shows that it has. */
async function measureMenu(history: string, home: string): Promise<void> {
  const run = game([], home);
  await run.until(/Quit/);
  await run.press('j').until(/► +Guess Master/);
  samples.add(`Menu, ${history}`, run.peakMegabytes);
  await run.stop();
}

const homes = { [LONG]: homeWithHistory(), [NONE]: newFolder() };
// The first opening replays every game into the cache.
await timeLesson('no cache', homes[LONG]);
for (let round = 0; round < ROUNDS; round++) {
  for (const [history, home] of Object.entries(homes)) {
    await timeLesson(history, home);
    await measureMenu(history, home);
  }
}

console.log(
  [
    TABLE_HEAD,
    ...ACTIONS.map((action) => samples.row(`${action}, ${LONG}`, 'ms', `${action}, ${NONE}`, 2)),
    samples.row(`Opening the room, ${LONG}`, 'ms', `Opening the room, ${NONE}`),
    samples.row('Opening the room, no cache', 'ms', `Opening the room, ${NONE}`),
    samples.row(`Menu, ${LONG}`, 'MB', `Menu, ${NONE}`),
  ].join('\n'),
);
