import { Box, Text } from 'ink';
import TextInput from 'ink-text-input';
import { type ReactElement, useLayoutEffect, useState } from 'react';
import stringWidth from 'string-width';
import { graphemesOf } from '../../engine/text.ts';
import { KEYS, LONGEST_TEXT } from '../../terminal/key-decoder.ts';
import { useCursorAnchor, useDisplay } from '../display.ts';
import { COLOUR } from '../theme.ts';

type Props = {
  /** If it is left out, the field fills the rest of its row. */
  readonly width?: number;
  /** The field holds this at first. */
  readonly value?: string;
  readonly placeholder?: string;
  readonly masked?: boolean;
  readonly onChange?: (text: string) => void;
  /** Gives what the field should hold afterwards. */
  readonly onSubmit: (text: string) => string;
  /** Gives the completed text. */
  readonly onTab?: (text: string) => string;
  /** Gives the forms of a letter, such as its accents. ↑ and ↓ take the one before the cursor through them. */
  readonly formsOf?: (letter: string) => readonly string[];
  /** Hears of every edit, and of every move of the cursor. */
  readonly onDraft?: (draft: Draft) => void;
};

/** A field's text on either side of the cursor. */
export type Draft = { readonly before: string; readonly after: string };

export const MASK = '•';

/** A line of input. The text input owns typing and Enter; the editing keys are taken before it hears them. */
export function Field(props: Props): ReactElement {
  const { width, value = '', placeholder = '', masked, onChange, onSubmit, onTab, formsOf, onDraft } = props;
  const [{ before, after, edits }, setState] = useState({ before: value, after: '', edits: 0 });
  const { editor } = useDisplay();
  const anchor = useCursorAnchor(true);
  const text = before + after;

  const change = (draft: Draft, isEdit = true): void => {
    // Each edit mounts a new text input, since it has no other way to move its own cursor.
    setState({ ...draft, edits: edits + Number(isEdit) });
    onDraft?.(draft);
    if (draft.before + draft.after !== text) onChange?.(draft.before + draft.after);
  };
  useLayoutEffect(() => {
    editor.takes = (key) => {
      const isCompleting = onTab && key === KEYS.tab;
      const draft = isCompleting
        ? { before: onTab(text), after: '' }
        : edited({ before, after }, key, formsOf);
      if (draft) change(draft);
      return draft !== undefined;
    };
    return () => {
      editor.takes = undefined;
    };
  });

  return (
    <Box width={width} flexGrow={width ? 0 : 1} flexShrink={width ? 0 : 1} flexBasis={width ?? 0} height={1}>
      <Box width={masked ? before.length : stringWidth(before)} minWidth={0}>
        <Text bold wrap="truncate-start">
          <TextInput
            key={edits}
            value={before}
            mask={masked ? MASK : undefined}
            showCursor={false}
            onChange={(typed) =>
              change({ before: typed.slice(0, LONGEST_TEXT - after.length), after }, false)
            }
            onSubmit={() => change({ before: onSubmit(text), after: '' })}
          />
        </Text>
      </Box>
      <Box ref={anchor} flexGrow={1} flexBasis={1} flexShrink={0}>
        <Text wrap="truncate-end" bold={text !== ''} color={text === '' ? COLOUR.quiet : undefined}>
          {text ? (masked ? MASK.repeat(after.length) : after) : placeholder}
        </Text>
      </Box>
    </Box>
  );
}

/** Edits as a shell does, by whole graphemes. It gives nothing for any other key. */
function edited({ before, after }: Draft, key: string, formsOf: Props['formsOf']): Draft | undefined {
  const last = (): string => graphemesOf(before).at(-1) ?? '';
  const next = (): string => graphemesOf(after)[0] ?? '';
  const butLast = (): string => before.slice(0, before.length - last().length);
  const butNext = (): string => after.slice(next().length);

  if (formsOf && (key === KEYS.up || key === KEYS.down)) {
    const forms = formsOf(last());
    const form = forms.at((forms.indexOf(last()) + (key === KEYS.up ? 1 : -1)) % forms.length);
    return { before: butLast() + (form ?? last()), after };
  }
  if (key === KEYS.backspace) return { before: butLast(), after };
  if (key === KEYS.delete) return { before, after: butNext() };
  if (key === KEYS.left) return { before: butLast(), after: last() + after };
  if (key === KEYS.right) return { before: before + next(), after: butNext() };
  if (key === KEYS.home) return { before: '', after: before + after };
  if (key === KEYS.end) return { before: before + after, after: '' };
  if (key === KEYS.eraseToStart) return { before: '', after };
  if (key === KEYS.eraseToEnd) return { before, after: '' };
  return key === KEYS.eraseWord ? { before: before.trimEnd().replace(/\S+$/, ''), after } : undefined;
}
