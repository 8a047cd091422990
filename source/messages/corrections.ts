import { spellingKey } from '../engine/papers.ts';
import type { ClassTest, Correcting, Marks } from '../match/snapshot.ts';
import type { Messages } from './catalog.ts';
import { displayName } from './names.ts';
import { MARK_SIGNS } from './spelling.ts';

/** A correction is chosen in steps. A front end draws each kind of step, and sends the change that they lead to. */
export type CorrectionStep =
  | { readonly type: 'choose'; readonly question: string; readonly choices: readonly StepChoice[] }
  | { readonly type: 'ask'; readonly prompt: string; changeFor(text: string): Correcting }
  | { readonly type: 'confirm'; readonly question: string; readonly change: Correcting }
  | { readonly type: 'send'; readonly change: Correcting };

type StepChoice = { readonly label: string; readonly next: () => CorrectionStep };
type MarkedPaper = Marks['papers'][number];

/** Says what a teacher should know before going on. With nothing to say, `next` needs no question. */
export function warningsBefore(type: 'next' | 'end', test: ClassTest, messages: Messages): string[] {
  const { pupils, wordNumber, wordCount } = test;
  const { corrections } = messages;
  const isAnswered = pupils.some(({ hasAnswered, hasWritten }) => hasAnswered || hasWritten);
  if (type === 'next' && !isAnswered && wordNumber < wordCount) return [corrections.nobodyAnswered];
  if (type === 'next' && wordNumber < wordCount) return [];
  const cutOff = pupils.filter(({ isAway }) => isAway).map(({ name }) => displayName(name, messages));
  const withGaps = pupils.filter(({ gaps }) => gaps > 0).map(({ name }) => displayName(name, messages));
  return [
    ...(cutOff.length > 0 ? [corrections.cutOff(cutOff)] : []),
    ...(withGaps.length > 0 ? [corrections.withGaps(withGaps)] : []),
  ];
}

/** A kind of correction that has nothing to work on is left out. */
export function firstCorrectionStep(marks: Marks, messages: Messages): CorrectionStep {
  const { corrections: text } = messages;
  const kinds = [
    [text.accept, acceptStep(marks, messages)],
    [text.mark, paperStep(marks.papers, messages, (paper) => answerStep(paper, marks, messages))],
    [text.strike, strikeStep(marks, messages)],
    [text.move, paperStep(marks.papers, messages, (paper) => moveStep(paper, messages))],
    [text.delete, paperStep(marks.papers, messages, (paper) => deleteStep(paper, messages))],
    [text.undo, undoStep(marks, messages)],
  ] as const;
  const useful = kinds.filter(([, step]) => step.type !== 'choose' || step.choices.length > 0);
  return choose(
    text.what,
    useful.map(([label, step]) => ({ label, next: () => step })),
  );
}

/** Says what a change has done. */
export function changeText(change: Correcting, marks: Marks, messages: Messages): string {
  const { done } = messages.corrections;
  if (change.type === 'delete' || change.type === 'undo') return done[change.type];
  if (change.type === 'move') return done.move(displayName(change.from, messages), change.to);
  const word = writtenAt(marks, change.word);
  if (change.type === 'strike') return done.strike(word);
  if (change.type === 'accept') return done.accept(change.text, word);
  const name = displayName(marks.papers.find(({ seat }) => seat === change.seat)?.name, messages);
  return change.mark === 'right' ? done.right(name, word) : done.wrong(name, word);
}

function choose(question: string, choices: readonly StepChoice[]): CorrectionStep {
  return { type: 'choose', question, choices };
}

function sending(label: string, change: Correcting): StepChoice {
  return { label, next: () => ({ type: 'send', change }) };
}

function writtenAt({ words }: Marks, place: number): string {
  return words.find(({ word }) => word === place)?.written ?? '';
}

function acceptStep(marks: Marks, messages: Messages): CorrectionStep {
  const { whichWord, whichSpelling } = messages.corrections;
  const words = marks.words.flatMap(({ word, written }) => {
    const spellings = spellingChoices(marks, word, messages);
    return spellings.length > 0
      ? { label: written, next: () => choose(whichSpelling(written), spellings) }
      : [];
  });
  return choose(whichWord, words);
}

/** Lists the spellings of a word that earned no point, the commonest first. */
function spellingChoices({ papers }: Marks, word: number, messages: Messages): StepChoice[] {
  const spellings = new Map<string, { text: string; names: string[] }>();
  for (const { name, answers } of papers) {
    const { typed: text, mark } = answers.find((answer) => answer.word === word) ?? {};
    if (!text || mark === 'right') continue;
    const spelling = spellings.get(spellingKey(text)) ?? { text, names: [] };
    spelling.names.push(displayName(name, messages));
    spellings.set(spellingKey(text), spelling);
  }
  return [...spellings.values()]
    .sort((one, other) => other.names.length - one.names.length)
    .map(({ text, names }) =>
      sending(messages.corrections.spelling(text, names), { type: 'accept', word, text }),
    );
}

function strikeStep({ words }: Marks, { corrections }: Messages): CorrectionStep {
  const counted = words.filter(({ isStruck }) => !isStruck);
  // A test with no word would have no marks.
  const choices =
    counted.length > 1 ? counted.map(({ word, written }) => sending(written, { type: 'strike', word })) : [];
  return choose(corrections.whichWord, choices);
}

function paperStep(
  papers: readonly MarkedPaper[],
  messages: Messages,
  next: (paper: MarkedPaper) => CorrectionStep,
): CorrectionStep {
  const { whosePaper, paper: marked, blankPaper } = messages.corrections;
  const choices = papers.map((paper) => {
    const name = displayName(paper.name, messages);
    const label = paper.isBlank ? blankPaper(name) : marked(name, paper.points, paper.answers.length);
    return { label, next: () => next(paper) };
  });
  return choose(whosePaper, choices);
}

/** Choosing an answer turns its mark round. */
function answerStep({ seat, name, answers }: MarkedPaper, marks: Marks, messages: Messages): CorrectionStep {
  const { whichAnswer, noAnswer } = messages.corrections;
  const choices = answers.map(({ word, typed = noAnswer, mark }) => {
    const label = `${MARK_SIGNS[mark]} ${writtenAt(marks, word)}: ${typed}`;
    return sending(label, { type: 'mark', seat, word, mark: mark === 'right' ? 'wrong' : 'right' });
  });
  return choose(whichAnswer(displayName(name, messages)), choices);
}

function moveStep({ seat, name }: MarkedPaper, messages: Messages): CorrectionStep {
  const prompt = messages.corrections.newName(displayName(name, messages));
  return { type: 'ask', prompt, changeFor: (to) => ({ type: 'move', seat, from: name, to }) };
}

function deleteStep({ seat, name }: MarkedPaper, messages: Messages): CorrectionStep {
  const question = messages.corrections.sureToDelete(displayName(name, messages));
  return { type: 'confirm', question, change: { type: 'delete', seat } };
}

function undoStep(marks: Marks, messages: Messages): CorrectionStep {
  // Only a paper's latest move can be undone, since the paper has left its earlier names.
  const undoable = marks.corrections.filter(
    (one) =>
      one.type !== 'move' ||
      one === marks.corrections.findLast((other) => other.type === 'move' && other.seat === one.seat),
  );
  const choices = undoable
    .toReversed()
    .map((correction) => sending(changeText(correction, marks, messages), { type: 'undo', correction }));
  return choose(messages.corrections.whichCorrection, choices);
}
