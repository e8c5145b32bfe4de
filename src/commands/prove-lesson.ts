import type { Lesson } from '../spec/lesson.js';
import type { MathSpec } from '../spec/schema.js';

/** Checks a lesson of any kind. The derivation checker is loaded only for a lesson that holds a derivation. */
export async function proveLesson(spec: MathSpec): Promise<Lesson> {
  if ('derivation' in spec) return (await import('../derivation/lesson-check.js')).checkDerivationLesson(spec);
  return (await import('../spec/lesson.js')).checkLesson(spec);
}
