import type { Messages } from '../catalog.ts';
import { list, percent, plural } from './format.ts';

export const review = {
  unknownWord: 'Le robot ne connaît pas ce mot : il ne peut pas calculer tes chances.',
  figuresKey: 'Talent 100 : comme le robot. Chance 50 : la moyenne.',
  clueKey: 'Avec l’indice, chaque bonne lettre compte comme du talent.',

  hit: { best: 'Le meilleur choix', sound: 'Un bon choix', weak: 'Coup de chance', wasted: 'Une erreur' },
  miss: {
    best: 'Le meilleur choix, pas de chance',
    sound: 'Un bon choix, pas de chance',
    weak: 'Un pari risqué',
    wasted: 'Une erreur',
  },
  repeat: 'Déjà essayé',
  noWordWithLetter: {
    'built-in': (letters) => `Aucun mot du jeu avec ${list(letters, 'ou')} ne convenait`,
    file: (letters) => `Aucun mot du fichier avec ${list(letters, 'ou')} ne convenait`,
    dictionary: (letters) => `Aucun mot connu du robot avec ${list(letters, 'ou')} ne convenait`,
  },
  noSuchWord: {
    'built-in': 'Aucun mot du jeu comme celui-ci ne convenait',
    file: 'Aucun mot du fichier comme celui-ci ne convenait',
    dictionary: 'Aucun mot du robot comme celui-ci ne convenait',
  },
  countedAmong: {
    'built-in': 'Seuls les mots du jeu sont comptés.',
    file: 'Seuls les mots du fichier sont comptés.',
    dictionary: 'Tous les mots connus du robot sont comptés.',
  },
  better: (letter, chance) => `Mieux : ${letter} (${percent(chance)})`,
  fitted: (count) => plural(count, 'mot possible', 'mots possibles'),
  odds: (count, chance) =>
    `${plural(count, 'mot possible', 'mots possibles')}, ${percent(chance)} de chances`,
  wordsLeft: (words) => `Ça pouvait être ${list(words, 'ou')}`,

  figures: (skill, luck) => `Talent ${skill}, chance ${luck}`,
  figuresOf: (name, skill, luck) => `${name} : talent ${skill}, chance ${luck}`,
  parOutOfReach: (par) => `Même le robot aurait perdu : il lui faut ${plural(par, 'essai')}.`,
  parMissed: (par) => `Le robot trouve ce mot en ${plural(par, 'essai')}.`,
  parMatched: (par) => `Tu fais aussi bien que le robot : ${plural(par, 'essai')}.`,
  parBeaten: (par) => `Tu as battu le robot : il lui faut ${plural(par, 'essai')} !`,
} satisfies Messages['review'];
