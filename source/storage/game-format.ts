import * as v from 'valibot';
import { newContest, playContest } from '../engine/contest.ts';
import { type Exam, type ExamAction, newExam, playExam } from '../engine/exam.ts';
import { newGame, play, SIMPLE_ACTIONS } from '../engine/game.ts';
import { knownLanguage } from '../engine/letters.ts';
import { hasEnded, isContest, isExam, type Played, type PlayedAction } from '../engine/played.ts';
import { HOUSE_RULES, type HouseRules, MOST_SEATS, OUTCOMES, VERDICTS } from '../engine/rules.ts';
import { lazyPattern } from '../engine/text.ts';
import { type CalendarDate, isCalendarDate } from '../progress/dates.ts';
import { KINDS, type Origin } from '../progress/origin.ts';
import { LEVELS } from '../solver/levels.ts';
import { type Replay, upgraded } from './older-games.ts';
import { olderExamActions } from './older-tests.ts';
import { parseJson, SafeText } from './versioned.ts';

export const GAME_VERSION = 4;
/** The first step names this as the one before it. */
export const START = 'start';

export type Step = {
  readonly id: string;
  /** Naming the step before keeps two windows' moves apart when both write to one file. */
  readonly after: string;
  readonly action: PlayedAction;
  /** This is the local date, if it is not the one on which the game began. */
  readonly on?: CalendarDate;
  /** A guest's page sent the action under this ID, and may send it again after a crash. */
  readonly delivery?: string;
};

/** A moment is a game after one of its steps. Every guess that led to it has its ruling, whatever the file's version. */
export type Moment = { readonly game: Played; readonly step?: Step; readonly before?: Moment };

export type ParsedGame = Moment & {
  readonly origin: Origin;
  /** If the file is damaged, this is its text without the damaged lines. */
  readonly soundPart?: string;
};

const letter = lazyPattern(String.raw`\p{L}`);

const DateText = v.pipe(v.string(), v.check(isCalendarDate));
const Count = v.pipe(v.number(), v.integer(), v.minValue(0));
const Rounds = v.optional(v.pipe(Count, v.minValue(1)));
const Switch = v.optional(v.boolean());
const OptionalText = v.optional(SafeText);
const Texts = v.optional(v.array(SafeText));
const Language = v.optional(v.pipe(v.string(), v.transform(knownLanguage), v.string()));

const Card = v.object({
  word: v.pipe(
    SafeText,
    v.check((word) => /[A-Z]/.test(word) || letter().test(word)),
  ),
  written: OptionalText,
  also: Texts,
  clue: OptionalText,
  isBuiltIn: Switch,
  synonyms: Texts,
  lookalikes: Texts,
  isAnyCase: Switch,
  isTranslation: Switch,
  clueLanguage: OptionalText,
  language: Language,
  isSpoken: Switch,
  list: v.optional(Count),
});

const Rules = v.pipe(
  v.record(v.string(), v.boolean()),
  v.transform((given) => Object.fromEntries(HOUSE_RULES.map((rule) => [rule, !!given[rule]])) as HouseRules),
);

const ListSource = v.object({
  file: v.optional(v.string()),
  choice: v.optional(
    v.object({
      sections: Texts,
      wordColumn: OptionalText,
      clueColumn: OptionalText,
      encoding: OptionalText,
      language: OptionalText,
    }),
  ),
  pack: OptionalText,
  isReversed: Switch,
});

const Context = v.object({
  kind: v.picklist(KINDS),
  startedAt: v.string(),
  startedOn: DateText,
  seed: v.string(),
  isSeeded: Switch,
  date: v.optional(DateText),
  computer: v.optional(v.picklist(LEVELS)),
  ...ListSource.entries,
  lists: v.optional(v.array(ListSource)),
  isDue: Switch,
  erased: v.optional(v.array(Count)),
  rounds: Rounds,
  newWords: v.optional(Count),
  shuffle: Switch,
  series: v.optional(v.object({ wins: v.array(Count), draws: Count })),
  hostSeats: v.optional(v.array(Count)),
  class: OptionalText,
  hints: Switch,
  review: Switch,
});

