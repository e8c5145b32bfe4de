import { num, power } from '../../../expr/build.js';
import type { Caption } from '../../figure.js';
import type { Measure } from '../shape.js';
import { captionFor, unitAfter } from '../shape.js';
import type { Motion } from './motion.js';

/** A measure's letter and its present value. */
export function liveCaption(measure: Measure, motion: Motion, isSquared = false): Caption {
  const { letter, value, shown } = measure;
  if (shown?.kind !== 'text' || shown.text === '?') return captionFor(measure);
  if (isSquared) return [motion.worked(power(value, num(2)))];
  return [{ math: letter }, ' = ', motion.worked(value), unitAfter(shown.text)];
}
