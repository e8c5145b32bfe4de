import * as z from 'zod/mini';
import { symbol } from '../../expr/build.js';
import { print } from '../../expr/print.js';
import type { Expr } from '../../expr/tree.js';
import { symbolsOf, transform } from '../../expr/walk.js';
import { type Fault, StepwiseError } from '../../support/errors.js';
import { enforceLimit } from '../../support/limits.js';
import { type Problem, type ProblemJson, problemSchemas } from '../problem.js';
import { mapMaths, mathsIn } from './maths-in.js';

export { mapMaths, mathsIn };

export function toJson(problem: Problem): ProblemJson {
  const hasLetterE = symbolsOf(...mathsIn(problem)).includes('e');
  return mapMaths(hasLetterE ? { ...problem, letters: ['e'] } : problem, print) as ProblemJson;
}

const withLetterE = (maths: Expr): Expr =>
  transform(maths, (node) => (node.kind === 'constant' && node.name === 'e' ? symbol('e') : node));

/** The JSON Schema of a Problem. */
export const problemJsonSchema = (): object => z.toJSONSchema(problemSchemas().problem, { io: 'input', reused: 'ref' });

const MOST_ASKS = 12;
const MOST_FACTS = 60;

type Place = readonly PropertyKey[];
const faultAt = (place: Place, message: string): Fault => ({
  code: 'bad-reading',
  path: place
    .map((key) => (typeof key === 'number' ? `[${key}]` : `.${String(key)}`))
    .join('')
    .slice(1),
  message,
});

function describe(issue: z.core.$ZodIssue): string {
  if (issue.code === 'custom') return issue.message;
  const allowed = 'values' in issue ? issue.values : 'options' in issue ? (issue.options as unknown[]) : undefined;
  if (allowed) return `This must be one of ${allowed.join(', ')}.`;
  if (issue.input === undefined) return 'This field is missing.';
  return `This is not ${'expected' in issue ? `of the type ${issue.expected}` : 'one of the values allowed here'}.`;
}

/** The fields that the schema passed over. One that is misspelt would otherwise change the problem unseen. */
function unknownFields(given: unknown, kept: unknown, place: Place = []): Fault[] {
  if (typeof given !== 'object' || given === null || typeof kept !== 'object' || kept === null) return [];
  return Object.entries(given).flatMap(([name, value]) => {
    const here = [...place, Array.isArray(given) ? Number(name) : name];
    if (Object.hasOwn(kept, name)) return unknownFields(value, (kept as Record<string, unknown>)[name], here);
    return value === undefined || name === '$schema' ? [] : [faultAt(here, 'There is no such field here.')];
  });
}

function pastLimits({ asks, facts = [], quantities = [] }: Problem): Fault[] {
  const stated = facts.length + quantities.length + asks.reduce((all, ask) => all + (ask.facts?.length ?? 0), 0);
  return [
    ...(asks.length < 1 || asks.length > MOST_ASKS
      ? [faultAt(['asks'], `There must be from 1 to ${MOST_ASKS} asks.`)]
      : []),
    ...(stated > MOST_FACTS ? [faultAt(['facts'], `There may be at most ${MOST_FACTS} facts and quantities.`)] : []),
  ];
}

function sizeOf(json: unknown): number {
  try {
    return JSON.stringify(json)?.length ?? 0;
  } catch {
    throw new StepwiseError('bad-input', 'The reading is not plain JSON.');
  }
}

/** A Problem that anyone may have written. Throws `bad-input` with the place of each fault. */
export function fromJson(json: unknown): Problem {
  enforceLimit('reading', sizeOf(json));
  const { data, error } = problemSchemas().problem.safeParse(json, { reportInput: true });
  const faults = data
    ? [...unknownFields(json, data), ...pastLimits(data)]
    : error.issues.map((issue) => faultAt(issue.path, describe(issue)));
  if (!data || faults.length > 0) {
    const hint = 'See the fields with: stepwise read --schema';
    throw new StepwiseError('bad-input', 'The reading is not a Problem.', { faults: faults.slice(0, 20), hint });
  }
  enforceLimit('problemText', data.text.length);
  const isLetter = data.letters?.includes('e') || data.quantities?.some(({ name }) => name === 'e');
  return isLetter ? (mapMaths(data, withLetterE) as Problem) : data;
}
