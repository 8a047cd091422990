import type { Messages } from '../catalog.ts';
import { list, plural } from './format.ts';

export const race = {
  nobodyScored: 'Nadie sumó puntos.',
  tie: (names) => `${names.length > 2 ? `${names.length} personas` : list(names)} empatan en cabeza.`,
  youFound: (points) => `¡La descubriste! ${plural(points, 'punto')}`,
  setterChoosing: (name) => `${name} está eligiendo`,
  setterAway: (name) => `${name} está ausente`,
} satisfies Messages['race'];
