import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { type Action, isOver, newGame, play, rulingOn } from '../../source/engine/game.ts';
import { sample, seededRandom } from '../../source/engine/random.ts';
import { NO_HOUSE_RULES } from '../../source/engine/rules.ts';
import type { Setup } from '../../source/engine/setup.ts';
import { localDateOf } from '../../source/progress/dates.ts';
import { builtInWords } from '../../source/storage/built-in.ts';
import { headerText, START, stepText } from '../../source/storage/game-format.ts';
import { fileOf } from '../../source/storage/saved-games.ts';

const BY_FREQUENCY = 'earotilsncuphdmgbwfykvzxjq';
const HOUR = 3_600_000;

/** Fills a data folder with finished games: one five-word duel to every three of Guess Master. */
export function writeHistory(home: string, count: number): void {
  const words = builtInWords(pathToFileURL('./'));
  const random = seededRandom('history');
  for (let index = 0; index < count; index++) {
    const isDuel = index % 4 === 0;
    const setup: Setup = {
      mode: isDuel ? 'duel' : 'solo',
      players: isDuel ? ['Ana', 'Ben'] : ['Ana'],
      entries: sample(words, isDuel ? 5 : 1, random),
      rules: NO_HOUSE_RULES,
    };
    const start = new Date(Date.UTC(2026, 0, 1) + (index * HOUR) / 2);
    const header = headerText(setup, {
      kind: 'regular',
      seed: `${index}`,
      startedAt: start.toISOString(),
      startedOn: localDateOf(start),
    });
    const path = join(home, fileOf('finished', `${start.toISOString().replace(/\D/g, '')}-bench`));
    mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
    writeFileSync(path, header + stepsOf(setup), { mode: 0o600 });
  }
}

/** Plays a game to its end with the commonest letters. */
function stepsOf(setup: Setup): string {
  let steps = '';
  for (let game = newGame(setup), step = 0; !isOver(game); step++) {
    const text = BY_FREQUENCY[game.round.guessed.length] ?? '';
    const action: Action = game.round.outcome
      ? { type: 'next' }
      : { type: 'guess', text, ruling: rulingOn(game, text) };
    steps += stepText({ id: `bench.${step + 1}`, after: step === 0 ? START : `bench.${step}`, action });
    game = play(game, action);
  }
  return steps;
}
