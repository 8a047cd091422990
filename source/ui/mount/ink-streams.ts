import { EventEmitter } from 'node:events';

/** Stands in for standard input, so that Ink gets one key at a time and never changes the terminal's mode. */
export class KeyStream extends EventEmitter {
  readonly isTTY = true;
  #key: string | null = null;

  press(key: string): void {
    this.#key = key;
    this.emit('readable');
  }

  read(): string | null {
    const key = this.#key;
    this.#key = null;
    return key;
  }

  setEncoding(): void {}
  setRawMode(): void {}
  ref(): void {}
  unref(): void {}
}

/** Stands in for standard output. In its debug mode Ink writes each frame whole, with no cursor movement. */
export class FrameStream extends EventEmitter {
  columns: number;
  frame = '';
  readonly #onFrame: () => void;

  constructor(columns: number, onFrame: () => void) {
    super();
    this.columns = columns;
    this.#onFrame = onFrame;
  }

  write(frame: string): void {
    this.frame = frame;
    this.#onFrame();
  }
}
