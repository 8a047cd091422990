import { Text } from 'ink';
import type { ReactElement } from 'react';
import { COLOUR } from '../theme.ts';

type Props = {
  /** From 0 to 1. */
  readonly share: number;
  readonly width: number;
  readonly color?: string;
};

/** Only nothing is empty, and only everything is full. */
export function Bar({ share, width, color = COLOUR.accent }: Props): ReactElement {
  const part = Math.max(1, Math.min(width - 1, Math.round(share * width)));
  const filled = share >= 1 ? width : share > 0 ? part : 0;
  return (
    <Text color={color}>
      {'▇'.repeat(filled)}
      <Text color={COLOUR.quiet}>{'▁'.repeat(Math.max(0, width - filled))}</Text>
    </Text>
  );
}
