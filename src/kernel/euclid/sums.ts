import { call, num, PI, product, quotient } from '../../expr/build.js';
import { approximate } from '../../expr/numeric.js';
import { print } from '../../expr/print.js';
import { Rational } from '../../expr/rational.js';
import type { Expr } from '../../expr/tree.js';
import { contains, literalValue, symbolsOf } from '../../expr/walk.js';

/** A length `AB`, an angle `<ABC` in degrees, `sin<ABC`, `cos<ABC`, a letter `x`, or any other amount: `#sqrt(2)`. */
export type Measure = string;
/** A polynomial in measures. Each key is a product, written in order with `;` between its factors. */
export type Sum = ReadonlyMap<string, Rational>;

/** A statement that is not in the notation, with how to write it. */
export class Unclear extends Error {}

export const isLength = (measure: Measure): boolean => /^[A-Z]{2}$/.test(measure);
export const isAngle = (measure: Measure): boolean => measure[0] === '<';
export const isLetter = (measure: Measure): boolean => /^[a-z]\w*$/.test(measure);
export const pointsIn = (measure: Measure): string => (measure[0] === '#' ? '' : measure.replace(/[^A-Z]/g, ''));
export const factorsOf = (term: string): Measure[] => (term.includes(';') ? term.split(';') : term ? [term] : []);

export const constantSum = (value: Rational): Sum => new Map(value.isZero ? [] : [['', value]]);
export const measureSum = (measure: Measure): Sum => new Map([[measure, Rational.ONE]]);
const [UNIT, MINUS] = [constantSum(Rational.ONE), Rational.of(-1)];
const MOST_TERMS = 200;

export function addTerm(into: Map<string, Rational>, term: string, times: Rational): void {
  const total = into.get(term)?.add(times) ?? times;
  if (total.isZero) into.delete(term);
  else into.set(term, total);
}

export function added(first: Sum, second: Sum, times = Rational.ONE): Sum {
  const result = new Map(first);
  for (const [term, own] of second) addTerm(result, term, own.mul(times));
  return result;
}

export const subtracted = (first: Sum, second: Sum): Sum => added(first, second, MINUS);

export function multiplied(first: Sum, second: Sum): Sum {
  if (first.size * second.size > MOST_TERMS) throw new Unclear('It is too long when multiplied out.');
  const result = new Map<string, Rational>();
  for (const [a, x] of first)
    for (const [b, y] of second) addTerm(result, [...factorsOf(a), ...factorsOf(b)].sort().join(';'), x.mul(y));
  return result;
}

export function withMeasures(sum: Sum, change: (measure: Measure) => Measure): Sum {
  const result = new Map<string, Rational>();
  for (const [term, times] of sum) addTerm(result, factorsOf(term).map(change).sort().join(';'), times);
  return result;
}

/** The points that an expression names, in order. */
export function pointsNamed(expr: Expr): string {
  if (expr.kind === 'symbol' && /^[A-Z]+$/.test(expr.name)) return expr.name;
  if (expr.kind === 'call') return expr.args.map(pointsNamed).join('');
  throw new Unclear(`${print(expr)} should be points, each one capital.`);
}

function measureOf(expr: Expr, sign: '' | '<'): Measure {
  const points = pointsNamed(expr);
  if (points.length !== (sign ? 3 : 2) || new Set(points).size < points.length)
    throw new Unclear(`${print(expr)} is neither a length, such as AB, nor an angle, such as angle(ABC).`);
  return sign + points;
}

type Fraction = readonly [top: Sum, bottom: Sum];
const whole = (sum: Sum): Fraction => [sum, UNIT];
const times = (a: Fraction, b: Fraction): Fraction => [multiplied(a[0], b[0]), multiplied(a[1], b[1])];
const plus = (a: Fraction, b: Fraction): Fraction => [
  added(multiplied(a[0], b[1]), multiplied(b[0], a[1])),
  multiplied(a[1], b[1]),
];
const isOfFigure = (expr: Expr): boolean => contains(expr, (node) => node.kind === 'symbol' && /[A-Z]/.test(node.name));