const Header = v.pipe(
  v.object({
    // Version 3 has the same header.
    version: v.picklist([3, GAME_VERSION]),
    mode: v.picklist(['duel', 'solo', 'spell', 'test', 'race', 'class-test']),
    players: v.pipe(v.array(SafeText), v.nonEmpty()),
    firstTurn: v.optional(Count),
    computerSeat: v.optional(Count),
    rules: Rules,
    language: Language,
    isSpoken: Switch,
    ownWords: v.optional(v.object({ rounds: Rounds })),
    context: Context,
    entries: v.array(Card),
  }),
  v.check(({ mode, entries, ownWords }) => entries.length > 0 || (mode === 'race' && !!ownWords)),
  v.check(({ mode, players: { length } }) => {
    if (mode === 'duel') return length > 1 && length <= MOST_SEATS;
    return length === 1 || mode === 'race' || mode === 'class-test';
  }),
);

const Ruling = v.object({
  verdict: v.picklist(VERDICTS),
  text: SafeText,
  found: Count,
  outcome: v.optional(v.picklist(OUTCOMES)),
});

const SEATING = [
  v.object({ type: v.literal('rename'), seat: Count, name: SafeText }),
  v.object({ type: v.literal('remove'), seat: Count, keeps: Switch }),
] as const;

const GameAction = v.variant('type', [
  v.object({ type: v.literal('guess'), text: v.string(), ruling: v.optional(Ruling) }),
  v.object({ type: v.picklist(SIMPLE_ACTIONS) }),
  v.object({ type: v.literal('drop'), ofMiss: v.optional(v.boolean()) }),
  v.object({ type: v.literal('restore'), round: Count }),
  ...SEATING,
]);

const ContestStep = v.variant('type', [
  v.object({ type: v.literal('move'), seat: Count, action: GameAction }),
  v.object({ type: v.literal('join'), name: SafeText }),
  v.object({ type: v.literal('set'), entry: Card }),
  v.object({ type: v.literal('reveal'), present: v.array(Count) }),
  v.object({ type: v.picklist(['next', 'end']) }),
  ...SEATING,
]);

const Mark = v.picklist(['right', 'nearly', 'wrong']);

const Correction = v.variant('type', [
  v.object({ type: v.literal('accept'), word: Count, text: SafeText }),
  v.object({ type: v.literal('mark'), word: Count, seat: Count, mark: Mark }),
  v.object({ type: v.literal('strike'), word: Count }),
  v.object({ type: v.literal('move'), seat: Count, from: SafeText, to: SafeText }),
]);

const ExamStep = v.variant('type', [
  v.object({
    type: v.literal('write'),
    seat: Count,
    word: Count,
    text: SafeText,
    isEntered: v.boolean(),
    mark: v.union([Mark, v.literal('again')]),
  }),
  v.object({ type: v.literal('turn'), seat: Count, word: Count }),
  v.object({ type: v.literal('attend'), seats: v.array(Count) }),
  v.object({ type: v.literal('put'), word: Count }),
  v.object({ type: v.literal('collect') }),
  v.object({ type: v.picklist(['correct', 'undo']), correction: Correction }),
  v.object({ type: v.literal('join'), name: SafeText }),
  v.object({ type: v.literal('excuse'), seat: Count }),
  ...SEATING,
]);

const StepLine = v.object({
  id: v.string(),
  after: v.string(),
  action: v.unknown(),
  on: v.optional(DateText),
  delivery: v.optional(v.string()),
});

export function headerText({ mode, entries, ...setup }: Played['setup'], context: Origin): string {
  return JSON.stringify({ version: GAME_VERSION, mode, ...setup, context, entries });
}

