import { en } from '../../source/messages/en/index.ts';
import { factsOf, problemText } from '../../source/messages/problem.ts';

/** The English sentence of the Problem that `work` throws. It gives nothing if there is none. */
export function refusalOf(work) {
  try {
    work();
  } catch (error) {
    return problemText(factsOf(error), en);
  }
}

/** The same for a promise. */
export function rejectionOf(promise) {
  return promise.then(
    () => undefined,
    (error) => problemText(factsOf(error), en),
  );
}
