import type { Messages } from '../catalog.ts';
import { number, plural } from './format.ts';

export const spellingScreens = {
  keys: {
    answer: 'enviar',
    accent: 'tilde',
    letters: 'letras',
    oneLetter: 'una letra',
    hear: 'oír',
    see: 'verla',
    hide: 'ocultar',
    wasRight: 'estaba bien',
    skip: 'saltar',
    answers: 'respuestas',
  },

  outOf: (count, words) => `${number(count)} de ${number(words)}`,
  wordNumber: (place) => `Palabra ${number(place)}`,

  placeholders: {
    clue: 'Escribe la palabra',
    heard: 'Escribe la palabra que oyes',
    seen: 'Escribe la palabra que viste',
    letters: 'Una letra o la palabra entera',
  },
  skipQuestion: '¿La saltas? Pulsa Tab, o escribe una respuesta.',
  needsReader: 'Alguien debe leerte esta palabra. Puede verla con Ctrl+R.',
  answerIsIn: 'Enviada. Aún puedes cambiarla.',
  skipped: 'La saltaste. Aún puedes responder.',
  wordIsReady: (word) => `La palabra ${number(word)} te espera.`,
  yourAnswers: 'Tus respuestas',
  chooseToChange: 'Elige una respuesta para cambiarla.',
  gaps: (words) => `Hay ${plural(words, 'palabra')} sin respuesta.`,
  notInIt: (letters) => `No ${letters.length > 1 ? 'están' : 'está'}: ${letters.join(' ')}`,

  typed: 'Pusiste',
  right: 'Es así',
  differences: { wrong: 'mal', swapped: 'al revés', missing: 'falta', extra: 'sobra' },
  alsoRight: (answers) => `También vale: ${answers.join(', ')}`,

  wellDone: '¡Muy bien!',
  noAnswer: 'sin respuesta',
  withHelp: 'con ayuda',
  done: 'Listo',
} satisfies Messages['spellingScreens'];
