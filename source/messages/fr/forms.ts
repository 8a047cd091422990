import type { Messages } from '../catalog.ts';
import { capitalized, languageName, number, plural, shortDate } from './format.ts';
import { game } from './game.ts';

function action(label: string, verb: string): { label: string; prompt: string } {
  return { label, prompt: `Tape le numéro ou le nom d’une option, ou juste ENTRÉE pour ${verb} : ` };
}

export const forms = {
  actions: {
    start: action('Commencer', 'commencer'),
    openRoom: action('Ouvrir le salon', 'ouvrir le salon'),
    toLobby: action('Aller au salon', 'aller au salon'),
    show: action('Afficher', 'afficher'),
    bringBack: action('Le remettre', 'le remettre'),
    done: action('Terminer', 'terminer'),
  },
  onOff: { off: 'Non', on: 'Oui' },

  name: { label: 'Nom', about: 'Tape ton nom' },
  seatName: { about: 'Tape un nom' },
  testName: { about: 'Pour une classe : Jouer ensemble' },
  class: { label: 'Classe', about: 'Distingue les élèves de même nom', placeholder: 'aucune' },
  opponent: { label: 'Adversaire', about: 'Quelqu’un ici, ou l’ordinateur', none: 'Une personne' },
  computer: { label: game.computer, about: 'L’ordinateur peut jouer aussi', none: 'Ne joue pas' },
  computerAt: (level) => `Ordinateur, ${game.levels[level]}`,
  seats: {
    label: 'Joueurs',
    about: 'Combien de joueurs ou d’équipes',
    choices: { 2: 'Deux', 3: 'Trois', 4: 'Quatre', 5: 'Cinq', 6: 'Six' },
  },
  part: {
    label: 'Toi',
    about: 'Ne joue pas si d’autres voient cet écran',
    choices: { watch: 'Regarder', play: 'Jouer ici' },
    several: {
      2: 'Jouer à deux ici',
      3: 'Jouer à trois ici',
      4: 'Jouer à quatre ici',
      5: 'Jouer à cinq ici',
      6: 'Jouer à six ici',
    },
  },
  game: {
    label: 'Jeu',
    about: 'On te rejoint par téléphone ou ssh',
    choices: {
      race: 'Course : le même mot pour tous',
      'own-words': 'Vos mots : chacun le sien',
      duel: 'Duel : de deux à six, tour à tour',
      practice: 'Entraînement : chacun son rythme',
      test: game.modes.test,
    },
    resume: 'Rouvrir un ancien salon',
  },

  rounds: {
    label: 'Manches',
    about: 'Un mot par manche',
    inOrder: (size) =>
      size === undefined || size < 2 ? 'Tout, dans l’ordre' : `Les ${number(size)}, dans l’ordre`,
    shuffled: (size) => (size === undefined || size < 2 ? 'Tout, mélangé' : `Les ${number(size)}, mélangés`),
    sample: (count) => `${count} au hasard`,
    all: (size) => (size < 2 ? 'Le seul mot' : `Les ${number(size)} mots`),
    other: 'Un autre nombre',
  },
  count: { label: 'Combien', about: 'Tape un nombre de manches' },
  order: {
    label: 'Ordre',
    about: 'Les premiers mots, ou au hasard',
    choices: { file: 'Comme dans la liste', random: 'Au hasard' },
  },
  limit: { label: 'Manches', about: 'Combien de mots jouer', placeholder: 'comme d’habitude' },
  speakDue: { off: 'Selon la liste', on: 'Tous les mots' },
  asManyAsDue: 'tous ceux à revoir',
  wordCount: (count) => plural(count, 'mot'),

  words: {
    label: 'Mots',
    about: 'Ceux du jeu, ou les tiens',
    builtIn: ({ tag }) => capitalized(languageName(tag)),
    file: 'Ton fichier',
    newList: 'Taper une liste',
    typedList: (name) => `Ta liste du ${shortDate(name)}`,
    due: 'Tous les mots à revoir',
    lostWords: 'Tes mots ratés',
    anyList: 'Toutes les listes',
  },
  pack: {
    label: 'Thème',
    about: 'Des mots sur un même sujet',
    any: 'Tous les thèmes',
    all: 'Avec les mots longs',
    starter: 'Premiers mots, 4-7 ans',
    theme: (name) => capitalized(name),
  },
  cluesIn: {
    label: 'Type d’indice',
    about: 'Une définition, ou le mot en anglais',
    own: 'Définition',
    english: 'Mot anglais',
  },
  noClues: 'Sans indices',
  list: { label: 'Liste', about: 'Un mot par ligne, ou « mot - indice »', placeholder: 'tape les mots' },
  file: { label: 'Fichier', about: 'Tape le chemin d’une liste de mots', placeholder: 'tape un chemin' },
  sections: {
    label: 'Sections',
    about: 'Les feuilles, paquets ou semaines',
    all: (count) => `Toutes (${count})`,
  },
  wordColumn: {
    label: 'Col. mots',
    about: 'Prends l’autre colonne pour inverser',
    suggested: (column) => `${column} (conseillé)`,
    every: 'Toutes (conseillé)',
  },
  clueColumn: { label: 'Col. indices', about: 'La colonne des indices', best: 'Automatique' },
  column: (place) => `Colonne ${place}`,
  encoding: {
    label: 'Encodage',
    about: 'À changer si les lettres sont abîmées',
    detect: 'Automatique',
    guessed: (name) => `${name} (deviné)`,
  },
  language: { label: 'Langue', about: 'Son alphabet et sa voix : fr, sv, tr…', placeholder: 'peu importe' },
  listLanguage: {
    label: 'Langue',
    about: 'Celle des mots : alphabet et voix',
    nameOf: (tag) => capitalized(languageName(tag)),
    suggested: (language) => `${language} (conseillé)`,
    any: 'Peu importe',
    other: 'Une autre langue',
    tag: { label: 'Son code', about: 'Tape un code comme yo ou fr-CA', placeholder: 'tape un code' },
  },
  checkWords: 'Vérifier les mots',

  challenge: {
    how: {
      label: 'Comment',
      about: 'Ici même, ou avec un code',
      choices: { here: 'Se passer le clavier', make: 'Créer un code à envoyer', play: 'Jouer un code reçu' },
    },
    word: { label: 'Mot', about: 'Le mot secret reste caché', placeholder: 'tape un mot' },
    code: { label: 'Code', about: 'Peu importent majuscules et tirets', placeholder: 'tape le code' },
    guesser: { label: 'Qui devine', about: 'Le nom de la personne qui devine' },
    yourCode: (code) => `Ton code est ${code}`,
    howToUse: 'L’autre personne peut le taper dans Défi, dans le menu, ou lancer :',
  },
  /** These dates are written as they must be typed. */
  daily: {
    words: { label: 'Mots', about: 'Chaque langue a son mot et sa série' },
    withStreak: (first, streak, best) =>
      `Une partie par date, depuis le ${first}. Pour aujourd’hui, laisse la date vide. Série ${streak}, record ${best}.`,
    withoutStreak: (first) =>
      `Une partie par date, depuis le ${first}. Pour aujourd’hui, laisse la date vide. Gagne chaque jour pour faire une série.`,
  },
  report: {
    kind: {
      label: 'Type',
      about: 'Les progrès, ou les notes',
      choices: { off: 'Progrès, mot par mot', on: 'Notes des tests' },
    },
    dropped: 'Mots écartés, à remettre',
    where: {
      label: 'Où',
      about: 'Le fichier va dans le dossier actuel',
      choices: { off: 'À l’écran', on: 'Dans un classeur' },
    },
    class: { about: 'Tape une classe pour ne voir qu’elle', placeholder: 'Toutes les classes' },
    name: { about: 'Tape un nom pour une seule personne', placeholder: 'Tout le monde' },
  },
  dropped: {
    title: 'Mots écartés',
    row: { label: 'Mot', about: 'Il revient avec tes progrès' },
    choice: ({ word, clue, player }) => `${word}${clue ? ` - ${clue}` : ''} (${player})`,
    count: (count) => `${plural(count, 'mot a été écarté', 'mots ont été écartés')}.`,
    isBack: (word) => `${word} revient dans l’entraînement.`,
  },
  resume: {
    room: { label: 'Salon', about: 'Le salon à rouvrir' },
    several: (count) => `Tu peux rouvrir ${count} salons. Le plus récent est en premier.`,
    label: (title, day, guests, code) => `${title}, ${shortDate(day)}, ${plural(guests, 'invité')}, ${code}`,
    duel: (players) => `Le dernier duel sur ce clavier, à ${players}`,
  },
  settings: {
    language: { label: 'Langue', about: 'Celle des écrans, pas des mots' },
    systemLanguage: 'Celle de l’ordinateur',
    quickKeys: { label: 'Frappe rapide', about: 'Joue une lettre sans Entrée' },
    motion: { label: 'Animations', about: 'Les lettres et victoires s’animent' },
    note: 'Ces réglages du plein écran sont gardés.',
  },
} satisfies Messages['forms'];
