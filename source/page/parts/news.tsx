import { type ReactElement, type ReactNode, useState } from 'react';
import type { Intent, News } from '../../match/snapshot.ts';
import type { PageMessages } from '../../messages/catalog.ts';
import { newsText } from '../../messages/room.ts';
import { useGame } from '../context.ts';
import { useMessages } from '../language.tsx';
import { Say } from './remark.tsx';

/** These fade by themselves, and only the latest is shown. The rest stay until the guest has read them. */
const PASSING: readonly News['type'][] = ['joined', 'away', 'back'];

/** News lies over the header, so that no key moves under a finger when it comes. */
export function NewsBar(): ReactElement {
  const messages = useMessages();
  const { snapshot, missed } = useGame();
  const { news = [] } = snapshot;
  const latestPassing = news.filter(({ type }) => PASSING.includes(type)).at(-1);
  const shown = news.filter((item) => item === latestPassing || !PASSING.includes(item.type));
  const tooLate = tooLateText(missed, messages);
  return (
    <div className="news paint-note">
      {shown.map((item) => (
        // A number alone would not do, since the numbers start again when the host resumes.
        <Item key={JSON.stringify(item)} text={newsText(item, messages)} isPassing={item === latestPassing} />
      ))}
      {tooLate && <Item key={tooLate} text={tooLate} />}
    </div>
  );
}

/** An answer to a test is left out, since it stays on the paper. */
function tooLateText(missed: readonly Intent[], { page: { connection } }: PageMessages): string | undefined {
  const guesses = missed.flatMap((intent) => (intent.type === 'guess' ? intent.text : []));
  if (guesses.length > 0) return connection.guessesTooLate(guesses);
  return missed.some(({ type }) => type !== 'write') ? connection.tooLate : undefined;
}

function Item({ text, isPassing }: { readonly text: string; readonly isPassing?: boolean }): ReactNode {
  const messages = useMessages();
  const gameNumber = useGame().snapshot.room?.gameNumber;
  const [ownGameNumber] = useState(gameNumber);
  const [isRead, setRead] = useState(false);
  if (isRead || gameNumber !== ownGameNumber) return undefined;
  return (
    <div className={isPassing ? 'passing paint-quiet' : undefined} onAnimationEnd={() => setRead(true)}>
      <p>{text}</p>
      <Say>{text}</Say>
      {!isPassing && (
        <button type="button" onClick={() => setRead(true)}>
          {messages.page.buttons.dismiss}
        </button>
      )}
    </div>
  );
}
