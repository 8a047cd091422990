import type { View } from '../engine/view.ts';
import { type Intent, isFinished, offerOf, type Snapshot } from '../match/snapshot.ts';
import { clueOf, wordNumberText } from '../messages/board.ts';
import { FOR_A_SCREEN_READER } from '../messages/hosting.ts';
import { guessCountText, offerText } from '../messages/play.ts';
import { waitingText } from '../messages/room.ts';
import { oneOf } from '../setup/values.ts';
import { LEVELS } from '../solver/levels.ts';
import {
  answerLines,
  awayLines,
  hardestText,
  markLines,
  pupilText,
  raceWordLines,
  rollText,
  standingLines,
  testWordLines,
  triedLines,
} from './room-lines.ts';
import { questionLines } from './spelling-lines.ts';
import { SPOKEN, type Voice } from './voices.ts';

/** An intent to send, lines to print at no cost, or the wish to leave or to choose another game. */
export type Meaning = Intent | string[] | 'quit' | 'new';

type Command = { readonly about: string; readonly usage?: string; meaning(rest: string): Meaning };

/** Where a command is not called by its intent's own name. */
const NAMES: Partial<Record<Intent['type'], string>> = { accept: 'right', again: 'rematch' };
/** Where a button's label would say no more than the command does. */
const ABOUTS: Partial<Record<Intent['type'], string>> = {
  start: 'begin with those here',
  computer: 'give the computer a seat',
  watch: 'give up your seat, and only watch',
  again: 'play again',
  rename: 'give a guest another name',
  remove: "put a guest out, and keep their game off everyone's record",
  lock: 'lock the room against newcomers, or unlock it',
};
const USAGES: Partial<Record<Intent['type'], string>> = {
  computer: LEVELS.join('|'),
  remove: 'NAME',
  admit: 'NAME',
  refuse: 'NAME',
  rename: 'NAME to NEW',
};

/** The entries that cost nothing. Gives nothing for any other. */
export function commandIn(entry: string, snapshot: Snapshot, voice: Voice): Meaning | undefined {
  const commands = commandsFor(snapshot, voice);
  const [, slash, word = '', rest = ''] = /^(\/?)(\S*)\s*(.*)$/.exec(entry) ?? [];
  const name = word.toLowerCase();
  // People type these without the slash too, but where a whole word may be tried they could be the word.
  const takesWords =
    offerOf(snapshot, 'set-word') || snapshot.screen.type === 'spelling' || viewIn(snapshot)?.rules.solve;
  const isBare = entry === '?' || (!takesWords && (name === 'help' || commands.has(name)));
  if (!slash && !isBare) return undefined;
  const { screen } = snapshot;
  if (name === 'start' && screen.type === 'lobby' && !commands.has(name))
    return [`${waitingText(snapshot)}.`];
  if (name === 'end' && commands.has('new')) return 'quit';
  // Between words there is no turn to pass, only the wait for the next word.
  const command =
    commands.get(name) ?? (name === 'pass' && screen.type === 'board' ? commands.get('next') : undefined);
  const help = Array.from(
    commands,
    ([known, { usage, about }]) => `/${known}${usage ? ` ${usage}` : ''}: ${about}.`,
  );
  if (snapshot.room?.you && voice !== SPOKEN) help.push(FOR_A_SCREEN_READER);
  return command?.meaning(rest) ?? ['These commands are free:', ...help];
}

