import fc from 'fast-check';
import { expect, test } from 'vitest';
import { newGame, play } from '../../source/engine/game.ts';
import { NO_HOUSE_RULES } from '../../source/engine/rules.ts';
import { en } from '../../source/messages/en/index.ts';
import { Problem, problemText } from '../../source/messages/problem.ts';
import { entriesOf, read } from './reading.ts';

const SEEDED = { seed: 4, numRuns: 300 };
const HIDDEN = /[\p{Cc}\p{Cf}\p{Cs}\p{Zl}\p{Zp}\p{Default_Ignorable_Code_Point}]/u;
const SPELT_JOINER =
  /(?<=[\u0620-\u06FF\u0900-\u0DFF])(?:\u200C|\u200D)|(?<=\p{Emoji}|\uFE0F)(?:\u200D|\uFE0F)/gu;

const names = fc.constantFrom('a.txt', 'a.csv', 'a.tsv', 'a.json', 'a.dic');
const languages = fc.constantFrom(undefined, 'tr', 'es', 'da', 'el');
const pieces = fc.constantFrom(
  ...['\n', '\n', '\n', '\r\n', '\t', ',', ';', '|', ' - ', ':', ' ', '"', '#', '1. ', '- ', '12', '[', ']'],
  ...['word', 'clue', 'maple', 'Week 1', 'sep=', 'straße', 'œuf', 'ıİ', 'ΐ', 'йод', 'क्षि', '\u0301', '👩‍🎨'],
  ...['\x1B[31m', '\x1B', '\0', '\u202E', '\u200C', '&#27;', '&#x202e;', '<b>', '**', '\u2028', '<kvtml>'],
);
const listLike = fc
  .array(fc.oneof({ arbitrary: pieces, weight: 9 }, fc.string({ unit: 'binary', maxLength: 3 })), {
    size: 'medium',
  })
  .map((parts) => parts.join(''));

function canBeFinished(entry, language) {
  const game = newGame({
    mode: 'duel',
    players: ['A', 'B'],
    entries: [entry],
    rules: NO_HOUSE_RULES,
    language,
  });
  return (
    game.round.secret.reduce((now, text) => play(now, { type: 'guess', text }), game).round.outcome ===
    'found'
  );
}

async function expectPlayableOrRefused(content, name, language) {
  const list = await read(content, name, language).catch((thrown) => thrown);
  if (list instanceof Error) {
    expect(list).toBeInstanceOf(Problem);
    expect(problemText(list.facts, en)).not.toMatch(HIDDEN);
    return;
  }
  expect(list.entries).not.toEqual([]);
  for (const entry of list.entries) {
    expect(entry.word).toMatch(/^(?! )(?!.* {2}).{1,80}(?<! )$/u);
    expect(`${entry.word} ${entry.clue}`.replace(SPELT_JOINER, '')).not.toMatch(HIDDEN);
    expect(canBeFinished(entry, list.language)).toBe(true);
  }
  for (const { message } of list.notes) {
    expect(message).toMatch(/^[A-Z\d].*[^.]$/);
    expect(message.replace(SPELT_JOINER, '')).not.toMatch(HIDDEN);
  }
}

test.each([
  ['bytes', fc.uint8Array({ size: 'medium' })],
  ['list-like text', listLike],
  ['UTF-16', listLike.map((text) => Buffer.from(text, 'utf16le'))],
  [
    'JSON',
    fc.array(fc.oneof(listLike, fc.jsonValue()), { maxLength: 4 }).map((items) => JSON.stringify(items)),
  ],
])('any %s gives playable words or a clear refusal', async (_, contents) => {
  await fc.assert(fc.asyncProperty(contents, names, languages, expectPlayableOrRefused), SEEDED);
});

test('any words, one on each line, are read as they are', async () => {
  const word = fc.oneof(
    fc.stringMatching(/^[A-Za-zéñжλ]{1,12}$/),
    fc.constantFrom('word', 'Words', 'clue', 'PK'),
  );
  const property = fc.asyncProperty(
    fc.array(word, { minLength: 1 }),
    fc.constantFrom('\n', '\r\n', '\r', '\n\n', ' \n'),
    async (words, lineEnd) => {
      expect(await entriesOf(words.join(lineEnd))).toEqual(words.map((text) => text.toUpperCase()));
    },
  );
  await fc.assert(property, SEEDED);
});
