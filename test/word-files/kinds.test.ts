// Other files of the kinds that the fixtures in misread-files stand for.
import { describe, expect, test } from 'vitest';
import { read, readWords, shown } from './reading.ts';

const doubtsIn = ({ notes }) => notes.filter(({ doubtful }) => doubtful).map(({ message }) => message);

/** Each entry as it is written, with its other answers and its clue. */
async function cardsOf(content, name = 'list.txt') {
  const { entries } = await readWords(Buffer.from(content), { name, keepsCase: true });
  return entries.map(
    ({ written, also = [], clue }) => [written, ...also].join('|') + (clue ? ` = ${clue}` : ''),
  );
}

test.each([
  ['sofa/couch - a seat\nbig; large - not small', ['sofa|couch = a seat', 'big|large = not small']],
  ['to meet, to see - 会う\nYes, please! - ja', ['to meet|to see = 会う', 'Yes, please! = ja']],
  ['bat - it flies\nbat - it hits', ['bat = it flies', 'bat = it hits']],
  ['colour|color\namigo/a\nfox\nowl\nelk', ['colour', 'color', 'amigo', 'amiga', 'fox', 'owl', 'elk']],
  ['die Frau, -en - woman\nder Apfel, ¨ - apple', ['die Frau = woman', 'der Apfel = apple']],
  ['die Frau, -en;woman\ndas Haus, -ä, er;house', ['die Frau = woman', 'das Haus = house']],
  ['Lampe -n\nTisch -e\nhelfen + Dat.\nBuch ¨-er', ['Lampe', 'Tisch', 'helfen', 'Buch']],
  ['bank¹\tmoney\nbank²\triver\nbark (2)\tcry', ['bank = money', 'bank = river', 'bark = cry']],
  ['their*\nthere**\nwalrus†\nnutmeg[1]', ['their', 'there', 'walrus', 'nutmeg']],
  ['- [uno](a.md#uno)\n- [dos](https://x.org/a_(b) "Dos")\n- [[n|tres]]', ['uno', 'dos', 'tres']],
  ['- **uno**[^1]\n- *dos*¹\n- **tres**/**cuatro**', ['uno', 'dos', 'tres', 'cuatro']],
  ['caf&#xe9s\tbars\nni&#241o\tchild', ['cafés = bars', 'niño = child']],
  ['maple\nriver\n7. island\n1. Mai\nstone', ['maple', 'river', 'island', 'Mai', 'stone']],
  ['maple\nriver\n1. Mai\nstone', ['maple', 'river', '1. Mai', 'stone']],
  [
    'maple - a tree\nriver\n7. island - land\nstone\nred fox',
    ['maple = a tree', 'river', 'island = land', 'stone', 'red fox'],
  ],
  ['drowsy ~ tired ~ slow\nnimble ~ quick', ['drowsy = tired ~ slow', 'nimble = quick']],
  ['fox\ntheir: belonging to them\nowl\nelk', ['fox', 'their = belonging to them', 'owl', 'elk']],
  ['jardin\nvert : la couleur\nporte', ['jardin', 'vert = la couleur', 'porte']],
  ['fox\ntheir:belonging to them\nowl', ['fox', 'their = belonging to them', 'owl']],
  ['Garten\nMeer: Ozean\nStift\nMarkt', ['Garten', 'Meer = Ozean', 'Stift', 'Markt']],
  ['casa # house\nbuenos días # hello', ['casa = house', 'buenos días = hello']],
  ['apple n 苹果\nrun vi 跑', ['apple = 苹果', 'run = 跑']],
  [
    '1. cat\n2. dog\n3. owl\nMay, ice cream, river\n\n1. elk\n2. fox\n3. bee',
    ['cat', 'dog', 'owl', 'May', 'ice cream', 'river', 'elk', 'fox', 'bee'],
  ],
  ['cook 🧑‍🍳\ncat 🐱', ['cook = 🧑‍🍳', 'cat = 🐱']],
  ['[{"name": "pets", "members": ["cat", "dog"]}]', ['cat', 'dog']],
  [
    '{"pets": ["кот", "пёс"], "trees": ["дуб", "ель"], "food": ["суп", "сыр"]}',
    ['кот', 'пёс', 'дуб', 'ель', 'суп', 'сыр'],
  ],
  ['[{"id": 1, "name": "Hund", "en": ["dog", "hound"]}]', ['Hund = dog; hound']],
  ['| Word | Clue |\n|-|-|\n| la mela<br>il pane | apple<br>bread |', ['la mela = apple', 'il pane = bread']],
  ['fox\nknight = a rider\nowl\nelk', ['fox', 'knight = a rider', 'owl', 'elk']],
  ['Monday\nFriday: The day of fish\nSunday', ['Monday', 'Friday = The day of fish', 'Sunday']],
  ['advice/建議\nas a result/因此/所以', ['advice = 建議', 'as a result = 因此/所以']],
  ['spoon@łyżka\nwake up@budzić', ['spoon = łyżka', 'wake up = budzić']],
  [
    'give up v.放弃，抛弃\nrare a.&ad. 稀有，少\ncup杯子，奖杯',
    ['give up = 放弃，抛弃', 'rare = 稀有，少', 'cup = 杯子，奖杯'],
  ],
  ['cook - 👩🏽‍🍳\nheart - ❤️', ['cook = 👩🏽‍🍳', 'heart = ❤️']],
  ['{"cup": ["杯子"], "fox": ["狐狸"], "owl": ["猫头鹰"]}', ['cup = 杯子', 'fox = 狐狸', 'owl = 猫头鹰']],
  [
    '[{"name": "cup", "cn": ["n. 杯子", "奖杯"]}, {"name": "fox", "cn": ["狐狸"]}]',
    ['cup = n. 杯子; 奖杯', 'fox = 狐狸'],
  ],
  ['[{"title": "cup", "es": ["taza"]}, {"title": "fox", "es": ["zorro"]}]', ['cup = taza', 'fox = zorro']],
  [
    '[{"name": "Pets", "members": ["cat", "dog"]}, {"name": "Trees", "members": ["oak"]}]',
    ['cat', 'dog', 'oak'],
  ],
  ['apple 苹果\nice cream 冰淇淋', ['apple = 苹果', 'ice cream = 冰淇淋']],
  ['cat - see page 4\nfox: page 5', ['cat = see page 4', 'fox = page 5']],
  ['one - 1\ntwo - 2', ['one = 1', 'two = 2']],
  [
    '# Pets\n## cat\nIt says miaow.\n## dog\nIt says woof.\n## hen\nIt lays eggs.',
    ['cat = It says miaow.', 'dog = It says woof.', 'hen = It lays eggs.'],
  ],
  ['Nüsse:noix;kalt:froid', ['Nüsse = noix', 'kalt = froid']],
  ['友達（ともだち）\tfriend\nお 金[かね]\tmoney', ['友達|ともだち = friend', 'お金|おかね = money']],
])('what stands beside a word in %j', async (text, cards) => {
  expect(await cardsOf(text)).toEqual(cards);
  expect(doubtsIn(await read(text))).toEqual([]);
});

