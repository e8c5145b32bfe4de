import { StepwiseError } from '../support/errors.js';
import { enforceLimit } from '../support/limits.js';
import { cleanText } from '../support/text.js';
import type { Reading } from './read-problem.js';

export function readTyped(typed: string): Reading {
  enforceLimit('problemText', typed.length);
  const text = cleanText(typed).trim();
  if (text === '') {
    throw new StepwiseError('empty-input', 'There is no problem to work on: the text is empty.', {
      hint: 'Try: stepwise analyze "solve 2x + 3 = 11"',
    });
  }
  return { source: { mode: 'Text', data: text }, text, material: () => ({ text }) };
}
