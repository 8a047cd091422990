import * as v from 'valibot';
import { type Action, type Game, isOver, newGame, play } from '../engine/game.ts';
import { hasLetter, knownLanguage } from '../engine/letters.ts';
import { MOST_SEATS } from '../engine/rules.ts';
import type { Setup } from '../engine/setup.ts';
import { type CalendarDate, isCalendarDate } from '../progress/dates.ts';
import { KINDS, type Origin } from '../progress/origin.ts';
import { LEVELS } from '../solver/levels.ts';
import { parseJson, SafeText } from './versioned.ts';

/** Version 1 is the same without the optional fields that came with 2, and replays under its own letters. */
export const GAME_VERSION = 2;
/** What the first step comes after. */
export const START = 'start';

export type Step = {
  readonly id: string;
  /** Naming the step before keeps two windows' moves apart when both write to one file. */
  readonly after: string;
  readonly action: Action;
  /** The local date, if it is not the one on which the game began. */
  readonly on?: CalendarDate;
};

export type ParsedGame = {
  readonly origin: Origin;
  readonly game: Game;
  readonly lastStep: string;
  /** For each round that has ended, the local date on which it did. */
  readonly roundDates: readonly CalendarDate[];
  /** Present if the file is damaged: its text without the damaged lines. */
  readonly soundPart?: string;
};

const DateText = v.pipe(v.string(), v.check(isCalendarDate));
const Count = v.pipe(v.number(), v.integer(), v.minValue(0));
const Switch = v.optional(v.boolean());
const Rule = v.optional(v.boolean(), false);
const OptionalText = v.optional(SafeText);
/** Runs beside the words, with null for a word that has none. */
const Column = v.optional(v.array(v.nullable(SafeText)));

const Header = v.pipe(
  v.object({
    version: v.picklist([1, GAME_VERSION]),
    mode: v.picklist(['duel', 'solo']),
    players: v.pipe(v.array(SafeText), v.nonEmpty(), v.maxLength(MOST_SEATS)),
    firstTurn: v.optional(Count),
    rules: v.object({ clues: Rule, relaxed: Rule, solve: Rule, alternate: Rule, spell: Rule }),
    language: v.optional(v.pipe(v.string(), v.transform(knownLanguage), v.string())),
    context: v.object({
      kind: v.picklist(KINDS),
      startedAt: v.string(),
      startedOn: DateText,
      seed: v.string(),
      isSeeded: Switch,
      date: v.optional(DateText),
      computer: v.optional(v.picklist(LEVELS)),
      file: v.optional(v.string()),
      choice: v.optional(
        v.object({
          sections: v.optional(v.array(SafeText)),
          wordColumn: OptionalText,
          clueColumn: OptionalText,
          encoding: OptionalText,
          language: OptionalText,
        }),
      ),
      pack: OptionalText,
      isReversed: Switch,
      erased: v.optional(v.array(Count)),
      rounds: v.optional(v.pipe(Count, v.minValue(1))),
      shuffle: Switch,
      series: v.optional(v.object({ wins: v.array(Count), draws: Count })),
      hostSeats: v.optional(v.array(Count)),
      hints: Switch,
      review: Switch,
    }),
    words: v.pipe(
      v.array(
        v.pipe(
          SafeText,
          v.check((word) => hasLetter(word, true)),
        ),
      ),
      v.nonEmpty(),
    ),
    clues: Column,
    written: Column,
  }),
  v.check(({ mode, players }) => (mode === 'solo') === (players.length === 1)),
);

const StepLine = v.object({
  id: v.string(),
  after: v.string(),
  action: v.union([
    v.object({ type: v.literal('guess'), text: v.string() }),
    v.object({ type: v.picklist(['hint', 'pass', 'give-up', 'next', 'end']) }),
  ]),
  on: v.optional(DateText),
});

export function headerText({ entries, ...setup }: Setup, { opening: _, ...origin }: Origin): string {
  const column = (key: 'word' | 'clue' | 'written'): (string | undefined)[] | undefined =>
    entries.some((entry) => entry[key]) ? entries.map((entry) => entry[key]) : undefined;
  const words = { words: column('word'), clues: column('clue'), written: column('written') };
  return JSON.stringify({ version: GAME_VERSION, ...setup, context: origin, ...words });
}

/** A sound game's text with these seats marked as erased. All else stays as it was, its version too. */
export function withErased(text: string, erased: readonly number[]): string {
  return text.replace(/[^\n]*\S/, (line) => {
    const header = JSON.parse(line) as { context: object };
    return JSON.stringify({ ...header, context: { ...header.context, erased } });
  });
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
  const { version, context: origin, words, clues, written, ...setup } = header.output;
  const entries = words.map((word, index) => ({
    word,
    clue: clues?.[index] ?? undefined,
    written: written?.[index] ?? undefined,
  }));

  const start = newGame({ ...setup, entries, oldLetters: version === 1 || undefined });
  let latest: ParsedGame = { origin, game: start, lastStep: START, roundDates: [] };
  const states = new Map([[START, latest]]);
  const soundLines = [firstLine];
  for (const line of lines) {
    const step = v.safeParse(StepLine, parseJson(line));
    const before = step.success && states.get(step.output.after);
    if (!before) continue;
    const { id, action, on = origin.startedOn } = step.output;
    const game = play(before.game, action);
    const endsRound = game.round.outcome && !before.game.round.outcome;
    const roundDates = endsRound ? [...before.roundDates, on] : before.roundDates;
    const state = { origin, game, lastStep: id, roundDates };
    states.set(id, state);
    soundLines.push(line);
    if (!isOver(latest.game)) latest = state;
  }
  return { ...latest, soundPart: soundLines.length > lines.length ? undefined : soundLines.join('\n') };
}
