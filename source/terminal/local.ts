import {
  abilitiesIn,
  ENTER_FULL_SCREEN,
  LEAVE_FULL_SCREEN,
  type Terminal,
  type TerminalListener,
} from './terminal.ts';

/** Gives this process's own terminal. Once taken, it is given back however the program ends or stops. */
export function localTerminal(): Terminal {
  const { stdin, stdout } = process;
  const canSuspend = process.platform !== 'win32';
  let listener: TerminalListener | undefined;
  let isFullScreen = false;

  const enter = (): void => {
    // Raw mode goes off first: after a stop the shell has reset the mode, and Node does not know.
    stdin.setRawMode(false);
    stdin.setRawMode(true);
    if (!isFullScreen) stdout.write(ENTER_FULL_SCREEN);
    isFullScreen = true;
  };

  const leave = (): void => {
    if (!isFullScreen) return;
    isFullScreen = false;
    try {
      stdout.write(LEAVE_FULL_SCREEN);
      stdin.setRawMode(false);
    } catch {
      // The terminal has closed, so there is nothing to give back.
    }
  };

  const comeBack = (): void => {
    if (!listener) return;
    enter();
    // Resizes are not signalled to a stopped job, so have Node measure the window again.
    process.kill(process.pid, 'SIGWINCH');
    listener.onRedraw();
  };

  const stop = (target: number): void => {
    leave();
    process.off('SIGTSTP', onStopSignal);
    // This returns once the job is continued, or at once where no shell could continue it.
    process.kill(target, 'SIGTSTP');
    process.on('SIGTSTP', onStopSignal);
    comeBack();
  };
  const onStopSignal = (): void => stop(process.pid);
  const hangUp = (): boolean => process.emit('SIGHUP', 'SIGHUP');

  process.on('exit', leave);
  if (canSuspend) process.on('SIGTSTP', onStopSignal).on('SIGCONT', comeBack);
  stdin.setEncoding('utf8').on('data', (text: string) => listener?.onInput(text));
  stdin.on('end', hangUp).on('error', hangUp);
  stdout.on('resize', () => listener?.onRedraw());

  return {
    ...abilitiesIn(process.env),
    get size() {
      // A terminal that does not know its size reports zero.
      return { columns: stdout.columns || 80, rows: stdout.rows || 24 };
    },
    take(taker) {
      listener = taker;
      enter();
    },
    giveBack() {
      listener = undefined;
      leave();
    },
    write(text, onWritten) {
      if (isFullScreen) stdout.write(text);
      onWritten?.();
    },
    signal(signal) {
      if (signal === 'interrupt') process.emit('SIGINT', 'SIGINT');
      else if (signal === 'quit') process.emit('SIGQUIT', 'SIGQUIT');
      // This stops the whole job, as Ctrl+Z would: under `npm start` the shell is waiting for npm.
      else if (canSuspend) stop(0);
    },
  };
}
