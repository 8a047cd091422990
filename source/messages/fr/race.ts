import type { Messages } from '../catalog.ts';
import { list, plural } from './format.ts';

export const race = {
  nobodyScored: 'Personne n’a marqué.',
  tie: (names) =>
    names.length > 2 ? `${names.length} ex æquo en tête.` : `${list(names)} sont ex æquo en tête.`,
  youFound: (points) => `Tu as trouvé : ${plural(points, 'point')} !`,
  setterChoosing: (name) => `${name} choisit un mot`,
  setterAway: (name) => `${name} est hors ligne`,
} satisfies Messages['race'];
