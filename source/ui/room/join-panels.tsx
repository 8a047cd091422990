import { Box, Text } from 'ink';
import type { ReactElement, ReactNode } from 'react';
import { type Invitation, joinCommand, pageAddress } from '../../messages/hosting.ts';
import { LargeText } from '../components/large-text.tsx';
import { type Frame, Panel } from '../components/panel.tsx';
import { Paragraph } from '../components/paragraph.tsx';
import { Selectable } from '../components/selectable.tsx';
import { type Size, useDisplay } from '../display.ts';
import { BOOK_HEIGHT, bookWidth } from '../font/book-face.ts';
import { linesOf } from '../text.ts';
import { COLOUR, playerColour } from '../theme.ts';
import { QrCode, useQrCode } from './qr-code.tsx';

type Props = {
  readonly invitation: Invitation;
  readonly address: string;
  readonly about?: string;
  readonly room: Size;
  readonly frame: Frame;
  /** Draws who has come, in the room that is left. */
  readonly children: (size: Size) => ReactNode;
};

const LINE_ROWS = BOOK_HEIGHT / 2;
const LABEL_WIDTH = 'Scan or open: '.length;
/** In a smaller window, who has come matters more. */
const ROWS_FOR_THE_HOST_KEY = 10;
const MOST_ROWS_ABOUT = 4;
const LEAST_BESIDE: Size = { columns: 32, rows: 10 };

/** The ways in: a code to scan, a sign for the back of the room, and lines to type or select. */
export function JoinPanels({ invitation, address, about, room, frame, children }: Props): ReactElement {
  const { isAscii } = useDisplay();
  const page = pageAddress(invitation, address);
  const ways = [
    {
      label: 'Open:',
      text: page.length + 2 > room.columns ? page.replace('http://', '') : page,
      bold: true,
    },
    { label: 'Or run:', text: joinCommand(invitation, address) },
    { label: 'ssh key:', text: invitation.fingerprint, color: COLOUR.quiet },
  ].slice(0, room.rows < ROWS_FOR_THE_HOST_KEY ? -1 : undefined);
  const hasLabels = ways.every(({ text }) => LABEL_WIDTH + text.length + 2 <= room.columns);
  const width = room.columns - 2 - (hasLabels ? LABEL_WIDTH : 0);
  const rows = room.rows - ways.flatMap(({ text }) => linesOf(text, width)).length;

  const pixels = useQrCode(page, { columns: room.columns - LEAST_BESIDE.columns, rows });
  const hasPanel = pixels !== undefined && pixels.length / 2 + 2 <= rows;
  const codeWidth = pixels ? pixels.length + (hasPanel ? 4 : 2) : 0;
  const columns = room.columns - codeWidth;

  const sign = [`${address}:${invitation.webPort}`, invitation.code];
  const signWidth = Math.max(...sign.map(bookWidth));
  const signRowsAt = (size: number): number => sign.length * LINE_ROWS * size + 2;
  const scale = [3, 2, 1].find(
    (size) => signWidth * size <= columns - 4 && signRowsAt(size) + LEAST_BESIDE.rows <= rows,
  );
  const signRows = scale && !isAscii && !address.includes(':') ? signRowsAt(scale) : 0;
  const aboutRows =
    about && rows >= LEAST_BESIDE.rows
      ? linesOf(about, columns - 4, MOST_ROWS_ABOUT).length + (frame === 'box' ? 2 : 1)
      : 0;
  return (
    <>
      <Box height={Math.max(0, rows)} flexShrink={0} overflowY="hidden">
        {pixels && (
          <Panel
            title="Scan to join"
            frame={hasPanel ? 'box' : 'none'}
            size={{ columns: codeWidth, rows }}
            justifyContent="center"
          >
            <QrCode pixels={pixels} />
          </Panel>
        )}
        <Box flexDirection="column">
          {scale && signRows > 0 && (
            <Panel title="In a browser: the address, then the three words" size={{ columns, rows: signRows }}>
              {sign.map((part, place) => (
                <LargeText
                  key={part}
                  text={part}
                  room={{ columns: columns - 4, rows: LINE_ROWS * scale }}
                  color={playerColour(place)}
                />
              ))}
            </Panel>
          )}
          {about && aboutRows > 0 && (
            <Panel title="Up next" frame={frame} size={{ columns, rows: aboutRows }}>
              <Paragraph text={about} width={columns - 4} mostRows={MOST_ROWS_ABOUT} />
            </Panel>
          )}
          {children({ columns, rows: Math.max(1, rows - signRows - aboutRows) })}
        </Box>
      </Box>
      <Selectable flexDirection="column" paddingX={1}>
        {(isSelecting) =>
          ways.map(({ label, ...line }, place) => (
            <Box key={label} flexShrink={0}>
              {hasLabels && (
                <Text color={isSelecting ? COLOUR.accent : COLOUR.quiet}>
                  {(pixels && place === 0 ? 'Scan or open:' : label).padEnd(LABEL_WIDTH)}
                </Text>
              )}
              <Paragraph width={width} {...line} />
            </Box>
          ))
        }
      </Selectable>
    </>
  );
}
