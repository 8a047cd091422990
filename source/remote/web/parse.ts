import * as v from 'valibot';
import { type Greeting, type GuestMessage, LONGEST_TEXT } from '../../page/protocol.ts';

const text = v.pipe(v.string(), v.maxLength(LONGEST_TEXT));

/** What only a host may do is left out. Of the rest, the room takes only what it has offered. */
const intent = v.variant('type', [
  v.strictObject({ type: v.literal('guess'), text }),
  v.strictObject({ type: v.literal('join'), name: text, key: v.optional(text) }),
  v.strictObject({ type: v.literal('set-word'), word: text, clue: text }),
  v.strictObject({
    type: v.picklist(['hint', 'show', 'accept', 'give-up', 'next', 'end', 'again', 'back']),
  }),
]);

const greeting = v.strictObject({ code: text });
const request = v.strictObject({ id: v.pipe(v.number(), v.safeInteger()), position: text, intent });

export function greetingIn(message: string): Greeting | undefined {
  return read(greeting, message);
}

export function requestIn(message: string): GuestMessage | undefined {
  return read(request, message);
}

function read<Message>(schema: v.GenericSchema<Message>, message: string): Message | undefined {
  const { success, output } = v.safeParse(v.pipe(v.string(), v.parseJson(), schema), message);
  return success ? output : undefined;
}
