import { expect, test } from 'vitest';
import { answersOf, formsOf } from '../../source/engine/answers.ts';

const SEVERAL = [
  ['sofa/couch', 'sofa', 'couch'],
  ['colour|color', 'colour', 'color'],
  ['car, automobile', 'car', 'automobile'],
  ['big; large', 'big', 'large'],
  ['to meet, to see', 'to meet', 'to see'],
  ['ice cream / gelato', 'ice cream', 'gelato'],
  ['ice cream/gelato', 'ice cream', 'gelato'],
  ['to get up/to rise', 'to get up', 'to rise'],
  ['der Hund/die Hündin', 'der Hund', 'die Hündin'],
  ['to make/do the bed', 'to make the bed', 'to do the bed'],
  ['look at/for', 'look at', 'look for'],
  ['accident(ally)', 'accident', 'accidentally'],
  ['colo(u)r', 'color', 'colour'],
  ['amigo/a', 'amigo', 'amiga'],
  ['amigo(a)', 'amigo', 'amiga'],
  ['bueno, -a', 'bueno', 'buena'],
  ['bello/a/i/e', 'bello', 'bella', 'belli', 'belle'],
  ['profesor/a', 'profesor', 'profesora'],
  ['alemán/a', 'alemán', 'alemana'],
  ['inglés/esa', 'inglés', 'inglesa'],
  ['trabajador/ora', 'trabajador', 'trabajadora'],
  ['catalán/ana', 'catalán', 'catalana'],
  ['aquella/esa', 'aquella', 'esa'],
  ['Mother, mum', 'Mother', 'mum'],
  ['Ice cream, gelato', 'Ice cream', 'gelato'],
  ['Good morning, sir', 'Good morning, sir'],
  ['Thank you, Mum', 'Thank you, Mum'],
  ['If it rains, we stay', 'If it rains, we stay'],
  ["Hallo, wie geht's", "Hallo, wie geht's"],
  ['はい、そうです', 'はい、そうです'],
  ['francés/a', 'francés', 'francesa'],
  ['profesores/as', 'profesores', 'profesoras'],
  ['blanc/he', 'blanc', 'blanche'],
  ['el niño/a', 'el niño', 'la niña'],
  ['El niño/a', 'El niño', 'La niña'],
  ['los niños/as', 'los niños', 'las niñas'],
  ['un ami(e)', 'un ami', 'une amie'],
  ['der Lehrer/-in', 'der Lehrer', 'die Lehrerin'],
  ['to be hot/cold', 'to be hot', 'to be cold'],
  ['turn left/right', 'turn left', 'turn right'],
  ['my brother/sister', 'my brother', 'my sister'],
  ['tengo frío/calor', 'tengo frío', 'tengo calor'],
  ['to be able/can', 'to be able', 'can'],
  ['el/la amigo/a', 'el amigo', 'la amiga'],
  ['el/la estudiante', 'el estudiante', 'la estudiante'],
  ['heureux/euse', 'heureux', 'heureuse'],
  ['actif(ve)', 'actif', 'active'],
  ['Lehrer/-in', 'Lehrer', 'Lehrerin'],
  ['Hund, der', 'Hund', 'der Hund'],
  ['(sich) freuen', 'freuen', 'sich freuen'],
  ['to take (a photo)', 'to take', 'to take a photo'],
  ['to play (a game/music), to act', 'to play', 'to play a game', 'to play music', 'to act'],
  ['schön (adj.)', 'schön'],
  ['bark(1)', 'bark'],
  ['go (went, gone)', 'go'],
  ['der Kamm, -ä, e', 'der Kamm'],
  ['der Hund (-e)', 'der Hund'],
  ['Lampe -n', 'Lampe'],
  ['Stuhl =e', 'Stuhl'],
  ['putzen +A', 'putzen'],
  ['walrus*', 'walrus'],
  ['maple /ˈmeɪpl/', 'maple'],
  ['doesnˈt', "doesn't"],
];

test.each(SEVERAL)('%s gives its answers, in capitals too', (text, ...answers) => {
  expect(answersOf(text)).toEqual(answers);
  expect(answersOf(text.toUpperCase())).toEqual(answers.map((answer) => answer.toUpperCase()));
});

test.each([
  'Yes, please!',
  'no, thank you',
  'When in Rome, do as the Romans do',
  '1,000 miles',
  'AC/DC',
  'km/h',
  'open 24/7',
  'to eat',
  'the moon',
  '-ing',
  'C++',
  'wait - and see',
  '(maple',
])('%s is one answer', (text) => {
  expect(answersOf(text)).toEqual([text]);
});

test.each([
  ['goose/geese', 'goose', 'geese'],
  ['quiet(ly)', 'quiet', 'quietly'],
  ['amigo/a', 'amigo', 'amiga'],
  ['hello, world', 'hello, world'],
  ['(sich) freuen', 'freuen'],
  ['to take (a photo)', 'to take'],
])('with no clue, %s gives words of their own', (text, ...words) => {
  expect(formsOf(text)).toEqual(words);
});

test('many brackets and slashes make only a few answers', () => {
  expect(answersOf('a(b) '.repeat(60))).toHaveLength(16);
  expect(answersOf('un/une le/la/les '.repeat(18)).length).toBeLessThanOrEqual(16);
});
