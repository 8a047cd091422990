import { rowsOf } from '../../source/messages/report.ts';
import { planSitting, readReport } from '../../source/setup/learning.ts';
import { readWordFile } from '../../source/storage/word-file.ts';
import { wordFile } from './files.ts';
import { OPTIONS, playPlan } from './machine.ts';

export const NEXT = { type: 'next' };
export const WEEK =
  'Word,Clue\nbecause,for the reason that\nisland,land in the sea\nFebruary,a short month\n';

export const listOf = (content = WEEK, choice = {}) =>
  readWordFile(wordFile(content, 'week.csv'), { keepsCase: true, ...choice });

export const sittingFor = (machine, file, name = 'Cara', options = {}) =>
  planSitting(machine, { ...OPTIONS, names: [name], file, ...options });

export const wordsOf = ({ game }) => game.setup.entries.map(({ written }) => written);

/** A whole sitting. `tries` has what is typed at a word's first turn; all else is right at once. */
export function sit(machine, file, { name, tries = {}, ...options } = {}) {
  const plan = sittingFor(machine, file, name, options);
  const words = wordsOf(plan);
  const missed = words.filter((word) => tries[word] && tries[word].at(-1) !== word);
  const turns = [...words.map((word) => tries[word] ?? [word]), ...missed.map((word) => [word])];
  return playPlan(machine, plan, ...turns.flatMap((typed) => [...typed, NEXT]));
}

export const reportRows = (machine, file, name) => [...rowsOf(readReport(machine, { file }, name).players)];
