import { WebGuest } from '../../source/remote/web/guest.ts';
import { WEB_LIMITS } from '../../source/remote/web/limits.ts';

const [OPEN, CLOSED] = [1, 3];
const LONGEST_DELAY = 60;

/** One direction of a connection. As in TCP, what is sent comes late or never, and in order. */
class Stream {
  isStalled = false;
  #waiting = [];

  constructor({ clock, random }) {
    this.soon = () =>
      clock.after(1 + random() * LONGEST_DELAY, () => this.isStalled || this.#waiting.shift()?.());
  }

  push(arrive) {
    this.#waiting.push(arrive);
    this.soon();
  }

  flow() {
    if (this.isStalled) this.#waiting.forEach(this.soon);
    this.isStalled = false;
  }

  clear() {
    this.#waiting = [];
  }
}

/** A wire is one socket between a page's `Connection` and the host's `WebGuest`. It plays the web server's part. */
export class Wire {
  /** The host's end of the room, once the code has been given. */
  link;
  #world;
  #guest;
  #sent = [];
  #onClose = [];
  #heardAt;

  constructor(world, onSnapshot) {
    this.#world = world;
    this.openedAt = world.clock.now;
    this.up = new Stream(world);
    this.down = new Stream(world);
    this.page = {
      send: (text) => {
        this.#sent.push(text);
        this.up.push(() => this.#take(text));
      },
      close: () => this.up.push(() => this.#closeAtHost()),
    };
    this.host = {
      OPEN,
      readyState: CLOSED,
      on: (_, listener) => this.#onClose.push(listener),
      send: (data, onSent) => {
        const { snapshot } = JSON.parse(data);
        if (snapshot) onSnapshot(snapshot, data);
        this.down.push(() => this.page.onmessage?.({ data }));
        queueMicrotask(onSent);
      },
      close: () => {
        this.host.readyState = CLOSED;
        queueMicrotask(() => this.#closeAtHost());
      },
    };
    this.up.push(() => this.#accept());
  }

  get isOpen() {
    return this.host.readyState === OPEN;
  }

  /** Everything on its way is lost, and both ends hear of it. */
  reset() {
    this.up.clear();
    this.down.clear();
    this.up.push(() => this.#closeAtHost());
    this.down.push(() => this.page.onclose?.({ code: 1006 }));
  }

  /** An earlier message arrives once more. */
  repeat(howFarBack) {
    const text = this.#sent.slice(1).at(-1 - howFarBack);
    if (text) this.up.push(() => this.#take(text));
  }

  /** The host's process is gone, so none of its code runs. */
  dieWithHost() {
    this.#onClose = [];
    if (this.isOpen) this.#closeAtHost();
  }

  #accept() {
    if (!this.#world.visit) return this.#closeAtHost();
    this.host.readyState = OPEN;
    this.#heardAt = this.#world.clock.now;
    this.down.push(() => this.page.onopen?.());
    this.#beat();
  }

  #take(text) {
    if (!this.isOpen) return;
    if (this.#guest && !this.#guest.take(text)) throw new Error(`The host could not read ${text}`);
    this.link ??= this.#world.visit.room.enter({ hasFullScreen: true });
    this.#guest ??= new WebGuest(this.host, this.link);
  }

  #beat() {
    const { clock } = this.#world;
    clock.after(WEB_LIMITS.heartbeat, () => {
      if (!this.isOpen) return;
      if (!this.up.isStalled && !this.down.isStalled) this.#heardAt = clock.now;
      if (clock.now - this.#heardAt >= WEB_LIMITS.silence) return this.#closeAtHost();
      this.down.push(() => this.page.onmessage?.({ data: '{}' }));
      this.#beat();
    });
  }

  #closeAtHost() {
    this.host.readyState = CLOSED;
    this.down.push(() => this.page.onclose?.({ code: 1006 }));
    for (const listener of this.#onClose.splice(0)) listener();
  }
}
