import { num, PI, quotient } from '../../../expr/build.js';
import { lcmBig, Rational } from '../../../expr/rational.js';
import type { Expr } from '../../../expr/tree.js';
import { childrenOf, literalValue, mapChildren } from '../../../expr/walk.js';
import { joined, type Monomial, scaled, single, writeMonomial } from './monomial.js';
import { boundedPower, canMultiply, Polynomial } from './polynomial.js';
import { primePowers, radical, simplifyRoot } from './roots.js';
import { positiveFirst, rootOf } from './trees.js';

// An exact number is a polynomial whose letters are π, 1/π, and for each prime, such as "2", its square root.
const [PI_LETTER, PER_PI] = ['pi', 'per-pi'];
type Exact = Polynomial | undefined;

const isPrime = (letter: string): boolean => letter !== PI_LETTER && letter !== PER_PI;

/** Uses √p² = p and π/π = 1. */
const reduced = ({ terms }: Polynomial): Polynomial =>
  Polynomial.of(
    terms.map(({ coefficient, powers }) => {
      const pis = (powers.get(PI_LETTER) ?? 0) - (powers.get(PER_PI) ?? 0);
      const roots = [...powers].filter(([letter]) => isPrime(letter));
      const left = [
        ...roots.map(([prime, count]) => [prime, count % 2]),
        [pis > 0 ? PI_LETTER : PER_PI, Math.abs(pis)],
      ];
      return {
        coefficient: roots.reduce((all, [prime, n]) => all.mul(Rational.of(BigInt(prime)).pow(n >> 1)), coefficient),
        powers: new Map((left as [string, number][]).filter(([, count]) => count > 0)),
      };
    }),
  );

const times = (a: Exact, b: Exact): Exact => (a && b && canMultiply(a, b) ? reduced(a.mul(b)) : undefined);

/** Multiplies top and bottom by a conjugate until no root is left below. */
function inverse(value: Exact): Exact {
  if (!value || value.isZero) return undefined;
  const prime = value.letters.find(isPrime);
  const conjugate = prime && value.substitute(prime, Polynomial.letter(prime).neg());
  if (conjugate) return times(conjugate, inverse(times(value, conjugate)));
  const turned = Polynomial.letter(PER_PI, value.degree(PI_LETTER)).mul(
    Polynomial.letter(PI_LETTER, value.degree(PER_PI)),
  );
  return value.terms.length === 1 ? turned.scale(value.leading.coefficient.inverse()) : undefined;
}

function rootOfValue(value: Rational | undefined, index: number): Exact {
  const whole = value?.root(index);
  if (whole || !value || index !== 2 || value.sign < 0) return whole && Polynomial.constant(whole);
  const { outside, inside } = simplifyRoot(value);
  return Polynomial.of([{ coefficient: outside, powers: new Map(primePowers(inside).map(([p]) => [String(p), 1])) }]);
}

function raised(base: Expr, count: number): Exact {
  const root = rootOf(base);
  const inside = root?.index === count ? exact(root.radicand) : undefined;
  if (inside && (inside.value?.sign ?? 0) >= 0) return inside;
  const factor = count < 0 ? inverse(exact(base)) : exact(base);
  const found = factor && Number.isInteger(count) && count !== 0 ? boundedPower(factor, Math.abs(count)) : undefined;
  return found && reduced(found);
}

function exact(expr: Expr): Exact {
  const root = rootOf(expr);
  if (root) return rootOfValue(exactValue(root.radicand), root.index);
  if (expr.kind === 'number') return Polynomial.constant(expr.value);
  if (expr.kind === 'constant') return expr.name === 'pi' ? Polynomial.letter(PI_LETTER) : undefined;
  if (expr.kind === 'power') return raised(expr.base, literalValue(expr.exponent)?.toNumber() ?? 0);
  const parts = childrenOf(expr).map(exact);
  if (expr.kind === 'neg') return parts[0]?.neg();
  if (expr.kind === 'sum') return parts.reduce((all, part) => part && all?.add(part));
  if (expr.kind === 'product') return parts.reduce(times);
  if (expr.kind === 'quotient') return times(parts[0], inverse(parts[1]));
  const size = expr.kind === 'call' && expr.name === 'abs' ? parts[0]?.value?.abs() : undefined;
  return size && Polynomial.constant(size);
}

/** The value of a number made of fractions, π and roots, if it is rational: √2 · √8 is 4. */
export const exactValue = (expr: Expr): Rational | undefined => exact(expr)?.value;

function termsIn(value: Polynomial): Monomial[] {
  return value.terms.toReversed().map(({ coefficient, powers }) => {
    const pis = (powers.get(PI_LETTER) ?? 0) - (powers.get(PER_PI) ?? 0);
    const radicand = [...powers.keys()].filter(isPrime).reduce((all, prime) => all * BigInt(prime), 1n);
    const round = { coefficient, powers: pis === 0 ? [] : [{ base: PI, exponent: Polynomial.constant(pis) }] };
    return radicand === 1n ? round : joined([round, single(radical(num(radicand)))]);
  });
}

/**
 * A number made of fractions, π and square roots in its simplest form, with no root below a fraction bar:
 * `1/2 + √5/2`, or `(1 + √5)/2` as one fraction. Undefined for any other number.
 */
export function simplestNumber(expr: Expr, { decimals = false, oneFraction = false } = {}): Expr | undefined {
  const value = exact(expr);
  if (!value) return undefined;
  const terms = termsIn(value);
  const bottom =
    oneFraction && terms.length > 1 ? terms.reduce((all, term) => lcmBig(all, term.coefficient.bottom), 1n) : 1n;
  const top = positiveFirst(
    terms.map((term) => {
      const hasRoot = term.powers.some(({ base }) => rootOf(base));
      return writeMonomial(scaled(term, Rational.of(bottom)), { decimals: decimals && !hasRoot, under: true });
    }),
  );
  return bottom === 1n ? top : quotient(top, num(bottom));
}

/** Any expression, with each number in it in its simplest form. Among decimals √27.13 stays: √2713/10 is no simpler. */
export function withSimplestNumbers(expr: Expr, decimals = false): Expr {
  const root = decimals ? rootOf(expr) : undefined;
  const radicand = root && exactValue(root.radicand);
  const isBetterLeft = radicand && !radicand.isInteger && radicand.toDecimal() && !exactValue(expr);
  const simplest = isBetterLeft ? undefined : simplestNumber(expr, { decimals });
  return simplest ?? mapChildren({ ...expr, parens: false }, (child) => withSimplestNumbers(child, decimals));
}
