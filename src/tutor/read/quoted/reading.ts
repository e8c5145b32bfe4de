import { StepwiseError } from '../../../support/errors.js';
import { LONGEST_PROBLEM } from '../../../support/limits.js';
import { fromJson } from '../../problem/json.js';
import { unaccounted } from './accounts.js';
import { unquoted } from './quotes.js';

/**
 * A Problem from one that quotes its text, and what it takes as known. Throws `bad-input` unless it fits the schema,
 * and its numbers and the text's account for each other.
 */
export function tiedReading(quoted: Record<string, unknown>): { reading: object; known: string[] } {
  if (typeof quoted.text === 'string' && quoted.text.length > LONGEST_PROBLEM)
    throw new StepwiseError('limit-exceeded', 'The text of a reading with quotations may have 2,000 characters.');
  const { reading, known, faults: misquoted } = unquoted(quoted);
  const problem = fromJson(reading);
  const faults = misquoted.length > 0 ? misquoted : unaccounted(problem, known);
  if (faults.length > 0)
    throw new StepwiseError('bad-input', "The reading is not tied to the problem's words.", {
      faults: faults.slice(0, 20),
    });
  return { reading, known: [...new Set(known.values())] };
}
