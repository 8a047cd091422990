import { rememberChoices, rememberedChoices } from '../storage/settings.ts';
import type { Form } from './destination.ts';
import { switchRow } from './forms/option-fields.ts';
import type { Machine } from './machine.ts';

const SETTINGS = 'screen';

export function preferencesOn({ folder }: Machine): { sendsAtOnce: boolean; hasMotion: boolean } {
  const { instant, motion } = rememberedChoices(folder, SETTINGS);
  return { sendsAtOnce: instant === 'on', hasMotion: motion !== 'off' };
}

export function settingsForm({ folder, messages }: Machine): Form {
  const { settings, actions } = messages.forms;
  return {
    title: messages.menu.items.settings.label,
    action: actions.done,
    initial: rememberedChoices(folder, SETTINGS),
    rows: () => [
      switchRow('instant', settings.quickKeys, messages),
      { ...switchRow('motion', settings.motion, messages), usual: 'on' },
    ],
    inspect: async () => ({ lines: [settings.note] }),
    // Each change is kept at once, so that leaving by Esc does not undo it.
    follow(_, values) {
      rememberChoices(folder, SETTINGS, values);
      return values;
    },
    submit: async () => ({ type: 'menu' }),
  };
}
