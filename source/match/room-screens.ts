import type { Admission } from './admission.ts';
import { Gathering } from './gathering.ts';
import type { Attendee, GameConfig, GameSnapshot, HostedGame } from './hosted-game.ts';
import type { Member } from './members.ts';
import { COMPUTER } from './names.ts';
import {
  type Door,
  type Gone,
  type Offer,
  offersOf,
  type Person,
  type RoomView,
  type Snapshot,
} from './snapshot.ts';

/** The snapshots of a room are made from these facts. With no `game`, everyone is in the lobby. */
export type RoomFacts = {
  readonly config: GameConfig;
  readonly admission: Admission;
  readonly game: HostedGame | undefined;
  readonly gameNumber: number;
};

export function doorSnapshot(screen: Door | Gone): GameSnapshot {
  const { type } = screen;
  const join = (type === 'name' || type === 'key') && 'join';
  const actions = offersOf({ join, back: (type === 'key' || type === 'knocking') && 'anotherName' });
  return { screen, actions, position: type, waiting: type === 'knocking' ? { for: 'admission' } : undefined };
}

/** The host is no member. */
export function roomSnapshot(facts: RoomFacts, attendee: Attendee, member?: Member): Omit<Snapshot, 'title'> {
  const { config, admission, game } = facts;
  const part = game?.snapshotFor(attendee) ?? new Gathering(config, admission).snapshotFor(attendee.isHost);
  return {
    ...part,
    // What an earlier device could not deliver must not write over what has been done on a later one.
    position: `${part.position},${member?.handovers ?? 0}`,
    actions: member ? part.actions : [...part.actions, ...hostsOffers(facts)],
    waiting: part.waiting ?? (member && game?.isOver ? { for: 'host' } : undefined),
    room: viewOf(facts, member),
  };
}

export function hostsOffers({ config, admission, game }: RoomFacts): Offer[] {
  const { game: kind, own, hasComputer, withComputer } = config;
  const hasGuests = admission.members.length > 0;
  const isAsked = admission.knocking.length > 0;
  return offersOf({
    start: !game && new Gathering(config, admission).canStart && 'start',
    computer: !game && !hasComputer && withComputer && 'addComputer',
    watch: !game && kind === 'race' && own.length > 0 && 'onlyWatch',
    again: game?.isOver && (kind === 'duel' || kind === 'race' ? 'rematch' : 'onceMore'),
    'catch-up': game?.isOver && kind === 'test' && 'catchUp',
    admit: isAsked && 'admit',
    refuse: isAsked && 'refuse',
    rename: hasGuests && 'rename',
    remove: hasGuests && 'remove',
    lock: admission.isLocked ? 'unlock' : 'lock',
  });
}

function viewOf({ config, admission, game, gameNumber }: RoomFacts, member: Member | undefined): RoomView {
  const { own, hasComputer } = config;
  const present = new Set(admission.present);
  const withWork = new Set(member ? [] : game?.withWork);
  const local = (name: string): Person => ({ name, isGuest: false, isAway: false });
  const guests = admission.members.map(({ name }) => ({
    name,
    isGuest: true,
    isAway: !present.has(name),
    hasWork: withWork.has(name) || undefined,
    lastHere: member ? undefined : admission.recordOf(name)?.lastHere,
  }));
  return {
    game: config.game,
    gameNumber,
    isLocked: admission.isLocked,
    people: [...own.map(local), ...guests, ...(hasComputer ? [local(COMPUTER)] : [])],
    you: member && { name: member.name, key: member.key, token: member.token },
    knocking: member ? [] : admission.knocking,
  };
}
