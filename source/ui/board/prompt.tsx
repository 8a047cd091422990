import { Box, Text } from 'ink';
import { type ReactElement, useState } from 'react';
import { type Slip, slipIn } from '../../engine/keyboard.ts';
import type { View } from '../../engine/view.ts';
import { guessCountText, LETTER_PROMPT, turnText } from '../../messages/play.ts';
import { SPELL_PROMPT } from '../../messages/spelling.ts';
import { Field } from '../components/field.tsx';
import { Footer, type KeyHelp } from '../components/footer.tsx';
import { useDisplay } from '../display.ts';
import { cut } from '../text.ts';
import { COLOUR, playerColour } from '../theme.ts';

type Props = {
  readonly view: View;
  readonly keys: readonly KeyHelp[];
  readonly onGuess: (text: string) => void;
};

/** The prompt's own words, and a few columns to type in. */
const ROOM_BESIDE_NAME = 31;
const LONGEST_NAME = 24;

const WARNINGS: Record<Slip, string> = {
  'other-script': "Not this word's alphabet.",
  'dead-key': 'A stray accent key?',
};

/** The field for a guess, over the footer. A slip of the keyboard stays in it until it is entered again. */
export function Prompt({ view, keys, onGuess }: Props): ReactElement {
  const { columns } = useDisplay().size;
  const [held, setHeld] = useState<Slip>();
  const submit = (text: string): string => {
    const slip = held ? undefined : slipIn(text, view);
    setHeld(slip);
    if (slip) return text;
    onGuess(text);
    return '';
  };
  return (
    <>
      <Box flexShrink={0} paddingLeft={1}>
        <Box flexShrink={0}>
          <Text>
            <Text bold color={playerColour(view.turn)}>
              {view.rules.spell ? '' : leadText(view, columns)}
            </Text>
            {view.rules.spell ? SPELL_PROMPT : LETTER_PROMPT}
          </Text>
        </Box>
        <Field onChange={() => setHeld(undefined)} onSubmit={submit} />
      </Box>
      {held ? (
        <Text bold color={COLOUR.note}>
          {` ! ${WARNINGS[held]} ${columns >= 70 ? 'Change it, or press Enter to send it.' : 'Not sent.'}`}
        </Text>
      ) : (
        <Footer keys={keys} />
      )}
    </>
  );
}

export function leadText(view: View, columns: number): string {
  const name = cut(view.players[view.turn] ?? '', Math.min(LONGEST_NAME, columns - ROOM_BESIDE_NAME));
  return `${view.mode === 'duel' ? turnText(name) : guessCountText(view)}. `;
}
