import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { cardsOf, markAnswer } from '../../source/engine/marking.ts';
import { compareSpellings } from '../../source/engine/spelling.ts';
import { parseWords } from '../../source/word-files/read.ts';
import { fixture } from '../support/files.ts';

const SIGNS = { same: '.', accent: '´', wrong: 'x', swapped: '~', missing: '-', extra: '+' };

async function firstCard(list, language, name = 'words.txt') {
  const choose = await parseWords(new TextEncoder().encode(list), { name, language });
  const { entries } = choose({ keepsCase: true, language });
  return cardsOf(entries.slice(0, 1), entries, language)[0];
}

async function verdictOf(list, typed, language) {
  const { mark, lacks } = markAnswer(typed, await firstCard(list, language), language);
  return lacks ?? mark;
}

const listOf = (...words) => [...words, 'island'].map((word, place) => `${word} - clue ${place}\n`).join('');

test.each(JSON.parse(readFileSync(fixture('answers.json'), 'utf8')))(
  '$typed is $mark on $list',
  async ({ list, typed, mark, flags = [], csv }) => {
    const card = await firstCard(list, flags[1], csv ? 'words.csv' : 'words.txt');
    expect(markAnswer(typed, card, flags[1]).mark).toBe(mark);
  },
);

/** For each answer as a list writes it, with its language: what is typed for each mark, or for each lack. */
const CASES = [
  ['to be hot/cold', '', { right: ['to be hot', 'to be cold', 'be cold'], wrong: ['cold', 'to be'] }],
  ['juego al tenis/fútbol', 'es', { right: ['juego al fútbol'] }],
  ['der Wagen/Auto', 'de', { wrong: ['der Auto'] }],
  ['go to bed/sleep', '', { right: ['go to bed', 'go to sleep'], wrong: ['go sleep', 'sleep'] }],
  ['to ride a bike/horse', '', { right: ['ride a horse', 'to ride a bike/horse'], wrong: ['horse'] }],
  ['coger/tomar trenes', 'es', { right: ['coger trenes', 'coger/tomar trenes'], wrong: ['coger'] }],
  ['sorry, I am late', '', { right: ['sorry, I am late', 'sorry I am late'], wrong: ['sorry', 'I am late'] }],
  ['an/rufen', 'de', { right: ['anrufen', 'an/rufen'], wrong: ['an', 'auf/rufen'] }],
  ['der Apfel, ä, -', 'de', { right: ['der Apfel', 'der Apfel, ä, -'], wrong: ['ä'] }],
  ['to eat/drink', '', { right: ['to drink', 'drink', 'eat'] }],
  ['a lot/many', '', { right: ['many'], wrong: ['a many'] }],
  ['to and fro', '', { right: ['to and fro'], wrong: ['and fro'] }],
  ['бензи\u0301н', 'ru', { right: ['бензин', 'бензи\u0301н'] }],
  ['вода\u0300', 'bg', { right: ['вода'] }],
  ["o'clock", '', { right: ['o’clock', 'o´clock', 'o`clock'], wrong: ['oclock', 'o clock', "o' clock"] }],
  ["dogs'", '', { right: ['dogs’'], wrong: ['dogs', "dog's"] }],
  ["rock 'n' roll", '', { right: ['rock ‘n’ roll'], wrong: ['rock n roll'] }],
  ['a lot', '', { right: [' a  lot ', 'a\u00a0lot', 'a lot.'], wrong: ['lot', 'a-lot'] }],
  ['well-known', '', { right: ['well‑known', 'well–known'], wrong: ['well known', 'wellknown'] }],
  [
    'cat',
    '',
    {
      right: ['ｃａｔ', 'Cat.', '"cat"', "'cat'", 'CAT!'],
      wrong: ['c.at', 'c,at', 'cat cat', 'cát', 'the cat', '?'],
    },
  ],
  ['e.g.', '', { right: ['e.g.', 'e.g', 'e. g.'], wrong: ['eg', 'e g'] }],
  ['Mr.', '', { right: ['Mr', 'Mr.'], capital: ['mr'] }],
  ['3.5 metres', '', { right: ['３.５ metres'], wrong: ['35 metres', '3 5 metres', '3,5 metres'] }],
  ['I am', '', { right: ['I AM'], capital: ['i am'] }],
  ['New York', '', { capital: ['New york', 'new York'], wrong: ['NewYork'] }],
  ['How are you?', '', { right: ['How are you', 'How are you ?'], capital: ['how are you?'] }],
  ['Yes, please!', '', { right: ['Yes,please', 'Yes - please'], wrong: ['Yesplease', 'please'] }],
  ['¿Qué tal?', 'es', { right: ['Qué tal', '¿QUÉ TAL?'], accent: ['Que tal?', 'que tal'] }],
  ['die hard', '', { wrong: ['hard'] }],
  ['la la land', 'en', { wrong: ['la land'] }],
  ['Los Angeles', '', { wrong: ['Angeles'] }],
  ['the moon', '', { right: ['moon', 'The moon'], wrong: ['a moon', 'to moon', 'the'] }],
  ['The end is near.', '', { wrong: ['end is near'] }],
  ['to jest', 'pl', { wrong: ['jest'] }],
  ["l'eau", 'fr', { right: ['l’eau'], article: ['eau'], wrong: ['leau', 'la eau', 'l eau'] }],
  ["l'école", '', { article: ['école', 'ecole'], accent: ["l'ecole"] }],
  ['il pleut', 'fr', { wrong: ['pleut'] }],
  ['el agua', 'es', { article: ['agua'], wrong: ['la agua', 'el'] }],
  ['la casa', '', { article: ['casa'], wrong: ['el casa', 'lacasa'] }],
  ['lo siento', 'es', { wrong: ['siento'] }],
  ['o gato', 'pt', { article: ['gato'] }],
  ['der Hund', '', { article: ['Hund', 'hund'], capital: ['der hund'], wrong: ['die Hund'] }],
  ['das stimmt', 'de', { wrong: ['stimmt'] }],
  ['die Tür', '', { right: ['die Tuer'], accent: ['die Tur'] }],
  ['Übung', 'de', { right: ['Uebung', 'UEBUNG'], capital: ['uebung'], accent: ['Ubung'] }],
  ['säen', 'de', { right: ['saeen'], accent: ['saen'] }],
  ['neue', 'de', { wrong: ['neü'] }],
  ['pingüino', 'es', { accent: ['pinguino'], wrong: ['pingueino', 'pingúino'] }],
  ['Straße', 'de', { right: ['STRAẞE'], letter: ['Strasse'], wrong: ['Strase', 'Strabe'] }],
  ['dass', 'de', { wrong: ['daß'] }],
  ['cœur', 'fr', { right: ['coeur'], wrong: ['cour'] }],
  ["l'Œuvre", 'fr', { right: ["l'Oeuvre"], article: ['Oeuvre'] }],
  ['bœuf émincé', 'fr', { accent: ['boeuf emince'] }],
  ['soeur', 'fr', { right: ['sœur'] }],
  [
    'élève',
    'fr',
    { right: ['e\u0301le\u0300ve'], accent: ['élève'.replace('è', 'e')], wrong: ['èlève', 'élèvé'] },
  ],
  ['łódź', 'pl', { accent: ['lodz'], wrong: ['łódż'] }],
  ['ışık', 'tr', { right: ['IŞIK'], accent: ['isik', 'işik'] }],
  ['ışık', '', { right: ['IŞIK'], accent: ['işik'] }],
  ['İzmir', 'tr', { right: ['İZMİR'], capital: ['izmir'], accent: ['Izmir'], wrong: ['İzmır'] }],
  ['σκύλος', 'el', { right: ['ΣΚΎΛΟΣ'], accent: ['σκυλος'], wrong: ['σκύλοσ', 'σκυλός'] }],
  ['молоко́', 'ru', { right: ['молоко'], wrong: ['малако'] }],
  ['ёлка', 'ru', { right: ['елка'] }],
  ['трёхколёсный', '', { right: ['трехколёсный'], wrong: ['трёхкёлесный'] }],
  ['мёд', 'be', { wrong: ['мед'] }],
  [
    'nǐ hǎo',
    '',
    { right: ['nǐhǎo', 'ni3hao3', 'Ni3 hao3'], accent: ['nihao', 'ni3 hao'], wrong: ['ni2 hao3'] },
  ],
  ['xièxie', 'zh', { right: ['xiè xie', 'xie4xie', 'xie4 xie5', 'xie4xie0'] }],
  ['lǜsè', 'zh', { right: ['lv4se4', 'lu:4 se4', 'lü4 se4'] }],
  ["Xī'ān", 'zh', { right: ['xi1an1', 'xī ān'] }],
  ['gou3 rou4', '', { right: ['gǒuròu', 'gou3rou4'], wrong: ['gou4 rou4'] }],
  ['liù', 'zh', { right: ['liu4'] }],
  ['de qué', '', { wrong: ['dequé'] }],
  ['big/large house', '', { right: ['big house', 'large house'], wrong: ['house'] }],
  ['كِتَاب', 'ar', { right: ['كتاب', 'كِتاب'], wrong: ['كُتَاب'] }],
  ['أَب', 'ar', { right: ['أب'], accent: ['اب'] }],
  ['שֻׁלְחָן', 'he', { right: ['שלחן', 'שולחן'] }],
  ['סִפּוּר', 'he', { right: ['ספור', 'סיפור'] }],
  ['чай', 'ru', { wrong: ['чаи'] }],
  ['școală', 'ro', { right: ['şcoală'] }],
  ['col·legi', 'ca', { wrong: ['collegi'] }],
  ['שָׁלוֹם', 'he', { right: ['שלום'], wrong: ['שלומ'] }],
  ['کتابی', 'fa', { right: ['كتابي'] }],
  ['می‌روم', 'fa', { right: ['میروم'] }],
  ['किताब', 'hi', { right: ['किताब।'], wrong: ['कताब'] }],
  ['한글', 'ko', { wrong: ['하글'] }],
  ['ビール', 'ja', { right: ['ﾋﾞｰﾙ'], wrong: ['びーる', 'ヒール', 'ビ-ル'] }],
  ['がっこう', 'ja', { wrong: ['がつこう', 'かっこう'] }],
  ['そうです。', 'ja', { right: ['そうです', '「そう、です」'] }],
  [
    'big; large',
    '',
    { right: ['large/big', 'large big', 'big，large'], wrong: ['big big', 'big, small', 'biglarge'] },
  ],
  ['to meet, to see', '', { right: ['see, to meet', 'to see; meet'], wrong: ['to', 'to meet, to sea'] }],
  ['café/bar', '', { accent: ['bar, cafe'] }],
  ['amigo/a', 'es', { right: ['amigo/a', 'amiga, amigo'], wrong: ['a', 'amigo/s'] }],
  ['(sich) freuen', 'de', { right: ['(sich) freuen'], wrong: ['sich'] }],
  ['their', '', { wrong: ['their/there', 'their (there)', 'there (their, theirs)'] }],
  [
    'mother (formal)',
    '',
    { right: ['mother', 'mother (formal)'], wrong: ['mother formal', 'mothr (formal)'] },
  ],
  ['go (went, gone)', '', { right: ['go'], wrong: ['went'] }],
  [
    'their',
    '',
    { right: ['their (pron.)'], wrong: ["their (there, they're)", 'their [there]', 'their /there/'] },
  ],
  ['coat; court (e.g., tennis)', '', { right: ['court', 'coat; court (e.g., tennis)'], wrong: ['tennis'] }],
  ['to open (v.i.)', '', { right: ['open'], wrong: ['to open v.i.'] }],
  ['Ah!, Oh!', '', { right: ['Oh', 'Ah', 'Ah!, Oh!'] }],
  ['afternoon, P.M.', '', { right: ['afternoon', 'P.M.'] }],
];