test.each([
  [
    'article,word,meaning\ndas,Essen,food\nder,Tisch,table',
    ['Essen|das Essen = food', 'Tisch|der Tisch = table'],
  ],
  [
    "le,pont,bridge\nl',eau,water\nla,mer,sea",
    ['pont|le pont = bridge', "eau|l'eau = water", 'mer|la mer = sea'],
  ],
  ['kanji,kana,english\n友達,ともだち,friend\n,パン,bread', ['友達|ともだち = friend', 'パン = bread']],
  ['猫,ねこ,neko,cat\n学校,がっこう,gakkou,school', ['猫|ねこ|neko = cat', '学校|がっこう|gakkou = school']],
  ['你好,ni3 hao3,hello\n谢谢,xie4xie5,thanks', ['你好|ni3 hao3 = hello', '谢谢|xie4xie5 = thanks']],
  [
    '河,river,hé\n云,cloud,yún\n石头,stone,shí tou',
    ['河|hé = river', '云|yún = cloud', '石头|shí tou = stone'],
  ],
  ['дом,dom,house\nкошка,koshka,cat', ['дом = house', 'кошка = cat']],
  [
    'English,Romaji,Kana,Kanji\negg,tamago,たまご,\nshoe,kutsu,くつ,',
    ['たまご|tamago = egg', 'くつ|kutsu = shoe'],
  ],
  [
    'Singular,Plural,Meaning\nder Hund,die Hunde,dog\n,die Eltern,parents',
    ['der Hund = dog', 'die Eltern = parents'],
  ],
  [
    'creo que sí, pero;I think so\nsí, claro!;of course\nya;now',
    ['creo que sí, pero = I think so', 'sí, claro! = of course', 'ya = now'],
  ],
  ['Week 1,Week 2\n"cat\ndog","owl\nfox\nelk"', ['cat', 'owl', 'dog', 'fox', 'elk']],
  ['🐱,cat\n🧑‍🌾,farmer', ['cat = 🐱', 'farmer = 🧑‍🌾']],
  ['word,clue\n"la mela\nil pane","an apple\nsome bread"', ['la mela = an apple', 'il pane = some bread']],
  ['swedish,english,sentence,translation\nnyckel,key,Var är den?,Where is it?', ['nyckel = key']],
  [
    'French,Meaning 2,German,Article\njour,,Tag,der\nnuit,,Nacht,die\nbien,bon,gut,',
    ['jour = Tag', 'nuit = Nacht', 'bien = gut'],
  ],
  ['猫,ねこ\n犬,いぬ', ['猫 = ねこ', '犬 = いぬ']],
  [
    'japanese,reading,english,past\n見る,みる,see,みた\n飲む,のむ,drink,のんだ',
    ['見る|みる = see', '飲む|のむ = drink'],
  ],
])('which column is which in %j', async (text, cards) => {
  expect(await cardsOf(text, 'list.csv')).toEqual(cards);
});

