import { GuestSession } from '../../source/page/guest-session.ts';
import { Wire } from './wire.ts';

export const CODE = 'maple-otter-river';

/** A tab runs the page's real session. It keeps what it was told of each move that was made in it. */
class Tab {
  own = new Map();
  state = {};
  #pupil;
  #world;
  #wakers = new Set();

  /** `shared` is the browser's local storage. */
  constructor(pupil, world, shared) {
    this.shared = shared;
    this.#pupil = pupil;
    this.#world = world;
    this.load();
  }

  /** After a reload, nothing of the old page runs again. */
  load() {
    this.wire?.page.close();
    if (this.wire) Object.assign(this.wire.page, { onopen: null, onclose: null, onmessage: null });
    this.#wakers = new Set();
    this.session = new GuestSession(this.#device(this.#wakers), CODE, (state) => {
      this.state = state;
      this.#pupil.onState(this);
    });
    this.session.enter();
  }

  wake() {
    for (const waker of [...this.#wakers]) waker();
  }

  #device(wakers) {
    const { clock } = this.#world;
    const pupil = this.#pupil;
    return {
      openSocket: () => {
        this.wire = pupil.connect(this);
        return this.wire.page;
      },
      now: () => clock.now,
      setTimer: (run, delay) => {
        let isCancelled = false;
        const fire = () => {
          if (isCancelled || wakers !== this.#wakers) return;
          if (pupil.isLocked) pupil.frozen.push(fire);
          else run();
        };
        const timer = clock.after(delay, fire);
        return () => {
          isCancelled = true;
          timer.cancel();
        };
      },
      onWake(listener) {
        wakers.add(listener);
        return () => wakers.delete(listener);
      },
      storage: (scope) => {
        const items = scope === 'tab' ? this.own : this.shared;
        return {
          getItem: (key) => items.get(key) ?? null,
          setItem: (key, text) => items.set(key, text),
          removeItem: (key) => items.delete(key),
        };
      },
      newToken: () => crypto.randomUUID(),
    };
  }
}

/** A pupil may have several tabs and devices, all on the same bad network. The latest that they touched is `tab`. */
export class Pupil {
  isLocked = false;
  frozen = [];
  /** These directions of the phone's network are stalled. */
  stalls = [];
  wires = [];
  tabs = [];
  /** What they should have: `none` until they are seated, then `seat`, and perhaps `left` or `removed`. */
  claim = 'none';
  /** Each move has its `intent`, the screen that it was `madeOn`, and in the end what the pupil was `told`. */
  moves = [];
  #world;

  constructor(name, world) {
    this.id = name;
    this.name = name;
    this.#world = world;
    this.openTab();
  }

  get snapshot() {
    return this.tab.state.snapshot;
  }

  openTab({ isNewDevice = !this.tab } = {}) {
    this.tab = new Tab(this, this.#world, isNewDevice ? new Map() : this.tab.shared);
    this.tabs.push(this.tab);
  }

  connect(tab) {
    const wire = new Wire(this.#world, (snapshot, text) =>
      this.#world.onSent({ snapshot, text, pupil: this, tab, wire }),
    );
    for (const direction of this.stalls) wire[direction].isStalled = true;
    this.wires.push(wire);
    return wire;
  }

  stall(directions) {
    this.stalls = [...this.stalls, ...directions];
    for (const wire of this.wires) for (const direction of directions) wire[direction].isStalled = true;
  }

  /** Old sockets may stay stuck for longer than the network does, since TCP waits between its tries. */
  recover({ oldSocketsToo }) {
    this.stalls = [];
    this.isLocked = false;
    for (const wire of oldSocketsToo ? this.wires : [])
      for (const stream of [wire.up, wire.down]) stream.flow();
    for (const fire of this.frozen.splice(0)) fire();
    for (const tab of this.tabs) tab.wake();
  }

  /** A move whose `mark` is in no other move can be found in the record. */
  play(intent, mark) {
    const move = { intent, mark, madeOn: this.snapshot, tab: this.tab, at: this.#world.clock.now };
    this.tab.session.send(intent);
    if (mark) this.moves.push(move);
  }

  /** A move that is no longer waiting, and of which nothing is said, has counted as far as its player knows. */
  onState(tab) {
    const { snapshot, unanswered, missed = [] } = tab.state;
    for (const move of this.moves.filter((one) => one.tab === tab && one.told !== 'missed')) {
      const isThis = (intent) => JSON.stringify(intent) === JSON.stringify(move.intent);
      if (missed.some(isThis)) Object.assign(move, { told: 'missed', toldAt: this.#world.clock.now });
      if (move.told || unanswered.some(isThis)) continue;
      move.told = snapshot && !snapshot.room ? 'out' : 'counted';
      move.toldAt = this.#world.clock.now;
    }
  }
}
