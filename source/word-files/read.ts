import { printable } from '../engine/text.ts';
import { Problem, UsageProblem } from '../messages/problem.ts';
import { chooseWords, type WordList, type WordOptions } from './infer/choose.ts';
import { listsIn } from './infer/outline.ts';
import { type ParseOptions, parse } from './parse/formats.ts';

export { entryWord } from './entry.ts';
export type { WordList, WordOptions } from './infer/choose.ts';
export type { WordChoice } from './infer/layout.ts';

type ChooseWords = (options: WordOptions) => WordList;

/**
 * Parses a file once, and gives the function that chooses words from it. Either may throw a `Problem`.
 * It is async only so that a format's code is loaded when a file needs it, which keeps start-up short.
 */
export async function parseWords(bytes: Uint8Array, options: ParseOptions): Promise<ChooseWords> {
  const explain = (error: unknown): never => {
    if (!(error instanceof Problem)) throw error;
    const facts = { ...error.facts, file: printable(options.name) };
    throw error instanceof UsageProblem ? new UsageProblem(facts) : new Problem(facts);
  };
  const file = await parse(bytes, options).then(listsIn).catch(explain);
  return (choice) => {
    try {
      return chooseWords(file, choice);
    } catch (error) {
      return explain(error);
    }
  };
}
