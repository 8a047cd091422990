import type { HostedGameName } from '../match/snapshot.ts';
import { list } from './en/format.ts';
import { shared as en } from './en/shared.ts';

/** What a friend needs in order to join. */
export type Invitation = {
  readonly code: string;
  readonly port: number;
  /** The guests' page is served on this port. */
  readonly webPort: number;
  /** The likeliest comes first, and there is always one. */
  readonly addresses: readonly string[];
  /** The host key's fingerprint, as ssh prints it. */
  readonly fingerprint: string;
};

export function joinCommand({ port, code }: Invitation, address: string): string {
  return `ssh -p ${port} ${code}@${address}`;
}

export function pageAddress({ webPort, code }: Invitation, address: string): string {
  return `http://${address.includes(':') ? `[${address}]` : address}:${webPort}/${code}`;
}

// OLD: take these from the catalog's `room`.
export const NAME_PROMPT = en.room.namePrompt;
export const RESUME_HOSTING = en.room.howToResume;
export const FOR_A_SCREEN_READER = en.room.forScreenReader;
export const fingerprintText = ({ fingerprint }: Invitation): string => en.room.fingerprint(fingerprint);
export const namesText = list;
export const keyText = en.room.yourKey;
export const removalWarning = (name: string, game: HostedGameName): string =>
  en.room.removalWarning[game](name);
