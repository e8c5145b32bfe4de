import type { Expr } from '../../../expr/tree.js';
import type { Ask } from '../../problem.js';
import type { Named } from './ids.js';

/** The parts of a lesson share one scene, so each has names of its own. */
export const named = (name: string, is: Expr, { label }: Ask): Named => ({
  name: label ? `${name}_${label.replace(/\W/g, '')}` : name,
  is,
});
