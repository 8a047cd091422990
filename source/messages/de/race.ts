import type { Messages } from '../catalog.ts';
import { list, people, points } from './format.ts';

export const race = {
  nobodyScored: 'Niemand hat Punkte.',
  tie: (names) => `${names.length > 2 ? people(names.length) : list(names)} teilen sich den Sieg.`,
  youFound: (earned) => `Gefunden: ${points(earned)}!`,
  setterChoosing: (name) => `${name} überlegt`,
  setterAway: (name) => `${name} ist weg`,
} satisfies Messages['race'];
