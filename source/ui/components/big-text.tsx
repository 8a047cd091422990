import { Text } from 'ink';
import { memo, type ReactElement } from 'react';
import { useDisplay } from '../display.ts';
import { bitmapOf, blocksOf, type FontSize, grounded } from '../font/lettering.ts';

type Props = { readonly text: string; readonly size: FontSize; readonly color?: string };

/** Capitals and figures several rows tall. What the font or the terminal cannot draw is ordinary text. */
export const BigText = memo(function BigText({ text, size, color }: Props): ReactElement {
  const bitmap = useDisplay().isAscii ? undefined : bitmapOf(text, size);
  return (
    <Text color={color} bold={!bitmap}>
      {bitmap ? blocksOf(grounded(bitmap)) : text}
    </Text>
  );
});
