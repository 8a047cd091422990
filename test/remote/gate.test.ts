import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { GATE_LIMITS, Gate } from '../../source/remote/gate.ts';

const CODE = 'maple-otter-river';
const SCHOOL = '192.0.2.1';

beforeEach(() => vi.useFakeTimers({ now: 0 }));
afterEach(() => vi.useRealTimers());

const timed = (answer) => answer.then((isRight) => ({ isRight, at: Date.now() }));

test.each([
  [CODE, true],
  ['Maple Otter RIVER', true],
  [' maple - otter  river\n', true],
  ['maple–otter—river', true],
  ['maple-otter', false],
  ['maple-otter-rivers', false],
  ['river-otter-maple', false],
  ['', false],
])('%j gets the answer %s', async (given, isRight) => {
  expect(await new Gate(CODE).check(SCHOOL, given)).toBe(isRight);
});

test.each([1, 60])('%i guessers at one address get the same few answers', async (guessers) => {
  const gate = new Gate(CODE);
  let answers = 0;
  const guess = () => gate.check(SCHOOL, `wrong-${answers}`).then(() => ++answers < 1000 && guess());
  Array.from({ length: guessers }, guess);
  await vi.advanceTimersByTimeAsync(13_000);
  expect(answers).toBe(GATE_LIMITS.wrongCodes + 13);
});

test('a right code is answered no sooner than a wrong one in its place', async () => {
  const waitFor = async (code) => {
    vi.setSystemTime(0);
    const gate = new Gate(CODE, { wrongCodes: 2 });
    const answers = ['a', 'b', 'c', code].map((given) => timed(gate.check(SCHOOL, given)));
    await vi.runAllTimersAsync();
    return answers[3];
  };
  expect(await waitFor(CODE)).toEqual({ isRight: true, at: 2000 });
  expect(await waitFor('d')).toEqual({ isRight: false, at: 2000 });
});

test('a class of 100 is in within seconds though a quarter mistype, and reconnects at once', async () => {
  const gate = new Gate(CODE);
  const pupils = Array.from({ length: 100 }, async (_, index) => {
    if (index % 4 === 0) await gate.check(SCHOOL, `typo-${index}`);
    return timed(gate.check(SCHOOL, CODE));
  });
  await vi.advanceTimersByTimeAsync(6000);
  expect((await Promise.all(pupils)).filter(({ isRight }) => isRight)).toHaveLength(100);
  const again = await Promise.all(Array.from({ length: 1000 }, () => gate.check(SCHOOL, CODE)));
  expect(again).not.toContain(false);
});

test('a try that is withdrawn learns nothing, and holds nobody up', async () => {
  const gate = new Gate(CODE, { wrongCodes: 1 });
  await gate.check(SCHOOL, 'wrong');
  const leaving = new AbortController();
  const withdrawn = [CODE, 'wrong'].map((given) => gate.check(SCHOOL, given, leaving.signal));
  const next = timed(gate.check(SCHOOL, CODE));
  leaving.abort();
  expect(await Promise.all(withdrawn)).toEqual([false, false]);
  await vi.runAllTimersAsync();
  expect(await next).toEqual({ isRight: true, at: 1000 });
});

test('a try too many is refused unread', async () => {
  const gate = new Gate(CODE, { wrongCodes: 1, waiting: 1 });
  gate.check(SCHOOL, 'wrong');
  gate.check(SCHOOL, 'waits');
  expect(await gate.check(SCHOOL, CODE)).toBe(false);
});

test.each([
  [SCHOOL, '192.0.2.2', 0],
  [SCHOOL, `::ffff:${SCHOOL}`, 1000],
  ['2001:db8::1', '2001:db8:0:0:a:b:c:d', 1000],
  ['2001:db8::1', '2001:db8:0:1::1', 0],
])('after wrong codes from %s, %s waits %i ms', async (guesser, guest, at) => {
  const gate = new Gate(CODE, { wrongCodes: 1 });
  gate.check(guesser, 'wrong');
  const answer = timed(gate.check(guest, CODE));
  await vi.advanceTimersByTimeAsync(1000);
  expect(await answer).toEqual({ isRight: true, at });
});
