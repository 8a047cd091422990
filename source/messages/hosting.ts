import { type Game, isOver } from '../engine/game.ts';
import { resultOf } from '../engine/result.ts';
import type { Origin } from '../progress/origin.ts';
import { plural } from './phrasing.ts';
import { resultLine, revealText } from './results.ts';

/** What a friend needs in order to join. */
export type Invitation = {
  readonly code: string;
  readonly port: number;
  /** Where the guests' page is served. */
  readonly webPort?: number;
  /** The likeliest first. Never empty. */
  readonly addresses: readonly string[];
  /** Of the host key, as ssh prints it. */
  readonly fingerprint: string;
};

export const NAME_PROMPT = 'Your name: ';
export const HOST_HAS_LEFT = 'The host has closed the game. Thank you for playing.';
export const RESUME_HOSTING =
  'To let the players back in, run: wordguess-tui host --resume\nTo finish at one keyboard, run: wordguess-tui resume';

export function joinCommand({ port, code }: Invitation, address: string): string {
  return `ssh -p ${port} ${code}@${address}`;
}

export function pageAddress({ webPort, code }: Invitation, address: string): string {
  return `http://${address.includes(':') ? `[${address}]` : address}:${webPort}/${code}`;
}

export function fingerprintText({ fingerprint }: Invitation): string {
  return `ED25519 key fingerprint is ${fingerprint}`;
}

export function waitingText(openSeats: number): string {
  return `Waiting for ${plural(openSeats, 'more player')}`;
}

/** How a name gets a seat back. */
export function missingText(names: readonly string[]): string {
  return `To take a seat back, give its name: ${names.join(', ')}.`;
}

export function seatKeptText(name: string): string {
  return `You have left the game. To take your seat back, join again as ${name}.`;
}

/** For a guest whose full screen has closed, perhaps before they could read how the game ended. */
export function lastWordsOn(game: Game, origin: Origin): string[] {
  if (!isOver(game)) return [];
  return [revealText(game.round.entry.word), resultLine(resultOf(game), origin)];
}
