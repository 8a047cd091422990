import { type Intent, isFinished, type Offer, offerOf, type Snapshot } from '../match/snapshot.ts';
import type { Messages } from '../messages/catalog.ts';
import { offerText } from '../messages/play.ts';
import { LEVELS } from '../solver/levels.ts';
import { markLines } from './class-lines.ts';
import { answerList } from './paper-lines.ts';
import { levelChoices, waitLine } from './prompts.ts';
import { boardStatus, lettersStatus, ownView, scoreStatus, whoStatus } from './status.ts';
import type { Style } from './style.ts';
import { folded, type TypedWord, typedWord } from './typed-words.ts';

/** A line means an intent to send, lines to print at no cost, or a dialogue of its own. */
export type Meaning = Intent | string[] | 'quit' | 'new' | 'correct';

type Command = {
  readonly name: TypedWord;
  /** This is its line in the help. */
  readonly help: string;
  meaning(rest: string): Meaning;
};

/** The other intents are answers to a prompt. */
type CommandType = Exclude<Offer['type'], 'guess' | 'join' | 'set-word' | 'correct'>;

/** Reads a line as a command, which costs nothing. It gives nothing for a line that is an answer. */
export function commandIn(entry: string, snapshot: Snapshot, style: Style): Meaning | undefined {
  const { messages } = style;
  const { screen } = snapshot;
  const commands = commandsFor(snapshot, style);
  const [, slash, word = '', rest = ''] = /^(\/?)(\S*)\s*(.*)$/.exec(entry) ?? [];
  const name = typedWord(word, messages);
  const command = name && commands.get(name);
  // People type commands without the slash too, but where a whole word may be tried they could be the word.
  const isBare = entry === '?' || (!takesWords(snapshot) && (name === 'help' || command));
  if (!slash && !isBare) return undefined;
  if (command) return command.meaning(rest);
  if (name === 'start' && screen.type === 'lobby') return [waitLine(snapshot, messages) ?? ''];
  if (name === 'end' && commands.has('new')) return 'quit';
  // Between words there is no turn to pass, only the wait for the next word.
  if (name === 'pass' && screen.type === 'board' && commands.has('next')) return { type: 'next' };
  return helpLines([...commands.values()], snapshot, style);
}

function helpLines(
  commands: readonly Command[],
  { room }: Snapshot,
  { messages, isSpoken }: Style,
): string[] {
  const forScreenReader = room?.you && !isSpoken ? [messages.room.forScreenReader] : [];
  return [messages.plain.help.heading, ...commands.map(({ help }) => help), ...forScreenReader];
}

function takesWords(snapshot: Snapshot): boolean {
  return (
    !!offerOf(snapshot, 'set-word') || snapshot.screen.type === 'spelling' || !!ownView(snapshot)?.rules.solve
  );
}

function commandsFor(snapshot: Snapshot, style: Style): Map<TypedWord, Command> {
  const { screen, room, actions } = snapshot;
  const { messages } = style;
  const { words, help } = messages.plain;
  const { about } = help;
  const commands = new Map<TypedWord, Command>();
  const add = (name: TypedWord, text: string, meaning: Meaning | undefined): void => {
    if (meaning)
      commands.set(name, { name, help: help.line(`/${words[name]}`, text), meaning: () => meaning });
  };
  const isSolo = ownView(snapshot)?.mode === 'solo' && !room;
  add('board', about.board, boardStatus(snapshot, style));
  add('letters', about.letters, lettersStatus(snapshot, messages));
  add('score', isSolo ? about.guesses : about.score, scoreStatus(snapshot, style));
  add('who', about.who, whoStatus(snapshot, messages));
  const offered = actions.flatMap((offer) => commandFor(offer, messages) ?? []);
  for (const command of [...offered, ...testCommands(snapshot, messages)])
    commands.set(command.name, command);
  const isBetweenGames = screen.type === 'lobby' || isFinished(screen);
  if (room && !room.you && isBetweenGames) add('new', about.new, 'new');
  add('quit', about.quit, 'quit');
  return commands;
}

