import type { Gone, HostedGameName, Runner, Snapshot } from '../match/snapshot.ts';
import { plural } from './phrasing.ts';
import { resultLine, revealText } from './results.ts';

/** What a friend needs in order to join. */
export type Invitation = {
  readonly code: string;
  readonly port: number;
  /** Where the guests' page is served. */
  readonly webPort: number;
  /** The likeliest first. Never empty. */
  readonly addresses: readonly string[];
  /** Of the host key, as ssh prints it. */
  readonly fingerprint: string;
};

export const NAME_PROMPT = 'Your name: ';
export const THE_HOST = 'the host';
export const RESUME_HOSTING = 'To let the players back in, run: wordguess-tui host --resume';

export const FOR_A_SCREEN_READER =
  'For a screen reader, join with: ssh -o SetEnv=WORDGUESS_SCREEN_READER=1 …';

const NAMES_LISTED = 3;

export function joinCommand({ port, code }: Invitation, address: string): string {
  return `ssh -p ${port} ${code}@${address}`;
}

export function pageAddress({ webPort, code }: Invitation, address: string): string {
  return `http://${address.includes(':') ? `[${address}]` : address}:${webPort}/${code}`;
}

export function fingerprintText({ fingerprint }: Invitation): string {
  return `ED25519 key fingerprint is ${fingerprint}`;
}

export function seatsWanted(count: number): string {
  return `Waiting for ${plural(count, 'more player')}`;
}

export function playersWanted(fewest: number): string {
  return `Waiting for ${fewest > 1 ? `at least ${fewest} ` : ''}players`;
}

export function waitingFor(names: readonly string[]): string {
  const others = plural(names.length - NAMES_LISTED + 1, 'other');
  const all = names.length > NAMES_LISTED ? [...names.slice(0, NAMES_LISTED - 1), others] : names;
  return `Waiting for ${namesText(all)}`;
}

/** Whether a text of `waitingFor` has more people than it names. */
export function isCrowd(waiting: string): boolean {
  return / and \d+ others/.test(waiting);
}

export function namesText(names: readonly string[]): string {
  return [names.slice(0, -1).join(', '), names.at(-1)].filter(Boolean).join(' and ');
}

export function keyText(key: string): string {
  return `Your key is ${key}`;
}

export function placeText({ place, name, score }: Runner): string {
  return `${place}. ${name}: ${score}`;
}

export function removalWarning(name: string, game: HostedGameName): string {
  const part = game === 'test' ? 'The mark for this test' : `This ${game}`;
  return `Remove ${name}? ${part} goes off their record, for good.`;
}

export function farewellLines(
  reason: Gone['reason'],
  member: { readonly name: string; readonly key: string } | undefined,
  canGoOn: boolean,
): string[] {
  const way = member ? [`${keyText(member.key)}. To take your seat back, join again as ${member.name}.`] : [];
  const saved = canGoOn ? ['The game is saved, and the host can open it again.', ...way] : [];
  return {
    left: ['You have left the game.', ...way],
    removed: ['The host has removed you from the room.'],
    replaced: ['Your seat was taken back on another screen.'],
    closed: [...saved, 'The host has closed the game. Thank you for playing.'],
  }[reason];
}

/** How a game ended, to leave in a terminal whose full screen has closed. */
export function lastWordsOn({ screen, title }: Snapshot): string[] {
  if (screen.type === 'spelling') return screen.paper ? [screen.paper.headline] : [];
  if (screen.type === 'race' && screen.stage === 'over')
    return screen.runners.filter(({ place, isYou }) => place <= NAMES_LISTED || isYou).map(placeText);
  if (screen.type !== 'board' || !screen.result) return [];
  const { result } = screen;
  const reveal = result.mode === 'duel' ? result.words.slice(-1).map(({ word }) => revealText(word)) : [];
  return [...reveal, resultLine(result, title)];
}
