import type { BoxProps } from 'ink';
import type { ReactElement } from 'react';
import type { Messages } from '../../messages/catalog.ts';
import { type Choice, useChoice } from '../hooks/use-choice.ts';
import { Buttons } from './buttons.tsx';
import type { KeyHelp } from './footer.tsx';

/** What can be done next, as a row of buttons that the keys move along. */
export function Choices({
  choices,
  ...box
}: BoxProps & { readonly choices: readonly Choice[] }): ReactElement {
  return <Buttons choices={choices} selected={useChoice(choices, 'across')} {...box} />;
}

/** The footer of a screen that has them, around its own keys. */
export function keysWithChoices(
  { length }: readonly Choice[],
  own: readonly KeyHelp[],
  { keys }: Messages,
): KeyHelp[] {
  return [
    ...(length > 0 ? [['enter', keys.choose] as const] : []),
    ...own,
    ...(length > 1 ? [['←→', keys.move] as const] : []),
  ];
}
