import fc from 'fast-check';
import { expect, test } from 'vitest';
import { openRoom } from '../support/hosting.ts';
import { stopTheClock } from '../support/room.ts';

// The words are Cyrillic and share no letter. Each guest types rubbish in a script of their own.
const WORDS = ['дом', 'щука', 'лес'];
const MISS = 'я';
const NAMES = ['Ben', 'Cara', 'Dev'];
const RUBBISH = ['λξψ', 'ԱԲԳ', 'აბგ'];
const SCRIPTS = [/\p{sc=Greek}/u, /\p{sc=Armenian}/u, /\p{sc=Georgian}/u];
const words = WORDS.map((word, index) => [word, `clue ${index} for ${word}`]);

const SIMPLE = ['give-up', 'next', 'hint', 'show', 'accept', 'marks', 'pass', 'start'];
const step = fc.record({
  who: fc.nat(3),
  what: fc.oneof(
    { weight: 8, arbitrary: fc.nat(3) },
    { weight: 2, arbitrary: fc.constantFrom('rubbish', 'word', 'set', 'give-up') },
    { weight: 2, arbitrary: fc.constantFrom(...SIMPLE) },
    { weight: 1, arbitrary: fc.constantFrom('rejoin', 'wait') },
  ),
});

const lettersIn = (text) => new Set(text.toUpperCase().match(/\p{sc=Cyrillic}/gu));

/** What a viewer may know of the words: their own guesses, and what the rules have shown. */
function mayKnow(game, { screen }, guessed) {
  const upTo = (count) => WORDS.slice(0, count).join('');
  if (screen.type === 'race') return screen.word ? upTo(screen.wordNumber) + MISS : guessed;
  if (screen.type === 'board') {
    const { roundNumber, ending, isOver } = screen.view;
    return upTo(roundNumber - (ending || isOver ? 0 : 1)) + guessed;
  }
  if (game === 'test') return screen.paper || screen.marks?.papers ? upTo(3) + MISS : guessed;
  if (screen.paper || screen.type === 'class-practice') return upTo(3) + guessed;
  return upTo(screen.wordNumber - (screen.marked || screen.letters ? 0 : 1)) + guessed;
}

function intentOf({ who, what }, screen) {
  const word = WORDS[(screen.wordNumber ?? screen.view?.roundNumber ?? 1) - 1] ?? WORDS[0];
  if (what === 'set' || screen.phase === 'setting') return { type: 'set-word', word, clue: word };
  if (what === 'rubbish') return { type: 'guess', text: RUBBISH[who] ?? '??' };
  if (what === 'word') return { type: 'guess', text: word };
  return typeof what === 'number' ? { type: 'guess', text: word[what] ?? MISS } : { type: what };
}

test.each([
  ['duel', { words, seats: 2, clues: true, solve: true }],
  ['race', { words, clues: true, solve: true }],
  ['race', { 'own-words': true }],
  ['test', { words }],
  ['practice', { words }],
])('in a %s, no screen is sent a secret (%#)', async (game, flags) => {
  const pass = stopTheClock();
  async function holdsFor(steps) {
    const host = await openRoom({ game, watch: true, frontEnd: 'full-screen', ...flags });
    const keys = [];
    const guessed = ['', '', '', ''];
    const check = (link, who) => {
      const { room, screen, ...rest } = link.snapshot();
      // The keyboard is the same for every word.
      const text = JSON.stringify({
        ...rest,
        screen: { ...screen, keys: undefined },
        room: { ...room, you: 0 },
      });
      const known = lettersIn(mayKnow(game, { screen }, game === 'duel' ? guessed.join('') : guessed[who]));
      expect(
        [...lettersIn(text)].filter((letter) => !known.has(letter)),
        text,
      ).toEqual([]);
      // The teacher reads the papers once they are in.
      const hidden = screen.marks?.papers ? [] : SCRIPTS.filter((_, other) => other !== who);
      for (const script of hidden) expect(text).not.toMatch(script);
      for (const { key, token } of keys) expect(text).not.toMatch(new RegExp(`"${key}"|${token}`));
      expect(text).not.toMatch(/wordguess-test|\.csv/);
      expect(room.you?.name).toBe(NAMES[who]);
    };
    const watch = (link, who) => {
      link.subscribe(() => link.snapshot().room && check(link, who));
      return link;
    };
    const links = [...NAMES.map((name) => host.join(name, { hasFullScreen: true })), host.room.host].map(
      watch,
    );
    keys.push(...links.slice(0, 3).map((link) => link.snapshot().room.you));
    host.play({ type: 'start' });

    function take({ who, what }) {
      const link = links[who];
      const { screen, actions } = link.snapshot();
      if (what === 'wait') pass(7000);
      else if (what === 'rejoin' && who < 3) links[who] = watch(host.join(NAMES[who], keys[who]), who);
      else {
        const intent = intentOf({ who, what }, screen);
        if (intent.type === 'guess' && actions.some(({ type }) => type === 'guess'))
          guessed[who] += intent.text;
        link.send(intent);
      }
    }
    for (const one of steps) {
      take(one);
      links.forEach(check);
    }
    await host.close();
  }
  await fc.assert(fc.asyncProperty(fc.array(step, { minLength: 80, maxLength: 80 }), holdsFor), {
    seed: 22,
    numRuns: 6,
    endOnFailure: true,
  });
});
