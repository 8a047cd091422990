import { type Intent, offerOf } from '../../match/snapshot.ts';
import type { Messages } from '../../messages/catalog.ts';
import { offerText } from '../../messages/play.ts';
import type { Choice } from '../hooks/use-choice.ts';
import type { RoomProps, Sender } from '../props.ts';

/** A button asks this before it acts. It stays open for as long as some button has one on its `topic`. */
export type FollowUp = { readonly topic: string; readonly text: string; readonly choices: readonly Choice[] };

/** A button acts at once, or asks first. */
export type RoomButton = Choice | { readonly label: string; readonly followUp: FollowUp };

type BareIntent = Exclude<
  Intent,
  { text: string } | { name: string } | { word: unknown } | { level: string } | { change: unknown }
>;

/** Makes a button ask first, if there is a `warning`. The answer that Enter gives does no harm. */
export function guarded(
  choice: Choice,
  messages: Messages,
  warning?: string,
  topic = choice.label,
): RoomButton {
  if (!warning) return choice;
  const choices = [{ label: messages.roomScreens.notNow, choose: () => {} }, choice];
  return { label: choice.label, followUp: { topic, text: warning, choices } };
}

/** Gives the button for an intent, if the snapshot offers it. */
export function offered(
  { snapshot, send }: Sender,
  type: BareIntent['type'],
  messages: Messages,
  warning?: string,
): RoomButton[] {
  const offer = offerOf(snapshot, type);
  if (!offer) return [];
  return [guarded({ label: offerText(offer, messages), choose: () => send({ type }) }, messages, warning)];
}

/** Gives the host's buttons while no game is in play. */
export function betweenGames(props: RoomProps<unknown>, messages: Messages): RoomButton[] {
  const { snapshot, onChange, onLeave } = props;
  const { changeGame, close, closeWarning } = messages.roomScreens;
  if (snapshot.room?.you) return [];
  return [
    ...offered(props, 'again', messages),
    ...(onChange ? [{ label: changeGame, choose: onChange }] : []),
    guarded({ label: close, choose: onLeave }, messages, closeWarning),
  ];
}
