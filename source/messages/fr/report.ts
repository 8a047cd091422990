import type { Messages } from '../catalog.ts';
import { date, de, decimal, number, plural, shortDate, shortList } from './format.ts';

type Shortened<Item> = { items: readonly Item[]; more: number };
type Spelling = { typed: string; times: number };
type Mistake = { typed: string; isNearly: boolean; players: readonly string[] };

function shortened<Item>({ items, more }: Shortened<Item>, textOf: (item: Item) => string): string {
  return items.map(textOf).join(', ') + (more > 0 ? ` et ${plural(more, 'autre')}` : '');
}

function spellingText({ typed, times }: Spelling): string {
  return times > 1 ? `${typed} (${number(times)} fois)` : typed;
}

function mistakeText({ typed, isNearly, players }: Mistake): string {
  const who = players.length > 0 ? ` (${players.join(', ')})` : '';
  return `${typed || 'pas de réponse'}${isNearly ? ', presque' : ''}${who}`;
}

const states = { known: 'acquis', learning: 'en cours', new: 'nouveau' };

export const report = {
  title: 'Bilan',
  titleOn: (subject) => `Bilan : ${subject}`,
  everyTest: 'Tous les tests',
  everyWordMissed: 'Tous les mots ratés',
  forClass: (subject, name) => `${subject}, classe ${name}`,
  noTests: 'Personne n’a encore fait de test.',
  noTestsOnList: 'Personne n’a encore fait de test sur ces mots.',
  noMisses: 'Aucun mot raté pour l’instant.',
  noPracticeOnList: 'Personne n’a encore travaillé ces mots.',
  tooManyRows: 'Pour voir tous les joueurs et tous les mots, lance le bilan avec --csv.',
  nameAList: 'Pour tous les joueurs et les mots d’une liste, lance : wordguess-tui report FICHIER',

  states,
  progress: 'Progrès',
  progressWithKey: 'Progrès (# acquis, + en cours, . nouveau)',
  shares: ({ known, learning, new: fresh }) =>
    `${number(known)} acquis, ${number(learning)} en cours${fresh > 0 ? `, ${plural(fresh, 'nouveau', 'nouveaux')}` : ''}`,

  mostMissed: 'Les plus ratés',
  misses: (count, who, spellings) => {
    const players = typeof who === 'number' ? plural(who, 'joueur') : who.join(', ');
    const typed = spellings.items.length > 0 ? `, écrit ${shortened(spellings, spellingText)}` : '';
    return `${plural(count, 'faute')}${players && ` (${players})`}${typed}`;
  },
  dropped: 'Mots écartés (le Bilan, dans le menu, peut les remettre)',
  stillToLearn: 'Encore à apprendre',
  weakWords: (words) =>
    shortened(words, ({ word, lastWrong }) => (lastWrong ? `${word} (${lastWrong})` : word)),
  wordByWord: (player) => `${player}, mot par mot`,
  wordProgress: ({ state, tries, misses, helped, due, lastWrong }) => {
    const help = helped > 0 ? ` (${number(helped)} presque ou avec de l’aide)` : '';
    const right = tries > 0 && `juste ${number(tries - misses)} fois sur ${number(tries)}${help}`;
    return [states[state], right, due && `à revoir le ${shortDate(due)}`, lastWrong && `écrit ${lastWrong}`]
      .filter(Boolean)
      .join(', ');
  },

  sheet: ({ date: day, words, papers, average }) =>
    papers > 1
      ? `${shortDate(day)} : ${plural(words, 'mot')}, ${plural(papers, 'copie')}, moyenne ${decimal(average)}`
      : `${shortDate(day)} : ${plural(words, 'mot')}`,
  playerMark: (player, mark, outOf) => `${player} : ${mark} sur ${outOf}`,
  numberedTest: (test, list) => `Test ${test} : ${list}`,
  blankPapers: (players) => `Copie blanche, sans note : ${players.join(', ')}`,
  latePapers: (papers) =>
    `En rattrapage : ${papers.map(({ player, date: day }) => `${player} (${shortDate(day)})`).join(', ')}`,
  correctedPapers: (players) => `Corrigé à la main : ${players.join(', ')}`,
  mistakes: (mistakes) => mistakes.map(mistakeText).join(' ; '),
  noMistakes: 'aucune faute',

  decimal,
  markInTest: (test, mark, outOf) => `test ${test}, ${mark} sur ${outOf}`,
  pupilMarks: (player, marks, share) => `${player} : ${marks.join(' ; ')}. En tout, ${share}.`,

  unfinished: ({ date: day, list, players }) =>
    `Non terminé, donc sans notes : le test du ${date(day)} sur ${list}, avec les réponses ${de(shortList(players))}.`,
  howToCollect: 'Pour ramasser un test non terminé, lance wordguess-tui et choisis Bilan.',

  columns: {
    marks: 'Notes',
    wordByWord: 'Mot par mot',
    testHeading: ({ number: test, date: day, list }) => `${test}. ${shortDate(day)} ${list}`,
    all: 'Total',
    overall: 'Tous les tests',
    pupil: 'Nom',
    pupils: 'Élèves',
    mark: 'Note',
    outOf: 'Sur',
    satOn: 'Date',
    average: 'Moyenne',
    rightCount: 'Réponses justes',
    word: 'Mot',
    clue: 'Indice',
    state: 'État',
    tries: 'Essais',
    misses: 'Fautes',
    helped: 'Avec aide',
    due: 'À revoir',
    typed: 'Écrit',
    key: '✓ juste ; – pas de réponse ; en italique, presque juste ; une ligne vide est une copie blanche.',
  },
} satisfies Messages['report'];
