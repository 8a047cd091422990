import { isLetter } from '../engine/judge.ts';
import { alphabetFor } from '../engine/letters.ts';
import type { Marked, Paper, Spelling } from '../match/snapshot.ts';
import { askedClue, wordNumberText } from '../messages/board.ts';
import { verdictText } from '../messages/play.ts';
import { markedHeadline, markedRemark, paperHeadline } from '../messages/spelling.ts';
import { type Style, sentences } from './style.ts';

/** Tells what has happened in a practice or a test since `before`. `study.ts` shows a word that must be hidden again. */
export function spellingLines(
  before: Spelling | undefined,
  screen: Spelling,
  hasActed: boolean,
  style: Style,
): string[] {
  const { marked, paper, wordNumber } = screen;
  // Another sitting starts afresh.
  const last = before?.paper && !paper ? undefined : before;
  if (marked?.isDropped && last && wordNumber < last.wordNumber) return droppedLines(marked, style);
  const isAccepted = last && marked && wasAccepted(last, wordNumber, marked);
  const isNewWord = last?.wordNumber !== wordNumber && !isAccepted && !paper;
  const lines = isNewWord ? questionLines(screen, style) : [];
  lines.push(...attemptLines(screen, isNewWord, hasActed, style));
  if (isAccepted) lines.push(style.messages.plain.spelling.accepted(marked.written));
  else if (marked && (isNewWord || !last?.marked)) lines.push(...markedLines(marked, screen, style));
  if (paper) lines.push(...changedPaperLines(last?.paper, paper, style));
  return lines;
}

/** "I was right" turns a wrong mark into a right one, and may go back to the word before. */
function wasAccepted(before: Spelling, wordNumber: number, { mark }: Marked): boolean {
  return mark === 'right' && (wordNumber < before.wordNumber || before.marked?.mark === 'wrong');
}

/** The word was missed just before, so its marking is not printed again. */
function droppedLines({ written }: Marked, { messages }: Style): string[] {
  const { dropped, staysAway } = messages.spelling;
  return [sentences(dropped, messages.plain.spelling.wordIs(written), staysAway)];
}

export function questionLines(screen: Spelling, style: Style): string[] {
  const { isTest, wordNumber, wordCount } = screen;
  const clue = askedClue(screen, style.messages);
  const heading = isTest ? wordNumberText(screen, style.messages) : style.round(wordNumber, wordCount);
  return ['', heading, ...(clue ? [style.clue(clue)] : [])];
}

/** Shows the letters that were asked for as help, and why an answer is asked for again. */
function attemptLines(
  { letters, retry }: Spelling,
  isNewWord: boolean,
  hasActed: boolean,
  style: Style,
): string[] {
  const event = hasActed ? letters?.event : undefined;
  const lines: string[] = [];
  if (letters && event && 'move' in event && isLetter(event.move))
    lines.push(...style.move(event.move, letters));
  if (letters && (isNewWord || (event && !retry))) lines.push(...style.word(letters));
  if (retry && hasActed) lines.push(`${verdictText(retry, style.messages)}.`);
  return lines;
}

function markedLines(marked: Marked, { language }: Spelling, style: Style): string[] {
  const { written, also, typed, mark, isHelped, columns } = marked;
  const { messages } = style;
  const { spelling } = messages.plain;
  const headline = markedHeadline(marked, messages);
  const remark = markedRemark(marked, messages);
  const others = also.length > 0 ? [spelling.alsoRight(also)] : [];
  if (mark !== 'wrong') {
    const verdict = sentences(headline, isHelped && messages.spelling.withHelp, spelling.wordIs(written));
    return [verdict, ...(remark ? [remark] : []), ...others];
  }
  const capitals = alphabetFor(language).capitals(written);
  const asWritten = [capitals, capitals.toLowerCase()].includes(written) ? [] : [spelling.written(written)];
  return [
    ...(style.isSpoken && typed !== undefined ? [headline] : []),
    messages.results.reveal(capitals),
    ...(columns.length > 0 ? style.spellings(columns) : asWritten),
    ...others,
    sentences(remark, typed !== undefined && spelling.rightAdvice),
  ];
}

/** A paper is printed again whenever the teacher's corrections have changed it. */
function changedPaperLines(before: Paper | undefined, paper: Paper, style: Style): string[] {
  const lines = paperLines(paper, style);
  if (!before) return ['', ...lines];
  const isSame = lines.join() === paperLines(before, style).join();
  return isSame ? [] : ['', style.messages.plain.paper.corrected, ...lines];
}

function paperLines(paper: Paper, style: Style): string[] {
  const { messages } = style;
  const headline = paperHeadline(paper, messages);
  const weak = paper.words.filter(({ mark, isHelped }) => mark !== 'right' || isHelped);
  if (paper.isBlank) return [headline];
  if (paper.isTest) return [headline, ...weak.flatMap((word) => lostLines(word, style))];
  const words = weak.map(({ written }) => written);
  return [headline, ...(words.length > 0 ? [messages.plain.spelling.toLookAt(words)] : [])];
}

/** Two spellings may sound the same, so a screen reader gets them letter by letter. */
function lostLines(marked: Marked, style: Style): string[] {
  const { written, typed, columns } = marked;
  const { spelling } = style.messages.plain;
  const answer = typed === undefined ? spelling.noAnswer(written) : spelling.youTyped(written, typed);
  const remark = markedRemark(marked, style.messages);
  return [
    remark ? `${answer}. ${remark}` : answer,
    ...(style.isSpoken && columns.length > 0 ? style.spellings(columns) : []),
  ];
}
