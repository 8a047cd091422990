import { type Intent, offerOf } from '../../match/snapshot.ts';
import { plural } from '../../messages/phrasing.ts';
import { offerText } from '../../messages/play.ts';
import type { Choice } from '../hooks/use-choice.ts';
import type { RoomProps, Sender } from '../props.ts';

/** It stays open for as long as some button has a question on its `topic`. */
export type Question = { readonly topic: string; readonly text: string; readonly choices: readonly Choice[] };

/** A button, which acts at once or asks a question first. */
export type Action = Choice | { readonly label: string; readonly question: Question };

type Bare = Exclude<Intent, { text: string } | { name: string } | { word: string } | { level: string }>;

/** With a `warning`, it asks first. The answer that Enter gives does no harm. */
export function guarded({ label, choose }: Choice, warning?: string, topic = label): Action {
  if (!warning) return { label, choose };
  const choices = [
    { label: 'Not now', choose: () => {} },
    { label, choose },
  ];
  return { label, question: { topic, text: warning, choices } };
}

/** The button for an intent, if the snapshot offers it. */
export function offered({ snapshot, send }: Sender, type: Bare['type'], warning?: string): Action[] {
  const offer = offerOf(snapshot, type);
  return offer ? [guarded({ label: offerText(offer), choose: () => send({ type }) }, warning)] : [];
}

/** For moving on while so many players are behind. */
export function warningOfLate(count: number, what: 'finished' | 'answered'): string | undefined {
  return count > 0 ? `${plural(count, 'player has', 'players have')} not ${what}.` : undefined;
}

/** What there is to do when no game is in play. */
export function betweenGames(props: RoomProps<unknown>): Action[] {
  const { snapshot, onChange, onLeave } = props;
  if (snapshot.room?.you) return [];
  return [
    ...offered(props, 'again'),
    ...(onChange ? [{ label: 'Change game', choose: onChange }] : []),
    guarded({ label: 'Close', choose: onLeave }, 'Close the room for everyone?'),
  ];
}
