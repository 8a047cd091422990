import { expect, test } from 'vitest';
import { alphabetFor, lettersOf } from '../../source/engine/letters.ts';
import { canSolveWord } from '../../source/solver/alphabets.ts';
import { canSolve, LEVELS } from '../../source/solver/levels.ts';
import { createVocabulary } from '../../source/solver/vocabulary.ts';
import { duel } from '../support/games.ts';
import { computer, playRound, RHYMES } from './support.ts';

test.each([
  ['jazz quiz'],
  ['crème brûlée'],
  ['straße'],
  ['niño', 'es'],
  ['ışık için', 'tr'],
  ['blåbær', 'da'],
  ['źdźbło', 'pl'],
  ['người', 'vi'],
  ['þjóð', 'is'],
  ['þorn'],
  ['əlifba', 'az'],
  ['ǃxóõ ȝogh'],
  ['ψυχής'],
  ['съёмный', 'ru'],
  ["ґанок, м'яч, їжак", 'uk'],
  ['љубав ђак џеп', 'sr'],
  ['ѣсть'],
  ['Երևան'],
  ['საქართველო'],
  ['שָׁלוֹם'],
  ['مدرسة أولى'],
  ['پنجره', 'fa'],
  ['がっこう'],
  ['コーヒー'],
  ['한글 꽃'],
  ['हिन्दी'],
  ['বাংলা'],
  ['ਪੰਜਾਬੀ'],
  ['ગુજરાતી'],
  ['ଓଡ଼ିଆ'],
  ['தமிழ்'],
  ['తెలుగు'],
  ['ಕನ್ನಡ'],
  ['അവൻ'],
  ['සිංහල'],
  ['น้ำใจ'],
  ['ພາສາ'],
  ['ខ្មែរ'],
  ['မြန်မာ'],
  ['བོད་སྐད'],
])('the computer finishes %s without a repeat', (text, language = undefined) => {
  const start = duel([text], { language });
  const { word } = start.round.entry;
  expect(canSolveWord(word, language)).toBe(true);
  for (const words of [[], RHYMES, [word]]) {
    for (const level of LEVELS) {
      const { round } = playRound(start, computer(createVocabulary(words, language), level));
      expect(round.moves.filter(({ verdict }) => verdict !== 'hit' && verdict !== 'miss')).toEqual([]);
    }
  }
});

test.each(['中文', '食べる', 'ㅏㅑ', 'ΑLPHA', '𐐔𐐇𐐝'])('%s is declined', (word) => {
  expect(canSolveWord(word)).toBe(false);
});

test('scripts without an alphabet are declined', () => {
  expect(['Han', 'Hangul', 'Other', 'Latin', 'Greek'].filter(canSolve)).toEqual(['Hangul', 'Latin', 'Greek']);
});

test.each([undefined, 'tr', 'da', 'vi'])(
  'a letter read from a word can be typed, in language %s',
  (language) => {
    const alphabet = alphabetFor(language);
    const read = (text) => lettersOf(alphabet.capitals(text), alphabet);
    const characters = Array.from({ length: 0x3100 }, (_, code) => String.fromCharCode(code));
    const letters = characters.filter((character) => /\p{L}/u.test(character)).flatMap(read);
    expect(letters.filter((letter) => read(letter)[0] !== letter)).toEqual([]);
  },
);
