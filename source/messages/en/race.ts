import { list, plural } from './format.ts';

export const race = {
  nobodyScored: 'Nobody scored.',
  tie: (names: readonly string[]): string =>
    `${names.length > 2 ? names.length : list(names)} share first place.`,
  youFound: (points: number): string => `You found it: ${plural(points, 'point')}!`,
  setterChoosing: (name: string): string => `${name} is choosing`,
  setterAway: (name: string): string => `${name} is away`,
};
