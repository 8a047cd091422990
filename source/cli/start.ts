import type { PlayOptions } from '../match/plan.ts';
import type { Dialogue } from '../plain/dialogue.ts';
import type { Destination } from '../setup/destination.ts';
import { type GameOptions, planGame } from '../setup/draw.ts';
import { playersFor } from '../setup/players.ts';
import { ifGiven, languageFrom, oneOf, packFrom, roundsFrom } from '../setup/values.ts';
import { LEVELS } from '../solver/levels.ts';
import type { Machine } from '../storage/machine.ts';
import { unquote } from '../storage/paths.ts';
import { readWordFile, type WordFile } from '../storage/word-file.ts';
import type { Command } from './commands.ts';
import type { Flags } from './parse.ts';

/** Where a command begins. It is settled before the full screen opens, so that errors stay in view. */
export async function startOf(
  machine: Machine,
  dialogue: Dialogue,
  { name, argument, flags }: Command,
): Promise<Destination> {
  const options = playOptionsOf(flags);
  switch (name) {
    case 'duel':
    case 'solo': {
      if (flags.code) {
        const { challengeInCode, planChallenge } = await import('../setup/challenge.ts');
        return { type: 'game', plan: planChallenge(machine, challengeInCode(flags.code), options) };
      }
      const game = gameOptionsOf(machine, name, flags);
      const { language, pack } = game;
      const asks = name === 'duel' && !pack && machine.frontEnd === 'plain';
      const file = argument
        ? await readWordFile(argument, { language, allowPipe: true })
        : asks
          ? await askForWordFile(dialogue, language)
          : undefined;
      return { type: 'game', plan: await planGame(machine, { ...game, file }) };
    }
    case 'daily':
      return {
        type: 'game',
        plan: (await import('../setup/daily.ts')).planDaily(machine, options, flags.date),
      };
    case 'practice': {
      const rounds = ifGiven(flags.rounds, roundsFrom);
      return (await import('../setup/practice.ts')).startPractice(machine, { ...options, rounds });
    }
    case 'resume':
      return (await import('../setup/resume.ts')).resumeLatest(machine, options);
    default:
      return { type: name === 'stats' ? 'statistics' : 'menu' };
  }
}

function playOptionsOf({ player = [], clues, relaxed, solve, hints, review }: Flags): PlayOptions {
  return {
    names: player,
    rules: { clues: !!clues, relaxed: !!relaxed, solve: !!solve, alternate: false, spell: false },
    hints,
    review,
  };
}

function gameOptionsOf(machine: Machine, mode: GameOptions['mode'], flags: Flags): GameOptions {
  const computer = ifGiven(flags.computer, (text) => oneOf(LEVELS, text, 'a computer level'));
  return {
    ...playOptionsOf(flags),
    mode,
    names: playersFor(mode, flags.player ?? [], computer !== undefined),
    computer,
    pack: ifGiven(flags.pack, (text) => packFrom(text, machine.root)),
    rounds: ifGiven(flags.rounds, roundsFrom),
    language: ifGiven(flags.language, languageFrom),
    shuffle: flags.shuffle,
    seed: flags.seed,
  };
}

/** An empty answer gives no file, which means the built-in words. */
async function askForWordFile(
  dialogue: Dialogue,
  language: string | undefined,
): Promise<WordFile | undefined> {
  for (;;) {
    const path = unquote(await dialogue.ask('Enter the name of your word file: '));
    if (path === '') return undefined;
    const file = await readWordFile(path, { language }).catch(dialogue.explain);
    if (file) return file;
  }
}
