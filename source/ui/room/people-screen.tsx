import { useInput } from 'ink';
import { type ReactElement, useState } from 'react';
import { offerOf } from '../../match/snapshot.ts';
import { removalWarning } from '../../messages/hosting.ts';
import { offerText } from '../../messages/play.ts';
import { around, useSelection } from '../hooks/use-choice.ts';
import type { Sender } from '../props.ts';
import { type Action, guarded, offered } from './actions.ts';
import { headcountOf, itemsOf, legendOf } from './people.ts';
import { Roster } from './roster.tsx';
import { Stage } from './stage.tsx';
import { TextPrompt } from './text-prompt.tsx';

type Props = Sender & { readonly onBack: () => void };

const PAGE = 10;

/** The host's list of everyone, to rename or remove a guest, or to lock the room. */
export function PeopleScreen({ snapshot, send, onBack }: Props): ReactElement {
  const { room } = snapshot;
  const people = room?.people ?? [];
  const names = people.map(({ name }) => name);
  const [selected, select] = useSelection(names, people.find(({ isGuest }) => isGuest)?.name);
  const [renamed, setRenamed] = useState<string>();
  const person = people[selected];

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
  if (room && person?.isGuest) {
    const { name } = person;
    const acting = (act: () => void) => (): void => {
      select(selected);
      act();
    };
    if (rename) actions.push({ label: offerText(rename), choose: acting(() => setRenamed(name)) });
    const warning = removalWarning(name, room.game);
    if (remove)
      actions.push(
        guarded(
          { label: offerText(remove), choose: acting(() => send({ type: 'remove', name })) },
          warning,
          name,
        ),
      );
  }
  actions.push(...offered({ snapshot, send }, 'lock'));

  const prompt = renamed !== undefined && (
    <TextPrompt
      label="New name"
      value={renamed}
      onSubmit={(to) => {
        send({ type: 'rename', name: renamed, to });
        setRenamed(undefined);
        return '';
      }}
      keys={[
        ['enter', 'rename'],
        ['esc', 'back'],
      ]}
    />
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
        <Roster title="People" aside={room && legendOf(room)} items={items} size={size} frame={frame} />
      )}
    </Stage>
  );
}
