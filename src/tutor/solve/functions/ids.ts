import type { Expr } from '../../../expr/tree.js';
import type { Named } from '../chance/ids.js';
import type { Point } from '../coordinates/ids.js';

export type Parent = 'line' | 'square' | 'cube' | 'size' | 'root' | 'reciprocal' | 'power';
/** Some points or an equation, and places that its picture must hold. */
export type Related = { points: readonly Point[]; statement?: Expr; landmarks: readonly Point[] };
export type Proportion = { points: readonly Point[]; names: readonly string[]; ratios: readonly (Expr | undefined)[] };
/** `edge` is the value at which a set starts or that it leaves out. Without one, it is all numbers. */
export type Extent = { edge?: Expr; sign: '>=' | '<=' | '>' | '<' | '!=' };
export type Curve = { height: Expr; parent: Parent; anchor: Point; domain: Extent; range: Extent };
export type Mover = 'a' | 'h' | 'k';
/** `base` is the parent's rule. Each mover that the rule has is a number, or a letter to explore. */
export type Moved = { rule: Expr; base: Expr; parent: Parent; movers: Readonly<Partial<Record<Mover, Expr>>> };
export type Growing = { start: Expr; factor: Expr; period?: Expr; percent: Expr; grows: boolean };
export type Round = { centre: Point; square: Expr; radius: Expr; points: readonly Point[] };

export type Rules = {
  'pose-function-test': Related;
  'sweep-upright-line': Related & { at: Expr };
  'judge-function': Related & { clash?: readonly [Point, Point] };
  'pose-listed-domain': Related & { wanted: readonly string[] };
  'list-coordinates': Related & { axis: 'x' | 'y'; found: Readonly<Partial<Record<'x' | 'y', readonly Expr[]>>> };
  'pose-domain': Curve & { wanted: readonly string[] };
  'cast-shadow': Curve & { axis: 'x' | 'y'; wanted: readonly string[] };
  'pose-proportion-test': Proportion;
  'divide-each-pair': Proportion;
  'judge-proportion': Proportion & { constant?: Expr; finds?: 'constant' | 'equation' };

  'pose-moved-graph': Moved;
  'move-graph-by': Moved & { mover: Mover };
  'move-graph-freely': Moved;
  'pose-growth': Growing & { isRuleGiven: boolean };
  'find-growth-factor': Growing & { isRuleGiven: boolean };
  'multiply-each-period': Growing & { amounts: readonly Expr[]; isLast: boolean };
  'write-growth-rule': Growing;
  'use-growth-rule': Growing & { at: Expr };

  'pose-circle': Round & { isRadiusGiven: boolean };
  'centre-from-diameter': Round;
  'radius-from-point': Round;
  'circle-by-pythagoras': Round;
  'pose-circle-equation': Round & { statement: Expr };
  'complete-both-squares': Round;
  'read-the-circle': Round & { names: readonly Named[]; wanted: readonly string[] };
};

export type Slips = 'centre-signs-kept' | 'radius-not-squared';
export type Reasons = { 'no-such-circle': Record<never, never> };
export type Conventions = 'time-is-t';
