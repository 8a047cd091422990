import { useInput } from 'ink';
import { around } from './use-choice.ts';
import { useMouse } from './use-mouse.ts';

const PAGE = 10;

/** Moves through a list of names by the arrows, page keys and wheel. A letter goes to the next name that begins with it. */
export function useListKeys(
  names: readonly string[],
  selected: number,
  select: (place: number) => void,
  isActive = true,
): void {
  function placeOfNext(letter: string): number {
    const places = names.map((_, step) => around(selected + 1 + step, names.length));
    return (
      places.find((place) =>
        names[place]
          ?.toLowerCase()
          .replace(/^\P{L}+/u, '')
          .startsWith(letter.toLowerCase()),
      ) ?? selected
    );
  }
  useMouse((event) => {
    if (isActive && event.type === 'wheel')
      select(Math.max(0, Math.min(names.length - 1, selected + event.step)));
  });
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
