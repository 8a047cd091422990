import { isOver } from '../engine/game.ts';
import type { Guest, Lobby } from '../match/lobby.ts';
import type { Match } from '../match/match.ts';
import {
  fingerprintText,
  joinCommand,
  missingText,
  NAME_PROMPT,
  RESUME_HOSTING,
  waitingText,
} from '../messages/hosting.ts';
import { type Hosting, hostRematch, seatComputer } from '../setup/hosting.ts';
import { oneOf } from '../setup/values.ts';
import { LEVELS } from '../solver/levels.ts';
import type { Machine } from '../storage/machine.ts';
import type { Dialogue } from './dialogue.ts';
import { HostedGame } from './hosted-game.ts';

const LOBBY_COMMANDS = `Type /computer ${LEVELS.join('|')} to give the computer a seat, /start to begin with those here, or /quit.`;
const REMATCH_COMMANDS = 'Type /rematch to play again, or /quit to close the game.';

/** The host's part, until they leave or their input has ended and the game is over. */
export async function host(machine: Machine, dialogue: Dialogue, hosting: Hosting): Promise<void> {
  const { lobby, invitation } = hosting;
  for (const note of lobby.plan.notes) dialogue.printError(note);
  dialogue.print(
    ...invitation.addresses.map((address) => `Join with: ${joinCommand(invitation, address)}`),
    fingerprintText(invitation),
  );
  const advise = (): void => {
    if (lobby.match?.isSaved && !isOver(lobby.match.game)) dialogue.printError(`\n${RESUME_HOSTING}`);
  };
  dialogue.onCutOff = advise;
  await new Stay(lobby, undefined, dialogue, lobby.closed, {
    advice: () => (lobby.match ? REMATCH_COMMANDS : LOBBY_COMMANDS),
    async obey(command, level = 'medium') {
      if (lobby.match && command === 'rematch') await hostRematch(machine, lobby);
      else if (lobby.canStart && command === 'start') lobby.start();
      else if (!lobby.match && command === 'start') dialogue.print('A duel needs two players.');
      else if (lobby.hasRoomForComputer && command === 'computer')
        await seatComputer(lobby, oneOf(LEVELS, level, 'a computer level'));
      else dialogue.print(this.advice());
    },
  })
    .run()
    .finally(hosting.close);
  dialogue.onCutOff = undefined;
  advise();
}

/** A guest's part, from their name until they leave or `stop` aborts. */
export async function attend(
  lobby: Lobby,
  guest: Guest,
  dialogue: Dialogue,
  stop: AbortSignal,
): Promise<void> {
  const stopped = new Promise<void>((resolve) => stop.addEventListener('abort', () => resolve()));
  const { missing } = lobby;
  dialogue.print(
    'Welcome to a duel of wordguess-tui.',
    ...(missing.length > 0 ? [missingText(missing)] : []),
  );
  while (guest.name === undefined) {
    const name = await dialogue.ask(NAME_PROMPT, stopped);
    if (stop.aborted) return;
    try {
      lobby.join(guest, name);
    } catch (error) {
      dialogue.explain(error);
    }
  }
  const advice = (): string =>
    `${lobby.match ? 'The host may start a rematch' : 'The game has not begun'}. Wait for it, or type /quit to leave.`;
  await new Stay(lobby, guest, dialogue, stop, { advice, obey: async () => dialogue.print(advice()) }).run();
}

/** What can be typed while no game is in play. */
type Commands = { advice(): string; obey(command: string, argument?: string): Promise<void> };

/** One person's time in a lobby: waiting, following a game, and waiting again. */
class Stay {
  readonly #lobby: Lobby;
  readonly #guest: Guest | undefined;
  readonly #dialogue: Dialogue;
  readonly #stop: AbortSignal;
  readonly #commands: Commands;
  #isListening = true;
  #wake = (): void => {};

  constructor(
    lobby: Lobby,
    guest: Guest | undefined,
    dialogue: Dialogue,
    stop: AbortSignal,
    commands: Commands,
  ) {
    this.#lobby = lobby;
    this.#guest = guest;
    this.#dialogue = dialogue;
    this.#stop = stop;
    this.#commands = commands;
  }

  async run(): Promise<void> {
    const unsubscribe = this.#lobby.subscribe(() => this.#wake());
    this.#stop.addEventListener('abort', () => this.#wake());
    try {
      let match = await this.#matchAfter(undefined);
      while (match && (await this.#follow(match))) match = await this.#matchAfter(match);
    } finally {
      unsubscribe();
    }
  }

  /** Says whether they saw the game to its end. */
  async #follow(match: Match): Promise<boolean> {
    const viewer = this.#lobby.viewerOf(this.#guest);
    const { players } = match.game.setup;
    const own = viewer.seats.map((seat) => players[seat]).join(' and ');
    const part = own ? `You play as ${own}.` : 'You are watching.';
    this.#dialogue.print(`Players: ${players.join(', ')}. ${part} Type /help for the commands.`, '');
    const onInputEnded = (): void => this.#stopListening();
    const game = new HostedGame(this.#dialogue, match, viewer, { stop: this.#stop, onInputEnded });
    await game.follow();
    return !game.hasQuit;
  }

  /** Gives nothing if they leave first. */
  async #matchAfter(last: Match | undefined): Promise<Match | undefined> {
    const [lobby, dialogue] = [this.#lobby, this.#dialogue];
    let said = '';
    while (!this.#stop.aborted) {
      if (lobby.match && lobby.match !== last) return lobby.match;
      // With no more input, a host cannot start a rematch and a player could not take a turn in one.
      const isWatcher = this.#guest && lobby.viewerOf(this.#guest).seats.length === 0;
      if (lobby.match && !this.#isListening && !isWatcher) break;
      const news = lobby.match ? `\n${this.#commands.advice()}` : this.#rollCall();
      if (news !== said) dialogue.print(news, ...(said || lobby.match ? [] : [this.#commands.advice()]));
      said = news;

      const changed = new Promise<void>((resolve) => {
        this.#wake = resolve;
      });
      const line = this.#isListening ? await dialogue.read(changed) : await changed.then(() => null);
      const [command, argument] = line?.trim().toLowerCase().replace(/^\//, '').split(/\s+/) ?? [];
      if (command === 'quit' || (command === 'end' && !this.#guest)) break;
      if (line === undefined) this.#stopListening();
      else if (command) await this.#commands.obey(command, argument).catch(dialogue.explain);
    }
    return undefined;
  }

  #rollCall(): string {
    const { places } = this.#lobby;
    const names = places.flatMap(({ name }) => name ?? []);
    const seated = names.length > 0 ? `Seated: ${names.join(', ')}. ` : '';
    return `${seated}${waitingText(places.length - names.length)}.`;
  }

  #stopListening(): void {
    this.#isListening = false;
    if (!this.#guest) this.#lobby.markUnattended();
  }
}
