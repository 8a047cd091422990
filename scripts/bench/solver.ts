import { pathToFileURL } from 'node:url';
import { NO_HOUSE_RULES } from '../../source/engine/rules.ts';
import type { Entry } from '../../source/engine/setup.ts';
import { createVocabulary } from '../../source/solver/vocabulary.ts';
import { builtInLanguages, builtInList, builtInWords } from '../../source/storage/built-in.ts';
import { playMatches, type Table, wordsLost } from './solver/games.ts';
import { computer, frequencyOrder, greedy, hintFollower, type Player } from './solver/players.ts';
import { bareNodeStart, PROBE, runProbe, slowestMove } from './solver/speed.ts';

const SEED = process.env.SEED ?? 'benchmark';
const MATCHES = Number(process.env.MATCHES ?? 10_000);
/** Standard errors to either side of a 95% interval. */
const Z = 1.96;

const root = pathToFileURL(`${process.cwd()}/`);
const entries = builtInWords(root);
const words = entries.map(({ word }) => word);
const vocabulary = createVocabulary(words);

const probe = process.env[PROBE];
if (probe) runProbe(probe, words);
else {
  console.log(`${words.length} words, seed "${SEED}"`);
  printSpeed();
  printGuessMaster();
  printLanguages();
  printDuels();
  printTables();
}

function printSpeed(): void {
  const bare = bareNodeStart();
  printHeader(['Slowest move, cold', 'Time', `× a bare Node start (${bare.toFixed(0)} ms)`, 'Longest slice']);
  const cases = [
    ['Hard', 'duel', NO_HOUSE_RULES],
    ['Hint', 'solo', NO_HOUSE_RULES],
    ['Hint with `--solve`', 'solo', { ...NO_HOUSE_RULES, solve: true }],
  ] as const;
  for (const [name, mode, rules] of cases) {
    const { total, longestSlice } = slowestMove(entries, mode, rules);
    printRow([name, `${total.toFixed(0)} ms`, (total / bare).toFixed(1), `${longestSlice.toFixed(0)} ms`]);
  }
}

function printGuessMaster(): void {
  const short = entries.filter(isShort);
  const lostBy = (player: Player, rules = NO_HOUSE_RULES): number => wordsLost(player, short, rules, SEED);
  const baseline = lostBy(greedy(vocabulary, 'words'));
  const hints = hintFollower(vocabulary);
  const losses = {
    'Letters in order of frequency': lostBy(frequencyOrder),
    'Most common letter among the words that fit': baseline,
    Hints: lostBy(hints),
    'Hints with `--solve`': lostBy(hints, { ...NO_HOUSE_RULES, solve: true }),
    'Hints with `--relaxed`': lostBy(hints, { ...NO_HOUSE_RULES, relaxed: true }),
  };
  printHeader([
    `Guess Master, all ${short.length} words of 4–6 letters`,
    'Won',
    'Lost',
    '× most common letter',
  ]);
  for (const [name, lost] of Object.entries(losses)) {
    printRow([name, `${percent(1 - lost / short.length)}%`, `${lost}`, (lost / baseline).toFixed(2)]);
  }
}

function printLanguages(): void {
  printHeader([
    'Guess Master',
    'Words of 4–6 letters',
    'Hints won',
    'Most common letter won',
    'Lost by each',
  ]);
  for (const { tag, name } of builtInLanguages(root).filter(({ tag }) => tag !== 'en')) {
    const own = builtInList(root, undefined, tag);
    const known = createVocabulary(
      own.map(({ word }) => word),
      tag,
    );
    const short = own.filter(isShort);
    const losses = [hintFollower(known), greedy(known, 'words')].map((player) =>
      wordsLost(player, short, NO_HOUSE_RULES, SEED, tag),
    );
    const won = losses.map((lost) => `${percent(1 - lost / short.length)}%`);
    printRow([name, `${short.length}`, ...won, losses.join(' and ')]);
  }
}

function isShort({ word }: Entry): boolean {
  return word.length >= 4 && word.length <= 6;
}

function printDuels(): void {
  const [easy, medium, hard] = [
    computer(vocabulary, 'easy'),
    computer(vocabulary, 'medium'),
    computer(vocabulary, 'hard'),
  ];
  const pairings: Record<string, [Player, Player]> = {
    'Easy v letters in order of frequency': [easy, frequencyOrder],
    'Medium v easy': [medium, easy],
    'Hard v medium': [hard, medium],
    'Hard v greedy': [hard, greedy(vocabulary, 'occurrences')],
  };
  printHeader([`Duel, ${MATCHES} five-word matches`, 'Won, %', 'Lost, %', 'Won − lost, points']);
  for (const [name, players] of Object.entries(pairings)) {
    const tally = playMatches(players, entries, MATCHES, SEED);
    const [won, lost] = [tally.won / MATCHES, tally.lost / MATCHES];
    printRow([name, withMargin(won, won), withMargin(lost, lost), withMargin(won - lost, won + lost)]);
  }
}

function printTables(): void {
  const matches = Math.ceil(MATCHES / 10);
  const alternate = { ...NO_HOUSE_RULES, alternate: true };
  const tables: Record<string, Table> = {
    'Three seats': { seats: 3 },
    'Six seats': { seats: 6 },
    'Two seats, `--alternate`': { rules: alternate },
    'Four seats, `--alternate`': { seats: 4, rules: alternate },
  };
  printHeader([`Hard, ${matches} five-word matches`, 'Won v medium, %', 'Won v greedy, %']);
  for (const [name, table] of Object.entries(tables)) {
    const shares = [computer(vocabulary, 'medium'), greedy(vocabulary, 'occurrences')].map(
      (opponent) =>
        playMatches([computer(vocabulary, 'hard'), opponent], entries, matches, SEED, table).won / matches,
    );
    printRow([name, ...shares.map((won) => withMargin(won, won, matches))]);
  }
}

function withMargin(mean: number, meanOfSquares: number, matches = MATCHES): string {
  return `${percent(mean)} ± ${percent(Z * Math.sqrt((meanOfSquares - mean ** 2) / matches))}`;
}

function percent(share: number): string {
  return (100 * share).toFixed(1);
}

function printHeader(cells: readonly string[]): void {
  console.log();
  printRow(cells);
  printRow(cells.map((_, column) => (column === 0 ? '---' : '---:')));
}

function printRow(cells: readonly string[]): void {
  console.log(`| ${cells.join(' | ')} |`);
}
