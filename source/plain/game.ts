import { type Game, isOver } from '../engine/game.ts';
import { isSpelling } from '../engine/rules.ts';
import { type View, viewOf } from '../engine/view.ts';
import { Match, type Viewer } from '../match/match.ts';
import { needsWelcome, type Plan } from '../match/plan.ts';
import { guessCountText, hintText, LETTER_PROMPT } from '../messages/play.ts';
import { SPELL_PROMPT } from '../messages/spelling.ts';
import type { Machine } from '../storage/machine.ts';
import { commandIn } from './commands.ts';
import type { Dialogue } from './dialogue.ts';
import { gameEndingLines, hasRounds, reviewLines, wordEndingLines } from './endings.ts';
import { studyWord, welcome } from './practice.ts';
import { PRINTED, SPOKEN, type Voice } from './voices.ts';

const RESUME_ADVICE = 'To go on with this game, run: wordguess-tui resume';

/** Plays a game at one keyboard. */
export async function playGame(machine: Machine, dialogue: Dialogue, plan: Plan): Promise<Match> {
  for (const note of plan.notes) dialogue.printError(note);
  if (dialogue.streams.isSpoken) dialogue.print('Type /help for the commands that cost nothing.');

  const match = new Match(machine, plan);
  if (needsWelcome(plan) && !(await welcome(dialogue, plan))) return match;
  const advise = (): void => {
    if (match.isSaved && !isOver(match.game)) dialogue.printError(`\n${RESUME_ADVICE}`);
  };
  dialogue.onCutOff = advise;
  await new PlainGame(dialogue, match, match.everyone).follow();
  dialogue.onCutOff = undefined;
  advise();
  return match;
}

/** One screen's part in a match, line by line: it prints what happens, and sends what is typed. */
export class PlainGame {
  hasQuit = false;
  protected readonly dialogue: Dialogue;
  protected readonly match: Match;
  protected readonly viewer: Viewer;
  protected readonly voice: Voice;
  /** Ends the wait for an entry. */
  protected onChange = (): void => {};
  /** The match may be ahead of what has been printed. */
  readonly #unprinted: Game[] = [];
  #game: Game;

  constructor(dialogue: Dialogue, match: Match, viewer: Viewer) {
    this.dialogue = dialogue;
    this.match = match;
    this.viewer = viewer;
    this.voice = dialogue.streams.isSpoken ? SPOKEN : PRINTED;
    this.#game = match.game;
  }

