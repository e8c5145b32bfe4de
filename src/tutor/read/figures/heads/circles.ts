// Circles, and the lines and arcs that they have.
import { someCircle } from '../names.js';
import type { Head, Use } from '../phrase.js';
import { isOnCircle, liesOn, onCircle, onLine, polygonsOf } from '../places.js';
import type { Sketch } from '../sketch.js';
import {
  all,
  type Circle,
  type Line,
  line,
  measureOf,
  misfit,
  namesOf,
  only,
  paired,
  sidesOf,
  type Thing,
  two,
  without,
} from '../things.js';
import { circleFor } from './points.js';
import { sayTangent, tangents } from './tangents.js';

function sayDiameter(sketch: Sketch, ends: string, circle: Circle): void {
  for (const end of ends) if (!sketch.isClaiming || !isOnCircle(sketch, end, circle)) onCircle(sketch, end, circle);
  sketch.say(`on(${circle.centre}, ${ends})`);
}

function oneCircle(sketch: Sketch, use: Use, centre?: string): Circle {
  const [first, ...others] = namesOf(use.through);
  const [radius] = use.radius ?? [];
  const [diameter] = use.diameter ?? [];
  const own = radius?.sort === 'line' && centre && radius.ends.includes(centre) ? without(radius.ends, centre) : first;
  const ends = diameter?.sort === 'line' ? diameter.ends : undefined;
  const known = sketch.circles.find((circle) =>
    centre
      ? circle.centre === centre && (use.named ? true : own ? isOnCircle(sketch, own, circle) : !radius && !diameter)
      : ends && sketch.given.includes(`on(${circle.centre}, ${ends})`),
  );
  const circle = known ?? someCircle(sketch, centre, own ?? ends?.[0]);
  for (const name of own === first ? others : namesOf(use.through)) onCircle(sketch, name, circle);
  if (known && own && use.named) onCircle(sketch, own, circle);
  if (ends && (!known || use.named)) sayDiameter(sketch, ends, circle);
  if (diameter && !ends) sketch.say(`2*${circle.centre}${circle.rim} = ${measureOf(diameter)}`);
  if (radius && own === first) sketch.say(`${circle.centre}${circle.rim} = ${measureOf(radius)}`);
  return circle;
}

function circles(sketch: Sketch, use: Use): readonly Thing[] {
  const isPlain = !use.through && !use.radius && !use.diameter;
  if (use.kinds.has('larger') || use.kinds.has('smaller')) {
    const [larger, smaller] = two(sketch.circles);
    if (larger.centre !== smaller.centre || !isPlain || use.named) misfit();
    sketch.give(`${smaller.centre}${smaller.rim} < ${larger.centre}${larger.rim}`);
    return [use.kinds.has('larger') ? larger : smaller];
  }
  if (use.named && isPlain && !use.centre) return use.named;
  const centres = use.centre ? namesOf(use.centre) : all('circle', use.named).map(({ centre }) => centre);
  const isKnown = use.isDefinite && isPlain && centres.length === 0 && sketch.circles.length > 0;
  if (isKnown) return use.count === 1 ? [only(sketch.circles)] : sketch.circles;
  const implied = sketch.impliedCircle;
  if (implied && isPlain && use.count === 1) {
    sketch.impliedCircle = undefined;
    sketch.give(...centres.map((name) => `${name} = ${implied.centre}`));
    return [implied];
  }
  if (use.kinds.has('concentric') && centres.length < 2) {
    const [centre = sketch.somePoint('O')] = centres;
    return isPlain ? [0, 1].map(() => someCircle(sketch, centre)) : misfit();
  }
  if (centres.length > 0) return centres.map((centre) => oneCircle(sketch, use, centre));
  return Array.from({ length: use.count ?? misfit() }, () => oneCircle(sketch, use));
}

const chords =
  (isDiameter: boolean): Head['make'] =>
  (sketch, use) => {
    const owners = all('circle', use.of ?? use.to ?? [circleFor(sketch)]);
    const made = (): Line => line(sketch.letters(2, 'AB', 'CD', 'PQ'));
    const lines = use.named ? all('line', use.named) : Array.from({ length: use.count ?? 2 }, made);
    for (const [{ ends }, circle] of paired(lines, owners)) {
      if (isDiameter) sayDiameter(sketch, ends, circle);
      else for (const end of ends) onCircle(sketch, end, circle);
    }
    return lines.map(({ ends, extent }) => line(ends, isDiameter || extent === 'segment' ? 'segment' : 'bare'));
  };

