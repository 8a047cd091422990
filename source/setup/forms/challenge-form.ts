import { Problem } from '../../engine/problem.ts';
import type { Machine } from '../../storage/machine.ts';
import { challengeFrom, challengeInCode, planChallenge } from '../challenge.ts';
import { encodeChallenge } from '../challenge-code.ts';
import { nameOffers } from '../players.ts';
import { ifGiven, languageFrom } from '../values.ts';
import { aidRows, LANGUAGE_ROW, playOptionsFrom, RELAXED_ROW, SOLVE_ROW } from './common-rows.ts';
import { choiceRow, type Form, type Row, settled, textRow, type Values } from './form.ts';

const HOW_ROW = choiceRow('how', 'How', 'Play here, or by way of a code', [
  ['here', 'Pass the keyboard'],
  ['make', 'Make a code to send'],
  ['play', "Play a friend's code"],
]);
const WORD_ROW: Row = {
  ...textRow('word', 'Word', 'The secret word stays hidden', 'type a word'),
  kind: 'secret',
  required: true,
};
const CODE_ROW: Row = {
  ...textRow('code', 'Code', 'Capitals and hyphens do not matter', 'type the code'),
  required: true,
};
const GUESSER_ROW = textRow('player1', 'Guesser', 'The name of whoever guesses', 'Player 1');

export function challengeForm(machine: Machine): Form {
  const offers = nameOffers(machine);
  const rows = ({ how }: Values): Row[] => {
    const playing = [{ ...GUESSER_ROW, offers }, RELAXED_ROW, SOLVE_ROW, ...aidRows(machine, 'solo')];
    if (how === 'play') return [HOW_ROW, CODE_ROW, ...playing];
    return [HOW_ROW, WORD_ROW, LANGUAGE_ROW, ...(how === 'make' ? [] : playing)];
  };
  return {
    title: 'Challenge',
    initial: {},
    firstRow: 'word',
    rows,
    inspect: async () => ({ lines: [] }),
    async submit(typed) {
      const values = settled(rows(typed), typed);
      const { how, word, code, language } = values;
      const text = word || code;
      if (!text) throw new Problem(`Type the ${how === 'play' ? 'code' : 'secret word'} first.`);
      const challenge =
        how === 'play' ? challengeInCode(text) : challengeFrom(text, ifGiven(language, languageFrom));
      if (how !== 'make')
        return { type: 'game', plan: planChallenge(machine, challenge, playOptionsFrom(values)) };
      const made = encodeChallenge(challenge);
      const command = `wordguess-tui solo --code ${made}`;
      const lines = [
        `Your code is ${made}`,
        'Your friend can type it under Challenge in the menu, or run:',
        command,
      ];
      return { type: 'message', title: 'Challenge', lines, keep: command };
    },
  };
}
