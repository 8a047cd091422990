import { compareSpellings } from '../../../source/engine/spelling.ts';
import { typingKeysFor } from '../../../source/engine/typing.ts';
import { tilesOf } from '../../../source/engine/view.ts';

const CODES = {
  guess: 'answer',
  hint: 'showLetters',
  'give-up': 'giveUp',
  say: 'sayAgain',
  show: 'showWord',
  next: 'nextWord',
  accept: 'wasRight',
  end: 'handIn',
  again: 'morePractice',
};

export function markedOf(written, typed, mark, more = {}) {
  const columns = mark === 'right' || typed === undefined ? [] : compareSpellings(typed, written);
  return { written, also: [], typed, mark, isHelped: false, columns, ...more };
}

export function snapshotOf(actions, screen = {}, more = {}) {
  return {
    title: { mode: screen.isTest ? 'test' : 'spell', kind: 'practice', sections: ['Week 3'] },
    position: '1',
    actions: actions.map((type) => ({ type, code: CODES[type] })),
    screen: {
      type: 'spelling',
      isTest: false,
      player: 'Ana',
      wordNumber: 4,
      wordCount: 10,
      marks: screen.isTest ? [] : ['right', 'nearly', 'wrong'],
      isSpoken: false,
      keys: typingKeysFor([], screen.language),
      ...screen,
    },
    ...more,
  };
}

function lettersOf(word, guessed) {
  const moves = [...guessed].map((text) => ({
    text,
    typed: text,
    player: 0,
    verdict: word.includes(text) ? 'hit' : 'miss',
  }));
  return {
    mode: 'solo',
    script: 'Latin',
    tiles: tilesOf(word, [...guessed], {}),
    guessed: [...guessed],
    moves,
  };
}

const sheetOf = (texts) => ({
  wordInPlay: texts.length,
  answers: texts.map((text) => ({ text, isEntered: text !== '' })),
});
const ASKING = ['guess', 'hint', 'give-up'];
const LONG = 'The quick brown fox, who had never once been known to hurry, jumps over the lazy dog';
const WORDS = [
  markedOf('because', 'because', 'right', { clue: 'For the reason that' }),
  markedOf('February', 'february', 'nearly', { clue: 'The shortest month' }),
  markedOf('necessary', 'neccesary', 'wrong', { clue: 'Needed, so that you cannot do without it' }),
  markedOf('island', 'island', 'right', { clue: 'Land with water all around it', isHelped: true }),
  markedOf("we're", 'were', 'wrong', { clue: 'Short for we are' }),
  markedOf('rhythm', undefined, 'wrong', { clue: 'The beat of a song' }),
  markedOf('eighth', 'eighth', 'right', { clue: 'After the seventh' }),
  markedOf('library', 'library', 'right', { clue: 'A house of books' }),
];
const marked = (word, more) => snapshotOf(['next', 'accept'], { marked: { ...word, ...more } });
const paper = (words) => snapshotOf(['again'], { isTest: true, paper: { isTest: true, points: 4, words } });

/** One snapshot of each kind that the screen must draw. */
export const SNAPSHOTS = {
  short: snapshotOf(ASKING, { clue: 'the pupil', language: 'fr' }),
  clue: snapshotOf(ASKING, { clue: 'Land with water all around it' }),
  longer: snapshotOf(ASKING, { clue: 'Needed, so that you cannot do without ___ at all' }),
  longest: snapshotOf(ASKING, { clue: `${LONG}. `.repeat(3).trim(), wordCount: 200 }),
  japanese: snapshotOf(ASKING, { clue: '友達', keys: undefined }),
  retry: snapshotOf(ASKING, { clue: '¿Qué año? Größe', retry: { verdict: 'synonym' } }),
  spoken: snapshotOf([...ASKING, 'say', 'show'], { isSpoken: true }),
  study: snapshotOf(['next'], { study: 'das Mädchen' }),
  letters: snapshotOf(ASKING, {
    clue: 'Land with water all around it',
    letters: lettersOf('ISLAND', 'AEIT'),
  }),
  right: marked(markedOf('sofa', 'sofa', 'right', { clue: 'A seat for three', also: ['couch'] })),
  nearly: marked(markedOf('élève', 'eleve', 'nearly', { clue: 'pupil', lacks: 'accent' })),
  wrong: marked(WORDS[2], { comesBack: true }),
  spaced: marked(markedOf('a lot', 'alot', 'wrong')),
  phrase: marked(
    markedOf(LONG.slice(0, 70), LONG.slice(0, 70).replace('hurry', 'hury'), 'wrong', {
      clue: LONG,
      comesBack: true,
    }),
  ),
  test: snapshotOf(['guess', 'give-up'], { isTest: true, sheet: sheetOf(['one', '', 'three', '']) }),
  handIn: snapshotOf(['guess', 'end'], {
    isTest: true,
    wordCount: 4,
    sheet: sheetOf(['one', '', 'three', 'four']),
  }),
  paper: paper(WORDS),
  longPaper: paper(Array.from({ length: 5 }, () => WORDS).flat()),
};
