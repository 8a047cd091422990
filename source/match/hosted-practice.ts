import { isOver, roundCount } from '../engine/game.ts';
import type { TypingKeys } from '../engine/setup.ts';
import { finishedRounds } from '../engine/tries.ts';
import type { Attendee, GameSnapshot, HostedGame, RoomContext } from './hosted-game.ts';
import { Match } from './match.ts';
import type { Plan, Recorder, Services } from './plan.ts';
import { type ClassPractice, type Intent, offersOf } from './snapshot.ts';

type Options = {
  /** Plans the next sitting on a pupil's own schedule. */
  readonly planFor: (name: string) => Plan;
  readonly resumed: readonly Plan[];
  readonly keys?: TypingKeys;
};

const PUPIL = { seats: [0], isHost: false };
const HARDEST_SHOWN = 10;

/** Each guest has sittings of their own on the host's list. */
export class HostedPractice implements HostedGame {
  readonly #options: Options;
  readonly #services: Services;
  readonly #room: RoomContext;
  /** A pupil's latest is the last of theirs. */
  #sittings: Match[];
  #isEnded = false;

  constructor(options: Options, services: Services, room: RoomContext) {
    this.#options = options;
    this.#services = services;
    this.#room = room;
    this.#sittings = options.resumed.map((plan) => new Match(plan, services, options.keys));
  }

  get players(): string[] {
    return [...new Set(this.#sittings.map(pupilOf))];
  }

  get isOver(): boolean {
    return this.#isEnded || (this.#sittings.length > 0 && this.#sittings.every(({ game }) => isOver(game)));
  }

  get withWork(): string[] {
    return this.#sittings.filter(({ game }) => finishedRounds(game).length > 0).map(pupilOf);
  }

  get recorders(): Recorder[] {
    return this.#sittings.flatMap(({ recorder }) => recorder ?? []);
  }

  snapshotFor({ names: [name], isHost }: Attendee): GameSnapshot {
    const sitting = isHost ? undefined : this.#latestOf(name);
    const waiting = { for: 'host' } as const;
    if (isHost) return this.#overview();
    if (!sitting)
      return {
        screen: { type: 'lobby', about: 'practiceIsOver' },
        actions: [],
        position: '',
        waiting,
      };
    const part = sitting.snapshotFor(PUPIL);
    if (!isOver(sitting.game)) return part;
    return { ...part, actions: offersOf({ again: !this.#isEnded && 'morePractice' }), waiting };
  }

  send({ names: [name = ''], isHost }: Attendee, intent: Intent): void {
    const sitting = this.#latestOf(name);
    if (isHost && intent.type === 'end') {
      this.#isEnded = true;
      this.#room.announce(({ isHost }) => (isHost ? undefined : { type: 'endedEarly' }));
      for (const one of this.#sittings) one.apply({ type: 'end' });
      this.#room.changed();
    }
    if (isHost || !sitting || this.#isEnded) return;
    if (intent.type === 'again' && isOver(sitting.game)) this.#begin(name);
    else sitting.send(PUPIL, intent);
    this.#room.changed([name]);
  }

  onPresenceChange(): void {
    if (this.#isEnded) return;
    for (const name of this.#room.present()) if (!this.#latestOf(name)) this.#begin(name);
  }

  rename(name: string, to: string): void {
    for (const sitting of this.#sittingsOf(name)) sitting.apply({ type: 'rename', seat: 0, name: to });
  }

  remove(name: string, keeps: boolean): void {
    for (const sitting of this.#sittingsOf(name)) {
      if (keeps) sitting.apply({ type: 'end' });
      else sitting.recorder?.discard();
    }
    this.#sittings = this.#sittings.filter((sitting) => pupilOf(sitting) !== name);
  }

  close(): void {}

  #begin(name: string): void {
    const plan = this.#options.planFor(name);
    const sitting = new Match(plan, this.#services, this.#options.keys);
    sitting.recorder?.save(sitting.game);
    this.#sittings.push(sitting);
  }

  #sittingsOf(name: string | undefined): Match[] {
    return this.#sittings.filter((sitting) => pupilOf(sitting) === name);
  }

  #latestOf(name: string | undefined): Match | undefined {
    return this.#sittingsOf(name).at(-1);
  }

  #overview(): GameSnapshot {
    const present = this.#room.present();
    const latest = new Map(this.#sittings.map((sitting) => [pupilOf(sitting), sitting.game]));
    const pupils = Array.from(latest, ([name, game]) => ({
      name,
      isAway: !present.includes(name),
      done: finishedRounds(game).length,
      total: roundCount(game),
    }));
    const working = [...latest].filter(([, game]) => !isOver(game)).map(([name]) => name);
    return {
      screen: { type: 'class-practice', pupils, hardest: this.#hardest(), isOver: this.isOver },
      actions: offersOf({ end: !this.isOver && 'endPractice' }),
      position: '',
      waiting: working.length > 0 ? { for: 'players', names: working } : undefined,
    };
  }

  #hardest(): ClassPractice['hardest'] {
    const counts = new Map<string, number>();
    for (const { entry, outcome, moves } of this.#sittings.flatMap(({ game }) => finishedRounds(game))) {
      const word = entry.written ?? entry.word;
      // A pupil's "I was right" does not hide a word from the teacher.
      const isMissed = outcome !== 'found' || moves.at(-1)?.verdict === 'wrong-word';
      if (isMissed) counts.set(word, (counts.get(word) ?? 0) + 1);
    }
    return Array.from(counts, ([word, misses]) => ({ word, misses }))
      .sort((one, other) => other.misses - one.misses)
      .slice(0, HARDEST_SHOWN);
  }
}

function pupilOf({ game }: Match): string {
  return game.setup.players[0] ?? '';
}
