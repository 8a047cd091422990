import type { Messages } from '../catalog.ts';
import { list, number, plural } from './format.ts';

export const spelling = {
  practicePrompt: 'Escribe la palabra o una letra: ',
  testPrompt: 'Escribe la palabra: ',
  readOutPrompt: 'Léela en voz alta y ocúltala con Enter',
  studyPrompt: 'Mírala bien y ocúltala con Enter',

  right: '¡Bien!',
  nearly: '¡Casi!',
  wrong: 'No es así.',
  skipped: 'Otra vez será.',
  withHelp: 'Con un poco de ayuda.',
  comesBack: 'Volverá a salir.',
  dropped: 'Descartada.',
  staysAway: 'Ya no saldrá en tu práctica. Se puede recuperar en Informe.',

  mind: {
    article: () => 'Ojo con el artículo.',
    // The mark may be a dieresis or a cedilla, which "tilde" does not cover.
    accent: (letters) => mind(/[^áéíóú]/i.test(letters.join('')) ? 'letra' : 'tilde', letters),
    capital: (letters) => mind('mayúscula', letters),
    letter: (letters) => mind('letra', letters),
  },

  sitting: (right, words) => `${number(right)} de ${plural(words, 'palabra')} bien a la primera`,
  blank: 'Sin respuestas no hay nota',
  corrected: 'Corregida por tu profe.',
  mark: (points, words) => `Nota: ${points} de ${words}`,

  // A character here may be "espacio" or "guion", so it takes no article.
  differences: {
    swapped: (right, typed, position) =>
      `En las posiciones ${position} y ${position + 1}, ${list([right, typed])} están al revés.`,
    wrong: (right, typed, position) => `En la posición ${position} va ${right}, no ${typed}.`,
    missing: (right, position) => `Falta ${right} en la posición ${position}.`,
    extra: (typed, position) => `Sobra ${typed} después de la posición ${position}.`,
    extraAtStart: (typed) => `Sobra ${typed} al principio.`,
  },
  characters: { space: 'espacio', hyphen: 'guion', apostrophe: 'apóstrofo' },
} satisfies Messages['spelling'];

function mind(thing: string, letters: readonly string[]): string {
  return `Ojo con ${letters.length > 1 ? `las ${thing}s` : `la ${thing}`}: ${letters.join(' ')}`;
}
