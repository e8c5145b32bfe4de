import type { Solvers } from '../solution.js';
import { construct } from './construct.js';
import { unfoldSolid } from './net.js';
import { threeSides } from './three-sides.js';
import { describeMove, transform } from './transform.js';

export const solvers = {
  transform,
  'describe-move': describeMove,
  construct,
  'three-sides': threeSides,
  net: unfoldSolid,
} satisfies Partial<Solvers>;
