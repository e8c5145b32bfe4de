import type { Rational } from '../../../expr/rational.js';
import type { Expr } from '../../../expr/tree.js';
import type { Feature } from '../../problem/coordinates.js';
import type { Form } from '../../problem/demands.js';
import type { AskOf } from '../../problem.js';

export type Point = { readonly x: Expr; readonly y: Expr };
/** `other` is a second given thing, and a `guide` only helps to find something. */
export type Role = 'given' | 'found' | 'other' | 'guide' | 'third';

/** One thing that is known to be on the plane. What is `minor` is one of many, and needs no name. */
export type Item = (
  | { readonly point: Point }
  | { readonly graph: Expr; readonly isOpen?: boolean }
  | { readonly segment: readonly [Point, Point]; readonly length?: Expr }
  /** Across from the first point, and then up or down to the second. */
  | { readonly way: readonly [Point, Point]; readonly run?: Expr; readonly rise?: Expr; readonly isRunOnly?: boolean }
  /** A point that may be anywhere on the graph of `height` between two values of x. */
  | { readonly height: Expr; readonly between: readonly [number, number] }
) & { readonly role?: Role; readonly isMinor?: boolean };

/** What is known after a step, and the points that the whole problem is about. */
export type Known = { readonly items: readonly Item[]; readonly landmarks: readonly Point[] };
export type Related = 'parallel' | 'perpendicular';
export type Family = 'abs' | 'sqrt' | 'cbrt' | 'quotient' | 'smooth' | 'straight';
export type Finding = { readonly feature: Feature; readonly values: readonly Expr[] };
export type Verdict = Related | 'same' | 'neither';
type None = Record<never, never>;

export type PlaneRules = {
  'pose-points': { wanted: AskOf<'points'>['wanted']; points: readonly Point[]; about?: Expr };
  'find-run': { sign: number };
  'find-rise': { sign: number; from: Expr; to: Expr };
  'rise-over-run': { slope: Rational; written: Expr };
  'run-is-zero': None;
  'follow-slope': { from: Expr; slope: Expr };
  'square-run-and-rise': None;
  'root-of-squares': { distance: Expr; about?: Expr };
  halfway: { axis: 'x' | 'y'; from: Expr; to: Expr };
  'check-midpoint': { point: Point };
  'go-as-far-again': { point: Point };
  'way-to-third-point': None;
  'compare-cross-slopes': { holds: boolean };
  'go-along-axis': { axis: 'x' | 'y'; value: Expr; isPositive: boolean; quadrant: number };

  'pose-line': { findings: readonly Finding[] };
  'bisect-segment': { point: Point };
  'slope-of-related-line': { related: Related; other?: Expr; slope?: Expr };
  'vertical-line': { x: Expr };
  'point-slope-form': { point: Point; line: Expr };
  'open-point-slope': { intercept: Expr };
  'y-on-its-own': None;
  'in-whole-numbers': { form: Form };
  'points-fit': { points: readonly Point[]; missing: readonly Feature[] };

  'pose-line-graph': { statement: Expr; form?: Form; isInequality: boolean };
  'pose-line-features': { statement: Expr; asked: readonly Feature[]; findings: readonly Finding[]; related?: Related };
  'read-slope': { solved: Expr; slope: Rational; written: Expr; intercept: Expr };
  'cross-axis': { axis: 'x' | 'y'; point: Point; line: Expr };
  'draw-line': { points: readonly Point[]; edge?: 'dashed' | 'solid'; isCheck: boolean };
  'shade-side': { point: Point; holds: boolean };
  'pose-two-lines': { statements: readonly Expr[]; verdict: Verdict; slopes?: readonly Expr[] };
  'compare-slopes': { verdict: Verdict };
  'pose-regions': { statements: readonly Expr[] };
  'shade-region': { place: number; slope?: Expr; intercept: Expr; isMore: boolean; isStrict: boolean; right: Expr };
  'no-overlap': None;
  'check-overlap': { point: Point };

  'pose-parabola': { height: Expr; lead: Expr; isUpwards: boolean; findings: readonly Finding[] };
  'axis-of-symmetry': { a: Expr; b: Expr };
  'find-vertex': { point: Point; isUpwards: boolean; isForRange: boolean };
  'height-at-zero': { point: Point };
  'count-crossings': { count: number; factored?: Expr };
  'mirror-points': { reach: Expr; isDrawn: boolean };
  'pose-table': { statement: Expr; points?: readonly Point[] };
  'key-point': { family: Family; x: Expr };
  'plot-points': { inputs: readonly Expr[] };
  'join-points': { family: Family };
};

export type Rules = { [Id in keyof PlaneRules]: PlaneRules[Id] & { known: Known } };

export type Slips = 'run-over-rise' | 'subtracted-in-two-orders' | 'misplaced-point';

export type Reasons = {
  'same-point-twice': None;
  'point-on-an-axis': { maths: Expr };
  'has-no-such-feature': { feature: Feature; maths: Expr };
  'regions-do-not-overlap': None;
};

export type Conventions = 'letters-of-the-axes';
