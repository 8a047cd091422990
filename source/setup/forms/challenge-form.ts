import { Problem } from '../../messages/problem.ts';
import { challengeFrom, startChallenge, startCode } from '../challenge.ts';
import { encodeChallenge } from '../challenge-code.ts';
import type { Form } from '../destination.ts';
import type { Machine } from '../machine.ts';
import { requestFrom } from '../request.ts';
import { LANGUAGE_ROW } from './file-rows.ts';
import { choiceRow, type Row, settled, textRow, type Values } from './form.ts';
import { givenBy, nameRow, optionRows } from './option-rows.ts';

const HOW_ROW = choiceRow('how', 'How', 'Play here, or by way of a code', [
  ['here', 'Pass the keyboard'],
  ['make', 'Make a code to send'],
  ['play', "Play a friend's code"],
]);
const WORD_ROW: Row = {
  ...textRow('word', 'Word', 'The secret word stays hidden', 'type a word'),
  kind: 'secret',
  required: true,
  isLast: true,
};
const CODE_ROW: Row = {
  ...textRow('code', 'Code', 'Capitals and hyphens do not matter', 'type the code'),
  required: true,
  isLast: true,
};

export function challengeForm(machine: Machine): Form {
  const guesser = { ...nameRow(machine), label: 'Guesser', about: 'The name of whoever guesses' };
  const rows = ({ how }: Values): Row[] => {
    const playing = [guesser, ...optionRows(machine, 'solo', { clues: false, seed: false })];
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
      const { how, word = '', code } = settled(rows(typed), typed);
      if (!word && !code) throw new Problem(`Type the ${how === 'play' ? 'code' : 'secret word'} first.`);
      const request = requestFrom('solo', givenBy(rows(typed), typed), machine.root);
      if (how === 'play') return startCode(machine, request);
      const challenge = challengeFrom(word, request.language);
      if (how === 'here') return startChallenge(machine, challenge, request);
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
