import { expect, test } from 'vitest';
import { alphabetFor, hasLetter, knownLanguage } from '../../source/engine/letters.ts';
import { printable } from '../../source/engine/text.ts';
import { viewOf } from '../../source/engine/view.ts';
import { after, duel, solo } from '../support/games.ts';

const maskOf = (game) =>
  viewOf(game)
    .tiles.map((tile) => tile.text ?? '_')
    .join('');

test.each([
  ["o'clock 4-b", undefined, '', "_'_____ 4-_"],
  ['crème brûlée', undefined, 'eu', '__È_E __Û_ÉE'],
  ['cre\u0300me', undefined, 'é', '__È_E'],
  ['Straße', undefined, 'ß', 'S___SS_'],
  ['sœur', undefined, 'œe', '_OE__'],
  ['æble', undefined, 'e', '_E__E'],
  ['æble', 'da', 'æ', 'Æ___'],
  ['niño', undefined, 'n', 'N_Ñ_'],
  ['niño', 'es', 'n', 'N___'],
  ['niño', 'es', 'ñ', '__Ñ_'],
  ['árbol', 'es', 'a', 'Á____'],
  ['påsk', 'sv', 'a', '____'],
  ['łódź', undefined, 'lodz', 'ŁÓDŹ'],
  ['łódź', 'pl', 'lod', '__D_'],
  ['İılık', undefined, 'i', 'İI_I_'],
  ['sıfir', 'tr', 'i', '___İ_'],
  ['sıfir', 'tr', 'ı', '_I___'],
  ['þing', undefined, 'thp', '____'],
  ['κόσμος', undefined, 'ος', '_ΌΣ_ΟΣ'],
  ['κόσμος', 'el', 'ό', '_Ό__Ο_'],
  ['чайник', undefined, 'и', '____И_'],
  ['ёлка', undefined, 'е', 'Ё___'],
  ['мʼята', 'uk', '', '_ʼ___'],
  ['việt', 'vi', 'ê', '__Ệ_'],
  ['किताब', undefined, 'क', 'कि__'],
  ['स्कूल', undefined, 'क', '_कू_'],
  ['क्षमा', 'hi', 'ष', '_ष_'],
  ['ज़रा', undefined, 'ज', 'ज़_'],
  ['தமிழ்', undefined, 'ம', '_மி_'],
  ['অসৎ', undefined, 'ত', '__ৎ'],
  ['അവൻ', undefined, 'ന', '__ൻ'],
  ['ดี', undefined, 'ด', 'ดี'],
  ['น้ำใจ', 'th', 'นจ', 'น้ำ_จ'],
  ['ខ្មែរ', undefined, 'ម', '_មែ_'],
  ['မြန်မာ', undefined, 'မ', 'မြ_မာ'],
  ['한글', undefined, 'ㅎ', '한_'],
  ['한글', 'ko', 'ㄴㄹ', '__'],
  ['한글', undefined, '\u1100', '_글'],
  ['꽃게', undefined, 'ㄱ', '꽃게'],
  ['꽃게', undefined, 'ㄲ', '꽃게'],
  ['שלום', undefined, 'מ', '___ם'],
  ['מלך', 'he', 'םכ', 'מ_ך'],
  ['שָׁלוֹם', undefined, 'ו', '__וֹ_'],
  ['کتابی', undefined, 'كي', 'ک___ی'],
  ['كتابي', 'fa', 'کی', 'ك___ي'],
  ['أرنب', undefined, 'ا', 'أ___'],
  ['كـتاب', undefined, '', '_ـ___'],
  ['می\u200Cروم', 'fa', '', '_____'],
  ['می\u200Cروم', 'fa', 'ی', '_ی\u200C___'],
  ['がっこう', undefined, 'つコ', '_っこ_'],
  ['がっこう', 'ja', 'ｶ', 'が___'],
  ['コーヒー', undefined, '', '_ー_ー'],
  ['școală', 'ro', 'ş', 'Ș_____'],
  ['ţară', 'ro', 'ț', 'Ţ___'],
  ['școală', 'ro', 's', '______'],
  ['წყალი', undefined, 'წ', 'წ____'],
  ['ᲬᲧᲐᲚᲘ', 'ka', 'Წ', 'წ____'],
])('%s in %s, after %j, shows %s', (word, language, typed, mask) => {
  expect(maskOf(after(duel([word], { language }), ...typed))).toBe(mask);
});

