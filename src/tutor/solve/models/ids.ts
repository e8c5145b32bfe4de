import type { Expr } from '../../../expr/tree.js';
import type { Point } from '../coordinates/ids.js';

/** The first `done` points have been plotted. */
export type Plotted = { points: readonly Point[]; done: number };
/** `rule` is in `letter`. */
export type Steady = { start: Expr; rate: Expr; per: string; letter: string; rule: Expr; unit?: string };
/** `shape` is the rule with 1 for its stretch. */
export type Fitting = { anchors: readonly Point[]; through?: Point; shape: Expr; stretch: Expr; rule: Expr };
/** `side` is negative inside the circle. */
export type Ringed = { point: Point; centre: Point; square: Expr; side: number };

export type Rules = {
  'pose-plotting': Plotted;
  'plot-one-point': Plotted;
  'pose-steady-change': Steady;
  'tabulate-steady-change': Steady;
  'write-steady-rule': Steady;
  'use-steady-rule': Steady & { at: Point };
  'pose-parabola-fit': Fitting;
  'shape-the-parabola': Fitting;
  'stretch-to-the-point': Fitting;
  'multiply-parabola-out': Fitting;
  'pose-point-and-circle': Ringed;
  'square-the-distance': Ringed;
  'compare-with-radius': Ringed;
};
export type Conventions = 'simplest-parabola';
