import { isLetter } from '../engine/judge.ts';
import { alphabetFor } from '../engine/letters.ts';
import type { Marked, Paper, Spelling } from '../match/snapshot.ts';
import { wordNumberText } from '../messages/board.ts';
import { verdictText } from '../messages/play.ts';
import { revealText } from '../messages/results.ts';
import { markedHeadline, markedRemark, paperHeadline, WITH_HELP } from '../messages/spelling.ts';
import { SPOKEN, type Voice } from './voices.ts';

/** What has happened in a sitting or a test since `before`. A word on show is not here, as it must be taken back. */
export function spellingLines(
  before: Spelling | undefined,
  screen: Spelling,
  hasActed: boolean,
  voice: Voice,
): string[] {
  const { letters, retry, marked, paper, wordNumber } = screen;
  // "I was right" goes back to the word before, and another sitting to the first.
  const last = before?.paper && !paper ? undefined : before;
  const isAccepted =
    last && marked?.mark === 'right' && (wordNumber < last.wordNumber || last.marked?.mark === 'wrong');
  const isNewWord = last?.wordNumber !== wordNumber && !isAccepted && !paper;
  const event = hasActed ? letters?.event : undefined;
  return [
    ...(isNewWord ? questionLines(screen, voice) : []),
    ...(letters && event && 'move' in event && isLetter(event.move) ? voice.move(event.move, letters) : []),
    ...(letters && (isNewWord || (event && !retry)) ? voice.word(letters) : []),
    ...(retry && hasActed ? [`${verdictText(retry)}.`] : []),
    ...(isAccepted ? [`Right! ${marked.written} counts as right, with help.`] : []),
    ...(marked && !isAccepted && (isNewWord || !last?.marked) ? markedLines(marked, screen, voice) : []),
    ...(paper && !last?.paper ? paperLines(paper, screen, voice) : []),
  ];
}

export function questionLines(screen: Spelling, voice: Voice): string[] {
  const { isTest, wordNumber, wordCount, clue } = screen;
  const clues = clue ? [voice.clue(clue)] : [];
  if (isTest) return ['', wordNumberText(screen), ...clues];
  return ['', `Round: ${wordNumber}${voice === SPOKEN ? ` of ${wordCount}` : ''}`, ...clues];
}

function markedLines(marked: Marked, { language }: Spelling, voice: Voice): string[] {
  const { written, also, typed, mark, isHelped, columns } = marked;
  const [headline, remark = ''] = [markedHeadline(marked), markedRemark(marked)];
  const others = also.length > 0 ? [`Also right: ${also.join(', ')}`] : [];
  if (mark !== 'wrong')
    return [
      `${headline} ${isHelped ? `${WITH_HELP} ` : ''}The word is ${written}`,
      ...(remark ? [remark] : []),
      ...others,
    ];
  const word = alphabetFor(language).capitals(written);
  const right = [word, word.toLowerCase()].includes(written) ? [] : [`It is written ${written}`];
  return [
    ...(voice === SPOKEN && typed !== undefined ? [headline] : []),
    revealText(word),
    ...(columns.length > 0 ? voice.spellings(columns) : right),
    ...others,
    typed === undefined ? remark : `${remark} If you were right, type /right.`,
  ];
}

function paperLines(paper: Paper, { isTest }: Spelling, voice: Voice): string[] {
  const headline = paperHeadline(paper);
  const weak = paper.words.filter(({ mark, isHelped }) => mark !== 'right' || isHelped);
  if (isTest) return ['', headline, ...weak.flatMap((word) => lostLines(word, voice))];
  return [
    '',
    headline,
    ...(weak.length > 0 ? [`To look at again: ${weak.map(({ written }) => written).join(', ')}`] : []),
  ];
}

/** Two spellings may sound the same, so a screen reader gets them letter by letter. */
function lostLines(marked: Marked, voice: Voice): string[] {
  const { written, typed, columns } = marked;
  const remark = markedRemark(marked);
  const line = `${written}: ${typed === undefined ? 'no answer' : `you typed ${typed}`}${remark ? `. ${remark}` : ''}`;
  return [line, ...(voice === SPOKEN && columns.length > 0 ? voice.spellings(columns) : [])];
}
