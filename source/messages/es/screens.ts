import type { Messages } from '../catalog.ts';
import { list, plural } from './format.ts';

export const screens = {
  tooSmall: (needed, now) => `Mínimo ${needed}\nAhora ${now}\nAgranda la\nventana.`,
  more: 'más',
  back: 'Volver',
  thinking: 'Pensando…',
  helped: 'Con ayuda',
  tagline: 'Descubre la palabra, letra a letra',

  keys: {
    copyToShare: 'copiar',
    earlierDays: 'otros días',
    easier: 'más fácil',
    result: 'resultado',
    review: 'análisis',
    wholeWord: 'palabra entera',
  },

  welcome: {
    guessBanner: 'JU_GA',
    spellBanner: 'LE_RA',
    tabGivesClue: '¿No te sale? Tab te da la pista.',
    start: 'Pulsa ENTER para empezar',
    tooEarly: 'Aún no cuenta. Pulsa ENTER antes',
  },

  pause: {
    score: (name, score) => `${name}: ${score}`,
    title: 'Pausa',
    titleInRoom: 'Menú',
    resume: 'Seguir',
    leave: 'Volver al menú',
    leaveSaved: 'Volver al menú (se guarda)',
  },

  board: {
    word: 'Palabra',
    scoreboard: 'Marcador',
    guessedLetters: 'Letras probadas',
    noGuesses: 'Ninguna todavía',
    hits: 'Aciertos',
    misses: 'Fallos',
    guessesLeft: (count) => (count === 1 ? 'intento más' : 'intentos más'),
    wordsFound: (count) => plural(count, 'ganada'),
    you: '(tú)',
    away: '(ausente)',
    gotIt: (name) => `¡${name} la descubrió!`,
    tabGivesUp: 'Con Tab te rindes.',
    givenUp: 'Se deja así: el resto no da puntos.',

    watching: 'Estás mirando.',
    waiting: 'Esperando…',
    isAway: 'Ahora no está…',
    isAwayMayPass: 'No está. Salta su turno en el menú.',
  },

  prompt: {
    pressLetter: 'Pulsa una letra: ',
    letterOrWord: { long: 'Escribe una letra o la palabra: ', short: 'Letra o palabra: ' },
    pressLetterOrSpace: 'Pulsa una letra, o Espacio para la palabra: ',
    slips: { 'other-script': 'Es de otro alfabeto.', 'dead-key': '¿Una tilde suelta?' },
    notSent: { long: 'Cámbiala, o pulsa Enter para enviarla.', short: 'No se envió.' },
    costsGuess: {
      long: 'Solo una letra, o pierdes un intento. La regla Resolver admite palabras.',
      short: 'Una letra, o pierdes un intento.',
    },
    costsTurn: {
      long: 'Solo una letra, o pierdes el turno. La regla Resolver admite palabras.',
      short: 'Solo una letra, o pierdes el turno.',
    },
    costsNothing: {
      long: 'Solo una letra, o no contará. La regla Resolver admite palabras.',
      short: 'Solo una letra, o no contará.',
    },
  },

  result: {
    title: 'Resultado',
    menu: 'Menú',
    easierKey: 'f',
    easier: 'Pulsa F para otra más fácil: verás su pista y podrás escribirla entera.',
    drawBanner: 'EMPATE',
    sharedBy: (names) => `Entre ${list(names)}`,
    finalScore: 'Marcador final',
    earlyScore: 'Marcador al dejar la partida',
    streak: 'Racha',
    bestStreak: 'Récord',
    foundOn: (guess) => `en el intento ${guess}`,
    unfinished: 'sin terminar',
    givenUp: 'abandonada',
    notFound: 'sin descubrir',
  },

  review: {
    title: (word) => `Análisis: ${word}`,
    noGuesses: 'No hubo ningún intento.',
    wordsLeft: 'Posibles',
    chance: 'Prob.',
    skill: 'Destreza',
    luck: 'Suerte',
  },
} satisfies Messages['screens'];
