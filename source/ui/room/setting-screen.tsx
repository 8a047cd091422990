import { useInput } from 'ink';
import { type ReactElement, useState } from 'react';
import { graphemesOf } from '../../engine/text.ts';
import type { Race } from '../../match/snapshot.ts';
import { wordNumberText } from '../../messages/board.ts';
import { KEYS } from '../../terminal/key-decoder.ts';
import { insideOf, Panel } from '../components/panel.tsx';
import { Paragraph } from '../components/paragraph.tsx';
import { useControlKey } from '../display.ts';
import type { ScreenProps } from '../props.ts';
import { PAINT } from '../theme.ts';
import { Banner } from '../tiles/banner.tsx';
import { MENU, Stage } from './stage.tsx';
import { TextPrompt } from './text-prompt.tsx';

const ADVICE = {
  word: 'Type a word for the others to find. You score the average of their points.',
  clue: 'Give a clue, or just press Enter.',
};

/** The setter types a word and then a clue, both masked, since the others may be able to see this screen. */
export function SettingScreen({ snapshot, screen, send, onPause }: ScreenProps<Race>): ReactElement {
  const [draft, setDraft] = useState({ word: '', clue: '' });
  const [part, setPart] = useState<keyof typeof draft>('word');
  const [isPeeking, setPeeking] = useState(false);
  useControlKey(KEYS.reveal, () => setPeeking(!isPeeking));
  useInput((_, key) => {
    if (key.upArrow) setPart('word');
  });

  function submit(text: string): string {
    if (part === 'clue') send({ type: 'set-word', word: draft.word, clue: text });
    // If the word is refused, it is there to be put right.
    setPart(part === 'word' && text.trim() ? 'clue' : 'word');
    return text;
  }

  const prompt = (
    <TextPrompt
      key={part}
      label={`Your ${part}`}
      value={draft[part]}
      masked={!isPeeking}
      onChange={(text) => setDraft({ ...draft, [part]: text })}
      onSubmit={submit}
      keys={[
        ['enter', part === 'word' ? 'next' : 'set it'],
        ['ctrl+r', isPeeking ? 'hide' : 'peek'],
        ...(part === 'clue' ? [['↑', 'word'] as const] : []),
        MENU,
      ]}
    />
  );
  const tiles = isPeeking ? draft.word.toUpperCase() : '_'.repeat(graphemesOf(draft.word).length);
  return (
    <Stage snapshot={snapshot} aside={wordNumberText(screen)} prompt={prompt} onEscape={onPause}>
      {(room, frame) => {
        const { columns, rows } = insideOf(room, frame);
        return (
          <Panel title="Your turn to set the word" frame={frame} size={room} justifyContent="center" gap={1}>
            <Banner
              text={tiles || '?'}
              fill={PAINT.accent}
              room={{ columns, rows: Math.min(10, rows - 4) }}
            />
            <Paragraph text={ADVICE[part]} width={columns} isCentred />
          </Panel>
        );
      }}
    </Stage>
  );
}
