import { basename } from 'node:path';
import { blankedClue } from '../engine/clue.ts';
import type { Entry } from '../engine/setup.ts';
import { printable } from '../engine/text.ts';
import { newPlan, type Plan, type PlayOptions } from '../match/plan.ts';
import { noteText, sectionsText } from '../messages/notes.ts';
import { capitalised } from '../messages/phrasing.ts';
import type { Report } from '../messages/report.ts';
import { localDateOf } from '../progress/dates.ts';
import { type Deck, deckOf } from '../progress/learning.ts';
import { gamesOf } from '../progress/players.ts';
import { mostMissedOf, playerReport, reportOf } from '../progress/report.ts';
import { type Sitting, sittingOf } from '../progress/sitting.ts';
import type { Summary } from '../progress/summary.ts';
import { builtInList } from '../storage/built-in.ts';
import { readHistory } from '../storage/history.ts';
import type { Machine } from '../storage/machine.ts';
import type { WordFile } from '../storage/word-file.ts';
import { playerNamed, playersFor } from './players.ts';

// This file brings in the scheduler's library, so it is only ever imported on demand.

export type ListChoice = {
  readonly file?: Pick<
    WordFile,
    'path' | 'entries' | 'notes' | 'language' | 'choice' | 'wordColumn' | 'clueColumn'
  >;
  readonly pack?: string;
  readonly language?: string;
  /** For words that were read before, whose columns are no longer known. */
  readonly isReversed?: boolean;
};

type Options = ListChoice & Pick<PlayOptions, 'names'> & { readonly rounds?: number };

export function nextSitting(
  machine: Machine,
  options: Options,
  history: readonly Summary[] = readHistory(machine.folder),
): Sitting {
  const [player] = playersFor('solo', options.names);
  const games = gamesOf(history, player);
  return sittingOf(deckFor(machine, options), games, localDateOf(machine.now()), options.rounds);
}

export function planSitting(machine: Machine, options: Options & PlayOptions): Plan {
  const { file, pack, names, rules, rounds, hints, review } = options;
  const { entries, standing } = nextSitting(machine, options);
  const language = options.language ?? file?.language;
  const setup = {
    mode: 'solo',
    players: playersFor('solo', names),
    entries: entries.map((entry) => (givesAClue(entry, language) ? entry : { ...entry, clue: undefined })),
    rules: { ...rules, clues: true, spell: true },
    language,
  } as const;
  const list = { file: file?.path, choice: file?.choice, pack, isReversed: isReversed(options) || undefined };
  const opening = { ...standing, player: playerNamed(names[0]) };
  const plan = newPlan(machine, setup, { kind: 'practice', ...list, rounds, hints, review, opening });
  return { ...plan, notes: file?.notes.map(noteText) ?? [], fileEntries: file?.entries };
}

/** On a list, or with none on every word that was missed. A player who is named is in it, begun or not. */
export function readReport(
  machine: Machine,
  list: ListChoice,
  name?: string,
  history: readonly Summary[] = readHistory(machine.folder),
): Report {
  const player = playerNamed(name);
  const deck = list.file || list.pack ? deckFor(machine, list) : undefined;
  const players = reportOf(gamesOf(history, player), deck);
  if (player && deck && players.length === 0) players.push(playerReport(player, [], deck));
  return { list: titleOf(list), players, mostMissed: mostMissedOf(players) };
}

function deckFor({ root }: Machine, list: ListChoice): Deck {
  if (list.file) return deckOf(list.file.entries, isReversed(list));
  return deckOf(builtInList(root, list.pack, list.language));
}

/** A clue that is the word itself is all blank, so such a word is shown first, like any with no clue. */
function givesAClue({ word, clue = '' }: Entry, language: string | undefined): boolean {
  return /[^_\s.,;:!?()]/.test(blankedClue(clue, word, language));
}

function isReversed({ file, isReversed: known }: ListChoice): boolean {
  return known ?? (file?.wordColumn ?? 0) > (file?.clueColumn ?? Number.POSITIVE_INFINITY);
}

function titleOf({ file, pack }: ListChoice): string | undefined {
  const { sections = [], wordColumn } = file?.choice ?? {};
  if (file)
    return printable(
      [basename(file.path), sectionsText(sections), wordColumn && `words from ${wordColumn}`]
        .filter(Boolean)
        .join(', '),
    );
  return pack && (pack === 'all' ? 'All the built-in words' : `${capitalised(pack)} pack`);
}
