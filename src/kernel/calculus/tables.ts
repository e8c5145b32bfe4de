import { call, difference, neg, num, ONE, power, quotient, relation, sum, symbol, ZERO } from '../../expr/build.js';
import { Rational } from '../../expr/rational.js';
import type { Comparison, Expr } from '../../expr/tree.js';
import { literalValue, sameTree, substitute } from '../../expr/walk.js';
import { derivative, isZeroLiteral, negated, over, plus, shiftedPower, squared, times } from './derivative.js';
import { factorsOf } from './structure.js';

/** The variable of an integral, and how expressions depend on it. */
export interface Variable {
  readonly name: string;
  varies(expr: Expr): boolean;
  /** The `a` of `a*t + b`, if `expr` is of that form. */
  slope(expr: Expr): Expr | undefined;
}

/** A constant times factors that vary. */
export interface Term {
  readonly constant: Expr;
  readonly factors: readonly Expr[];
}

const MOST_TERMS = 200;
const HIGHEST_POWER = 12n;
const HALF = quotient(ONE, num(2));

const scaled = (terms: readonly Term[], by: Expr): Term[] =>
  terms.map(({ constant, factors }) => ({ constant: times(by, constant), factors }));
export const argumentOf = (expr: Expr | undefined, ...names: string[]): Expr | undefined =>
  expr?.kind === 'call' && names.includes(expr.name) ? expr.args[0] : undefined;

function multiplied(parts: readonly Term[][]): Term[] | undefined {
  if (parts.reduce((count, part) => count * part.length, 1) > MOST_TERMS) return undefined;
  return parts.reduce((left, right) =>
    left.flatMap((a) =>
      right.map((b) => ({ constant: times(a.constant, b.constant), factors: [...a.factors, ...b.factors] })),
    ),
  );
}

/** `expr` as a sum of terms, multiplied out as far as stays small. */
export function termsIn(expr: Expr, variable: Variable): Term[] {
  const of = (part: Expr): Term[] => termsIn(part, variable);
  const whole = [{ constant: ONE, factors: [expr] }];
  if (!variable.varies(expr)) return [{ constant: expr, factors: [] }];
  if (expr.kind === 'sum') return expr.terms.flatMap(of);
  if (expr.kind === 'neg') return scaled(of(expr.arg), num(-1));
  if (expr.kind === 'product') return multiplied(expr.factors.map(of)) ?? whole;
  if (expr.kind === 'quotient') {
    const [divisor, ...more] = of(expr.bottom);
    if (!divisor || more.length > 0) return multiplied([of(expr.top), [inverseOf(expr.bottom, variable)]]) ?? whole;
    const inverse = { constant: quotient(ONE, divisor.constant), factors: divisor.factors.map(reciprocal) };
    return multiplied([of(expr.top), [inverse]]) ?? whole;
  }
  if (expr.kind === 'power') {
    if (expr.base.kind === 'constant' && expr.base.name === 'e') return of(call('exp', expr.exponent));
    if (!variable.varies(expr.base)) return of(call('exp', times(expr.exponent, call('ln', expr.base))));
    const count = literalValue(expr.exponent);
    if (!count?.isInteger || count.sign <= 0 || count.top > HIGHEST_POWER) return whole;
    return multiplied(Array<Term[]>(Number(count.top)).fill(of(expr.base))) ?? whole;
  }
  const radicand = argumentOf(expr, 'sqrt');
  if (radicand) return [{ constant: ONE, factors: [power(radicand, HALF)] }];
  const angle = argumentOf(expr, 'sinh', 'cosh');
  if (!angle) return whole;
  const falling = call('exp', neg(angle));
  return scaled(of(sum(call('exp', angle), argumentOf(expr, 'sinh') ? neg(falling) : falling)), HALF);
}

/** One over a divisor that is not multiplied out, so that 1/(t + 1)² stays a power of t + 1. */
function inverseOf(divisor: Expr, variable: Variable): Term {
  const { coefficient, factors } = factorsOf(divisor);
  const powers = factors.map(({ base, times: count }) => power(base, num(-count)));
  return {
    constant: times(num(Rational.ONE.div(coefficient)), ...powers.filter((each) => !variable.varies(each))),
    factors: powers.filter((each) => variable.varies(each)),
  };
}

