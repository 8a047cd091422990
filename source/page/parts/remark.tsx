import type { ReactNode } from 'react';
import { createPortal } from 'react-dom';
import { type ProblemSentences, problemText } from '../../messages/problem.ts';
import { useGame } from '../context.ts';
import { useMessages } from '../language.tsx';
import { type Paint, paintClass } from './paint.ts';

/** Tells a screen reader, which reads what is added to the page's one live region. A new `key` says it again. */
export function Say({ children }: { readonly children: string }): ReactNode {
  const region = document.getElementById('spoken');
  return region && createPortal(<p key={children}>{children}</p>, region);
}

type RemarkProps = { readonly children?: string; readonly paint?: Paint; readonly sign?: string };

/** A remark is a sentence that is both shown and said. */
export function Remark({ children, paint, sign }: RemarkProps): ReactNode {
  if (!children) return undefined;
  return (
    <p className={`remark ${paintClass(paint)}`}>
      {sign && <span aria-hidden="true">{sign} </span>}
      {children}
      <Say>{children}</Say>
    </p>
  );
}

/** Says why the guest's last intent was refused. A fault of the host's computer is told in full only there. */
export function Refusal(): ReactNode {
  const { problem } = useGame().snapshot;
  const { problems, page } = useMessages();
  if (!problem) return undefined;
  return (
    <Remark paint="bad">
      {problem.code in problems
        ? problemText(problem, { problems: problems as ProblemSentences })
        : page.connection.hostProblem}
    </Remark>
  );
}

/** A clue of more characters than this is drawn smaller. */
const SHORT_CLUE = 45;

export function Clue({ children }: { readonly children?: string }): ReactNode {
  const { board } = useMessages();
  if (!children) return undefined;
  const isLong = children.length > SHORT_CLUE;
  return (
    // A long clue may scroll, and the arrow keys need the focus for that.
    <p className={isLong ? 'clue long' : 'clue'} tabIndex={isLong ? 0 : undefined}>
      <Sentence of={board.clue}>
        <bdi>{children}</bdi>
      </Sentence>
      <Say>{board.clue(children)}</Say>
    </p>
  );
}

const PLACEHOLDER = '\uFFFC';

/** Puts an element in the place of a sentence's one fact, wherever the language has it. */
export function Sentence({
  of,
  children,
}: {
  of(fact: string): string;
  readonly children: ReactNode;
}): ReactNode {
  const [before, after] = of(PLACEHOLDER).split(PLACEHOLDER);
  return (
    <>
      {before}
      {children}
      {after}
    </>
  );
}
