import { Problem, UsageProblem } from '../engine/problem.ts';
import { newPlan, type Plan, type PlayOptions } from '../match/plan.ts';
import type { Machine } from '../storage/machine.ts';
import { entryWord } from '../word-files/entry.ts';
import { type Challenge, decodeChallenge } from './challenge-code.ts';
import { playersFor } from './players.ts';
import { languageFrom } from './values.ts';

export function challengeFrom(text: string, language: string | undefined): Challenge {
  try {
    return { word: entryWord(text, language), language };
  } catch (error) {
    throw error instanceof Problem ? new UsageProblem(error.message) : error;
  }
}

export function challengeInCode(code: string): Challenge {
  const challenge = decodeChallenge(code);
  if (!challenge)
    throw new UsageProblem('That code is not right. Check it for a mistyped or missing character.');
  // Anyone can make a code, so what it holds is cleaned like a typed word.
  return challengeFrom(challenge.word, challenge.language && languageFrom(challenge.language));
}

export function planChallenge(machine: Machine, { word, language }: Challenge, options: PlayOptions): Plan {
  const { names, rules, hints, review } = options;
  const setup = {
    mode: 'solo',
    players: playersFor('solo', names),
    entries: [{ word }],
    rules,
    language,
  } as const;
  const plan = newPlan(machine, setup, { kind: 'challenge', hints, review });
  return { ...plan, notes: rules.clues ? ['A challenge has no clue to show.'] : [] };
}
