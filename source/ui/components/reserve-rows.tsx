import { type ReactElement, type ReactNode, useMemo } from 'react';
import { DisplayContext, useDisplay } from '../display.ts';

type Props = { readonly rows: number; readonly children: ReactNode };

/** Tells a screen that the window is shorter by so many rows, which the parent keeps for itself. */
export function ReserveRows({ rows, children }: Props): ReactElement {
  const display = useDisplay();
  const rest = useMemo(
    () => ({ ...display, size: { ...display.size, rows: display.size.rows - rows } }),
    [display, rows],
  );
  return <DisplayContext value={rest}>{children}</DisplayContext>;
}
