import { hasEnded } from '../engine/played.ts';
import { joinCommand, pageAddress } from '../messages/hosting.ts';
import type { Destination, GameVisit, RoomVisit, Way } from '../setup/destination.ts';
import type { Machine } from '../setup/machine.ts';
import { type Dialogue, InputEnded } from './dialogue.ts';
import { Follower } from './follower.ts';
import { hasPapersOut } from './teacher.ts';
import { isAssent, typedWord } from './typed-words.ts';

const MENU: Destination = { type: 'menu' };

/** Goes from page to page. A command ends where a menu's player would be back at the menu. */
export async function runPlain(machine: Machine, dialogue: Dialogue, first: Destination): Promise<void> {
  const hasMenu = first.type === 'menu';
  const isTheEnd = ({ type }: Destination): boolean => type === 'quit' || (type === 'menu' && !hasMenu);
  let page = first;
  let hasPlayed = false;
  let last: Destination | undefined;
  try {
    while (!isTheEnd(page)) {
      const margin = hasMenu && page.type !== 'menu' && page.type !== 'form' ? [''] : [];
      dialogue.print(...margin);
      const next = await visit(machine, dialogue, page, hasMenu, last);
      dialogue.print(...margin);
      hasPlayed ||= page.type === 'game' || page.type === 'room';
      if (['game', 'room', 'report'].includes(page.type)) last = page;
      page = next ?? MENU;
    }
  } catch (error) {
    // Ctrl+D leaves the menu, and so may a script that has played its game.
    const mayLeave = page.type === 'menu' && (hasPlayed || dialogue.streams.isTyped);
    if (!(error instanceof InputEnded && mayLeave)) throw error;
  }
}

async function visit(
  machine: Machine,
  dialogue: Dialogue,
  page: Destination,
  hasMenu: boolean,
  last: Destination | undefined,
): Promise<Destination | undefined> {
  switch (page.type) {
    case 'menu':
      return (await import('./menu.ts')).chooseFromMenu(machine, dialogue, waysOn(last, dialogue));
    case 'form':
      return (await import('./form.ts')).fillForm(dialogue, page.form);
    case 'game':
      return playGame(dialogue, page, hasMenu);
    case 'room':
      return host(dialogue, page);
    case 'statistics':
      await (await import('./statistics.ts')).showStatistics(machine, dialogue, hasMenu, page.player);
      break;
    case 'report': {
      const advice = page.tests.length > 0 ? ['', dialogue.messages.plain.classTest.fromReport] : [];
      dialogue.print(
        [...(await import('./report.ts')).reportLines(page.report, dialogue), ...advice].join('\n'),
      );
      break;
    }
    case 'how-to-play': {
      const topics = (await import('../setup/how-to-play.ts')).howToPlay(dialogue.messages);
      dialogue.print(topics.map(({ title, paragraphs }) => [title, ...paragraphs].join('\n')).join('\n\n'));
      break;
    }
    case 'message':
      dialogue.print(...page.lines);
  }
  return undefined;
}

/** The full screen has these as buttons under a result or a report. */
function waysOn(last: Destination | undefined, dialogue: Dialogue): Way[] {
  if (last?.type === 'game')
    return [hasEnded(last.match.game) ? last.again : undefined, last.easier?.(), last.earlier].filter(
      (way) => way !== undefined,
    );
  if (last?.type !== 'report' || last.tests.length === 0) return [];
  const open = async (): Promise<Destination> => {
    await (await import('./correcting.ts')).correctSavedTest(dialogue, last.tests);
    return last.reopen();
  };
  return [{ label: dialogue.messages.plain.classTest.menuItem, open }];
}

async function playGame(
  dialogue: Dialogue,
  game: GameVisit,
  hasMenu: boolean,
): Promise<Destination | undefined> {
  const { match, notes, welcome } = game;
  const { hints, review, rounds } = match.plan.origin;
  const { plain } = dialogue.messages;
  const earlier = hasMenu ? game.earlier : undefined;
  for (const note of notes) dialogue.printError(note);
  if (dialogue.style.isSpoken) dialogue.print(plain.help.invitation);
  if (welcome) {
    const advice = [hints && plain.game.hintAdvice, earlier && plain.game.earlierAdvice];
    dialogue.print(...welcome.lines, ...advice.filter((line) => typeof line === 'string'), '');
  }
  if (welcome?.isOffer && !(await wantsListAnyway(dialogue))) return undefined;
  if (welcome && !welcome.isOffer) {
    const answer = await dialogue.ask(dialogue.messages.game.startPrompt);
    if (earlier && typedWord(answer, dialogue.messages) === 'earlier') return earlier.open();
  }
  const follower = new Follower(dialogue, match.link, { hints, review, showsRounds: rounds !== undefined });
  await withResumeAdvice(
    dialogue,
    () => match.isSaved && !hasEnded(match.game) && plain.game.howToResume,
    follower.follow(),
  );
  return undefined;
}

/** A script that finds nothing due has no more to do, so the end of its input means no. */
async function wantsListAnyway(dialogue: Dialogue): Promise<boolean> {
  try {
    return isAssent(await dialogue.ask(dialogue.messages.learning.anywayPrompt), dialogue.messages);
  } catch (error) {
    if (error instanceof InputEnded) return false;
    throw error;
  }
}

/** The host stays until they leave, or until their input has ended and the game is over. */
async function host(
  dialogue: Dialogue,
  { room, invitation, notes, change, close }: RoomVisit,
): Promise<undefined> {
  const { messages } = dialogue;
  for (const note of notes) dialogue.printError(note);
  for (const address of invitation.addresses)
    dialogue.print(
      messages.plain.room.joinWith(joinCommand(invitation, address)),
      messages.plain.room.orOpen(pageAddress(invitation, address)),
    );
  dialogue.print(messages.room.fingerprint(invitation.fingerprint));
  if (dialogue.style.isSpoken) dialogue.print(messages.room.forScreenReader);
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
  const advice = (): string =>
    [messages.room.howToResume, ...(hasPapersOut(room.host) ? [messages.report.howToCollect] : [])].join(
      '\n',
    );
  await withResumeAdvice(dialogue, () => room.hasUnfinishedGame && advice(), stay().finally(close));
  return undefined;
}

/** Says how to go on with a game, however it is left. */
async function withResumeAdvice(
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
