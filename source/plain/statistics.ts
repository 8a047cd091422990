import { plural } from '../messages/phrasing.ts';
import {
  dailyLines,
  dayText,
  duelCountText,
  emptyRecordText,
  eraseQuestion,
  pairingsOf,
  scoreText,
  soloLines,
} from '../messages/statistics.ts';
import { isEmpty, type Statistics } from '../progress/statistics.ts';
import type { Machine } from '../setup/machine.ts';
import { eraseRecord, readRecord } from '../setup/statistics.ts';
import type { Dialogue } from './dialogue.ts';

const DAYS_LISTED = 31;

/** From the menu, it goes on to one player's record, or to erasing. */
export async function showStatistics(
  machine: Machine,
  dialogue: Dialogue,
  isInMenu: boolean,
  name?: string,
): Promise<void> {
  const { player, statistics, names, canErase } = readRecord(machine, name);
  const title = player ? [`The record of ${player}`, ''] : [];
  dialogue.print(
    ...(isEmpty(statistics) ? [emptyRecordText(player)] : [...title, ...statisticsLines(statistics)]),
  );
  if (!isInMenu || !canErase) return;
  dialogue.print('');
  dialogue.printError("Type player for one player's record.");
  const answer = (await dialogue.ask('Press ENTER for the menu, or type erase: ')).toLowerCase();
  if (answer === 'erase') await offerErasing(machine, dialogue, player);
  if (answer !== 'player') return;
  const chosen = await dialogue.choose(names, String, 'Enter a number, or just ENTER for everyone: ');
  dialogue.print('');
  await showStatistics(machine, dialogue, true, chosen);
}

async function offerErasing(machine: Machine, dialogue: Dialogue, player: string | undefined): Promise<void> {
  dialogue.print(eraseQuestion(player));
  const isSure = (await dialogue.ask('Type yes to erase it: ')).toLowerCase() === 'yes';
  const fate = isSure && eraseRecord(machine, player) ? 'erased' : 'kept';
  dialogue.print(`${player ? `The record of ${player}` : 'Your record'} is ${fate}.`);
}

function statisticsLines({ solo, daily, duel }: Statistics): string[] {
  const section = (title: string, lines: string[]): string[] => [title, ...lines.map((line) => `  ${line}`)];
  const guesses = Object.entries(solo.guesses).map(
    ([guess, count]) => `Found on guess ${guess}: ${plural(count, 'word')}`,
  );
  const pairings = pairingsOf(duel).map((pairing) => `${pairing.name}: ${scoreText(pairing)}`);
  return [
    ...section('Guess Master', [...soloLines(solo), ...guesses]),
    '',
    ...section('Daily word', [...dailyLines(daily), ...daily.days.slice(-DAYS_LISTED).map(dayText)]),
    '',
    ...section('Duel', [duelCountText(duel), ...pairings]),
  ];
}
