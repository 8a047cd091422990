import type { ReactElement, ReactNode } from 'react';
import { alphabetOf } from '../../engine/letters.ts';
import type { Move, View } from '../../engine/view.ts';
import { feedbackOn, finderOf, signed } from '../../messages/board.ts';
import { isSuccess } from '../../messages/play.ts';
import { useMessages } from '../language.tsx';
import { type Paint, paintClass } from './paint.ts';
import { Remark } from './remark.tsx';
import { type Face, Tiles } from './tiles.tsx';

/** Each letter of a board's word has the colour of whoever found it, over the points that it earned. */
export function Word({ view, isSmall }: { readonly view: View; readonly isSmall?: boolean }): ReactElement {
  const { tiles, moves, ending, script, mode, language } = view;
  const revealed = ending ? alphabetOf(view).split(ending.word) : [];
  const faces = tiles.map((tile, place): Face => {
    if (tile.kind === 'mark') return { text: tile.text };
    if (tile.kind === 'hidden') return { text: revealed[place], paint: 'bad', isMissed: true };
    const finder = finderOf(view, tile.letter);
    return {
      text: tile.text,
      paint: paintOf(view, finder),
      note: finder?.points ? signed(finder.points / finder.found) : undefined,
      isNew: finder !== undefined && finder === moves.at(-1),
    };
  });
  const direction = script === 'Hebrew' || script === 'Arabic' ? 'rtl' : 'ltr';
  return (
    <Tiles
      faces={faces}
      direction={direction}
      language={language}
      hasNotes={mode === 'duel'}
      isSmall={isSmall}
    />
  );
}

export function paintOf({ mode }: View, move: Move | undefined): Paint {
  return mode === 'duel' ? (move?.player ?? 0) : 'good';
}

/** Says what the latest move did. */
export function LastMove({ view }: { readonly view: View }): ReactNode {
  const feedback = feedbackOn(view, useMessages());
  return (
    <Remark key={view.moves.length} paint={feedback?.tone} sign={feedback?.sign}>
      {feedback?.text}
    </Remark>
  );
}

/** Lists the guessed letters that are on none of these keys. */
export function Guessed({
  view,
  keys = [],
}: {
  readonly view: View;
  readonly keys?: readonly string[];
}): ReactNode {
  const { guessed } = useMessages().page.guessing;
  const moves = view.moves.filter(
    ({ verdict, text }) => (verdict === 'hit' || verdict === 'miss') && !keys.includes(text),
  );
  if (moves.length === 0) return undefined;
  return (
    <p className="guessed">
      {guessed}
      {moves.map((move) => (
        <b key={move.text} className={paintClass(isSuccess(move) ? paintOf(view, move) : 'bad')}>
          {' '}
          <bdi>{move.text}</bdi>
          {isSuccess(move) ? '✓' : '✗'}
        </b>
      ))}
    </p>
  );
}
