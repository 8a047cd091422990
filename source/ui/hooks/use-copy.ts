import { useInput } from 'ink';
import { useState } from 'react';
import type { KeyHelp } from '../components/footer.tsx';
import { useDisplay } from '../display.ts';
import { useMessages } from '../messages.ts';
import { useSelectableText } from './use-mouse.ts';

const COLUMNS_FOR_A_SENTENCE = 72;

/**
 * Lets a letter copy a text, and gives the footer's words for it, which should come first. A terminal may ignore
 * the request and never answers it, so nothing is called copied, and until the next key the text can be selected.
 */
export function useCopy(text: string | undefined, action?: string, letter = 'c'): KeyHelp[] {
  const { copy, editor, size } = useDisplay();
  const { keys } = useMessages();
  const [asked, setAsked] = useState<string>();
  useSelectableText(asked !== undefined);
  useInput((input, key) => {
    const wanted = !editor.takes && !key.ctrl && input.toLowerCase() === letter ? text : undefined;
    if (wanted) copy(wanted);
    setAsked(wanted || undefined);
  });
  if (!text) return [];
  if (asked !== text) return [[letter, action ?? keys.copy]];
  return [[letter, size.columns >= COLUMNS_FOR_A_SENTENCE ? keys.askedToCopy : keys.askedToCopyShort]];
}
