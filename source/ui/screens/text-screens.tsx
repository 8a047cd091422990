import type { ReactElement } from 'react';
import { HOW_TO_PLAY } from '../../messages/how-to-play.ts';
import type { Message } from '../../setup/destination.ts';
import { usePageSize } from '../components/page.tsx';
import { TextPage } from '../components/text-page.tsx';
import { BLANK, span, wrapped } from '../line.ts';
import { ACCENT, STRONG } from '../theme.ts';

type Props = { readonly onBack: () => void };

export function HowToPlayScreen({ onBack }: Props): ReactElement {
  const { columns } = usePageSize();
  const lines = HOW_TO_PLAY.flatMap(({ title, paragraphs }) => [
    BLANK,
    [span(title, ACCENT.bold)],
    ...paragraphs.flatMap((paragraph) => wrapped(paragraph, columns)),
  ]);
  return <TextPage title="How to play" lines={lines.slice(1)} onBack={onBack} />;
}

export function MessageScreen({ message, onBack }: Props & { readonly message: Message }): ReactElement {
  const { columns } = usePageSize();
  const lines = message.lines.flatMap((text) => [
    BLANK,
    ...wrapped(text, columns, text === message.keep ? STRONG : undefined),
  ]);
  return <TextPage title={message.title} lines={lines.slice(1)} onBack={onBack} />;
}
