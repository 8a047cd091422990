import type { GameSummary, Gone, Lobby, News, Snapshot } from '../match/snapshot.ts';
import type { SharedMessages } from './catalog.ts';
import { displayName } from './names.ts';
import { titleText } from './play.ts';
import { placeText } from './race.ts';
import { resultLine } from './results.ts';
import { paperHeadline } from './spelling.ts';

const PODIUM_PLACES = 3;

export function waitingText({ waiting: wait }: Snapshot, messages: SharedMessages): string | undefined {
  if (!wait) return undefined;
  const { waiting } = messages.room;
  if ('names' in wait) return waiting[wait.for](wait.names.map((name) => displayName(name, messages)));
  if ('name' in wait) return waiting[wait.for](displayName(wait.name, messages));
  return 'count' in wait ? waiting[wait.for](wait.count) : waiting[wait.for];
}

export function newsText(item: News, messages: SharedMessages): string {
  const { news } = messages.room;
  if (item.type === 'joinedWithRecord') return news.joinedWithRecord(item.name, item.lastHere);
  if (item.type === 'wordsGoneBy') return item.words.map(news.wordGoneBy).join(' ');
  if (item.type === 'renamed') return news.renamed(item.name, item.to);
  return 'name' in item ? news[item.type](displayName(item.name, messages)) : news[item.type];
}

/** Says what is to be played, in a sentence or two. */
export function lobbyText({ about }: Lobby, messages: SharedMessages): string {
  const sentences = messages.room.about;
  if (typeof about === 'string') return sentences[about];
  const rules = about.rules.map((rule) => messages.game.houseRules[rule]);
  return [
    summaryText(about, messages),
    about.language && sentences.wordsIn(about.language),
    about.readBy && sentences.readBy[about.readBy],
    rules.length > 0 && sentences.houseRules(rules),
  ]
    .filter(Boolean)
    .join(' ');
}

function summaryText({ game, wordCount }: GameSummary, { room }: SharedMessages): string {
  return wordCount === undefined ? room.about.ownWords : room.about[game](wordCount);
}

export function farewellLines(gone: Gone, messages: SharedMessages): string[] {
  const { reason, seat, isSaved, last } = gone;
  const { farewell } = messages.room;
  const ending = last ? endingLines(last, messages) : [];
  const wayBack = seat ? [farewell.wayBack(seat.name, seat.key)] : [];
  if (reason === 'left') return [...ending, farewell.left, ...wayBack];
  if (reason === 'closed' && isSaved) return [...ending, farewell.saved, ...wayBack, farewell.closed];
  return [...ending, farewell[reason]];
}

/** Says how a game ended, to leave in a terminal whose full screen has closed. */
export function endingLines(
  { screen, title }: Pick<Snapshot, 'screen' | 'title'>,
  messages: SharedMessages,
): string[] {
  if (screen.type === 'spelling') return screen.paper ? [paperHeadline(screen.paper, messages)] : [];
  if (screen.type === 'race' && screen.phase === 'over') {
    const named = screen.racers.filter(({ place, isYou }) => place <= PODIUM_PLACES || isYou);
    return named.map((racer) => placeText(racer, messages));
  }
  if (screen.type !== 'board' || !screen.result) return [];
  const { result } = screen;
  const lastWord = result.mode === 'duel' ? result.words.slice(-1) : [];
  const reveal = lastWord.map(({ word }) => messages.results.reveal(word));
  return [...reveal, resultLine(result, titleText(title, messages), messages)];
}
