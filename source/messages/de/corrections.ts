import type { Messages } from '../catalog.ts';
import { list, number, plural, shortList } from './format.ts';

export const corrections = {
  nobodyAnswered: 'Zu diesem Wort gibt es keine Antwort.',
  cutOff: (names) => `Ohne Verbindung: ${list(names)}.`,
  withGaps: (names) => `Mit Lücken: ${list(names)}.`,

  what: 'Was möchtest du korrigieren?',
  accept: 'Schreibweise für alle erlauben',
  mark: 'Punkte einer Arbeit ändern',
  strike: 'Wort aus dem Test streichen',
  move: 'Arbeit umbenennen',
  delete: 'Arbeit löschen',
  undo: 'Korrektur zurücknehmen',

  whichWord: 'Welches Wort?',
  whichSpelling: (word) => `Was soll für ${word} auch gelten?`,
  whosePaper: 'Wessen Arbeit?',
  whichAnswer: (name) => `Welche Antwort von ${name}?`,
  whichCorrection: 'Welche Korrektur?',
  newName: (name) => `Die Arbeit von ${name} gehört: `,
  sureToDelete: (name) => `Die Arbeit von ${name} für immer löschen?`,

  spelling: (text, names) => `${text} (${shortList(names)})`,
  paper: (name, points, outOf) => `${name}: ${points} von ${outOf}`,
  blankPaper: (name) => `${name}: leer`,
  noAnswer: 'keine Antwort',

  done: {
    accept: (text, word) => `„${text}“ gilt für ${word}.`,
    right: (name, word) => `${name} hat den Punkt für ${word}.`,
    wrong: (name, word) => `${name} hat keinen Punkt für ${word}.`,
    strike: (word) => `Das Wort ${word} ist gestrichen.`,
    move: (from, to) => `Die Arbeit von ${from} gehört jetzt ${to}.`,
    delete: 'Die Arbeit ist gelöscht.',
    undo: 'Die Korrektur ist zurückgenommen.',
  },

  correctTest: 'Test korrigieren',
  collectOrCorrect: 'Einsammeln oder korrigieren',
  whichTest: 'Welcher Test?',
  papers: (count) => plural(count, 'Arbeit', 'Arbeiten'),
  uncollected: (count) => `${number(count)} nicht eingesammelt`,
} satisfies Messages['corrections'];
