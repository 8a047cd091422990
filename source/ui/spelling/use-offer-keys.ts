import { useInput } from 'ink';
import { offerOf, type Spelling } from '../../match/snapshot.ts';
import { KEYS } from '../../terminal/key-decoder.ts';
import type { KeyHelp } from '../components/footer.tsx';
import { useControlKey } from '../display.ts';
import { useMessages } from '../messages.ts';
import type { ScreenProps } from '../props.ts';

type Keyed = 'next' | 'hint' | 'say' | 'show' | 'accept';

/** Gives a key to each action that is on offer, and returns their help. None is a key that types a letter. */
export function useOfferKeys({ snapshot, screen, send, onPause }: ScreenProps<Spelling>): KeyHelp[] {
  const messages = useMessages();
  const { keys } = messages.spellingScreens;
  const offered = (type: Keyed | false): Keyed | undefined =>
    type && offerOf(snapshot, type) ? type : undefined;
  const actions = {
    enter: offered(!offerOf(snapshot, 'guess') && 'next'),
    'ctrl+r': offered('say') ?? offered('show'),
    tab: offered('hint'),
    // A child who is stuck has been told to press Tab, so this has another key.
    'ctrl+k': offered(screen.marked !== undefined && 'accept'),
    pgup: offered('say') && offered('show'),
  };
  const take = (type: Keyed | undefined): void => type && send({ type });

  useInput((_, key) => {
    if (key.escape) onPause();
    else if (key.return) take(actions.enter);
    else if (key.tab) take(actions.tab);
    else if (key.pageUp) take(actions.pgup);
  });
  useControlKey(KEYS.reveal, () => take(actions['ctrl+r']));
  useControlKey(KEYS.eraseToEnd, () => take(actions['ctrl+k']), actions['ctrl+k'] !== undefined);

  const names: Record<Keyed, string> = {
    next: screen.study ? keys.hide : messages.keys.next,
    hint: screen.letters ? keys.oneLetter : keys.letters,
    say: keys.hear,
    show: keys.see,
    accept: keys.wasRight,
  };
  const help = Object.entries(actions).flatMap(([key, type]): KeyHelp[] =>
    type ? [[key, names[type]]] : [],
  );
  return screen.paper ? help : [...help, ['esc', snapshot.room ? messages.keys.menu : messages.keys.pause]];
}
