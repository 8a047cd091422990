import type { Destination } from '../setup/destination.ts';
import { chosenOption, type Form, type Row, type Values } from '../setup/forms/form.ts';
import type { Dialogue } from './dialogue.ts';

export async function fillForm(dialogue: Dialogue, form: Form): Promise<Destination> {
  let values = form.initial;
  for (;;) {
    const report = (await form.inspect(values).catch(dialogue.explain)) ?? [];
    dialogue.print('', `Set up: ${form.title}`, ...report, '');
    const describe = (item: Row | 'back'): string =>
      item === 'back' ? 'Back to the menu' : `${item.label}: ${shownValue(item, values)}`;
    const prompt = 'Enter a number to change it, or just ENTER to start: ';
    const row = await dialogue.choose([...form.rows(values), 'back' as const], describe, prompt);
    if (row === 'back') return { type: 'menu' };
    if (row) {
      values = await change(dialogue, form, row, values);
      continue;
    }
    const destination = await form.submit(values).catch(dialogue.explain);
    if (destination) return destination;
  }
}

/** Asks again for a file that cannot be used, and goes straight on to any row that a change brings up. */
async function change(dialogue: Dialogue, form: Form, row: Row, before: Values): Promise<Values> {
  const answer = await askFor(dialogue, row, before);
  const values = { ...before, [row.name]: answer };
  if (row.kind === 'path' && answer && !(await form.inspect(values).catch(dialogue.explain)))
    return change(dialogue, form, row, before);
  const hadRow = (name: string): boolean => form.rows(before).some((old) => old.name === name);
  const added = form.rows(values).find(({ name }) => !hadRow(name));
  return added ? change(dialogue, form, added, values) : values;
}

async function askFor(dialogue: Dialogue, row: Row, values: Values): Promise<string> {
  dialogue.print('', row.about);
  if (row.kind !== 'choice') return dialogue[row.kind === 'secret' ? 'askSecret' : 'ask'](`${row.label}: `);
  const option = await dialogue.choose(row.options, ({ label }) => label, 'Enter a number: ');
  return (option ?? chosenOption(row, values)).value;
}

function shownValue(row: Row, values: Values): string {
  if (row.kind === 'choice') return chosenOption(row, values).label;
  const value = values[row.name];
  if (!value) return `(${row.placeholder})`;
  return row.kind === 'secret' ? '(hidden)' : value;
}
