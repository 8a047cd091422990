import { printable } from '../engine/text.ts';
import type { Messages } from '../messages/catalog.ts';
import { messagesFor } from '../messages/locales.ts';
import { type ProblemFacts, problemText } from '../messages/problem.ts';
import { Dialogue } from '../plain/dialogue.ts';
import type { Destination } from '../setup/destination.ts';
import { doubtLines, type List, optionsFor, readList } from '../setup/list.ts';
import type { Machine } from '../setup/machine.ts';
import { playersFor } from '../setup/players.ts';
import type { Request } from '../setup/request.ts';
import { start } from '../setup/start.ts';
import { withScreensWords } from '../setup/words-language.ts';
import { neededLanguage } from '../storage/built-in.ts';
import { DataFolder, dataFolderPath } from '../storage/data-folder.ts';
import { isLarge, unquote } from '../storage/paths.ts';
import { beforeInterrupt, exitNow, exitOnSignals, reportErrorsIn } from './exit.ts';
import { followsSettings, hasFullScreen, messagesOf, printsReport, systemTag } from './language.ts';

/** Runs a command in the front end that suits the terminal. Only that one is loaded. */
export async function run(request: Request, root: URL): Promise<void> {
  const folder = new DataFolder(dataFolderPath());
  // A warning waits until its language is known, and until the full screen can show it.
  const warnings: ProblemFacts[] = [];
  folder.onWarning = (warning) => warnings.push(warning);
  const messages = await messagesOf(request, folder);
  reportErrorsIn(messages);
  const dialogue = localDialogue(!!request['screen-reader'], messages);
  const isPlain = !hasFullScreen(request);
  async function switchLanguage(tag = systemTag()): Promise<void> {
    machine.messages = await messagesFor(tag);
    dialogue.messages = machine.messages;
    reportErrorsIn(machine.messages);
    machine.onLanguageChange?.();
  }
  const machine: Machine = {
    root,
    folder,
    messages,
    ...(followsSettings(request) && { switchLanguage }),
    wordsLanguage: menuLanguageOf(request, root),
    now: () => new Date(),
    locale: () => new Intl.Collator().resolvedOptions().locale,
    records: dialogue.streams.isTyped,
    frontEnd: isPlain ? 'plain' : 'full-screen',
    serve: async (...given) => (await import('./serve.ts')).serve(machine, ...given),
  };
  const textOf = (warning: ProblemFacts): string => problemText(warning, machine.messages);
  function printWarnings(): void {
    folder.onWarning = (warning) => dialogue.printError(textOf(warning));
    warnings.splice(0).forEach(folder.onWarning);
  }
  folder.makePrivate();
  if (isPlain || printsReport(request)) printWarnings();

  // A file argument may be a silent pipe, which only the default handling of Ctrl+C can interrupt.
  if (!request.argument) exitOnSignals();
  if (printsReport(request)) return (await import('./reports.ts')).printReport(machine, dialogue, request);

  // It is settled before the full screen opens, so that errors stay in view.
  const first = await firstDestination(machine, dialogue, request);
  exitOnSignals();
  // A closed window gives no chance to ask, but the disk may have been freed since the last try.
  process.on('exit', () => folder.unsaved.retry());

  if (isPlain || first.type === 'message') {
    printWarnings();
    return runInLines(machine, dialogue, first);
  }
  const [{ launch }, { localTerminal }] = await Promise.all([
    import('../ui/launch.tsx'),
    import('../terminal/local.ts'),
  ]);
  const { farewell, closed } = await launch(machine, localTerminal(), first, warnings.map(textOf));
  // Added after the terminal's own exit handler, so that this lands on the main screen.
  process.on('exit', () => dialogue.print(...farewell.lines));
  await closed;
  // Standard input is still being read, and would keep the program running.
  exitNow(0);
}

