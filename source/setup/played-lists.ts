import { basename } from 'node:path';
import { hashOf } from '../engine/random.ts';
import { isSpelling } from '../engine/rules.ts';
import { Problem } from '../messages/problem.ts';
import { cardKey, Deck } from '../progress/deck.ts';
import type { Summary } from '../progress/summary.ts';
import { type Changes, changesIn, withChanges } from '../progress/todays-words.ts';
import type { DataFolder } from '../storage/data-folder.ts';
import { hasLeftItsFolder, isLarge } from '../storage/paths.ts';
import { rememberChoices, rememberedChoices } from '../storage/settings.ts';
import { isEmptiedList, isTypedList, pathHere } from '../storage/typed-lists.ts';
import { type OpenFile, openWordFile, wordsIn } from '../storage/word-file.ts';
import type { WordChoice } from '../word-files/read.ts';
import { type List, listIn, optionsFor, readList } from './list.ts';
import { rememberedLists, settingsIn } from './list-settings.ts';
import type { Machine } from './machine.ts';

/** A list that has been played, as it is today. One that cannot be read just now has no words here. */
export type PlayedList = { readonly games: Summary[]; today?: { readonly list: List; readonly deck: Deck } };

/** These games have only the words that are still on their lists, with today's clues. The latest list comes first. */
export type TodaysRecord = { readonly games: readonly Summary[]; readonly lists: readonly PlayedList[] };

const LEFT = 'left';

/** Reads again the lists that the games were on. At a glance, a large file is taken to be as it was last seen. */
export async function todaysRecord(
  machine: Machine,
  history: readonly Summary[],
  isGlance = false,
): Promise<TodaysRecord> {
  const lists = await readLists(machine, history, isGlance);
  followMovedFiles(lists);
  const changes = changesIn(
    new Map(
      lists.flatMap(({ games, today }) => (today ? games.map((game) => [game, today.deck] as const) : [])),
    ),
  );
  recallLeftWords(machine, lists, changes);
  if (changes.size === 0) return { games: history, lists };
  const changed = new Map(history.map((game) => [game, withChanges(game, changes)]));
  return {
    games: [...changed.values()],
    lists: lists.map((list) => ({ ...list, games: list.games.map((game) => changed.get(game) ?? game) })),
  };
}

async function readLists(
  machine: Machine,
  history: readonly Summary[],
  isGlance: boolean,
): Promise<PlayedList[]> {
  const files = new Map<string, Promise<OpenFile>>();
  const byPlace = new Map<string, PlayedList>();
  for (const game of history.filter(hasListToCheck).reverse()) {
    const { mode, file, pack, choice, isReversed, language } = game;
    const place = `${isSpelling(mode)} ${file ?? pack} ${isReversed} ${language} ${JSON.stringify(choice)}`;
    let played = byPlace.get(place) ?? [...byPlace.values()].find((other) => isOnSameFile(game, other));
    if (!played) {
      const list = isGlance && file && isLarge(file) ? undefined : await listAgain(machine, game, files);
      played = {
        games: [],
        today: list && { list, deck: new Deck(list.entries, list.source, list.language) },
      };
    }
    byPlace.set(place, played);
    played.games.push(game);
  }
  return [...new Set(byPlace.values())];
}

/** Of Guess Master, only the words that were lost ever come back. */
function hasListToCheck({ mode, file, pack, words = [] }: Summary): boolean {
  return isSpelling(mode) ? !!(file ?? pack) : !!file && words.some(({ wonOn }) => wonOn === undefined);
}

/** A file is one list although it has been given a language since. */
function isOnSameFile(game: Summary, { games: [other], today }: PlayedList): boolean {
  return (
    !!game.file &&
    !!other &&
    isSpelling(other.mode) === isSpelling(game.mode) &&
    !!today?.deck.isFromSamePlace(game)
  );
}

async function listAgain(
  { root, folder }: Machine,
  game: Summary,
  files: Map<string, Promise<OpenFile>>,
): Promise<List | undefined> {
  const { mode, file, isReversed, language } = game;
  const path = file && pathHere(folder, file);
  const choice = choiceToday(folder, path, game.choice);
  try {
    if (!path) return await readList(root, { command: 'practice', ...optionsFor(game, language) });
    if (isEmptiedList(folder, path))
      return { entries: [], source: { file: path, choice, isReversed }, doubts: [] };
    const key = JSON.stringify([path, choice.encoding, choice.language]);
    const open = files.get(key) ?? openWordFile(path, choice);
    files.set(key, open);
    const list = listIn(wordsIn(await open, { ...choice, keepsCase: isSpelling(mode) }));
    // A typed list that is found by its name alone may be another computer's, with other words.
    return path === file || isMostlyOn(list, [game]) ? list : undefined;
  } catch (error) {
    if (error instanceof Problem) return undefined;
    throw error;
  }
}

/** A typed list may have been given another language since. In a file, the language can also choose a column. */
function choiceToday(folder: DataFolder, path = '', choice: WordChoice = {}): WordChoice {
  if (!isTypedList(folder, path)) return choice;
  const { language, swappedLanguage } = settingsIn(rememberedLists(folder), path);
  return { ...choice, language: (choice.wordColumn ? swappedLanguage : language) || choice.language };
}

/** A file that has gone is another that has most of its words, if that has its name or was played in its stead. */
function followMovedFiles(lists: readonly PlayedList[]): void {
  const nameOf = ({ games: [game] }: PlayedList): string => basename(game?.file ?? '');
  const mayBe = (gone: PlayedList, other: PlayedList): boolean =>
    gone.games[0]?.isReversed === other.games[0]?.isReversed &&
    (nameOf(other) === nameOf(gone) || isRenamed(gone, other));
  for (const gone of lists.filter(({ today }) => !today))
    gone.today = lists.find(
      (other) => other.today && mayBe(gone, other) && isMostlyOn(other.today.list, gone.games),
    )?.today;
}

/** Two files that were in use together are two lists. */
function isRenamed({ games: [last] }: PlayedList, { games }: PlayedList): boolean {
  const first = games.at(-1);
  if (!last?.file || !first?.file || first.startedOn < last.startedOn) return false;
  return hasLeftItsFolder(last.file);
}

function isMostlyOn({ entries }: List, games: readonly Summary[]): boolean {
  const played = new Set(games.flatMap(({ words = [] }) => words.map(({ word }) => word)));
  return entries.filter(({ word }) => played.has(word)).length > played.size / 2;
}

/** A word that was seen to have left a file stays away while that file cannot be read. */
function recallLeftWords({ folder, records }: Machine, lists: readonly PlayedList[], changes: Changes): void {
  const before = rememberedChoices(folder, LEFT);
  const after = { ...before };
  for (const { games, today } of lists) {
    const file = games[0]?.file ?? '';
    const known = new Set(after[file]?.split(' ').filter(Boolean));
    if (!file || known.size + changes.size === 0) continue;
    const keys = [...new Set(games.flatMap(({ words = [] }) => words.map(cardKey)))];
    const hashFor = (key: string): string => `${hashOf(key)}`;
    const recalled = today ? [] : keys.filter((key) => known.has(hashFor(key)));
    for (const key of recalled) changes.set(key, null);
    const played = new Set(keys.map(hashFor));
    // What is known from other players' games stays.
    const others = [...known].filter((hash) => !played.has(hash));
    const left = [...others, ...keys.filter((key) => changes.get(key) === null).map(hashFor)];
    if (known.size + left.length > 0) after[file] = left.sort().join(' ');
  }
  if (records && JSON.stringify(after) !== JSON.stringify(before)) rememberChoices(folder, LEFT, after);
}
