import type { Intent, Snapshot } from '../match/snapshot.ts';
import { Line } from './line.ts';
import { type Memory, recall, remember } from './memory.ts';
import type { Report } from './protocol.ts';

export type SeatState = {
  /** While the line is cut, the last that came. */
  readonly snapshot?: Snapshot;
  readonly line: 'opening' | 'open' | 'cut' | 'wrong-code';
  /** What the host has yet to answer, the oldest first. */
  readonly unanswered: readonly Intent[];
};

/** A request's id need only differ from this one, since a single request is on its way at a time. */
const RETURNING = 0;

/** A guest's place in the room. It returns there whenever the line does, and each intent counts once. */
export class Seat {
  readonly #code: string;
  readonly #onChange: (state: SeatState) => void;
  #memory: Memory;
  #line?: Line;
  #state: SeatState = { line: 'opening', unanswered: [] };
  /** What the present socket has been told, which is not shown until the seat is taken back. */
  #latest?: Snapshot;
  /** Quick taps, behind the request that is on its way. */
  #queue: { readonly intent: Intent; readonly turn: string }[] = [];

  constructor(code: string, onChange: (state: SeatState) => void) {
    this.#code = code;
    this.#onChange = onChange;
    this.#memory = recall(code);
  }

  /** The name that was last used in this browser. */
  get name(): string {
    return this.#memory.name ?? '';
  }

  enter(): void {
    this.#latest = undefined;
    this.#line?.stop();
    this.#line = new Line(this.#code, {
      onReport: (report) => this.#hear(report),
      onCut: (isCodeWrong) => {
        this.#latest = undefined;
        this.#show({ line: isCodeWrong ? 'wrong-code' : 'cut' });
      },
    });
    this.#show({ line: 'opening', snapshot: undefined });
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
    this.#queue.push({ intent: isNew ? { ...intent, key: newToken() } : intent, turn: turnOf(snapshot) });
    if (!this.#memory.request) {
      this.#takeNext(snapshot);
      if (this.#state.line === 'open') this.#post();
    }
    this.#show({});
  }

  #hear({ snapshot, done }: Report): void {
    const isFirst = !this.#latest;
    this.#latest = snapshot ?? this.#latest;
    const latest = this.#latest;
    if (!latest || (!snapshot && done === undefined)) return;
    const { name = '', token, request } = this.#memory;
    const wasOpen = this.#state.line === 'open';
    if (!wasOpen && token && latest.screen.type !== 'gone' && done !== RETURNING) {
      const intent: Intent = { type: 'join', name, key: token };
      if (isFirst) this.#line?.send({ id: RETURNING, position: latest.position, intent });
      return;
    }
    const isAnswered = request !== undefined && done === request.id;
    if (isAnswered) this.#takeNext(latest);
    this.#arrive(latest);
    if (isAnswered || !wasOpen) this.#post();
    this.#show({});
  }

  #arrive(snapshot: Snapshot): void {
    this.#state = { ...this.#state, snapshot, line: 'open' };
    const { screen, room } = snapshot;
    const you = room?.you;
    if (screen.type !== 'gone') {
      const isNews = you?.token !== this.#memory.token || (you && you.name !== this.name);
      if (isNews) this.#keep({ name: you?.name ?? this.name, token: you?.token });
      return;
    }
    // A host who has closed the game may resume it, with the same seats.
    if (screen.reason === 'closed') return;
    this.#line?.stop();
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
    if (this.#memory.request) this.#line?.send(this.#memory.request);
  }

  #keep(changes: Memory): void {
    this.#memory = { ...this.#memory, ...changes };
    remember(this.#memory);
  }

  #show(changes: Partial<SeatState>): void {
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

/** Not by `randomUUID`, which a page served over plain HTTP lacks. */
function newToken(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(18));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join('');
}
