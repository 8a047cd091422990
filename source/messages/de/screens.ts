import type { Messages } from '../catalog.ts';
import { list, number } from './format.ts';

export const screens = {
  tooSmall: (needed, now) => `Nötig: ${needed}\nJetzt: ${now}\nMach das\nFenster größer.`,
  more: 'mehr',
  back: 'Zurück',
  thinking: 'Moment…',
  helped: 'Mit Tipp',
  tagline: 'Finde das Wort, Stück für Stück',

  keys: {
    copyToShare: 'kopieren',
    earlierDays: 'frühere Tage',
    easier: 'leichter',
    result: 'Ergebnis',
    review: 'Rückblick',
    wholeWord: 'ganzes Wort',
  },

  welcome: {
    guessBanner: 'R_TEN',
    spellBanner: 'ÜB_N',
    tabGivesClue: 'Zu schwer? Tab zeigt den Hinweis.',
    start: 'Drück ENTER zum Starten',
    tooEarly: 'Noch nicht! Drück erst ENTER',
  },

  pause: {
    score: (name, score) => `${name}: ${score}`,
    title: 'Pause',
    titleInRoom: 'Menü',
    resume: 'Weiter',
    leave: 'Zum Menü',
    leaveSaved: 'Zum Menü (ist gespeichert)',
  },

  board: {
    word: 'Wort',
    scoreboard: 'Spielstand',
    guessedLetters: 'Schon geraten',
    noGuesses: 'Noch nichts geraten',
    hits: 'Treffer',
    misses: 'Daneben',
    guessesLeft: (count) => (count === 1 ? 'Versuch übrig' : 'Versuche übrig'),
    wordsFound: (count) => `${number(count)} gefunden`,
    you: '(du)',
    away: '(weg)',
    gotIt: (name) => `${name} hat es!`,
    tabGivesUp: 'Mit Tab gibst du auf.',
    givenUp: 'Aufgegeben: Der Rest zählt nicht.',

    watching: 'Du schaust zu.',
    waiting: 'Moment…',
    isAway: 'Gerade weg…',
    isAwayMayPass: 'Gerade weg. Überspringen: im Menü.',
  },

  prompt: {
    pressLetter: 'Drück einen Buchstaben: ',
    letterOrWord: { long: 'Dein Buchstabe oder das Wort: ', short: 'Buchstabe/Wort: ' },
    pressLetterOrSpace: 'Buchstabe, oder Leertaste fürs Wort: ',
    slips: { 'other-script': 'Falsches Alphabet.', 'dead-key': 'Akzenttaste erwischt?' },
    notSent: { long: 'Ändere es oder schick es mit Enter ab.', short: 'Zählt nicht.' },
    costsGuess: {
      long: 'Mehrere Buchstaben kosten einen Versuch. Wörter gehen nur mit „Lösen“.',
      short: 'Kostet 1 Versuch. Wörter: „Lösen“.',
    },
    costsTurn: {
      long: 'Mehrere Buchstaben kosten deinen Zug. Wörter gehen nur mit „Lösen“.',
      short: 'Kostet den Zug. Wörter: „Lösen“.',
    },
    costsNothing: {
      long: 'Mehrere Buchstaben zählen nicht. Wörter gehen nur mit „Lösen“.',
      short: 'Wörter gehen nur mit „Lösen“.',
    },
  },

  result: {
    title: 'Ergebnis',
    menu: 'Menü',
    easierKey: 'l',
    easier: 'Drück L für ein leichteres Wort mit Hinweis. Du darfst es ganz eingeben.',
    drawBanner: 'GLEICHSTAND',
    sharedBy: (names) => `Zwischen ${list(names)}`,
    finalScore: 'Endstand',
    earlyScore: 'Stand beim Abbruch',
    streak: 'Serie',
    bestStreak: 'Rekord',
    foundOn: (guess) => `im ${guess}. Versuch`,
    unfinished: 'offen',
    givenUp: 'aufgegeben',
    notFound: 'nicht gefunden',
  },

  review: {
    title: (word) => `Rückblick: ${word}`,
    noGuesses: 'Es wurde nichts geraten.',
    wordsLeft: 'Wörter',
    chance: 'Chance',
    skill: 'Können',
    luck: 'Glück',
  },
} satisfies Messages['screens'];
