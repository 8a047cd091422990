import { isOver } from '../engine/game.ts';
import { type View, viewOf } from '../engine/view.ts';
import type { Match, Viewer } from '../match/match.ts';
import { LETTER_PROMPT, turnText } from '../messages/play.ts';
import { commandIn } from './commands.ts';
import type { Dialogue } from './dialogue.ts';
import { isInPlay, PlainGame } from './game.ts';

type Options = {
  /** What has happened by then is still printed. */
  readonly stop: AbortSignal;
  readonly onInputEnded: () => void;
};

/** A game that others play from screens of their own: it listens out of turn too, and says who does what. */
export class HostedGame extends PlainGame {
  readonly #options: Options;
  #away: readonly number[] = [];
  #isListening = true;

  constructor(dialogue: Dialogue, match: Match, viewer: Viewer, options: Options) {
    super(dialogue, match, viewer);
    this.#options = options;
  }

  override async follow(): Promise<void> {
    const { stop } = this.#options;
    const wake = (): void => this.onChange();
    stop.addEventListener('abort', wake);
    await super.follow().finally(() => stop.removeEventListener('abort', wake));
  }

  /** The match moves on when everyone has seen the word. */
  protected override askForNextWord(): void {}

  protected override async takeEntry(view: View, changed: Promise<void>): Promise<void> {
    const { dialogue, viewer } = this;
    this.hasQuit = this.#options.stop.aborted;
    if (this.hasQuit) return;
    this.#reportPresence(view);
    const hasTurn = isInPlay(view) && viewer.seats.includes(view.turn);
    if (!hasTurn && !this.#isListening) return changed;
    const line = await (hasTurn ? dialogue.ask(LETTER_PROMPT, changed) : dialogue.read(changed));
    if (typeof line === 'string') this.#answer(line.trim());
    if (line !== undefined) return;
    this.#isListening = false;
    this.#options.onInputEnded();
  }

  protected override introduce(_: View, view: View): string[] {
    const { event, players } = view;
    if (event?.type === 'passed')
      return [`${turnText(players[event.player] ?? '')} was passed.`, ...this.voice.turn(view)];
    if (view.ending?.outcome === 'given-up') return ['The host gave this word up.'];
    if (view.isOver && !view.ending) return ['The host ended the game.'];
    if (event?.type !== 'move' || this.viewer.seats.includes(event.move.player)) return [];
    const { player, verdict, text, typed } = event.move;
    return [`${players[player]} guesses ${verdict === 'too-long' ? typed : text}.`];
  }

  #answer(text: string): void {
    const { match, viewer, dialogue } = this;
    const view = viewOf(match.game);
    const command = commandIn(text, view, this.voice, match, viewer);
    if (command === 'quit') this.hasQuit = true;
    else if (Array.isArray(command)) dialogue.print(...command);
    // Between words there is no turn to pass, only the wait for the next word.
    else if (command)
      match.actFor(viewer, view.ending && command.type === 'pass' ? { type: 'next' } : command);
    else if (isInPlay(view) && viewer.seats.includes(view.turn))
      match.actFor(viewer, { type: 'guess', text });
    else if (text === '') match.actFor(viewer, { type: 'next' });
    else if (!isOver(match.game)) dialogue.print(refusalText(view, viewer));
  }

  #reportPresence({ players }: View): void {
    const { away } = this.match;
    const cure = this.viewer.isHost ? ' Type /pass to skip their turn, or /end to end the game.' : '';
    for (const [seat, name] of players.entries()) {
      if (away.includes(seat) === this.#away.includes(seat)) continue;
      this.dialogue.print(away.includes(seat) ? `${name} is away.${cure}` : `${name} is back.`);
    }
    this.#away = away;
  }
}

function refusalText({ ending, players, turn }: View, { seats }: Viewer): string {
  if (seats.length === 0) return 'You are watching, so you cannot guess. Type /help for what you can do.';
  if (ending) return 'That word is finished. Wait for the next one.';
  return `It is not your turn. Wait for ${players[turn]} to guess.`;
}
