import { Rational } from '../../expr/rational.js';
import type { CallNode, Expr, PowerNode } from '../../expr/tree.js';
import { absolute, type Interval, minus, Precision, plus, scaled } from '../algebra/interval.js';
import { attempt, GiveUp, spend } from '../budget.js';
import { evaluate } from '../exact.js';
import { unfold } from '../functions.js';
import { ANY_SIGN, isWithin, NEGATIVE, POSITIVE, type Signs, signBit, ZERO } from '../signs.js';
import { SIGNS_OF } from '../statement.js';
import { erf, gamma } from './valuation-functions.js';

/** A symbol's value: a number, a formula in other symbols, or somewhere between two numbers. */
export type Definition = Expr | Rational | readonly [low: Rational, high: Rational];

class Undefined extends GiveUp {}

const UNDEFINED = new Undefined('It is not defined there.');
const TOO_COARSE = new GiveUp('Its value could not be narrowed down.');
const PRECISIONS = [160, 640, 2560].map((bits) => new Precision(bits));
const EXACT_WORK = 3_000;
const WORK = 200_000;

const found = (value: Interval | undefined): Interval => {
  if (!value) throw TOO_COARSE;
  return value;
};
const signsOf = ([low, high]: Interval): Signs =>
  (low < 0n ? NEGATIVE : 0) | (low <= 0n && high >= 0n ? ZERO : 0) | (high > 0n ? POSITIVE : 0);

/** Values for symbols, at which expressions are worked out exactly or else between sure bounds. */
export class Valuation {
  private readonly definitions = new Map<string, Definition>();
  private readonly exact = new Map<string, Rational>();
  private readonly enclosures = new Map<Precision, Map<string, Interval>>();
  /** A scene's formulas share their sines and roots. */
  private calls = new WeakMap<Expr, { precision: Precision; value: Interval }>();

  /** A formula may use only symbols that have been set. */
  set(name: string, definition: Definition): this {
    this.calls = new WeakMap();
    this.definitions.set(name, definition);
    const value = 'kind' in definition ? this.exactly(definition) : definition;
    if (value instanceof Rational) this.exact.set(name, value);
    // Worked out now, so that a long chain of formulas is never followed recursively.
    else attempt(WORK, () => this.symbol(name, PRECISIONS[0] as Precision));
    return this;
  }

  /** Takes over the values of other symbols. */
  include(other: Valuation): this {
    spend(other.definitions.size);
    this.calls = new WeakMap();
    for (const [name, definition] of other.definitions) this.definitions.set(name, definition);
    for (const [name, value] of other.exact) this.exact.set(name, value);
    for (const [precision, known] of other.enclosures) {
      for (const [name, value] of known) this.enclosuresAt(precision).set(name, value);
    }
    return this;
  }

  private enclosuresAt(precision: Precision): Map<string, Interval> {
    const known = this.enclosures.get(precision) ?? new Map<string, Interval>();
    this.enclosures.set(precision, known);
    return known;
  }

  definitionOf(name: string): Definition | undefined {
    return this.exact.get(name) ?? this.definitions.get(name);
  }

  exactly(expr: Expr): Rational | 'undefined' | undefined {
    const value = attempt(EXACT_WORK, () => evaluate(expr, this.exact));
    return value instanceof GiveUp || value === 'unknown' ? undefined : value;
  }

  /** Bounds on a value, narrowed until `suffices` says so or no more can be done. */
  bounds(
    expr: Expr,
    suffices: (low: Rational, high: Rational) => boolean,
  ): [Rational, Rational] | 'undefined' | undefined {
    const exact = this.exactly(expr);
    if (exact) return exact === 'undefined' ? exact : [exact, exact];
    let best: [Rational, Rational] | undefined;
    for (const precision of PRECISIONS) {
      const value = attempt(WORK, () => this.enclose(expr, precision));
      if (value instanceof Undefined) return 'undefined';
      if (value instanceof GiveUp && value !== TOO_COARSE) break;
      if (value instanceof GiveUp) continue;
      best = [Rational.of(value[0], precision.unit), Rational.of(value[1], precision.unit)];
      if (suffices(...best)) break;
    }
    return best;
  }

  /** The signs that `left − right` may have: none if it is undefined, all if nothing is known. */
  private compare(left: Expr, right: Expr): { signs: Signs; tiny: boolean } {
    const gap: Expr = { kind: 'sum', terms: [left, { kind: 'neg', arg: right }] };
    const exact = this.exactly(gap);
    if (exact) return { signs: exact === 'undefined' ? 0 : signBit(exact.top), tiny: false };
    let result = { signs: ANY_SIGN, tiny: false };
    for (const precision of PRECISIONS.slice(0, 2)) {
      const value = attempt(WORK, () => this.enclose(gap, precision));
      if (value instanceof Undefined) return { signs: 0, tiny: false };
      if (value instanceof GiveUp && value !== TOO_COARSE) break;
      if (value instanceof GiveUp) continue;
      result = { signs: signsOf(value), tiny: (value[1] - value[0]) << 80n < precision.unit };
      if (!(result.signs & ZERO) || (result.tiny && this.isSizeable([left, right], precision))) break;
    }
    return result;
  }

  private isSizeable(sides: readonly Expr[], precision: Precision): boolean {
    return sides.some((side) => absolute(this.enclose(side, precision))[0] << 16n > precision.unit);
  }

