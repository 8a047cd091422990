import { useInput } from 'ink';
import { around } from '../hooks/use-choice.ts';

const PAGE = 10;

/** Moves through a list of names by the arrows and the page keys. A letter goes to the next name that begins with it. */
export function useListKeys(
  names: readonly string[],
  selected: number,
  select: (place: number) => void,
  isActive = true,
): void {
  function placeOfNext(letter: string): number {
    const places = names.map((_, step) => around(selected + 1 + step, names.length));
    return places.find((place) => names[place]?.toLowerCase().startsWith(letter.toLowerCase())) ?? selected;
  }
  useInput(
    (input, key) => {
      if (key.upArrow) return select(around(selected - 1, names.length));
      if (key.downArrow) return select(around(selected + 1, names.length));
      if (key.pageUp) return select(Math.max(0, selected - PAGE));
      if (key.pageDown) return select(Math.min(names.length - 1, selected + PAGE));
      if (/^\p{L}/u.test(input) && !key.ctrl) select(placeOfNext(input));
    },
    { isActive: isActive && names.length > 0 },
  );
}
