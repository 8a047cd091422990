import { rememberChoices, rememberedChoices } from '../storage/settings.ts';
import type { Form } from './destination.ts';
import type { Row } from './forms/form.ts';
import { switchRow } from './forms/option-rows.ts';
import type { Machine } from './machine.ts';

const SETTINGS = 'screen';

const ROWS: Row[] = [
  switchRow('instant', 'Quick keys', 'Send a letter without Enter'),
  { ...switchRow('motion', 'Motion', 'Letters and wins move briefly'), usual: 'on' },
];

export function preferencesOn({ folder }: Machine): { sendsAtOnce: boolean; hasMotion: boolean } {
  const { instant, motion } = rememberedChoices(folder, SETTINGS);
  return { sendsAtOnce: instant === 'on', hasMotion: motion !== 'off' };
}

export function settingsForm({ folder }: Machine): Form {
  return {
    title: 'Settings',
    verb: 'Done',
    initial: rememberedChoices(folder, SETTINGS),
    rows: () => ROWS,
    inspect: async () => ({ lines: ['These are for the full screen, and are remembered.'] }),
    // Each change is kept at once, so that leaving by Esc does not undo it.
    follow(_, values) {
      rememberChoices(folder, SETTINGS, values);
      return values;
    },
    submit: async () => ({ type: 'menu' }),
  };
}
