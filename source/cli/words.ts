import { UsageProblem } from '../engine/problem.ts';
import { printable } from '../engine/text.ts';
import type { Dialogue } from '../plain/dialogue.ts';
import type { Destination } from '../setup/destination.ts';
import type { Start } from '../setup/start.ts';
import { ifGiven, languageFrom, packFrom } from '../setup/values.ts';
import type { Machine } from '../storage/machine.ts';
import { isLarge, unquote } from '../storage/paths.ts';
import { openWordFile, readWordFile, type WordFile, wordsIn } from '../storage/word-file.ts';
import type { WordOptions } from '../word-files/read.ts';
import { type Command, FILE_FLAGS } from './commands.ts';
import type { Flags } from './parse.ts';

/** Where a command's words come from. With no file and no pack, they are its usual ones. */
export type Words = { readonly file?: WordFile; readonly pack?: string; readonly language?: string };

const BUILT_IN_ADVICE = 'To play the built-in words, just press Enter.';

/** For a command that only prints. */
export async function wordsOf(
  machine: Machine,
  { argument, flags }: Command,
  keepsCase = false,
): Promise<Words> {
  const options = { ...wordOptionsOf(flags), keepsCase, allowPipe: true };
  const flag = argument === undefined && FILE_FLAGS.find((known) => flags[known]);
  if (flag) throw new UsageProblem(`--${flag} says how to read a word file. Name the file too.`);
  const file = argument === undefined ? undefined : await readWordFile(argument, options);
  return {
    file,
    pack: ifGiven(flags.pack, (text) => packFrom(text, machine.root)),
    language: options.language,
  };
}

/** For a command that plays. The full screen first shows a reading that may be wrong. */
export async function startOnWords(
  machine: Machine,
  dialogue: Dialogue,
  command: Command,
  start: (words: Words) => Promise<Start>,
): Promise<Destination> {
  const { name, argument, flags } = command;
  const options = { ...wordOptionsOf(flags), keepsCase: name === 'practice' };
  const { language } = options;
  if (argument === undefined) {
    const asks = name === 'duel' && !flags.pack && machine.frontEnd === 'plain';
    if (!asks) return start(await wordsOf(machine, command));
    // A piped duel between people is as in the transcripts, which have nothing on standard error.
    if (dialogue.streams.isTyped || flags.computer) dialogue.printError(BUILT_IN_ADVICE);
    return start({ file: await askForWordFile(dialogue, options), language });
  }

  if (dialogue.streams.isTyped && isLarge(argument)) dialogue.printError(`Reading ${printable(argument)}…`);
  const open = await openWordFile(argument, { ...options, allowPipe: true });
  const file = wordsIn(open, options);
  if (machine.frontEnd === 'plain' || !file.notes.some(({ doubtful }) => doubtful))
    return start({ file, language });
  const { previewForm } = await import('../setup/forms/file-choices.ts');
  const form = previewForm(open, { ...options, ...file.choice }, (checked) =>
    start({ file: checked, language }),
  );
  return { type: 'form', form };
}

function wordOptionsOf(flags: Flags): WordOptions {
  return {
    language: ifGiven(flags.language, languageFrom),
    sections: flags.section,
    wordColumn: flags['word-column'],
    clueColumn: flags['clue-column'],
    encoding: flags.encoding,
  };
}

/** An empty answer gives no file, which means the built-in words. */
async function askForWordFile(dialogue: Dialogue, options: WordOptions): Promise<WordFile | undefined> {
  for (;;) {
    const path = unquote(await dialogue.ask('Enter the name of your word file: '));
    if (path === '') return undefined;
    const file = await readWordFile(path, options).catch(dialogue.explain);
    if (file) return file;
  }
}
