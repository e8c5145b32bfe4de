import { StepwiseError } from '../../support/errors.js';
import type { Request } from '../request.js';

export const declined = (request: Request, unmet: readonly string[]): StepwiseError =>
  new StepwiseError('declined', `The built-in tutor has no lesson for "${request.text}".`, { notUnderstood: unmet });
