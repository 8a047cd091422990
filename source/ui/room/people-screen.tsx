import { type ReactElement, useState } from 'react';
import type { Person } from '../../match/snapshot.ts';
import { useDisplay } from '../display.ts';
import { type Choice, useSelection } from '../hooks/use-choice.ts';
import { useListKeys } from '../hooks/use-list-keys.ts';
import { useMessages } from '../messages.ts';
import type { Sender } from '../props.ts';
import { offered, type RoomButton } from './actions.ts';
import { headcountOf, itemsOf, legendOf } from './people.ts';
import { RoomLayout } from './room-layout.tsx';
import { Roster } from './roster.tsx';
import { TextPrompt } from './text-prompt.tsx';

type Props = Sender & { readonly onBack: () => void };

const COLUMNS_FOR_A_PHRASE = 64;

/** Lists everyone, so that the host can rename or remove a guest, or lock the room. */
export function PeopleScreen({ snapshot, send, onBack }: Props): ReactElement {
  const { room } = snapshot;
  const { columns } = useDisplay().size;
  const messages = useMessages();
  const {
    keys,
    people: { title, newName },
  } = messages.roomScreens;
  const people = room?.people ?? [];
  const names = people.map(({ name }) => name);
  const [selected, select] = useSelection(names, people.find(({ isGuest }) => isGuest)?.name);
  const [renamed, setRenamed] = useState<string>();
  const person = people[selected];

  useListKeys(names, selected, select, renamed === undefined);

  function actionsOn({ name, hasWork }: Person): RoomButton[] {
    // The selection follows a name, so it is fixed before the name can change or go.
    const button = (label: string, act: () => void): Choice => ({
      label,
      choose() {
        select(selected);
        act();
      },
    });
    const {
      offers,
      room: { removal },
      roomScreens,
    } = messages;
    const remove = (label: string, erases?: boolean): Choice =>
      button(label, () => send({ type: 'remove', name, erases }));
    const ways = hasWork ? [remove(removal.keep), remove(removal.erase, true)] : [remove(offers.remove)];
    const text = hasWork ? removal.askWithWork(name) : removal.ask(name);
    const choices = [{ label: roomScreens.notNow, choose: () => {} }, ...ways];
    return [
      button(offers.rename, () => setRenamed(name)),
      { label: offers.remove, followUp: { topic: name, text, choices } },
    ];
  }
  const actions = [
    ...(person?.isGuest ? actionsOn(person) : []),
    ...offered({ snapshot, send }, 'lock', messages),
  ];

  const prompt = renamed !== undefined && (
    <TextPrompt
      label={newName}
      value={renamed}
      onSubmit={(to) => {
        send({ type: 'rename', name: renamed, to });
        setRenamed(undefined);
        return '';
      }}
      keys={[
        ['enter', keys.rename],
        ['esc', messages.keys.back],
      ]}
    />
  );
  const detail = columns >= COLUMNS_FOR_A_PHRASE ? 'phrase' : 'date';
  const items = (room ? itemsOf(room, detail, messages) : []).map((item, place) => ({
    ...item,
    lead: place === selected ? '►' : item.lead,
    isMarked: place === selected,
    rank: -Math.abs(place - selected),
  }));
  return (
    <RoomLayout
      snapshot={snapshot}
      aside={room && headcountOf(room, messages)}
      actions={prompt ? [] : actions}
      prompt={prompt}
      keys={[
        ['↑↓', keys.person],
        ['esc', messages.keys.back],
        ['a-z', messages.keys.find],
      ]}
      onEscape={prompt ? () => setRenamed(undefined) : onBack}
    >
      {(size, frame) => (
        <Roster
          title={title}
          aside={room && legendOf(room, detail, messages)}
          items={items}
          size={size}
          frame={frame}
        />
      )}
    </RoomLayout>
  );
}
