import type { DiagramKind } from '../diagram.js';
import { algebraTiles } from './algebra-tiles.js';
import { areaModel } from './area-model.js';
import { factorChips } from './factor-chips.js';
import { longDivision, syntheticDivision } from './long-division.js';

/** Every diagram that a scene can use. */
export const DIAGRAMS: readonly DiagramKind[] = [
  // One to a line.
  algebraTiles,
  areaModel,
  factorChips,
  longDivision,
  syntheticDivision,
];
