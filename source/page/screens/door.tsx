import { type ReactElement, useState } from 'react';
import type { Gone } from '../../match/snapshot.ts';
import { farewellLines } from '../../messages/room.ts';
import { codeIn } from '../code.ts';
import { useGame } from '../context.ts';
import { LanguageSwitch, useMessages } from '../language.tsx';
import { Actions } from '../parts/actions.tsx';
import { Header, Notice } from '../parts/frame.tsx';
import { Undelivered } from '../parts/missed.tsx';
import { Refusal, Remark, Sentence } from '../parts/remark.tsx';
import { Field, Form, Submit } from '../parts/typing.tsx';

type CodeProps = { readonly wrongCode?: string; onCode(code: string): void };

export function CodeScreen({ wrongCode, onCode }: CodeProps): ReactElement {
  const { door } = useMessages().page;
  const [isMalformed, setMalformed] = useState(false);
  const problem = isMalformed ? door.codeIncomplete : wrongCode && door.codeWrong;
  function submit(typed: string): void {
    const code = codeIn(typed);
    if (code) onCode(code);
    else setMalformed(true);
  }
  return (
    <>
      <Header />
      <Notice heading={door.joinAGame}>
        <p>{door.whereCodeIs}</p>
        <Form onSubmit={(textOf) => submit(textOf('code'))}>
          <Field name="code" label={door.code} defaultValue={wrongCode?.replaceAll('-', ' ')} autoFocus />
          <Remark paint="bad">{problem}</Remark>
          <Submit>{door.continue}</Submit>
        </Form>
        <LanguageSwitch />
      </Notice>
    </>
  );
}

export function NameScreen({ lastName }: { readonly lastName: string }): ReactElement {
  const {
    page: { door },
    offers,
  } = useMessages();
  const { send } = useGame();
  return (
    <Notice heading={door.whoIsPlaying}>
      <Form onSubmit={(textOf) => send({ type: 'join', name: textOf('name') })}>
        <Field name="name" label={door.name} defaultValue={lastName} autoCapitalize="words" autoFocus />
        <Refusal />
        <Submit>{offers.join}</Submit>
      </Form>
      <LanguageSwitch />
    </Notice>
  );
}

export function KeyScreen({
  name,
  isAway,
}: {
  readonly name: string;
  readonly isAway: boolean;
}): ReactElement {
  const {
    page: { door },
    offers,
  } = useMessages();
  const { send } = useGame();
  return (
    <Notice heading={door.hasSeat(name)}>
      <p>{door.whereKeyIs}</p>
      <Form onSubmit={(textOf) => send({ type: 'join', name, key: textOf('key') })}>
        <Field name="key" label={door.key} inputMode="numeric" required autoFocus />
        <Refusal />
        <Submit>{offers.join}</Submit>
      </Form>
      <Actions>
        {isAway && (
          <button type="button" onClick={() => send({ type: 'join', name, key: '' })}>
            {door.askHost}
          </button>
        )}
      </Actions>
    </Notice>
  );
}

export function KnockingScreen({ name }: { readonly name: string }): ReactElement {
  const { door } = useMessages().page;
  return (
    <Notice heading={door.askingHost}>
      <p>
        <Sentence of={door.hostWasAsked}>
          <bdi>{name}</bdi>
        </Sentence>
      </p>
      <Actions />
    </Notice>
  );
}

export function GoneScreen({ gone, onReturn }: { readonly gone: Gone; onReturn(): void }): ReactElement {
  const messages = useMessages();
  const { missed, unanswered } = useGame();
  const text = messages.page.gone;
  const wayBack = { left: text.joinAgain, replaced: text.playHere, removed: '', closed: '' }[gone.reason];
  return (
    <Notice heading={text[gone.reason]}>
      {farewellLines(gone, messages).map((line) => (
        <Remark key={line}>{line}</Remark>
      ))}
      <Undelivered intents={[...missed, ...unanswered]} />
      {gone.reason === 'closed' && <p className="quiet">{text.mayResume}</p>}
      {wayBack && (
        <button type="button" className="primary" onClick={onReturn}>
          {wayBack}
        </button>
      )}
    </Notice>
  );
}
