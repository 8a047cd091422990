import { lengthToShow, questionOf } from '../engine/clue.ts';
import { type Game, isOver, play, type Round, roundCount, showsLetters } from '../engine/game.ts';
import { isLetter } from '../engine/judge.ts';
import { alphabetOf } from '../engine/letters.ts';
import { isAnyCase, markAnswer, otherAnswersIn } from '../engine/marking.ts';
import { setupFor, type TypingKeys } from '../engine/setup.ts';
import { compareSpellings } from '../engine/spelling.ts';
import { firstTries, pointsOn, type Try, tryOf } from '../engine/tries.ts';
import { type View, viewOf } from '../engine/view.ts';
import { type Marked, type Offer, offersOf, type Paper, type Spelling } from './snapshot.ts';

/** A built-in word may have a dozen other answers, which would hide its own spelling. */
const MOST_SHOWN = 5;

export function spellingScreen(game: Game, keys: TypingKeys | undefined): Spelling {
  const { round, earlierRounds, event } = game;
  const { entry, outcome } = round;
  const setup = setupFor(game.setup, entry);
  const { language } = setup;
  const isInPlay = !outcome && !isOver(game);
  const marked = outcome ? markedOf(tryOf(round), language) : undefined;
  const isRetry = isInPlay && event && 'move' in event && !isLetter(event.move);
  return {
    type: 'spelling',
    isTest: false,
    player: setup.players[0] ?? '',
    language,
    wordNumber: earlierRounds.length + 1,
    wordCount: roundCount(game),
    marks: earlierRounds.map((earlier) => tryOf(earlier).mark),
    clue: marked ? entry.clue : questionOf(entry, language),
    wordLength: marked || showsLetters(round) ? undefined : lengthToShow(entry),
    study: isInPlay && round.isOnShow ? (entry.written ?? entry.word) : undefined,
    isSpoken: !!setup.isSpoken,
    letters: isInPlay && showsLetters(round) ? lettersOf(game) : undefined,
    retry: isRetry ? event.move : undefined,
    marked: marked && { ...marked, ...fateOf(round, marked) },
    paper: isOver(game) ? paperFor(firstTries(game), false, game.setup.language, game.endedEarly) : undefined,
    keys,
  };
}

function fateOf({ drop }: Round, { mark }: Marked): Partial<Marked> {
  if (drop) return { isDropped: true };
  return mark === 'wrong' ? { comesBack: true } : {};
}

/** A pupil copies the letters that are shown, so each is small or a capital as the word has it. */
function lettersOf(game: Game): View {
  const view = viewOf(game);
  const { word, written = word } = game.round.entry;
  const texts = alphabetOf(view).split(written);
  if (texts.length !== view.tiles.length) return view;
  const tiles = view.tiles.map((tile, place) =>
    tile.kind === 'letter' ? { ...tile, text: texts[place] ?? '' } : tile,
  );
  return { ...view, tiles };
}

export function paperFor(
  tries: readonly Try[],
  isTest: boolean,
  language?: string,
  endedEarly = false,
): Paper {
  const points = pointsOn(tries.filter(({ isHelped }) => isTest || !isHelped));
  return {
    isTest,
    points,
    endedEarly,
    words: tries.map((one) => markedOf(one, one.entry.language ?? language)),
  };
}

export function spellingOffers(game: Game, canSpeak: boolean, canDrop: boolean): Offer[] {
  if (isOver(game)) return [];
  const { entry, outcome, isOnShow } = game.round;
  const accept = play(game, { type: 'accept' }) !== game && 'wasRight';
  const end = 'endSitting';
  const drop = canDrop && !game.round.drop && 'dropWord';
  if (outcome) return offersOf({ next: 'nextWord', accept, drop, end });
  const mayAskHelp = !isOnShow;
  const hint = showsLetters(game.round) ? 'giveLetter' : 'showLetters';
  return offersOf({
    guess: !isOnShow && 'answer',
    next: !!isOnShow && 'hideStudiedWord',
    accept,
    say: canSpeak && 'sayAgain',
    hint: mayAskHelp && hint,
    show: mayAskHelp && !entry.clue && 'showWord',
    'give-up': 'giveUp',
    drop,
    end,
  });
}

function markedOf(tried: Try, language: string | undefined): Marked {
  const { entry, mark, typed, isHelped, isCorrected } = tried;
  const { word, written = word, clue } = entry;
  const also = otherAnswersIn(entry, language).slice(0, MOST_SHOWN);
  const { answer = written, lacks } = typed === undefined ? {} : markAnswer(typed, entry, language);
  const columns =
    typed === undefined || mark === 'right'
      ? []
      : compareSpellings(typed, answer, language, isAnyCase(entry));
  return { written, also, clue, typed, mark, isHelped, isCorrected, lacks, columns };
}
