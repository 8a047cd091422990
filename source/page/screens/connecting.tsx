import type { ReactElement } from 'react';
import type { SessionState } from '../guest-session.ts';
import { useMessages } from '../language.tsx';
import { Header, Notice } from '../parts/frame.tsx';
import { Remark } from '../parts/remark.tsx';

/** This is shown until the host's first snapshot comes. */
export function ConnectingScreen({ connection }: Pick<SessionState, 'connection'>): ReactElement {
  const { connection: text, html } = useMessages().page;
  return (
    <>
      <Header />
      {connection === 'blocked' ? (
        <Notice heading={text.blocked}>
          <Remark>{text.whyBlocked}</Remark>
          <ul className="advice">
            {text.whatToTry.map((advice) => (
              <li key={advice}>{advice}</li>
            ))}
          </ul>
          <button type="button" className="primary" onClick={() => location.reload()}>
            {html.reload}
          </button>
        </Notice>
      ) : (
        <Notice heading={text.opening}>{connection === 'lost' && <p>{text.noAnswer}</p>}</Notice>
      )}
    </>
  );
}