describe('what is not a word', () => {
  const FOUR = ['MAPLE', 'RIVER', 'STONE', 'CLOUD'];
  const wordsOf = async (...file) => (await read(...file)).entries.map(({ word }) => word);
  const CLUED = 'maple,a tree\nriver,it flows\nstone,a rock\ncloud,it floats\n';

  test.each([
    ['a total', `Word,Clue\n${CLUED}Total,4`],
    ['a count of the words', `Word,Clue\n${CLUED}\n4 words in all,`],
    ['a total in one cell', 'Word\nmaple\nriver\nstone\ncloud\nTotal: 4 words'],
    ['a remark', `Word,Clue\n${CLUED}\nTest on Friday,`],
    ['a note', `Word,Clue\n${CLUED}Note: learn both,`],
    ['a second header', `Word,Clue\nEnglish,Meaning\n${CLUED}`],
    ['languages named twice', `English,French\nAnglais,Français\n${CLUED}`],
    ['rules that are parts of words', 'Week 1,Week 2\n-le,un-\nmaple,river\nstone,cloud'],
    ['spelling rules', 'Week 1,Week 2\nLong vowels,Soft c and g\nmaple,river\nstone,cloud'],
    ['rules that are letters', 'Week 1,Week 2\n-le endings,The /k/ sound\nmaple,river\nstone,cloud'],
    ['rules in small letters', ',Week 1,Week 2\nRule,long a,short i\n1,maple,river\n2,stone,cloud'],
    ['a row of labels', 'Week 1,Week 2\nmaple,river\nBonus,Bonus\nstone,cloud'],
    ['a label in a column', 'Week 1,Week 2,Week 3\nmaple,river,stone\nChallenge words,,\ncloud,,'],
    [
      'a column of rules',
      'Week 1,Words with a long vowel,maple,river,stone\nWeek 2,Words with a silent letter,cloud,,',
    ],
  ])('in a table: %s', async (_, text) => {
    expect(await wordsOf(text, 'list.csv')).toEqual(FOUR);
  });

  test.each([
    ['two lines of title', 'Year 3 Spelling\nAutumn Term\n\nWeek 1\nmaple\nriver\nstone\ncloud'],
    ['an and before the last', 'maple, river, stone, and cloud'],
    [
      'a wrapped note with commas',
      'Week 1\nTrees, rivers, and all other things\nthat are big, wet, or hard\n1. maple\n2. river\n3. stone\n4. cloud',
    ],
    [
      'a wrapped note in small letters',
      'tall trees, wet things, and other\nwords\n\n- maple\n- river\n- stone\n- cloud',
    ],
    [
      'a note of many lines',
      `Learn these at home, in the\n${'car, bus, or train, with a\n'.repeat(5)}friend.\n1. maple\n2. river\n3. stone\n4. cloud`,
    ],
    ['a label in each lesson', 'Lesson 1\nmaple\nReview\nriver\nLesson 2\nstone\nReview\ncloud'],
    [
      'the ends of a letter',
      'Dear parents,\n\nPlease practise these at home.\n\nmaple\nriver\nstone\ncloud\n\nKind regards,\nMrs Smith',
    ],
    ['a label that says words', '1. maple\n2. river\nChallenge Words\n3. stone\n4. cloud'],
    ['a label over each paragraph', 'Plants\nmaple\nriver\n\nThings\nstone\ncloud'],
    ["each week's rule", 'Week 1\nWords with long vowels\nmaple\nriver\nWeek 2\nThe ou sound\nstone\ncloud'],
    ['unnumbered words', '1. maple\n2. river\n\nstone\ncloud\n\nGood luck!'],
  ])('in a list: %s', async (_, text) => {
    expect(await wordsOf(text)).toEqual(FOUR);
  });

  test('in Markdown: links to other pages, unless they are the list', async () => {
    const text = '- maple\n- river\n- stone\n- cloud\n\n## Links\n\n- [Home](index.md)\n- [Next set](b.md)';
    expect(await wordsOf(text, 'list.md')).toEqual(FOUR);
    expect(await wordsOf('- [Maple](a.md)\n- river\n- stone\n- cloud', 'list.md')).toEqual(FOUR);
    expect(await wordsOf('- [Tür](tuer.md)\n- [Öl](oel.md)', 'list.md')).toEqual(['TÜR', 'ÖL']);
  });

  test("in Markdown: a comment, the table of contents and a table's second header", async () => {
    const table =
      '| A | B |\n|-|-|\n| **C** | **D** |\n| maple | x |\n| river | y |\n\nSee you all next week.';
    const text = `<!-- to do\nmore -->\n- [Trees](#trees)\n\n## Trees\n${table}\n\n## More\n- stone\n- cloud`;
    expect(await wordsOf(text, 'list.md')).toEqual(FOUR);
  });
});

