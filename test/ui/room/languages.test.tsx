import { describe, expect, test } from 'vitest';
import { lobbyText } from '../../../source/messages/room.ts';
import { KEYS } from '../../../source/terminal/key-decoder.ts';
import { playAt } from '../../support/hosting.ts';
import { DOWN, ENTER, ESC, LEFT, RIGHT, TAB, UP } from '../../support/keys.ts';
import { visit } from '../../support/learning.ts';
import { pseudo, strayWords, translations } from '../../support/pseudo.ts';
import { END, NEXT, openScreens, START, showApp } from './screens.tsx';

const PLANET = ['planet', 'It orbits'];
const CATALOGS = { pseudo, ...translations };
/** These are the test's own names, words and clues, and the parts of an invitation. */
const DATA = [
  'Ana Ben Cara Zed Zoe',
  ...PLANET,
  'planit ice cream cold because words csv',
  'http ssh maple otter river SHA none',
];

/** Each journey visits some screens. `see` waits for the sentences, and then checks the whole screen. */
const JOURNEYS = {
  async 'the door'({ open, see, m }) {
    const { host, guest, crowd } = await open({ game: 'race', watch: true });
    const { door, topLine } = m.roomScreens;
    const [ben] = crowd(1);
    const zed = guest();
    await see(zed, door.welcome, m.room.namePrompt);
    zed.type(ENTER);
    await see(zed, door.welcome, m.problems.nameEmpty());
    zed.type(`Ben${ENTER}`);
    await see(zed, door.nameTaken('Ben'), door.keyOrName);
    ben.leave();
    zed.type(`${ENTER}Ben${ENTER}`);
    await see(zed, door.seatKept('Ben'), door.keyOrKnock);
    zed.type(ENTER);
    await see(zed, door.knocked('Ben'), m.room.waiting.admission);
    await see(host, topLine.answer);
    host.type(KEYS.eraseToEnd);
    await see(host, topLine.yes.meaning, topLine.no.meaning);
  },

  async 'the lobby'({ open, see, m }) {
    const { host, guest, play } = await open({ game: 'race' });
    const { lobby, people, menu, closeWarning } = m.roomScreens;
    const zed = guest('Zed');
    await see(zed, lobbyText(zed.link.snapshot().screen, m), m.room.waiting.hostToStart, 'Ana');
    // The host hears of a guest a moment later, and People opens on the first guest that it knows of.
    await expect.poll(() => play().room.people).toHaveLength(2);
    await see(
      host,
      m.room.waiting.youToStart,
      m.offers.start,
      m.roomScreens.close,
      '127.0.0.1:2223/maple-otter-river',
    );
    host.type(ENTER);
    await see(host, lobby.showsLetters, lobby.raceHere);
    host.type(ESC + RIGHT + ENTER);
    await see(host, lobby.whichLevel, lobby.levels.hard);
    host.type(ESC + LEFT + ENTER);
    await see(host, closeWarning);
    host.type(ESC + LEFT + LEFT + LEFT + ENTER);
    await see(host, people.title, m.offers.rename, 'Zed');
    host.type(RIGHT + ENTER);
    await see(host, m.room.removal.ask('Zed'));
    host.type(ESC + ENTER);
    await see(host, people.newName);
    play({ type: 'rename', name: 'Zed', to: 'Zoe' });
    await see(zed, m.room.news.youRenamed('Zoe'));
    zed.type(ESC);
    await see(zed, menu.leave);
  },

  async 'removing a guest who has finished work'({ open, see, m }) {
    const { host, crowd, play } = await open({ game: 'race', watch: true });
    const [ben] = crowd(2);
    play(START);
    playAt(ben, ...'planet');
    host.type(ESC);
    await see(host, m.roomScreens.menu.people);
    host.type(UP + UP + UP + ENTER);
    await see(host, m.roomScreens.people.title, m.offers.remove);
    host.type(RIGHT + ENTER);
    await see(host, m.room.removal.askWithWork('Ben'), m.room.removal.keep);
    host.type(RIGHT + RIGHT);
    await see(host, m.room.removal.erase);
  },

  async 'a race of own words'({ open, see, m }) {
    const { host, guest, crowd, play } = await open({
      game: 'race',
      watch: true,
      'own-words': true,
      words: undefined,
    });
    const { race, setting, menu, notFinished } = m.roomScreens;
    const [zed, ana] = [guest('Zed'), guest('Ana')];
    crowd(1);
    play(START);
    await see(zed, setting.advice.word, setting.prompts.word);
    await see(host, m.room.waiting.setter('Zed'), m.offers.skipSetter);
    host.type(ENTER);
    await see(host, race.notSet('Zed'));
    zed.type(`ice cream${ENTER}`);
    await see(zed, setting.advice.clue, setting.prompts.clue);
    zed.type(`cold${ENTER}`);
    await see(ana, m.board.letterPrompt);
    playAt(ana.link, ...'iceram');
    await see(ana, m.race.youFound(7));
    host.type(ENTER);
    await see(host, race.scoreboard, notFinished(1));
    play(NEXT);
    await see(host, m.offers.nextWord, race.letters);
    await see(ana, m.room.waiting.host);
    host.type(ESC);
    await see(host, menu.joining, menu.close);
    play(END);
    host.type(ESC);
    await see(host, m.offers.rematch, race.scoreboard, 'Ana');
    await see(zed, race.result, m.room.news.endedEarly);
  },

  async 'a practice'({ open, see, m }) {
    const { host, guest, play } = await open({ game: 'practice' });
    const { practice, notFinished } = m.roomScreens;
    const text = m.spellingScreens;
    const zed = guest('Zed');
    play(START);
    await see(host, practice.wordsDone, practice.hidden, practice.finished(0, 1));
    await see(zed, PLANET[1], text.placeholders.clue);
    zed.type(`planit${ENTER}`);
    await see(zed, text.typed, text.right, m.spelling.wrong, m.spelling.comesBack);
    playAt(zed.link, NEXT);
    zed.type(TAB);
    await see(zed, PLANET[1], text.keys.answer);
    host.type(ENTER);
    await see(host, notFinished(1));
    play(END);
    await see(host, practice.missedMost, m.roomScreens.changeGame);
    await see(zed, m.results.endedEarly, m.spelling.sitting(0, 1), 'planet');
  },

  async 'a test'({ open, see, m }) {
    const { host, guest, crowd, play } = await open({ game: 'test', words: [PLANET, 'because'] });
    const { test: text, collecting } = m.roomScreens;
    const { corrections, spellingScreens } = m;
    const zed = guest('Zed');
    const [ben] = crowd(1);
    play(START);
    await see(zed, PLANET[1]);
    host.type(ENTER);
    await see(host, corrections.nobodyAnswered);
    zed.type(ENTER);
    await see(zed, spellingScreens.skipQuestion);
    zed.type(`planit${ENTER}`);
    await see(zed, spellingScreens.answerIsIn, 'planit');
    await see(host, text.answered(1, 2));
    play(NEXT);
    await see(host, text.readAloud(2), m.offers.showWordHere, m.offers.previousWord);
    await see(zed, '2 ___');
    zed.type(UP);
    await see(zed, spellingScreens.wordIsReady(2));
    zed.type(KEYS.eraseToEnd);
    await see(zed, spellingScreens.yourAnswers, spellingScreens.gaps(1));
    ben.leave();
    host.type(ENTER);
    await see(host, corrections.cutOff(['Ben']), corrections.withGaps(['Zed', 'Ben']), collecting.question);
    host.type(KEYS.interrupt);
    await see(host, collecting.beforeClosing, collecting.andClose, collecting.onlyClose);
    host.type(ESC);
    play(NEXT);
    await see(host, text.marksAreKept, m.offers.showMarks, m.offers.catchUp);
    await see(zed, m.spelling.mark(0, 2), 'planit');
    host.type(ENTER);
    await see(host, text.showsMarks);
    host.type(RIGHT + ENTER);
    await see(host, text.marksOutOf(2), 'Zed', text.blank);
    host.type(RIGHT + ENTER);
    await see(host, corrections.what, corrections.accept);
    host.type(ENTER + ENTER);
    await see(host, corrections.whichSpelling('planet'), 'planit');
    host.type(ENTER);
    await see(host, corrections.done.accept('planit', 'planet'), corrections.mark);
    await see(zed, m.spelling.mark(1, 2), m.spelling.corrected);
    host.type(DOWN + DOWN + ENTER + ENTER);
    await see(host, corrections.newName('Zed'));
    host.type(ESC + ESC + UP + UP + ENTER + ENTER);
    await see(host, corrections.sureToDelete('Zed'));
  },

  async 'a saved test'({ open, see, m }) {
    const { host, machine, crowd, play, close } = await open({ game: 'test' });
    const [ben] = crowd(1);
    play(START);
    playAt(ben, 'planit');
    await close();
    const report = await showApp(machine, await visit(machine, 'report', ['--tests']), {
      size: Object.values(host.size),
    });
    await see(report, m.corrections.collectOrCorrect);
    report.type(RIGHT + ENTER);
    await see(report, m.corrections.whichTest);
    report.type(ENTER);
    await see(report, m.roomScreens.collecting.noGaps, m.roomScreens.collecting.question);
    report.type(RIGHT + ENTER);
    await see(report, m.roomScreens.test.marksOutOf(1), m.offers.correct);
  },

  async 'a duel'({ open, see, m }) {
    const { host, guest, crowd } = await open({ game: 'duel' });
    await see(host, m.room.waiting.seats(1));
    const [ben] = crowd(1);
    const zed = guest('Zed');
    await see(zed, m.room.news.watching);
    ben.leave();
    await see(host, m.room.news.away('Ben'));
  },
};

