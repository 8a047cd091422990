export type Mode = 'duel' | 'solo';

export type HouseRules = {
  readonly clues: boolean;
  readonly relaxed: boolean;
  readonly solve: boolean;
  readonly alternate: boolean;
  readonly spell: boolean;
};

export const NO_HOUSE_RULES: HouseRules = {
  clues: false,
  relaxed: false,
  solve: false,
  alternate: false,
  spell: false,
};

export const MOST_SEATS = 6;

export type Verdict =
  'hit' | 'miss' | 'repeat' | 'not-a-letter' | 'lone-vowel' | 'too-long' | 'solved' | 'wrong-word';

export type Effect = {
  readonly pointsPerLetter: number;
  readonly penalty: number;
  readonly passesTurn: boolean;
  readonly usesGuess: boolean;
  /** The entry is not a move at all. */
  readonly asksAgain: boolean;
  /** The word is over, and lost. */
  readonly endsWord: boolean;
};

type Table = Readonly<Record<Verdict, Effect>>;

const FREE: Effect = {
  pointsPerLetter: 0,
  penalty: 0,
  passesTurn: false,
  usesGuess: false,
  asksAgain: false,
  endsWord: false,
};
const ASKS_AGAIN: Effect = { ...FREE, asksAgain: true };
const USES_GUESS: Effect = { ...FREE, usesGuess: true };

const DUEL: Table = {
  hit: { ...FREE, pointsPerLetter: 1 },
  miss: { ...FREE, passesTurn: true },
  repeat: { ...FREE, penalty: 1, passesTurn: true },
  'not-a-letter': ASKS_AGAIN,
  'lone-vowel': ASKS_AGAIN,
  'too-long': ASKS_AGAIN,
  solved: { ...FREE, pointsPerLetter: 1 },
  'wrong-word': { ...FREE, passesTurn: true },
};

const ALTERNATING_DUEL: Table = {
  ...DUEL,
  hit: { ...DUEL.hit, passesTurn: true },
  solved: { ...DUEL.solved, passesTurn: true },
};

const SOLO: Table = {
  hit: USES_GUESS,
  miss: USES_GUESS,
  repeat: USES_GUESS,
  'not-a-letter': USES_GUESS,
  'lone-vowel': ASKS_AGAIN,
  'too-long': USES_GUESS,
  solved: USES_GUESS,
  'wrong-word': USES_GUESS,
};

const RELAXED_SOLO: Table = {
  ...SOLO,
  hit: FREE,
  repeat: FREE,
  'not-a-letter': FREE,
  'too-long': FREE,
  solved: FREE,
};

const SPELLING: Partial<Table> = { 'wrong-word': { ...USES_GUESS, endsWord: true } };

export function effectOf(verdict: Verdict, mode: Mode, rules: HouseRules): Effect {
  if (mode === 'duel') return (rules.alternate ? ALTERNATING_DUEL : DUEL)[verdict];
  return (rules.spell && SPELLING[verdict]) || (rules.relaxed ? RELAXED_SOLO : SOLO)[verdict];
}

/** The spell rule means nothing in a duel. */
export function isSpelling({ mode, rules }: { readonly mode: Mode; readonly rules: HouseRules }): boolean {
  return mode === 'solo' && rules.spell;
}

/** Ten guesses, and one more for each letter past six, so that every word can be won. */
export function guessLimit(mode: Mode, letterCount: number): number {
  return mode === 'duel' ? Number.POSITIVE_INFINITY : 10 + Math.max(0, letterCount - 6);
}
