import { viewOf } from '../engine/view.ts';
import { numeral } from '../messages/phrasing.ts';
import { guessCountText, MODE_NAMES, titleOf } from '../messages/play.ts';
import type { Machine } from '../storage/machine.ts';
import { glanceAtLatest, type SavedGame } from '../storage/saved-games.ts';
import type { Destination } from './destination.ts';
import { challengeForm } from './forms/challenge-form.ts';
import { dailyForm } from './forms/daily-form.ts';
import { gameForm } from './forms/game-form.ts';
import { practiceForm } from './forms/practice-form.ts';
import { resumeLatest } from './start.ts';

export type MenuItem = { readonly label: string; readonly about: string; readonly open: () => Destination };

export function menuOf(machine: Machine): MenuItem[] {
  const item = (label: string, about: string, open: MenuItem['open']): MenuItem => ({ label, about, open });
  const unfinished = glanceAtLatest(machine.folder);
  const isPlain = machine.frontEnd === 'plain';
  return [
    item(MODE_NAMES.duel, 'Outscore a friend or the computer', () => ({
      type: 'form',
      form: gameForm(machine, 'duel'),
    })),
    item(MODE_NAMES.solo, 'One player, one word, ten guesses', () => ({
      type: 'form',
      form: gameForm(machine, 'solo'),
    })),
    ...(unfinished ? [item('Continue', progressOf(unfinished), () => resumeLatest(machine, {}))] : []),
    item('Daily word', 'The same word for everyone today', () => ({
      type: 'form',
      form: dailyForm(machine),
    })),
    item(
      'Practice',
      isPlain ? 'Win back the words that you lost' : 'Learn a list, or win back lost words',
      () => practiceForm(machine, isPlain ? 'lost-words' : 'either'),
    ),
    item('Challenge', 'Set a secret word for a friend', () => ({
      type: 'form',
      form: challengeForm(machine),
    })),
    item('Statistics', 'Your wins, streaks and rivalries', () => ({ type: 'statistics' })),
    item('How to play', 'The rules, in a minute', () => ({ type: 'how-to-play' })),
    item(
      'Quit',
      machine.folder.isWritable ? 'Games are saved as you play' : 'Games cannot be saved here',
      () => ({ type: 'quit' }),
    ),
    // Last, since scripts rely on the numbers of the others.
    ...(isPlain
      ? [item('Learn a list', 'Practise spelling a file or a pack', () => practiceForm(machine, 'list'))]
      : []),
  ];
}

function progressOf(saved: SavedGame | 'large'): string {
  if (saved === 'large') return 'Your game on a long list';
  const { game, origin } = saved;
  const view = viewOf(game);
  const round = `round ${numeral(view.roundNumber)} of ${numeral(view.roundCount)}`;
  const place = view.mode === 'solo' && view.roundCount === 1 ? guessCountText(view).toLowerCase() : round;
  return `${titleOf(view.mode, origin)}, ${place}`;
}