describe.each(CASES)('%s %s', (written, language, marks) => {
  test.each(Object.entries(marks).flatMap(([mark, attempts]) => attempts.map((typed) => [typed, mark])))(
    '%s: %s',
    async (typed, mark) => {
      expect(await verdictOf(listOf(written), typed, language || undefined)).toBe(mark);
    },
  );
});

test.each([
  [['Morgen', 'morgen'], 'morgen', 'wrong'],
  [['morgen', 'Morgen'], 'Morgen', 'right'],
  [['der Morgen', 'morgen'], 'Morgen', 'article'],
  [['der Morgen', 'morgen'], 'morgen', 'wrong'],
  [['Mütter', 'Mutter'], 'mutter', 'wrong'],
  [['Mütter', 'Mutter'], 'mütter', 'capital'],
  [['die Mütter', 'die Mutter'], 'Mutter', 'wrong'],
  [['der See', 'die See'], 'See', 'article'],
  [['Maße', 'Masse'], 'Masse', 'wrong'],
  [['élève', 'élevé'], 'eleve', 'accent'],
  [['sí', 'si'], 'Si', 'wrong'],
  [['всё', 'все'], 'всё', 'right'],
  [['סֵפֶר', 'סַפָּר'], 'ספר', 'right'],
  [['mā', 'ma', 'mǎ'], 'ma', 'wrong'],
  [['łaska', 'laska'], 'laska', 'wrong'],
])('among %j, %s is %s', async (words, typed, mark) => {
  expect(await verdictOf(listOf(...words), typed)).toBe(mark);
});

