import type { Intent, Snapshot } from '../match/snapshot.ts';
import { Connection, type Failure } from './connection.ts';
import type { Device } from './device.ts';
import { type Memory, recall, remember } from './memory.ts';
import type { HostMessage } from './protocol.ts';

export type SessionState = {
  /** While the connection is down, this is the last that came. */
  readonly snapshot?: Snapshot;
  readonly connection: 'opening' | 'open' | Failure;
  /** The host has yet to answer these. The oldest comes first. */
  readonly unanswered: readonly Intent[];
};

/** A request's id need only differ from this one, since a single request is on its way at a time. */
const RETURNING = 0;

/** Keeps a guest's seat. It takes the seat back on each new connection, and each intent counts once. */
export class GuestSession {
  readonly #device: Device;
  readonly #code: string;
  readonly #onChange: (state: SessionState) => void;
  #memory: Memory;
  #connection?: Connection;
  #state: SessionState = { connection: 'opening', unanswered: [] };
  /** The present socket has been told this, but it is not shown until the seat is taken back. */
  #latest?: Snapshot;
  /** Quick taps wait here, behind the request that is on its way. */
  #queue: { readonly intent: Intent; readonly turn: string }[] = [];

  constructor(device: Device, code: string, onChange: (state: SessionState) => void) {
    this.#device = device;
    this.#code = code;
    this.#onChange = onChange;
    this.#memory = recall(device, code);
  }

  /** Gives the name that was last used in this browser. */
  get name(): string {
    return this.#memory.name ?? '';
  }

  enter(): void {
    this.#latest = undefined;
    this.#connection?.stop();
    this.#connection = new Connection(this.#device, this.#code, {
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
    if (!this.#state.snapshot) return;
    const { title, room } = this.#state.snapshot;
    this.#arrive({
      title,
      screen: { type: 'gone', reason: 'left', seat: room?.you },
      actions: [],
      position: '',
    });
    this.#show({});
  }

  send(intent: Intent): void {
    const { snapshot } = this.#state;
    if (!snapshot) return;
    if (intent.type === 'join') this.#keep({ name: intent.name });
    // A newcomer brings their own token, so that a join which is sent again finds the same seat.
    const isNew = intent.type === 'join' && intent.key === undefined;
    this.#queue.push({
      intent: isNew ? { ...intent, key: this.#device.newToken() } : intent,
      turn: turnOf(snapshot),
    });
    if (!this.#memory.request) {
      this.#takeNext(snapshot);
      if (this.#state.connection === 'open') this.#post();
    }
    this.#show({});
  }

  #receive({ snapshot, done }: HostMessage): void {
    const isFirst = !this.#latest;
    this.#latest = snapshot ?? this.#latest;
    const latest = this.#latest;
    if (!latest || (!snapshot && done === undefined)) return;
    const { token, request } = this.#memory;
    const wasOpen = this.#state.connection === 'open';
    const isReturning = !wasOpen && latest.screen.type !== 'gone' && done !== RETURNING;
    if (isReturning && token) {
      const intent: Intent = { type: 'join', name: this.name, key: token };
      if (isFirst) this.#connection?.send({ id: RETURNING, position: latest.position, intent });
      return;
    }
    const isAnswered = request !== undefined && done === request.id;
    if (isAnswered) this.#takeNext(latest);
    this.#arrive(latest);
    if (isAnswered || !wasOpen) this.#post();
    this.#show({});
  }

  #arrive(snapshot: Snapshot): void {
    this.#state = { ...this.#state, snapshot, connection: 'open' };
    const { screen, room } = snapshot;
    const you = room?.you;
    if (screen.type !== 'gone') {
      const hasChanged = you?.token !== this.#memory.token || (you && you.name !== this.name);
      if (hasChanged) this.#keep({ name: you?.name ?? this.name, token: you?.token });
      return;
    }
    // A host who has closed the game may resume it, with the same seats.
    if (screen.reason === 'closed') return;
    this.#connection?.stop();
    this.#queue = [];
    this.#keep({ request: undefined, token: screen.reason === 'replaced' ? this.#memory.token : undefined });
  }

  #takeNext(snapshot: Snapshot): void {
    this.#queue = this.#queue.filter(({ turn }) => turn === turnOf(snapshot));
    const intent = this.#queue.shift()?.intent;
    const id = (this.#memory.request?.id ?? RETURNING) + 1;
    this.#keep({ request: intent && { id, position: snapshot.position, intent } });
  }

  #post(): void {
    if (this.#memory.request) this.#connection?.send(this.#memory.request);
  }

  #keep(changes: Memory): void {
    this.#memory = { ...this.#memory, ...changes };
    remember(this.#device, this.#memory);
  }

  #show(changes: Partial<SessionState>): void {
    const unanswered = [this.#memory.request, ...this.#queue].flatMap((entry) => entry?.intent ?? []);
    this.#state = { ...this.#state, ...changes, unanswered };
    this.#onChange(this.#state);
  }
}

/** A run of letters belongs to one word and one turn. Anything else belongs to its position alone. */
function turnOf({ screen, room, position }: Snapshot): string {
  if (screen.type === 'board' && !screen.finished)
    return `${room?.gameNumber} ${screen.view.roundNumber} ${screen.view.turn}`;
  if (screen.type === 'race' && screen.phase === 'guessing')
    return `${room?.gameNumber} ${screen.wordNumber}`;
  return position;
}
