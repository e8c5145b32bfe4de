import type { Expr } from '../../../expr/tree.js';
import type { Fact, Quantity } from '../../problem.js';

/** Values, or expressions in the unknowns, by letter. */
export type Values = Readonly<Record<string, Expr>>;

/** What is known of a story's quantities at one point of its solution, for its picture. */
export interface Standing {
  /** What may be shown for each. One that is left out is still to be named. */
  readonly shown: Values;
  /** The true size of each, so that the picture is to scale. */
  readonly sizes: Values;
}

export type Rules = {
  'pose-story': Standing;
  'convert-given': { quantity: Quantity; from: Expr; unit: string; to: Expr };
  'name-unknowns': Standing & { letters: readonly string[]; part?: string };
  'express-quantity': Standing & { fact: Fact; letter: string; as: Expr };
  'build-equation': Standing & { fact: Fact; equation: Expr; names?: string };
  'work-out-quantity': Standing & { fact: Fact; letter: string; value: Expr; isFromUnknown: boolean };
  'reject-roots': { letter: string; rejected: readonly Expr[] };
  'choose-limit': { letter: string; line: Expr; value: Expr; isMost: boolean; isWhole: boolean };
  'check-story': Standing;
  'pose-variation': { general: Expr; known: Expr; isInverse: boolean };
  'write-variation': { rule: Expr; constant?: Expr };
  'answer-story': Standing & {
    answers: readonly { measure: Expr; value: Expr; about?: Expr }[];
    limit?: 'most' | 'least' | 'under' | 'over';
  };
  'answer-in-cases': { letters: readonly string[]; cases: readonly (readonly Expr[])[] };
};
export type Slips =
  'compared-backwards' | 'swapped-the-rates' | 'forgot-the-rates' | 'wrong-way-inequality' | 'added-the-times';
export type Reasons = {
  'unknown-quantity': { letter: string };
  'units-disagree': { from: string; to: string };
  'facts-too-few': { measures: readonly Expr[]; quantities: readonly Quantity[] };
  'facts-clash': Record<never, never>;
  'impossible-value': { quantity: Quantity; value: Expr };
};
export type Conventions =
  | 'whole-of-parts'
  | 'time-of-chaser'
  | 'same-way'
  | 'no-draws'
  | 'price-before-change'
  | 'simple-interest'
  | 'peak-of-parabola'
  | 'to-the-cent'
  | 'same-pace'
  | 'start-together'
  | 'past-the-remainder'
  | 'same-step'
  | 'same-factor'
  | 'growing-step'
  | 'difference-in-order';
