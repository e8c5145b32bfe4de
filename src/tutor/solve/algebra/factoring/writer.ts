import { num, PI, power, product, sum, symbol } from '../../../../expr/build.js';
import type { Expr } from '../../../../expr/tree.js';
import { sameTree, substitute, transform } from '../../../../expr/walk.js';
import type { Method } from '../../../problem/demands.js';
import { Atoms } from '../atoms.js';
import { scaled } from '../monomial.js';
import type { Move } from '../move.js';
import { multiplyTerms, type Polynomial, type Term, termToExpr, toPolynomial } from '../polynomial.js';
import type { Grid } from '../rewriting/ids.js';

/** A sum whose terms keep the order they are written in. */
export type Terms = readonly Term[];

export interface Split {
  readonly moves: readonly Move[];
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
  readonly atoms = new Atoms();

  constructor(
    private readonly decimals: boolean,
    readonly method?: Method,
  ) {}

  readonly term = (term: Term): Expr =>
    substitute(this.atoms.restore(termToExpr(term, { decimals: this.decimals })), PI_AGAIN);

  readonly sum = (terms: Terms): Expr => sum(...terms.map(this.term));

  readonly raised = (term: Term, exponent: number): Expr => power(this.term(term), num(exponent));

  readonly product = (...brackets: Terms[]): Expr => product(...brackets.map(this.sum));

  /** The rectangle whose sides are two factors. */
  grid(rows: Terms, columns: Terms): Grid {
    const cells = rows.map((row) => columns.map((column) => this.term(multiplyTerms(row, column))));
    return { rows: rows.map(this.term), columns: columns.map(this.term), cells };
  }
}

/** Proposes one way to factor a sum, or undefined if it does not fit. */
export type FactorMethod = (terms: Terms, writer: Writer) => Split | undefined;

export const negated = (term: Term): Term => scaled(term, -1);
export const sizeOf = (term: Term): Term => scaled(term, term.coefficient.sign);
export const isNegative = (term: Term): boolean => term.coefficient.sign < 0;
