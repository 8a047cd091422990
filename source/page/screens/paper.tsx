import type { ReactElement } from 'react';
import type { Marked, Paper } from '../../match/snapshot.ts';
import { waitingText } from '../../messages/room.ts';
import { MARK_SIGNS, paperHeadline } from '../../messages/spelling.ts';
import { useGame } from '../context.ts';
import { useMessages } from '../language.tsx';
import { Actions } from '../parts/actions.tsx';
import { Panel } from '../parts/frame.tsx';
import { Undelivered } from '../parts/missed.tsx';
import { MARK_PAINTS, paintClass } from '../parts/paint.ts';
import { Remark, Sentence } from '../parts/remark.tsx';

/** Draws the marked words of a test or a practice. */
export function PaperScreen({ paper }: { readonly paper: Paper }): ReactElement {
  const messages = useMessages();
  const { snapshot, missed } = useGame();
  return (
    <main className="card paper">
      <div className="headline">
        <Remark paint={0}>{paperHeadline(paper, messages)}</Remark>
      </div>
      <Undelivered intents={missed} />
      {paper.words.length > 0 && (
        <Panel name="list" title={messages.page.spelling.yourWords}>
          <ol>
            {paper.words.map((marked, place) => (
              <Row key={String(place)} marked={marked} />
            ))}
          </ol>
        </Panel>
      )}
      {snapshot.actions.length > 0 ? (
        <Actions />
      ) : (
        <Remark paint="quiet">{waitingText(snapshot, messages)}</Remark>
      )}
    </main>
  );
}

function Row({
  marked: { written, typed, mark, isHelped, isCorrected },
}: {
  readonly marked: Marked;
}): ReactElement {
  const text = useMessages().page.spelling;
  return (
    <li>
      <b className={paintClass(MARK_PAINTS[mark])} role="img" aria-label={text.marks[mark]}>
        {MARK_SIGNS[mark]}
      </b>
      <bdi className="written">{written}</bdi>
      <small>
        {typed && (mark !== 'right' || isCorrected) && (
          <span>
            <Sentence of={text.youTyped}>
              <bdi className="typed">{typed}</bdi>
            </Sentence>
          </span>
        )}
        {(isHelped || !typed) && <span>{isHelped ? text.withHelp : text.skipped}</span>}
        {isCorrected && <span className="paint-note">{text.corrected}</span>}
      </small>
    </li>
  );
}
