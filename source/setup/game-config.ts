import { newContest } from '../engine/contest.ts';
import { newGame } from '../engine/game.ts';
import { isContest, type Played } from '../engine/played.ts';
import { HOUSE_RULES } from '../engine/rules.ts';
import { typingKeysFor } from '../engine/typing.ts';
import { HostedContest } from '../match/hosted-contest.ts';
import { HostedDuel } from '../match/hosted-duel.ts';
import type { GameConfig } from '../match/hosted-game.ts';
import { HostedPractice } from '../match/hosted-practice.ts';
import { COMPUTER } from '../match/names.ts';
import type { Plan, Services } from '../match/plan.ts';
import { type GameSummary, titleFor } from '../match/snapshot.ts';
import { UsageProblem } from '../messages/problem.ts';
import { readHistory } from '../storage/history.ts';
import {
  againFrom,
  checkComputerCanPlay,
  drawWords,
  notesOn,
  planGame,
  type Sequel,
  sequelTo,
} from './draw.ts';
import { planSitting, planTest } from './learning.ts';
import type { List } from './list.ts';
import type { Machine } from './machine.ts';
import { originOf } from './plans.ts';
import { playersFor } from './players.ts';
import { givenIn, type Request, rulesIn } from './request.ts';

/** All that the games of one choice of words share. `resumed` is what was saved of the game in play. */
export type Arrangement = {
  readonly machine: Machine;
  readonly services: Services;
  readonly request: Request;
  readonly list: List;
  readonly sequel?: Sequel & { readonly players?: readonly string[] };
  readonly resumed?: readonly Plan<Played>[];
};

type Particulars = Pick<GameConfig, 'title' | 'fewestPlayers' | 'seats' | 'begin'> & {
  readonly about: Pick<GameSummary, 'wordCount' | 'readBy'>;
  readonly notes?: string[];
  /** Throws if the computer cannot play the words. Absent where it cannot join at all. */
  readonly checkComputer?: () => void;
};

export function gameConfigOf(arrangement: Arrangement): GameConfig & { readonly notes: readonly string[] } {
  const { request, list, resumed, sequel } = arrangement;
  const { game = 'duel' } = request;
  const own = ownPlayers(request);
  const particulars = { duel: duelOf, race: raceOf, practice: practiceOf, test: testOf }[game](
    arrangement,
    own,
  );
  const { checkComputer, notes = list.doubts } = particulars;
  const rules = HOUSE_RULES.filter((rule) => request[rule]);
  return {
    ...particulars,
    game,
    about: { ...particulars.about, game, rules },
    options: givenIn({ ...request, argument: list.source.file }),
    own,
    notes,
    hasComputer: request.computer !== undefined,
    isResumed: resumed !== undefined,
    withComputer:
      checkComputer &&
      ((computer) => {
        checkComputer();
        return gameConfigOf({ ...arrangement, request: { ...request, computer } });
      }),
    watched: () => gameConfigOf({ ...arrangement, request: { ...request, watch: true, player: undefined } }),
    again({ played, players }) {
      const duel = played && !isContest(played) ? played : undefined;
      const next = played && { ...sequelTo(played, sequel, duel), players };
      return gameConfigOf({ ...arrangement, request: againFrom(request), sequel: next, resumed: undefined });
    },
  };
}

/** The host sits a duel or a race unless they watch, and never a class's practice or test. */
export function ownPlayers({ game = 'duel', watch, player }: Request): string[] {
  return watch || game === 'practice' || game === 'test' ? [] : playersFor('duel', player, true).slice(0, -1);
}

