// A request may be declined only for the size of its numbers. The reader and the solvers do not always know that.
import type { StepwiseError } from '../support/errors.js';
import { withSmallerNumbers } from './read/smaller.js';
import { taughtOrNot } from './teach.js';
import { declineTooLarge, OpenDecline } from './tell/declines.js';

/** The decline, with the nearest request that works if there is one with smaller numbers. */
export function withSizeConsidered(error: StepwiseError, text: string): StepwiseError {
  if (!(error instanceof OpenDecline)) return error;
  const smaller = withSmallerNumbers(text).find((each) => taughtOrNot(each.text));
  return smaller ? declineTooLarge(error, smaller) : error;
}
