import { bracketed, decimal, difference, neg, num, ONE, power, product, sum, symbol } from '../../../expr/build.js';
import type { Rational } from '../../../expr/rational.js';
import type { Expr } from '../../../expr/tree.js';
import { barChart, indicesWhere } from '../charts.js';
import { plus, times } from '../numbers/numerals.js';
import type { Question } from './reading.js';
import { type Sequence, termAt } from './sequence.js';

export const N = symbol('n');
const MOST_BARS = 8;

/** Writes one sequence's numbers, formulas and pictures in the style of its question. */
export class Telling {
  readonly sequence: Sequence;
  readonly isArithmetic: boolean;
  readonly first: Expr;
  readonly step: Expr;
  /** "difference" or "ratio". */
  readonly stepName: string;

  constructor(readonly question: Question) {
    this.sequence = question.sequence;
    this.isArithmetic = this.sequence.kind === 'arithmetic';
    this.first = this.write(this.sequence.first);
    this.step = this.write(this.sequence.step);
    this.stepName = this.isArithmetic ? 'difference' : 'ratio';
  }

  write(value: Rational): Expr {
    return this.question.inDecimals ? decimal(value) : num(value);
  }

  term(position: number): Expr {
    return this.write(termAt(this.sequence, position));
  }

  /** Where `count` steps lead from a term, not yet worked out. */
  after(start: Expr, count: Expr, step = this.step): Expr {
    if (this.isArithmetic) return plus(start, times(count, step));
    return times(start, power(step.kind === 'number' || step.kind === 'symbol' ? step : bracketed(step), count));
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
    const size = step.abs().isOne ? n : (n === N ? product : times)(this.write(step.abs()), n);
    const rest = first.sub(step);
    if (rest.isZero) return step.sign > 0 ? size : neg(size);
    if (step.sign > 0) return sum(size, this.write(rest));
    return rest.sign > 0 ? difference(this.write(rest), size) : sum(neg(size), this.write(rest));
  }

  /** Bars for the terms at `shown`, with question marks at `hidden` and dots where positions are left out. */
  bars(
    shown: readonly number[],
    {
      hidden = [],
      marked = [],
      style,
    }: { hidden?: readonly number[]; marked?: readonly number[]; style?: 'steps' | 'paired' } = {},
  ): Expr {
    const all = [...new Set([...shown, ...hidden])].toSorted((a, b) => a - b);
    const kept = all.length > MOST_BARS ? [...all.slice(0, 3), ...all.slice(-4)] : all;
    const slots = kept.flatMap((position, at) =>
      at > 0 && position - 1 !== kept[at - 1] ? [0, position] : [position],
    );
    return barChart(
      slots.map((position) => position || ''),
      slots.map((position) => (position === 0 ? '…' : shown.includes(position) ? this.term(position) : '?')),
      indicesWhere(slots, (position) => marked.includes(position)),
      // A rise from one term to the next means little when the sign flips.
      ...(style && (this.isArithmetic || this.sequence.step.sign > 0) ? [style] : []),
      'position',
    );
  }
}

export const upTo = (count: number): number[] => Array.from({ length: count }, (_, at) => at + 1);
