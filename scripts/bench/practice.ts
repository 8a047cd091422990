import { mkdirSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { type Action, isOver, newGame, play, rulingOn } from '../../source/engine/game.ts';
import { seededRandom } from '../../source/engine/random.ts';
import { NO_HOUSE_RULES } from '../../source/engine/rules.ts';
import type { Entry, Setup } from '../../source/engine/setup.ts';
import { addDays } from '../../source/progress/dates.ts';
import { headerText, START, stepText } from '../../source/storage/game-format.ts';
import { fileOf } from '../../source/storage/saved-games.ts';
import { game, newFolder, timeBareNode, timeStart } from './programs.ts';
import { Samples, TABLE_HEAD } from './samples.ts';
import { Run } from './terminal.ts';

const [WORDS, REVIEWS, PLAYERS, SITTING] = [5000, 50_000, 30, 10];
const ROUNDS = Number(process.env.ROUNDS ?? 11);
const samples = new Samples();
const random = seededRandom('practice');
const below = (count: number): number => Math.floor(random() * count);
const madeUp = (): string =>
  Array.from({ length: 7 + below(5) }, () => 'aeioulnrstcdmph'[below(15)]).join('');

const deck = Array.from({ length: WORDS }, (): Entry => {
  const written = madeUp();
  return { word: written.toUpperCase(), written, clue: `${madeUp()} ${madeUp()}` };
});
const file = join(newFolder(), 'deck.csv');
writeFileSync(file, ['word,meaning', ...deck.map(({ written, clue }) => `${written},${clue}`)].join('\n'));

/** A fifth of the tries are wrong and come back, and a fifth take a letter. */
function actionsFor(setup: Setup): Action[] {
  const actions: Action[] = [];
  for (let game = newGame(setup); !isOver(game); ) {
    const { entry, outcome, moves } = game.round;
    const { written = '' } = entry;
    const luck = moves.length === 0 && game.earlierRounds.length < SITTING ? random() : 1;
    const text = luck < 0.2 ? `${written}x` : luck < 0.4 ? written.charAt(0) : written;
    const action: Action = outcome ? { type: 'next' } : { type: 'guess', text, ruling: rulingOn(game, text) };
    actions.push(action);
    game = play(game, action);
  }
  return actions;
}

/** Words return at random, so that few share a run of reviews: the schedule's worst case. */
function homeWithReviews(): string {
  const home = newFolder();
  mkdirSync(join(home, 'finished'));
  for (let index = 0; index < REVIEWS / SITTING; index++) {
    const [player, turn] = [index % PLAYERS, Math.floor(index / PLAYERS)];
    const chosen = new Set<Entry | undefined>();
    while (chosen.size < SITTING) chosen.add(deck[below(2 * SITTING + 3 * turn)]);
    const entries = [...chosen].filter((entry) => entry !== undefined);
    const startedOn = addDays('2025-01-01', 2 * turn + below(2));
    const startedAt = `${startedOn}T12:00:${10 + player}.000Z`;
    const setup: Setup = { mode: 'spell', players: [`Pupil ${player + 1}`], entries, rules: NO_HOUSE_RULES };
    const header = headerText(setup, { kind: 'practice', file, seed: `${index}`, startedAt, startedOn });
    const steps = actionsFor(setup).map((action, step) =>
      stepText({ id: `${step + 1}`, after: step === 0 ? START : `${step}`, action }),
    );
    writeFileSync(
      join(home, fileOf('finished', `${startedAt.replace(/\D/g, '')}-bench`)),
      header + steps.join(''),
    );
  }
  return home;
}

/** Opens a sitting, and times each Enter of ten letters that cannot end its first word. */
async function timeSitting(name: string, home: string): Promise<void> {
  const pause = (): Promise<void> => new Promise((resolve) => setTimeout(resolve, 80));
  const run = game(['practice', file, '--player', 'Pupil 7'], home);
  samples.add(`Sitting, ${name}`, await run.until(/\d known/));
  await run.press('\r').until(/Type the word/);
  await run.press('\t').until(/A letter/);
  for (const letter of 'qzxjvkwfgb') {
    await pause();
    await run.press(letter).until(new RegExp(`› ${letter}`));
    await pause();
    samples.add(`Enter to frame, ${name}`, await run.press('\r').until(/A letter/));
  }
  await run.stop();
  for (const left of readdirSync(join(home, 'playing'))) rmSync(join(home, 'playing', left));
}

async function timeDue(home: string): Promise<void> {
  const run = game(['practice', '--due', '--player', 'Pupil 7'], home);
  samples.add('Sitting on all that is due', await run.until(/words are due/));
  await run.stop();
}

/** To the last row, and into a file, as such a report is used. */
function timeExport(format: string, home: string): Promise<void> {
  const report = [process.execPath, 'dist/cli.js', 'report', file, `--${format.toLowerCase()}`];
  const run = new Run(['sh', '-c', '"$@" > "$0" && echo written', `${file}.out`, ...report], home);
  return timeStart(samples, `Report as ${format}, 150,000 rows`, run, /written/);
}

const home = homeWithReviews();
await timeStart(samples, 'Report, no cache', game(['report', file], home), /Most missed/);
for (let round = 0; round < ROUNDS; round++) {
  await timeBareNode(samples);
  await timeSitting('50,000 reviews', home);
  await timeDue(home);
  await timeSitting('no reviews', newFolder());
  await timeStart(samples, 'Report', game(['report', file], home), /Most missed/);
  await timeStart(samples, 'Report on every word missed', game(['report'], home), /Most missed/);
  await timeExport('CSV', home);
  await timeExport('JSON', home);
}

console.log(
  [
    TABLE_HEAD,
    samples.row('Sitting, 50,000 reviews', 'ms', 'bare Node', 12),
    samples.row('Sitting on all that is due', 'ms', 'bare Node', 12),
    samples.row('Sitting, no reviews', 'ms', 'bare Node'),
    samples.row('Report', 'ms', 'bare Node', 12),
    samples.row('Report on every word missed', 'ms', 'bare Node', 12),
    samples.row('Report as CSV, 150,000 rows', 'ms', 'bare Node'),
    samples.row('Report as JSON, 150,000 rows', 'ms', 'bare Node'),
    samples.row('Report, no cache', 'ms', 'bare Node'),
    samples.row('Enter to frame, 50,000 reviews', 'ms', 'Enter to frame, no reviews', 1.1),
  ].join('\n'),
);
