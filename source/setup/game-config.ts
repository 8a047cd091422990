import { newContest } from '../engine/contest.ts';
import { type Exam, newExam } from '../engine/exam.ts';
import { newGame } from '../engine/game.ts';
import { baseLanguage } from '../engine/letters.ts';
import { catchUpActions } from '../engine/papers.ts';
import { isContest, isExam, isGame, type Played } from '../engine/played.ts';
import { HOUSE_RULES } from '../engine/rules.ts';
import { typingKeysFor } from '../engine/typing.ts';
import { HostedContest } from '../match/hosted-contest.ts';
import { HostedDuel } from '../match/hosted-duel.ts';
import { HostedExam } from '../match/hosted-exam.ts';
import type { GameConfig } from '../match/hosted-game.ts';
import { HostedPractice } from '../match/hosted-practice.ts';
import { COMPUTER } from '../match/names.ts';
import type { Plan, Services } from '../match/plan.ts';
import { type GameSummary, titleFor } from '../match/snapshot.ts';
import { UsageProblem } from '../messages/problem.ts';
import type { ClassRecord } from './class-record.ts';
import {
  againFrom,
  checkComputerCanPlay,
  drawWords,
  notesOn,
  planGame,
  type Sequel,
  sequelTo,
} from './draw.ts';
import { correctionsCarriedOver } from './late-papers.ts';
import { planSitting, planTest } from './learning.ts';
import { doubtLines, type List } from './list.ts';
import type { Machine } from './machine.ts';
import { originOf } from './plans.ts';
import { playersFor } from './players.ts';
import { flagsOf, type Request, rulesIn } from './request.ts';

/** What the host has chosen to play, with its words read. A rematch shares it. */
export type RoomChoice = {
  readonly machine: Machine;
  readonly services: Services;
  readonly request: Request;
  readonly list: List;
  /** Only practice needs it. */
  readonly record?: ClassRecord;
  readonly sequel?: Sequel & { readonly players?: readonly string[] };
  /** This is what was saved of the game in play. */
  readonly resumed?: readonly Plan<Played>[];
  /** A test for latecomers follows this one. */
  readonly firstSitting?: Exam;
};

type GameDetails = Pick<GameConfig, 'title' | 'fewestPlayers' | 'seats' | 'begin'> & {
  readonly about: Pick<GameSummary, 'wordCount' | 'language' | 'readBy'>;
  readonly notes?: string[];
  /** Throws if the computer cannot play the words. Absent where it cannot join at all. */
  readonly checkComputer?: () => void;
};

export function gameConfigOf(choice: RoomChoice): GameConfig & { readonly notes: readonly string[] } {
  const { machine, request, list, resumed, sequel } = choice;
  const { game = 'duel' } = request;
  const own = ownPlayers(request);
  const details = { duel: duelOf, race: raceOf, practice: practiceOf, test: testOf }[game](choice, own);
  const { checkComputer, notes = doubtLines(list, machine.messages) } = details;
  const rules = HOUSE_RULES.filter((rule) => request[rule]);
  const fresh = { ...choice, resumed: undefined, firstSitting: undefined };
  return {
    ...details,
    game,
    about: { ...details.about, game, rules },
    options: flagsOf({ ...request, argument: list.source.file }),
    own,
    notes,
    className: request.class,
    hasComputer: request.computer !== undefined,
    isResumed: resumed !== undefined,
    withComputer:
      checkComputer &&
      ((computer) => {
        checkComputer();
        return gameConfigOf({ ...choice, request: { ...request, computer } });
      }),
    watched: () => gameConfigOf({ ...choice, request: { ...request, watch: true, player: undefined } }),
    again({ played, players }) {
      const duel = played && isGame(played) ? played : undefined;
      const next = played && { ...sequelTo(played, sequel, duel), players };
      return gameConfigOf({ ...fresh, request: againFrom(request), sequel: next });
    },
    catchUp: ({ played }) =>
      played && isExam(played) ? gameConfigOf({ ...fresh, firstSitting: played }) : undefined,
  };
}

/** The host plays in a duel or a race unless they watch, and never in a class's practice or test. */
export function ownPlayers({ game = 'duel', watch, player }: Request): string[] {
  return watch || game === 'practice' || game === 'test' ? [] : playersFor('duel', player, true).slice(0, -1);
}

/** Built-in words that name no language are English, but a file's may be anything. */
function knownLanguageOf({ language, source }: List): string | undefined {
  if (language) return baseLanguage(language);
  return source.file ? undefined : 'en';
}

