import type { CSSProperties, ReactElement } from 'react';
import type { Column } from '../../engine/spelling.ts';
import type { Marked } from '../../match/snapshot.ts';
import { differenceLines, spokenCharacter } from '../../messages/spelling.ts';
import { useSpace } from '../hooks.ts';
import { useMessages } from '../language.tsx';
import { directionOf } from './keys.tsx';
import { type Paint, paintClass } from './paint.ts';
import { Say } from './remark.tsx';
import { sizeFor, Tile, wordsOf } from './tiles.tsx';

type Props = { readonly marked: Marked; readonly language?: string };

/** Of a longer phrase, only the words with a difference are lined up. */
const FEW_WORDS = 3;
const SIGNS: Record<Column['kind'], string> = {
  same: '',
  accent: '!',
  wrong: '✗',
  swapped: '⇄',
  missing: '+',
  extra: '−',
};

/** Draws what was typed above the right spelling, with a sign wherever they differ. */
export function LinedUp({ marked: { columns, typed = '', written }, language }: Props): ReactElement {
  const messages = useMessages();
  const text = messages.page.spelling;
  const [element, { width, height }] = useSpace();
  const all = wordsOf(columns, ({ kind, right }) => kind === 'same' && right === ' ');
  const words = all.length > FEW_WORDS ? all.filter((word) => word.some(({ kind }) => kind !== 'same')) : all;
  const size = sizeFor(words, { width, height: height * 0.6 });
  const spelt = columns.flatMap(({ right }) => (right ? spokenCharacter(right, messages) : []));
  const spoken = [text.typedAndSpelt(typed, spelt), ...differenceLines(columns, messages)].join(' ');
  return (
    <div ref={element} className="lined-up" role="img" aria-label={spoken}>
      <small>{text.typedRow}</small>
      <div
        className="tiles"
        dir={directionOf(written)}
        lang={language}
        style={{ '--size': `${size}px` } as CSSProperties}
      >
        {words.map((word) => (
          <span key={word[0]?.place} className="tile-word">
            {word.map((column) => (
              <Pair key={column.place} column={column} />
            ))}
          </span>
        ))}
      </div>
      <small>{text.rightRow}</small>
      <Say>{spoken}</Say>
    </div>
  );
}

function Pair({ column: { typed, right, kind } }: { readonly column: Column }): ReactElement {
  const isSame = kind === 'same';
  const paint: Paint = isSame ? 'quiet' : kind === 'accent' ? 'note' : 'bad';
  return (
    <span className={`pair ${paintClass(paint)}`}>
      <Tile face={{ text: typed, paint, isMissed: isSame || !typed }} />
      <b>{SIGNS[kind]}</b>
      <Tile face={{ text: right, paint: right ? (isSame ? 'quiet' : 'good') : undefined }} />
    </span>
  );
}
