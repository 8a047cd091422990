import { type Delivery, type Intent, placeOf, type Snapshot } from '../match/snapshot.ts';
import { Connection, type Failure } from './connection.ts';
import type { Device } from './device.ts';
import { hasLeft, recall, remember, type SessionMemory, setLeft } from './memory.ts';
import type { HostMessage } from './protocol.ts';

export type SessionState = {
  /** While the connection is down, this is the last that came. */
  readonly snapshot?: Snapshot;
  readonly connection: 'opening' | 'open' | Failure;
  /** The host has yet to answer these. The oldest comes first. */
  readonly unanswered: readonly Intent[];
  /** These moves came too late to count. They stay until the guest does something else. */
  readonly missed: readonly Intent[];
};

type Sent = SessionMemory['outbox'][number];

/** The host has saved a draft by this many milliseconds after taking it. */
const TIME_TO_SAVE = 1000;
/** These only lead from one screen to another, so nothing is lost if they come too late. */
const NOT_MOVES: readonly Intent['type'][] = ['join', 'back', 'next', 'again', 'turn'];

/** Keeps a guest's seat. It takes the seat back on each new connection, and sends each intent until the host answers it. */
export class GuestSession {
  readonly #device: Device;
  readonly #onChange: (state: SessionState) => void;
  #memory: SessionMemory;
  #connection?: Connection;
  #state: Pick<SessionState, 'snapshot' | 'connection'> = { connection: 'opening' };
  /** The host knows this visit by an ID, from one connection to the next. */
  #visit = '';
  /** The present socket has been told this, but it is not shown until the seat is taken back. */
  #latest?: Snapshot;
  /** This delivery is taking the seat back. */
  #returning?: string;

  constructor(device: Device, code: string, onChange: (state: SessionState) => void) {
    this.#device = device;
    this.#onChange = onChange;
    this.#memory = recall(device, code);
  }

  /** Gives the name that was last used in this browser. */
  get name(): string {
    return this.#memory.name ?? '';
  }