/** Says whether a file that begins so holds a race or a class's test. */
export function opensContest(start: string): boolean {
  return /^\{"version":\d+,"mode":"(?:race|class-test)"/.test(start);
}

/** The line break comes first, so that a step never joins on to a line that was cut short. */
export function stepText(step: Step): string {
  return `\n${JSON.stringify(step)}`;
}

/** Replays a file to its first ending, or else to its latest step. Gives nothing without a sound header. */
export function parseGame(text: string): ParsedGame | undefined {
  const [firstLine = '', ...lines] = text.split('\n').filter((line) => line.trim() !== '');
  const stored = parseJson(firstLine);
  const older = upgraded(stored);
  const header = v.safeParse(Header, older ? { ...older.header, version: GAME_VERSION } : stored);
  if (!header.success) return undefined;
  const { version: _, context: origin, ...setup } = header.output;
  let latest: Moment = { game: startOf(setup) };
  const moments = new Map([[START, latest]]);
  const soundLines = [firstLine];
  const unread: string[] = [];
  for (const line of lines) {
    const { success, output: step } = v.safeParse(StepLine, parseJson(line));
    const before = success && momentBefore(moments.get(step.after), latest);
    const moment = before && momentAfter(before, step, older?.replay);
    if (!moment) {
      unread.push(line);
      continue;
    }
    moments.set(step.id, moment);
    soundLines.push(line);
    if (!hasEnded(latest.game) || before === latest) latest = moment;
  }
  const isSound = unread.every((cut) => wasRetried(cut, soundLines)) && !unread.includes(lines.at(-1) ?? '');
  return { ...latest, origin, soundPart: isSound ? undefined : soundLines.join('\n') };
}

/** A write that was cut short is no damage once it has been made again in full. */
function wasRetried(cut: string, soundLines: readonly string[]): boolean {
  return soundLines.some((line) => line.startsWith(cut.replace(/\uFFFD$/, '')));
}

/** Lists the deliveries that a file's whole lines hold, without replaying it. */
export function deliveriesIn(text: string): string[] {
  return Array.from(text.matchAll(/,"delivery":"([\w-]+)"\}$/gm), ([, id = '']) => id);
}

/** Lists the moments from the start to this one. */
export function momentsTo(last: Moment): Moment[] {
  const moments: Moment[] = [];
  for (let moment: Moment | undefined = last; moment; moment = moment.before) moments.push(moment);
  return moments.reverse();
}

/** What a host does after the ending, such as a correction, counts whichever window it comes from. */
function momentBefore(named: Moment | undefined, latest: Moment): Moment | undefined {
  return named && hasEnded(named.game) ? latest : named;
}

function startOf({ mode, ...setup }: Omit<v.InferOutput<typeof Header>, 'version' | 'context'>): Played {
  if (mode === 'race') return newContest({ ...setup, mode });
  return mode === 'test' || mode === 'class-test' ? newExam({ ...setup, mode }) : newGame({ ...setup, mode });
}

function momentAfter(
  before: Moment,
  line: v.InferOutput<typeof StepLine>,
  replay?: Replay,
): Moment | undefined {
  const { game } = before;
  if (isExam(game)) return examMomentAfter(before, game, line);
  if (isContest(game)) {
    const { success, output: action } = v.safeParse(ContestStep, line.action);
    return success ? { game: playContest(game, action), step: { ...line, action }, before } : undefined;
  }
  const { success, output: action } = v.safeParse(GameAction, line.action);
  if (!success) return undefined;
  if (replay && action.type === 'guess' && !action.ruling) {
    const replayed = replay(game, action.text);
    return { game: replayed.game, step: { ...line, action: { ...action, ruling: replayed.ruling } }, before };
  }
  return { game: play(game, action), step: { ...line, action }, before };
}

/** A step of version 3 may stand for several actions. The last of them keeps its ID, which the next step names. */
function examMomentAfter(
  before: Moment,
  exam: Exam,
  line: v.InferOutput<typeof StepLine>,
): Moment | undefined {
  const actions = examActionsIn(line.action, exam);
  let [moment, game, after] = [before, exam, line.after];
  for (const [place, action] of (actions ?? []).entries()) {
    const id = place + 1 === actions?.length ? line.id : `${line.id}.${place}`;
    game = playExam(game, action);
    moment = { game, step: { ...line, id, after, action }, before: moment };
    after = id;
  }
  return actions && moment;
}

function examActionsIn(stored: unknown, exam: Exam): ExamAction[] | undefined {
  const today = v.safeParse(ExamStep, stored);
  if (today.success) return [today.output];
  const older = v.safeParse(v.union([ContestStep, GameAction]), stored);
  return older.success ? olderExamActions(exam, older.output) : undefined;
}