function reciprocal(factor: Expr): Expr {
  const exponent = argumentOf(factor, 'exp');
  if (exponent) return call('exp', neg(exponent));
  return factor.kind === 'power' ? power(factor.base, neg(factor.exponent)) : power(factor, num(-1));
}

/** Turns products of sines and cosines into sums, so that each term holds at most one. */
export function withOneWave(term: Term, variable: Variable): Term[] {
  const waves = term.factors.filter((factor) => argumentOf(factor, 'sin', 'cos'));
  const [first, second, ...others] = waves;
  const [u, v] = [argumentOf(first, 'sin', 'cos'), argumentOf(second, 'sin', 'cos')];
  if (!u || !v || waves.length > 6) return [term];
  const [sinU, sinV] = [argumentOf(first, 'sin'), argumentOf(second, 'sin')];
  const name = Boolean(sinU) === Boolean(sinV) ? 'cos' : 'sin';
  const both = sameTree(u, v) ? times(num(2), u) : sum(u, v);
  const [added, subtracted] = [call(name, both), call(name, difference(u, v))];
  const joined = sum(sinU && sinV ? neg(added) : added, !sinU && sinV ? neg(subtracted) : subtracted);
  const rest = [...term.factors.filter((factor) => !waves.includes(factor)), ...others];
  return termsIn(times(term.constant, HALF, joined, ...rest), variable).flatMap((part) => withOneWave(part, variable));
}

/** The product t^degree · exp(exponent) · wave, with `rate` and `frequency` the slopes of their arguments. */
interface Oscillation {
  readonly degree: number;
  readonly exponent: Expr;
  readonly rate: Expr;
  readonly angle: Expr;
  readonly frequency: Expr;
  readonly isSine: boolean;
}

function oscillation(factors: readonly Expr[], variable: Variable): Oscillation | undefined {
  const degree = factors.filter((factor) => factor.kind === 'symbol' && factor.name === variable.name).length;
  const exponents = factors.flatMap((factor) => argumentOf(factor, 'exp') ?? []);
  const wave = factors.find((factor) => argumentOf(factor, 'sin', 'cos'));
  if (degree + exponents.length + (wave ? 1 : 0) !== factors.length) return undefined;
  const [exponent, angle] = [plus(...exponents), argumentOf(wave, 'sin', 'cos') ?? ZERO];
  const [rate, frequency] = [variable.slope(exponent), variable.slope(angle)];
  if (!rate || !frequency || (degree > 5 && factors.length > degree)) return undefined;
  return { degree, exponent, rate, angle, frequency, isSine: Boolean(argumentOf(wave, 'sin')) };
}

/** An antiderivative of exp(exponent) · wave, as multiples of exp(exponent) · sin and exp(exponent) · cos. */
function integrateWave({ rate, frequency }: Oscillation, [sine, cosine]: readonly [Expr, Expr]): [Expr, Expr] {
  if (isZeroLiteral(frequency)) return [over(sine, rate), over(cosine, rate)];
  if (isZeroLiteral(rate)) return [over(cosine, frequency), over(negated(sine), frequency)];
  const size = sum(squared(rate), squared(frequency));
  return [
    over(plus(times(rate, sine), times(frequency, cosine)), size),
    over(plus(times(rate, cosine), negated(times(frequency, sine))), size),
  ];
}

const waveOf = ({ exponent, angle }: Oscillation, [sine, cosine]: readonly [Expr, Expr]): Expr =>
  times(
    isZeroLiteral(exponent) ? ONE : call('exp', exponent),
    isZeroLiteral(angle) ? cosine : plus(times(sine, call('sin', angle)), times(cosine, call('cos', angle))),
  );

export interface Antiderivative {
  readonly value: Expr;
  /** It holds between two limits at which `base` has the sign `op` gives, or for `!=` the same sign. */
  readonly within?: { readonly base: Expr; readonly op: Comparison };
  readonly isOdd?: boolean;
  /** What its constants must satisfy. */
  readonly needs?: readonly Expr[];
  /** What it tends to at ∞ (side 1) or −∞ (side −1), and when. */
  readonly limit?: (side: number) => { readonly value: Expr; readonly needs: readonly Expr[] };
}

