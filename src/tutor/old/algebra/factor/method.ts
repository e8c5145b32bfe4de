import { num, PI, power, sum, symbol } from '../../../../expr/build.js';
import { Rational } from '../../../../expr/rational.js';
import type { Expr } from '../../../../expr/tree.js';
import { sameTree, substitute, transform } from '../../../../expr/walk.js';
import type { Task } from '../../../../spec/schema.js';
import type { Method } from '../../request.js';
import type { Atoms } from '../atoms.js';
import { area } from '../pictures.js';
import { multiplyTerms, type Polynomial, type Term, termToExpr, toPolynomial } from '../polynomial.js';
import type { Move } from '../rule.js';

/** A sum whose terms keep the order they are written in. */
export type Terms = readonly Term[];

export interface FactorMove extends Move {
  readonly claims?: readonly Expr[];
  readonly task?: Task;
}

export interface Split {
  readonly moves: readonly FactorMove[];
  /** The factors that the last move arrives at. A square is listed twice. */
  readonly factors: readonly Terms[];
}

/** π is factored like a letter, one that sorts first. */
const PI_LETTER = '!pi';
const PI_AGAIN = new Map([[PI_LETTER, PI]]);

export const readPolynomial = (expr: Expr): Polynomial | undefined =>
  toPolynomial(transform(expr, (node) => (sameTree(node, PI) ? symbol(PI_LETTER) : node)));

/** Writes terms in the style of the problem, with each bracket put back where a letter stood for it. */
export class Writer {
  constructor(
    readonly atoms: Atoms,
    private readonly decimals: boolean,
    readonly method?: Method,
  ) {}

  readonly term = (term: Term): Expr =>
    substitute(this.atoms.restore(termToExpr(term, { decimals: this.decimals })), PI_AGAIN);

  readonly sum = (terms: Terms): Expr => sum(...terms.map(this.term));

  readonly raised = (term: Term, exponent: number): Expr => power(this.term(term), num(exponent));

  /** The rectangle whose sides are two factors. */
  rectangle(rows: Terms, columns: Terms): Expr | undefined {
    const cell = (row: number, column: number): Expr =>
      this.term(multiplyTerms(rows[row] as Term, columns[column] as Term));
    return area(rows.map(this.term), columns.map(this.term), cell);
  }
}

/** Proposes one way to factor a sum, or undefined if it does not fit. */
export type FactorMethod = (terms: Terms, writer: Writer) => Split | undefined;

export const scaled = (term: Term, by: Rational | number): Term => ({
  ...term,
  coefficient: term.coefficient.mul(typeof by === 'number' ? Rational.of(by) : by),
});
export const negated = (term: Term): Term => scaled(term, -1);
export const sizeOf = (term: Term): Term => scaled(term, term.coefficient.sign);
export const isNegative = (term: Term): boolean => term.coefficient.sign < 0;
