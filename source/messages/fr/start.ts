import type { Messages } from '../catalog.ts';
import { date, number, plural } from './format.ts';

export const start = {
  filePrompt: 'Tape le nom de ton fichier de mots : ',
  enterForBuiltIn: 'Pour jouer avec les mots du jeu, appuie juste sur Entrée.',
  reading: (file) => `Lecture de ${file}…`,
  secretWordPrompt: 'Tape le mot secret (il reste caché) : ',

  listIsShort: (size, rounds) =>
    `La liste n’a que ${plural(size, 'mot')}, et non ${number(rounds)} : tu la joues en entier.`,
  noClues: 'Ces mots n’ont pas d’indices.',
  challengeHasNoClue: 'Un défi n’a pas d’indice.',
  dailyAsLeft: (day) => `Voici ta seule partie du ${date(day)}, là où tu l’as laissée.`,
  nothingToResume:
    'Il n’y a pas de partie à reprendre. Quand tu quittes une partie en cours, elle est gardée.',
  nothingToHost: 'Il n’y a pas de salon à rouvrir. Quand tu quittes une partie en cours, elle est gardée.',
} satisfies Messages['start'];
