import stringWidth from 'string-width';
import type { Column } from '../engine/spelling.ts';
import { graphemesOf } from '../engine/text.ts';
import type { Move, Tile, View } from '../engine/view.ts';
import { lengthText } from '../messages/board.ts';
import { plural } from '../messages/phrasing.ts';
import { clueText, isSuccess, turnText, verdictText } from '../messages/play.ts';
import { differenceLines, spokenCharacter } from '../messages/spelling.ts';

/** How plain mode puts a game into lines. */
export type Voice = {
  word(view: Pick<View, 'tiles'>): string[];
  clue(clue: string): string;
  /** Whose turn it is, before each guess in a duel. */
  turn(view: View): string[];
  scores(view: View): string[];
  /** `view` is from after the move. */
  move(move: Move, view: View): string[];
  share(lines: readonly string[]): readonly string[];
  /** A word to look at before spelling it. */
  study(written: string): string[];
  /** A wrong attempt beside the right spelling. */
  spellings(columns: readonly Column[]): string[];
};

const RULE = '----------------';
const LABEL_WIDTH = 11;

/** As in the transcripts, line for line. */
export const PRINTED: Voice = {
  word(view) {
    const board = view.tiles.map((tile) => (tile.kind === 'hidden' ? '_' : tile.text)).join(' ');
    return ['', board, ''];
  },
  clue: clueText,
  turn: (view) => [turnText(view.players[view.turn] ?? ''), ...PRINTED.scores(view)],
  scores: ({ players, scores }) => [
    RULE,
    ...players.map((name, player) => `The Score for ${name} is: ${scores[player]}`),
    RULE,
    '',
  ],
  move: (move) => (isSuccess(move) ? [] : [verdictText(move)]),
  share: (lines) => lines,
  study: (written) => [`Remember: ${written}`],
  spellings(columns) {
    const line = (label: string, textOf: (column: Column) => string): string => {
      const cells = columns.map((column) => {
        const width = Math.max(1, stringWidth(column.typed), stringWidth(column.right));
        return textOf(column) + ' '.repeat(width - stringWidth(textOf(column)));
      });
      return `${label.padEnd(LABEL_WIDTH)}${cells.join('')}`.trimEnd();
    };
    return [
      line('You typed:', ({ typed }) => typed || '_'),
      line('Spelling:', ({ right }) => right || '_'),
      line('', ({ kind }) => (kind === 'same' ? '' : '^')),
      ...differenceLines(columns),
    ];
  },
};

/** For screen readers, which read dashes and underscores as noise or not at all. */
export const SPOKEN: Voice = {
  word: ({ tiles }) => [`${lengthText(tiles)}: ${tiles.map(spokenTile).join(', ')}`],
  clue: (clue) => clueText(clue.replace(/_+/g, 'blank')),
  turn: (view) => [`${turnText(view.players[view.turn] ?? '')}.`],
  scores: ({ players, scores }) => [
    players.map((name, player) => `${name} has ${pointsText(scores[player] ?? 0)}.`).join(' '),
  ],
  move(move, view) {
    const { tiles, players, scores } = view;
    const places = tiles
      .filter(({ kind }) => kind !== 'mark')
      .flatMap((tile, place) => (tile.kind === 'letter' && tile.letter === move.text ? [place + 1] : []));
    const where = `, at ${places.length > 1 ? 'positions' : 'position'} ${listed(places)}`;
    const verdict = move.verdict === 'miss' ? `${move.text} is not in the word` : verdictText(move);
    const earned = `${move.points > 0 ? 'scores' : 'loses'} ${pointsText(Math.abs(move.points))}`;
    const score = ` ${players[move.player]} ${earned} and has ${pointsText(scores[move.player] ?? 0)}.`;
    return [`${verdict}${move.verdict === 'hit' ? where : ''}.${move.points === 0 ? '' : score}`];
  },
  share: (lines) =>
    lines.map((line) => line.replaceAll('●', 'hit,').replaceAll('○', 'miss,').replace(/,$/, '')),
  study: (written) => [`Remember: ${written}. It is spelt ${speltOut(graphemesOf(written))}.`],
  spellings: (columns) => [
    `It is spelt ${speltOut(columns.map(({ right }) => right))}.`,
    `You typed ${speltOut(columns.map(({ typed }) => typed))}.`,
    ...differenceLines(columns),
  ],
};

/** A screen reader says M and m alike. In a text that is all capitals they tell nothing. */
function speltOut(characters: readonly string[]): string {
  const hasSmall = characters.some((character) => character !== character.toUpperCase());
  const spoken = (character: string): string =>
    hasSmall && character !== character.toLowerCase() ? `capital ${character}` : spokenCharacter(character);
  return characters.filter(Boolean).map(spoken).join(', ');
}

function spokenTile(tile: Tile): string {
  return tile.kind === 'hidden' ? 'blank' : spokenCharacter(tile.text);
}

function pointsText(points: number): string {
  return `${points < 0 ? 'minus ' : ''}${plural(Math.abs(points), 'point')}`;
}

function listed(places: readonly number[]): string {
  return places.join(', ').replace(/, (?=\d+$)/, ' and ');
}
