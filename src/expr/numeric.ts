import type { Comparison, Expr } from './tree.js';
import { literalValue } from './walk.js';

const CONSTANTS = { pi: Math.PI, e: Math.E, infinity: Number.POSITIVE_INFINITY, true: 1, false: 0 };

const total = (values: number[]): number => values.reduce((sum, value) => sum + value, 0);
const gcd = (a: number, b: number): number => (b ? gcd(b, a % b) : Math.abs(a));
const factorial = (n: number): number =>
  !Number.isInteger(n) || n < 0 || n > 170 ? Number.NaN : n === 0 ? 1 : n * factorial(n - 1);
const root = (x: number, degree: number): number =>
  x < 0 && Math.abs(degree % 2) === 1 ? -((-x) ** (1 / degree)) : x ** (1 / degree);

function median(...values: number[]): number {
  const sorted = values.sort((a, b) => a - b);
  const middle = (sorted.length - 1) / 2;
  return ((sorted[Math.floor(middle)] as number) + (sorted[Math.ceil(middle)] as number)) / 2;
}

const FROM_MATH = 'sqrt cbrt abs exp sin cos tan asin acos atan sinh cosh tanh floor ceil sign min max'.split(' ');
const FUNCTIONS = new Map<string, (...args: number[]) => number>([
  ...FROM_MATH.map((name) => [name, Math[name as 'max']] as const),
  ...Object.entries({
    root,
    factorial,
    median,
    ln: Math.log,
    log: (x: number, base?: number) => (base === undefined ? Math.log10(x) : Math.log(x) / Math.log(base)),
    sec: (x: number) => 1 / Math.cos(x),
    csc: (x: number) => 1 / Math.sin(x),
    cot: (x: number) => 1 / Math.tan(x),
    degrees: (x: number) => (x * Math.PI) / 180,
    percent: (x: number) => x / 100,
    round: (x: number, places = 0) => (Math.sign(x) * Math.round(Math.abs(x) * 10 ** places)) / 10 ** places,
    mod: (a: number, b: number) => a - b * Math.floor(a / b),
    choose: (n: number, k: number) => Math.round(factorial(n) / factorial(k) / factorial(n - k)),
    gcd: (...values: number[]) => values.reduce(gcd),
    lcm: (...values: number[]) => values.reduce((a, b) => Math.abs(a * b) / gcd(a, b)),
    mean: (...values: number[]) => total(values) / values.length,
    range: (...values: number[]) => Math.max(...values) - Math.min(...values),
  }),
]);

function compare(left: number, op: Comparison, right: number): boolean {
  const same = Math.abs(left - right) <= 1e-9 * Math.max(1, Math.abs(left), Math.abs(right));
  if (op === '!=') return !same;
  if (op === '<' || op === '<=') return same ? op === '<=' : left < right;
  if (op === '>' || op === '>=') return same ? op === '>=' : left > right;
  return same;
}

/** Without the noise that arithmetic in doubles leaves. */
export const clean = (value: number): number => Number(value.toPrecision(12));

const NO_VALUES: ReadonlyMap<string, number> = new Map();

/** The value in doubles, for layout and search but never for truth. NaN if undefined; a statement gives 1 or 0. */
export function approximate(expr: Expr, values = NO_VALUES): number {
  const of = (child: Expr): number => approximate(child, values);
  switch (expr.kind) {
    case 'number':
      return expr.value.toNumber();
    case 'symbol':
      return values.get(expr.name) ?? Number.NaN;
    case 'constant':
      return CONSTANTS[expr.name];
    case 'neg':
      return -of(expr.arg);
    case 'sum':
      return total(expr.terms.map(of));
    case 'product':
      return expr.factors.reduce((result, factor) => result * of(factor), 1);
    case 'quotient':
      return of(expr.top) / (of(expr.bottom) || Number.NaN);
    case 'power': {
      const [base, exponent] = [of(expr.base), of(expr.exponent)];
      const written = base < 0 ? literalValue(expr.exponent) : undefined;
      if (written && !written.isInteger) return root(base, Number(written.bottom)) ** Number(written.top);
      return Number.isNaN(base) || (base === 0 && exponent < 0) ? Number.NaN : base ** exponent;
    }
    case 'call': {
      const args = expr.args.flatMap((arg) => (arg.kind === 'list' ? arg.items : arg)).map(of);
      return (args.length > 0 ? FUNCTIONS.get(expr.name)?.(...args) : undefined) ?? Number.NaN;
    }
    case 'relation': {
      const sides = expr.sides.map(of);
      if (sides.some(Number.isNaN)) return Number.NaN;
      return Number(expr.ops.every((op, at) => compare(sides[at] as number, op, sides[at + 1] as number)));
    }
    case 'logic': {
      const truths = expr.args.map((arg) => of(arg) === 1);
      if (expr.op === 'and') return Number(truths.every(Boolean));
      if (expr.op === 'or') return Number(truths.some(Boolean));
      if (expr.op === 'not') return Number(!truths[0]);
      return Number(expr.op === 'iff' ? truths[0] === truths[1] : !truths[0] || truths[1]);
    }
    default:
      return Number.NaN;
  }
}
