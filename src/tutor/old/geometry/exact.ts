import { call, decimal, neg, num, PI, power, product, quotient, sum, ZERO } from '../../../expr/build.js';
import { gcdBig, Rational } from '../../../expr/rational.js';
import type { Expr } from '../../../expr/tree.js';
import { literalValue, mapChildren } from '../../../expr/walk.js';
import { simplifyRoot } from '../algebra/roots.js';
import { formula } from './formula.js';

/** `size · π^pi · √root`. */
interface Term {
  readonly size: Rational;
  readonly pi: number;
  readonly root: bigint;
}
type Terms = readonly Term[] | undefined;

const SPECIAL_ANGLES = new Map(
  Object.entries({
    'sin 30': '1/2',
    'sin 45': 'sqrt(2)/2',
    'sin 60': 'sqrt(3)/2',
    'cos 30': 'sqrt(3)/2',
    'cos 45': 'sqrt(2)/2',
    'cos 60': '1/2',
    'tan 30': 'sqrt(3)/3',
    'tan 45': '1',
    'tan 60': 'sqrt(3)',
  }),
);

const rational = (size: Rational): Term[] => (size.isZero ? [] : [{ size, pi: 0, root: 1n }]);

function collected(terms: readonly Term[]): Term[] {
  const like = new Map<string, Term>();
  for (const term of terms) {
    const key = `${term.pi} ${term.root}`;
    like.set(key, { ...term, size: term.size.add(like.get(key)?.size ?? Rational.ZERO) });
  }
  return [...like.values()].filter(({ size }) => !size.isZero);
}

function timesTerm(a: Term, b: Term): Term {
  const shared = gcdBig(a.root, b.root);
  return { size: a.size.mul(b.size).mul(Rational.of(shared)), pi: a.pi + b.pi, root: (a.root * b.root) / shared ** 2n };
}

const times = (left: Terms, right: Terms): Terms =>
  left && right && collected(left.flatMap((a) => right.map((b) => timesTerm(a, b))));

function inverse(terms: Terms): Terms {
  const [term, more] = terms ?? [];
  return term && !more
    ? [{ size: term.size.mul(Rational.of(term.root)).inverse(), pi: 0 - term.pi, root: term.root }]
    : undefined;
}

function asRational(terms: Terms): Rational | undefined {
  if (terms?.length === 0) return Rational.ZERO;
  const [term, more] = terms ?? [];
  return term && !more && term.pi === 0 && term.root === 1n ? term.size : undefined;
}

function called(name: string, arg: Expr): Terms {
  if (arg.kind === 'call' && arg.name === 'degrees') {
    const special = SPECIAL_ANGLES.get(`${name} ${rationalValue(arg.args[0] ?? ZERO)}`);
    return special === undefined ? undefined : termsOf(formula(special));
  }
  const value = rationalValue(arg);
  if (!value) return undefined;
  if (name === 'abs') return rational(value.abs());
  const cubeRoot = name === 'cbrt' ? value.root(3) : undefined;
  if (cubeRoot) return rational(cubeRoot);
  if (name !== 'sqrt' || value.sign < 0) return undefined;
  const { outside, inside } = simplifyRoot(value);
  return collected([{ size: outside, pi: 0, root: inside }]);
}

function raised(base: Expr, exponent: Expr): Terms {
  const count = literalValue(exponent)?.toNumber() ?? Number.NaN;
  if (!Number.isInteger(count) || Math.abs(count) > 12) return undefined;
  const isUndone = base.kind === 'call' && base.name === (count === 2 ? 'sqrt' : count === 3 ? 'cbrt' : '');
  if (isUndone) return termsOf(base.args[0] ?? ZERO);
  const factor = count < 0 ? inverse(termsOf(base)) : termsOf(base);
  return Array.from({ length: Math.abs(count) }, () => factor).reduce(times, rational(Rational.ONE));
}

function termsOf(expr: Expr): Terms {
  switch (expr.kind) {
    case 'number':
      return rational(expr.value);
    case 'constant':
      return expr.name === 'pi' ? [{ size: Rational.ONE, pi: 1, root: 1n }] : undefined;
    case 'neg':
      return termsOf(expr.arg)?.map((term) => ({ ...term, size: term.size.neg() }));
    case 'sum': {
      const parts = expr.terms.map(termsOf);
      return parts.every((part) => part !== undefined) ? collected(parts.flat()) : undefined;
    }
    case 'product':
      return expr.factors.map(termsOf).reduce(times);
    case 'quotient':
      return times(termsOf(expr.top), inverse(termsOf(expr.bottom)));
    case 'power':
      return raised(expr.base, expr.exponent);
    case 'call':
      return expr.args[0] && called(expr.name, expr.args[0]);
    default:
      return undefined;
  }
}

export const rationalValue = (expr: Expr): Rational | undefined => asRational(termsOf(expr));

function written({ size, pi, root }: Term, decimals: boolean): Expr {
  if (size.sign < 0) return neg(written({ size: size.neg(), pi, root }, decimals));
  const isDecimal = decimals && root === 1n && size.toDecimal() !== undefined;
  const [top, bottom] = isDecimal ? [size, Rational.ONE] : [Rational.of(size.top), Rational.of(size.bottom)];
  const pis = pi === 0 ? [] : [Math.abs(pi) === 1 ? PI : power(PI, num(Math.abs(pi)))];
  const above = [
    ...(top.isOne ? [] : [decimal(top)]),
    ...(pi > 0 ? pis : []),
    ...(root > 1n ? [call('sqrt', num(root))] : []),
  ];
  const below = [...(bottom.isOne ? [] : [num(bottom)]), ...(pi < 0 ? pis : [])];
  return below.length > 0 ? quotient(product(...above), product(...below)) : product(...above);
}

/** A number made of fractions, π and square roots, in its simplest form. Any other is simplified part by part. */
export function simplified(expr: Expr, decimals = false): Expr {
  const terms = termsOf(expr);
  const radicand =
    decimals && expr.kind === 'call' && expr.name === 'sqrt' && expr.args[0] && rationalValue(expr.args[0]);
  // √27.13 reads better than √2713/10.
  const isBetterLeft = radicand && !radicand.isInteger && radicand.toDecimal() && !asRational(terms);
  if (!terms || isBetterLeft) return mapChildren({ ...expr, parens: false }, (child) => simplified(child, decimals));
  return sum(...terms.toSorted((a, b) => b.size.sign - a.size.sign).map((term) => written(term, decimals)));
}