function duelOf(
  { machine, services, request, list, sequel, resumed }: RoomChoice,
  own: string[],
): GameDetails {
  const computer = request.computer ? [COMPUTER] : [];
  const taken = own.length + computer.length;
  const { seats = Math.max(2, taken) } = request;
  if (seats < taken) throw new UsageProblem({ code: 'tooFewSeats', players: taken });
  const plan = planGame(machine, { ...request, player: [] }, list, sequel);
  const { setup } = plan.game;
  return {
    title: titleFor('duel', plan.origin),
    about: { wordCount: setup.entries.length, language: knownLanguageOf(list) },
    notes: notesOn(setup.entries, request, list, machine.messages),
    fewestPlayers: 2,
    seats,
    checkComputer: () => checkComputerCanPlay(setup.entries, setup.language),
    begin(present, room) {
      const [saved] = resumed ?? [];
      if (saved && isGame(saved.game)) return new HostedDuel({ ...saved, game: saved.game }, services, room);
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

function raceOf(choice: RoomChoice, own: string[]): GameDetails {
  const { machine, services, request, list, sequel, resumed: [saved] = [] } = choice;
  const { rounds, computer, 'own-words': hasOwnWords } = request;
  const kind = hasOwnWords ? 'challenge' : 'regular';
  const origin = originOf(machine, kind, request, list);
  const entries = hasOwnWords ? [] : drawWords(machine, 'race', list, origin, sequel?.revealed);
  const { language } = list;
  const rules = { ...rulesIn(request), ...(hasOwnWords && { clues: true }) };
  return {
    title: titleFor('race', origin),
    about: hasOwnWords ? {} : { wordCount: entries.length, language: knownLanguageOf(list) },
    notes: hasOwnWords ? [] : notesOn(entries, request, list, machine.messages),
    fewestPlayers: hasOwnWords ? 2 : 1,
    checkComputer: () => checkComputerCanPlay(entries, language),
    begin(present, room) {
      const game = newContest({
        mode: 'race',
        players: computer ? [...present, COMPUTER] : present,
        computerSeat: computer && present.length,
        ownWords: hasOwnWords ? { rounds } : undefined,
        ...{ entries, rules, language },
      });
      const plan =
        saved && isContest(saved.game)
          ? { ...saved, game: saved.game }
          : {
              game,
              origin: {
                ...originOf(machine, kind, request, list),
                hostSeats: request.class
                  ? present.flatMap((name, seat) => (own.includes(name) ? seat : []))
                  : undefined,
              },
            };
      return new HostedContest({ ...plan, list: list.entries }, services, room);
    },
  };
}

function testOf({
  machine,
  services,
  request,
  list,
  record,
  firstSitting,
  resumed: [saved] = [],
}: RoomChoice): GameDetails {
  const { game, origin } = planTest(machine, request, list);
  const { setup } = firstSitting ?? game;
  const reader = setup.entries.some(({ clue }) => !clue) ? 'host' : undefined;
  return {
    title: titleFor('test', origin),
    about: { wordCount: setup.entries.length, readBy: request.speak ? 'computer' : reader },
    fewestPlayers: 1,
    begin(players, room) {
      if (saved && isExam(saved.game))
        return new HostedExam({ ...saved, game: saved.game, list: list.entries }, services, room);
      const plan = {
        game: newExam({ ...setup, mode: 'class-test', players }),
        origin: { ...originOf(machine, 'practice', request, list), hostSeats: [] },
        list: list.entries,
      };
      const opening = firstSitting
        ? catchUpActions(firstSitting, players)
        : correctionsCarriedOver(machine, record?.() ?? [], plan.game.setup, request.class);
      return new HostedExam(plan, services, room, opening);
    },
  };
}

function practiceOf({ machine, services, request, list, record, resumed = [] }: RoomChoice): GameDetails {
  return {
    title: titleFor('spell', originOf(machine, 'practice', request, list)),
    about: { wordCount: list.entries.length },
    fewestPlayers: 1,
    begin(_, room) {
      const planFor = (name: string): Plan => {
        const { plan } = planSitting(machine, { ...request, player: [name] }, list, record?.(name));
        return { ...plan, origin: { ...plan.origin, hostSeats: [] } };
      };
      const sittings = resumed.flatMap(({ game, ...plan }) => (isGame(game) ? { ...plan, game } : []));
      const keys = typingKeysFor(list.entries, list.language);
      return new HostedPractice({ planFor, resumed: sittings, keys }, services, room);
    },
  };
}
