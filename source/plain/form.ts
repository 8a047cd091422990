import { clueLine } from '../messages/notes.ts';
import type { Destination } from '../setup/destination.ts';
import {
  chosenOption,
  type Findings,
  type Form,
  type Row,
  type TicksRow,
  ticksValue,
  type Values,
  valueText,
} from '../setup/forms/form.ts';
import type { Dialogue } from './dialogue.ts';

const PREVIEW_LINES = 3;

export async function fillForm(dialogue: Dialogue, form: Form): Promise<Destination> {
  let values = form.initial;
  let changed: Row | undefined;
  for (;;) {
    const findings = await form.inspect(values).catch(dialogue.explain);
    dialogue.print('', `Set up: ${form.title}`, ...(findings ? linesOf(findings, changed) : []), '');
    const rows = form.rows(values);
    const row = await dialogue.choose(
      [
        ...rows.filter((one) => !one.isListedLast),
        'back' as const,
        ...rows.filter((one) => one.isListedLast),
      ],
      (item) => (item === 'back' ? 'Back to the menu' : `${item.label}: ${shownValue(item, values)}`),
      `Enter a number to change it, or just ENTER to ${form.verb?.toLowerCase() ?? 'start'}: `,
    );
    if (row === 'back') return { type: 'menu' };
    changed = row;
    if (row) values = await change(dialogue, form, row, values);
    const start = row ? undefined : await form.submit(values).catch(dialogue.explain);
    if (start) return start;
  }
}

/** The preview gives words away, so it shows only where the reading is in question. */
function linesOf({ lines, preview = [], isDoubtful }: Findings, changed: Row | undefined): string[] {
  const showsPreview = preview.length > 0 && (isDoubtful || (changed?.inspected && changed.isListedLast));
  return showsPreview
    ? [...lines, 'It begins:', ...preview.slice(0, PREVIEW_LINES).map(clueLine)]
    : [...lines];
}

/** Asks again for a file that cannot be used, and goes straight on to any row that a change brings up. */
async function change(dialogue: Dialogue, form: Form, row: Row, before: Values): Promise<Values> {
  const answer = await askFor(dialogue, row, before);
  const values = { ...before, [row.name]: answer };
  if (row.kind === 'path' && answer && !(await form.inspect(values).catch(dialogue.explain))) {
    return change(dialogue, form, row, before);
  }
  const hadRow = (name: string): boolean => form.rows(before).some((old) => old.name === name);
  const added = form.rows(values).find(({ name, isListedLast }) => !hadRow(name) && !isListedLast);
  return added ? change(dialogue, form, added, values) : values;
}

async function askFor(dialogue: Dialogue, row: Row, values: Values): Promise<string> {
  dialogue.print('', row.about);
  if (row.kind === 'secret') return dialogue.askSecret(`${row.label}: `);
  if (row.kind === 'ticks') return askForTicks(dialogue, row);
  if (row.kind === 'choice') {
    return ((await dialogue.choose(row.options, ({ label }) => label)) ?? chosenOption(row, values)).value;
  }
  const offers = row.offers?.() ?? [];
  if (offers.length > 0) dialogue.print('or the number of one used before:', ...numbered(offers));
  const answer = await dialogue.ask(`${row.label}: `);
  // A team may be called 2.
  const isNumber = /^[1-9]$/.test(answer) && !offers.includes(answer);
  return (isNumber && offers[Number(answer) - 1]) || answer;
}

async function askForTicks(dialogue: Dialogue, { titles }: TicksRow): Promise<string> {
  dialogue.print(...numbered(titles), '');
  for (;;) {
    const answer = await dialogue.ask('Enter one or more numbers, or just ENTER for all: ');
    const chosen = (answer.match(/[^\s,]+/g) ?? []).map((number) => titles[Number(number) - 1]);
    if (chosen.every((title) => title !== undefined)) return ticksValue(chosen);
    dialogue.printError(`Type numbers from 1 to ${titles.length}, with spaces between them.`);
  }
}

function numbered(texts: readonly string[]): string[] {
  return texts.map((text, index) => `${index + 1}. ${text}`);
}

function shownValue(row: Row, values: Values): string {
  const text = valueText(row, values);
  if (row.kind === 'choice' || row.kind === 'ticks') return text;
  if (!text) return `(${row.placeholder})`;
  return row.kind === 'secret' ? '(hidden)' : text;
}
