import { HOUSE_RULES, type HouseRules, MOST_SEATS } from '../engine/rules.ts';
import { UsageProblem } from '../messages/problem.ts';
import { type Command, OPTION_ROWS, type OPTIONS, type OptionName, type Use } from './options.ts';

type ValueOf<Row> = Row extends { parse: (...given: never[]) => infer Value }
  ? Value
  : Row extends { isRepeated: true }
    ? readonly string[]
    : Row extends { value: string }
      ? string
      : boolean;

/** What is wanted, whether it came from flags, a set-up page or a saved game. */
export type Request = { readonly command: Command | 'menu'; readonly argument?: string } & {
  readonly [Name in OptionName]?: ValueOf<(typeof OPTIONS)[Name]>;
};

/** The same as it was typed. A switch that is on has one text, whatever it says. */
export type Given = { readonly [Name in OptionName | 'argument']?: readonly string[] };

const HOW_TO_READ: OptionName[] = ['section', 'word-column', 'encoding'];
const WHICH_WORDS: OptionName[] = ['pack', ...HOW_TO_READ, 'clue-column'];
/** A resumed room keeps everything else. */
const BESIDE_RESUME: OptionName[] = [
  'plain',
  'screen-reader',
  'resume',
  'player',
  'review',
  'watch',
  'port',
  'web-port',
  'listen',
];

/** Refuses anything that would otherwise be ignored in silence. */
export function requestFrom(command: Request['command'], given: Given, root: URL): Request {
  const rows = OPTION_ROWS.filter(([name]) => given[name]?.length);
  const values = rows.map(([name, { value, isRepeated, parse }]) => {
    const texts = given[name] ?? [];
    const [text = ''] = texts;
    if (!value) return [name, true];
    if (texts.length > 1 && !isRepeated)
      throw new UsageProblem(`--${name} was given more than once. Keep one.`);
    return [name, isRepeated ? texts : parse ? parse(text, root) : text];
  });
  const request: Request = { command, argument: given.argument?.[0], ...Object.fromEntries(values) };
  const use = useOf(request);
  if (use === 'host practice' && request.speak)
    throw new UsageProblem(
      'In a hosted practice each guest is on a word of their own, so one computer cannot say them. Leave out --speak, or host --game test.',
    );
  for (const [name, { for: uses }] of rows) {
    if (!uses || (use && uses.includes(use))) continue;
    const spelt = (one: Use): string => one.replace('host ', 'host --game ');
    throw new UsageProblem(
      `--${name} does not apply to ${use ? spelt(use) : 'the menu'}. It goes with: ${uses.map(spelt).join(', ')}.`,
    );
  }
  refuseConflicts(request);
  return request;
}

export function givenIn({ command: _, ...options }: Request): Record<string, string[]> {
  const present = Object.entries(options).filter(([, value]) => value !== undefined && value !== false);
  return Object.fromEntries(present.map(([name, value]) => [name, [value].flat().map(String)]));
}

export function useOf({ command, game = 'duel' }: Request): Use | undefined {
  if (command === 'menu') return undefined;
  return command === 'host' ? `host ${game}` : command;
}

export function rulesIn(request: Request): HouseRules {
  return Object.fromEntries(HOUSE_RULES.map((rule) => [rule, !!request[rule]])) as HouseRules;
}

function refuseConflicts(request: Request): void {
  const { command, argument } = request;
  const refuse = (message: string): never => {
    throw new UsageProblem(message);
  };
  const first = (names: readonly OptionName[]): string | undefined =>
    names.filter((name) => request[name] !== undefined).map((name) => `--${name}`)[0];
  const leaveOut = (reason: string, names: readonly OptionName[]): void => {
    const extra = argument ? 'the file' : first(names);
    if (extra) refuse(`${reason} Leave out ${extra}.`);
  };

  if (argument === '') refuse(`The argument to ${command} is empty. Fill it in, or leave it out.`);
  if (argument && request.pack) refuse('--pack chooses built-in words. Give a file or a pack, not both.');
  if (request.code)
    leaveOut('--code carries its own word and language.', ['rounds', 'seed', 'language', ...WHICH_WORDS]);
  if (request['own-words'])
    leaveOut('With --own-words the players bring the words.', [...WHICH_WORDS, 'shuffle']);
  if (request.resume) {
    const others = OPTION_ROWS.map(([name]) => name).filter((name) => !BESIDE_RESUME.includes(name));
    leaveOut("--resume keeps the saved game's words, rules and seats.", others);
  }
  // A plain duel may go on to ask for its file.
  const reading = !argument && (command !== 'duel' || request.pack) && first(HOW_TO_READ);
  if (reading) refuse(`${reading} says how to read a word file. Name the file too.`);
  if (request.watch && request.player)
    refuse('With --watch nobody plays here, and guests give their own names. Leave out --player.');
  if (request.json && request.csv) refuse('Give --json or --csv, not both.');
  const people = useOf(request)?.endsWith('duel') ? MOST_SEATS - (request.computer ? 1 : 0) : 1;
  if ((request.player?.length ?? 0) > people)
    refuse(`This game has room for ${people > 1 ? `${people} names` : 'one name'}. Leave out a --player.`);
}
