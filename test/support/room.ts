import { PassThrough } from 'node:stream';
import { expect, onTestFinished, vi } from 'vitest';
import { en } from '../../source/messages/en/index.ts';
import { problemText } from '../../source/messages/problem.ts';
import { newsText, waitingText } from '../../source/messages/room.ts';
import { Dialogue } from '../../source/plain/dialogue.ts';
import { Follower } from '../../source/plain/follower.ts';
import { readHistory } from '../../source/storage/history.ts';

export const [START, NEXT, END, AGAIN, GIVE_UP, LOCK, MARKS] = 'start next end again give-up lock marks'
  .split(' ')
  .map((type) => ({ type }));

export const screenOf = (link) => link.snapshot().screen;
export const offersAt = (link) => link.snapshot().actions.map(({ type }) => type);
export const waitingAt = (snapshot) => waitingText(snapshot, en);
/** It takes a link or a snapshot. */
export function problemAt(from) {
  const { problem } = from.snapshot?.() ?? from;
  return problem && problemText(problem, en);
}
export const newsAt = (link) => link.snapshot().news.map((item) => newsText(item, en));
export const keyOf = (link) => link.snapshot().room.you.key;
export const standingsAt = (link) =>
  screenOf(link).racers.map(({ place, name, score }) => `${place}. ${name}: ${score}`);
export const namesOnRecord = (machine) => readHistory(machine).flatMap(({ players }) => players);

/** From here on, time passes only by the function that it gives. */
export function stopTheClock() {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'performance', 'Date'] });
  onTestFinished(() => vi.useRealTimers());
  return (milliseconds) => vi.advanceTimersByTime(milliseconds);
}

/** Plain mode on a link, with a screen reader. `hears` gives what was said since it was last called. */
export function readerAt(link, { isSpoken = true, isTyped = false, messages = en } = {}) {
  const [input, output] = [new PassThrough(), new PassThrough()];
  let unheard = '';
  output.setEncoding('utf8').on('data', (text) => {
    unheard += text;
  });
  const dialogue = new Dialogue({ input, output, errors: output, isTyped, isSpoken }, messages);
  new Follower(dialogue, link, { isHosted: true }).follow();
  return {
    link,
    type: (...lines) => input.write(lines.map((line) => `${line}\n`).join('')),
    /** Types a line at a time, and lets the game answer each. */
    async enter(...lines) {
      for (const line of [...lines, undefined]) {
        await new Promise(setImmediate);
        if (line !== undefined) input.write(`${line}\n`);
      }
    },
    async hears(pattern) {
      await expect.poll(() => unheard).toMatch(pattern);
      const heard = unheard;
      unheard = '';
      return heard;
    },
  };
}
