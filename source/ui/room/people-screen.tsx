import { Box, Text, useInput } from 'ink';
import { type ReactElement, useState } from 'react';
import { offerOf } from '../../match/snapshot.ts';
import { Field } from '../components/field.tsx';
import { Footer } from '../components/footer.tsx';
import { around } from '../hooks/use-choice.ts';
import { COLOUR } from '../theme.ts';
import { type Action, guarded, offered } from './actions.ts';
import { headcountOf, itemsOf, legendOf } from './people.ts';
import type { Sender } from './props.ts';
import { Roster } from './roster.tsx';
import { Stage } from './stage.tsx';

type Props = Sender & { readonly onBack: () => void };

const PAGE = 10;

/** The host's list of everyone, to rename or remove a guest, or to lock the room. */
export function PeopleScreen({ snapshot, send, onBack }: Props): ReactElement {
  const { room } = snapshot;
  const people = room?.people ?? [];
  // The selection goes by name, so that it stays on one person while others come and go.
  const first = Math.max(
    0,
    people.findIndex(({ isGuest }) => isGuest),
  );
  const [wanted, setWanted] = useState({ name: people[first]?.name, place: first });
  const [renamed, setRenamed] = useState<string>();
  const found = people.findIndex(({ name }) => name === wanted.name);
  const selected = found >= 0 ? found : Math.min(wanted.place, people.length - 1);
  const person = people[selected];
  const select = (place: number): void => setWanted({ name: people[place]?.name, place });

  useInput(
    (input, key) => {
      const last = people.length - 1;
      if (key.upArrow || key.downArrow) select(around(selected + (key.upArrow ? -1 : 1), people.length));
      else if (key.pageUp) select(Math.max(0, selected - PAGE));
      else if (key.pageDown) select(Math.min(last, selected + PAGE));
      else if (/^\p{L}/u.test(input) && !key.ctrl) {
        const places = people.map((_, step) => around(selected + 1 + step, people.length));
        select(
          places.find((place) => people[place]?.name.toLowerCase().startsWith(input.toLowerCase())) ??
            selected,
        );
      }
    },
    { isActive: renamed === undefined },
  );

  const actions: Action[] = [];
  const [rename, remove] = [offerOf(snapshot, 'rename'), offerOf(snapshot, 'remove')];
  if (person?.isGuest) {
    const { name } = person;
    const acting = (act: () => void) => (): void => {
      select(selected);
      act();
    };
    if (rename) actions.push({ label: rename.label, choose: acting(() => setRenamed(name)) });
    const warning = `Remove ${name}? Their game goes on nobody's record.`;
    if (remove)
      actions.push(
        guarded({ label: remove.label, choose: acting(() => send({ type: 'remove', name })) }, warning, name),
      );
  }
  actions.push(...offered({ snapshot, send }, 'lock'));

  const prompt = renamed !== undefined && (
    <>
      <Box paddingLeft={1}>
        <Text bold color={COLOUR.accent}>
          New name:{' '}
        </Text>
        <Field
          value={renamed}
          onSubmit={(to) => {
            send({ type: 'rename', name: renamed, to });
            setRenamed(undefined);
            return '';
          }}
        />
      </Box>
      <Footer
        keys={[
          ['enter', 'rename'],
          ['esc', 'back'],
        ]}
      />
    </>
  );
  const items = (room ? itemsOf(room) : []).map((item, place) => ({
    ...item,
    lead: place === selected ? '►' : item.lead,
    isMarked: place === selected,
    rank: -Math.abs(place - selected),
  }));
  return (
    <Stage
      snapshot={snapshot}
      aside={room && headcountOf(room)}
      actions={prompt ? [] : actions}
      prompt={prompt}
      keys={[
        ['↑↓', 'person'],
        ['esc', 'back'],
        ['a-z', 'find'],
      ]}
      onEscape={prompt ? () => setRenamed(undefined) : onBack}
    >
      {(size, frame) => (
        <Roster
          title="People"
          aside={room && legendOf(room)}
          items={items}
          empty="Nobody has come yet."
          size={size}
          frame={frame}
        />
      )}
    </Stage>
  );
}
