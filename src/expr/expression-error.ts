import { caretExcerpt, StepwiseError } from '../support/errors.js';

/** Text that is not an expression, with a caret under the place. */
export class ExpressionError extends StepwiseError {
  constructor(
    message: string,
    source: string,
    readonly offset: number,
  ) {
    super('bad-expression', message, { excerpt: caretExcerpt(source, offset) });
  }
}
