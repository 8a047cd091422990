import type { ReactElement } from 'react';
import { useDisplay } from '../display.ts';
import { type Line, span, widthOf } from '../line.ts';
import { QUIET } from '../theme.ts';
import { Lines } from './lines.tsx';

export type KeyHelp = readonly [key: string, action: string];

/** Names the keys, the most useful first, for as long as there is room. */
export function Footer({ keys }: { readonly keys: readonly KeyHelp[] }): ReactElement {
  const { columns } = useDisplay().size;
  let line: Line = [];
  for (const [key, action] of [...keys, ['ctrl+c', 'quit']]) {
    const longer = [
      ...line,
      span(line.length > 0 ? ' · ' : ' ', QUIET),
      span(`${key} `),
      span(`${action}`, QUIET),
    ];
    if (widthOf(longer) <= columns) line = longer;
  }
  return <Lines lines={[line]} />;
}
