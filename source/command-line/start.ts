import type { Destination } from '../session/destination.ts';
import type { Host } from '../session/host.ts';
import type { PlayOptions } from '../session/plan.ts';
import { playersFor } from '../session/players.ts';
import { type GameOptions, planGame } from '../session/regular.ts';
import { ifGiven, languageFrom, oneOf, packFrom, roundsFrom } from '../session/values.ts';
import { LEVELS } from '../solver/levels.ts';
import { readWordFile, type WordFile } from '../storage/word-file.ts';
import type { Command } from './commands.ts';
import type { Flags } from './parse.ts';

type AskForFile = (language: string | undefined) => Promise<WordFile | undefined>;

/** Where a command begins. It is settled before the full screen opens, so that errors stay in view. */
export async function startOf(
  host: Host,
  { name, argument, flags }: Command,
  askForFile?: AskForFile,
): Promise<Destination> {
  const options = playOptionsOf(flags);
  switch (name) {
    case 'duel':
    case 'solo': {
      if (flags.code) {
        const { challengeInCode, planChallenge } = await import('../session/challenge.ts');
        return { type: 'game', plan: planChallenge(host, challengeInCode(flags.code), options) };
      }
      const game = gameOptionsOf(host, name, flags);
      const { language, pack } = game;
      const asks = name === 'duel' && !pack ? askForFile : undefined;
      const file = await (argument
        ? readWordFile(argument, { language, allowPipe: true })
        : asks?.(language));
      return { type: 'game', plan: await planGame(host, { ...game, file }) };
    }
    case 'daily':
      return {
        type: 'game',
        plan: (await import('../session/daily.ts')).planDaily(host, options, flags.date),
      };
    case 'practice': {
      const rounds = ifGiven(flags.rounds, roundsFrom);
      return (await import('../session/practice.ts')).startPractice(host, { ...options, rounds });
    }
    case 'resume':
      return (await import('../session/resume.ts')).resumeLatest(host, options);
    default:
      return { type: name === 'stats' ? 'statistics' : 'menu' };
  }
}

function playOptionsOf({ player = [], clues, relaxed, solve, hints, review }: Flags): PlayOptions {
  return { names: player, rules: { clues: !!clues, relaxed: !!relaxed, solve: !!solve }, hints, review };
}

function gameOptionsOf(host: Host, mode: GameOptions['mode'], flags: Flags): GameOptions {
  const computer = ifGiven(flags.computer, (text) => oneOf(LEVELS, text, 'a computer level'));
  return {
    ...playOptionsOf(flags),
    mode,
    names: playersFor(mode, flags.player ?? [], computer !== undefined),
    computer,
    pack: ifGiven(flags.pack, (text) => packFrom(text, host.root)),
    rounds: ifGiven(flags.rounds, roundsFrom),
    language: ifGiven(flags.language, languageFrom),
    shuffle: flags.shuffle,
    seed: flags.seed,
  };
}
