import type { Messages } from '../catalog.ts';
import { capitalized, date, number, plural } from './format.ts';

export const learning = {
  welcome: 'Bienvenue à l’entraînement !',
  welcomePlayer: (name) => `Bienvenue à l’entraînement, ${name} !`,
  onLostWords: 'Ce sont des mots que tu as ratés.',
  howToAnswer: {
    plain: 'Tape chaque mot en entier. Si tu bloques, tape « ? » pour avoir des lettres.',
    'full-screen': 'Tape chaque mot en entier. Si tu bloques, Tab te donne des lettres.',
  },
  standing({ words, new: unseen, due, known, resting }) {
    const counts = [
      plural(unseen, 'nouveau', 'nouveaux'),
      due !== undefined && `${number(due)} à revoir`,
      `${number(known)} acquis`,
      resting !== undefined && `${number(resting)} en cours`,
    ];
    return `${plural(words, 'mot')} : ${counts.filter(Boolean).join(', ')}.`;
  },
  nothingDueToday: (days, day) =>
    `Rien à revoir aujourd’hui. Le prochain mot revient ${days === 1 ? 'demain' : `dans ${days} jours`}, le ${date(day)}.`,
  canGoOnAnyway: 'Tu peux quand même refaire la liste.',
  anywayPrompt: 'Appuie sur ENTRÉE pour refaire quand même la liste, ou tape « non » : ',

  allDue: (count) => `${plural(count, 'mot')} à revoir, sur toutes tes listes.`,
  nothingScheduled: 'Rien à revoir. Entraîne-toi sur une liste, et ses mots reviendront ici.',

  noLostWords:
    'Rien à revoir. Un mot raté au Mot mystère revient ici jusqu’à ce que tu le gagnes deux fois de suite.',
  chooseAList: 'Pour apprendre une liste, choisis-la à la ligne Mots.',
  lostWordsDue: (count) =>
    `${plural(count, 'mot')} à revoir. Gagne un mot deux fois de suite, et il est acquis.`,
  moreDue: (count) => `Encore ${plural(count, 'mot')} à revoir après cette partie.`,
  fewerDue: (count) => `Il n’y a que ${plural(count, 'mot')} à revoir : tu joues tout.`,

  testNotSaved: 'Les réponses ne viennent pas du clavier : ce test n’est pas enregistré.',
  sittingNotSaved: 'Les réponses ne viennent pas du clavier : cette séance n’est pas enregistrée.',
  sayAgain: 'Tape /répéter pour réécouter un mot.',
  needsReader:
    'Dans un test, quelqu’un doit lire tout haut les mots sans indice : /montrer les lui affiche. Avec --speak, cet ordinateur les lit.',
  noDictation: 'Il faut traduire, donc la voix ne lit pas les mots. Pour une dictée, choisis Sans indices.',

  builtInTitle: 'Les mots du jeu',
  packTitle: (pack) => `Thème ${capitalized(pack)}`,
  fileTitle({ file, sections, column }) {
    const from = column && `mots de la colonne ${column}`;
    return [file, sections, from].filter(Boolean).join(', ');
  },
  savedAs: (path) => `Classeur enregistré dans ${path}`,
} satisfies Messages['learning'];
