import { symbol } from '../../expr/build.js';
import { print } from '../../expr/print.js';
import { Rational } from '../../expr/rational.js';
import type { Expr } from '../../expr/tree.js';
import { symbolsOf, transform } from '../../expr/walk.js';
import { StepwiseError } from '../../support/errors.js';
import { type Problem, type ProblemJson, problemSchemas } from '../problem.js';

/** A field that every tree of a kind has. Facts and asks have kinds too, so the kind alone would not tell. */
const HALLMARKS: Readonly<Record<Expr['kind'], string>> = {
  number: 'value',
  symbol: 'name',
  constant: 'name',
  neg: 'arg',
  sum: 'terms',
  product: 'factors',
  quotient: 'bottom',
  power: 'exponent',
  call: 'args',
  relation: 'ops',
  logic: 'op',
  list: 'items',
  text: 'text',
};

function isMaths(value: object): value is Expr {
  const { kind, value: amount } = value as { kind?: Expr['kind']; value?: unknown };
  return kind === 'number' ? amount instanceof Rational : kind !== undefined && (HALLMARKS[kind] ?? '') in value;
}

/** A copy of any part of a Problem, with each piece of maths changed and each empty field left out. */
export function mapMaths(value: unknown, change: (maths: Expr) => unknown): unknown {
  if (typeof value !== 'object' || value === null) return value;
  if (Array.isArray(value)) return value.map((item) => mapMaths(item, change));
  if (isMaths(value)) return change(value);
  const fields = Object.entries(value).filter(([, item]) => item !== undefined);
  return Object.fromEntries(fields.map(([name, item]) => [name, mapMaths(item, change)]));
}

export function mathsIn(value: unknown): Expr[] {
  const found: Expr[] = [];
  mapMaths(value, (maths) => found.push(maths));
  return found;
}

export function toJson(problem: Problem): ProblemJson {
  const hasLetterE = symbolsOf(...mathsIn(problem)).includes('e');
  return mapMaths(hasLetterE ? { ...problem, letters: ['e'] } : problem, print) as ProblemJson;
}

const withLetterE = (maths: Expr): Expr =>
  transform(maths, (node) => (node.kind === 'constant' && node.name === 'e' ? symbol('e') : node));

/** A Problem that anyone may have written. Throws `bad-input` with the place of each fault. */
export function fromJson(json: unknown): Problem {
  const { data, error } = problemSchemas().problem.safeParse(json, { reportInput: true });
  if (error) {
    const faults = error.issues.slice(0, 20).map((issue) => ({
      code: 'bad-reading',
      path: issue.path
        .map((key) => (typeof key === 'number' ? `[${key}]` : `.${String(key)}`))
        .join('')
        .slice(1),
      message:
        issue.code === 'custom'
          ? issue.message
          : issue.input === undefined
            ? 'This field is missing.'
            : `This is not ${'expected' in issue ? `of the type ${issue.expected}` : 'one of the values allowed here'}.`,
    }));
    const hint = 'See the fields with: stepwise read --schema';
    throw new StepwiseError('bad-input', 'The reading is not a Problem.', { faults, hint });
  }
  const isLetter = data.letters?.includes('e') || data.quantities?.some(({ name }) => name === 'e');
  return isLetter ? (mapMaths(data, withLetterE) as Problem) : data;
}
