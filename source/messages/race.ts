import type { Race, Runner } from '../match/snapshot.ts';
import { plural } from './phrasing.ts';

/** Those on one step of the podium. No points earn no place on it. */
export function placed({ runners }: Race, wanted: number): Runner[] {
  return runners.filter(({ place, score }) => place === wanted && score > 0);
}

export function winnersText(race: Race): string {
  const names = placed(race, 1).map(({ name }) => name);
  if (names.length === 0) return 'Nobody scored';
  if (names.length === 1) return `${names[0]} wins`;
  return names.length === 2 ? `${names.join(' and ')} win` : `${names.length} share first place`;
}

export function foundText({ points }: Runner): string {
  return `You found it: ${plural(points, 'point')}!`;
}
