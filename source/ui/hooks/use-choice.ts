import { useInput } from 'ink';
import { useState } from 'react';
import { useDisplay } from '../display.ts';
import { useMouse } from './use-mouse.ts';

export type Choice = { readonly label: string; readonly choose: () => void };

/** Gives the place that a step leads to, from a place among so many. */
export type Movement = (place: number, count: number) => number;

export function around(index: number, count: number): number {
  return (index + count) % count;
}

/** ↑ and ↓ go round, as do `j` and `k` where nothing is being typed. The wheel stops at either end. */
export function useSteps(
  onStep: (step: Movement, how: { by: number; isLetter?: boolean }) => void,
  isActive = true,
): void {
  const { editor } = useDisplay();
  useInput(
    (input, key) => {
      const letter = editor.takes ? '' : input;
      const by = Number(key.downArrow || letter === 'j') - Number(key.upArrow || letter === 'k');
      if (by !== 0) onStep((place, count) => around(place + by, count), { by, isLetter: letter !== '' });
    },
    { isActive },
  );
  useMouse(
    isActive
      ? (event) => {
          if (event.type !== 'wheel') return;
          onStep((place, count) => Math.max(0, Math.min(count - 1, place + event.step)), { by: event.step });
        }
      : undefined,
  );
}

/** Items come and go, so the selection follows its label, or keeps its place if that has gone. */
export function useSelection(
  labels: readonly string[],
  firstLabel?: string,
): [selected: number, select: (place: number) => void] {
  const [wanted, setWanted] = useState({ label: firstLabel, place: 0 });
  const found = labels[wanted.place] === wanted.label ? wanted.place : labels.indexOf(wanted.label ?? '');
  const selected = found >= 0 ? found : wanted.place < labels.length ? wanted.place : 0;
  return [selected, (place) => setWanted({ label: labels[place], place })];
}

/** Steps and Tab move among the choices, and Enter takes one. Gives the place of the selected one. */
export function useChoice(
  choices: readonly Choice[],
  direction: 'down' | 'across' = 'down',
  firstLabel?: string,
): number {
  const [selected, select] = useSelection(
    choices.map(({ label }) => label),
    firstLabel,
  );

  useSteps((step) => select(step(selected, choices.length)), direction === 'down' && choices.length > 0);
  useInput((_, key) => {
    const across = direction === 'across' ? Number(key.rightArrow) - Number(key.leftArrow) : 0;
    const by = key.tab ? (key.shift ? -1 : 1) : across;
    if (key.return) choices[selected]?.choose();
    else if (by !== 0 && choices.length > 0) select(around(selected + by, choices.length));
  });
  return selected;
}
