import type { Messages } from '../messages/catalog.ts';
import { displayName } from '../messages/names.ts';
import {
  dailySections,
  duelHeadline,
  emptyRecordText,
  eraseQuestion,
  pairingsOf,
  soloHeadline,
} from '../messages/statistics.ts';
import type { DailyRecord } from '../progress/daily-record.ts';
import type { DuelRecord } from '../progress/duel-record.ts';
import { type SoloRecord, WORD_KINDS } from '../progress/solo-record.ts';
import { isEmpty, type Statistics } from '../progress/statistics.ts';
import type { Machine } from '../setup/machine.ts';
import { eraseRecord, readRecord } from '../setup/statistics.ts';
import type { Dialogue } from './dialogue.ts';
import { typedWord } from './typed-words.ts';

const DAYS_LISTED = 31;

/** From the menu, it goes on to one player's record, or to erasing. */
export async function showStatistics(
  machine: Machine,
  dialogue: Dialogue,
  isInMenu: boolean,
  name?: string,
): Promise<void> {
  const { messages } = dialogue;
  const { playerAdvice, menuPrompt, playerPrompt } = messages.statistics;
  const { player, statistics, daysPractised, names, canErase } = readRecord(machine, name);
  if (isEmpty(statistics)) dialogue.print(emptyRecordText(player, daysPractised, messages));
  else dialogue.print(...recordLines(statistics, player, messages));
  if (!isInMenu || !canErase) return;
  dialogue.print('');
  dialogue.printError(playerAdvice);
  const answer = typedWord(await dialogue.ask(menuPrompt), messages);
  if (answer === 'erase') await offerErasing(machine, dialogue, player);
  if (answer !== 'player') return;
  const chosen = await dialogue.choose(names, (one) => displayName(one, messages), playerPrompt);
  dialogue.print('');
  await showStatistics(machine, dialogue, true, chosen);
}

async function offerErasing(machine: Machine, dialogue: Dialogue, player: string | undefined): Promise<void> {
  const { messages } = dialogue;
  const { erasePrompt, erased, kept } = messages.statistics;
  dialogue.print(eraseQuestion(player, messages));
  const isSure = await dialogue.confirm(erasePrompt);
  const isErased = isSure && eraseRecord(machine, player);
  const name = player && displayName(player, messages);
  dialogue.print(isErased ? erased(name) : kept(name));
}

function recordLines(record: Statistics, player: string | undefined, messages: Messages): string[] {
  const { headings, recordOf } = messages.statistics;
  const indented = (lines: string[]): string[] => lines.map((line) => `  ${line}`);
  return [
    ...(player ? [recordOf(displayName(player, messages)), ''] : []),
    headings.solo,
    ...indented(soloLines(record.solo, messages)),
    '',
    headings.daily,
    ...dailySections(record, messages).flatMap(({ heading, record: daily }) => {
      const lines = indented(dailyLines(daily, messages));
      return heading ? indented([heading, ...lines]) : lines;
    }),
    '',
    headings.duel,
    ...indented(duelLines(record.duel, messages)),
  ];
}

function soloLines(record: SoloRecord, messages: Messages): string[] {
  const { wonOfKind, streak, foundOnGuess } = messages.statistics;
  const headline = soloHeadline(record, messages);
  if (record.played === 0) return [headline];
  const isAllStandard = record.standard.played === record.played;
  const kinds = isAllStandard ? [] : WORD_KINDS.filter((kind) => record[kind].played > 0);
  return [
    headline,
    ...kinds.map((kind) => wonOfKind(kind, record[kind])),
    streak(record),
    ...Object.entries(record.guesses).map(([guess, words]) => foundOnGuess(Number(guess), words)),
  ];
}

function dailyLines(record: DailyRecord, { statistics }: Messages): string[] {
  if (record.played === 0) return [statistics.noDailyWords];
  const days = record.days.slice(-DAYS_LISTED).map((day) => statistics.day(day));
  return [statistics.won(record), statistics.streak(record), ...days];
}

function duelLines(record: DuelRecord, messages: Messages): string[] {
  const pairings = pairingsOf(record, messages).map(
    (pairing) => `${pairing.name}: ${messages.statistics.score(pairing)}`,
  );
  return [duelHeadline(record, messages), ...pairings];
}
