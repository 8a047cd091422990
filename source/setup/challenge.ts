import { Problem, UsageProblem } from '../messages/problem.ts';
import { entryWord } from '../word-files/entry.ts';
import { type Challenge, decodeChallenge } from './challenge-code.ts';
import type { GameVisit } from './destination.ts';
import { visitTo } from './games.ts';
import type { Machine } from './machine.ts';
import { newPlan, originOf } from './plans.ts';
import { playersFor } from './players.ts';
import { type Request, rulesIn } from './request.ts';
import { languageFrom } from './values.ts';

export function challengeFrom(text: string, language: string | undefined): Challenge {
  try {
    return { word: entryWord(text, language), language };
  } catch (error) {
    throw error instanceof Problem ? new UsageProblem(error.facts) : error;
  }
}

function challengeInCode(code: string): Challenge {
  const challenge = decodeChallenge(code);
  if (!challenge) throw new UsageProblem({ code: 'mistypedChallenge' });
  // Anyone can make a code, so what it holds is cleaned like a typed word.
  return challengeFrom(challenge.word, challenge.language && languageFrom(challenge.language));
}

export function startCode(machine: Machine, request: Request): GameVisit {
  return startChallenge(machine, challengeInCode(request.code ?? ''), request);
}

export function startChallenge(machine: Machine, { word, language }: Challenge, request: Request): GameVisit {
  const players = playersFor('solo', request.player);
  const setup = { mode: 'solo', players, entries: [{ word }], rules: rulesIn(request), language } as const;
  const visit = visitTo(machine, newPlan(setup, originOf(machine, 'challenge', request)));
  return { ...visit, notes: request.clues ? [machine.messages.start.challengeHasNoClue] : [] };
}
