import { algebra, powersAndRoots } from './algebra/topic.js';
import { coordinates } from './coordinates/topic.js';
import { equations } from './equations/topic.js';
import { functionRules } from './function-rules.js';
import { geometry } from './geometry/topic.js';
import { arithmetic } from './numbers/arithmetic.js';
import { bestBuy } from './numbers/best-buy.js';
import { comparisons } from './numbers/compare.js';
import { evaluate } from './numbers/evaluate.js';
import { factors } from './numbers/factors.js';
import { percents } from './numbers/percent.js';
import { proportions } from './numbers/proportion.js';
import { rates } from './numbers/rates.js';
import { ratios } from './numbers/ratio.js';
import { recurringDecimals } from './numbers/recurring.js';
import { remainders } from './numbers/remainder.js';
import { scales } from './numbers/scales.js';
import { probability } from './probability/topic.js';
import type { Topic } from './request.js';
import { sequences } from './sequences/topic.js';
import { statistics } from './statistics/topic.js';
import { trigonometry } from './trigonometry/topic.js';

/** Tried in order: the first to give a lesson that meets every demand of the request wins. */
export const TOPICS: readonly Topic[] = [
  trigonometry,
  powersAndRoots,
  // Numbers
  recurringDecimals,
  percents,
  factors,
  ratios,
  proportions,
  arithmetic,
  evaluate,
  comparisons,
  rates,
  scales,
  bestBuy,
  remainders,
  // Equations
  equations,
  // Algebra
  algebra,
  functionRules,
  // Shapes
  coordinates,
  geometry,
  // Chance
  probability,
  statistics,
  sequences,
];
