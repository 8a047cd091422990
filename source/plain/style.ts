import stringWidth from 'string-width';
import type { Column } from '../engine/spelling.ts';
import { graphemesOf } from '../engine/text.ts';
import type { Move, Tile, View } from '../engine/view.ts';
import { letterCount } from '../messages/board.ts';
import type { Messages } from '../messages/catalog.ts';
import { displayName } from '../messages/names.ts';
import { isSuccess, verdictText } from '../messages/play.ts';
import { differenceLines, spokenCharacter } from '../messages/spelling.ts';

/** A style puts the parts of a game into lines, in one language, for the eye or for a screen reader. */
export type Style = {
  readonly messages: Messages;
  readonly isSpoken: boolean;
  round(round: number, count: number): string;
  word(view: Pick<View, 'tiles'>): string[];
  clue(clue: string): string;
  /** Says whose turn it is, before each guess in a duel. */
  turn(view: View): string[];
  scores(view: View): string[];
  /** `view` is from after the move. */
  move(move: Move, view: View): string[];
  share(lines: readonly string[]): readonly string[];
  /** Shows a word to look at before spelling it. */
  study(written: string): string[];
  /** Puts a wrong attempt beside the right spelling. */
  spellings(columns: readonly Column[]): string[];
};

const RULE = '----------------';

/** In English, this gives the transcripts line for line. */
export function printedStyle(messages: Messages): Style {
  const { board, plain } = messages;
  const scores = (view: View): string[] => [
    RULE,
    ...view.scores.map((score, seat) => plain.game.scoreOf(nameAt(view, seat, messages), score)),
    RULE,
    '',
  ];
  return {
    messages,
    isSpoken: false,
    round: (round) => plain.game.round(round),
    word: ({ tiles }) => ['', tiles.map((tile) => (tile.kind === 'hidden' ? '_' : tile.text)).join(' '), ''],
    clue: board.clue,
    turn: (view) => [board.turn(nameAt(view, view.turn, messages)), ...scores(view)],
    scores,
    move: (move) => (isSuccess(move) ? [] : [verdictText(move, messages)]),
    share: (lines) => lines,
    study: (written) => [plain.spelling.remember(written)],
    spellings: (columns) => [...linedUp(columns, messages), ...differenceLines(columns, messages)],
  };
}

/** Screen readers read dashes and underscores as noise, or not at all. */
export function spokenStyle(messages: Messages): Style {
  const { board, plain } = messages;
  const { spoken } = plain;
  const tileText = (tile: Tile): string =>
    tile.kind === 'hidden' ? spoken.blank : spokenCharacter(tile.text, messages);
  return {
    messages,
    isSpoken: true,
    round: plain.game.roundOf,
    word: ({ tiles }) => [spoken.tiles(letterCount(tiles), tiles.map(tileText))],
    clue: (clue) => board.clue(clue.replace(/_+/g, spoken.blank)),
    turn: (view) => [`${board.turn(nameAt(view, view.turn, messages))}.`],
    scores: (view) => [
      view.scores.map((score, seat) => spoken.has(nameAt(view, seat, messages), score)).join(' '),
    ],
    move: (move, view) => [
      sentences(spokenVerdict(move, view, messages), spokenPoints(move, view, messages)),
    ],
    share: (lines) =>
      lines.map((line) =>
        line
          .replaceAll('●', `${board.outcomes.hit},`)
          .replaceAll('○', `${board.outcomes.miss},`)
          .replace(/,$/, ''),
      ),
    study: (written) => [
      `${plain.spelling.remember(written)}. ${spoken.spelt(speltOut(graphemesOf(written), messages))}`,
    ],
    spellings: (columns) => [
      spoken.spelt(
        speltOut(
          columns.map(({ right }) => right),
          messages,
        ),
      ),
      spoken.youTyped(
        speltOut(
          columns.map(({ typed }) => typed),
          messages,
        ),
      ),
      ...differenceLines(columns, messages),
    ],
  };
}

export function nameAt({ players }: View, seat: number, messages: Messages): string {
  return displayName(players[seat], messages);
}

/** Puts whole sentences on one line, and leaves out those that do not apply. */
export function sentences(...texts: (string | false | undefined)[]): string {
  return texts.filter(Boolean).join(' ');
}

function linedUp(columns: readonly Column[], { plain: { spelling } }: Messages): string[] {
  const padded = (text: string, width: number): string => text + ' '.repeat(width - stringWidth(text));
  const labelWidth = Math.max(stringWidth(spelling.typedLabel), stringWidth(spelling.rightLabel)) + 1;
  const line = (label: string, textOf: (column: Column) => string): string => {
    const cells = columns.map((column) =>
      padded(textOf(column), Math.max(1, stringWidth(column.typed), stringWidth(column.right))),
    );
    return `${padded(label, labelWidth)}${cells.join('')}`.trimEnd();
  };
  return [
    line(spelling.typedLabel, ({ typed }) => typed || '_'),
    line(spelling.rightLabel, ({ right }) => right || '_'),
    line('', ({ kind }) => (kind === 'same' ? '' : '^')),
  ];
}

function spokenVerdict(move: Move, { tiles }: View, messages: Messages): string {
  const { spoken } = messages.plain;
  if (move.verdict === 'miss') return spoken.miss(move.text);
  if (move.verdict !== 'hit') return `${verdictText(move, messages)}.`;
  const positions = tiles
    .filter(({ kind }) => kind !== 'mark')
    .flatMap((tile, index) => (tile.kind === 'letter' && tile.letter === move.text ? [index + 1] : []));
  return spoken.hit(move.text, positions);
}

function spokenPoints({ player, points }: Move, view: View, messages: Messages): string | undefined {
  if (points === 0) return undefined;
  const sentence = points > 0 ? messages.plain.spoken.scores : messages.plain.spoken.loses;
  return sentence(nameAt(view, player, messages), Math.abs(points), view.scores[player] ?? 0);
}

/** A screen reader says M and m alike, so capitals are named, unless the whole text is in capitals. */
function speltOut(characters: readonly string[], messages: Messages): string[] {
  const hasSmall = characters.some((character) => character !== character.toUpperCase());
  const spoken = (character: string): string =>
    hasSmall && character !== character.toLowerCase()
      ? messages.plain.spoken.capital(character)
      : spokenCharacter(character, messages);
  return characters.filter(Boolean).map(spoken);
}