  /**
   * Whether a comparison holds. It is `close` when its sides cannot be told apart to dozens of digits,
   * which is all that bounds can say of an equality, and `unknown` when they could not be worked out.
   */
  test(relation: Expr): boolean | 'close' | 'undefined' | 'unknown' {
    if (relation.kind !== 'relation') return 'unknown';
    const [[left, right], allowed] = [relation.sides as [Expr, Expr], SIGNS_OF.get(relation.ops[0] ?? '=') ?? 0];
    const { signs, tiny } = this.compare(left, right);
    if (signs === 0) return 'undefined';
    if (isWithin(signs, allowed)) return true;
    return (signs & allowed) === 0 ? false : tiny ? 'close' : 'unknown';
  }

  private symbol(name: string, precision: Precision): Interval {
    const known = this.enclosuresAt(precision);
    let value = known.get(name);
    if (value) return value;
    const definition = this.definitionOf(name);
    if (!definition) throw new GiveUp(`${name} has no value.`);
    if (definition instanceof Rational) value = precision.of(definition);
    else if ('kind' in definition) value = this.enclose(definition, precision);
    else value = [precision.of(definition[0])[0], precision.of(definition[1])[1]];
    known.set(name, value);
    return value;
  }

  /** Encloses a value that must have one of the `allowed` signs. */
  private within(expr: Expr, allowed: Signs, precision: Precision): Interval {
    const value = this.enclose(expr, precision);
    if (isWithin(signsOf(value), allowed)) return value;
    const exact = this.exactly(expr);
    const signs = exact instanceof Rational ? signBit(exact.top) : signsOf(value);
    if ((signs & allowed) === 0) throw UNDEFINED;
    if (signs !== ZERO) throw TOO_COARSE;
    return [0n, 0n];
  }

  private power({ base, exponent }: PowerNode, precision: Precision): Interval {
    if (base.kind === 'constant' && base.name === 'e') return found(precision.exp(this.enclose(exponent, precision)));
    const value = this.exactly(exponent);
    if (!(value instanceof Rational) || value.bottom > 64n || value.abs().top > 1_000_000n) {
      const size = this.enclose(base, precision);
      if (size[1] < 0n && (!(value instanceof Rational) || value.bottom % 2n === 0n) && value) throw UNDEFINED;
      return found(precision.exp(precision.times(found(precision.ln(size)), this.enclose(exponent, precision))));
    }
    const allowed = (value.bottom % 2n === 0n ? 0 : NEGATIVE) | (value.sign > 0 ? ZERO : 0) | POSITIVE;
    let root = this.within(base, allowed, precision);
    if (!value.isInteger) {
      const size = found(precision.root(root, Number(value.bottom)));
      root = root[0] >= 0n ? size : root[1] <= 0n ? scaled(size, -1n) : [-size[1], size[1]];
    }
    const raised = precision.power(root, Number(value.abs().top));
    return value.sign < 0 ? found(precision.over(precision.one, raised)) : raised;
  }

  private call(node: CallNode, precision: Precision): Interval {
    const meaning = unfold(node);
    if (meaning !== node) return this.enclose(meaning, precision);
    const [arg] = node.args as [Expr];
    if (node.name === 'ln') return found(precision.ln(this.within(arg, POSITIVE, precision)));
    const values = node.args.map((each) => this.enclose(each, precision));
    const [value] = values as [Interval];
    switch (node.name) {
      case 'sin':
      case 'cos':
      case 'atan':
      case 'floor':
        return found(precision[node.name](value));
      case 'abs':
        return absolute(value);
      case 'sign':
        return [
          BigInt(Math.sign(Number(value[0]))) * precision.unit,
          BigInt(Math.sign(Number(value[1]))) * precision.unit,
        ];
      case 'asin':
        if (absolute(value)[0] > precision.unit) throw UNDEFINED;
        return found(absolute(value)[1] <= precision.unit ? precision.asin(value) : undefined);
      case 'min':
      case 'max': {
        const pick = (a: bigint, b: bigint): bigint => (a < b === (node.name === 'min') ? a : b);
        return values.reduce((a, b) => [pick(a[0], b[0]), pick(a[1], b[1])]);
      }
      case 'gamma':
        return found(gamma(value, precision));
      case 'erf':
        return found(erf(value, precision));
      default: {
        const exact = this.exactly(node);
        if (exact instanceof Rational) return precision.of(exact);
        throw exact ? UNDEFINED : new GiveUp(`${node.name}(…) cannot be worked out there.`);
      }
    }
  }

  private enclose(expr: Expr, precision: Precision): Interval {
    if (expr.kind !== 'call') return this.worked(expr, precision);
    const known = this.calls.get(expr);
    const value = known?.precision === precision ? known.value : this.worked(expr, precision);
    this.calls.set(expr, { precision, value });
    return value;
  }

  private worked(expr: Expr, precision: Precision): Interval {
    spend(1);
    const of = (part: Expr): Interval => this.enclose(part, precision);
    switch (expr.kind) {
      case 'number':
        return precision.of(expr.value);
      case 'symbol':
        return this.symbol(expr.name, precision);
      case 'neg':
        return minus([0n, 0n], of(expr.arg));
      case 'sum':
        return expr.terms.map(of).reduce(plus);
      case 'product':
        return expr.factors.map(of).reduce((a, b) => precision.times(a, b));
      case 'quotient':
        return found(precision.over(of(expr.top), this.within(expr.bottom, NEGATIVE | POSITIVE, precision)));
      case 'power':
        return this.power(expr, precision);
      case 'call':
        return this.call(expr, precision);
      default:
        if (expr.kind === 'constant' && expr.name === 'pi') return precision.pi;
        if (expr.kind === 'constant' && expr.name === 'e') return found(precision.exp(precision.one));
        throw new GiveUp('It is not a real number.');
    }
  }
}
