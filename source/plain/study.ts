import stringWidth from 'string-width';
import type { Dialogue } from './dialogue.ts';

/** Some terminals do not say how large they are. */
const ASSUMED_SIZE = { columns: 80, rows: 60 };

/**
 * Shows a word that has no clue until Enter, and then hides it. Gives whatever was typed meanwhile.
 * A word that has come back `mayBeInSight` further up, where it was missed.
 */
export async function studyWord(
  dialogue: Dialogue,
  written: string,
  mayBeInSight: boolean,
  until: Promise<void>,
): Promise<string | null> {
  const { output, canErase, isTyped } = dialogue.streams;
  const lines = dialogue.style.study(written);
  const prompt = dialogue.messages.plain.choosing.labelled(dialogue.messages.spelling.studyPrompt, '');
  dialogue.print(...lines);
  const typed = await dialogue.askUntil(prompt, until);

  const { columns, rows } = { ...ASSUMED_SIZE, ...output };
  if (canErase) {
    const heights = [...lines, prompt + (typed ?? '')].map(
      (line) => Math.ceil(stringWidth(line) / columns) || 1,
    );
    output.write(`\x1b[${heights.reduce((sum, height) => sum + height)}A\x1b[J`);
  }
  if (mayBeInSight ? isTyped || canErase : isTyped && !canErase) output.write('\n'.repeat(rows));
  return typed;
}
