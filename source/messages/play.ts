import type { HouseRules } from '../engine/rules.ts';
import { printable } from '../engine/text.ts';
import type { Move, View } from '../engine/view.ts';
import type { Offer, Title } from '../match/snapshot.ts';
import type { Origin } from '../progress/origin.ts';
import type { SharedMessages } from './catalog.ts';
import { displayName, packName } from './names.ts';

/** Names a game, and the part of a list that it is on. */
export function titleText(title: Title, messages: SharedMessages): string {
  const { sections = [], pack } = title;
  const words = sectionsText(sections) || (pack && packName(pack, messages));
  return gameName(title, messages) + (words ? ` · ${printable(words)}` : '');
}

export function gameName(
  { mode, kind, date = '', language = 'en' }: Title,
  { game }: SharedMessages,
): string {
  if (mode === 'race' && kind === 'challenge') return game.ownWords;
  if (mode !== 'solo' || kind === 'regular') return game.modes[mode];
  return { daily: game.dailyTitle(date, language), practice: game.modes.spell, challenge: game.challenge }[
    kind
  ];
}

/** The parts of one section name it once, as in "Week 1::Mon, Tue". */
export function sectionsText(names: readonly string[]): string {
  const parents = names.map((name) => /^.*::/.exec(name)?.[0] ?? '');
  return names
    .map((name, place) => (parents[place] === parents[place - 1] ? name.slice(parents[place]?.length) : name))
    .join(', ');
}

export function offerText(offer: Offer, messages: SharedMessages): string {
  return 'name' in offer
    ? messages.board.passTurn(displayName(offer.name, messages))
    : messages.offers[offer.code];
}

export function welcomeLines(rules: HouseRules, origin: Origin, { game }: SharedMessages): string[] {
  const { kind, date = '', startedOn } = origin;
  const relaxedCost = rules.solve ? game.missesAndAttemptsCount : game.missesCount;
  const lines = [game.welcome, rules.relaxed ? relaxedCost : game.everyGuessCounts];
  if (kind === 'practice') lines.push(game.onLostWords);
  if (kind === 'daily') lines.push(date === startedOn ? game.todaysWord(date) : game.earlierDaysWord(date));
  return lines;
}

export function guessCountText(view: View, messages: SharedMessages): string {
  const number = view.ending ? (view.moves.at(-1)?.guessNumber ?? 1) : view.guessesUsed + 1;
  return messages.board.guess(number, view.guessLimit);
}

export function isSuccess({ verdict }: Move): boolean {
  return verdict === 'hit' || verdict === 'solved';
}

export function verdictText(
  { verdict, text, found = 0 }: Pick<Move, 'verdict' | 'text'> & Partial<Move>,
  { board }: SharedMessages,
): string {
  switch (verdict) {
    case 'hit':
      return board.hit(text, found);
    case 'miss':
      return board.miss(text);
    case 'repeat':
      return board.repeat(text);
    case 'not-a-letter':
      return board.notALetter;
    case 'lone-vowel':
      return board.loneVowel;
    case 'too-long':
      return board.tooLong;
    case 'wrong-length':
      return board.wrongLength;
    case 'synonym':
      return board.synonym;
    case 'nearly':
    case 'solved':
      return board.solved;
    case 'wrong-word':
      return text ? board.wrongWord(text) : board.wrongAnswer;
  }
}

const OUTCOMES: Record<Move['verdict'], keyof SharedMessages['board']['outcomes']> = {
  hit: 'hit',
  miss: 'miss',
  repeat: 'repeat',
  'not-a-letter': 'slip',
  'lone-vowel': 'slip',
  'too-long': 'slip',
  'wrong-length': 'slip',
  synonym: 'slip',
  nearly: 'solved',
  solved: 'solved',
  'wrong-word': 'wrong',
};

export function outcomeWord({ verdict }: Move, messages: SharedMessages): string {
  return messages.board.outcomes[OUTCOMES[verdict]];
}
