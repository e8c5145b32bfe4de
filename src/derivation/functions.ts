import { FUNCTIONS } from '../expr/functions.js';
import { parse } from '../expr/parse.js';
import type { Expr } from '../expr/tree.js';
import { substitute } from '../expr/walk.js';

export const OPERATOR_FORMS: ReadonlyMap<string, string> = new Map([
  ['diff', 'diff(u, x) or diff(u, x, 2)'],
  ['integrate', 'integrate(u, x) or integrate(u, (x, a, b))'],
  ['laplace_transform', 'laplace_transform(u, t, s)'],
  ['fourier_transform', 'fourier_transform(u, t, k)'],
]);

export const SPELLINGS: ReadonlyMap<string, string> = new Map(
  Object.entries({
    Max: 'max',
    Min: 'min',
    ceiling: 'ceil',
    binomial: 'choose',
    Mod: 'mod',
    Derivative: 'diff',
    Integral: 'integrate',
    arcsinh: 'asinh',
    arccosh: 'acosh',
    arctanh: 'atanh',
    arccot: 'acot',
    arctan2: 'atan2',
  }),
);

interface ExtraFunction {
  readonly arity: readonly [least: number, most: number];
  /** In terms of the arguments `u` and `v`. A function without one is known by name only. */
  readonly definition?: string;
}

const unary = (definition?: string): ExtraFunction => ({ arity: [1, 1], definition });

/** The functions of engineering that lessons have no use for. */
export const EXTRA_FUNCTIONS: ReadonlyMap<string, ExtraFunction> = new Map(
  Object.entries<ExtraFunction>({
    log10: unary(),
    log2: unary(),
    asinh: unary('ln(u + sqrt(u^2 + 1))'),
    acosh: unary('ln(u + sqrt(u^2 - 1))'),
    atanh: unary('ln((1 + u)/(1 - u))/2'),
    coth: unary('cosh(u)/sinh(u)'),
    sech: unary('1/cosh(u)'),
    csch: unary('1/sinh(u)'),
    acot: unary('atan(1/u)'),
    asec: unary('acos(1/u)'),
    acsc: unary('asin(1/u)'),
    atan2: { arity: [2, 2], definition: '2*atan(u/(sqrt(u^2 + v^2) + v))' },
    hypot: { arity: [2, 2], definition: 'sqrt(u^2 + v^2)' },
    pow: { arity: [2, 2], definition: 'u^v' },
    gamma: unary(),
    erf: unary(),
    erfc: unary('1 - erf(u)'),
  }),
);

export const isKnownCall = (name: string): boolean =>
  FUNCTIONS.has(name) || EXTRA_FUNCTIONS.has(name) || OPERATOR_FORMS.has(name);

/** A call of an extra function, written out in the usual ones. */
export function definitionOf(name: string, args: readonly Expr[]): Expr | undefined {
  const definition = EXTRA_FUNCTIONS.get(name)?.definition;
  if (definition === undefined) return undefined;
  return substitute(parse(definition, { words: true }), new Map(args.map((arg, at) => [at === 0 ? 'u' : 'v', arg])));
}
