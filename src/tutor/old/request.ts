import type { Expr } from '../../expr/tree.js';
import type { MathSpec } from '../../spec/schema.js';

export type Method =
  | 'factoring'
  | 'square-roots'
  | 'completing-the-square'
  | 'quadratic-formula'
  | 'substitution'
  | 'elimination'
  | 'graphing'
  | 'long-division'
  | 'synthetic-division'
  | 'grouping'
  | 'trial-and-error'
  | 'common-denominator'
  | 'foil'
  | 'two-squares'
  | 'perfect-square'
  | 'two-cubes'
  | 'distributing'
  | 'area-model'
  | 'cross-multiplying'
  | 'clearing-fractions'
  | 'balancing'
  | 'exponent-laws'
  | 'order-of-operations'
  | 'prime-factors'
  | 'listing'
  | 'number-line'
  | 'pythagoras';

/** The shape that the answer is to have. */
export type Form =
  | 'simplest'
  | 'exact'
  | 'fraction'
  | 'mixed-number'
  | 'decimal'
  | 'percent'
  | 'scientific'
  /** Scientific notation in the UK; in the US an ordinary number, `Ax + By = C`, or descending powers. */
  | 'standard'
  | 'radical'
  | 'positive-exponents'
  | 'rational-exponents'
  | 'factored'
  | 'vertex'
  | 'slope-intercept'
  | 'point-slope'
  | 'interval'
  | 'set-builder'
  | 'ordered-pair'
  /** `ax + by + c = 0`. */
  | 'general'
  | 'in-terms-of-pi';

export type Verb =
  | 'solve'
  | 'simplify'
  /** Also "calculate", "work out", "find" and "what is". */
  | 'evaluate'
  | 'expand'
  | 'factor'
  | 'add'
  | 'subtract'
  | 'multiply'
  | 'divide'
  | 'rationalize'
  | 'complete-the-square'
  /** "Write", "express" or "convert": the request's `form` says as what. */
  | 'convert'
  | 'round'
  | 'show'
  /** "Is x = 4 a solution of …", with the values in `given`, or "is it true that …". */
  | 'check'
  | 'graph';

/** The usual "verb and maths" request. It exists only when every word is accounted for. */
export interface Command {
  readonly verb?: Verb;
  /** One item, or the equations of a system, or a list. "Subtract 3 from x" is the one item `x - 3`. */
  readonly maths: readonly Expr[];
  /** From "when x = 2 and y = 3". */
  readonly given: ReadonlyMap<string, Expr>;
  /** From "for y" or "make y the subject". */
  readonly unknown?: string;
  /** A unit or currency that the quantities carried. The builder puts it on the answer. */
  readonly unit?: string;
}

export interface Request {
  readonly original: string;
  /** One line, without numbering, politeness, LaTeX wrappers, thousands separators or the phrases read below. */
  readonly text: string;
  /** Decimal places to round to: −1 is the nearest ten. */
  readonly places?: number;
  /** From "to the nearest metre": the places count only if the answer is in this unit. */
  readonly roundingUnit?: string;
  /** Significant figures to round to. */
  readonly figures?: number;
  readonly method?: Method;
  readonly form?: Form;
  /** From "assume all variables are positive". */
  readonly variables?: 'positive' | 'nonnegative' | 'nonzero';
  /** The phrases that made each demand, to name the one that no topic could meet. */
  readonly phrases: ReadonlyMap<Demand, string>;
  readonly notices: readonly string[];
  readonly command?: Command;
}

/** Something a request asks beyond the problem itself. A lesson that has not met it is thrown away. */
export type Demand = 'method' | 'form' | 'rounding' | 'variables';

export interface Topic {
  readonly name: string;
  /** A lesson made with `LessonBuilder`, or undefined if the request is not wholly this topic's. */
  teach(request: Request): MathSpec | undefined;
}
