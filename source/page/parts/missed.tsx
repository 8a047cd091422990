import type { ReactNode } from 'react';
import type { Intent } from '../../match/snapshot.ts';
import { useMessages } from '../language.tsx';
import { Panel } from './frame.tsx';
import { Remark } from './remark.tsx';

/** Keeps on screen what a pupil wrote and the host never had, for the teacher to see. */
export function Undelivered({ intents }: { readonly intents: readonly Intent[] }): ReactNode {
  const text = useMessages().page.test;
  const latest = new Map(intents.flatMap((one) => (one.type === 'write' ? [[one.word, one.text]] : [])));
  const answers = [...latest].filter(([, typed]) => typed.trim());
  if (answers.length === 0) return undefined;
  return (
    <Panel name="list paint-bad undelivered" title={text.notDelivered}>
      <Remark paint="bad">{text.showTeacher}</Remark>
      <ol>
        {answers.map(([word, typed]) => (
          <li key={word}>
            <bdi className="written">{typed}</bdi>
            <small>{text.word(word)}</small>
          </li>
        ))}
      </ol>
    </Panel>
  );
}
