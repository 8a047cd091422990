import type { Mode } from '../../engine/rules.ts';
import { wordCountText } from '../../messages/notes.ts';
import { MODE_NAMES } from '../../messages/play.ts';
import type { Machine } from '../../storage/machine.ts';
import { rememberChoices, rememberedChoices } from '../../storage/settings.ts';
import { builtInPool, planGame } from '../draw.ts';
import { planHosting } from '../hosting.ts';
import { nameOffers } from '../players.ts';
import type { Start } from '../start.ts';
import {
  ALTERNATE_ROW,
  aidRows,
  CLUES_ROW,
  LANGUAGE_ROW,
  NAME_ROW,
  playOptionsFrom,
  RELAXED_ROW,
  SOLVE_ROW,
} from './common-rows.ts';
import { findingsIn } from './file-choices.ts';
import { type Form, type Row, settled, textRow, type Values } from './form.ts';
import {
  computerFrom,
  duellistRows,
  hostingRows,
  hostOptionsFrom,
  roundOptionsFrom,
  roundRows,
  seatsFrom,
} from './game-rows.ts';
import { WordSource } from './word-source.ts';

const SEED_ROW = { ...textRow('seed', 'Seed', 'The same seed gives the same game', 'random'), isRare: true };

export function gameForm(machine: Machine, mode: Mode): Form {
  // A duel's built-in words are the whole list already.
  const source = new WordSource(machine, { usual: 'Built-in words', offersAll: mode === 'solo' });
  const offers = nameOffers(machine);
  let fileSize: number | undefined;

  const rows = (values: Values): Row[] => [
    ...(mode === 'duel' ? duellistRows(values, offers) : [{ ...NAME_ROW, offers }]),
    ...source.rows(values),
    ...roundRows(mode, values, fileSize),
    CLUES_ROW,
    // With many teams, one of them can take every turn unless the turns alternate.
    mode === 'duel' ? { ...ALTERNATE_ROW, isRare: seatsFrom(values) === 2 } : RELAXED_ROW,
    ...(mode === 'duel' ? hostingRows(values) : []),
    SOLVE_ROW,
    ...aidRows(machine, mode),
    ...(values.words === 'file' ? [{ ...LANGUAGE_ROW, inspected: true }] : []),
    SEED_ROW,
  ];

  return {
    title: MODE_NAMES[mode],
    initial: { ...source.remembered, ...rememberedChoices(machine.folder, mode) },
    rows,
    waitText: (values) => source.waitText(values),
    async inspect(values) {
      fileSize = undefined;
      if (values.words === 'file' && !values.file) return { lines: [] };
      const file = await source.read(values);
      fileSize = file?.entries.length;
      if (file) return findingsIn(file);
      const count = wordCountText(builtInPool(machine.root, { mode, pack: source.pack(values) }));
      return { lines: [machine.frontEnd === 'plain' ? count : `${count}, in American spelling`] };
    },
    async submit(typed) {
      const file = await source.read(typed);
      const values = settled(rows(typed), typed);
      // The form has shown the notes already, but in plain mode a doubt belongs with the errors too.
      const notes = file?.notes.filter(({ doubtful }) => doubtful && machine.frontEnd === 'plain') ?? [];
      const options = {
        ...playOptionsFrom(values),
        ...roundOptionsFrom(mode, values),
        mode,
        file: file && { ...file, notes },
        pack: source.pack(values),
        computer: computerFrom(values),
        seed: values.seed || undefined,
      };
      const host = hostOptionsFrom(values);
      const start: Start = host
        ? await planHosting(machine, options, host)
        : { type: 'game', plan: await planGame(machine, options) };
      // The seed is left out, or every later game would be this one again. Hosting is chosen each time.
      if (machine.records)
        rememberChoices(machine.folder, mode, { ...source.remember(typed, file), seed: '', hosting: '' });
      return start;
    },
  };
}
