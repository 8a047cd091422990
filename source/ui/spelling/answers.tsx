import { Box, Text, useInput } from 'ink';
import type { ReactElement } from 'react';
import stringWidth from 'string-width';
import { offerOf, type Sheet, type Spelling } from '../../match/snapshot.ts';
import { offerText } from '../../messages/play.ts';
import { Clickable } from '../components/clickable.tsx';
import { Gap } from '../components/gap.tsx';
import { Label } from '../components/label.tsx';
import { List } from '../components/list.tsx';
import { Page, usePageSize } from '../components/page.tsx';
import { insideOf } from '../components/panel.tsx';
import { Paragraph } from '../components/paragraph.tsx';
import { useDisplay } from '../display.ts';
import { type Choice, useChoice } from '../hooks/use-choice.ts';
import { useMessages } from '../messages.ts';
import type { ScreenProps } from '../props.ts';
import { cut, widest } from '../text.ts';
import { COLOUR } from '../theme.ts';

type Props = { readonly sheet: Sheet; readonly onTurn: (word: number) => void };

const GAP_SIGN = '___';
const LONGEST_IN_STRIP = 16;
const LEAST_CLUE = 12;

/** Shows the answers around the current word on one line. A click goes to that word. */
export function AnswerStrip({ sheet, current, onTurn }: Props & { readonly current: number }): ReactElement {
  const { columns } = insideOf(useDisplay().size);
  const items = sheet.answers.map(({ text }, place) => ({
    word: place + 1,
    text: `${place + 1} ${cut(text.trim(), LONGEST_IN_STRIP) || GAP_SIGN}`,
  }));
  let used = 0;
  const shown = items
    .toSorted((one, other) => Math.abs(one.word - current) - Math.abs(other.word - current))
    .filter(({ text }) => {
      used += stringWidth(text) + 2;
      return used <= columns;
    })
    .sort((one, other) => one.word - other.word);
  return (
    <>
      {shown.map(({ word, text }) => (
        <Clickable key={word} paddingX={1} onClick={() => onTurn(word)}>
          <Text bold={word === current} color={word === current ? COLOUR.accent : COLOUR.quiet}>
            {text}
          </Text>
        </Clickable>
      ))}
    </>
  );
}

/** Lists every answer so far, so that one can be changed. One player hands the test in from here. */
export function AnswerList({
  snapshot,
  screen,
  sheet,
  send,
  onTurn,
}: Props & ScreenProps<Spelling>): ReactElement {
  const messages = useMessages();
  const text = messages.spellingScreens;
  const width = usePageSize().columns - 2;
  const digits = `${sheet.answers.length}`.length;
  const rows: (Choice & { readonly clue?: string })[] = sheet.answers.map((answer, place) => ({
    label: cut(`${`${place + 1}`.padStart(digits)} ${answer.text.trim() || GAP_SIGN}`, width - 2),
    clue: answer.clue,
    choose: () => onTurn(place + 1),
  }));
  const labelWidth = widest(rows.map(({ label }) => label)) + 2;
  const clueWidth = width - labelWidth - 1;

  const end = sheet.answers.length === screen.wordCount ? offerOf(snapshot, 'end') : undefined;
  const handIn = end && { label: offerText(end, messages), choose: () => send({ type: 'end' }) };
  const items: typeof rows = handIn ? [...rows, handIn] : rows;
  const first = handIn && sheet.answers.at(-1)?.isEntered ? handIn : rows[screen.wordNumber - 1];
  const selected = useChoice(items, 'down', first?.label);
  useInput((_, key) => {
    if (key.escape) onTurn(screen.wordNumber);
  });
  const gaps = sheet.answers.filter((answer) => answer.text.trim() === '').length;
  return (
    <Page
      title={text.yourAnswers}
      keys={[
        ['enter', messages.keys.choose],
        ['↑↓', messages.keys.move],
        ['esc', messages.keys.back],
      ]}
    >
      <Box flexDirection="column" flexGrow={1} flexBasis={0} alignItems="center" justifyContent="center">
        <Paragraph text={gaps > 0 ? text.gaps(gaps) : text.chooseToChange} isCentred color={COLOUR.note} />
        <Gap />
        <List items={items} selected={selected} shrinksTo={1} onClick={({ choose }) => choose()}>
          {(item, isSelected) => (
            <>
              <Label text={item.label} isSelected={isSelected} minWidth={labelWidth + 1} />
              {item.clue && clueWidth >= LEAST_CLUE && (
                <Text color={COLOUR.quiet}>{cut(item.clue, clueWidth)}</Text>
              )}
            </>
          )}
        </List>
      </Box>
    </Page>
  );
}
