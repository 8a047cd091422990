import type { Game } from '../engine/game.ts';
import { viewOf } from '../engine/view.ts';
import { roundText } from '../messages/board.ts';
import { guessCountText, MODE_NAMES, titleOf } from '../messages/play.ts';
import { glanceAtHistory } from '../storage/history.ts';
import { glanceAtLatest, type SavedGame } from '../storage/saved-games.ts';
import type { Destination, Form, MenuItem } from './destination.ts';
import type { Starter } from './forms/game-form.ts';
import { rememberedPlayer } from './forms/option-rows.ts';
import type { Machine } from './machine.ts';
import { settingsForm } from './preferences.ts';
import { start } from './start.ts';

type Item = [label: string, about: string, open: MenuItem['open']];

export function menuOf(machine: Machine): MenuItem[] {
  const starter: Starter = (request, list) => start(machine, request, list);
  const page = (load: () => Form | Promise<Form>) => async (): Promise<Destination> => ({
    type: 'form',
    form: await load(),
  });
  const game = (name: 'duel' | 'solo' | 'test' | 'host'): MenuItem['open'] =>
    page(async () => (await import('./forms/game-form.ts')).gameForm(machine, name, starter));
  const learning = (name: 'practiceForm' | 'reportForm'): MenuItem['open'] =>
    page(async () => (await import('./forms/practice-form.ts'))[name](machine, starter));
  const challenge = page(async () => (await import('./forms/challenge-form.ts')).challengeForm(machine));
  const daily = (): Promise<Destination> => {
    const { player1 = '', hints, review } = rememberedPlayer(machine);
    return starter({
      command: 'daily',
      player: [player1],
      hints: hints === 'on' || undefined,
      review: review === 'on' || undefined,
    });
  };
  const unfinished = glanceAtLatest(machine.folder);
  const resume: Item[] = unfinished
    ? [['Continue', progressOf(unfinished), () => starter({ command: 'resume' })]]
    : [];
  const groups: Record<string, Item[]> = {
    Play: [
      [MODE_NAMES.duel, 'Outscore a friend or the computer', game('duel')],
      [MODE_NAMES.solo, 'One player, one word, ten guesses', game('solo')],
      ...resume,
      ['Daily word', 'The same word for everyone today', daily],
      ['Play together', 'A room that others join by phone', game('host')],
      ['Challenge', 'Set a secret word for a friend', challenge],
    ],
    Learn: [
      ['Practice', 'Learn a list, or win back lost words', learning('practiceForm')],
      [MODE_NAMES.test, 'Every word once, for a mark', game('test')],
      ['Report', 'Progress and marks', learning('reportForm')],
    ],
    More: [
      ['Statistics', 'Your wins, streaks and rivalries', () => ({ type: 'statistics' })],
      ['Settings', 'Quick keys and motion', page(() => settingsForm(machine))],
      ['How to play', 'The rules, in a minute', () => ({ type: 'how-to-play' })],
      [
        'Quit',
        machine.folder.isWritable ? 'Games are saved as you play' : 'Games cannot be saved here',
        () => ({ type: 'quit' }),
      ],
    ],
  };
  return Object.entries(groups).flatMap(([group, items]) =>
    items.map(([label, about, open]) => ({ label, about, open, group })),
  );
}

/** The same items with what the record says of them. It reads the history, so a full screen draws the menu first. */
export async function withStatuses(machine: Machine, items: readonly MenuItem[]): Promise<MenuItem[]> {
  const history = glanceAtHistory(machine);
  const record = history.length > 0 ? await import('./statuses.ts') : undefined;
  const statuses: Record<string, string | undefined> = {
    'Daily word': record?.dailyStatus(machine, history),
    Continue: items.find(({ label }) => label === 'Continue')?.about,
    Practice: await record?.practiceStatus(machine, history),
  };
  return items.map((item) => ({ ...item, status: statuses[item.label] }));
}

function progressOf(saved: SavedGame<Game> | 'large'): string {
  if (saved === 'large') return 'Your game on a long list';
  const { game, origin } = saved;
  const view = viewOf(game);
  const place = view.mode === 'solo' && view.roundCount === 1 ? guessCountText(view) : roundText(view);
  return `${titleOf(view.mode, origin)}, ${place.toLowerCase()}`;
}
