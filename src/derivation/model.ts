import type { Rational } from '../expr/rational.js';
import type { Expr } from '../expr/tree.js';

/** A formula as written, with its offset in the file. */
export interface Formula {
  readonly text: string;
  readonly at: number;
  readonly expr: Expr;
  /** How it was read, where people read it in two ways. */
  readonly doubts?: readonly string[];
}

/** `expr` is always an equation: a `bare` expression has been set equal to 0. */
export interface Equation extends Formula {
  readonly left: Expr;
  readonly right: Expr;
  readonly bare: boolean;
}

export interface Axiom {
  readonly name: string;
  readonly equation: Equation;
  readonly assume: readonly Formula[];
}

export interface Step {
  readonly text: string;
  readonly at: number;
  readonly source: Equation;
  readonly using?: Equation;
  readonly suffix?: string;
  readonly result: Equation;
}

export interface Theorem {
  readonly name: string;
  /** A line that could not be read leaves a gap. */
  readonly steps: readonly (Step | undefined)[];
  readonly assume: readonly Formula[];
}

export interface Calculation {
  readonly name: string;
  readonly formula: Formula;
  readonly values: ReadonlyMap<string, Rational>;
  readonly tolerance: Rational;
  readonly expected: { readonly value: Rational; readonly text: string; readonly at: number };
  readonly target: { readonly name: string; readonly at: number };
}

export interface Derivation {
  readonly axioms: readonly Axiom[];
  readonly theorems: readonly Theorem[];
  readonly calculations: readonly Calculation[];
  readonly assume: readonly Formula[];
  /** Some equation could not be read, so a source that matches nothing may be no fault of its own. */
  readonly incomplete: boolean;
}

export const equationsOf = ({ source, using, result }: Step): Equation[] =>
  using ? [source, using, result] : [source, result];

/** A fault at an offset in the file, thrown while one part of it is read. */
export class FormatFault extends Error {
  constructor(
    readonly code: string,
    message: string,
    readonly at: number,
    readonly fix?: string,
  ) {
    super(message);
  }
}
