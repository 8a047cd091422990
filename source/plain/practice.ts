import stringWidth from 'string-width';
import type { Game } from '../engine/game.ts';
import { viewOf } from '../engine/view.ts';
import type { Plan } from '../match/plan.ts';
import { ANYWAY_PROMPT } from '../messages/learning.ts';
import { START_PROMPT, welcomeLines } from '../messages/play.ts';
import { STUDY_PROMPT } from '../messages/spelling.ts';
import { type Dialogue, InputEnded } from './dialogue.ts';
import type { Voice } from './voices.ts';

/** For a terminal that does not say how large it is. */
const ASSUMED_SIZE = { columns: 80, rows: 60 };

/** Opens Guess Master or a sitting, and says whether it is wanted: with nothing due it is only an offer. */
export async function welcome(dialogue: Dialogue, { game, origin }: Plan): Promise<boolean> {
  const hints = origin.hints ? ['Type ? for a hint.'] : [];
  dialogue.print(...welcomeLines(game.setup.rules, origin), ...hints, '');
  const isOffer = origin.opening?.nextDue !== undefined;
  try {
    const answer = await dialogue.ask(isOffer ? ANYWAY_PROMPT : START_PROMPT);
    return !isOffer || /^(y.*|ok)?$/i.test(answer);
  } catch (error) {
    if (isOffer && error instanceof InputEnded) return false;
    throw error;
  }
}

/** Shows a word that has no clue until Enter, and then hides it. Gives whatever was typed meanwhile. */
export async function studyWord(dialogue: Dialogue, game: Game, voice: Voice): Promise<string> {
  const { output, canErase, isTyped } = dialogue.streams;
  const view = viewOf(game);
  const lines = voice.study(view.study ?? '');
  const prompt = `${STUDY_PROMPT}: `;
  dialogue.print(...lines);
  const typed = await dialogue.ask(prompt);

  const { columns, rows } = { ...ASSUMED_SIZE, ...output };
  if (canErase) {
    const heights = [...lines, prompt + typed].map((line) => Math.ceil(stringWidth(line) / columns) || 1);
    output.write(`\x1b[${heights.reduce((sum, height) => sum + height)}A\x1b[J`);
  }
  // A word that has come back is also further up, where it was missed.
  const isStillInSight = !canErase || view.roundNumber > game.setup.entries.length;
  if (isStillInSight && (isTyped || canErase)) output.write('\n'.repeat(rows));
  dialogue.print(...voice.word({ ...view, study: undefined }));
  return typed;
}
