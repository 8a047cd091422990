import stringWidth from 'string-width';
import type { Spelling } from '../match/snapshot.ts';
import { studyPrompt } from '../messages/spelling.ts';
import type { Dialogue } from './dialogue.ts';

/** Some terminals do not say how large they are. */
const ASSUMED_SIZE = { columns: 80, rows: 60 };

/** Two Enters this many milliseconds apart are one press that bounced. Any closer, they were pasted or typed ahead. */
const DOUBLE_ENTER = { least: 30, most: 250 };

/**
 * Shows a word that has no clue until Enter, and then hides it. Gives whatever was typed meanwhile.
 * A word that has come back `mayBeInSight` further up, where it was missed. The last answer was entered at `answeredAt`.
 */
export async function studyWord(
  dialogue: Dialogue,
  screen: Spelling,
  written: string,
  { mayBeInSight, answeredAt }: { readonly mayBeInSight: boolean; readonly answeredAt: number },
  until: Promise<void>,
): Promise<string | null> {
  const { output, canErase, isTyped } = dialogue.streams;
  const lines = screen.isTest
    ? [dialogue.messages.plain.spelling.wordIs(written)]
    : dialogue.style.study(written);
  const prompt = dialogue.messages.plain.choosing.labelled(studyPrompt(screen, dialogue.messages), '');
  dialogue.print(...lines);
  let typed = await dialogue.askUntil(prompt, until);
  const gap = performance.now() - answeredAt;
  if (typed === '' && isTyped && gap >= DOUBLE_ENTER.least && gap <= DOUBLE_ENTER.most) {
    lines.push(prompt);
    typed = await dialogue.askUntil(prompt, until);
  }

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