function other(expr: Expr): Fraction {
  if (isOfFigure(expr)) throw new Unclear(`${print(expr)} cannot be used here. Use sums, products and quotients.`);
  const isInverse = expr.kind === 'call' && /^a(sin|cos|tan)$/.test(expr.name);
  return whole(measureSum(`#${print(isInverse ? quotient(product(num(180), expr), PI) : expr)}`));
}

/** Only what cannot be zero may divide, so that multiplying through changes nothing. */
function inverse([top, bottom]: Fraction, written: Expr): Fraction {
  const isPositive = (measure: Measure): boolean => isLength(measure) || /^sin<|^#sqrt\(\d+\)$/.test(measure);
  if (top.size === 0 || [...top].some(([term, own]) => own.sign < 0 || !factorsOf(term).every(isPositive)))
    throw new Unclear(`${print(written)} might be zero. Multiply both sides by it.`);
  return [bottom, top];
}

function fractionOfCall(expr: Extract<Expr, { kind: 'call' }>): Fraction {
  const [first, second, third] = expr.args;
  if (!first) return other(expr);
  if (expr.name === 'degrees') return fractionOf(first);
  if (expr.name === 'ratio' && second && !third) return fractionOf(quotient(first, second));
  if (/^(length|segment|distance)$/.test(expr.name)) return whole(measureSum(measureOf(expr, '')));
  if (expr.name === 'angle') return whole(measureSum(measureOf(expr, '<')));
  if (expr.name === 'reflex') return whole(subtracted(constantSum(Rational.of(360)), measureSum(measureOf(expr, '<'))));
  if (!/^(sin|cos|tan)$/.test(expr.name) || !isOfFigure(first)) return other(expr);
  if (first.kind === 'call' && first.name !== 'angle') return other(expr);
  const ratio = (name: string): Sum => measureSum(name + measureOf(first, '<'));
  return expr.name === 'tan' ? [ratio('sin'), ratio('cos')] : whole(ratio(expr.name));
}

function fractionOf(expr: Expr): Fraction {
  const value = literalValue(expr);
  if (value) return whole(constantSum(value));
  switch (expr.kind) {
    case 'symbol':
      return whole(measureSum(isOfFigure(expr) || !isLetter(expr.name) ? measureOf(expr, '') : expr.name));
    case 'neg':
      return times(whole(constantSum(MINUS)), fractionOf(expr.arg));
    case 'sum':
      return expr.terms.map(fractionOf).reduce(plus);
    case 'product':
      return expr.factors.map(fractionOf).reduce(times);
    case 'quotient': {
      const by = literalValue(expr.bottom);
      if (by && !by.isZero) return times(fractionOf(expr.top), whole(constantSum(by.inverse())));
      if (symbolsOf(expr).length === 0 && Number.isFinite(approximate(expr))) return other(expr);
      return times(fractionOf(expr.top), inverse(fractionOf(expr.bottom), expr.bottom));
    }
    case 'power': {
      const exponent = Number(literalValue(expr.exponent)?.toString());
      if (![1, 2, 3, 4].includes(exponent)) return other(expr);
      return Array<Fraction>(exponent).fill(fractionOf(expr.base)).reduce(times);
    }
    case 'call':
      return fractionOfCall(expr);
    default:
      throw new Unclear(`${print(expr)} is not an amount.`);
  }
}

/** The two sides of an equation, multiplied through. */
export function sidesOf(left: Expr, right: Expr): readonly [Sum, Sum] {
  if ([left, right].some((side) => contains(side, ({ kind }) => kind === 'constant')))
    throw new Unclear('Angles are in degrees here, and there is no π.');
  const [a, b] = [fractionOf(left), fractionOf(right)];
  return [multiplied(a[0], b[1]), multiplied(b[0], a[1])];
}

/** A measure as it is written in a statement. */
export function written(measure: Measure): Expr {
  const name: Expr = { kind: 'symbol', name: measure.replace(/.*</, '') };
  if (!measure.includes('<')) return name;
  return isAngle(measure) ? call('angle', name) : call(measure.slice(0, 3), call('angle', name));
}
