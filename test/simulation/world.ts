import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { seededRandom } from '../../source/engine/random.ts';
import { en } from '../../source/messages/en/index.ts';
import { gameForm } from '../../source/setup/forms/game-form.ts';
import { host } from '../../source/setup/hosting.ts';
import { requestFrom } from '../../source/setup/request.ts';
import { DataFolder } from '../../source/storage/data-folder.ts';
import { Clock } from './clock.ts';
import { Crash, Disk } from './disk.ts';
import { CODE, Pupil } from './pupil.ts';

/** None of these is in a snapshot for any other reason. */
export const WORDS = ['fuzz', 'jinx', 'kiwi'];
export const HOST = 'Hal';
const GAMES = {
  duel: { game: ['duel'], watch: ['on'] },
  'duel with the host': { game: ['duel'], player: [HOST], seats: ['3'] },
  race: { game: ['race'], watch: ['on'], clues: ['on'] },
  'race with own words': { game: ['race'], 'own-words': ['on'], player: [HOST] },
  practice: { game: ['practice'] },
  test: { game: ['test'] },
};
export const GAME_NAMES = Object.keys(GAMES);

/** A world is one host and three pupils, with a clock, a network and a disk that follow from a seed. */
export class World {
  clock = new Clock();
  disk = new Disk();
  /** It is absent while the host is down. */
  visit;
  faults = [];
  crashes = 0;
  gameChanges = 0;
  moveCount = 0;
  /** It hears of each snapshot that goes out, with the pupil and the wire that it goes to. */
  onSent = () => {};
  /** The host's intents are listed here, each with its time. */
  orders = [];
  /** The host crashed at these times while the screen said that something was unsaved, so that much may be lost. */
  losses = [];
  /** These hear of each change on the host's screen. */
  watchers = [];
  #watched;
  #savedAt = 0;
  #wasUnsaved = false;
  #undo;

  constructor({ seed, game, frontEnd }, root) {
    this.random = seededRandom(`${seed}`);
    this.game = game;
    this.home = mkdtempSync(join(tmpdir(), 'wordguess-simulation-'));
    this.list = join(this.home, 'words.csv');
    writeFileSync(
      this.list,
      ['word,clue', ...WORDS.map((word, place) => `${word},clue ${place}`)].join('\n'),
    );
    const serve = async ({ port }, _, onClose) => ({
      invitation: { code: CODE, port, webPort: port + 1, addresses: [] },
      close: async () => onClose(),
    });
    this.machine = { root, now: this.clock.date, messages: en, locale: () => 'en', frontEnd, serve };
    this.#undo = [this.clock.install(this.random), this.disk.install(this.random)];
    this.clock.guard = (work) => this.#guard(work);
    this.pupils = ['Ana', 'Ben', 'Cy'].map((name) => new Pupil(name, this));
  }

  get hostsSnapshot() {
    return this.visit?.room.host.snapshot();
  }

  /** A new process has a new view of the folder. */
  openFolder() {
    return new DataFolder(join(this.home, 'data'));
  }

  fault(invariant, what, detail) {
    this.faults.push({ invariant, what, detail });
  }

  /** A host who finds nothing to resume begins again. */
  async startHost() {
    const machine = { ...this.machine, folder: this.openFolder() };
    const resumed = await host(machine, requestFrom('host', { resume: ['on'] }, machine.root));
    this.visit = resumed.type === 'room' ? resumed : await host(machine, this.#request());
    this.clock.run(() => {});
  }

  async changeGame(game) {
    this.gameChanges++;
    this.game = game;
    const { initial } = gameForm(
      { ...this.machine, folder: this.openFolder() },
      'host',
      undefined,
      this.#request(),
    );
    await (await this.visit.change()).submit(initial);
    this.clock.run(() => {});
  }

  crash() {
    this.crashes++;
    if (this.#wasUnsaved) this.losses.push({ since: this.#savedAt, at: this.clock.now });
    this.#wasUnsaved = false;
    this.visit = undefined;
    this.disk.changesUntilCrash = Number.POSITIVE_INFINITY;
    this.clock.stopHost();
    for (const { wires } of this.pupils) for (const wire of wires) wire.dieWithHost();
  }

  close() {
    for (const undo of this.#undo) undo();
    rmSync(this.home, { recursive: true });
  }

  #request() {
    const flags = GAMES[this.game];
    const argument = flags['own-words'] ? [] : [this.list];
    return requestFrom('host', { ...flags, argument }, this.machine.root);
  }

  #guard(work) {
    if (!this.#wasUnsaved) this.#savedAt = this.clock.now;
    try {
      work();
    } catch (error) {
      if (!(error instanceof Crash)) throw error;
      return this.crash();
    }
    if (!this.visit || this.hostsSnapshot === this.#watched) return;
    this.#watched = this.hostsSnapshot;
    this.#wasUnsaved = !!this.#watched.unsaved;
    for (const watcher of this.watchers) watcher();
  }
}
