import { houseRules, type PlayOptions } from '../match/plan.ts';
import type { Dialogue } from '../plain/dialogue.ts';
import type { Destination } from '../setup/destination.ts';
import { type GameOptions, planGame } from '../setup/draw.ts';
import { playersFor } from '../setup/players.ts';
import { resumeLatest } from '../setup/start.ts';
import { ifGiven, oneOf, roundsFrom } from '../setup/values.ts';
import { LEVELS } from '../solver/levels.ts';
import type { Machine } from '../storage/machine.ts';
import type { Command } from './commands.ts';
import type { Flags } from './parse.ts';
import { startOnWords } from './words.ts';

/** Where a command begins. It is settled before the full screen opens, so that errors stay in view. */
export async function startOf(machine: Machine, dialogue: Dialogue, command: Command): Promise<Destination> {
  const { name, flags } = command;
  const options = playOptionsOf(flags);
  switch (name) {
    case 'duel':
    case 'solo': {
      if (flags.code) {
        const { challengeInCode, planChallenge } = await import('../setup/challenge.ts');
        return { type: 'game', plan: planChallenge(machine, challengeInCode(flags.code), options) };
      }
      const game = gameOptionsOf(name, flags);
      // Twin names are refused before any file is asked for.
      playersFor(name, game.names, game.computer !== undefined);
      return startOnWords(machine, dialogue, command, async (words) => ({
        type: 'game',
        plan: await planGame(machine, { ...game, ...words }),
      }));
    }
    case 'host': {
      const { planHosting, portFrom, resumeHosting, seatCountFrom, USUAL_PORT } = await import(
        '../setup/hosting.ts'
      );
      const host = {
        port: ifGiven(flags.port, portFrom) ?? USUAL_PORT,
        address: flags.listen,
        seats: ifGiven(flags.seats, seatCountFrom),
        watches: flags.watch === true,
      };
      if (flags.resume) return resumeHosting(machine, options, host);
      const game = gameOptionsOf('duel', flags);
      return startOnWords(machine, dialogue, command, (words) =>
        planHosting(machine, { ...game, ...words }, host),
      );
    }
    case 'daily': {
      const { planDaily } = await import('../setup/daily.ts');
      return { type: 'game', plan: planDaily(machine, options, flags.date) };
    }
    case 'practice': {
      const rounds = ifGiven(flags.rounds, roundsFrom);
      const { startPractice } = await import('../setup/practice.ts');
      return startOnWords(machine, dialogue, command, async (words) =>
        startPractice(machine, { ...options, ...words, rounds }),
      );
    }
    case 'resume':
      return resumeLatest(machine, options);
    case 'stats':
      return { type: 'statistics', player: flags.player?.[0] };
    default:
      return { type: 'menu' };
  }
}

function playOptionsOf({ player = [], hints, review, ...flags }: Flags): PlayOptions {
  return { names: player, rules: houseRules((rule) => flags[rule] === true), hints, review };
}

function gameOptionsOf(mode: GameOptions['mode'], flags: Flags): GameOptions {
  return {
    ...playOptionsOf(flags),
    mode,
    computer: ifGiven(flags.computer, (text) => oneOf(LEVELS, text, 'a computer level')),
    rounds: ifGiven(flags.rounds, roundsFrom),
    shuffle: flags.shuffle,
    seed: flags.seed,
  };
}
