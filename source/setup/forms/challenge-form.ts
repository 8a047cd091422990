import { Problem } from '../../messages/problem.ts';
import { challengeFrom, startChallenge, startCode } from '../challenge.ts';
import { type Challenge, encodeChallenge } from '../challenge-code.ts';
import type { Form, Message } from '../destination.ts';
import type { Machine } from '../machine.ts';
import { fieldsOf, requestIn, when } from './field.ts';
import { choiceRow, type Row, textRow, typedIn, type Values } from './form.ts';
import { languageRow } from './language-rows.ts';
import { optionField, optionRows } from './option-fields.ts';
import { nameField } from './player-fields.ts';

export function challengeForm(machine: Machine): Form {
  const { messages } = machine;
  const text = messages.forms.challenge;
  const howRow = choiceRow('how', text.how, Object.entries(text.how.choices));
  const wordRow: Row = { ...textRow('word', text.word), kind: 'secret', required: true, isLast: true };
  const codeRow: Row = { ...textRow('code', text.code), required: true, isLast: true };
  const hasCode = ({ how }: Values): boolean => how === 'play';
  const isPlayed = ({ how }: Values): boolean => how !== 'make';
  const fields = fieldsOf(
    optionField(machine, (values) => [hasCode(values) ? codeRow : languageRow(messages)]),
    when(isPlayed, nameField(machine, text.guesser)),
    when(
      isPlayed,
      optionField(machine, () => optionRows(machine, 'solo', { clues: false, seed: false })),
    ),
  );
  return {
    title: messages.menu.items.challenge.label,
    action: messages.forms.actions.start,
    initial: {},
    firstRow: wordRow.name,
    rows: (values) => [howRow, ...(hasCode(values) ? [] : [wordRow]), ...fields.rows(values)],
    inspect: async () => ({ lines: [] }),
    async submit(values) {
      const typed = typedIn(hasCode(values) ? codeRow : wordRow, values);
      if (!typed) throw new Problem({ code: hasCode(values) ? 'noChallengeTyped' : 'noSecretWordTyped' });
      const request = requestIn('solo', fields, values);
      if (hasCode(values)) return startCode(machine, request);
      const challenge = challengeFrom(typed, request.language);
      return isPlayed(values) ? startChallenge(machine, challenge, request) : codeMessage(machine, challenge);
    },
  };
}

function codeMessage({ messages: { forms, menu } }: Machine, challenge: Challenge): Message {
  const code = encodeChallenge(challenge);
  const command = `wordguess-tui solo --code ${code}`;
  const lines = [forms.challenge.yourCode(code), forms.challenge.howToUse, command];
  return { type: 'message', title: menu.items.challenge.label, lines, keep: command };
}
