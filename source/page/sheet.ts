import type { Intent, Sheet } from '../match/snapshot.ts';

export type SheetAnswer = Sheet['answers'][number] & {
  /** The host has yet to say that it has this text. */
  readonly isUnsent?: boolean;
};

/** The word that the pupil is on counts from 1. */
export type OwnSheet = { readonly word: number; readonly answers: readonly SheetAnswer[] };

/** Lays what the host has yet to hear over its copy, so that a slow or broken link never moves a pupil's pen. */
export function ownSheet(sheet: Sheet, hostsWord: number, unanswered: readonly Intent[]): OwnSheet {
  const answers: SheetAnswer[] = [...sheet.answers];
  let word = hostsWord;
  for (const intent of unanswered) {
    if (intent.type !== 'write' && intent.type !== 'turn') continue;
    word = intent.word;
    if (intent.type === 'turn') continue;
    const { text, isEntered } = intent;
    answers[word - 1] = { ...answers[word - 1], text, isEntered, isUnsent: true };
    if (isEntered) word = wordAfter(word, answers, sheet.wordInPlay);
  }
  return { word, answers };
}

/** This foresees the host's choice: a pupil who is catching up takes the words in order, and others rejoin the class. */
function wordAfter(word: number, answers: readonly SheetAnswer[], wordInPlay: number): number {
  const next = answers[word];
  const isCatchingUp = word < wordInPlay && !next?.text.trim() && !next?.isEntered;
  return isCatchingUp ? word + 1 : wordInPlay;
}
