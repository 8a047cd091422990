/** The alternate screen, bracketed paste, and no wrapping, which keeps a misjudged width on its own line. */
const ENTER = '\x1b[?1049h\x1b[?2004h\x1b[?7l';
const LEAVE = '\x1b[?7h\x1b[?2004l\x1b[?1049l\x1b[?25h';

export type Takeover = {
  readonly isActive: boolean;
  suspend(): void;
  giveBack(): void;
};

/** Takes the terminal, and sees that it is given back however the program ends or stops. */
export function takeTerminal(onReturn: () => void): Takeover {
  const { stdin, stdout } = process;
  const canSuspend = process.platform !== 'win32';
  let isActive = false;

  const take = (): void => {
    // Off first: after a stop the shell has reset the mode, and Node does not know.
    stdin.setRawMode(false);
    stdin.setRawMode(true);
    if (!isActive) stdout.write(ENTER);
    isActive = true;
  };

  const giveBack = (): void => {
    if (!isActive) return;
    isActive = false;
    try {
      stdout.write(LEAVE);
      stdin.setRawMode(false);
    } catch {
      // The terminal has closed, so there is nothing to give back.
    }
  };

  const comeBack = (): void => {
    take();
    // Resizes are not signalled to a stopped job, so have Node measure the window again.
    process.kill(process.pid, 'SIGWINCH');
    onReturn();
  };

  const stop = (target: number): void => {
    giveBack();
    process.off('SIGTSTP', onStopSignal);
    // This returns once the job is continued, or at once where no shell could continue it.
    process.kill(target, 'SIGTSTP');
    process.on('SIGTSTP', onStopSignal);
    comeBack();
  };
  const onStopSignal = (): void => stop(process.pid);

  process.on('exit', giveBack);
  if (canSuspend) process.on('SIGTSTP', onStopSignal).on('SIGCONT', comeBack);
  take();
  return {
    get isActive() {
      return isActive;
    },
    // The whole job, as Ctrl+Z would: under `npm start` the shell is waiting for npm.
    suspend: () => canSuspend && stop(0),
    giveBack,
  };
}
