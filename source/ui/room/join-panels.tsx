import { Box, Text } from 'ink';
import type { ReactElement, ReactNode } from 'react';
import { type Invitation, joinCommand, pageAddress } from '../../messages/hosting.ts';
import { Fill } from '../components/fill.tsx';
import { LargeText } from '../components/large-text.tsx';
import { type Frame, insideOf, Panel } from '../components/panel.tsx';
import { Paragraph } from '../components/paragraph.tsx';
import { Selectable } from '../components/selectable.tsx';
import { type Size, useDisplay } from '../display.ts';
import { BOOK_HEIGHT, bookWidth } from '../font/book-face.ts';
import { useMessages } from '../messages.ts';
import { widest } from '../text.ts';
import { COLOUR, playerColour } from '../theme.ts';
import { QrCode, useQrCode } from './qr-code.tsx';

type Props = {
  readonly invitation: Invitation;
  readonly address: string;
  readonly about?: string;
  readonly space: Size;
  readonly frame: Frame;
  /** Draws who has come, in the space that is left. */
  readonly children: (size: Size) => ReactNode;
};

/** A way to join, as a text to type or select. */
type JoinMethod = {
  readonly label: string;
  readonly text: string;
  readonly bold?: boolean;
  readonly color?: string;
};

const LETTER_ROWS = BOOK_HEIGHT / 2;
/** In a smaller space, who has come matters more than the game's description and the host's key. */
const LEAST_FOR_DETAILS: Size = { columns: 32, rows: 10 };
/** With fewer rows, the host's key moves beside the code, whose margin needs that row. */
const ROWS_FOR_THE_KEY_BELOW = 22;

/** Shows the ways in: a code to scan, a sign for the back of the room, and lines to type or select. */
export function JoinPanels(props: Props): ReactElement {
  const { invitation, address, space, frame } = props;
  const { lobby } = useMessages().roomScreens;
  const { hasColour, isAscii } = useDisplay();
  const page = pageAddress(invitation, address);
  const mayHaveCode = frame === 'box' && hasColour && !isAscii;
  const isKeyBeside = mayHaveCode && space.rows < ROWS_FOR_THE_KEY_BELOW;
  const isKeyBelow = !isKeyBeside && space.rows >= LEAST_FOR_DETAILS.rows;
  const hostKey = { label: lobby.sshKey, text: invitation.fingerprint, color: COLOUR.quiet };
  const ways: JoinMethod[] = [
    {
      label: lobby.open,
      text: page.length + 2 > space.columns ? page.replace('http://', '') : page,
      bold: true,
    },
    { label: lobby.orRun, text: joinCommand(invitation, address) },
    ...(isKeyBelow ? [hostKey] : []),
  ];
  return (
    <>
      <Fill overflowY="hidden">
        {(above) => <CodeAndPanels {...props} space={above} hostKey={isKeyBeside ? hostKey : undefined} />}
      </Fill>
      <Ways ways={ways} columns={space.columns} />
    </>
  );
}

function CodeAndPanels(props: Props & { readonly hostKey?: JoinMethod }): ReactElement {
  const { invitation, address, about, space, frame, hostKey, children } = props;
  const { lobby } = useMessages().roomScreens;
  const { rows } = space;
  const pixels = useQrCode(pageAddress(invitation, address), {
    columns: space.columns - LEAST_FOR_DETAILS.columns,
    rows,
  });
  const codeFrame = pixels && Math.ceil(pixels.length / 2) + 2 <= rows ? 'box' : 'none';
  const codeWidth = pixels ? pixels.length + (codeFrame === 'box' ? 4 : 2) : 0;
  const columns = space.columns - codeWidth;
  return (
    <Box height={rows} flexShrink={0}>
      {pixels && (
        <Panel
          title={lobby.scanToJoin}
          frame={codeFrame}
          size={{ columns: codeWidth, rows }}
          justifyContent="center"
        >
          <QrCode pixels={pixels} />
        </Panel>
      )}
      <Box flexDirection="column" width={columns}>
        <Sign
          invitation={invitation}
          address={address}
          space={{ columns, rows: rows - LEAST_FOR_DETAILS.rows }}
        />
        {about && rows >= LEAST_FOR_DETAILS.rows && (
          <Panel title={lobby.upNext} frame={frame} size={{ columns, rows: 0 }} grows>
            <Paragraph text={about} width={insideOf({ columns, rows }, frame).columns} />
          </Panel>
        )}
        <Fill overflowY="hidden">{children}</Fill>
        {hostKey && <Ways ways={[hostKey]} columns={columns} keepsLabels />}
      </Box>
    </Box>
  );
}

/** Draws the address and the three words in the largest letters that fit, or nothing. */
function Sign({ invitation, address, space }: Pick<Props, 'invitation' | 'address' | 'space'>): ReactNode {
  const { isAscii } = useDisplay();
  const { lobby } = useMessages().roomScreens;
  const lines = [`${address}:${invitation.webPort}`, invitation.code];
  const inside = insideOf(space);
  const width = Math.max(...lines.map(bookWidth));
  const scale = [3, 2, 1].find(
    (times) => width * times <= inside.columns && lines.length * LETTER_ROWS * times <= inside.rows,
  );
  if (!scale || isAscii || address.includes(':')) return null;
  return (
    <Panel title={lobby.inBrowser} size={{ ...space, rows: 0 }} grows>
      {lines.map((line, place) => (
        <LargeText
          key={line}
          text={line}
          space={{ columns: inside.columns, rows: LETTER_ROWS * scale }}
          color={playerColour(place)}
        />
      ))}
    </Panel>
  );
}

type WaysProps = {
  readonly ways: readonly JoinMethod[];
  readonly columns: number;
  readonly keepsLabels?: boolean;
};

/** A text that is broken over lines is hard to copy, so the labels give way first, unless it is told to keep them. */
function Ways({ ways, columns, keepsLabels }: WaysProps): ReactElement {
  const labelWidth = widest(ways.map(({ label }) => label)) + 1;
  const hasLabels = keepsLabels || labelWidth + widest(ways.map(({ text }) => text)) + 2 <= columns;
  return (
    <Selectable flexDirection="column" paddingX={1}>
      {(isSelecting) =>
        ways.map(({ label, ...line }) => (
          <Box key={label} flexShrink={0}>
            {hasLabels && (
              <Box width={labelWidth}>
                <Text color={isSelecting ? COLOUR.accent : COLOUR.quiet}>{label}</Text>
              </Box>
            )}
            <Paragraph width={columns - 2 - (hasLabels ? labelWidth : 0)} {...line} />
          </Box>
        ))
      }
    </Selectable>
  );
}
