import type { Solvers } from '../solution.js';
import { circleEquation } from './circle.js';
import { domainAndRange, exponential, moveGraph } from './graphs.js';
import { isFunction, isProportional } from './relations.js';

export const solvers = {
  'is-function': isFunction,
  'domain-range': domainAndRange,
  'is-proportional': isProportional,
  'move-graph': moveGraph,
  exponential,
  'circle-equation': circleEquation,
} satisfies Partial<Solvers>;
