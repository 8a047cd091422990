import type { Messages } from '../catalog.ts';
import { number, plural } from './format.ts';

export const spellingScreens = {
  keys: {
    answer: 'valider',
    accent: 'accent',
    letters: 'lettres',
    oneLetter: 'une lettre',
    hear: 'écouter',
    see: 'voir',
    hide: 'cacher',
    wasRight: 'j’avais raison',
    skip: 'passer',
    answers: 'réponses',
  },

  outOf: (count, words) => `${number(count)} sur ${number(words)}`,
  wordNumber: (place) => `Mot ${number(place)}`,

  placeholders: {
    clue: 'Tape le mot',
    heard: 'Tape le mot que tu entends',
    seen: 'Tape le mot que tu as vu',
    letters: 'Une lettre, ou le mot entier',
  },
  skipQuestion: 'Passer ce mot ? Appuie sur Tab, ou tape une réponse.',
  needsReader: 'Quelqu’un doit lire ce mot tout haut. Ctrl+R le lui montre.',
  answerIsIn: 'Réponse envoyée. Tu peux encore la changer.',
  skipped: 'Tu as passé ce mot. Tu peux encore répondre.',
  wordIsReady: (word) => `Le mot ${number(word)} t’attend.`,
  yourAnswers: 'Tes réponses',
  chooseToChange: 'Choisis une réponse à changer.',
  gaps: (words) => `Encore ${plural(words, 'mot')} sans réponse.`,
  notInIt: (letters) => `Pas dans le mot : ${letters.join(' ')}`,

  typed: 'Ton mot',
  right: 'Le mot',
  differences: { wrong: 'faux', swapped: 'inversé', missing: 'oublié', extra: 'en trop' },
  alsoRight: (answers) => `Aussi accepté : ${answers.join(', ')}`,

  wellDone: 'Bravo',
  noAnswer: 'pas de réponse',
  withHelp: 'avec de l’aide',
  done: 'Fini',
} satisfies Messages['spellingScreens'];
