import type { Messages } from '../messages/catalog.ts';
import { clueLine } from '../messages/notes.ts';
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
import { type Dialogue, numbered } from './dialogue.ts';
import { typedWord } from './typed-words.ts';

const PREVIEW_LINES = 3;

/** The list of a form has these after its rows. */
type Extra = 'showWords' | 'back';

export async function fillForm(dialogue: Dialogue, form: Form): Promise<Destination> {
  let values = form.initial;
  for (;;) {
    const findings = await form.inspect(values).catch(dialogue.explain);
    const chosen = await chooseRow(dialogue, form, values, findings);
    if (chosen === 'back') return { type: 'menu' };
    if (chosen === 'showWords') dialogue.print(...previewLines(findings?.preview ?? [], dialogue.messages));
    else if (chosen) values = await change(dialogue, form, chosen, values);
    else {
      const destination = await form.submit(values).catch(dialogue.explain);
      if (destination) return destination;
    }
  }
}

function chooseRow(
  dialogue: Dialogue,
  form: Form,
  values: Values,
  { lines, preview = [], isDoubtful }: Findings = { lines: [] },
): Promise<Row | Extra | undefined> {
  const { messages } = dialogue;
  // The preview gives words away, so it waits to be asked for unless the reading is in question.
  const shown = isDoubtful ? preview.slice(0, PREVIEW_LINES) : [];
  dialogue.print('', messages.plain.form.heading(form.title), ...lines, ...previewLines(shown, messages), '');
  const extras: Extra[] = preview.length > 0 ? ['showWords', 'back'] : ['back'];
  return dialogue.choose<Row | Extra>(
    [...form.rows(values), ...extras],
    (item) => (typeof item === 'string' ? messages.plain.form[item] : item.label),
    form.action.prompt,
    (item) => (typeof item === 'string' ? undefined : shownValue(item, values, messages)),
  );
}

function previewLines(preview: NonNullable<Findings['preview']>, { plain }: Messages): string[] {
  if (preview.length === 0) return [];
  const lines = preview.map((entry) => (entry.isDoubted ? `? ${clueLine(entry)}` : clueLine(entry)));
  return [preview[0]?.isDoubted ? plain.form.doubtedFirst : plain.form.preview, ...lines];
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
  const { form, choosing } = dialogue.messages.plain;
  const prompt = choosing.labelled(row.label, '');
  dialogue.print('', row.about);
  if (row.kind === 'secret') return dialogue.askSecret(prompt);
  if (row.kind === 'ticks') return askForTicks(dialogue, row);
  if (row.kind === 'lines') return askForLines(dialogue, values[row.name] ?? '');
  if (row.kind === 'choice') {
    return ((await dialogue.choose(row.options, ({ label }) => label)) ?? chosenOption(row, values)).value;
  }
  const offers = row.offers?.() ?? [];
  if (offers.length > 0) dialogue.print(form.usedBefore, ...numbered(offers));
  const answer = await dialogue.ask(prompt);
  // A team may be called 2.
  const isNumber = /^[1-9]$/.test(answer) && !offers.includes(answer);
  return (isNumber && offers[Number(answer) - 1]) || answer;
}

/** Adds to a list, since there is no way to edit lines that have been typed. */
async function askForLines(dialogue: Dialogue, before: string): Promise<string> {
  const { messages } = dialogue;
  dialogue.print(messages.plain.form.linesAdvice);
  const lines = before.split('\n').filter(Boolean);
  let isHidden = false;
  for (;;) {
    const prompt = messages.plain.form.linePrompt(lines.length + 1);
    const line: string = await (isHidden ? dialogue.askSecret(prompt) : dialogue.ask(prompt));
    if (line.trim() === '') return lines.join('\n');
    switch (line.startsWith('/') && typedWord(line.slice(1), messages)) {
      case 'hide':
        isHidden = true;
        break;
      case 'show':
        dialogue.print(...lines);
        break;
      case 'undo':
        lines.pop();
        break;
      default:
        lines.push(line);
    }
  }
}

async function askForTicks(dialogue: Dialogue, { titles }: TicksRow): Promise<string> {
  const { ticksPrompt, badTicks } = dialogue.messages.plain.form;
  dialogue.print(...numbered(titles), '');
  for (;;) {
    const answer = await dialogue.ask(ticksPrompt);
    const chosen = (answer.match(/[^\s,]+/g) ?? []).map((number) => titles[Number(number) - 1]);
    if (chosen.every((title) => title !== undefined)) return ticksValue(chosen);
    dialogue.printError(badTicks(titles.length));
  }
}

function shownValue(row: Row, values: Values, { plain: { form } }: Messages): string {
  const text = valueText(row, values);
  if (row.kind === 'choice' || row.kind === 'ticks') return text;
  if (!text) return `(${row.placeholder})`;
  if (row.kind === 'lines') return form.lineCount(text.split('\n').length);
  return row.kind === 'secret' ? form.hidden : text;
}