function radii(sketch: Sketch, use: Use): readonly Thing[] {
  const [first] = all('line', use.named);
  const circle =
    first && !use.of && sketch.circles.length === 0 ? someCircle(sketch, first.ends[0]) : circleFor(sketch, use.of);
  const ends = namesOf(use.through ?? use.at ?? use.to);
  if (!use.named) {
    for (const end of use.through ? [] : ends) onCircle(sketch, end, circle);
    return (ends.length > 0 ? ends : [circle.rim]).map((end) => line(circle.centre + end));
  }
  for (const own of all('line', use.named)) {
    for (const end of ends) onLine(sketch, end, line(own.ends));
    const isNamed = !sketch.unnamed.has(circle.centre);
    if (!isNamed) sketch.say(`${own.ends[0]} = ${circle.centre}`);
    onCircle(sketch, isNamed ? only([...without(own.ends, circle.centre)]) : (own.ends[1] as string), circle);
  }
  return use.named;
}

export function circleRound(
  sketch: Sketch,
  corners: string,
  circle = someCircle(sketch, undefined, corners[0]),
): Circle {
  for (const corner of corners) onCircle(sketch, corner, circle);
  return circle;
}

/** A circle that touches every side. The points of contact stay unnamed unless the text names them. */
export function circleWithin(sketch: Sketch, corners: string, circle: Circle): Circle {
  if (sketch.isClaiming) misfit();
  for (const ends of sidesOf(corners)) {
    const contact = sketch.somePoint('PQRS');
    sketch.defined.set(contact, { as: `contact(${ends})`, along: ends });
    sayTangent(sketch, line(ends), circle, contact);
  }
  return circle;
}

const ofPolygon = (id: string, words: string, make: (sketch: Sketch, corners: string) => Circle): Head => ({
  id,
  words,
  sort: 'circle',
  takes: { of: ['polygon'] },
  make: (sketch, { of, named }) =>
    named ? misfit() : [make(sketch, only(all('polygon', of ?? polygonsOf(sketch).slice(0, 1))).corners)],
});

export const CIRCLE_HEADS: readonly Head[] = [
  {
    id: 'circle',
    words: '(circle~ | semicircle~ | semi circle~)',
    sort: 'circle',
    kinds: ['concentric', 'larger', 'smaller'],
    takes: { centre: ['point'], through: ['point'], radius: ['line', 'amount'], diameter: ['line', 'amount'] },
    make: circles,
  },
  {
    id: 'circle',
    words: 'circumference',
    sort: 'circle',
    takes: { of: ['circle'] },
    make: (sketch, { of }) => [circleFor(sketch, of)],
  },
  ofPolygon(
    'circumcircle',
    '(circumcircle | circumscribed circle)',
    (sketch, corners) =>
      sketch.circles.find((circle) => [...corners].every((corner) => isOnCircle(sketch, corner, circle))) ??
      circleRound(sketch, corners),
  ),
  ofPolygon('incircle', '(incircle | inscribed circle)', (sketch, corners) =>
    circleWithin(sketch, corners, someCircle(sketch, sketch.somePoint('IO'))),
  ),
  { id: 'chord', words: 'chord~', sort: 'line', takes: { of: ['circle'] }, make: chords(false) },
  { id: 'diameter', words: 'diameter~', sort: 'line', takes: { of: ['circle'], to: ['circle'] }, make: chords(true) },
  {
    id: 'secant',
    words: 'secant~ [line~|segment~]',
    sort: 'line',
    takes: { of: ['circle'], to: ['circle'], from: ['point'] },
    // In "secant PAB", the last two are on the circle.
    make(sketch, use) {
      for (const { ends } of all('line', use.named ?? misfit())) {
        const middle = sketch.given.map((fact) => new RegExp(`^on\\((.), ${ends}\\)$`).exec(fact)?.[1]).find(Boolean);
        for (const end of middle ? [middle, ends[1] as string] : [])
          onCircle(sketch, end, circleFor(sketch, use.of, use.to));
      }
      return use.named ?? [];
    },
  },
  {
    id: 'radius',
    words: 'radius|radii',
    sort: 'line',
    takes: { of: ['circle'], through: ['point'], at: ['point'], to: ['point'] },
    make: radii,
  },
  {
    id: 'tangent',
    words: 'tangent~ [line~|segment~]',
    sort: 'line',
    takes: { to: ['circle'], of: ['circle'], from: ['point'], at: ['point'] },
    make: tangents,
  },
  {
    id: 'arc',
    words: 'arc~',
    sort: 'arc',
    kinds: ['minor', 'major'],
    takes: { of: ['circle'] },
    make(sketch, use) {
      const circle = circleFor(sketch, use.of);
      return paired(all('line', use.named ?? misfit()), [circle]).map(([{ ends }]) => {
        for (const end of ends) liesOn(sketch, end, circle);
        return { sort: 'arc', circle, ends, isMajor: use.kinds.has('major') };
      });
    },
  },
];
