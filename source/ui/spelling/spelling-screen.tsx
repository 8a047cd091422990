import { type ReactElement, useState } from 'react';
import type { Paper, Spelling } from '../../match/snapshot.ts';
import { useSingleEnter } from '../display.ts';
import type { ScreenProps } from '../props.ts';
import type { HalfTyped } from './half-typed.ts';
import { PaperScreen } from './paper.tsx';
import { PracticeWord } from './practice-word.tsx';
import { TestSheet } from './test-sheet.tsx';

type Props = ScreenProps<Spelling> & { readonly typed: HalfTyped; readonly onLeave: () => void };

/** Draws one person's practice or test, at whichever step it has come to. */
export function SpellingScreen({ onLeave, ...props }: Props): ReactElement {
  const { paper, sheet, study, wordNumber } = props.screen;
  useSingleEnter();
  if (paper) return <Ending {...props} paper={paper} onLeave={onLeave} />;
  // In a test, a word is on show only for someone who reads it out.
  if (sheet && study === undefined) return <TestSheet {...props} sheet={sheet} />;
  // What was half typed for one word must not be left in the box for the next.
  return <PracticeWord key={wordNumber} {...props} />;
}

/** The last word ends a sitting at once, but its mark is seen before the paper. */
function Ending(props: Props & { readonly paper: Paper }): ReactElement {
  const { snapshot, screen } = props;
  const [isSeen, setIsSeen] = useState(false);
  if (!screen.marked || isSeen || screen.wordNumber < screen.wordCount) return <PaperScreen {...props} />;
  const goOn = (): void => setIsSeen(true);
  return (
    <PracticeWord
      snapshot={{ ...snapshot, actions: [{ type: 'next', code: 'next' }] }}
      screen={screen}
      typed={props.typed}
      send={goOn}
      onPause={goOn}
    />
  );
}
