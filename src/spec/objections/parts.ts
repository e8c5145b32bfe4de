import type { Faults } from '../faults.js';
import type { MathSpec } from '../schema.js';

/** Throws if a lesson's parts do not divide its steps. Gives what is wrong with the answer that lists theirs. */
export function checkParts({ parts = [], steps, problem, goal, answer }: MathSpec, faults: Faults): string[] {
  if (parts.length === 0) return [];
  const fault = (path: string, message: string): void => faults.add({ code: 'bad-parts', path, message });
  for (const [at, { from }] of parts.entries()) {
    if (from >= steps.length) fault(`parts[${at}].from`, `The steps are numbered from 0 to ${steps.length - 1}.`);
    if (from <= (parts[at - 1]?.from ?? -1)) fault(`parts[${at}].from`, 'A part starts after the one before it.');
  }
  if (problem !== undefined) fault('problem', 'A lesson with parts has a problem in each part, and none of its own.');
  if (goal?.length) fault('goal', 'A lesson with parts has a goal in each part, and none of its own.');
  faults.throwIfAny();
  const squeezed = (values: readonly string[]): string => values.join(';').replace(/\s/g, '');
  const all = parts.flatMap((part) => part.answer.values);
  return !answer || squeezed(answer.values) === squeezed(all)
    ? []
    : [`answer.values must be the values of the parts in order: ${all.join(', ')}.`];
}