  /** Returns when the game is over, or the player has left it. */
  async follow(): Promise<void> {
    const unsubscribe = this.match.subscribe((action) => {
      if (action) this.#unprinted.push(this.match.game);
      this.onChange();
    });
    try {
      do await this.#followRound();
      while (!this.hasQuit && (await this.#beginsAnotherRound()));
      if (!this.hasQuit) this.dialogue.print(...gameEndingLines(this.#game, this.match.plan, this.voice));
    } finally {
      unsubscribe();
    }
  }

  async #followRound(): Promise<void> {
    const { plan } = this.match;
    const voice = this.voice;
    const dialogue = this.dialogue;
    let view = viewOf(this.#game);
    const round = `Round: ${view.roundNumber}${voice === SPOKEN ? ` of ${view.roundCount}` : ''}`;
    if (hasRounds(plan)) dialogue.print(`${view.mode === 'solo' ? '\n' : ''}${round}`);
    // A resumed game's earlier lines are not on the screen, and a repeat would cost the player.
    if (view.guessed.length > 0) dialogue.print(`Guessed so far: ${view.guessed.join(' ')}`);
    dialogue.print(...voice.word(view));
    if (isInPlay(view) && view.clue) dialogue.print(voice.clue(view.clue), '');
    dialogue.print(...this.#turnLines(view));

    while (isInPlay(view)) {
      const before = view;
      await this.#advance();
      if (this.hasQuit) return;
      view = viewOf(this.#game);
      await this.#report(before, view);
    }

    dialogue.print(...wordEndingLines(this.#game, voice === SPOKEN));
    if (!plan.origin.review || !view.ending) return;
    const review = reviewLines(view, await (await this.match.adviser()).review(view));
    dialogue.print(...(view.mode === 'solo' ? ['', ...review] : [...review, '']));
  }

  async #beginsAnotherRound(): Promise<boolean> {
    if (isOver(this.#game)) return false;
    if (this.#unprinted.length === 0) this.askForNextWord();
    await this.#advance();
    return !this.hasQuit && !this.#game.endedEarly;
  }

  /** Moves on to the next state of the game, taking entries until there is one. */
  async #advance(): Promise<void> {
    while (this.#unprinted.length === 0 && !this.hasQuit) {
      const view = viewOf(this.#game);
      const changed = new Promise<void>((resolve) => {
        this.onChange = resolve;
      });
      await (isInPlay(view) && view.study !== undefined ? this.#study(view) : this.takeEntry(view, changed));
    }
    this.#game = this.#unprinted.shift() ?? this.#game;
  }

  async #study(view: View): Promise<void> {
    const typed = await studyWord(this.dialogue, this.#game, this.voice);
    if (typed.startsWith('/') && this.voice === SPOKEN) this.#send(typed, view);
    else this.match.actFor(this.viewer, { type: 'next' });
  }

  protected askForNextWord(): void {
    this.match.actFor(this.viewer, { type: 'next' });
  }

  /** Sends one entry if this screen has the turn, and otherwise waits until the match has `changed`. */
  protected async takeEntry(view: View, changed: Promise<void>): Promise<void> {
    if (isInPlay(view) && this.viewer.seats.includes(view.turn)) {
      this.#send(await this.dialogue.ask(promptOf(view), changed), view);
    } else await changed;
  }

  /** Says what was done, where it was not typed at this screen. */
  protected introduce(before: View, { event, language }: View): string[] {
    if (event?.type !== 'move' || event.move.player !== this.match.computerSeat) return [];
    const { text, typed } = event.move;
    if (this.voice === SPOKEN) return [`Computer guesses ${text}.`];
    return [promptOf(before) + typed.toLocaleLowerCase(language ?? 'en')];
  }

  #send(text: string, view: View): void {
    const match = this.match;
    const isHint = text === '?' && match.plan.origin.hints;
    const hasCommands = !isHint && this.voice === SPOKEN;
    const command = hasCommands ? commandIn(text, view, this.voice, match, this.viewer) : undefined;
    if (command === 'quit') this.hasQuit = true;
    else if (Array.isArray(command)) this.dialogue.print(...command);
    else match.actFor(this.viewer, command ?? (isHint ? { type: 'hint' } : { type: 'guess', text }));
  }

  async #report(before: View, view: View): Promise<void> {
    const voice = this.voice;
    const dialogue = this.dialogue;
    const { event } = view;
    if (event?.type === 'clue' && view.clue) dialogue.print(voice.clue(view.clue));
    if (event?.type === 'hint') dialogue.print(hintText(await (await this.match.adviser()).hint(view)));
    if (event?.type === 'asked-again' && (voice === SPOKEN || event.move.verdict === 'lone-vowel')) {
      dialogue.print(...voice.move(event.move, view));
    }
    dialogue.print(...this.introduce(before, view));
    if (event?.type !== 'move') return;
    dialogue.print(...voice.move(event.move, view), ...voice.word(view), ...this.#turnLines(view));
    if (voice === SPOKEN && before.canWin && !view.canWin && isInPlay(view)) {
      dialogue.print('Too few guesses are left to win. Type /give-up to hear the word.');
    }
  }

  #turnLines(view: View): string[] {
    return view.mode === 'duel' && isInPlay(view) ? this.voice.turn(view) : [];
  }
}

export function isInPlay({ ending, isOver }: View): boolean {
  return !ending && !isOver;
}

function promptOf(view: View): string {
  if (isSpelling(view)) return SPELL_PROMPT;
  return view.mode === 'duel' ? LETTER_PROMPT : `${guessCountText(view)}. ${LETTER_PROMPT}`;
}
