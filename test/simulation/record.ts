import { recordedSeats } from '../../source/progress/players.ts';
import { momentsTo } from '../../source/storage/game-format.ts';
import { gameIds, loadGame, STATUSES } from '../../source/storage/saved-games.ts';

/** Replays every game on the disk. */
export function savedGames(world) {
  const folder = world.openFolder();
  return STATUSES.flatMap((status) =>
    gameIds(folder, status).flatMap((id) => loadGame(folder, status, id) ?? []),
  );
}

/** A position begins with the time at which its game began. */
export const gameOf = ({ position }) => position.split(',')[0];

export const wordNumberOf = ({ screen }) => screen.view?.roundNumber ?? screen.wordNumber;

/** Lists what was typed in each step of each game, with the game as it was just before. */
export function entriesIn(games) {
  return games.flatMap((saved) =>
    momentsTo(saved).flatMap(({ step, before }) => {
      const action = step?.action;
      const text = action?.action?.text ?? action?.text ?? action?.entry?.clue;
      if (text === undefined) return [];
      const seat = action.seat ?? before.game.turn ?? before.game.round.setter;
      const wordNumber = 1 + (action.word ?? before.game.earlierRounds.length);
      const isOnRecord = recordedSeats(saved.game, saved.origin).includes(seat);
      return { text, saved, before, seat, wordNumber, isOnRecord };
    }),
  );
}
