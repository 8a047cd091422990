import { Box, Text } from 'ink';
import { type ReactElement, useReducer, useState } from 'react';
import { type Slip, slipIn } from '../../engine/keyboard.ts';
import { alphabetOf, lettersOf } from '../../engine/letters.ts';
import { effectOf } from '../../engine/rules.ts';
import type { View } from '../../engine/view.ts';
import { guessCountText, LETTER_PROMPT, turnText } from '../../messages/play.ts';
import { Field } from '../components/field.tsx';
import { Footer, type KeyHelp } from '../components/footer.tsx';
import { useDisplay } from '../display.ts';
import { usePreferences } from '../preferences.ts';
import { cut } from '../text.ts';
import { COLOUR, playerColour } from '../theme.ts';

type Props = {
  readonly view: View;
  readonly keys: readonly KeyHelp[];
  readonly onGuess: (text: string) => void;
};

/** A few columns to type in, and the words around a name. */
const ROOM_BESIDE_PROMPT = 15;
const LONGEST_NAME = 24;
const COLUMNS_FOR_SENTENCES = 76;

const SLIPS: Record<Slip, string> = {
  'other-script': "Not this word's alphabet.",
  'dead-key': 'A stray accent key?',
};

/**
 * The field for a guess, over the footer. A slip of the keyboard stays in it until it is entered again.
 * Only a letter that comes alone to an empty field is sent at once, so a paste, or a word begun with a
 * space, waits for Enter.
 */
export function Prompt({ view, keys, onGuess }: Props): ReactElement {
  const { columns } = useDisplay().size;
  const { sendsAtOnce } = usePreferences();
  // Not the text itself, so that an ordinary letter draws nothing but the field again.
  const [isBegun, setBegun] = useState(false);
  const [isTooLong, setTooLong] = useState(false);
  const [held, setHeld] = useState<Slip>();
  const [sent, countSent] = useReducer((count: number) => count + 1, 0);
  const isWide = columns >= COLUMNS_FOR_SENTENCES;
  const needsNoEnter = sendsAtOnce && !isBegun;

  function submit(text: string): string {
    const slip = held ? undefined : slipIn(text, view);
    setHeld(slip);
    if (slip) return text;
    onGuess(text);
    return '';
  }

  function type(text: string): void {
    const slip = needsNoEnter ? slipIn(text, view) : undefined;
    setHeld(slip);
    if (needsNoEnter && !slip && isOneLetter(text, view)) {
      onGuess(text);
      countSent();
    } else {
      setBegun(sendsAtOnce && text !== '');
      setTooLong(alphabetOf(view).split(text.trim()).length > 1);
    }
  }

  const prompt = promptText(view, sendsAtOnce, isWide);
  const warning = held
    ? `${SLIPS[held]} ${isWide ? 'Change it, or press Enter to send it.' : 'Not sent.'}`
    : isTooLong && costText(view, isWide);
  const wordKey: KeyHelp[] = view.rules.solve ? [['space', 'whole word']] : [];
  return (
    <>
      <Box flexShrink={0} paddingLeft={1}>
        <Box flexShrink={0}>
          <Text>
            <Text bold color={playerColour(view.turn)}>
              {leadText(view, columns, prompt)}
            </Text>
            {prompt}
          </Text>
        </Box>
        <Field key={sent} onChange={type} onSubmit={submit} />
      </Box>
      {warning ? (
        <Text bold color={COLOUR.note} wrap="truncate-end">{` ! ${warning}`}</Text>
      ) : (
        <Footer keys={needsNoEnter ? [...wordKey, ...keys.filter(([key]) => key !== 'enter')] : keys} />
      )}
    </>
  );
}

export function leadText(view: View, columns: number, prompt = LETTER_PROMPT): string {
  const room = Math.min(LONGEST_NAME, columns - prompt.length - ROOM_BESIDE_PROMPT);
  return `${view.mode === 'duel' ? turnText(cut(view.players[view.turn] ?? '', room)) : guessCountText(view)}. `;
}

function promptText({ rules }: View, sendsAtOnce: boolean, isWide: boolean): string {
  if (!rules.solve) return sendsAtOnce ? 'Press a letter: ' : LETTER_PROMPT;
  if (!isWide) return sendsAtOnce ? 'Press a letter: ' : 'Letter or word: ';
  return sendsAtOnce ? 'Press a letter, or Space for the word: ' : 'Enter a letter or the word: ';
}

function isOneLetter(text: string, view: View): boolean {
  const alphabet = alphabetOf(view);
  return alphabet.split(text).length === 1 && lettersOf(alphabet.capitals(text), alphabet).length > 0;
}

/** What Enter would cost, while there is more in the field than the rules take. */
function costText({ mode, rules }: View, isWide: boolean): string | undefined {
  if (rules.solve) return undefined;
  const { usesGuess, passesTurn } = effectOf('too-long', mode, rules);
  const cost = (usesGuess && 'a guess') || (passesTurn && 'the turn');
  if (!isWide) return `${cost ? `Costs ${cost}` : 'One letter'}. Solve allows words.`;
  return `One letter only: this ${cost ? `costs ${cost}` : 'will not count'}. The Solve rule allows whole words.`;
}
