import { Problem } from '../../engine/problem.ts';
import type { Mode } from '../../engine/rules.ts';
import { noteText, wordCountText } from '../../messages/notes.ts';
import { MODE_NAMES } from '../../messages/play.ts';
import { LEVELS } from '../../solver/levels.ts';
import { packNames } from '../../storage/built-in.ts';
import type { Machine } from '../../storage/machine.ts';
import { unquote } from '../../storage/paths.ts';
import { rememberChoices, rememberedChoices } from '../../storage/settings.ts';
import { readWordFile, type WordFile } from '../../storage/word-file.ts';
import { builtInPool, planGame } from '../draw.ts';
import { ifGiven, languageFrom } from '../values.ts';
import { aidRows, CLUES_ROW, LANGUAGE_ROW, playOptionsFrom, RELAXED_ROW, SOLVE_ROW } from './common-rows.ts';
import { type Form, type Row, settled, textRow, type Values } from './form.ts';
import { playerRows, roundOptionsFrom, roundRows, wordRows } from './game-rows.ts';

const SEED_ROW = textRow('seed', 'Seed', 'The same seed gives the same game', 'random');

export function gameForm(machine: Machine, mode: Mode): Form {
  const packs = packNames(machine.root);
  const packFrom = ({ words }: Values): string | undefined =>
    [...packs, 'all'].find((pack) => pack === words);
  const fileSizes = new Map<string | undefined, number>();

  const rows = (values: Values): Row[] => [
    ...playerRows(mode, values),
    ...wordRows(mode, packs, values),
    ...roundRows(mode, values, fileSizes.get(values.file)),
    CLUES_ROW,
    ...(mode === 'solo' ? [RELAXED_ROW] : []),
    SOLVE_ROW,
    ...aidRows(machine, mode),
    ...(values.words === 'file' ? [{ ...LANGUAGE_ROW, inspected: true }] : []),
    SEED_ROW,
  ];

  const fileFrom = async ({ words, file = '', language }: Values): Promise<WordFile | undefined> => {
    if (words !== 'file') return undefined;
    if (unquote(file) === '') throw new Problem('Type the path of your word file, or choose other words.');
    const read = await readWordFile(unquote(file), { language: ifGiven(language?.trim(), languageFrom) });
    fileSizes.set(file, read.entries.length);
    return read;
  };

  return {
    title: MODE_NAMES[mode],
    initial: rememberedChoices(machine.folder, mode),
    rows,
    async inspect(values) {
      if (values.words === 'file' && !values.file) return [];
      const file = await fileFrom(values);
      const entries = file?.entries ?? builtInPool(machine.root, { mode, pack: packFrom(values) });
      return [wordCountText(entries), ...(file?.notes.map(noteText) ?? [])];
    },
    async submit(typed) {
      const values = settled(rows(typed), typed);
      const file = await fileFrom(values);
      const plan = await planGame(machine, {
        ...playOptionsFrom(values),
        ...roundOptionsFrom(mode, values),
        mode,
        // The form has shown the notes already.
        file: file && { ...file, notes: [] },
        pack: packFrom(values),
        computer: LEVELS.find((level) => level === values.opponent),
        seed: values.seed || undefined,
      });
      // The seed is left out, or every later game would be this one again.
      if (machine.records)
        rememberChoices(machine.folder, mode, { ...typed, file: file?.path ?? typed.file ?? '', seed: '' });
      return { type: 'game', plan };
    },
  };
}
