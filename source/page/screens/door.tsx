import { type ReactElement, useState } from 'react';
import type { Gone } from '../../match/snapshot.ts';
import { en } from '../../messages/en/index.ts';
import { problemText } from '../../messages/problem.ts';
import { farewellLines } from '../../messages/room.ts';
import { useTable } from '../context.ts';
import { Actions } from '../parts/actions.tsx';
import { Card, Header } from '../parts/frame.tsx';
import { Remark } from '../parts/remark.tsx';
import { Field, Form } from '../parts/typing.tsx';
import { CODE_PATH } from '../protocol.ts';

type CodeProps = { readonly wrongCode?: string; onCode(code: string): void };

export function CodeScreen({ wrongCode, onCode }: CodeProps): ReactElement {
  const [isMalformed, setMalformed] = useState(false);
  const problem = isMalformed
    ? 'Type all three words, with spaces between them.'
    : wrongCode && "Those are not this game's words. Check the host's screen.";
  function submit(typed: string): void {
    const code = (typed.toLowerCase().match(/\p{L}+/gu) ?? []).join('-');
    if (CODE_PATH.test(`/${code}`)) onCode(code);
    else setMalformed(true);
  }
  return (
    <>
      <Header />
      <Card heading="Join a game">
        <p>The host's screen shows three words, at the end of the address.</p>
        <Form onSubmit={(textOf) => submit(textOf('code'))}>
          <Field
            name="code"
            label="The three words"
            defaultValue={wrongCode?.replaceAll('-', ' ')}
            autoFocus
          />
          <Remark paint="bad">{problem}</Remark>
          <Submit>Continue</Submit>
        </Form>
      </Card>
    </>
  );
}

export function NameScreen({ lastName }: { readonly lastName: string }): ReactElement {
  const { snapshot, send } = useTable();
  return (
    <Card heading="Who is playing?">
      <Form onSubmit={(textOf) => send({ type: 'join', name: textOf('name') })}>
        <Field name="name" label="Your name" defaultValue={lastName} autoCapitalize="words" autoFocus />
        <Remark paint="bad">{snapshot.problem && problemText(snapshot.problem, en)}</Remark>
        <Submit>Join</Submit>
      </Form>
    </Card>
  );
}

export function KeyScreen({
  name,
  isAway,
}: {
  readonly name: string;
  readonly isAway: boolean;
}): ReactElement {
  const { snapshot, send } = useTable();
  return (
    <Card heading={`${name} already has a seat`}>
      <p>If it is yours, type the key that was at the top of your screen.</p>
      <Form onSubmit={(textOf) => send({ type: 'join', name, key: textOf('key') })}>
        <Field name="key" label="Your key" inputMode="numeric" required autoFocus />
        <Remark paint="bad">{snapshot.problem && problemText(snapshot.problem, en)}</Remark>
        <Submit>Join</Submit>
      </Form>
      <Actions>
        {isAway && (
          <button type="button" onClick={() => send({ type: 'join', name, key: '' })}>
            Ask the host
          </button>
        )}
      </Actions>
    </Card>
  );
}

export function KnockingScreen({ name }: { readonly name: string }): ReactElement {
  return (
    <Card heading="Asking the host">
      <p>
        The host has been asked to give you the seat of <bdi>{name}</bdi>.
      </p>
      <Actions />
    </Card>
  );
}

const GONE: Record<Gone['reason'], { readonly heading: string; readonly wayBack?: string }> = {
  left: { heading: 'You have left', wayBack: 'Join again' },
  removed: { heading: 'You are out of the room' },
  replaced: { heading: 'Your seat is on another screen', wayBack: 'Play here instead' },
  closed: { heading: 'The host has left' },
};

export function GoneScreen({ gone, onReturn }: { readonly gone: Gone; onReturn(): void }): ReactElement {
  const { heading, wayBack } = GONE[gone.reason];
  return (
    <Card heading={heading}>
      {farewellLines(gone).map((line) => (
        <Remark key={line}>{line}</Remark>
      ))}
      {gone.reason === 'closed' && (
        <p className="quiet">If the game goes on, this page will take you back.</p>
      )}
      {wayBack && (
        <button type="button" className="primary" onClick={onReturn}>
          {wayBack}
        </button>
      )}
    </Card>
  );
}

function Submit({ children }: { readonly children: string }): ReactElement {
  return (
    <button type="submit" className="primary">
      {children}
    </button>
  );
}
