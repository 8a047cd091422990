import type { Messages } from '../catalog.ts';
import { de, list, number, plural, shortList } from './format.ts';

export const corrections = {
  nobodyAnswered: 'Personne n’a répondu à ce mot.',
  cutOff: (names) => `Hors ligne : ${list(names)}.`,
  withGaps: (names) => `Copies incomplètes : ${list(names)}.`,

  what: 'Que veux-tu corriger ?',
  accept: 'Accepter une réponse pour tous',
  mark: 'Changer la note d’une copie',
  strike: 'Retirer un mot du test',
  move: 'Changer le nom sur une copie',
  delete: 'Supprimer une copie',
  undo: 'Annuler une correction',

  whichWord: 'Quel mot ?',
  whichSpelling: (word) => `Quelle réponse accepter pour ${word} ?`,
  whosePaper: 'La copie de qui ?',
  whichAnswer: (name) => `Quel mot recorriger pour ${name} ?`,
  whichCorrection: 'Quelle correction annuler ?',
  newName: (name) => `Donner la copie ${de(name)} à : `,
  sureToDelete: (name) => `Supprimer la copie ${de(name)} ? C’est définitif.`,

  spelling: (text, names) => `${text} (${shortList(names)})`,
  paper: (name, points, outOf) => `${name} : ${points} sur ${outOf}`,
  blankPaper: (name) => `${name} : copie blanche`,
  noAnswer: 'pas de réponse',

  done: {
    accept: (text, word) => `« ${text} » est accepté pour ${word}.`,
    right: (name, word) => `${name} a le point pour ${word}.`,
    wrong: (name, word) => `${name} n’a pas le point pour ${word}.`,
    strike: (word) => `Le mot ${word} est retiré.`,
    move: (from, to) => `La copie ${de(from)} passe à ${to}.`,
    delete: 'La copie est supprimée.',
    undo: 'La correction est annulée.',
  },

  correctTest: 'Corriger un test',
  collectOrCorrect: 'Ramasser ou corriger un test',
  whichTest: 'Quel test ?',
  papers: (count) => plural(count, 'copie'),
  uncollected: (count) => `${number(count)} à ramasser`,
} satisfies Messages['corrections'];
