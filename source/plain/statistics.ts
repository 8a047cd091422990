import { plural } from '../messages/phrasing.ts';
import type { Report } from '../messages/report.ts';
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
import { eraseRecord, type PlayerRecord, readRecord } from '../setup/statistics.ts';
import type { Machine } from '../storage/machine.ts';
import type { Dialogue } from './dialogue.ts';

const DAYS_LISTED = 31;

/** From the menu, it goes on to the report, to one player's record, or to erasing. */
export async function showStatistics(
  machine: Machine,
  dialogue: Dialogue,
  isInMenu: boolean,
  name?: string,
): Promise<void> {
  const record = readRecord(machine, name);
  const { player, statistics, names, canErase } = record;
  const title = player ? [`The record of ${player}`, ''] : [];
  dialogue.print(
    ...(isEmpty(statistics) ? [emptyRecordText(player)] : [...title, ...statisticsLines(statistics)]),
  );
  if (!isInMenu || !canErase) return;
  dialogue.print('');
  dialogue.printError("Type report for progress word by word, or player for one player's record.");
  const answer = (await dialogue.ask('Press ENTER for the menu, or type erase: ')).toLowerCase();
  if (answer === 'erase') await offerErasing(machine, dialogue, player);
  if (answer === 'report') await showReport(machine, dialogue, record);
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

async function showReport(machine: Machine, dialogue: Dialogue, record: PlayerRecord): Promise<void> {
  const [{ reportForm }, { fillForm }, { reportLines }] = await Promise.all([
    import('../setup/forms/report-form.ts'),
    import('./form.ts'),
    import('./report.ts'),
  ]);
  const print = (report: Report): void =>
    dialogue.print('', ...reportLines(report, dialogue.streams.isSpoken));
  await fillForm(dialogue, reportForm(machine, record, print));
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
