import type { Messages } from '../catalog.ts';
import { number, ofWords } from './format.ts';

function mind(one: string, many: string): (letters: readonly string[]) => string {
  return (letters) => `Achte auf ${letters.length > 1 ? many : one}: ${letters.join(' ')}`;
}

export const spelling = {
  practicePrompt: 'Das Wort oder ein Buchstabe: ',
  testPrompt: 'Schreib das Wort: ',
  readOutPrompt: 'Lies es vor. Enter verbirgt es',
  studyPrompt: 'Merk es dir. Enter verbirgt es',

  right: 'Richtig!',
  nearly: 'Fast!',
  wrong: 'Leider nicht.',
  skipped: 'Diesmal nicht.',
  withHelp: 'Mit etwas Hilfe.',
  comesBack: 'Es kommt später noch mal.',
  dropped: 'Aussortiert.',
  staysAway: 'Du übst es nicht mehr. Unter „Bericht“ holst du es zurück.',

  mind: {
    article: () => 'Achte auf den Artikel.',
    // The dots of an umlaut are no accent to a German reader.
    accent: (letters) =>
      (letters.every((letter) => /[äöü]/i.test(letter))
        ? mind('den Umlaut', 'die Umlaute')
        : mind('den Akzent', 'die Akzente'))(letters),
    capital: (letters) => `Achte auf groß und klein: ${letters.join(' ')}`,
    letter: mind('den Buchstaben', 'die Buchstaben'),
  },

  sitting: (right, words) => `${number(right)} von ${ofWords(words)} sofort richtig`,
  blank: 'Keine Antworten, kein Ergebnis',
  corrected: 'Von der Lehrkraft korrigiert.',
  mark: (points, words) => `Ergebnis: ${points} von ${words}`,

  differences: {
    swapped: (right, typed, position) =>
      `An Stelle ${position} und ${position + 1} sind ${right} und ${typed} vertauscht.`,
    wrong: (right, typed, position) => `An Stelle ${position} muss ${right} stehen, nicht ${typed}.`,
    missing: (right, position) => `An Stelle ${position} fehlt ein ${right}.`,
    extra: (typed, position) => `Nach Stelle ${position} ist ein ${typed} zu viel.`,
    extraAtStart: (typed) => `Am Anfang ist ein ${typed} zu viel.`,
  },
  characters: { space: 'Leerzeichen', hyphen: 'Bindestrich', apostrophe: 'Apostroph' },
} satisfies Messages['spelling'];
