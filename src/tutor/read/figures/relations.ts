// What it means for things to be equal, parallel, in line and so on.
import { sayBisects, sayHalves } from './heads/bisectors.js';
import { liesOn, mayBeInOrder } from './places.js';
import type { Sketch } from './sketch.js';
import {
  all,
  type Line,
  line,
  links,
  measureOf,
  misfit,
  paired,
  type Thing,
  two,
  vertexOf,
  without,
} from './things.js';

/** Something said of two or more things together. */
export type Relation = (sketch: Sketch, things: readonly Thing[]) => void;

const names = (things: readonly Thing[]): string =>
  all('point', things)
    .map(({ name }) => name)
    .join('');

const alike =
  (name: 'congruent' | 'similar'): Relation =>
  (sketch, things) => {
    for (const [one, other] of links(all('polygon', things)))
      sketch.say(one.corners.length === other.corners.length ? `${name}(${one.corners}, ${other.corners})` : misfit());
  };

export const equal: Relation = (sketch, things) => {
  const [first] = things;
  if (first?.sort === 'polygon') return alike('congruent')(sketch, things);
  if (things.some(({ sort }) => sort === 'line') && things.some(({ sort }) => sort === 'angle')) misfit();
  const measures = things.map((thing) => (thing.sort === 'circle' ? thing.centre + thing.rim : measureOf(thing)));
  const last = measures.at(-1) as string;
  const [parts = [], shares = []] = measures.map((measure) => measure.split(':'));
  // The kernel divides by no angle, so a ratio of angles is multiplied out.
  if (
    parts.length > 1 &&
    parts.length === shares.length &&
    measures.length === 2 &&
    /^[\d:]+$/.test(last) &&
    parts.every((part) => /^angle\(.+\)$/.test(part) && !/[-+*/]/.test(part))
  ) {
    sketch.say(...parts.slice(1).map((part, at) => `${shares[at + 1]}*${parts[at]} = ${shares[at]}*${part}`));
    return;
  }
  // "AB = AC = 5" gives each its value.
  const pairs = /[A-Z\ue000-\uf8ff]/.test(last) ? links(measures) : links(measures).map(([one]) => [one, last]);
  sketch.say(...pairs.map((pair) => pair.join(' = ')));
};

export const similar = alike('similar');

export const parallel: Relation = (sketch, things) =>
  sketch.say(...links(all('line', things)).map(([one, other]) => `parallel(${one.ends}, ${other.ends})`));

export const perpendicular: Relation = (sketch, things) => {
  const [one, other] = two(all('line', things));
  sketch.say(`perpendicular(${one.ends}, ${other.ends})`);
};

const addingTo =
  (total: number): Relation =>
  (sketch, things) =>
    sketch.say(`${two(things).map(measureOf).join(' + ')} = ${total}°`);

export const supplementary = addingTo(180);
export const complementary = addingTo(90);

export const collinear: Relation = (sketch, things) => {
  sketch.say(things.length > 2 ? `collinear(${names(things)})` : misfit());
  if (things.length === 3) mayBeInOrder(sketch, names(things));
};

export const inOrder: Relation = (sketch, things) => {
  const points = names(things.length > 2 ? things : misfit());
  for (let at = 2; at < points.length; at++) sketch.say(`between(${[...points.slice(at - 2, at + 1)].join(', ')})`);
};

export const concyclic: Relation = (sketch, things) =>
  sketch.say(things.length > 3 ? `concyclic(${names(things)})` : misfit());

/** Lines cross between the letters that name them, unless those are points with a place of their own. */
export function crossing(sketch: Sketch, thing: Thing, isUsuallyWithin: boolean): Thing {
  if (thing.sort !== 'line' || thing.extent !== 'line' || [...thing.ends].some((end) => sketch.unnamed.has(end)))
    return thing;
  return isUsuallyWithin || ![...thing.ends].some((end) => sketch.placed.has(end)) ? line(thing.ends, 'bare') : thing;
}

export function meetAt(sketch: Sketch, things: readonly Thing[], at: readonly Thing[], isUsuallyWithin = true): void {
  const curves = things.map((thing) => crossing(sketch, thing, isUsuallyWithin));
  if (curves.length < 2 || at.length > (curves.every(({ sort }) => sort === 'line') ? 1 : 2)) misfit();
  for (const point of names(at)) for (const curve of curves) liesOn(sketch, point, curve);
}

export const concurrent: Relation = (sketch, things) => {
  const lines = all('line', things);
  if (sketch.isClaiming)
    sketch.say(lines.length > 2 ? `concurrent(${lines.map(({ ends }) => ends).join(', ')})` : misfit());
  else meetAt(sketch, lines, [{ sort: 'point', name: sketch.somePoint('OP') }]);
};

export function bisectEachOther(sketch: Sketch, things: readonly Thing[], at?: string): void {
  const [one, other] = two(all('line', things));
  const middle = at ?? sayHalves(sketch, line(one.ends), other);
  if (at) sketch.say(`${middle} = midpoint(${one.ends})`, `${middle} = midpoint(${other.ends})`);
  else sketch.say(`${middle} = midpoint(${one.ends})`);
}

/** Each line halves the angles at its ends, or its own one of the segments. */
export function bisect(sketch: Sketch, lines: readonly Line[], halved: readonly Thing[]): void {
  if (halved[0]?.sort !== 'angle') {
    for (const [own, other] of paired(lines, all('line', halved))) sayHalves(sketch, own, other);
    return;
  }
  for (const each of all('angle', halved)) {
    const own = lines.find(({ ends }) => without(ends, vertexOf(each)) !== ends);
    sayBisects(sketch, own ?? (lines.length === 1 ? (lines[0] as Line) : misfit()), each);
  }
}
