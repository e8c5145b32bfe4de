import {
  bracketed,
  call,
  decimal,
  difference,
  neg,
  num,
  ONE,
  power,
  product,
  sum,
  symbol,
} from '../../../expr/build.js';
import { Rational } from '../../../expr/rational.js';
import type { Expr } from '../../../expr/tree.js';
import { by, plus } from '../numbers/numerals.js';
import { through, within } from './experiment.js';
import type { Shown } from './ids.js';

export const N = symbol('n');

export type Kind = 'arithmetic' | 'geometric';

export interface Known {
  readonly position: number;
  readonly value: Rational;
}

export interface Sequence {
  readonly kind: Kind;
  readonly first: Rational;
  /** The common difference or ratio. */
  readonly step: Rational;
}

/** Past these positions the terms are too long to show, or too many for the kernel to add. */
export const LAST_POSITION: Readonly<Record<Kind, number>> = { arithmetic: 1_000_000, geometric: 64 };

export const termAt = ({ kind, first, step }: Sequence, position: number): Rational =>
  kind === 'arithmetic' ? first.add(step.mul(Rational.of(position - 1))) : first.mul(step.pow(position - 1));

export function sumOf(sequence: Sequence, count: number): Rational {
  const { kind, first, step } = sequence;
  if (kind === 'arithmetic') return first.add(termAt(sequence, count)).mul(Rational.of(count, 2));
  return first.mul(step.pow(count).sub(Rational.ONE)).div(step.sub(Rational.ONE));
}

function stepBetween(kind: Kind, from: Known, to: Known): Rational | undefined {
  const gap = to.position - from.position;
  if (gap === 0) return undefined;
  if (kind === 'arithmetic') return to.value.sub(from.value).div(Rational.of(gap));
  // Over an even number of steps the ratio could have either sign.
  return from.value.isZero || gap % 2 === 0 ? undefined : to.value.div(from.value).root(gap);
}

/** The one sequence of a kind that has all these terms, which are in order, and the step if it is given. */
export function sequenceThrough(kind: Kind, terms: readonly Known[], given?: Rational): Sequence | undefined {
  const pair = terms.findIndex(({ position }, at) => terms[at + 1]?.position === position + 1);
  const [from, to] = terms.slice(Math.max(0, pair));
  if (!from || terms.some(({ position }) => position < 1 || position > LAST_POSITION[kind])) return undefined;
  const step = given ?? (to && stepBetween(kind, from, to));
  if (!step || (kind === 'geometric' && (step.isZero || step.isOne || from.value.isZero))) return undefined;
  const sequence = { kind, step, first: termAt({ kind, step, first: from.value }, 2 - from.position) };
  return terms.every(({ position, value }) => termAt(sequence, position).equals(value)) ? sequence : undefined;
}

/** Where a value stands, if it is a term at just one place. */
export function positionOf(sequence: Sequence, value: Rational): number | undefined {
  const { kind, first, step } = sequence;
  if (kind === 'geometric') {
    const places = [...Array(LAST_POSITION.geometric).keys()].filter((at) => termAt(sequence, at + 1).equals(value));
    return places.length === 1 ? (places[0] ?? 0) + 1 : undefined;
  }
  const steps = step.isZero ? undefined : value.sub(first).div(step);
  return steps?.isInteger && steps.sign >= 0 && steps.toNumber() < LAST_POSITION.arithmetic
    ? steps.toNumber() + 1
    : undefined;
}

/** The sum of a formula in k, from 1 to `count`. */
export const seriesOf = (term: (k: Expr) => Expr, count: number): Expr =>
  call('sum', term(symbol('k')), within(symbol('k'), through(1, count)));

/** Writes one sequence's numbers and formulas in the style of its question. */
export class Formulas {
  readonly isArithmetic: boolean;
  readonly first: Expr;
  readonly step: Expr;

  /** `given` are the positions of the terms that the question gives. */
  constructor(
    readonly sequence: Sequence,
    readonly given: readonly number[],
    private readonly inDecimals: boolean,
  ) {
    this.isArithmetic = sequence.kind === 'arithmetic';
    this.first = this.write(sequence.first);
    this.step = this.write(sequence.step);
  }

  write(value: Rational): Expr {
    return this.inDecimals ? decimal(value) : num(value);
  }

  term(position: number): Expr {
    return this.write(termAt(this.sequence, position));
  }

  /** Where `count` steps lead from a term, not yet worked out. */
  after(start: Expr, count: Expr, step = this.step): Expr {
    if (this.isArithmetic) return plus(start, by(count, step));
    return by(start, power(step.kind === 'number' || step.kind === 'symbol' ? step : bracketed(step), count));
  }

  /** The term at a position, from the first term and the step. */
  formula(position: Expr): Expr {
    return this.after(this.first, difference(position, ONE));
  }

  /** The nth term in its simplest form, at `n`. */
  rule(n: Expr = N): Expr {
    const { first, step } = this.sequence;
    if (!this.isArithmetic) {
      const whole = this.formula(n);
      return first.isOne && whole.kind === 'product' ? (whole.factors[1] as Expr) : whole;
    }
    if (step.isZero) return this.first;
    const size = step.abs().isOne ? n : (n === N ? product : by)(this.write(step.abs()), n);
    const rest = first.sub(step);
    if (rest.isZero) return step.sign > 0 ? size : neg(size);
    if (step.sign > 0) return sum(size, this.write(rest));
    return rest.sign > 0 ? difference(this.write(rest), size) : sum(neg(size), this.write(rest));
  }

  /** What every step of the lesson knows, with the terms at these positions. */
  showing(positions?: readonly number[], more?: Omit<Shown, 'terms'>) {
    const shown = positions && {
      terms: positions.map((position) => [position, this.term(position)] as const),
      ...more,
    };
    return { isArithmetic: this.isArithmetic, step: this.step, shown };
  }
}