test.each([
  ['start', 'again'],
  ['to start', 'again'],
  ['begin', 'right'],
  ['start, begin', 'right'],
  ['stard', 'wrong'],
  ['end', 'wrong'],
])('with a synonym on the list, %s is %s', async (typed, mark) => {
  expect(await verdictOf('to begin - empezar\nto start - Empezar\nto end - acabar\n', typed)).toBe(mark);
});

test('with no clue, an answer is as written', async () => {
  expect(await verdictOf('the moon\nto eat\nisland\n', 'moon')).toBe('wrong');
});

test('capitals are not marked where they say nothing', async () => {
  expect(await verdictOf('New York - a city\n¿Qué? - what\n', 'new york')).toBe('right');
  expect(markAnswer('straße', { word: 'STRASSE' }).mark).toBe('right');
  expect(markAnswer('cafe', { word: 'CAFÉ' }).lacks).toBe('accent');
});

test('a card has only the fields that it needs', () => {
  const entry = (written, clue) => ({ word: written.toUpperCase(), written, clue });
  const list = [
    entry('cat', 'pet'),
    entry('dog', 'pet'),
    entry('sí', 'yes'),
    entry('si', 'if'),
    entry('sun', 'star'),
  ];
  expect(cardsOf([list[0], list[2], list[4]], list)).toStrictEqual([
    { ...list[0], synonyms: ['dog'] },
    { ...list[2], lookalikes: ['si'] },
    list[4],
  ]);
});

