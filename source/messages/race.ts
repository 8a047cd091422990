import type { Race, Runner } from '../match/snapshot.ts';
import { letterCount } from './board.ts';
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

/** Someone who is still guessing is not sent the others' guesses as they come, so is shown only scores. */
export function isProgressLive({ stage, runners }: Race): boolean {
  return stage === 'guessing' && !runners.some(({ isYou, state }) => isYou && state === 'guessing');
}

/** How full a runner's bar is, from 0 to 1: their letters of this word, or their part of the best score. */
export function shareOf({ state, lettersFound, score }: Runner, race: Race): number {
  if (!isProgressLive(race)) return score / Math.max(1, race.runners[0]?.score ?? 0);
  return state === 'found' ? 1 : lettersFound / letterCount(race.tiles);
}

export function settingText({ setter, runners }: Race): string {
  const isAway = runners.some((runner) => runner.name === setter && runner.isAway);
  return `${setter} is ${isAway ? 'away' : 'choosing'}`;
}
