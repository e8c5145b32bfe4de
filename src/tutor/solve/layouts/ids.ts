import type { Expr } from '../../../expr/tree.js';
import type { AnglePair, Symmetric } from '../../problem/layouts.js';
import type { AskOf } from '../../problem.js';
import type { Named } from '../chance/ids.js';
import type { Point } from '../coordinates/ids.js';

type Naming = { names: readonly Named[] };
/** The piece has a `base` that lies along the rectangle's `width`, and reaches as far as `reach` from it. */
export type Compound = Pick<AskOf<'compound-area'>, 'piece' | 'isRemoved'> & {
  width: Expr;
  height: Expr;
  base: Expr;
  reach: Expr;
};
/** `offcuts` are what its upright box has besides it: right triangles, each with its right angle first, or rectangles. */
export type Boxing = { points: readonly Point[]; box: readonly Point[]; offcuts: readonly (readonly Point[])[] };
export type Included = { base: Expr; side: Expr; degrees: Expr };
export type Crossing = { pair: AnglePair; angles: readonly Expr[]; size: Expr; other: Expr; letter?: string };
export type Heading = { degrees: Expr; back: Expr; letters: string };
/** Each mirror is two of its points. */
export type Mirrored = {
  shape: Symmetric;
  corners: readonly Expr[];
  mirrors: readonly (readonly [Expr, Expr])[];
  order: number;
};
export type Dividing = { from: Point; to: Point; parts: readonly Expr[]; point: Point };
export type Protracting = Omit<AskOf<'draw-triangle'>, 'kind'> & Naming & { apex: Expr };

export type Rules = {
  'pose-compound': Compound & Naming;
  'measure-one-piece': Compound & { isFirst: boolean };
  'combine-pieces': Compound;
  'pose-grid-area': Boxing & Naming;
  'box-the-figure': Boxing;
  'cut-off-corners': Boxing;
  'pose-included-angle': Included & Naming;
  'height-by-sine': Included;
  'halve-base-times-height': Included;
  'pose-transversal': Crossing & Naming;
  'relate-the-angles': Crossing;
  'solve-for-the-angles': Crossing;
  'pose-bearing': Heading & Naming;
  'turn-right-round': Heading;
  'pose-symmetry': Mirrored & Naming & { wanted: readonly ('lines' | 'order')[] };
  'fold-the-shape': Mirrored;
  'turn-the-shape': Mirrored;
  'pose-partition': Dividing;
  'share-the-way': Dividing;
  'go-that-share': Dividing;
  'rule-the-base': Protracting;
  'measure-an-angle': Protracting & { isFar: boolean };
  'close-the-triangle': Protracting;
};
export type Conventions = 'piece-placed';
