import { expect, test } from 'vitest';
import { openRoom, playAt } from '../support/hosting.ts';
import { END, keyOf, NEXT, newsAt, readerAt, START } from '../support/room.ts';

async function race(options) {
  const opened = await openRoom({ game: 'race', watch: true, frontEnd: 'full-screen', ...options });
  const [ben, cara] = [opened.join('Ben'), opened.join('Cara')];
  opened.play(START);
  return { ...opened, ben, cara };
}

test('a removal and a join that come in one update are not told as a rename', async () => {
  const { cara, join, play } = await race();
  const reader = readerAt(cara);
  await reader.hears('Enter a letter');
  play({ type: 'remove', name: 'Ben' });
  join('Dev');
  const heard = await reader.hears('Dev has joined.');
  expect(heard).toContain('The host has removed a player.');
  expect(heard).not.toContain('now called');
});

test('a rename is told to its guest in one way, and to the others in another', async () => {
  const { ben, cara, play } = await race();
  play({ type: 'rename', name: 'Ben', to: 'Benny' });
  await expect.poll(() => newsAt(ben)).toEqual(['The host has renamed you Benny.']);
  await expect.poll(() => newsAt(cara)).toEqual(['Ben is now called Benny.']);
});

test('a guest who returns gets what they missed, and not what they had acted on', async () => {
  const { ben, join, play } = await race();
  const key = keyOf(ben);
  play({ type: 'rename', name: 'Cara', to: 'Caz' });
  await expect.poll(() => newsAt(ben)).toHaveLength(1);
  playAt(ben, 'z');
  ben.leave();
  play(END);
  expect(newsAt(join('Ben', { key }))).toEqual([
    'The host ended the game.',
    'Word 1 was BOOK, and you scored 0.',
  ]);
});

test('a setter who is skipped is told so', async () => {
  const { ben, cara, play } = await race({ 'own-words': true });
  play(NEXT);
  expect(newsAt(ben)).toEqual(['You were skipped, and set no word this time.']);
  expect(newsAt(cara)).toEqual(['Ben was skipped, and sets no word this time.']);
});

test('someone who comes to a full duel is told once that they are watching', async () => {
  const { join } = await openRoom();
  const [ben, cara] = [join('Ben'), join('Cara')];
  join('Dev');
  await expect
    .poll(() => newsAt(cara))
    .toEqual(['The seats are taken, so you are watching.', 'Dev has joined.']);
  expect(newsAt(ben).join()).not.toContain('watching');
});