test('paragraphs of words are split, though one has a stray mark', async () => {
  const words = Array.from({ length: 60 }, (_, place) => `word${'abcdef'[place % 6]}`);
  const { entries } = await read(`${words.join(' ')}\n${words.join(' ')} - last\nend here`);
  expect(entries).toHaveLength(123);
});

test.each([',', ';', '\t'])(
  'a line of more words than a table has columns is read whole: %j',
  async (mark) => {
    for (const name of ['list.txt', 'list.csv'])
      expect((await read(`maple${mark}river${mark}`.repeat(10_000), name)).entries).toHaveLength(20_000);
  },
);

test("a column's language is the list's", async () => {
  expect((await read('Spanish,English\nniño,child', 'a.csv')).language).toBe('es');
  expect((await read('Spanish,English\nniño,child', 'a.csv', 'en')).language).toBe('en');
  expect(shown(await read('Türkçe,English\ninci,pearl', 'a.csv'))).toEqual(['İNCİ = pearl']);
  expect((await read('Word,English\nniño,child', 'a.csv')).language).toBeUndefined();
});

test("Anki's clozes may be nested, and a quoted field may begin with #", async () => {
  const notes =
    'It is {{c1::Perth in {{c2::Australia::land}}}} they say\t\n"#hashtag"\ta label\n#a comment\n';
  expect(shown(await read(`#separator:tab\n${notes}`))).toEqual([
    'PERTH IN AUSTRALIA = It is ___ they say',
    'AUSTRALIA = It is Perth in ___ (land) they say',
    '#HASHTAG = a label',
  ]);
});

test.each([
  ['a.csv', 'word,clue,level\nmaple,tall, red,1\nriver,wet,2', 'more cells than the header'],
  ['a.csv', 'Masculine,Feminine,English\nel gato,la gata,cat\n-,la mesa,table', 'from the next column'],
  ['a.csv', 'word,clue\n#hashtag,a label\nmaple,tree', 'put it in quotes'],
  [
    'a.csv',
    'el gato,la gata,cat\n,la silla,chair\nel libro,,book\n,la nube,cloud\nel tren,,train',
    'every column',
  ],
  ['a.csv', 'word,clue,notes\nmaple,tree,tall\n,water,wet', 'row with no word'],
  ['a.txt', 'cat dog hen fox owl\nelk bat ant bee cow', 'several words as phrases'],
  ['a.txt', `fox\nowl\nelk\nbat\n${'Long, long. '.repeat(2)}${'and long '.repeat(9)}`, 'sentence'],
  ['a.txt', 'cat: a pet\nUse: my cat\nfox: sly\nowl: wise\nUse: an owl\n'.repeat(2), '"Use"'],
  ['a.txt', 'maple{tree}\nriver{water}\nfox', 'more than a word'],
])('a doubt names its cause: %s %j', async (name, text, cause) => {
  expect(doubtsIn(await read(text, name))).toContainEqual(expect.stringContaining(cause));
});
