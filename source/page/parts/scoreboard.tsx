import type { CSSProperties, ReactElement } from 'react';
import { plural } from '../../messages/phrasing.ts';
import { Panel } from './frame.tsx';
import { paintClass } from './paint.ts';

export type Standing = {
  readonly name: string;
  readonly seat: number;
  readonly score: number;
  readonly isYou: boolean;
  readonly isAway: boolean;
  /** How full the bar is, from 0 to 1. */
  readonly share: number;
  readonly place?: number;
  readonly hasTurn?: boolean;
  /** How the word in play is going. */
  readonly note?: string;
};

/** Beside the keys a phone has room for this many, of whom the viewer is always one. */
const FEW = 4;

export function Scoreboard({ standings }: { readonly standings: readonly Standing[] }): ReactElement {
  const leaders = standings.findIndex(({ isYou }) => isYou) < FEW ? FEW : FEW - 1;
  const aside = standings.length > FEW ? plural(standings.length, 'player') : undefined;
  return (
    <Panel name="scores" title="Scoreboard" aside={aside}>
      {/* A long list scrolls, and the arrow keys need the focus for that. */}
      <ol className={aside ? undefined : 'few'} tabIndex={aside ? 0 : undefined}>
        {standings.map(({ name, seat, score, isYou, isAway, share, place, hasTurn, note }, index) => (
          <li
            key={seat}
            className={`${paintClass(seat)} ${isYou ? 'own' : index < leaders || !place ? '' : 'far'}`}
            aria-current={hasTurn}
          >
            <span className="name">
              {place && <span className="place">{place}. </span>}
              <bdi>{name}</bdi>
              {(isYou || isAway) && <small> {isYou ? 'you' : 'away'}</small>}
            </span>
            <b>
              {score}
              <span className="unseen"> {Math.abs(score) === 1 ? 'point' : 'points'}</span>
            </b>
            <span className="bar" style={{ '--share': share } as CSSProperties} />
            {note && <small className="note">{note}</small>}
          </li>
        ))}
      </ol>
    </Panel>
  );
}
