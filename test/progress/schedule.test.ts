import fc from 'fast-check';
import { createEmptyCard, fsrs, Rating } from 'ts-fsrs';
import { expect, test } from 'vitest';
import { Memory } from '../../source/progress/schedule.ts';

test.each([
  ['good', [3, 14, 57, 196]],
  ['hard', [2, 4, 9, 15]],
  ['again', [1, 1, 1, 1]],
])('%s each time that a word is due gives %j days', (grade, intervals) => {
  let [memory, days] = [new Memory(), 0];
  for (const interval of intervals) {
    memory = memory.after(days, grade);
    days = memory.interval;
    expect(days).toBe(interval);
  }
});

test("any run of reviews gives the interval of the library's own cards", () => {
  const library = fsrs({ enable_fuzz: false, enable_short_term: false });
  const review = fc.tuple(fc.integer({ min: 1, max: 60 }), fc.constantFrom('Again', 'Hard', 'Good'));
  const newWord = new Memory();
  const property = fc.property(fc.array(review, { minLength: 1, maxLength: 8 }), (reviews) => {
    let [memory, card, time] = [newWord, createEmptyCard(0), 0];
    for (const [days, grade] of reviews) {
      time += days * 86_400_000;
      memory = memory.after(memory === newWord ? 0 : days, grade.toLowerCase());
      card = library.next(card, time, Rating[grade]).card;
      const near = [-3, -1, 0, 1, 2, 3].map((more) => memory.lasts(card.scheduled_days + more));
      expect(near).toEqual([true, true, true, false, false, false]);
      expect(memory.interval).toBe(card.scheduled_days);
    }
  });
  fc.assert(property, { seed: 15, numRuns: 300 });
});
