import { isOver } from '../engine/game.ts';
import {
  FOR_A_SCREEN_READER,
  fingerprintText,
  joinCommand,
  pageAddress,
  RESUME_HOSTING,
} from '../messages/hosting.ts';
import { START_PROMPT } from '../messages/play.ts';
import type { Destination, GameVisit, RoomVisit, Way } from '../setup/destination.ts';
import type { Machine } from '../setup/machine.ts';
import { type Dialogue, InputEnded } from './dialogue.ts';
import { Follower } from './follower.ts';

const MENU: Destination = { type: 'menu' };
const RESUME_ADVICE = 'To go on with this game, run: wordguess-tui resume';

/** Goes from place to place. A command ends where a menu's player would be back at the menu. */
export async function runPlain(machine: Machine, dialogue: Dialogue, first: Destination): Promise<void> {
  const hasMenu = first.type === 'menu';
  let place = first;
  let last: Destination | undefined;
  try {
    do {
      const isOwnPage = hasMenu && place.type !== 'menu' && place.type !== 'form';
      if (isOwnPage) dialogue.print('');
      const next = await visit(machine, dialogue, place, hasMenu, last);
      if (isOwnPage) dialogue.print('');
      if (place.type === 'game' || place.type === 'room') last = place;
      place = next ?? MENU;
    } while (place.type !== 'quit' && (hasMenu || place.type !== 'menu'));
  } catch (error) {
    // Ctrl+D leaves the menu, and so may a script that has played its game.
    const mayLeave = place.type === 'menu' && (last !== undefined || dialogue.streams.isTyped);
    if (!(error instanceof InputEnded && mayLeave)) throw error;
  }
}

async function visit(
  machine: Machine,
  dialogue: Dialogue,
  place: Destination,
  hasMenu: boolean,
  last: Destination | undefined,
): Promise<Destination | undefined> {
  switch (place.type) {
    case 'menu':
      return (await import('./menu.ts')).chooseFromMenu(
        machine,
        dialogue,
        last?.type === 'game' ? waysOn(last) : [],
      );
    case 'form':
      return (await import('./form.ts')).fillForm(dialogue, place.form);
    case 'game':
      return playGame(dialogue, place, hasMenu);
    case 'room':
      return host(dialogue, place);
    case 'statistics':
      await (await import('./statistics.ts')).showStatistics(machine, dialogue, hasMenu, place.player);
      break;
    case 'report':
      dialogue.print(...(await import('./report.ts')).reportLines(place.report, dialogue));
      break;
    case 'how-to-play': {
      const { howToPlay } = await import('../setup/how-to-play.ts');
      dialogue.print(
        howToPlay(dialogue.messages)
          .map(({ title, paragraphs }) => [title, ...paragraphs].join('\n'))
          .join('\n\n'),
      );
      break;
    }
    case 'message':
      dialogue.print(...place.lines);
  }
  return undefined;
}

/** What the full screen has as buttons under a result. */
function waysOn({ match, again, earlier }: GameVisit): Way[] {
  return [isOver(match.game) ? again : undefined, earlier].filter((way) => way !== undefined);
}

async function playGame(
  dialogue: Dialogue,
  game: GameVisit,
  hasMenu: boolean,
): Promise<Destination | undefined> {
  const { match, notes, welcome } = game;
  const { hints, review, rounds } = match.plan.origin;
  const earlier = hasMenu ? game.earlier : undefined;
  for (const note of notes) dialogue.printError(note);
  if (dialogue.streams.isSpoken) dialogue.print('Type /help for the commands that cost nothing.');
  if (welcome) {
    const aids = [hints && 'Type ? for a hint.', earlier && 'Type earlier for another day or player.'];
    dialogue.print(...welcome.lines, ...aids.filter((aid) => typeof aid === 'string'), '');
    const answer = await dialogue
      .ask(welcome.isOffer ? dialogue.messages.learning.anywayPrompt : START_PROMPT)
      .catch((error: unknown) => {
        if (welcome.isOffer && error instanceof InputEnded) return 'no';
        throw error;
      });
    if (earlier && answer.toLowerCase() === 'earlier') return earlier.open();
    if (welcome.isOffer && !/^(y.*|ok)?$/i.test(answer)) return undefined;
  }
  const follower = new Follower(dialogue, match.link, { hints, review, showsRounds: rounds !== undefined });
  await advising(dialogue, () => match.isSaved && !isOver(match.game) && RESUME_ADVICE, follower.follow());
  return undefined;
}

/** The host's part, until they leave or their input has ended and the game is over. */
async function host(
  dialogue: Dialogue,
  { room, invitation, notes, change, close }: RoomVisit,
): Promise<undefined> {
  for (const note of notes) dialogue.printError(note);
  for (const address of invitation.addresses)
    dialogue.print(
      `Join with: ${joinCommand(invitation, address)}`,
      `Or open: ${pageAddress(invitation, address)}`,
    );
  dialogue.print(fingerprintText(invitation));
  if (dialogue.streams.isSpoken) dialogue.print(FOR_A_SCREEN_READER);
  const options = {
    isHosted: true,
    review: !!room.options.review,
    onInputEnded: () => room.markUnattended(),
  };
  const follower = new Follower(dialogue, room.host, options);
  async function stay(): Promise<void> {
    while ((await follower.follow()) === 'new') {
      const next = await (await import('./form.ts')).fillForm(dialogue, await change());
      for (const note of next.type === 'room' ? next.notes : []) dialogue.printError(note);
    }
  }
  await advising(dialogue, () => room.hasUnfinishedGame && RESUME_HOSTING, stay().finally(close));
  return undefined;
}

/** Says how to go on with a game, however it is left. */
async function advising(
  dialogue: Dialogue,
  advice: () => string | false,
  work: Promise<unknown>,
): Promise<void> {
  dialogue.onCutOff = (): void => {
    if (advice()) dialogue.printError(`\n${advice()}`);
  };
  await work;
  dialogue.onCutOff();
  dialogue.onCutOff = undefined;
}
