import type { Mark } from '../engine/setup.ts';
import type { Column } from '../engine/spelling.ts';
import type { Marked, Paper, Spelling } from '../match/snapshot.ts';
import type { SharedMessages } from './catalog.ts';

/** Every front end and report shows a mark by the same sign. */
export const MARK_SIGNS: Record<Mark, string> = { right: '✓', nearly: '~', wrong: '✗' };

const MOST_TO_EXPLAIN = 3;

/** In a test, a word is on show only for whoever reads it out. */
export function studyPrompt({ isTest }: Spelling, { spelling }: SharedMessages): string {
  return isTest ? spelling.readOutPrompt : spelling.studyPrompt;
}

export function markedHeadline({ mark, typed, isDropped }: Marked, { spelling }: SharedMessages): string {
  if (isDropped) return spelling.dropped;
  return mark === 'wrong' && typed === undefined ? spelling.skipped : spelling[mark];
}

/** Says what a nearly right answer left out, or that a missed word comes back. */
export function markedRemark(marked: Marked, { spelling }: SharedMessages): string | undefined {
  if (marked.isCorrected) return spelling.corrected;
  if (marked.isDropped) return spelling.staysAway;
  if (marked.comesBack) return spelling.comesBack;
  if (marked.mark !== 'nearly') return undefined;
  const missed = marked.columns.filter(({ kind, right }) => kind !== 'same' && right.trim());
  return spelling.mind[marked.lacks ?? 'letter']([...new Set(missed.map(({ right }) => right))]);
}

/** Lists the right answers besides the one that is drawn, which for a misspelt reading is not the word itself. */
export function otherAnswers({ written, also, columns }: Marked): string[] {
  const drawn = columns.length > 0 ? columns.map(({ right }) => right).join('') : written;
  return [written, ...also].filter((answer) => answer !== drawn);
}

export function paperHeadline(paper: Paper, { spelling, results }: SharedMessages): string {
  if (paper.isBlank) return spelling.blank;
  if (paper.isTest) return spelling.mark(paper.points, paper.words.length);
  const score = spelling.sitting(paper.points, paper.words.length);
  return paper.endedEarly ? `${results.endedEarly} ${score}` : score;
}

/** A screen reader passes over these characters in silence. */
export function spokenCharacter(text: string, { spelling: { characters } }: SharedMessages): string {
  if (text === ' ') return characters.space;
  if (text === '-') return characters.hyphen;
  return text === "'" || text === '’' ? characters.apostrophe : text;
}

/** Says how an attempt differs from the word. It gives nothing for another word altogether. */
export function differenceLines(columns: readonly Column[], messages: SharedMessages): string[] {
  const { differences } = messages.spelling;
  const lines: string[] = [];
  let position = 0;
  let isSecondOfSwap = false;
  for (const column of columns) {
    const [typed, right] = [spokenCharacter(column.typed, messages), spokenCharacter(column.right, messages)];
    if (right) position++;
    const sentences: Partial<Record<Column['kind'], string>> = {
      swapped: differences.swapped(right, typed, position),
      wrong: differences.wrong(right, typed, position),
      missing: differences.missing(right, position),
      extra: position > 0 ? differences.extra(typed, position) : differences.extraAtStart(typed),
    };
    const sentence = sentences[column.kind];
    if (sentence && !isSecondOfSwap) lines.push(sentence);
    isSecondOfSwap = column.kind === 'swapped' && !isSecondOfSwap;
  }
  return lines.length > MOST_TO_EXPLAIN ? [] : lines;
}
