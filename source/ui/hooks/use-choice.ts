import { useInput } from 'ink';
import { useState } from 'react';

export type Choice = { readonly label: string; readonly about?: string; readonly choose: () => void };

export function around(index: number, count: number): number {
  return (index + count) % count;
}

/** Arrows and Tab move round the choices, and Enter takes one. Gives the place of the selected one. */
export function useChoice(choices: readonly Choice[], direction: 'down' | 'across' = 'down'): number {
  const [wanted, setWanted] = useState(0);
  // In a hosted game, choices come and go as others play.
  const selected = wanted < choices.length ? wanted : 0;
  useInput((_, key) => {
    const [back, on] = direction === 'down' ? [key.upArrow, key.downArrow] : [key.leftArrow, key.rightArrow];
    if (back || (key.tab && key.shift)) setWanted(around(selected - 1, choices.length));
    else if (on || key.tab) setWanted(around(selected + 1, choices.length));
    else if (key.return) choices[selected]?.choose();
  });
  return selected;
}
