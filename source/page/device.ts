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
  /** It may throw, and so may any use of what it gives. */
  storage(scope: 'tab' | 'browser'): Pick<Storage, 'getItem' | 'setItem' | 'removeItem'>;
  newToken(): string;
};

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
  storage: (scope) => (scope === 'tab' ? sessionStorage : localStorage),
  newToken() {
    // A page that is served over plain HTTP has no `randomUUID`.
    const bytes = crypto.getRandomValues(new Uint8Array(18));
    return Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join('');
  },
};