function commandsFor(snapshot: Snapshot, voice: Voice): Map<string, Command> {
  const { screen, room, actions } = snapshot;
  const commands = new Map<string, Command>();
  const tell = (name: string, about: string, lines: string[] | undefined): void => {
    if (lines) commands.set(name, { about, meaning: () => lines });
  };
  const view = viewIn(snapshot);
  tell('board', 'where things stand', boardOf(snapshot, voice));
  tell('letters', 'the letters guessed', lettersOf(snapshot));
  tell('score', view?.mode === 'solo' && !room ? 'the guesses used' : 'the scores', scoreOf(snapshot, voice));
  tell('who', 'who is here', whoOf(snapshot));
  for (const offer of actions) {
    const { type } = offer;
    const label = offerText(offer);
    if (type === 'guess' || type === 'join' || type === 'set-word') continue;
    const about = /^I /.test(label) ? label : label.charAt(0).toLowerCase() + label.slice(1);
    commands.set(NAMES[type] ?? type, {
      about: ABOUTS[type] ?? about,
      usage: USAGES[type],
      meaning: (rest) => intentOf(type, rest),
    });
  }
  // Lines cannot be taken back, so the marks and the word are printed again and not hidden.
  const marks = screen.type === 'class-test' ? markLines(screen) : [];
  if (marks.length > 0) tell('marks', 'show the marks', marks);
  if (screen.type === 'class-test' && screen.word)
    tell('show', 'show the word here', [`The word is ${screen.word}`]);
  if (room && !room.you && (screen.type === 'lobby' || isFinished(screen)))
    commands.set('new', { about: 'choose another game or other words', meaning: () => 'new' });
  return commands.set('quit', { about: 'leave', meaning: () => 'quit' });
}

function intentOf(type: Exclude<Intent['type'], 'guess' | 'join' | 'set-word'>, rest: string): Meaning {
  if (type === 'computer') return { type, level: oneOf(LEVELS, rest || 'medium', 'a computer level') };
  if (USAGES[type] && !rest) return [`Type /${type} ${USAGES[type]}.`];
  if (type === 'remove' || type === 'admit' || type === 'refuse') return { type, name: rest };
  if (type !== 'rename') return { type };
  const [, name, to] = /^(.+?) to (.+)$/i.exec(rest) ?? /^(\S+) (\S+)$/.exec(rest) ?? [];
  return name && to ? { type, name, to } : [`Type /rename ${USAGES.rename}.`];
}

function viewIn({ screen }: Snapshot): View | undefined {
  if (screen.type === 'board') return screen.view;
  if (screen.type === 'race') return screen.own;
  return screen.type === 'spelling' ? screen.letters : undefined;
}

function boardOf(snapshot: Snapshot, voice: Voice): string[] | undefined {
  const { screen } = snapshot;
  const waiting = waitingText(snapshot);
  const wait = waiting ? [`${waiting}.`] : [];
  switch (screen.type) {
    case 'board': {
      const { view } = screen;
      return [
        ...voice.word(view),
        ...(view.clue ? [voice.clue(clueOf(view) ?? '')] : []),
        ...(view.mode === 'duel' ? voice.turn(view) : []),
      ];
    }
    case 'spelling':
      return [
        ...questionLines(screen, voice),
        ...(screen.letters ? voice.word(screen.letters) : []),
        ...wait,
      ];
    case 'race':
      return [wordNumberText(screen), ...raceWordLines(screen, voice), ...wait];
    case 'class-test':
      return screen.isOver ? undefined : [...testWordLines(screen, voice), ...wait];
    case 'class-practice':
      return [...screen.pupils.map(pupilText), hardestText(screen)];
    default:
      return undefined;
  }
}

function scoreOf({ screen }: Snapshot, voice: Voice): string[] | undefined {
  if (screen.type === 'race') return standingLines(screen);
  if (screen.type !== 'board') return undefined;
  return screen.view.mode === 'duel' ? voice.scores(screen.view) : [`${guessCountText(screen.view)}.`];
}

function whoOf({ screen, room }: Snapshot): string[] | undefined {
  const answers = screen.type === 'class-test' && !screen.isOver ? answerLines(screen) : undefined;
  return room && [...(answers ?? [rollText(room)]), ...awayLines(room)];
}

function lettersOf(snapshot: Snapshot): string[] | undefined {
  const { screen } = snapshot;
  if (screen.type === 'race' && screen.tried.length > 0) return triedLines(screen);
  const moves = viewIn(snapshot)?.moves;
  const those = (wanted: string): string =>
    moves?.flatMap(({ verdict, text }) => (verdict === wanted ? text : [])).join(', ') || 'none';
  return moves && [`In the word: ${those('hit')}. Not in the word: ${those('miss')}.`];
}
