import type { Solvers } from '../solution.js';

export const solvers = {} satisfies Partial<Solvers>;
