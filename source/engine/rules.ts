/** `solo` is Guess Master, and `spell` is practice at whole words. */
export type GameMode = 'duel' | 'solo' | 'spell';

/** A player's record has tests beside the games. */
export type Mode = GameMode | 'test';

export const NO_HOUSE_RULES = { clues: false, relaxed: false, solve: false, alternate: false };
export type HouseRules = Readonly<typeof NO_HOUSE_RULES>;
export const HOUSE_RULES = Object.keys(NO_HOUSE_RULES) as (keyof HouseRules)[];

export const MOST_SEATS = 6;

export const VERDICTS = [
  'hit',
  'miss',
  'repeat',
  'not-a-letter',
  'lone-vowel',
  'too-long',
  'wrong-length',
  'solved',
  'nearly',
  'synonym',
  'wrong-word',
] as const;
export type Verdict = (typeof VERDICTS)[number];

export const OUTCOMES = ['found', 'out-of-guesses', 'given-up', 'misspelt'] as const;
export type Outcome = (typeof OUTCOMES)[number];

export type Effect = {
  readonly pointsPerLetter: number;
  readonly penalty: number;
  readonly passesTurn: boolean;
  readonly usesGuess: boolean;
  /** The entry is not a move at all. */
  readonly asksAgain: boolean;
  readonly endsWord?: Outcome;
};

/** An entry with no row is asked again. */
type Table = Readonly<Partial<Record<Verdict, Effect>>>;

const FREE: Effect = {
  pointsPerLetter: 0,
  penalty: 0,
  passesTurn: false,
  usesGuess: false,
  asksAgain: false,
};
const ASKS_AGAIN: Effect = { ...FREE, asksAgain: true };
const USES_GUESS: Effect = { ...FREE, usesGuess: true };

const SCORES: Effect = { ...FREE, pointsPerLetter: 1 };

const DUEL: Table = {
  hit: SCORES,
  miss: { ...FREE, passesTurn: true },
  repeat: { ...FREE, penalty: 1, passesTurn: true },
  solved: { ...SCORES, endsWord: 'found' },
  'wrong-word': { ...FREE, passesTurn: true },
};

const ALTERNATING_DUEL: Table = {
  ...DUEL,
  hit: { ...SCORES, passesTurn: true },
  solved: { ...SCORES, passesTurn: true, endsWord: 'found' },
};

const SOLO: Table = {
  hit: USES_GUESS,
  miss: USES_GUESS,
  repeat: USES_GUESS,
  'not-a-letter': USES_GUESS,
  'too-long': USES_GUESS,
  'wrong-length': USES_GUESS,
  solved: { ...USES_GUESS, endsWord: 'found' },
  'wrong-word': USES_GUESS,
};

const RELAXED_SOLO: Table = {
  ...SOLO,
  hit: FREE,
  repeat: FREE,
  'not-a-letter': FREE,
  'too-long': FREE,
  'wrong-length': FREE,
  solved: { ...FREE, endsWord: 'found' },
};

const SPELLING: Table = {
  hit: FREE,
  miss: FREE,
  repeat: FREE,
  'not-a-letter': FREE,
  'too-long': FREE,
  solved: { ...FREE, endsWord: 'found' },
  nearly: { ...FREE, endsWord: 'found' },
  'wrong-word': { ...FREE, endsWord: 'misspelt' },
};

export function effectOf(verdict: Verdict, mode: GameMode, rules: HouseRules): Effect {
  const duel = rules.alternate ? ALTERNATING_DUEL : DUEL;
  const solo = rules.relaxed ? RELAXED_SOLO : SOLO;
  return { duel, solo, spell: SPELLING }[mode][verdict] ?? ASKS_AGAIN;
}

export function isSpelling(mode: Mode): boolean {
  return mode === 'spell' || mode === 'test';
}

/** In Guess Master: ten guesses, and one more for each letter past six, so that every word can be won. */
export function guessLimit(mode: GameMode, letterCount: number): number {
  return mode === 'solo' ? 10 + Math.max(0, letterCount - 6) : Number.POSITIVE_INFINITY;
}
