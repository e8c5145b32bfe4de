import type { Expr } from '../../../expr/tree.js';
import type { Ratio, Shape } from '../../problem/geometry.js';
import type { Standing, Values } from '../stories/ids.js';
import type { Law } from './laws.js';

export type LawId =
  | 'perimeter'
  | 'unit-squares'
  | 'diagonal'
  | 'half-parallelogram'
  | 'half-perimeter'
  | 'heron'
  | 'half-rectangle'
  | 'halving-height'
  | 'equilateral-area'
  | 'slid-triangle'
  | 'turned-copy'
  | 'diagonals-frame'
  | 'crossing-diagonals'
  | 'pythagoras'
  | 'acute-angles'
  | 'sine'
  | 'cosine'
  | 'tangent'
  | 'similar'
  | 'sun-rays'
  | 'diameter'
  | 'circumference'
  | 'slices'
  | 'part-of-circle'
  | 'arc'
  | 'arc-and-radii'
  | 'layers'
  | 'third'
  | 'two-thirds'
  | 'slant'
  | 'space-diagonal'
  | 'triangular-end'
  | 'litres'
  | 'cube-net'
  | 'cube-walls'
  | 'box-net'
  | 'cylinder-net'
  | 'cone-net'
  | 'pyramid-net'
  | 'four-circles'
  | 'dome'
  | 'complementary'
  | 'supplementary'
  | 'vertical'
  | 'straight-line'
  | 'full-turn'
  | 'triangle-angles'
  | 'angle-sum'
  | 'base-angles'
  | 'between-parallels'
  | 'opposite-corners'
  | 'exterior-angle'
  | 'equal-shares'
  | 'walk-round';

export type Flaw = 'short-sides' | 'short-hypotenuse' | 'not-acute' | 'full-sector' | 'side-count' | 'law' | 'misfit';

/** The opposite side, the adjacent side and the hypotenuse, as far as they are known. */
export type SomeSides = readonly (Expr | undefined)[];

type Test = { sides: readonly Expr[]; corner: 'right' | 'acute' | 'obtuse' | 'none' };
type Angled = { ratio: Ratio; angle: Expr };
type Triangle = { angle: Expr; sides: SomeSides };
type Inverse = Angled & Triangle & { value: Expr };

export type FigureRules = {
  'pose-figure': Standing & { asked: readonly string[]; idle: readonly string[] };
  'state-law': Standing & { law: Law; sought?: string };
  'fill-in-law': Standing & { law: Law; known: Values; sought: string; isDirect: boolean; isAsked: boolean };
  'choose-the-longer': Standing & { order: Expr };
  'pose-right-angle-test': Test;
  'square-shorter-sides': Test;
  'square-longest-side': Test;
  'compare-the-squares': Test;
};

export type RatioRules = {
  'pose-ratio-value': Angled & { isReduced: boolean };
  'use-reference-angle': Angled & { degrees: Expr; isNegative: boolean };
  'use-special-triangle': Triangle;
  'find-third-side': Triangle & { third: Expr };
  'read-off-ratio': Angled & { sides?: SomeSides };
  'simplify-trig-fraction': Record<never, never>;
  'flatten-triangle': Angled;
  'see-ratio-as-length': Angled;
  'use-calculator': Angled & { near: Expr };
  'put-sign-back': Angled;
  'pose-angle': Inverse;
  'draw-the-ratio': Inverse;
  'check-the-angle': Inverse & { near?: Expr };
  'pose-ratios': Triangle & { from?: Ratio };
  'write-the-ratio': Inverse & { fraction: Expr };
};

export type Rules = FigureRules & RatioRules;
export type Slips =
  | 'other-angle-total'
  | 'sides-for-squares'
  | 'leg-for-hypotenuse'
  | 'other-ratio'
  | 'fraction-left-out'
  | 'doubled-for-squared'
  | 'edge-for-inside'
  | 'inside-for-edge'
  | 'some-left-out';
export type Reasons = {
  'impossible-figure': { shape: Shape; flaw: Flaw; broken?: Expr };
  'upright-tangent': { maths: Expr };
  'no-exact-ratio': { maths: Expr };
  'ratio-out-of-range': { ratio: Ratio; value: Expr };
  'no-acute-angle': { ratio: Ratio; value: Expr };
};
export type Conventions =
  | 'shape-not-named'
  | 'sides-are-legs'
  | 'level-ground'
  | 'reaches-the-top'
  | 'corners-renamed'
  | 'scale-direction'
  | 'angle-in-degrees'
  | 'acute-in-degrees'
  | 'angle-is-acute';
