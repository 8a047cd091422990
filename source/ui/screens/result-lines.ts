import type { Result, WordResult } from '../../engine/result.ts';
import { graphemesOf } from '../../engine/text.ts';
import { clueText } from '../../messages/play.ts';
import { headlineOf, revealText, shareLines } from '../../messages/results.ts';
import type { Origin } from '../../progress/origin.ts';
import { tileRow } from '../components/tiles.ts';
import type { Size } from '../display.ts';
import {
  BLANK,
  balanced,
  centred,
  centredBlock,
  cut,
  fitted,
  gap,
  type Line,
  span,
  widthOf,
} from '../line.ts';
import { BAD, GOOD, playerStyle, QUIET, STRONG, type Style } from '../theme.ts';

const ROWS_FOR_SPACING = 12;
const LONGEST_NAME = 12;

export function resultLines(result: Result, origin: Origin, size: Size): Line[] {
  const { columns, rows } = size;
  const [word, another] = result.words;
  const isOneWord = result.mode === 'solo' && word && !another;
  const isWin = result.mode === 'duel' ? result.winner !== undefined : result.words.every(isFound);
  const winnerStyle = result.mode === 'duel' ? playerStyle(result.winner ?? 0) : GOOD;
  const headline = isWin ? `★ ${headlineOf(result)} ★` : headlineOf(result);
  const middle = (lines: readonly Line[]): Line[] => lines.map((line) => centred(line, columns));

  const style = isWin ? winnerStyle.bold : STRONG;
  const winner = result.winner === undefined ? 'Draw' : (result.players[result.winner] ?? '');
  const trophy = result.mode === 'duel' ? banner(winner.toUpperCase(), style, size) : [];
  const blocks = [middle([...trophy, ...balanced(headline, columns, style)])];
  if (isOneWord)
    blocks.push(
      middle(secretLines(word, size)),
      middle(shareLines(result, origin).map((text) => [span(text)])),
    );
  else if (result.mode === 'solo') blocks.push(centredBlock(wordList(result, columns), columns));
  else blocks.push(middle(finalScore(result, size)), centredBlock(pointsTable(result, columns), columns));

  const space = rows >= ROWS_FOR_SPACING ? [BLANK] : [];
  const lines = blocks
    .filter((block) => block.length > 0)
    .flatMap((block, index) => (index > 0 ? [...space, ...block] : block));
  return [...Array<Line>(Math.max(0, Math.floor((rows - lines.length) / 2))).fill(BLANK), ...lines];
}

function isFound({ outcome }: WordResult): boolean {
  return outcome === 'found';
}

/** A text in tiles, where there is room for a single row of them. */
function banner(text: string, style: Style, { columns, rows }: Size): Line[] {
  const cells = graphemesOf(text).map((grapheme) => ({ text: grapheme, isLetter: grapheme !== ' ', style }));
  return rows >= ROWS_FOR_SPACING ? tileRow(cells, columns) : [];
}

function secretLines(word: WordResult, size: Size): Line[] {
  const { columns } = size;
  return [
    ...banner(word.word, (isFound(word) ? GOOD : BAD).bold, size),
    ...balanced(revealText(word.word), columns),
    ...(word.clue ? balanced(clueText(word.clue), columns, QUIET) : []),
    ...(word.helped ? [[span('Helped by a hint', QUIET)]] : []),
  ];
}

function finalScore({ players, scores, endedEarly }: Result, { columns }: Size): Line[] {
  const side = (player: number): Line => [
    span(cut(players[player] ?? '', Math.floor(columns / 2) - 7), playerStyle(player)),
    span(` ${scores[player]}`, STRONG),
  ];
  return [
    [span(endedEarly ? 'Score when ended early' : 'Final score', QUIET)],
    [...side(0), gap(4), ...side(1)],
  ];
}

function pointsTable({ players, words }: Result, width: number): Line[] {
  const names = players.map((name) => cut(name, Math.min(LONGEST_NAME, Math.floor(width / 4))));
  const widths = names.map((name) => Math.max(3, widthOf([span(name)])) + 2);
  const wordWidth = Math.min(widestWord(words), width - widths.reduce((sum, column) => sum + column));
  const cell = (text: string, player: number, style?: Style): Line => [
    gap((widths[player] ?? 0) - widthOf([span(text)])),
    span(text, style),
  ];
  return [
    [
      span(fitted('Word', wordWidth), QUIET),
      ...names.flatMap((name, player) => cell(name, player, playerStyle(player))),
    ],
    ...words.map((word) => [
      span(fitted(word.word, wordWidth), isFound(word) ? undefined : QUIET),
      ...word.points.flatMap((points, player) => cell(`${points}`, player)),
    ]),
  ];
}

function wordList({ words }: Result, width: number): Line[] {
  const fates = {
    'out-of-guesses': 'not found',
    'given-up': 'given up',
    misspelt: 'misspelt',
    unfinished: 'unfinished',
  };
  const wordWidth = Math.min(widestWord(words), width - 15);
  return words.map(({ word, outcome, lastGuess }) => [
    outcome === 'found' ? span('✓ ', GOOD) : span('✗ ', BAD),
    span(fitted(word, wordWidth), STRONG),
    span(`  ${outcome === 'found' ? `on guess ${lastGuess}` : fates[outcome ?? 'unfinished']}`, QUIET),
  ]);
}

function widestWord(words: readonly WordResult[]): number {
  return words.reduce((most, { word }) => Math.max(most, widthOf([span(word)])), 'Word'.length);
}
