import type { ReactElement } from 'react';
import type { Size } from '../display.ts';
import { playerPaint } from '../theme.ts';
import { Banner } from './banner.tsx';

export function Logo({ space }: { readonly space: Size }): ReactElement {
  return (
    <Banner text="WORDGUESS" fill={(place) => playerPaint(place < 'WORD'.length ? 0 : 1)} space={space} />
  );
}
