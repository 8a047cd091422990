import type { CSSProperties, ReactElement } from 'react';
import { displayName } from '../../messages/names.ts';
import { useMessages } from '../language.tsx';
import { Panel } from './frame.tsx';
import { paintClass } from './paint.ts';

export type ScoreRow = {
  readonly name: string;
  readonly seat: number;
  readonly score: number;
  readonly isYou: boolean;
  readonly isAway: boolean;
  /** The bar is this full, from 0 to 1. */
  readonly share: number;
  readonly place?: number;
  readonly hasTurn?: boolean;
  /** This says how the word in play is going. */
  readonly note?: string;
};

/** Beside the keys a phone has space for this many, of whom the viewer is always one. */
const FEW = 4;

export function Scoreboard({ standings }: { readonly standings: readonly ScoreRow[] }): ReactElement {
  const text = useMessages().page.scores;
  const leaders = standings.findIndex(({ isYou }) => isYou) < FEW ? FEW : FEW - 1;
  const isLong = standings.length > FEW;
  return (
    <Panel name="scores" title={text.title} aside={isLong ? text.players(standings.length) : undefined}>
      {/* A long list scrolls, and the arrow keys need the focus for that. */}
      <ol className={isLong ? undefined : 'few'} tabIndex={isLong ? 0 : undefined}>
        {standings.map((standing, index) => (
          <Row key={standing.seat} standing={standing} isFar={index >= leaders && !!standing.place} />
        ))}
      </ol>
    </Panel>
  );
}

function Row({ standing, isFar }: { readonly standing: ScoreRow; readonly isFar: boolean }): ReactElement {
  const messages = useMessages();
  const text = messages.page.scores;
  const { name, seat, score, isYou, isAway, share, place, hasTurn, note } = standing;
  const othersLook = isFar ? 'far' : '';
  return (
    <li className={`${paintClass(seat)} ${isYou ? 'own' : othersLook}`} aria-current={hasTurn}>
      <span className="name">
        {place && <span className="place">{place}. </span>}
        <bdi>{displayName(name, messages)}</bdi>
        {(isYou || isAway) && <small> {isYou ? text.you : text.away}</small>}
      </span>
      <b aria-hidden="true">{score}</b>
      <span className="unseen">{text.points(score)}</span>
      <span className="bar" style={{ '--share': share } as CSSProperties} />
      {note && <small className="note">{note}</small>}
    </li>
  );
}
