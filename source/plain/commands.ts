import { type Intent, isFinished, type Offer, offerOf, type Snapshot } from '../match/snapshot.ts';
import type { Messages } from '../messages/catalog.ts';
import { offerText } from '../messages/play.ts';
import { LEVELS } from '../solver/levels.ts';
import { markLines } from './class-lines.ts';
import { levelChoices, waitLine } from './prompts.ts';
import { boardStatus, lettersStatus, ownView, scoreStatus, whoStatus } from './status.ts';
import type { Style } from './style.ts';
import { folded, type TypedWord, typedWord } from './typed-words.ts';

/** A line means an intent to send, lines to print at no cost, or the wish to leave or to choose another game. */
export type Meaning = Intent | string[] | 'quit' | 'new';

type Command = {
  readonly name: TypedWord;
  /** This is its line in the help. */
  readonly help: string;
  meaning(rest: string): Meaning;
};

/** The other intents are answers to a prompt. */
type CommandType = Exclude<Offer['type'], 'guess' | 'join' | 'set-word' | 'correct' | 'catch-up'>;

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
  const { words, help, spelling } = messages.plain;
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
  for (const command of actions.flatMap((offer) => commandFor(offer, messages) ?? []))
    commands.set(command.name, command);
  if (screen.type === 'class-test') {
    // Lines cannot be taken back, so the marks and the word are printed again and not hidden.
    const marks = markLines(screen, messages);
    if (marks.length > 0) add('marks', about.marks, marks);
    if (screen.word) add('show', about.show, [spelling.wordIs(screen.word)]);
  }
  const isBetweenGames = screen.type === 'lobby' || isFinished(screen);
  if (room && !room.you && isBetweenGames) add('new', about.new, 'new');
  add('quit', about.quit, 'quit');
  return commands;
}

function commandFor(offer: Offer, messages: Messages): Command | undefined {
  const { type } = offer;
  if (type === 'guess' || type === 'join' || type === 'set-word') return undefined;
  if (type === 'correct' || type === 'catch-up') return undefined;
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