test.each([
  ['forêt', 'fr'],
  ['Größe', 'de'],
  ['cigüeña', 'es'],
  ['źdźbło', 'pl'],
  ['ışıldağı', 'tr'],
  ['προϊόν', 'el'],
  ['подъёмный', 'ru'],
])('%s can be played to the end, with or without %s', (word, tag) => {
  for (const language of [undefined, tag]) {
    const typed = [
      ...alphabetFor(language)
        .capitals(word)
        .toLocaleLowerCase(language ?? 'en'),
    ];
    expect(after(duel([word], { language }), ...typed).round.outcome).toBe('found');
  }
});

test('a marked letter repeats its plain one', () => {
  expect(after(duel(['cafés']), 'e', 'É').event.move).toMatchObject({ verdict: 'repeat', text: 'E' });
});

test.each([
  ['किताब', 'कि', 'क'],
  ['किताब', 'कू', 'क'],
  ['한글', '학', 'ㅎ'],
  ['한글', '학'.normalize('NFD'), 'ㅎ'],
  ['น้ำ', 'น้ำ', 'น'],
  ['ガス', 'ｶﾞ', 'か'],
])('against %s, the whole tile %s guesses %s', (word, entry, text) => {
  expect(after(duel([word]), entry).event.move).toMatchObject({ verdict: 'hit', text });
});

test.each(['ि', 'ー', 'ـ'])('%s alone is not a letter', (entry) => {
  expect(after(duel(['किताब']), entry).event.move.verdict).toBe('not-a-letter');
  expect(hasLetter(entry)).toBe(false);
});

test.each([duel, solo])('a lone Hangul vowel is asked again at no cost', (start) => {
  for (const vowel of ['ㅏ', '\u1161']) {
    const game = after(start(['한글']), vowel);
    expect(game.event).toMatchObject({ type: 'asked-again', move: { verdict: 'lone-vowel' } });
    expect([game.turn, game.round.guessesUsed, game.round.guessed]).toEqual([0, 0, []]);
  }
});

test('a Hangul vowel that is a tile of its own can still be found', () => {
  expect(after(duel(['ㅎㅏ']), 'ㅏ', 'ㅎ').round.outcome).toBe('found');
});

test.each([
  ['काम', 'काम', 'solved'],
  ['काम', 'कम', 'wrong-word'],
  ['ข้าว', 'ขาว', 'wrong-word'],
  ['한글', '학교', 'wrong-word'],
  ['한글', '한글'.normalize('NFD'), 'solved'],
  ['かぎ', 'かき', 'wrong-word'],
  ['שָׁלוֹם', 'שלום', 'solved'],
  ['کتابی', 'كتابي', 'solved'],
  ['می\u200Cروم', 'میروم', 'solved'],
  ['crème', 'creme', 'solved'],
])('an attempt at %s with %s is %s', (word, entry, verdict) => {
  expect(after(duel([word], { solve: true }), entry).event.move.verdict).toBe(verdict);
});

test('language tags are tidied or refused', () => {
  expect(['ES', 'pt_BR', 'zz', 'not a tag'].map(knownLanguage)).toEqual([
    'es',
    'pt-BR',
    undefined,
    undefined,
  ]);
});

test('control characters are made harmless', () => {
  expect(printable('a\x1b[2J\u009b\u202e\t\u200bb')).toBe('a�[2J�� b');
});