/** A class's test has these beside its offers. */
function testCommands({ screen, room }: Snapshot, messages: Messages): Command[] {
  const { words, help, spelling, paper, classTest } = messages.plain;
  const command = (
    name: TypedWord & keyof typeof help.about,
    meaning: (rest: string) => Meaning | undefined,
    ...follows: string[]
  ): Command => {
    const usage = [`/${words[name]}`, ...follows].join(' ');
    return {
      name,
      help: help.line(usage, help.about[name]),
      meaning: (rest) => meaning(rest) ?? [help.usage(usage)],
    };
  };
  if (room && screen.type === 'spelling' && screen.sheet) {
    const { sheet } = screen;
    const turn = (rest: string): Meaning =>
      sheet.answers[Number(rest) - 1]
        ? { type: 'turn', word: Number(rest) }
        : [paper.noSuchWord(sheet.answers.length)];
    return [
      command('word', turn, help.arguments.number),
      command('paper', () => answerList(sheet, messages)),
    ];
  }
  if (screen.type !== 'class-test') return [];
  const { word, marks, pupils } = screen;
  if (!marks) return word ? [command('show', () => [spelling.wordIs(word)])] : [];
  // Lines cannot be taken back, so the marks and the word are printed again and not hidden.
  const shown = pupils.every(({ isBlank }) => isBlank) ? [classTest.allBlank] : markLines(screen, messages);
  return [
    ...(shown.length > 0 ? [command('marks', () => shown)] : []),
    command('accept', acceptance, help.arguments.numberAndSpelling),
    command('correct', () => 'correct'),
  ];
}

function acceptance(rest: string): Intent | undefined {
  const [, number, text] = /^(\d{1,6})\s+(.+)$/.exec(rest) ?? [];
  return text ? { type: 'correct', change: { type: 'accept', word: Number(number) - 1, text } } : undefined;
}

function commandFor(offer: Offer, messages: Messages): Command | undefined {
  const { type } = offer;
  if (type === 'guess' || type === 'join' || type === 'set-word' || type === 'correct') return undefined;
  const { words, help } = messages.plain;
  const name = nameOf(type);
  const usage = [`/${words[name]}`, ...argumentsOf(type, messages)].join(' ');
  const abouts: Partial<Record<TypedWord, string>> = help.about;
  // A label says whether its button shows or hides.
  const about = name === 'show' || name === 'marks' ? undefined : abouts[name];
  return {
    name,
    help: about ? help.line(usage, about) : help.lineFromLabel(usage, offerText(offer, messages)),
    meaning: (rest) => intentOf(type, rest, messages) ?? [help.usage(usage)],
  };
}

function nameOf(type: CommandType): TypedWord {
  if (type === 'accept') return 'right';
  return type === 'again' ? 'rematch' : type;
}

function argumentsOf(type: CommandType, messages: Messages): string[] {
  const { name, twoNames } = messages.plain.help.arguments;
  if (type === 'computer') return [levelChoices(messages)];
  if (type === 'rename') return [twoNames];
  return type === 'remove' || type === 'admit' || type === 'refuse' ? [name] : [];
}

/** Gives nothing if what follows the command does not suit it. */
function intentOf(type: CommandType, rest: string, messages: Messages): Intent | undefined {
  switch (type) {
    case 'computer': {
      const typed = folded(rest || 'medium');
      const level = LEVELS.find((known) => known === typed || folded(messages.game.levels[known]) === typed);
      return level && { type, level };
    }
    case 'remove':
    case 'admit':
    case 'refuse':
      return rest ? { type, name: rest } : undefined;
    case 'rename': {
      const [name, to] = twoNames(rest, messages);
      return name && to ? { type, name, to } : undefined;
    }
    case 'drop':
      return { type, ofMiss: true };
    default:
      return { type };
  }
}

/** Names of one word each need no "to" between them. */
function twoNames(text: string, messages: Messages): string[] {
  const words = text.split(/\s+/);
  const middle = words.findIndex((word, index) => index > 0 && typedWord(word, messages) === 'to');
  if (middle > 0) return [words.slice(0, middle).join(' '), words.slice(middle + 1).join(' ')];
  return words.length === 2 ? words : [];
}
