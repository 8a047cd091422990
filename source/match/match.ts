import { type Action, type Game, isOver, play } from '../engine/game.ts';
import type { View } from '../engine/view.ts';
import type { Origin } from '../progress/origin.ts';
import type { Level } from '../solver/levels.ts';
import { type Recorder, randomTag, recordNewGame, recordSteps } from '../storage/game-writer.ts';
import type { Machine } from '../storage/machine.ts';
import type { Adviser } from './adviser.ts';
import type { Plan } from './plan.ts';

/** A game being played, in either front end. */
export type Session = {
  readonly plan: Plan;
  /** Saves the action and then gives the game that follows from it. */
  apply(action: Action): Game;
  /** The level of the computer, if it is the computer's turn. */
  computerToPlay(view: View): Level | undefined;
  /** The solver and its words are loaded on first use. */
  adviser(): Promise<Adviser>;
};

const COMPUTER_SEAT = 1;

export function openSession(machine: Machine, plan: Plan): Session {
  const record = machine.records ? recorderFor(machine, plan) : undefined;
  let game = plan.game;
  let adviser: Promise<Adviser> | undefined;
  return {
    plan,
    apply(action) {
      const next = play(game, action);
      if (next !== game) record?.(action, isOver(next));
      game = next;
      return game;
    },
    computerToPlay: (view) =>
      view.turn === COMPUTER_SEAT && !view.ending && !view.isOver ? plan.origin.computer : undefined,
    adviser() {
      adviser ??= import('./adviser.ts').then(({ createAdviser }) => createAdviser(machine.root, plan));
      return adviser;
    },
  };
}

/** Guess Master opens with its welcome, but a resumed game goes straight back to its board. */
export function needsWelcome({ game, saved }: Plan): boolean {
  return game.setup.mode === 'solo' && !saved;
}

/** A date has one file, whichever window begins it, so that only one try can count. */
export function dailyId(date: string): string {
  return `daily-${date}`;
}

function recorderFor({ folder }: Machine, { saved, game, origin }: Plan): Recorder {
  return saved
    ? recordSteps(folder, saved.id, saved.lastStep)
    : recordNewGame(folder, idFor(origin), game.setup, origin);
}

function idFor({ date, startedAt }: Origin): string {
  return date ? dailyId(date) : `${startedAt.replace(/\D/g, '')}-${randomTag()}`;
}
