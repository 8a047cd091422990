import { plural } from '../messages/phrasing.ts';
import {
  dailyLines,
  dayText,
  duelCountText,
  EMPTY_RECORD,
  ERASE_QUESTION,
  pairingsOf,
  scoreText,
  soloLines,
} from '../messages/statistics.ts';
import { isEmpty, type Statistics } from '../progress/statistics.ts';
import { canErase, eraseRecord, readStatistics } from '../setup/statistics.ts';
import type { Machine } from '../storage/machine.ts';
import type { Dialogue } from './dialogue.ts';

const DAYS_LISTED = 31;

export async function showStatistics(
  machine: Machine,
  dialogue: Dialogue,
  offersErasing: boolean,
): Promise<void> {
  const statistics = readStatistics(machine);
  dialogue.print(...(isEmpty(statistics) ? [EMPTY_RECORD] : statisticsLines(statistics)));
  if (!offersErasing || !canErase(machine, statistics)) return;
  dialogue.print('');
  if ((await dialogue.ask('Press ENTER for the menu, or type erase: ')).toLowerCase() !== 'erase') return;
  dialogue.print(ERASE_QUESTION);
  const isSure = (await dialogue.ask('Type yes to erase it: ')).toLowerCase() === 'yes';
  dialogue.print(isSure && eraseRecord(machine) ? 'Your record is erased.' : 'Your record is kept.');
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
