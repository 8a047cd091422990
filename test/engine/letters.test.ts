import { expect, test } from 'vitest';
import { alphabetFor, knownLanguage } from '../../source/engine/letters.ts';
import { printable } from '../../source/engine/text.ts';
import { viewOf } from '../../source/engine/view.ts';
import { after, duel } from '../support/games.ts';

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
