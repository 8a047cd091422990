import { expect, test } from 'vitest';
import { blankedClue, questionOf } from '../../source/engine/clue.ts';
import { viewOf } from '../../source/engine/view.ts';
import { builtInList, STARTER } from '../../source/storage/built-in.ts';
import { ROOT } from '../support/files.ts';
import { after, solo } from '../support/games.ts';

const shown = (word, clue, language) => viewOf(solo([[word, clue]], { clues: true, language })).clue;

test.each([
  ['maple', 'a maple tree gives syrup', 'a ___ tree gives syrup'],
  ['river', 'Rivers run to the sea', '___ run to the sea'],
  ['cat', "The CAT's location: catch cats, not cattle", "The ___'s location: catch ___, not cattle"],
  ['car', 'Take care of cars and cards', 'Take care of ___ and cards'],
  ['box', 'boxes, boxed, boxing', '___, ___, ___'],
  ['carry', 'carries, carried, carrying', '___, ___, ___'],
  ['stop', 'stopped, stopping', '___, ___'],
  ['bake', 'baked, baking, bakes', '___, ___, ___'],
  ['big', 'bigger, biggest', '___, ___'],
  ['leaf', 'Leaves fall', '___ fall'],
  ['lie', 'He is lying', 'He is ___'],
  ['child', 'two children', 'two ___'],
  ['go', 'She goes, got going', 'She ___, got ___'],
  ['cities', 'One city', 'One ___'],
  ['happy', 'Happiness: happily, not unhappy', '___: ___, not ___'],
  ['quick', 'quickly, with quickness', '___, with ___'],
  ['care', 'careful, careless, carefully', '___, ___, ___'],
  ['enjoy', 'enjoyment, enjoyable', '___, ___'],
  ['gentle', 'gently', '___'],
  ['true', 'truly, untrue', '___, ___'],
  ['sun', 'sunny, sunless', '___, ___'],
  ['decide', 'undecided', '___'],
  ['invent', 'an inventor’s invention', 'an ___’s ___'],
  ['possible', 'not impossible', 'not ___'],
  ['happiness', 'being happy', 'being ___'],
  ['quickly', 'in a quick way', 'in a ___ way'],
  ['unkind', 'not kind', 'not ___'],
  ['ear', 'early, earth', 'early, earth'],
  ['it', 'a unit', 'a unit'],
  ['pig', 'pigment', 'pigment'],
  ['Name', 'name', '___'],
  ['café', 'Two CAFES and a cafe\u0301', 'Two ___ and a ___'],
  ['Straße', 'Die Straßen', 'Die ___'],
  ['ice cream', 'Ice creams, ice-cream, icecream: cream on ice', '___, ___, ___: ___ on ice'],
  ['the ox', 'The farmer has an ox', 'The farmer has an ___'],
  ['das Ei', 'Das Huhn legt ein Ei', 'Das Huhn legt ein ___'],
  ['to go', 'I go to school', 'I ___ to school'],
  ['der Hund', 'Der Hund bellt, der Mann mag Hunde', '___ bellt, der Mann mag ___'],
  ['Hund', 'Hunde haben hundert Flöhe', '___ haben hundert Flöhe'],
  ['der Hut', 'Zwei Hüte', 'Zwei ___'],
  ['hablar', 'Yo hablo, nosotros hablamos', 'Yo ___, nosotros ___', 'es'],
  ['Kater', 'männliche Katze', 'männliche Katze', 'de'],
  ['gehen', 'ich gehe, du gehst', 'ich ___, du ___', 'de'],
  ['mono', 'monkey', 'monkey', 'es'],
  ['crabe', 'crab', 'crab', 'fr'],
  ['Comic', 'comic strip', '___ strip', 'de'],
  ['ışık', 'IŞIKLAR yandı', '___ yandı', 'tr'],
  ['книга', 'Книги и книгой', '___ и ___'],
  ['кот', 'Коты, которые спят', '___, которые спят'],
  ['σκύλος', 'Η ουρά του σκύλου', 'Η ουρά του ___'],
  ['წყალი', 'ცივი წყალი', 'ცივი ___'],
  ['כלב', 'הכלב והכלבים', '___ ___'],
  ['كتاب', 'قرأت الكِتَاب', 'قرأت ___'],
  ['लड़का', 'दो लड़के', 'दो ___'],
  ['학교', '학교에 학생이 가요', '___ 학생이 가요'],
  ['먹다', '밥을 먹어요', '밥을 ___'],
  ['猫', '我的猫很小', '我的___很小'],
  ['ねこ', 'ネコがいます', '___がいます'],
  ['コーヒー', 'コーヒーを飲む', '___を飲む'],
  ['食べる', 'パンを食べます', 'パンを___ます'],
  ['cat', 'catはねこです', '___はねこです'],
  ['แมว', 'ฉันรักแมวมาก', 'ฉันรัก___มาก'],
])('%s: %s', (word, clue, blanked, language = undefined) => {
  expect(shown(word, `${clue} (in use)`, language)).toBe(`${blanked} (in use)`);
});

test('a board never has a lone blank for a clue', () => {
  expect([shown('éléphant', 'elephant', 'fr'), shown('Name', 'the name')]).toEqual([
    { resembles: 'englishWord' },
    { resembles: 'word' },
  ]);
});

test('a hint is blanked too, and the clue is whole once the word is over', () => {
  const hinted = after(solo([['maple', 'a maple tree']]), { type: 'hint' });
  expect(viewOf(hinted).clue).toBe('a ___ tree');
  expect(viewOf(after(hinted, { type: 'give-up' })).clue).toBe('a maple tree');
});

test.each([
  [['Name'], 'name', 'name'],
  [['hotel'], 'hotel', 'hotel'],
  [['das Hotel'], 'the hotel', 'the hotel'],
  [['hotel'], "l'hôtel (m)", "l'hôtel (m)"],
  [['sofa', 'couch'], 'A sofa is a couch for three', 'A ___ is a ___ for three'],
  [['happy'], 'full of happiness', 'full of ___'],
  [['cat'], undefined, undefined],
  [['pino'], 'pine tree', 'pine tree', 'es'],
  [['Orange'], 'orange (fruit)', 'orange (fruit)', 'de'],
  [['visitar'], 'to visit, to see', 'to visit, to see', 'es'],
  [['gato'], 'un gato negro', 'un ___ negro', 'es'],
  [['hablar'], 'Yo hablo', 'Yo ___', 'es'],
  [['maple'], 'maple syrup', '___ syrup'],
])(
  'the question for %j with the clue %s is %s',
  ([written, ...also], clue, question, language = undefined) => {
    expect(questionOf({ word: written.toUpperCase(), written, also, clue }, language)).toBe(question);
  },
);

test.each(['en', 'es', 'fr', 'de'])('no built-in clue in %s needs a blank', (language) => {
  const entries = ['all', STARTER].flatMap((pack) => builtInList(ROOT, pack, language));
  expect(entries.length).toBeGreaterThan(1_000);
  expect(entries.filter(({ word, clue }) => blankedClue(clue, word, language) !== clue)).toEqual([]);
});
