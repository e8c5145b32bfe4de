import type { Expr } from '../../../expr/tree.js';
import type { AskOf } from '../../problem.js';
import type { Named } from '../chance/ids.js';

type Values = readonly Expr[];
type Naming = { names: readonly Named[] };
export type Scaled = { lengths: Values; known: Expr; factor: Expr; power: number };
export type Stacked = Pick<AskOf<'stacked-solids'>, 'radius' | 'pieces'>;
export type Packed = { sizes: Values; edge: Expr; counts: Values };
export type Rolled = { diameter: Expr; turns: Expr };
export type Cornered = { angles: Values; total: Expr; closes: boolean };
export type Penned = { fence: Expr; hasWall: boolean; width: Expr; length: Expr; unit?: string };

export type Rules = {
  'pose-scaled-measure': Scaled & Naming;
  'find-length-factor': Scaled;
  'raise-the-factor': Scaled;
  'scale-the-measure': Scaled;
  'pose-stack': Stacked & Naming;
  'measure-one-solid': Stacked & { at: number };
  'add-the-solids': Stacked;
  'pose-packing': Packed & Naming;
  'count-along-edges': Packed;
  'stack-the-layers': Packed;
  'pose-wheel': Rolled & Naming;
  'unroll-one-turn': Rolled;
  'repeat-the-turn': Rolled;
  'pose-three-angles': Cornered;
  'add-three-angles': Cornered;
  'pose-pen': Penned & Naming;
  'write-pen-area': Penned;
  'top-of-pen-area': Penned;
  'pose-five-numbers': { five: Values };
  'box-five-numbers': { five: Values };
};
