import fc from 'fast-check';
import { expect, test } from 'vitest';
import { decodeChallenge, encodeChallenge } from '../../source/setup/challenge-code.ts';

const DIGITS = [...'0123456789ABCDEFGHJKMNPQRSTVWXYZ'];

test('any word and language come back, in either letter case', () => {
  const words = fc.string({
    unit: fc.oneof(fc.constantFrom(...'AZ |'), fc.string({ unit: 'binary', minLength: 1, maxLength: 1 })),
    minLength: 1,
  });
  const property = fc.property(words, fc.constantFrom(undefined, 'es', 'pt-br'), (word, language) => {
    expect(decodeChallenge(encodeChallenge({ word, language }).toLowerCase())).toEqual({ word, language });
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});

test.each(['MAPLE', 'ЧАЙКА', 'ICE CREAM'])('every single slip in the code for %s is refused', (word) => {
  const code = encodeChallenge({ word }).replaceAll('-', '');
  const slips = [...code].flatMap((digit, place) => {
    const [head, tail] = [code.slice(0, place), code.slice(place + 1)];
    const swapped = head + tail.slice(0, 1) + digit + tail.slice(1);
    return [
      head,
      head + tail,
      swapped,
      ...DIGITS.flatMap((other) => [head + other + tail, head + digit + other + tail]),
    ];
  });
  expect(slips.filter((slip) => slip !== code && decodeChallenge(slip))).toEqual([]);
  expect(code).not.toContain(word.slice(0, 3));
});