test.each([
  ['sofa/couch', 'cowch', 'couch', '..x..'],
  ['to eat', 'eet', 'eat', '.x.'],
  ['big; large', 'large, bog', 'large, big', '........x.'],
  ['February', 'february', 'February', '´.......'],
  ["we're", 'were', "we're", '..-..'],
  ['a lot', 'alot', 'a lot', '.-...'],
  ['re-sign', 're sign', 're-sign', '..x....'],
  ['der Hund', 'Hund', 'der Hund', '----....'],
  ['Yes, please!', 'Yes  pleese', 'Yes, please!', '.........x...'],
])('%s, typed as %s, is lined up against %s as %s', async (written, typed, nearest, signs) => {
  const { answer } = markAnswer(typed, await firstCard(listOf(written)));
  expect(answer).toBe(nearest);
  expect(
    compareSpellings(typed, answer)
      .map(({ kind }) => SIGNS[kind])
      .join(''),
  ).toBe(signs);
});

test('an answer is right as it is written, and a mistake always shows when it is lined up', () => {
  const text = fc.string({ unit: fc.constantFrom(..."abAséßü -'.,3"), minLength: 1, maxLength: 6 });
  const property = fc.property(text, text, (typed, rest) => {
    const written = `b${rest}`;
    const card = { word: written.toUpperCase(), written };
    expect(markAnswer(written, card, 'de').mark).toBe('right');
    const isAllSame = compareSpellings(`b${typed}`, written, 'de').every(({ kind }) => kind === 'same');
    if (markAnswer(`b${typed}`, card, 'de').mark !== 'right') expect(isAllSame).toBe(false);
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});
