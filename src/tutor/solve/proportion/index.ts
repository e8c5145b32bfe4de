import type { Solvers } from '../solution.js';
import { solveProportion } from './equal-ratios.js';
import { solvePercent, solvePercentChange } from './percent.js';
import { solveBestBuy, solveConversion, solveRate } from './rates.js';
import { solveRatio, solveSharing } from './ratios.js';

export const solvers = {
  percent: solvePercent,
  'percent-change': solvePercentChange,
  ratio: solveRatio,
  share: solveSharing,
  proportion: solveProportion,
  rate: solveRate,
  convert: solveConversion,
  'best-buy': solveBestBuy,
} satisfies Partial<Solvers>;
