import type { Solvers } from '../solution.js';
import { chart, meanOfTable } from './charts.js';
import { conditional } from './conditional.js';
import { scatter } from './scatter.js';
import { listSets, twoSets } from './sets.js';
import { meanDeviation, quartiles } from './spread.js';

export const solvers = {
  chart,
  'mean-of-table': meanOfTable,
  quartiles,
  'mean-deviation': meanDeviation,
  scatter,
  conditional,
  'two-sets': twoSets,
  'list-sets': listSets,
} satisfies Partial<Solvers>;
