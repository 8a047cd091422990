import { expect, test } from 'vitest';
import { keyboardFor, slipIn } from '../../source/engine/keyboard.ts';
import { viewOf } from '../../source/engine/view.ts';
import { after, duel } from '../support/games.ts';

const rowsFor = (word, options) => keyboardFor(viewOf(duel([word], options)))?.map((row) => row.join(''));

test('a language adds its own letters under the usual rows', () => {
  expect(rowsFor('niño')).toEqual(['QWERTYUIOP', 'ASDFGHJKL', 'ZXCVBNM']);
  expect(rowsFor('şi', { language: 'ro' }).slice(3)).toEqual(['ĂÂÎȘȚ']);
});

test.each([
  ['es', 'QWERTYUIOP ASDFGHJKLÑ ZXCVBNM'],
  ['es-MX', 'QWERTYUIOP ASDFGHJKLÑ ZXCVBNM'],
  ['fr', 'AZERTYUIOP QSDFGHJKLM WXCVBN'],
  ['fr-CA', 'QWERTYUIOP ASDFGHJKL ZXCVBNM'],
  ['de-AT', 'QWERTZUIOP ASDFGHJKL YXCVBNM'],
])('the keyboard for %s is %s', (language, rows) => {
  expect(rowsFor('piano', { language }).join(' ')).toBe(rows);
});

test.each([
  ['źdźbło', 'pl'],
  ['þjóð', 'is'],
  ['tűzoltó őr', 'hu'],
  ['người', 'vi'],
  ['ψυχής'],
  ['съёмный'],
  ['ґанок їжак', 'uk'],
  ['љубав ђак џеп', 'sr'],
  ['ҷӯҷа', 'tg'],
  ['Երևան'],
  ['საქართველო'],
  ['שָׁלוֹם'],
  ['مدرسة أولى'],
  ['کتاب پنجره'],
  ['ٹوپی ہے', 'ur'],
  ['がっこう コーヒー'],
  ['한글 꽃'],
  ['हिन्दी ज़रा'],
  ['বাংলা'],
  ['ਪੰਜਾਬੀ ਕੁੜੀ'],
  ['ગુજરાતી'],
  ['ଓଡ଼ିଆ'],
  ['தமிழ்'],
  ['తెలుగు'],
  ['ಕನ್ನಡ'],
  ['അവൻ'],
  ['සිංහල'],
  ['น้ำใจ เด็กๆ'],
  ['ພາສາ'],
  ['ខ្មែរ'],
  ['မြန်မာ'],
  ['བོད་སྐད'],
])('the keyboard for %s fits, and its keys win the word', (word, language = undefined) => {
  const start = duel([word], { language });
  const rows = keyboardFor(viewOf(start));
  expect(rows.length).toBeLessThanOrEqual(5);
  expect(Math.max(...rows.map((row) => row.length))).toBeLessThanOrEqual(13);
  const { round } = after(start, ...rows.flat());
  expect(round.outcome).toBe('found');
  expect(round.guessed).toEqual(rows.flat().slice(0, round.moves.length));
});

test.each(['中文', '食べる', 'ΑLPHA'])('%s has no keyboard', (word) => {
  expect(rowsFor(word)).toBeUndefined();
});

test.each([
  ['сок', 'c', 'other-script'],
  ['сок', 'cок', 'other-script'],
  ['cat', 'с', 'other-script'],
  ['한글', 'g', 'other-script'],
  ['сок', 'с', undefined],
  ['сок', '7', undefined],
  ['сок', '', undefined],
  ['cafe', 'é', undefined],
  ['ねこ', 'コ', undefined],
  ['한글', 'ㅏ', undefined],
  ['SMS-сообщение', 's', undefined],
  ['SMS-сообщение', 'с', undefined],
  ['café', '´', 'dead-key'],
  ['café', '´e', 'dead-key'],
  ['café', '¨', 'dead-key'],
  ['café', '^t', 'dead-key'],
  ['café', '`', 'dead-key'],
  ['niño', 'ni~no', 'dead-key'],
  ['a^b', 'a^b', undefined],
])('against %s, %j is %s', (word, entry, slip) => {
  expect(slipIn(entry, viewOf(duel([word])))).toBe(slip);
});
