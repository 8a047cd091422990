import { Box, Text, useInput } from 'ink';
import { type ReactElement, useState } from 'react';
import { emptyRecordText, eraseQuestion } from '../../messages/statistics.ts';
import { localDateOf } from '../../progress/dates.ts';
import { isEmpty } from '../../progress/statistics.ts';
import type { Machine } from '../../setup/machine.ts';
import { eraseRecord, readRecord } from '../../setup/statistics.ts';
import { Buttons } from '../components/buttons.tsx';
import { Dialog } from '../components/dialog.tsx';
import type { KeyHelp } from '../components/footer.tsx';
import { Gap } from '../components/gap.tsx';
import { Page, usePageSize } from '../components/page.tsx';
import { Paragraph } from '../components/paragraph.tsx';
import { Scroller } from '../components/scroller.tsx';
import { TextPage } from '../components/text-page.tsx';
import { around } from '../hooks/use-choice.ts';
import { cut } from '../text.ts';
import { COLOUR } from '../theme.ts';
import { DailyTab } from './daily-tab.tsx';
import { DuelTab } from './duel-tab.tsx';
import { SoloTab } from './solo-tab.tsx';

type Props = { readonly machine: Machine; readonly player?: string; readonly onBack: () => void };

const TABS = ['Guess Master', 'Daily', 'Duel', 'Player', 'Erase'] as const;
type Tab = (typeof TABS)[number];

/** What Enter does on the tabs that lead somewhere. */
const ACTIONS: Partial<Record<Tab, string>> = { Player: 'choose', Erase: 'erase' };
const ERASE_NOTE =
  "Press Enter to start again with an empty record. You will be asked first. To erase only one player's, choose them under Player.";

/** Everyone's record or one player's, in tabs. */
export function StatisticsScreen({ machine, player: name, onBack }: Props): ReactElement {
  const room = usePageSize();
  const [record, setRecord] = useState(() => readRecord(machine, name));
  const [tab, setTab] = useState<Tab>('Guess Master');
  const [isOpen, setOpen] = useState(false);
  const { player, statistics, names, canErase } = record;
  useInput(
    (_, key) => {
      const step = key.leftArrow || (key.tab && key.shift) ? -1 : Number(key.rightArrow || key.tab);
      if (step !== 0) setTab(TABS[around(TABS.indexOf(tab) + step, TABS.length)] ?? tab);
      else if (key.return && ACTIONS[tab]) setOpen(true);
      else if (key.return || key.escape) onBack();
    },
    { isActive: canErase && !isOpen },
  );

  const close = (): void => setOpen(false);
  const say = (text: string): ReactElement => <Paragraph text={text} width={room.columns} />;
  function show(chosen?: string): void {
    setRecord(readRecord(machine, chosen));
    setTab('Guess Master');
    close();
  }
  function erase(): void {
    eraseRecord(machine, player);
    show();
  }

  if (!canErase)
    return (
      <TextPage title="Statistics" onBack={onBack}>
        {say(emptyRecordText(player))}
      </TextPage>
    );
  if (isOpen && tab === 'Player') {
    // Esc takes the first, which is the record on show.
    const choices = [...new Set([player, undefined, ...names])].map((one) => ({
      label: cut(one ?? 'Everyone', room.columns - 4),
      choose: () => show(one),
    }));
    return <Dialog title="Whose record?" choices={choices} />;
  }
  if (isOpen) {
    const choices = [
      { label: player ? 'Keep it' : 'Keep my record', choose: () => show(player) },
      { label: 'Erase it', choose: erase },
    ];
    return <Dialog title="Statistics" text={eraseQuestion(player)} choices={choices} />;
  }

  const { solo, daily, duel } = statistics;
  const contents: Record<Tab, () => ReactElement | ReactElement[]> = {
    'Guess Master': () =>
      isEmpty(statistics) ? say(emptyRecordText(player)) : <SoloTab record={solo} room={room} />,
    Daily: () => <DailyTab record={daily} today={localDateOf(machine.now())} room={room} />,
    Duel: () => <DuelTab record={duel} room={room} />,
    Player: () => say(`Press Enter to see everyone's record, or one player's: ${names.join(', ')}.`),
    Erase: () =>
      say(
        player ? `Press Enter to erase the record of ${player} alone. You will be asked first.` : ERASE_NOTE,
      ),
  };
  const action = ACTIONS[tab];
  const entering: KeyHelp[] = action ? [['enter', action]] : [];
  return (
    <Page
      title="Statistics"
      aside={player && cut(player, Math.floor(room.columns / 2))}
      keys={[['←→', 'page'], ...entering, ['esc', 'menu']]}
    >
      <TabRow onPick={setTab} tab={tab} width={room.columns} />
      <Gap />
      <Scroller key={tab}>{contents[tab]()}</Scroller>
    </Page>
  );
}

/** A narrow window has room for four tabs, and an arrow towards the rest. */
function TabRow({
  tab,
  width,
  onPick,
}: {
  readonly tab: Tab;
  readonly width: number;
  readonly onPick: (tab: Tab) => void;
}): ReactElement {
  const fits = width >= TABS.join('  ').length + 2;
  const shown = fits ? TABS : TABS.indexOf(tab) < 4 ? TABS.slice(0, 4) : TABS.slice(-4);
  return (
    <Box flexShrink={0}>
      {shown[0] !== TABS[0] && <Text color={COLOUR.quiet}>‹</Text>}
      <Buttons
        choices={shown.map((label) => ({ label, choose: () => onPick(label) }))}
        selected={shown.indexOf(tab)}
      />
      {shown.at(-1) !== TABS.at(-1) && <Text color={COLOUR.quiet}>›</Text>}
    </Box>
  );
}
