import { Box, Text, useInput } from 'ink';
import type { ReactElement } from 'react';
import { type Marked, offerOf, type Paper, type Spelling } from '../../match/snapshot.ts';
import type { Messages } from '../../messages/catalog.ts';
import { displayName } from '../../messages/names.ts';
import { offerText, titleText } from '../../messages/play.ts';
import { waitingText } from '../../messages/room.ts';
import { paperHeadline } from '../../messages/spelling.ts';
import { Cell } from '../components/cell.tsx';
import { Choices, keysWithChoices } from '../components/choices.tsx';
import { Gap } from '../components/gap.tsx';
import { Page, usePageSize } from '../components/page.tsx';
import { Paragraph } from '../components/paragraph.tsx';
import { Scroller } from '../components/scroller.tsx';
import { useDisplay } from '../display.ts';
import { bookLettering } from '../font/book-lettering.ts';
import { useMessages } from '../messages.ts';
import type { Sender } from '../props.ts';
import { cut, widest } from '../text.ts';
import { COLOUR } from '../theme.ts';
import { DIFFERENCE_LOOKS, MARK_LOOKS } from './marks.ts';

type Props = Sender & {
  readonly screen: Spelling;
  readonly paper: Paper;
  readonly onLeave: () => void;
};

/** These are the list's columns. Where `typed` is 0, it has a line of its own. */
type Widths = {
  readonly number: number;
  readonly mark: number;
  readonly word: number;
  readonly typed: number;
  readonly clue: number;
};

const ROWS_FOR_A_BANNER = 18;
const WIDEST_LIST = 110;
const LEAST_CLUE = 14;
const GAP = 3;
const CORRECTED_SIGN = '*';

/** Shows the end of a sitting: its mark, and every word as it was first tried. */
export function PaperScreen({ snapshot, screen, paper, send, onLeave }: Props): ReactElement {
  const { words } = paper;
  const messages = useMessages();
  const headline = paperHeadline(paper, messages);
  const waiting = waitingText(snapshot, messages);
  const space = usePageSize({ isFull: true });
  const { isAscii } = useDisplay();
  const again = offerOf(snapshot, 'again');
  const choices = [
    ...(again ? [{ label: offerText(again, messages), choose: () => send({ type: 'again' }) }] : []),
    // In a room they wait for the next game.
    ...(snapshot.room ? [] : [{ label: messages.spellingScreens.done, choose: onLeave }]),
  ];
  useInput((_, key) => {
    if (key.escape) onLeave();
  });

  const banner = bannerOf(screen, paper, messages);
  const bannerRows =
    isAscii || space.rows < ROWS_FOR_A_BANNER ? 0 : Math.max(5, space.rows - words.length - 6);
  const large = banner && bookLettering(banner, { columns: space.columns, rows: Math.min(10, bannerRows) });
  const widths = widthsOf(words, Math.min(space.columns, WIDEST_LIST), messages);
  return (
    <Page
      title={titleText(snapshot.title, messages)}
      aside={cut(displayName(screen.player, messages), 16)}
      isFull
      keys={keysWithChoices(
        choices,
        [
          ['↑↓', messages.keys.scroll],
          ['esc', messages.keys.menu],
        ],
        messages,
      )}
    >
      <Box flexDirection="column" alignItems="center" flexShrink={0}>
        {large && <Text color={COLOUR.accent}>{large}</Text>}
        <Paragraph text={headline} width={space.columns} isCentred bold />
      </Box>
      <Gap />
      <Scroller isCentred>
        {words.map((word, place) => (
          <Row key={place} word={word} number={place + 1} widths={widths} />
        ))}
      </Scroller>
      <Gap />
      {words.some(({ isCorrected }) => isCorrected) && (
        <Paragraph
          text={`${CORRECTED_SIGN} ${messages.spelling.corrected}`}
          width={space.columns}
          isCentred
          color={COLOUR.note}
        />
      )}
      {waiting && <Paragraph text={waiting} width={space.columns} isCentred color={COLOUR.quiet} />}
      <Choices choices={choices} justifyContent="center" columnGap={2} />
    </Page>
  );
}

/** In practice a miss is part of learning, so the count of first tries is not made large. */
function bannerOf(
  { isTest, marked, wordNumber, wordCount }: Spelling,
  paper: Paper,
  { spellingScreens }: Messages,
): string | undefined {
  if (paper.isBlank) return undefined;
  if (isTest) return spellingScreens.outOf(paper.points, paper.words.length);
  return marked && wordNumber === wordCount ? spellingScreens.wellDone : undefined;
}

type RowProps = { readonly word: Marked; readonly number: number; readonly widths: Widths };

function Row({ word, number, widths }: RowProps): ReactElement {
  const { sign, colour } = MARK_LOOKS[word.mark];
  const attempt = attemptText(word, useMessages());
  const isStacked = widths.typed === 0;
  return (
    <Box justifyContent="center">
      <Cell text={number} width={widths.number} align="flex-end" color={COLOUR.quiet} />
      <Cell
        text={` ${sign}${word.isCorrected ? CORRECTED_SIGN : ''}`}
        width={widths.mark}
        bold
        color={colour}
      />
      <Box flexDirection={isStacked ? 'column' : 'row'} columnGap={GAP} flexShrink={0}>
        <Box width={widths.word}>
          <Text bold>{word.written}</Text>
        </Box>
        <Box width={widths.typed || widths.word}>{attempt && <Attempt word={word} text={attempt} />}</Box>
        {widths.clue > 0 && <Cell text={word.clue ?? ''} width={widths.clue} color={COLOUR.quiet} />}
      </Box>
    </Box>
  );
}

/** Draws what was typed, with its mistakes picked out. */
function Attempt({ word, text }: { readonly word: Marked; readonly text: string }): ReactElement {
  if (word.columns.length === 0) return <Text color={COLOUR.quiet}>{text}</Text>;
  return (
    <Text>
      {word.columns.map(({ typed, kind }, place) => {
        const look = DIFFERENCE_LOOKS[kind];
        return look ? (
          <Text key={place} bold color={COLOUR.onFill} backgroundColor={look.colour}>
            {typed || '_'}
          </Text>
        ) : (
          typed
        );
      })}
    </Text>
  );
}

function attemptText(
  { columns, typed, mark, isHelped, isCorrected }: Marked,
  { spellingScreens }: Messages,
): string {
  if (columns.length > 0)
    return columns.map((column) => column.typed || (column.kind === 'same' ? '' : '_')).join('');
  if (mark === 'wrong' || isCorrected) return typed ?? spellingScreens.noAnswer;
  return isHelped ? spellingScreens.withHelp : '';
}

function widthsOf(words: readonly Marked[], columns: number, messages: Messages): Widths {
  const number = `${words.length}`.length;
  const mark = GAP + Number(words.some(({ isCorrected }) => isCorrected));
  const width = columns - number - mark;
  const word = widest(words.map(({ written }) => written));
  const typed = Math.max(1, widest(words.map((one) => attemptText(one, messages))));
  const left = width - word - GAP - typed;
  if (left < 0) return { number, mark, word: width, typed: 0, clue: 0 };
  const clue = left - GAP < LEAST_CLUE ? 0 : Math.min(left - GAP, widest(words.map((one) => one.clue ?? '')));
  return { number, mark, word, typed, clue };
}
