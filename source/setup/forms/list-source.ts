import type { Summary } from '../../progress/summary.ts';
import type { Machine } from '../../storage/machine.ts';
import type { WordFile } from '../../storage/word-file.ts';
import { defaultName } from '../players.ts';
import { LANGUAGE_ROW } from './common-rows.ts';
import { rowNameFor } from './file-choices.ts';
import { type Row, ticksValue, type Values } from './form.ts';
import { WordSource } from './word-source.ts';

/** The rows that choose a list to learn or report on. The first option of Words stands for no list. */
export class ListSource extends WordSource {
  constructor(machine: Machine, usual: string) {
    super(machine, { usual, offersAll: true, keepsCase: true });
  }

  override rows(values: Values): Row[] {
    const language = { ...LANGUAGE_ROW, inspected: true, isListedLast: true };
    return [...super.rows(values).map(relabelled), ...(values.words === 'file' ? [language] : [])];
  }

  async list(values: Values): Promise<{ file?: WordFile; pack?: string }> {
    return { file: await this.read(values), pack: this.pack(values) };
  }
}

export function hasList({ words }: Values): boolean {
  return !!words && words !== 'built-in';
}

/** The player and the list of the latest practice, even one begun from the command line. */
export function lastPractised(history: readonly Summary[], needsList: boolean): Values {
  const last = history.findLast(
    ({ kind, file, pack }) => kind === 'practice' && (!needsList || file || pack),
  );
  if (!last) return {};
  const { file, choice = {}, pack = 'built-in', players } = last;
  const player1 = players[0] === defaultName(0) ? '' : (players[0] ?? '');
  if (!file) return { player1, words: pack };
  const { sections = [], wordColumn = '', clueColumn = '', encoding = '', language = '' } = choice;
  return {
    player1,
    words: 'file',
    file,
    language,
    [rowNameFor('sections', file)]: ticksValue(sections),
    [rowNameFor('wordColumn', file)]: wordColumn,
    [rowNameFor('clueColumn', file)]: clueColumn,
    [rowNameFor('encoding', file)]: encoding,
  };
}

/** Guess Master's name for the whole list would make no sense here. */
function relabelled(row: Row): Row {
  if (row.name !== 'words' || row.kind !== 'choice') return row;
  const options = row.options.map((one) =>
    one.value === 'all' ? { ...one, label: 'All built-in words' } : one,
  );
  return { ...row, about: 'Your own list, or a pack', options };
}