function integratePower(factors: readonly Expr[], variable: Variable): Antiderivative | undefined {
  const powers = factors.map((factor) => (factor.kind === 'power' ? factor : { base: factor, exponent: ONE }));
  const [first] = powers;
  const isVariable = ({ base }: { base: Expr }): boolean => base.kind === 'symbol' && base.name === variable.name;
  if (!first || (powers.length > 1 && !powers.every(isVariable))) return undefined;
  const { base } = first;
  const slope = variable.slope(base);
  if (!slope || powers.some(({ exponent }) => variable.varies(exponent))) return undefined;
  const values = powers.map(({ exponent }) => literalValue(exponent));
  const value = values.reduce((total, next) => total && next && total.add(next));
  const exponent = value ? num(value) : sum(...powers.map((part) => part.exponent));
  const op = value?.isInteger && value.top < -1n ? '!=' : value && value.sign > 0 ? '>=' : '>';
  const within = { base, op } as const;
  if (value?.neg().isOne) return { value: over(call('ln', base), slope), within };
  const limit = (side: number) => ({
    value: ZERO,
    needs: [relation(exponent, '<', num(-1)), relation(times(num(side), slope), '>', ZERO)],
  });
  return { value: quotient(shiftedPower(base, exponent, 1), times(sum(exponent, ONE), slope)), within, limit };
}

export function antiderivative(factors: readonly Expr[], variable: Variable): Antiderivative | undefined {
  const t = symbol(variable.name);
  const logged = factors.length === 1 ? argumentOf(factors[0], 'ln') : undefined;
  const slope = logged && variable.slope(logged);
  if (logged && slope) {
    return {
      value: difference(over(times(logged, call('ln', logged)), slope), t),
      within: { base: logged, op: '>' },
    };
  }
  const form = oscillation(factors, variable);
  if (!form) return integratePower(factors, variable);
  let parts: [Expr, Expr] = form.isSine ? [ONE, ZERO] : [ZERO, ONE];
  if (isZeroLiteral(form.rate) && isZeroLiteral(form.frequency)) {
    return { value: times(waveOf(form, parts), over(shiftedPower(t, num(form.degree), 1), num(form.degree + 1))) };
  }
  // By parts, once for each power of t.
  const terms: Expr[] = [];
  for (let degree = form.degree, multiple = 1; degree >= 0; multiple *= -degree--) {
    parts = integrateWave(form, parts);
    terms.push(times(num(multiple), shiftedPower(t, num(degree), 0), waveOf(form, parts)));
  }
  const limit = (side: number) => ({ value: ZERO, needs: [relation(form.rate, side > 0 ? '<' : '>', ZERO)] });
  return { value: plus(...terms), limit };
}

const FREQUENCY = 'the transform variable';

/** The Laplace transform of a product of factors, and where it converges. */
export function laplace(
  factors: readonly Expr[],
  variable: Variable,
  s: Expr,
): { value: Expr; converges: Expr } | undefined {
  const form = oscillation(factors, variable);
  if (!form) return undefined;
  const converges = relation(s, '>', form.rate);
  const atStart = (expr: Expr): Expr => substitute(expr, new Map([[variable.name, ZERO]]));
  const start = { ...form, exponent: atStart(form.exponent), angle: atStart(form.angle) };
  const unit: [Expr, Expr] = form.isSine ? [ONE, ZERO] : [ZERO, ONE];
  if (isZeroLiteral(form.frequency)) {
    const divisor = shiftedPower(plus(s, negated(form.rate)), num(form.degree), 1);
    return {
      value: quotient(times(form.degree < 2 ? ONE : call('factorial', num(form.degree)), waveOf(start, unit)), divisor),
      converges,
    };
  }
  // The integral of exp(−st) times the wave vanishes at infinity, which leaves minus its value at 0.
  let value = neg(waveOf(start, integrateWave({ ...form, rate: difference(form.rate, symbol(FREQUENCY)) }, unit)));
  for (let count = 0; count < form.degree; count++) {
    value = neg(
      derivative(
        value,
        (name) => (name === FREQUENCY ? ONE : ZERO),
        () => ZERO,
      ),
    );
  }
  return { value: substitute(value, new Map([[FREQUENCY, s]])), converges };
}
