import { SOCKET_PATH } from './protocol.ts';

export type Socket = Pick<WebSocket, 'send' | 'close' | 'onopen' | 'onclose' | 'onmessage'>;

/** All that a guest's session needs from the browser, so that a test can run it in Node. */
export type Device = {
  openSocket(): Socket;
  /** In milliseconds. */
  now(): number;
  /** Gives the way to cancel. */
  setTimer(run: () => void, delay: number): () => void;
  /** Calls back when the screen is unlocked or the network returns, and gives the way to stop. */
  onWake(listener: () => void): () => void;
  /** These two keep one text across reloads, and may throw. */
  load(): string | null;
  save(text: string): void;
  newToken(): string;
};

const STORAGE_KEY = 'wordguess-seat';

export const browser: Device = {
  openSocket: () => new WebSocket(`ws://${location.host}${SOCKET_PATH}`),
  now: () => Date.now(),
  setTimer(run, delay) {
    const timer = setTimeout(run, delay);
    return () => clearTimeout(timer);
  },
  onWake(listener) {
    const stopped = new AbortController();
    const wake = (): void => {
      if (!document.hidden) listener();
    };
    document.addEventListener('visibilitychange', wake, { signal: stopped.signal });
    window.addEventListener('online', wake, { signal: stopped.signal });
    return () => stopped.abort();
  },
  // A tab keeps to its own seat, and a new tab takes the browser's latest.
  load: () => sessionStorage.getItem(STORAGE_KEY) ?? localStorage.getItem(STORAGE_KEY),
  save(text) {
    for (const storage of [sessionStorage, localStorage]) storage.setItem(STORAGE_KEY, text);
  },
  newToken() {
    // A page that is served over plain HTTP has no `randomUUID`.
    const bytes = crypto.getRandomValues(new Uint8Array(18));
    return Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join('');
  },
};
