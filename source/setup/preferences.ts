import type { Messages } from '../messages/catalog.ts';
import { LOCALES } from '../messages/locales.ts';
import type { DataFolder } from '../storage/data-folder.ts';
import { rememberChoices, rememberedChoices } from '../storage/settings.ts';
import type { Form } from './destination.ts';
import type { Row } from './forms/form.ts';
import { switchRow } from './forms/option-fields.ts';
import type { Machine } from './machine.ts';

const SETTINGS = 'screen';

export function preferencesOn({ folder }: Machine): { sendsAtOnce: boolean; hasMotion: boolean } {
  const { instant, motion } = rememberedChoices(folder, SETTINGS);
  return { sendsAtOnce: instant === 'on', hasMotion: motion !== 'off' };
}

/** Gives nothing while the language is left to the system. */
export function chosenLocale(folder: DataFolder): string | undefined {
  return rememberedChoices(folder, SETTINGS).locale || undefined;
}

/** The page changes its own language, so each of its texts is read afresh. */
export function settingsForm(machine: Machine): Form {
  const { folder } = machine;
  const initial = rememberedChoices(folder, SETTINGS);
  let shownLocale = initial.locale;
  return {
    get title() {
      return machine.messages.menu.items.settings.label;
    },
    get action() {
      return machine.messages.forms.actions.done;
    },
    initial,
    rows: () => rowsIn(machine.messages),
    async inspect({ locale }) {
      // `--locale` holds until another language is chosen.
      if (locale !== shownLocale) await machine.switchLanguage?.(locale || undefined);
      shownLocale = locale;
      return { lines: [machine.messages.forms.settings.note] };
    },
    // Each change is kept at once, so that leaving by Esc does not undo it.
    follow(_, values) {
      rememberChoices(folder, SETTINGS, values);
      return values;
    },
    submit: async () => ({ type: 'menu' }),
  };
}

function rowsIn(messages: Messages): Row[] {
  const { language, systemLanguage, quickKeys, motion } = messages.forms.settings;
  const options = [
    { value: '', label: systemLanguage },
    ...LOCALES.map(({ tag, name }) => ({ value: tag, label: name })),
  ];
  return [
    { kind: 'choice', name: 'locale', ...language, options, inspected: true },
    switchRow('instant', quickKeys, messages),
    { ...switchRow('motion', motion, messages), usual: 'on' },
  ];
}
