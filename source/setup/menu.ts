import type { Exam } from '../engine/exam.ts';
import type { Game } from '../engine/game.ts';
import { isExam } from '../engine/played.ts';
import { viewOf } from '../engine/view.ts';
import { titleFor } from '../match/snapshot.ts';
import type { Messages } from '../messages/catalog.ts';
import { gameName } from '../messages/play.ts';
import { History } from '../storage/history.ts';
import { gamesInPlay } from '../storage/rooms.ts';
import { glanceAtLatest, type SavedGame } from '../storage/saved-games.ts';
import type { Destination, Form, MenuItem } from './destination.ts';
import type { Start } from './forms/field.ts';
import { rememberedPlayer } from './forms/player-fields.ts';
import type { Machine } from './machine.ts';
import { settingsForm } from './preferences.ts';
import { start } from './start.ts';
import { dailyLanguageOf } from './words-language.ts';

type Id = MenuItem['id'];

const GROUPS: [keyof Messages['menu']['groups'], Id[]][] = [
  ['play', ['duel', 'solo', 'continue', 'daily', 'host', 'challenge']],
  ['learn', ['practice', 'test', 'report']],
  ['more', ['statistics', 'settings', 'howToPlay', 'quit']],
];

/** These pages open on the words that `--language` chose. */
const ON_WORDS: Id[] = ['duel', 'solo', 'host', 'practice', 'test'];

export function menuOf(machine: Machine): MenuItem[] {
  const { folder, messages } = machine;
  const { groups, items, cannotSave } = messages.menu;
  const unfinished = glanceAtLatest(folder, { except: gamesInPlay(folder) });
  const language = dailyLanguageOf(machine);
  const abouts: Partial<Record<Id, string>> = {
    ...(language !== messages.tag && { daily: messages.menu.dailyIn(language) }),
    ...(unfinished && unfinished !== 'large' && { continue: progressOf(unfinished, messages) }),
    ...(!folder.isWritable && { quit: cannotSave }),
  };
  return GROUPS.flatMap(([group, ids]) =>
    ids
      .filter((id) => id !== 'continue' || unfinished)
      .map((id) => ({
        id,
        label: items[id].label,
        about: abouts[id] ?? items[id].about,
        group: groups[group],
        open: () => open(machine, id),
      })),
  );
}

/** Adds what the record says of each item. It reads the history, so a full screen draws the menu first. */
export async function withStatuses(machine: Machine, items: readonly MenuItem[]): Promise<MenuItem[]> {
  const history = new History(machine, { isGlance: true });
  const record = history.outline().length > 0 ? await import('./statuses.ts') : undefined;
  const statuses: Partial<Record<Id, string>> = {
    daily: record?.dailyStatus(machine, history),
    continue: items.find(({ id }) => id === 'continue')?.about,
    practice: await record?.practiceStatus(machine, history),
  };
  return items.map((item) => ({ ...item, status: statuses[item.id] }));
}

function open(machine: Machine, id: Id): Destination | Promise<Destination> {
  const begin: Start = (request, list) => start(machine, request, list);
  const words = ON_WORDS.includes(id) && machine.wordsLanguage;
  const page = (form: Form): Destination => ({
    type: 'form',
    form: words ? { ...form, initial: { ...form.initial, words } } : form,
  });
  switch (id) {
    case 'duel':
    case 'solo':
    case 'test':
    case 'host':
      return import('./forms/game-form.ts').then(({ gameForm }) => page(gameForm(machine, id, begin)));
    case 'practice':
      return import('./forms/practice-form.ts')
        .then(({ practiceForm }) => practiceForm(machine, begin))
        .then(page);
    case 'report':
      return import('./forms/report-form.ts').then(({ reportForm }) => page(reportForm(machine, begin)));
    case 'challenge':
      return import('./forms/challenge-form.ts').then(({ challengeForm }) => page(challengeForm(machine)));
    case 'settings':
      return page(settingsForm(machine));
    case 'continue':
      return begin({ command: 'resume' });
    case 'daily': {
      const { player1 = '', hints, review } = rememberedPlayer(machine);
      const aids = { hints: hints === 'on' || undefined, review: review === 'on' || undefined };
      return begin({ command: 'daily', player: [player1], language: dailyLanguageOf(machine), ...aids });
    }
    case 'howToPlay':
      return { type: 'how-to-play' };
    case 'statistics':
    case 'quit':
      return { type: id };
  }
}

function progressOf({ game, origin }: SavedGame<Game | Exam>, messages: Messages): string {
  if (isExam(game))
    return messages.menu.atRound(
      gameName(titleFor('test', origin), messages),
      game.putCount,
      game.setup.entries.length,
    );
  const { mode, roundNumber, roundCount, guessesUsed, guessLimit } = viewOf(game);
  const title = gameName(titleFor(mode, origin, game.setup.language), messages);
  return mode === 'solo' && roundCount === 1
    ? messages.menu.atGuess(title, guessesUsed + 1, guessLimit)
    : messages.menu.atRound(title, roundNumber, roundCount);
}
