import type { Messages } from '../catalog.ts';
import { list, percent, plural, withVerb } from './format.ts';

export const review = {
  unknownWord: 'El robot no conoce esta palabra, así que no puede calcular probabilidades.',
  figuresKey: 'Destreza 100 es jugar como el robot. Suerte 50 es lo normal.',
  clueKey: 'Con la pista a la vista, cada acierto cuenta como destreza.',

  hit: { best: 'La mejor opción', sound: 'Buena opción', weak: 'Con suerte', wasted: 'Un despiste' },
  miss: {
    best: 'La mejor opción, sin suerte',
    sound: 'Buena opción, sin suerte',
    weak: 'Poco probable',
    wasted: 'Un despiste',
  },
  repeat: 'Ya había salido',
  noWordWithLetter: {
    'built-in': (letters) => `No encajaba ninguna palabra del juego con ${list(letters, 'o')}`,
    file: (letters) => `No encajaba ninguna palabra del archivo con ${list(letters, 'o')}`,
    dictionary: (letters) => `No encajaba ninguna palabra conocida con ${list(letters, 'o')}`,
  },
  noSuchWord: {
    'built-in': 'No encajaba ninguna palabra así del juego',
    file: 'No encajaba ninguna palabra así del archivo',
    dictionary: 'No encajaba ninguna palabra conocida así',
  },
  countedAmong: {
    'built-in': 'Solo se cuentan las palabras del juego.',
    file: 'Se cuentan las palabras del archivo.',
    dictionary: 'Se cuentan las palabras del diccionario del robot.',
  },
  better: (letter, chance) => `Mejor: ${letter} (${percent(chance)})`,
  fitted: (count) => withVerb('Encajaba', count, 'palabra'),
  odds: (count, chance) => `${withVerb('Encajaba', count, 'palabra')}, probabilidad del ${percent(chance)}`,
  wordsLeft: (words) => `Podía ser ${list(words, 'o')}`,

  figures: (skill, luck) => `Destreza ${skill}, suerte ${luck}`,
  figuresOf: (name, skill, luck) => `${name}: destreza ${skill}, suerte ${luck}`,
  // "Par" is a golfer's word, and to a child it means "even", so these speak of what the robot needs.
  parOutOfReach: (par) => `El robot necesita ${plural(par, 'intento')}: ni él lo habría logrado.`,
  parMissed: (par) => `El robot descubre esta palabra en ${plural(par, 'intento')}.`,
  parMatched: (par) => `El robot necesita ${plural(par, 'intento')}, igual que tú.`,
  parBeaten: (par) => `El robot necesita ${plural(par, 'intento')}. ¡Le ganaste!`,
} satisfies Messages['review'];
