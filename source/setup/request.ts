import { HOUSE_RULES, type HouseRules, MOST_SEATS } from '../engine/rules.ts';
import { type ProblemFacts, UsageProblem } from '../messages/problem.ts';
import {
  appliesTo,
  type Command,
  OPTION_LIST,
  OPTIONS,
  type OptionName,
  type OptionSpec,
  type Use,
} from './options.ts';

type ValueOf<Spec> = Spec extends { parse: (...given: never[]) => infer Value }
  ? Value
  : Spec extends { isRepeated: true }
    ? readonly string[]
    : Spec extends { value: string }
      ? string
      : boolean;

export type Options = { readonly argument?: string } & {
  readonly [Name in OptionName]?: ValueOf<(typeof OPTIONS)[Name]>;
};

/** What to play or show. Flags, set-up pages and saved games all fill this one shape, and all read it back. */
export type Request = Options & { readonly command: Command | 'menu' };

/** Options as they are typed, which is also how a room saves them. A switch is on if it has any text. */
export type Flags = Readonly<Record<string, readonly string[]>>;

const HOW_TO_READ: OptionName[] = ['section', 'word-column', 'encoding'];
const WHICH_WORDS: OptionName[] = ['pack', ...HOW_TO_READ, 'clue-column'];
const ALLOWED_WITH_RESUME: OptionName[] = [
  'plain',
  'screen-reader',
  'locale',
  'resume',
  'player',
  'review',
  'watch',
  'port',
  'web-port',
  'listen',
];

/** Each of these options brings its own words, so it goes with no file and with none of the options listed. */
const EXCLUSIONS = [
  { option: 'code', code: 'besideCode', excludes: ['rounds', 'seed', 'language', ...WHICH_WORDS] },
  { option: 'own-words', code: 'besideOwnWords', excludes: [...WHICH_WORDS, 'shuffle'] },
  { option: 'due', code: 'besideDue', excludes: [...WHICH_WORDS, 'language', 'new', 'solve', 'relaxed'] },
  {
    option: 'resume',
    code: 'besideResume',
    excludes: OPTION_LIST.map(([name]) => name).filter((name) => !ALLOWED_WITH_RESUME.includes(name)),
  },
] as const;

export function requestFrom(command: Request['command'], flags: Flags, root: URL): Request {
  const options = OPTION_LIST.map(([name]) => [name, optionFrom(name, flags[name] ?? [], root)]);
  return checked({ command, argument: flags.argument?.[0], ...Object.fromEntries(options) });
}

export function flagsOf(request: Request): Record<string, string[]> {
  const { command: _, ...options } = withoutUnset(request);
  return Object.fromEntries(
    Object.entries(options).map(([name, value]) => [name, [value].flat().map(String)]),
  );
}

/** Reads one option's value from what was typed for it. */
export function optionFrom(name: OptionName, texts: readonly string[], root: URL): unknown {
  const { value, isRepeated, parse }: OptionSpec = OPTIONS[name];
  const [text] = texts;
  if (text === undefined) return undefined;
  if (!value) return true;
  if (isRepeated) return texts;
  if (texts.length > 1) throw new UsageProblem({ code: 'flagRepeated', flag: `--${name}` });
  return parse ? parse(text, root) : text;
}

/** Refuses anything that would otherwise be ignored in silence. */
export function checked(unchecked: Request): Request {
  const request = withoutUnset(unchecked);
  const problem = misplacedOption(request) ?? wordsConflict(request) ?? otherConflict(request);
  if (problem) throw new UsageProblem(problem);
  return request;
}

export function useOf({ command, game = 'duel' }: Request): Use | undefined {
  if (command === 'menu') return undefined;
  return command === 'host' ? `host ${game}` : command;
}

export function rulesIn(request: Request): HouseRules {
  return Object.fromEntries(HOUSE_RULES.map((rule) => [rule, !!request[rule]])) as HouseRules;
}

function withoutUnset(request: Request): Request {
  const set = Object.entries(request).filter(([, value]) => value !== undefined && value !== false);
  return { ...Object.fromEntries(set), command: request.command };
}

function firstFlag(request: Request, names: readonly OptionName[]): string | undefined {
  const name = names.find((one) => one in request);
  return name && `--${name}`;
}

function misplacedOption(request: Request): ProblemFacts | undefined {
  const use = useOf(request);
  if (use === 'host practice' && request.speak) return { code: 'speakInHostedPractice' };
  const [name, spec] = OPTION_LIST.find(([one, option]) => one in request && !appliesTo(use, option)) ?? [];
  if (!spec?.for) return undefined;
  const asTyped = (one: Use): string => one.replace('host ', 'host --game ');
  return {
    code: 'flagDoesNotApply',
    flag: `--${name}`,
    command: use && asTyped(use),
    commands: spec.for.map(asTyped),
  };
}

function wordsConflict(request: Request): ProblemFacts | undefined {
  const { command, argument, pack } = request;
  if (argument === '') return { code: 'emptyArgument', command };
  if (argument && pack) return { code: 'fileAndPack' };
  for (const { code, excludes } of EXCLUSIONS.filter(({ option }) => request[option])) {
    if (argument) return { code };
    const flag = firstFlag(request, excludes);
    if (flag) return { code, flag };
  }
  // A plain duel may go on to ask for its file.
  const mayAskForFile = command === 'duel' && !pack;
  return argument || mayAskForFile ? undefined : lacksFile(request);
}

/** The problem with a request that has no file, if it says how to read one. */
export function lacksFile(request: Request): ProblemFacts | undefined {
  const flag = firstFlag(withoutUnset(request), HOW_TO_READ);
  return flag ? { code: 'flagNeedsFile', flag } : undefined;
}

function otherConflict(request: Request): ProblemFacts | undefined {
  const { watch, player = [], computer, json, csv } = request;
  if (watch && player.length > 0) return { code: 'watchAndPlayer' };
  if (json && csv) return { code: 'jsonAndCsv' };
  const most = useOf(request)?.endsWith('duel') ? MOST_SEATS - Number(computer !== undefined) : 1;
  return player.length > most ? { code: 'tooManyNames', most } : undefined;
}
