import { Box, Text, useInput } from 'ink';
import TextInput from 'ink-text-input';
import { type ReactElement, useLayoutEffect, useState } from 'react';
import stringWidth from 'string-width';
import { useCursorAnchor } from '../display.ts';
import { QUIET, STRONG } from '../theme.ts';
import { type Draft, edited } from './editing.ts';

type Props = {
  readonly width: number;
  /** The text that the parent holds. The field starts with it, and reports any difference from it. */
  readonly value?: string;
  readonly placeholder?: string;
  readonly masked?: boolean;
  readonly onChange?: (text: string) => void;
  /** Gives what the field should hold afterwards. */
  readonly onSubmit: (text: string) => string;
  /** Gives the completed text. */
  readonly onTab?: (text: string) => string;
};

export const MASK = '•';

/** A line of input. The text input types and submits; editing is ours, as it would type a U for Ctrl+U. */
export function Field({
  width,
  value = '',
  placeholder = '',
  masked,
  onChange,
  onSubmit,
  onTab,
}: Props): ReactElement {
  const [{ before, after, edits }, setState] = useState({ before: value, after: '', edits: 0 });
  const anchor = useCursorAnchor(true);
  const text = before + after;

  // Each edit of ours mounts a new text input, since it has no other way to move its own cursor.
  const replace = (draft: Draft): void => setState({ ...draft, edits: edits + 1 });
  useInput((input, key) => {
    const isCompleting = onTab && key.tab && !key.shift;
    const draft = isCompleting ? { before: onTab(text), after: '' } : edited({ before, after }, input, key);
    if (draft) replace(draft);
  });
  // Both hear every key, in either order, so typing yields to an edit made by the same key.
  const type = (typed: string): void =>
    setState((state) => (state.edits === edits ? { ...state, before: typed } : state));
  // Reported as it is committed, so that the next key already finds the parent up to date.
  useLayoutEffect(() => {
    if (text !== value) onChange?.(text);
  }, [text, value, onChange]);

  const shownWidth = masked ? before.length : stringWidth(before);
  return (
    <Box width={width} height={1} flexShrink={0}>
      <Box width={Math.min(shownWidth, width - 1)} flexShrink={0}>
        <Text bold wrap="truncate-start">
          <TextInput
            key={edits}
            value={before}
            mask={masked ? MASK : undefined}
            showCursor={false}
            onChange={type}
            onSubmit={() => replace({ before: onSubmit(text), after: '' })}
          />
        </Text>
      </Box>
      <Box ref={anchor} flexGrow={1}>
        <Text wrap="truncate-end">
          {text ? STRONG(masked ? MASK.repeat(after.length) : after) : QUIET(placeholder)}
        </Text>
      </Box>
    </Box>
  );
}
