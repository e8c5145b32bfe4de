import { pretty } from '../../expr/print.js';
import { StepwiseError } from '../../support/errors.js';
import { mathsIn } from '../problem/json.js';
import type { Problem, Span } from '../problem.js';
import type { Solution, Solved } from '../solve/solution.js';
import { ENGLISH } from './english/index.js';
import { inWords } from './english/phrases.js';
import type { Refusal } from './wording.js';

const HINT = 'Reword the problem, as in "Solve 2x + 3 = 11". docs/tutor.md lists what the built-in tutor takes.';

const declined = (message: string, notUnderstood: readonly string[], hint = HINT): StepwiseError =>
  new StepwiseError('declined', message, { notUnderstood, hint });

export function declineUnread(text: string, unread: readonly Span[]): StepwiseError {
  const words = unread.map((span) => text.slice(...span));
  if (words.length === 0)
    return declined('The built-in tutor knows these words, but finds no problem in them.', [text]);
  return declined(`The built-in tutor did not understand ${inWords(words.map((word) => `"${word}"`))}.`, words);
}

export function declineUnsolved({ text }: Problem, failure: Exclude<Solved, Solution>): StepwiseError {
  if (failure.kind === 'unmet')
    return declined(`The built-in tutor can do this problem, but not with the ${inWords(failure.demands)} asked for.`, [
      text,
    ]);
  const refusal = (ENGLISH.reasons[failure.why] as (args: unknown) => Refusal)(failure.args);
  if (typeof refusal !== 'string' && refusal.refutation) {
    const report = { status: 'refuted', claims: [{ ...refusal.refutation, status: 'refuted' }] } as const;
    return new StepwiseError('refuted', refusal.message, { hint: `Try: ${refusal.instead}`, report });
  }
  return typeof refusal === 'string'
    ? declined(refusal, [text])
    : declined(refusal.message, [text], `Try: ${refusal.instead}`);
}

export function declineRivals(problems: readonly Problem[]): StepwiseError {
  const shown = problems.map(({ facts, asks }, at) => `  ${at + 1}. ${mathsIn([facts, asks]).map(pretty).join(', ')}`);
  const message = ['This can be read in more than one way, and the answers differ:', ...shown].join('\n');
  return declined(message, [problems[0]?.text ?? ''], 'Reword it so that only one reading is left.');
}
