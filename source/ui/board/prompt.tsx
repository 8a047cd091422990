import { Box, Text } from 'ink';
import { type ReactElement, useReducer, useState } from 'react';
import { type Slip, slipIn } from '../../engine/keyboard.ts';
import { alphabetOf, lettersOf } from '../../engine/letters.ts';
import { effectOf } from '../../engine/rules.ts';
import type { View } from '../../engine/view.ts';
import type { Messages } from '../../messages/catalog.ts';
import { displayName } from '../../messages/names.ts';
import { guessCountText } from '../../messages/play.ts';
import { Field } from '../components/field.tsx';
import { Footer, type KeyHelp } from '../components/footer.tsx';
import { Paragraph } from '../components/paragraph.tsx';
import { useDisplay } from '../display.ts';
import { useMessages } from '../messages.ts';
import { usePreferences } from '../preferences.ts';
import { cut } from '../text.ts';
import { COLOUR, playerColour } from '../theme.ts';

type Props = {
  readonly view: View;
  readonly keys: readonly KeyHelp[];
  readonly onGuess: (text: string) => void;
};

const LONGEST_NAME = 24;
/** In a narrow window, a name leaves these columns for the prompt and the field. */
const COLUMNS_BESIDE_A_NAME = 29;
const NARROWEST_FIELD = 5;
const COLUMNS_FOR_SENTENCES = 76;

type Length = 'long' | 'short';

/**
 * Shows the field for a guess, over the footer. A slip of the keyboard stays in it until it is entered again.
 * Only a letter that comes alone to an empty field is sent at once, so a paste, or a word begun with a
 * space, waits for Enter.
 */
export function Prompt({ view, keys, onGuess }: Props): ReactElement {
  const { columns } = useDisplay().size;
  const { sendsAtOnce } = usePreferences();
  // The text itself is not kept here, so that an ordinary letter draws nothing but the field again.
  const [isBegun, setBegun] = useState(false);
  const [isTooLong, setTooLong] = useState(false);
  const [held, setHeld] = useState<Slip>();
  const [sent, countSent] = useReducer((count: number) => count + 1, 0);
  const messages = useMessages();
  const { prompt } = messages.screens;
  const length = columns >= COLUMNS_FOR_SENTENCES ? 'long' : 'short';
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

  const cost = isTooLong ? costText(view, length, messages) : undefined;
  const warning = held ? `${prompt.slips[held]} ${prompt.notSent[length]}` : cost;
  const wordKey: KeyHelp[] = view.rules.solve ? [['space', messages.screens.keys.wholeWord]] : [];
  return (
    <>
      <Box flexShrink={0} flexWrap="wrap" paddingLeft={1}>
        <Text bold color={playerColour(view.turn)}>
          {leadText(view, columns, messages)}
        </Text>
        <Box flexGrow={1}>
          <Text>{promptText(view, sendsAtOnce, length, messages)}</Text>
          <Box width={NARROWEST_FIELD} flexGrow={1} flexShrink={0}>
            <Field key={sent} onChange={type} onSubmit={submit} />
          </Box>
        </Box>
      </Box>
      {warning ? (
        <Box flexShrink={0} paddingLeft={1}>
          <Paragraph text={`! ${warning}`} width={columns - 1} bold color={COLOUR.note} />
        </Box>
      ) : (
        <Footer keys={needsNoEnter ? [...wordKey, ...keys.filter(([key]) => key !== 'enter')] : keys} />
      )}
    </>
  );
}

/** Says whose turn it is, or which guess. The prompt or the status follows it. */
export function leadText(view: View, columns: number, messages: Messages): string {
  if (view.mode !== 'duel') return `${guessCountText(view, messages)}. `;
  const name = displayName(view.players[view.turn], messages);
  return `${messages.board.turn(cut(name, Math.min(LONGEST_NAME, columns - COLUMNS_BESIDE_A_NAME)))}. `;
}

function promptText({ rules }: View, sendsAtOnce: boolean, length: Length, messages: Messages): string {
  const { prompt } = messages.screens;
  if (sendsAtOnce) return rules.solve && length === 'long' ? prompt.pressLetterOrSpace : prompt.pressLetter;
  return rules.solve ? prompt.letterOrWord[length] : messages.board.letterPrompt;
}

function isOneLetter(text: string, view: View): boolean {
  const alphabet = alphabetOf(view);
  return alphabet.split(text).length === 1 && lettersOf(alphabet.capitals(text), alphabet).length > 0;
}

/** Says what Enter would cost, while there is more in the field than the rules take. */
function costText(
  { mode, rules }: View,
  length: Length,
  { screens: { prompt } }: Messages,
): string | undefined {
  if (rules.solve) return undefined;
  const { usesGuess, passesTurn } = effectOf('too-long', mode, rules);
  if (usesGuess) return prompt.costsGuess[length];
  return passesTurn ? prompt.costsTurn[length] : prompt.costsNothing[length];
}
