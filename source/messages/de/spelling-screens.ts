import type { Messages } from '../catalog.ts';
import { number, plural } from './format.ts';

export const spellingScreens = {
  keys: {
    answer: 'fertig',
    accent: 'Akzent',
    letters: 'Buchstaben',
    oneLetter: 'Buchstabe',
    hear: 'hören',
    see: 'zeigen',
    hide: 'verbergen',
    wasRight: 'war richtig',
    skip: 'auslassen',
    answers: 'Antworten',
  },

  outOf: (count, words) => `${number(count)} von ${number(words)}`,
  wordNumber: (place) => `Wort ${number(place)}`,

  placeholders: {
    clue: 'Schreib das Wort',
    heard: 'Schreib, was du hörst',
    seen: 'Schreib das Wort von eben',
    letters: 'Buchstabe oder ganzes Wort',
  },
  skipQuestion: 'Wort auslassen? Drück Tab, oder schreib eine Antwort.',
  needsReader: 'Jemand muss dieses Wort vorlesen. Strg+R zeigt es.',
  answerIsIn: 'Abgegeben. Du kannst es noch ändern.',
  skipped: 'Ausgelassen. Du kannst noch antworten.',
  wordIsReady: (word) => `Wort ${number(word)} wartet auf dich.`,
  yourAnswers: 'Deine Antworten',
  chooseToChange: 'Wähle eine Antwort zum Ändern.',
  gaps: (words) => `${plural(words, 'Antwort fehlt', 'Antworten fehlen')} noch.`,
  notInIt: (letters) => `Nicht im Wort: ${letters.join(' ')}`,

  typed: 'Du',
  right: 'Richtig',
  differences: { wrong: 'falsch', swapped: 'vertauscht', missing: 'fehlt', extra: 'zu viel' },
  alsoRight: (answers) => `Auch richtig: ${answers.join(', ')}`,

  wellDone: 'Gut gemacht',
  noAnswer: 'keine Antwort',
  withHelp: 'mit Hilfe',
  done: 'Fertig',
} satisfies Messages['spellingScreens'];
