import type { Messages } from '../catalog.ts';
import { list, plural } from './format.ts';

export const screens = {
  tooSmall: (needed, now) => `Il faut ${needed}\nTu as ${now}\nAgrandis la\nfenêtre.`,
  more: 'suite',
  back: 'Retour',
  thinking: 'Réflexion…',
  helped: 'Avec de l’aide',
  tagline: 'Trouve le mot, lettre par lettre',

  keys: {
    copyToShare: 'copier le résultat',
    earlierDays: 'jours passés',
    easier: 'plus facile',
    result: 'résultat',
    review: 'analyse',
    wholeWord: 'mot entier',
  },

  welcome: {
    guessBanner: 'DEV_NE',
    spellBanner: 'ÉCR_S',
    tabGivesClue: 'Tu bloques ? Tab donne l’indice.',
    start: 'Appuie sur ENTRÉE pour commencer',
    tooEarly: 'Pas encore ! D’abord, ENTRÉE',
  },

  pause: {
    score: (name, score) => `${name} : ${score}`,
    title: 'Pause',
    titleInRoom: 'Menu',
    resume: 'Continuer',
    leave: 'Retour au menu',
    leaveSaved: 'Retour au menu (partie gardée)',
  },

  board: {
    word: 'Mot',
    scoreboard: 'Scores',
    guessedLetters: 'Lettres jouées',
    noGuesses: 'Pas encore d’essai',
    hits: 'Oui',
    misses: 'Non',
    guessesLeft: (count) => (count < 2 ? 'essai restant' : 'essais restants'),
    wordsFound: (count) => plural(count, 'trouvé'),
    you: '(toi)',
    away: '(hors ligne)',
    gotIt: (name) => `${name} a trouvé !`,
    tabGivesUp: 'Tab pour abandonner.',
    givenUp: 'Abandon : le reste ne rapporte rien.',

    watching: 'Tu regardes.',
    waiting: 'Patience…',
    isAway: 'Hors ligne…',
    isAwayMayPass: 'Hors ligne. Menu : passer son tour.',
  },

  prompt: {
    pressLetter: 'Appuie sur une lettre : ',
    letterOrWord: { long: 'Tape une lettre ou le mot : ', short: 'Lettre ou mot : ' },
    pressLetterOrSpace: 'Une lettre, ou Espace pour le mot : ',
    slips: { 'other-script': 'Pas le bon alphabet.', 'dead-key': 'Un accent tout seul ?' },
    notSent: { long: 'Corrige, ou envoie quand même avec Entrée.', short: 'Pas envoyé.' },
    costsGuess: {
      long: 'Une seule lettre, ou tu perds un essai (sauf variante Mot entier).',
      short: 'Une lettre, ou tu perds un essai.',
    },
    costsTurn: {
      long: 'Une seule lettre, ou tu perds ton tour (sauf variante Mot entier).',
      short: 'Une lettre, ou tu perds ton tour.',
    },
    costsNothing: {
      long: 'Une seule lettre, ou ça ne compte pas (sauf variante Mot entier).',
      short: 'Une seule lettre à la fois.',
    },
  },

  result: {
    title: 'Résultat',
    menu: 'Menu',
    easierKey: 'f',
    easier: 'Appuie sur F pour un mot plus facile : indice visible, mot entier permis.',
    drawBanner: 'ÉGALITÉ',
    sharedBy: (names) => `Entre ${list(names)}`,
    finalScore: 'Score final',
    earlyScore: 'Score au moment de l’arrêt',
    streak: 'Série',
    bestStreak: 'Record',
    foundOn: (guess) => `à l’essai ${guess}`,
    unfinished: 'pas fini',
    givenUp: 'abandonné',
    notFound: 'pas trouvé',
  },

  review: {
    title: (word) => `Analyse : ${word}`,
    noGuesses: 'Il n’y a eu aucun essai.',
    wordsLeft: 'Possibles',
    chance: 'Proba.',
    skill: 'Talent',
    luck: 'Chance',
  },
} satisfies Messages['screens'];
