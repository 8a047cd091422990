import * as v from 'valibot';
import { type Action, type Game, isOver, newGame, play } from '../engine/game.ts';
import { hasLetter, knownLanguage } from '../engine/letters.ts';
import type { Setup } from '../engine/setup.ts';
import { isCalendarDate } from '../progress/dates.ts';
import { KINDS, type Origin } from '../progress/origin.ts';
import { LEVELS } from '../solver/levels.ts';
import { parseJson, SafeText } from './versioned.ts';

export const GAME_VERSION = 1;
/** What the first step comes after. */
export const START = 'start';

/** Naming the step before keeps two windows' moves apart when both write to one file. */
export type Step = { readonly id: string; readonly after: string; readonly action: Action };

export type ParsedGame = {
  readonly origin: Origin;
  readonly game: Game;
  readonly lastStep: string;
  /** Present if the file is damaged: its text without the damaged lines. */
  readonly soundPart?: string;
};

const CalendarDate = v.pipe(v.string(), v.check(isCalendarDate));

const Header = v.pipe(
  v.object({
    version: v.literal(GAME_VERSION),
    mode: v.picklist(['duel', 'solo']),
    players: v.array(SafeText),
    rules: v.object({
      clues: v.boolean(),
      relaxed: v.boolean(),
      solve: v.boolean(),
      alternate: v.optional(v.boolean(), false),
      spell: v.optional(v.boolean(), false),
    }),
    language: v.optional(v.pipe(v.string(), v.transform(knownLanguage), v.string())),
    context: v.object({
      kind: v.picklist(KINDS),
      startedAt: v.string(),
      startedOn: CalendarDate,
      seed: v.string(),
      date: v.optional(CalendarDate),
      computer: v.optional(v.picklist(LEVELS)),
      file: v.optional(v.string()),
      pack: v.optional(SafeText),
      rounds: v.optional(v.pipe(v.number(), v.integer(), v.minValue(1))),
      shuffle: v.optional(v.boolean()),
      hints: v.optional(v.boolean()),
      review: v.optional(v.boolean()),
    }),
    words: v.pipe(v.array(v.pipe(SafeText, v.check(hasLetter))), v.nonEmpty()),
    clues: v.optional(v.array(v.nullable(SafeText))),
  }),
  v.check(({ mode, players }) => players.length === (mode === 'duel' ? 2 : 1)),
);

const StepLine = v.object({
  id: v.string(),
  after: v.string(),
  action: v.union([
    v.object({ type: v.literal('guess'), text: v.string() }),
    v.object({ type: v.picklist(['hint', 'give-up', 'next', 'end']) }),
  ]),
});

export function headerText({ entries, ...setup }: Setup, context: Origin): string {
  const words = entries.map(({ word }) => word);
  const clues = entries.some(({ clue }) => clue) ? entries.map(({ clue }) => clue) : undefined;
  return JSON.stringify({ version: GAME_VERSION, ...setup, context, words, clues });
}

/** The line break comes first, so that a step never joins on to a line that was cut short. */
export function stepText(step: Step): string {
  return `\n${JSON.stringify(step)}`;
}

/** Replays a file to its first ending, or else to its latest step. Gives nothing without a sound header. */
export function parseGame(text: string): ParsedGame | undefined {
  const [firstLine = '', ...lines] = text.split('\n').filter((line) => line.trim() !== '');
  const header = v.safeParse(Header, parseJson(firstLine));
  if (!header.success) return undefined;
  const { mode, players, rules, language, context, words, clues } = header.output;
  const entries = words.map((word, index) => ({ word, clue: clues?.[index] ?? undefined }));

  let latest = { game: newGame({ mode, players, rules, language, entries }), lastStep: START };
  const games = new Map([[START, latest.game]]);
  const soundLines = [firstLine];
  for (const line of lines) {
    const step = v.safeParse(StepLine, parseJson(line));
    const before = step.success && games.get(step.output.after);
    if (!before) continue;
    const game = play(before, step.output.action);
    games.set(step.output.id, game);
    soundLines.push(line);
    if (!isOver(latest.game)) latest = { game, lastStep: step.output.id };
  }
  return {
    ...latest,
    origin: context,
    soundPart: soundLines.length > lines.length ? undefined : soundLines.join('\n'),
  };
}
