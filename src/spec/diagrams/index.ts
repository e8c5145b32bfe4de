import type { DiagramKind } from '../diagram.js';

/** Every diagram that a scene can use. */
export const DIAGRAMS: readonly DiagramKind[] = [
  // One to a line.
];
