import { childPath } from '../faults.js';
import type { MathSpec } from '../schema.js';

/** The fields that hold maths to be checked, and the one kind of place in which each is read. */
const HOMES = new Map(
  Object.entries({ claims: 'step', task: 'step', goal: 'lesson', answer: 'lesson', parts: 'lesson' }),
);

function strays(fields: object, place: string, path: string): string[] {
  return Object.entries(fields).flatMap(([key, value]) => {
    const stem = key.trim().toLowerCase().replace(/s$/, '');
    const meant = [...HOMES.keys()].find((field) => field.replace(/s$/, '') === stem);
    if (!meant || (key === meant && HOMES.get(meant) === place) || !value || value.length === 0) return [];
    // A step's own "goal" or "answer" may be another program's prose.
    if (place === 'step' && HOMES.get(meant) === 'lesson') return [];
    const home = HOMES.get(meant) === 'step' ? 'in a step' : 'beside "conceptTitle"';
    return `${childPath(path, key)} is not read, so it was not checked. Write it as "${meant}", ${home}.`;
  });
}

/** Unknown fields are kept, but an author who wrote "claim" for "claims" must not be told that all is proved. */
export const strayFieldReasons = (spec: MathSpec): string[] => [
  ...strays(spec, 'lesson', ''),
  ...strays(spec.scene ?? {}, 'scene', 'scene'),
  ...spec.steps.flatMap((step, at) => strays(step, 'step', `steps[${at}]`)),
];
