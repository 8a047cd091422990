import * as v from 'valibot';
import type { Delivery } from '../../match/snapshot.ts';
import { type Greeting, LONGEST_TEXT } from '../../page/protocol.ts';

const text = v.pipe(v.string(), v.maxLength(LONGEST_TEXT));
const id = v.pipe(v.string(), v.regex(/^[\da-f-]{1,36}$/));
const count = v.pipe(v.number(), v.safeInteger());

/** What only a host may do is left out. Of the rest, the room takes only what it has offered. */
const intent = v.variant('type', [
  v.strictObject({ type: v.literal('guess'), text }),
  v.strictObject({ type: v.literal('join'), name: text, key: v.optional(text) }),
  v.strictObject({ type: v.literal('set-word'), word: text, clue: v.optional(text) }),
  v.strictObject({
    type: v.literal('write'),
    word: count,
    text,
    isEntered: v.boolean(),
    addedLate: v.optional(text),
  }),
  v.strictObject({ type: v.literal('turn'), word: count }),
  v.strictObject({
    type: v.picklist(['hint', 'show', 'accept', 'give-up', 'next', 'end', 'again', 'back']),
  }),
]);

const greeting = v.strictObject({ code: text });
const visit = v.strictObject({ id, isReconnecting: v.boolean() });
const delivery = v.strictObject({
  id,
  place: text,
  intent,
  seenNews: v.optional(count),
  visit: v.optional(visit),
});

export function greetingIn(message: string): Greeting | undefined {
  return read(greeting, message);
}

export function deliveryIn(message: string): Delivery | undefined {
  return read(delivery, message);
}

function read<Message>(schema: v.GenericSchema<Message>, message: string): Message | undefined {
  const { success, output } = v.safeParse(v.pipe(v.string(), v.parseJson(), schema), message);
  return success ? output : undefined;
}
