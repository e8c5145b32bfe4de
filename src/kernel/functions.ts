import { call, constant, difference, neg, num, ONE, PI, power, product, quotient, sum } from '../expr/build.js';
import type { CallNode, Expr } from '../expr/tree.js';
import { GiveUp } from './budget.js';
import { dataOf, isStatement } from './statement.js';

const TWO = num(2);
const exp = (x: Expr): Expr => power(constant('e'), x);
const sinh = (x: Expr): Expr => quotient(difference(exp(x), exp(neg(x))), TWO);
const cosh = (x: Expr): Expr => quotient(sum(exp(x), exp(neg(x))), TWO);
const log = (x: Expr, base: Expr): Expr => quotient(call('ln', x), call('ln', base));

function round(x: Expr, places: Expr): Expr {
  const scale = power(num(10), places);
  const rounded = call('floor', sum(product(call('abs', x), scale), quotient(ONE, TWO)));
  return quotient(product(call('sign', x), rounded), scale);
}

/** Functions that are defined by others, by name and number of arguments. */
const DEFINITIONS = new Map<string, (x: Expr, y: Expr) => Expr>([
  ['sqrt/1', (x) => power(x, quotient(ONE, TWO))],
  ['cbrt/1', (x) => power(x, quotient(ONE, num(3)))],
  ['root/2', (x, degree) => power(x, quotient(ONE, degree))],
  ['exp/1', exp],
  ['log/1', (x) => log(x, num(10))],
  ['log/2', log],
  ['tan/1', (x) => quotient(call('sin', x), call('cos', x))],
  ['cot/1', (x) => quotient(call('cos', x), call('sin', x))],
  ['sec/1', (x) => quotient(ONE, call('cos', x))],
  ['csc/1', (x) => quotient(ONE, call('sin', x))],
  ['acos/1', (x) => difference(quotient(PI, TWO), call('asin', x))],
  ['sinh/1', sinh],
  ['cosh/1', cosh],
  ['tanh/1', (x) => quotient(sinh(x), cosh(x))],
  ['ceil/1', (x) => neg(call('floor', neg(x)))],
  ['round/1', (x) => round(x, num(0))],
  ['round/2', round],
  ['mod/2', (x, y) => difference(x, product(y, call('floor', quotient(x, y))))],
  ['degrees/1', (x) => quotient(product(x, PI), num(180))],
  ['percent/1', (x) => quotient(x, num(100))],
  ['ratio/2', quotient],
]);

const PRIMITIVES = new Set([
  ...['abs', 'sign', 'floor', 'ln', 'sin', 'cos', 'asin', 'atan', 'factorial'].map((name) => `${name}/1`),
  'choose/2',
]);
const OF_DATA = new Set(['min', 'max', 'mean', 'median', 'mode', 'range', 'gcd', 'lcm']);
export const BINDERS: ReadonlySet<string> = new Set(['sum', 'count', 'probability']);

// These are not functions of their arguments' values, so they cannot be treated as unknown functions.
const OPERATOR =
  /^(diff|deriv|integra|lim|prod|laplace|fourier|inverse|solve|simplify|expand|factor|through|plusminus)/;
const NAMES = new Set([...DEFINITIONS.keys(), ...PRIMITIVES].map((key) => key.slice(0, -2)));

/** Whether a call is of an arbitrary function, such as `f`, that is defined everywhere. */
export const isOpaque = (name: string): boolean =>
  !NAMES.has(name) && !OF_DATA.has(name) && !BINDERS.has(name) && !OPERATOR.test(name);

/** What a call means in terms of simpler ones, or the call itself if it is primitive. */
export function unfold(node: CallNode): Expr {
  const { name, args } = node;
  const key = `${name}/${args.length}`;
  const definition = DEFINITIONS.get(key);
  if (definition) return definition(args[0] as Expr, args[1] as Expr);
  if (PRIMITIVES.has(key) || (BINDERS.has(name) && args.length > 1)) return node;
  if (isOpaque(name) && !isStatement(node)) return node;
  const data = dataOf(args);
  if (!OF_DATA.has(name) || data.length === 0) throw new GiveUp(`The checker cannot use ${name}(…) as a number here.`);
  if (name === 'mean') return quotient(sum(...data), num(data.length));
  if (name === 'range') return difference(call('max', ...data), call('min', ...data));
  return data === args ? node : call(name, ...data);
}
