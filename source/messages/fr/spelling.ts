import type { Messages } from '../catalog.ts';
import { number, plural } from './format.ts';

function mind(one: string, many: string): (letters: readonly string[]) => string {
  return (letters) => `Attention ${letters.length > 1 ? many : one} : ${letters.join(' ')}`;
}

export const spelling = {
  practicePrompt: 'Tape le mot ou une lettre : ',
  testPrompt: 'Tape le mot : ',
  readOutPrompt: 'Lis-le tout haut, puis cache-le avec Entrée',
  studyPrompt: 'Regarde bien, puis cache-le avec Entrée',

  right: 'C’est juste !',
  nearly: 'Presque !',
  wrong: 'Pas tout à fait.',
  skipped: 'Pas cette fois.',
  withHelp: 'Avec un peu d’aide.',
  comesBack: 'Il reviendra plus tard.',
  dropped: 'Mot écarté.',
  staysAway: 'Il sort de ton entraînement. Tu peux le remettre depuis le Bilan.',

  mind: {
    article: () => 'Attention à l’article.',
    accent: mind('à l’accent', 'aux accents'),
    capital: mind('à la majuscule', 'aux majuscules'),
    letter: mind('à la lettre', 'aux lettres'),
  },

  sitting: (right, words) => `${plural(right, 'mot')} sur ${number(words)} du premier coup`,
  blank: 'Pas de réponse, donc pas de note',
  corrected: 'Corrigé à la main.',
  mark: (points, words) => `Note : ${points} sur ${words}`,

  /** A letter may be named by a word of either gender, such as "apostrophe", so none has an article. */
  differences: {
    swapped: (right, typed, position) =>
      `Tu as inversé ${right} et ${typed}, aux positions ${position} et ${position + 1}.`,
    wrong: (right, typed, position) => `En position ${position}, c’est ${right}, pas ${typed}.`,
    missing: (right, position) => `En position ${position}, il manque : ${right}.`,
    extra: (typed, position) => `En trop après la position ${position} : ${typed}.`,
    extraAtStart: (typed) => `En trop au début : ${typed}.`,
  },
  characters: { space: 'espace', hyphen: 'trait d’union', apostrophe: 'apostrophe' },
} satisfies Messages['spelling'];
