import { algebra, powersAndRoots } from './algebra/topic.js';
import { equations } from './equations/topic.js';
import type { Topic } from './request.js';

/** Tried in order: the first to give a lesson that meets every demand of the request wins. */
export const TOPICS: readonly Topic[] = [
  powersAndRoots,
  // Numbers
  // Equations
  equations,
  // Algebra
  algebra,
  // Shapes
  // Chance
];
