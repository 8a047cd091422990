import { type ReactElement, type ReactNode, useMemo } from 'react';
import { DisplayContext, useDisplay } from '../display.ts';

/** Gives a screen the window that is left under so many rows. */
export function Beneath({
  rows,
  children,
}: {
  readonly rows: number;
  readonly children: ReactNode;
}): ReactElement {
  const display = useDisplay();
  const rest = useMemo(
    () => ({ ...display, size: { ...display.size, rows: display.size.rows - rows } }),
    [display, rows],
  );
  return <DisplayContext value={rest}>{children}</DisplayContext>;
}
