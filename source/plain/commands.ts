import type { Action } from '../engine/game.ts';
import { isSpelling } from '../engine/rules.ts';
import type { View } from '../engine/view.ts';
import type { Match, Viewer } from '../match/match.ts';
import { guessCountText } from '../messages/play.ts';
import type { Voice } from './voices.ts';

/** An action to send, lines to print at no cost, or the wish to leave. */
export type Meaning = Action | string[] | 'quit';

type Command = { readonly about: string; readonly meaning: Meaning };

/** The entries that cost nothing, for screen readers and hosted games. Gives nothing for a guess. */
export function commandIn(
  entry: string,
  view: View,
  voice: Voice,
  match: Match,
  { isHost }: Viewer,
): Meaning | undefined {
  const turn = view.mode === 'duel' ? voice.turn(view) : [];
  const clue = view.clue ? [voice.clue(view.clue)] : [];
  const score = view.mode === 'duel' ? voice.scores(view) : [`${guessCountText(view)}.`];
  const commands = new Map<string, Command>([
    ['board', { about: 'the word so far', meaning: [...voice.word(view), ...clue, ...turn] }],
    ['letters', { about: 'the letters guessed', meaning: [lettersText(view)] }],
    ['score', { about: view.mode === 'duel' ? 'the scores' : 'the guesses used', meaning: score }],
  ]);
  if (view.mode === 'solo') commands.set('hint', { about: 'a hint', meaning: { type: 'hint' } });
  if (isHost && match.isHosted) commands.set('pass', { about: 'skip this turn', meaning: { type: 'pass' } });
  if (isHost) commands.set('give-up', { about: 'show the word', meaning: { type: 'give-up' } });
  if (isHost) commands.set('end', { about: 'end the game now', meaning: { type: 'end' } });
  commands.set('quit', { about: 'leave', meaning: 'quit' });

  // People type these without the slash too, but where a whole word may be tried they could be the word.
  const takesWords = view.rules.solve || isSpelling(view);
  const typed = entry.toLowerCase();
  const isBare = typed === '?' || (!takesWords && (typed === 'help' || commands.has(typed)));
  if (!isBare && !typed.startsWith('/')) return undefined;
  const help = Array.from(commands, ([name, { about }]) => `/${name}: ${about}.`);
  return commands.get(typed.replace('/', ''))?.meaning ?? ['These commands are free:', ...help];
}

function lettersText({ moves }: View): string {
  const those = (wanted: string): string =>
    moves.flatMap(({ verdict, text }) => (verdict === wanted ? text : [])).join(', ') || 'none';
  return `In the word: ${those('hit')}. Not in the word: ${those('miss')}.`;
}