  enter(): void {
    this.#visit = this.#newId();
    this.#latest = undefined;
    this.#connection?.stop();
    this.#connection = new Connection(this.#device, this.#memory.code, {
      onMessage: (message) => this.#receive(message),
      onFailure: (failure) => {
        this.#latest = undefined;
        this.#show({ connection: failure });
      },
    });
    this.#show({ connection: 'opening', snapshot: undefined });
  }

  /** The seat is forgotten, so that the next person at this device does not find themselves in it. */
  leave(): void {
    const { title, room } = this.#state.snapshot ?? {};
    if (!title) return;
    if (room?.you) setLeft(this.#device, room.you.token, true);
    this.#arrive({
      title,
      screen: { type: 'gone', reason: 'left', seat: room?.you },
      actions: [],
      position: '',
    });
  }

  send(asked: Intent): void {
    const { snapshot, connection } = this.#state;
    if (!snapshot) return;
    // A newcomer brings their own token, so that a join which is sent again finds the same seat.
    const intent = asked.type === 'join' ? { ...asked, key: asked.key ?? this.#device.newToken() } : asked;
    const delivery = { id: this.#newId(), place: placeOf(intent, snapshot), intent };
    const { outbox, name } = this.#memory;
    if (isDoubleTap(outbox.at(-1), delivery)) return;
    this.#keep({
      name: intent.type === 'join' ? intent.name : name,
      outbox: [...outbox.filter((earlier) => !isReplacedBy(earlier, delivery)), delivery],
      missed: [],
    });
    if (connection === 'open') this.#post(delivery);
    this.#show({});
  }

  #receive({ snapshot, counted }: HostMessage): void {
    const isFirst = !this.#latest;
    this.#latest = snapshot ?? this.#latest;
    const latest = this.#latest;
    if (!latest) return;
    if (isFirst) this.#takeSeatBack();
    const isGone = latest.screen.type === 'gone';
    if (this.#returning && counted?.[this.#returning] === undefined && !isGone) return;
    this.#returning = undefined;
    if (this.#state.connection === 'open') this.#settle(counted ?? {}, latest);
    else if (!isGone) this.#postAll(latest);
    if (latest !== this.#state.snapshot || counted) this.#arrive(latest);
  }

  #takeSeatBack(): void {
    if (this.#memory.token && hasLeft(this.#device, this.#memory.token)) this.#forgetSeat();
    const { token } = this.#memory;
    const id = this.#newId();
    this.#returning = token && id;
    if (token) this.#post({ id, place: '', intent: { type: 'join', name: this.name, key: token } });
  }

  #postAll(latest: Snapshot): void {
    this.#keep({ outbox: this.#memory.outbox.map((sent) => ({ ...sent, takenAt: undefined })) });
    for (const delivery of this.#memory.outbox) this.#post(delivery, latest);
  }

  #post({ id, place, intent }: Delivery, seen = this.#state.snapshot): void {
    // Only a screen that has had the seat comes back to it by itself.
    const visit = { id: this.#visit, isReconnecting: this.#state.snapshot?.room !== undefined };
    const context = intent.type === 'join' ? { visit } : { seenNews: seen?.news?.at(-1)?.number };
    this.#connection?.send({ id, place, intent, ...context });
  }

  /** Takes what the host has answered out of the outbox. */
  #settle(counted: NonNullable<HostMessage['counted']>, latest: Snapshot): void {
    const { outbox, missed } = this.#memory;
    const now = this.#device.now();
    const late = outbox.flatMap(({ id, intent }) =>
      counted[id] === false && isLoss(intent, latest) ? intent : [],
    );
    const stays = ({ id, intent, takenAt }: Sent): boolean => {
      if (takenAt === undefined) return counted[id] === undefined;
      if (intent.type === 'join') return latest.screen.type === 'knocking';
      return isDraft(intent) && now - takenAt < TIME_TO_SAVE;
    };
    if (outbox.length > 0)
      this.#keep({
        outbox: outbox.map((sent) => (counted[sent.id] ? { ...sent, takenAt: now } : sent)).filter(stays),
        missed: [...missed, ...late],
      });
  }

  #arrive(snapshot: Snapshot): void {
    const { screen, room } = snapshot;
    const you = room?.you;
    if (screen.type === 'gone') {
      // A host who has closed the game may resume it, with the same seats.
      if (screen.reason !== 'closed') this.#connection?.stop();
      if (screen.reason === 'left' || screen.reason === 'removed') this.#forgetSeat();
    } else if (you?.token !== this.#memory.token || (you && you.name !== this.name)) {
      if (you) setLeft(this.#device, you.token, false);
      this.#keep({ name: you?.name ?? this.name, token: you?.token });
    }
    this.#show({ snapshot, connection: 'open' });
  }

  #forgetSeat(): void {
    this.#keep({ token: undefined, outbox: [], missed: [] });
  }

  #newId(): string {
    return this.#device.newToken().slice(0, 16);
  }

  #keep(changes: Partial<SessionMemory>): void {
    this.#memory = { ...this.#memory, ...changes };
    remember(this.#device, this.#memory);
  }

  #show(changes: Partial<SessionState>): void {
    const { outbox, missed } = this.#memory;
    const unanswered = outbox.flatMap(({ intent, takenAt }) => (takenAt === undefined ? intent : []));
    this.#state = { ...this.#state, ...changes };
    this.#onChange({ ...this.#state, unanswered, missed });
  }
}

function isDraft(intent: Intent): boolean {
  return intent.type === 'write' && !intent.isEntered;
}

function isDoubleTap(last: Sent | undefined, { place, intent }: Delivery): boolean {
  const isWaiting = last?.place === place && last.takenAt === undefined;
  return isWaiting && JSON.stringify(last.intent) === JSON.stringify(intent);
}

/** Each `write` holds the whole of its word's box, so an earlier draft of that word need not be sent again. */
function isReplacedBy({ place, intent }: Delivery, next: Delivery): boolean {
  if (intent.type !== 'write' || next.intent.type !== 'write') return false;
  return !intent.isEntered && intent.word === next.intent.word && place === next.place;
}

/** An answer that is on the paper after all is no loss. */
function isLoss(intent: Intent, { screen }: Snapshot): boolean {
  if (intent.type !== 'write' || screen.type !== 'spelling') return !NOT_MOVES.includes(intent.type);
  const written = screen.sheet?.answers[intent.word - 1]?.text ?? screen.paper?.words[intent.word - 1]?.typed;
  return intent.text.trim() !== (written ?? '').trim();
}
