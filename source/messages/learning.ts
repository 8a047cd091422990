import { type CalendarDate, daysBetween } from '../progress/dates.ts';
import type { Standing } from '../progress/sitting.ts';
import { numeral, plural } from './phrasing.ts';

export const ANYWAY_PROMPT = 'Press ENTER to go through the list anyway, or type no: ';

export function nothingDueText(today: CalendarDate, next: CalendarDate): string {
  const days = daysBetween(today, next);
  return `Nothing is due today. The next word is due ${days === 1 ? 'tomorrow' : `in ${days} days`}, on ${next}.`;
}

/** How many words of a list are new, due and known, and when one will be due if none is. */
export function standingLines(standing: Standing, today: CalendarDate): string[] {
  // Beside words that are still being learnt, "0 due" would read as nothing to do.
  const kinds = (['new', 'due', 'known'] as const).filter(
    (kind) => kind !== 'due' || standing.due > 0 || !standing.resting,
  );
  const counts = kinds.map((kind) => `${numeral(standing[kind])} ${kind}`);
  if (standing.resting) counts.push(`${numeral(standing.resting)} still being learnt`);
  return [
    `${plural(standing.words, 'word')}: ${counts.join(', ')}.`,
    ...(standing.nextDue
      ? [nothingDueText(today, standing.nextDue), 'You can go through the list anyway.']
      : []),
  ];
}

/** With no standing, the sitting is on lost words. */
export function spellingWelcomeLines(
  player: string | undefined,
  today: CalendarDate,
  frontEnd: 'plain' | 'full-screen',
  standing?: Standing,
): string[] {
  const help = frontEnd === 'plain' ? 'type ?' : 'press Tab';
  return [
    `Welcome to Practice${player ? `, ${player}` : ''}!`,
    ...(standing ? standingLines(standing, today) : ['These are words that you lost before.']),
    ...(standing?.nextDue ? [] : [`Type each word whole. If you are stuck, ${help} for letters.`]),
  ];
}
