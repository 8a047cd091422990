import type { Result } from '../engine/result.ts';
import type { Move, Tile, View } from '../engine/view.ts';
import { plural } from '../messages/phrasing.ts';
import { clueText, isSuccess, turnText, verdictText } from '../messages/play.ts';
import { shareLines } from '../messages/results.ts';
import type { Origin } from '../progress/origin.ts';

/** How plain mode puts a game into lines. */
export type Voice = {
  word(view: View): string[];
  clue(clue: string): string;
  /** Whose turn it is, before each guess in a duel. */
  turn(view: View): string[];
  scores(view: View): string[];
  /** `view` is from after the move. */
  move(move: Move, view: View): string[];
  share(result: Result, origin: Origin): string[];
};

const RULE = '----------------';

/** As in the transcripts, line for line. */
export const PRINTED: Voice = {
  word: ({ tiles }) => ['', tiles.map((tile) => (tile.kind === 'hidden' ? '_' : tile.text)).join(' '), ''],
  clue: clueText,
  turn: (view) => [turnText(view.players[view.turn] ?? ''), ...PRINTED.scores(view)],
  scores: ({ players, scores }) => [
    RULE,
    ...players.map((name, player) => `The Score for ${name} is: ${scores[player]}`),
    RULE,
    '',
  ],
  move: (move) => (isSuccess(move) ? [] : [verdictText(move)]),
  share: shareLines,
};

/** For screen readers, which read dashes and underscores as noise or not at all. */
export const SPOKEN: Voice = {
  word({ tiles }) {
    const letters = plural(tiles.filter(({ kind }) => kind !== 'mark').length, 'letter');
    return [`${letters}: ${tiles.map(spokenTile).join(', ')}`];
  },
  clue: (clue) => clueText(clue.replace(/_+/g, 'blank')),
  turn: (view) => [`${turnText(view.players[view.turn] ?? '')}.`],
  scores: ({ players, scores }) => [
    players.map((name, player) => `${name} has ${pointsText(scores[player] ?? 0)}.`).join(' '),
  ],
  move(move, { tiles, players, scores }) {
    const places = tiles
      .filter(({ kind }) => kind !== 'mark')
      .flatMap((tile, place) => (tile.kind === 'letter' && tile.letter === move.text ? [place + 1] : []));
    const where = `, at ${places.length > 1 ? 'positions' : 'position'} ${listed(places)}`;
    const verdict = move.verdict === 'miss' ? `${move.text} is not in the word` : verdictText(move);
    const earned = `${move.points > 0 ? 'scores' : 'loses'} ${pointsText(Math.abs(move.points))}`;
    const score = ` ${players[move.player]} ${earned} and has ${pointsText(scores[move.player] ?? 0)}.`;
    return [`${verdict}${move.verdict === 'hit' ? where : ''}.${move.points === 0 ? '' : score}`];
  },
  share: (result, origin) =>
    shareLines(result, origin).map((line) =>
      line.replaceAll('●', 'hit,').replaceAll('○', 'miss,').replace(/,$/, ''),
    ),
};

const MARK_NAMES: Record<string, string> = {
  ' ': 'space',
  '-': 'hyphen',
  "'": 'apostrophe',
  '’': 'apostrophe',
};

function spokenTile(tile: Tile): string {
  return tile.kind === 'hidden' ? 'blank' : (MARK_NAMES[tile.text] ?? tile.text);
}

function pointsText(points: number): string {
  return `${points < 0 ? 'minus ' : ''}${plural(Math.abs(points), 'point')}`;
}

function listed(places: readonly number[]): string {
  return places.join(', ').replace(/, (?=\d+$)/, ' and ');
}
