import { expect, test } from 'vitest';
import { Prompt } from '../../../source/ui/board/prompt.tsx';
import { PreferencesContext } from '../../../source/ui/preferences.ts';
import { openScreen } from '../../support/app.tsx';
import { viewAfter } from '../../support/board.tsx';
import { ENTER } from '../../support/keys.ts';

const BACKSPACE = '\x7f';

async function open(mode, rules, { sendsAtOnce = false, columns = 80, word = 'agree' } = {}) {
  const sent = [];
  const view = viewAfter(mode, [word], '', rules);
  const prompt = (
    <PreferencesContext value={{ sendsAtOnce }}>
      <Prompt view={view} keys={[['enter', 'guess']]} onGuess={(text) => sent.push(text)} />
    </PreferencesContext>
  );
  return { ...(await openScreen(prompt, { columns })), sent };
}

test.each([
  ['solo', {}, 80, 'this costs a guess. The Solve rule allows whole words.'],
  ['solo', {}, 40, 'Costs a guess. Solve allows words.'],
  ['solo', { relaxed: true }, 80, 'this will not count. The Solve rule allows whole words.'],
  ['duel', {}, 80, 'this will not count. The Solve rule allows whole words.'],
])('in %s with %o at %i columns, a second character is told its cost', async (mode, rules, columns, text) => {
  const prompt = await open(mode, rules, { columns });
  expect(await prompt.press('a', ' ')).not.toContain('Solve');
  expect(await prompt.press('g')).toContain(text);
  expect(await prompt.press(BACKSPACE)).not.toContain('Solve');
});

test('with Solve on, the prompt says so and nothing warns', async () => {
  const prompt = await open('solo', { solve: true });
  expect(await prompt.press('agr')).toMatch(/Enter a letter or the word: agr\n enter guess/);
});

test('sent at once, each letter is a guess, and Enter after it adds none', async () => {
  const prompt = await open('solo', {}, { sendsAtOnce: true });
  expect(await prompt.press('a', 'é', 'e\u0301', ENTER)).toMatch(/Press a letter:\n/);
  expect(prompt.sent.filter(Boolean)).toEqual(['a', 'é', 'e\u0301']);
});

test.each([
  ['a paste', ['\x1b[200~agree\x1b[201~'], 'costs a guess'],
  ['what is left of a paste', ['ab', BACKSPACE], 'letter: a'],
  ['a digit', ['1'], 'letter: 1'],
  ['a stray accent', ['´'], 'stray accent'],
  ['a letter of another alphabet', ['ж'], "Not this word's alphabet"],
])('%s is never sent at once', async (_, keys, text) => {
  const prompt = await open('solo', {}, { sendsAtOnce: true });
  expect(await prompt.press(...keys)).toContain(text);
  expect(prompt.sent).toEqual([]);
});

test('with Solve on, Space opens the field for a whole word', async () => {
  const prompt = await open('solo', { solve: true }, { sendsAtOnce: true });
  expect(prompt.frame()).toContain('Space for the word');
  await prompt.press(...' agree', ENTER, 'x');
  expect(prompt.sent).toEqual([' agree', 'x']);
});