describe.each(Object.keys(CATALOGS))('in %s', (language) => {
  const m = CATALOGS[language];

  async function see(terminal, ...sentences) {
    const missing = () => sentences.filter((sentence) => !hasWordsOf(terminal.screen(), sentence));
    await expect.poll(() => missing().length === 0 || `${missing()}\n${terminal.screen()}`).toBe(true);
    const screen = terminal.screen();
    if (m === pseudo) expect(strayWords(screen, DATA), screen).toEqual([]);
    expect(screen.replace(m.room.forScreenReader, ''), 'nothing is cut short').not.toMatch(
      /[\p{L}\p{N}] ?…(?! \p{L})/u,
    );
    const keyNames = new RegExp(`${m.keys.names.enter}|${m.keys.names.esc}`);
    expect(screen.split('\n').at(-1), screen).toMatch(keyNames);
  }

  describe.each([[[40, 12]], [[80, 24]]])('at %j', (size) => {
    async function open(options) {
      const screens = await openScreens({ size, words: [PLANET], messages: m, ...options });
      return { ...screens, guest: (name) => screens.guest(name, { size }) };
    }
    test.each(Object.keys(JOURNEYS))('%s is whole, with no word from outside the catalog', (name) =>
      JOURNEYS[name]({ open, see, m }),
    );
  });
});

/** A sentence may be wrapped, with another panel between its lines. */
function hasWordsOf(screen, sentence) {
  let from = 0;
  return sentence.split(/\s+/).every((word) => {
    from = screen.indexOf(word, from);
    return from >= 0;
  });
}
