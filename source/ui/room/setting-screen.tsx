import { useInput } from 'ink';
import { type ReactElement, useState } from 'react';
import { graphemesOf } from '../../engine/text.ts';
import type { Race } from '../../match/snapshot.ts';
import { wordNumberText } from '../../messages/board.ts';
import { KEYS } from '../../terminal/key-decoder.ts';
import { Fill } from '../components/fill.tsx';
import { insideOf, Panel } from '../components/panel.tsx';
import { Paragraph } from '../components/paragraph.tsx';
import { useControlKey } from '../display.ts';
import { useMessages } from '../messages.ts';
import type { ScreenProps } from '../props.ts';
import { PAINT } from '../theme.ts';
import { Banner } from '../tiles/banner.tsx';
import { RoomLayout } from './room-layout.tsx';
import { TextPrompt } from './text-prompt.tsx';

/** The setter types a word and then a clue, both masked, since the others may be able to see this screen. */
export function SettingScreen({ snapshot, screen, send, onPause }: ScreenProps<Race>): ReactElement {
  const messages = useMessages();
  const { setting, keys } = messages.roomScreens;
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
      label={setting.prompts[part]}
      value={draft[part]}
      masked={!isPeeking}
      onChange={(text) => setDraft({ ...draft, [part]: text })}
      onSubmit={submit}
      keys={[
        ['enter', part === 'word' ? messages.keys.next : keys.setWord],
        ['ctrl+r', isPeeking ? keys.hide : keys.peek],
        ...(part === 'clue' ? [['↑', keys.word] as const] : []),
        ['esc', messages.keys.menu],
      ]}
    />
  );
  const tiles = isPeeking ? draft.word.toUpperCase() : '_'.repeat(graphemesOf(draft.word).length);
  return (
    <RoomLayout
      snapshot={snapshot}
      aside={wordNumberText(screen, messages)}
      prompt={prompt}
      onEscape={onPause}
    >
      {(size, frame) => (
        <Panel title={frame === 'box' ? setting.title : setting.shortTitle} frame={frame} size={size}>
          <Fill justifyContent="center" alignItems="center" flexBasis={1} flexShrink={0}>
            {({ columns, rows }) => (
              <Banner text={tiles || '?'} fill={PAINT.accent} space={{ columns, rows: Math.min(10, rows) }} />
            )}
          </Fill>
          <Paragraph text={setting.advice[part]} width={insideOf(size, frame).columns} shrinks isCentred />
        </Panel>
      )}
    </RoomLayout>
  );
}
