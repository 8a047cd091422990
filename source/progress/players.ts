import type { Summary } from './summary.ts';

type Seating = Pick<Summary, 'players' | 'computer' | 'erased'>;

/** The same for a name in any letter case. Capitals bring ß and SS together, and the Turkish i with I. */
export function playerKey(name: string): string {
  return name.trim().normalize().toUpperCase().replaceAll('İ', 'I');
}

/** The computer, if it plays, has the last seat. */
export function peopleAmong(
  players: readonly string[],
  { computer }: Pick<Summary, 'computer'>,
): readonly string[] {
  return computer ? players.slice(0, -1) : players;
}

/** The seats of the people whose record a game is in. */
export function recordedSeats(game: Seating): number[] {
  return [...peopleAmong(game.players, game).keys()].filter((seat) => !game.erased?.includes(seat));
}

export function seatOf(game: Seating, player: string): number | undefined {
  const key = playerKey(player);
  return recordedSeats(game).find((seat) => playerKey(game.players[seat] ?? '') === key);
}

/** With no name, every game. */
export function gamesOf(history: readonly Summary[], player: string | undefined): readonly Summary[] {
  return player === undefined ? history : history.filter((game) => seatOf(game, player) !== undefined);
}

/** Whoever played last comes first, as they last wrote their name. `history` is oldest first. */
export function namesIn(history: readonly Summary[]): string[] {
  const latestFirst = history
    .toReversed()
    .flatMap((game) => recordedSeats(game).map((seat) => game.players[seat] ?? ''));
  const names = new Map<string, string>();
  for (const name of new Set(latestFirst)) if (!names.has(playerKey(name))) names.set(playerKey(name), name);
  return [...names.values()];
}