/** Plain mode reminds the player of unsaved work at each prompt, and asks about it on every way out. */
async function runInLines(machine: Machine, dialogue: Dialogue, first: Destination): Promise<void> {
  const { unsaved } = machine.folder;
  let wasUnsaved = false;
  function reminder(): string | undefined {
    const text = dialogue.messages.unsaved;
    const isMended = wasUnsaved && !unsaved.failure;
    wasUnsaved = unsaved.failure !== undefined;
    return isMended ? text.savedAfterAll : unsaved.failure && text.reminder(unsaved.failure.cause);
  }
  let asked: Promise<void> | undefined;
  function askOnce(): Promise<void> | undefined {
    if (!asked && !unsaved.retry())
      asked = import('../plain/unsaved.ts').then(({ askAboutUnsaved }) => askAboutUnsaved(machine, dialogue));
    return asked;
  }
  if (dialogue.streams.isTyped) dialogue.reminder = reminder;
  beforeInterrupt(askOnce);
  await (await import('../plain/app.ts')).runPlain(machine, dialogue, first).finally(askOnce);
  dialogue.close();
}

/** This process's own streams, as lines. */
function localDialogue(isSpoken: boolean, messages: Messages): Dialogue {
  const { stdin, stdout, stderr, env } = process;
  const dialogue = new Dialogue(
    {
      input: stdin.on('interrupt', () => process.emit('SIGINT', 'SIGINT')),
      output: stdout,
      errors: stderr,
      isTyped: !!stdin.isTTY,
      canErase: stdout.isTTY && env.TERM !== 'dumb' && !isSpoken,
      isSpoken,
    },
    messages,
  );
  process.on('exit', () => dialogue.onCutOff?.());
  return dialogue;
}

/** The full screen first shows a reading that may be wrong. */
async function firstDestination(
  machine: Machine,
  dialogue: Dialogue,
  request: Request,
): Promise<Destination> {
  const { command, argument } = request;
  const isPlain = machine.frontEnd === 'plain';
  // Twin names are refused before any file is asked for.
  if (command === 'duel') playersFor('duel', request.player, request.computer !== undefined);
  if (argument === undefined) return startWithNoFile(machine, dialogue, request);
  if (dialogue.streams.isTyped && isLarge(argument))
    dialogue.printError(machine.messages.start.reading(printable(argument)));
  const { openNamedList } = await import('../setup/list-settings.ts');
  const { request: settled, open, list } = await openNamedList(machine, request, argument);
  if (list.doubts.length === 0 || (isPlain && command !== 'host')) return start(machine, settled, list);
  // A misread costs a class its marks, so a host is told before the room opens, and asked if they can answer.
  if (isPlain && !dialogue.streams.isTyped) {
    for (const line of doubtLines(list, machine.messages)) dialogue.printError(line);
    return start(machine, settled, { ...list, doubts: [] });
  }
  const { previewForm } = await import('../setup/forms/file-rows.ts');
  const asRead = { ...settled, ...optionsFor(list.source) };
  const form = previewForm(machine, open, asRead, (chosen, checked) => start(machine, chosen, checked));
  return { type: 'form', form };
}

/** A plain duel asks for its file. Built-in words follow the screens' language only where no script is reading. */
async function startWithNoFile(machine: Machine, dialogue: Dialogue, request: Request): Promise<Destination> {
  const asks = request.command === 'duel' && !request.pack && machine.frontEnd === 'plain';
  const list = asks ? await askForList(machine, dialogue, request) : undefined;
  const followsScreens = !list && followsSettings(request);
  return start(machine, followsScreens ? withScreensWords(machine, request) : request, list);
}

/** An empty answer gives no list, which means the built-in words. */
async function askForList(
  { root, messages }: Machine,
  dialogue: Dialogue,
  request: Request,
): Promise<List | undefined> {
  // A piped duel between people is as in the transcripts, which have nothing on standard error.
  if (dialogue.streams.isTyped || request.computer) dialogue.printError(messages.start.enterForBuiltIn);
  for (;;) {
    const argument = unquote(await dialogue.ask(messages.start.filePrompt));
    if (argument === '') return undefined;
    const list = await readList(root, { ...request, argument }).catch(dialogue.explain);
    if (list) return list;
  }
}

/** Any other command's `--language` may be that of a file, which says nothing of the menu. */
function menuLanguageOf({ command, language }: Request, root: URL): string | undefined {
  const isForMenu = command === 'menu' || command === 'daily';
  return language && isForMenu ? neededLanguage(root, language).tag : undefined;
}
