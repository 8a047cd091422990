import { PassThrough, Writable } from 'node:stream';
import { parseCommandLine } from '../../source/cli/parse.ts';
import { printReport } from '../../source/cli/reports.ts';
import { runPlain } from '../../source/plain/app.ts';
import { Dialogue } from '../../source/plain/dialogue.ts';
import { start } from '../../source/setup/start.ts';
import { ROOT, wordFile } from './files.ts';
import { playOn } from './machine.ts';

const NEXT = { type: 'next' };

export const WEEK =
  'Word,Clue\nbecause,for the reason that\nisland,land in the sea\nFebruary,a short month\n';

export const listOf = (content = WEEK) => wordFile(content, 'week.csv');

/** Where a command line leads. */
export const visit = (machine, ...args) => start(machine, parseCommandLine(args, ROOT));

/** A command in plain mode, in this process and on the machine's clock. Gives all that it prints. */
export async function command(machine, args, typed = []) {
  const request = parseCommandLine(args, ROOT);
  let printed = '';
  const output = new Writable({
    write(text, _, done) {
      printed += text;
      done();
    },
  });
  const input = new PassThrough().end(typed.map((line) => `${line}\n`).join(''));
  const isSpoken = request['screen-reader'];
  const dialogue = new Dialogue(
    { input, output, errors: output, isTyped: false, isSpoken },
    machine.messages,
  );
  const plain = { ...machine, frontEnd: 'plain' };
  if (request.command === 'report') await printReport(plain, dialogue, request);
  else await runPlain(plain, dialogue, await start(plain, request));
  return printed;
}

export const wordsOf = ({ match }) =>
  match.game.setup.entries.map(({ word, written = word.toLowerCase() }) => written);

/** Plays to the end. `tries` has what is typed at a word's first turn; all else is right at once. */
export function playThrough(game, tries = {}) {
  const { match } = game;
  const untried = new Map(Object.entries(tries));
  while (!match.link.snapshot().screen.paper) {
    const { setup, wordInPlay, round = { entry: setup.entries[wordInPlay] } } = match.game;
    const { outcome, isOnShow, entry } = round;
    if (outcome || isOnShow) playOn(match, NEXT);
    else {
      playOn(match, ...[untried.get(entry.written) ?? entry.written].flat());
      untried.delete(entry.written);
    }
  }
  return wordsOf(game);
}

/** A whole sitting or test, on a file or on the words that some flags name. Gives the words that it took. */
export async function sit(machine, list, { name = 'Cara', tries, game = 'practice' } = {}) {
  return playThrough(await visit(machine, game, ...[list].flat(), '--player', name), tries);
}

export async function reportRows(machine, ...args) {
  return JSON.parse(await command(machine, ['report', ...args, '--json'])).rows;
}
