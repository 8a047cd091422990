import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import type { Message } from '../../setup/destination.ts';
import { howToPlay } from '../../setup/how-to-play.ts';
import { usePageSize } from '../components/page.tsx';
import { Paragraph } from '../components/paragraph.tsx';
import { TextPage } from '../components/text-page.tsx';
import { useSelectableText } from '../hooks/use-mouse.ts';
import { useMessages } from '../messages.ts';
import { widest } from '../text.ts';
import { COLOUR, playerColour } from '../theme.ts';

type Props = { readonly onBack: () => void };

const COLUMNS_FOR_A_MARGIN = 64;

export function HowToPlayScreen({ onBack }: Props): ReactElement {
  const { columns } = usePageSize();
  const messages = useMessages();
  const topics = howToPlay(messages);
  const margin = columns >= COLUMNS_FOR_A_MARGIN ? widest(topics.map(({ title }) => title)) + 2 : 0;
  return (
    <TextPage title={messages.menu.items.howToPlay.label} onBack={onBack}>
      {topics.map(({ title, paragraphs }, place) => (
        <Box key={title} flexDirection={margin ? 'row' : 'column'} marginTop={place > 0 ? 1 : 0}>
          <Box minWidth={margin}>
            <Text bold color={playerColour(place)}>
              {title}
            </Text>
          </Box>
          <Box flexDirection="column">
            {paragraphs.map((text) => (
              <Paragraph key={text} text={text} width={columns - margin} />
            ))}
          </Box>
        </Box>
      ))}
    </TextPage>
  );
}

export function MessageScreen({ message, onBack }: Props & { readonly message: Message }): ReactElement {
  const { columns } = usePageSize();
  useSelectableText(message.keep !== undefined);
  return (
    <TextPage title={message.title} onBack={onBack}>
      {message.lines.map((text, place) => (
        <Box key={place} marginTop={place > 0 ? 1 : 0}>
          <Paragraph
            text={text}
            width={columns}
            {...(text === message.keep && { bold: true, color: COLOUR.accent })}
          />
        </Box>
      ))}
    </TextPage>
  );
}