function duelOf(
  { machine, services, request, list, sequel, resumed }: Arrangement,
  own: string[],
): Particulars {
  const computer = request.computer ? [COMPUTER] : [];
  const taken = own.length + computer.length;
  const { seats = Math.max(2, taken) } = request;
  if (seats < taken)
    throw new UsageProblem(`There are ${taken} players here already. Give --seats ${taken} or more.`);
  const plan = planGame(machine, { ...request, player: [] }, list, sequel);
  const { setup } = plan.game;
  return {
    title: titleFor('duel', plan.origin),
    about: { wordCount: setup.entries.length },
    notes: notesOn(setup.entries, request, list),
    fewestPlayers: 2,
    seats,
    checkComputer: () => checkComputerCanPlay(setup.entries, setup.language),
    begin(present, room) {
      const [saved] = resumed ?? [];
      if (saved && !isContest(saved.game))
        return new HostedDuel({ ...saved, game: saved.game }, services, room);
      // Those who played the last game keep their order, and a series goes on only while they stay the same.
      const { players: last = [] } = sequel ?? {};
      const people = [...new Set([...last.filter((name) => present.includes(name)), ...present])].slice(
        0,
        seats - computer.length,
      );
      const players = [...people, ...computer];
      const series =
        people.join('\n') === last.join('\n') && sequel?.series?.wins.length === players.length
          ? sequel.series
          : undefined;
      const origin = {
        ...originOf(machine, 'regular', request, list),
        series,
        hostSeats: own.map((name) => players.indexOf(name)),
      };
      const game = newGame({ ...setup, players, firstTurn: (setup.firstTurn ?? 0) % players.length });
      return new HostedDuel({ ...plan, game, origin }, services, room);
    },
  };
}

function raceOf(arrangement: Arrangement): Particulars {
  const { machine, request, list, sequel } = arrangement;
  const { rounds, computer, 'own-words': hasOwnWords } = request;
  const kind = hasOwnWords ? 'challenge' : 'regular';
  const origin = originOf(machine, kind, request, list);
  const entries = hasOwnWords ? [] : drawWords(machine, 'race', list, origin, sequel?.revealed);
  const { language } = list;
  const rules = { ...rulesIn(request), ...(hasOwnWords && { clues: true }) };
  return {
    title: titleFor('race', origin),
    about: { wordCount: hasOwnWords ? undefined : entries.length },
    notes: hasOwnWords ? [] : notesOn(entries, request, list),
    fewestPlayers: hasOwnWords ? 2 : 1,
    checkComputer: () => checkComputerCanPlay(entries, language),
    begin: beginContest(arrangement, (present) => ({
      game: newContest({
        mode: 'race',
        players: computer ? [...present, COMPUTER] : present,
        computerSeat: computer && present.length,
        ownWords: hasOwnWords ? { rounds } : undefined,
        ...{ entries, rules, language },
      }),
      origin: originOf(machine, kind, request, list),
    })),
  };
}

function testOf(arrangement: Arrangement): Particulars {
  const { machine, request, list } = arrangement;
  const { game, origin } = planTest(machine, request, list);
  const { entries } = game.setup;
  const reader = entries.some(({ clue }) => !clue) ? 'host' : undefined;
  return {
    title: titleFor('test', origin),
    about: { wordCount: entries.length, readBy: request.speak ? 'computer' : reader },
    fewestPlayers: 1,
    begin: beginContest(arrangement, (players) => ({
      game: newContest({ ...game.setup, mode: 'class-test', players }),
      origin: { ...originOf(machine, 'practice', request, list), hostSeats: [] },
    })),
  };
}

function beginContest(
  { services, list, resumed: [saved] = [] }: Arrangement,
  planFor: (present: readonly string[]) => Plan<Played>,
): GameConfig['begin'] {
  return (present, room) => {
    const plan = saved ?? planFor(present);
    if (!isContest(plan.game)) throw new RangeError('The saved game is no race or test');
    return new HostedContest({ ...plan, game: plan.game, list: list.entries }, services, room);
  };
}

function practiceOf({ machine, services, request, list, resumed = [] }: Arrangement): Particulars {
  return {
    title: titleFor('spell', originOf(machine, 'practice', request, list)),
    about: { wordCount: list.entries.length },
    fewestPlayers: 1,
    begin(_, room) {
      // Read once for the whole class, and again only for someone who has sat since.
      const history = readHistory(machine);
      const planFor = (name: string, hasSat: boolean): Plan => {
        const own = hasSat ? undefined : history;
        const { plan } = planSitting(machine, { ...request, player: [name] }, list, own);
        return { ...plan, origin: { ...plan.origin, hostSeats: [] } };
      };
      const sittings = resumed.flatMap(({ game, ...plan }) => (isContest(game) ? [] : { ...plan, game }));
      const keys = typingKeysFor(list.entries, list.language);
      return new HostedPractice({ planFor, resumed: sittings, keys }, services, room);
    },
  };
}
