import type { Sheet, Spelling } from '../match/snapshot.ts';
import type { Messages } from '../messages/catalog.ts';
import { verdictText } from '../messages/play.ts';
import type { LineViewer } from './board-lines.ts';
import { questionLines } from './spelling-lines.ts';
import { sentences } from './style.ts';

/** This is a pupil's screen in a class's test, until the papers are collected. */
export type OpenPaper = Spelling & { readonly sheet: Sheet };

export function isOpenPaper(screen: Spelling | undefined): screen is OpenPaper {
  return screen?.sheet !== undefined;
}

export function openPaperLines(
  before: OpenPaper | undefined,
  paper: OpenPaper,
  hasActed: boolean,
  viewer: LineViewer,
): string[] {
  const { wordNumber, sheet, retry } = paper;
  const { style } = viewer;
  const { messages } = style;
  const text = messages.plain.paper;
  const hasTurned = before?.wordNumber !== wordNumber;
  const hasClassMoved = before?.sheet.wordInPlay !== sheet.wordInPlay;
  const lines = before ? enteredLines(before.sheet, sheet, messages) : [text.advice];
  if (before && hasTurned && hasClassMoved) lines.push(...leftEmptyLines(before.wordNumber, sheet, viewer));
  if (hasTurned) lines.push(...questionLines(paper, style), ...soFarLines(paper, messages));
  if (hasClassMoved && wordNumber !== sheet.wordInPlay)
    lines.push(text.stillOn(wordNumber, sheet.wordInPlay));
  if (retry && hasActed) lines.push(`${verdictText(retry, messages)}.`);
  return lines;
}

/** An answer is read back, so that a slip can be noticed and changed. */
function enteredLines(before: Sheet, { answers }: Sheet, { plain: { paper } }: Messages): string[] {
  return answers.flatMap(({ text, isEntered }, index) => {
    const earlier = before.answers[index];
    if (!isEntered || (earlier?.isEntered && earlier.text === text)) return [];
    return text ? paper.entered(index + 1, text) : paper.skipped(index + 1);
  });
}

function leftEmptyLines(word: number, { answers }: Sheet, { style, seesTyping }: LineViewer): string[] {
  const { paper } = style.messages.plain;
  const { text = '', isEntered } = answers[word - 1] ?? {};
  if (text.trim() || isEntered) return [];
  return [sentences(paper.movedOn, !seesTyping && paper.clearLine, paper.goBack(word))];
}

export function soFarLines({ sheet, wordNumber }: Spelling, { plain: { paper } }: Messages): string[] {
  const text = sheet?.answers[wordNumber - 1]?.text.trim();
  return text ? [paper.soFar(text)] : [];
}

/** Lists a pupil's answers so far, for /paper. */
export function answerList({ answers }: Sheet, { plain: { paper } }: Messages): string[] {
  return answers.map(({ text }, index) =>
    text.trim() ? paper.answer(index + 1, text.trim()) : paper.gap(index + 1),
  );
}
