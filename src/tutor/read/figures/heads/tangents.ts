import type { Use } from '../phrase.js';
import { isOnCircle, onCircle, onLine } from '../places.js';
import type { Sketch } from '../sketch.js';
import {
  all,
  type Circle,
  circleText,
  type Line,
  line,
  misfit,
  namesOf,
  only,
  type Thing,
  without,
} from '../things.js';
import { circleFor } from './points.js';

/** Says that a line touches a circle, at this point or else at the end that seems meant. Gives the point. */
export function sayTangent(sketch: Sketch, own: Line, circle: Circle, at?: string, from = ''): string {
  const { ends } = own;
  const isRadiusEnd = (end: string): boolean => isOnCircle(sketch, end, circle);
  const free = [...without(ends, from)].filter(
    (end) => !sketch.polygons.some(({ corners }) => corners.includes(end)) || from,
  );
  let contact = at ?? [...without(ends, from)].find(isRadiusEnd) ?? free.at(-1);
  if (!contact) {
    if (sketch.isClaiming) misfit();
    contact = sketch.somePoint('PQRS');
  }
  onLine(
    sketch,
    contact,
    own.extent === 'line' && !sketch.unnamed.has(ends[1] as string) ? { ...own, extent: 'bare' } : own,
  );
  if (!sketch.isClaiming || !isRadiusEnd(contact)) onCircle(sketch, contact, circle);
  sketch.say(`tangent(${without(ends, contact)[0]}${contact}, ${circleText(circle)})`);
  return contact;
}

/** Lines that share an end are tangents from it. */
export function sayTangents(
  sketch: Sketch,
  lines: readonly Line[],
  circle: Circle,
  at: readonly string[],
  from?: string,
): void {
  const [first, second] = lines;
  const shared = first && second && lines.length === 2 ? without(first.ends, without(first.ends, second.ends)) : '';
  if (at.length > 0 && at.length !== lines.length) misfit();
  for (const [place, own] of lines.entries()) {
    if (from) onLine(sketch, from, own);
    sayTangent(sketch, own, circle, at[place], from ?? shared);
  }
}

export function tangents(sketch: Sketch, use: Use): readonly Thing[] {
  const circle = circleFor(sketch, use.to, use.of);
  const [from] = namesOf(use.from && [only(use.from)]);
  let at = namesOf(use.at);
  if (!use.named && at.length === 0)
    at = Array.from({ length: use.count ?? (from ? 2 : misfit()) }, () => sketch.standIn('ABT'));
  const lines = use.named
    ? all('line', use.named)
    : at.map((contact) => line((from ?? sketch.standIn('TS')) + contact, 'line'));
  for (const contact of at) sketch.standIns.delete(contact);
  sayTangents(sketch, lines, circle, at, from);
  return lines;
}
