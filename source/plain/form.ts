import { clueLine } from '../messages/notes.ts';
import { plural } from '../messages/phrasing.ts';
import type { Destination, Form } from '../setup/destination.ts';
import {
  chosenOption,
  type Findings,
  type Row,
  type TicksRow,
  ticksValue,
  type Values,
  valueText,
} from '../setup/forms/form.ts';
import type { Dialogue } from './dialogue.ts';

const PREVIEW_LINES = 3;
const SHOW = 'Show the words';
const BACK = 'Back';

export async function fillForm(dialogue: Dialogue, form: Form): Promise<Destination> {
  let values = form.initial;
  for (;;) {
    const findings = await form.inspect(values).catch(dialogue.explain);
    const { lines = [], preview = [], isDoubtful } = findings ?? {};
    // The preview gives words away, so it waits to be asked for unless the reading is in question.
    dialogue.print(
      '',
      `Set up: ${form.title}`,
      ...lines,
      ...(isDoubtful ? previewLines(preview.slice(0, PREVIEW_LINES)) : []),
      '',
    );
    const row = await dialogue.choose<Row | typeof SHOW | typeof BACK>(
      [...form.rows(values), ...(preview.length > 0 ? ([SHOW] as const) : []), BACK],
      (item) => (typeof item === 'string' ? item : `${item.label}: ${shownValue(item, values)}`),
      form.action.prompt,
    );
    if (row === BACK) return { type: 'menu' };
    if (row === SHOW) dialogue.print(...previewLines(preview));
    else if (row) values = await change(dialogue, form, row, values);
    const start = row ? undefined : await form.submit(values).catch(dialogue.explain);
    if (start) return start;
  }
}

function previewLines(preview: NonNullable<Findings['preview']>): string[] {
  return preview.length > 0 ? ['It begins:', ...preview.map(clueLine)] : [];
}

/** Asks again for a file that cannot be used, and goes straight on to a row that a change makes necessary. */
async function change(dialogue: Dialogue, form: Form, row: Row, before: Values): Promise<Values> {
  const answer = await askFor(dialogue, row, before);
  const changed = { ...before, [row.name]: answer };
  const values = form.follow?.(row, changed) ?? changed;
  if (row.kind === 'path' && answer && !(await form.inspect(values).catch(dialogue.explain))) {
    return change(dialogue, form, row, before);
  }
  const hadRow = (name: string): boolean => form.rows(before).some((old) => old.name === name);
  const added = form.rows(values).find(({ name, required }) => !hadRow(name) && required);
  return added ? change(dialogue, form, added, values) : values;
}

async function askFor(dialogue: Dialogue, row: Row, values: Values): Promise<string> {
  dialogue.print('', row.about);
  if (row.kind === 'secret') return dialogue.askSecret(`${row.label}: `);
  if (row.kind === 'ticks') return askForTicks(dialogue, row);
  if (row.kind === 'lines') return askForLines(dialogue, values[row.name] ?? '');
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

/** Adds to a list, since there is no way to edit lines that have been typed. */
async function askForLines(dialogue: Dialogue, before: string): Promise<string> {
  dialogue.print(
    'An empty line ends the list. /hide hides what you type, /show lists it, and /undo takes the last line back.',
  );
  const lines = before.split('\n').filter(Boolean);
  let isHidden = false;
  for (;;) {
    const prompt = `Word ${lines.length + 1}: `;
    const line: string = isHidden ? await dialogue.askSecret(prompt) : await dialogue.ask(prompt);
    if (line.trim() === '') return lines.join('\n');
    if (line === '/hide') isHidden = true;
    else if (line === '/show') dialogue.print(...lines);
    else if (line === '/undo') lines.pop();
    else lines.push(line);
  }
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
  if (row.kind === 'lines') return plural(text.split('\n').length, 'line');
  return row.kind === 'secret' ? '(hidden)' : text;
}
