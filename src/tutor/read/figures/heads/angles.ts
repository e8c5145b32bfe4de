import type { Head, Use } from '../phrase.js';
import { apexOf, rightCornerOf } from '../shapes.js';
import type { Sketch } from '../sketch.js';
import { all, angle, anglesOf, misfit, only, paired, type Thing, two, vertexOf, without } from '../things.js';
import { ownerOf, picked, some } from './polygons.js';

/** The angle between two lines that share an end, or the one that a chord or an arc makes at a point. */
export function subtended({ joining = [], at, named, kinds }: Partial<Use>): Thing[] {
  const spans = joining.map((thing) =>
    thing.sort === 'line' || (thing.sort === 'arc' && !thing.isMajor) ? thing.ends : misfit(),
  );
  if (named || kinds?.size) misfit();
  if (at)
    return paired(spans, all('point', at)).map(([ends, { name }]) =>
      angle([...ends].join(ends.includes(name) ? misfit() : name)),
    );
  return [angleBetween(joining)];
}

export function angleBetween(lines: readonly Thing[]): Thing {
  const [one, other] = two(all('line', lines).map(({ ends }) => ends));
  return angle(without(one, other) + only([...without(one, without(one, other))]) + without(other, one));
}

function angles(sketch: Sketch, use: Use): readonly Thing[] {
  const { named, kinds, at, facing } = use;
  const { corners: own = '' } = all('polygon', use.of?.length === 1 ? use.of : [])[0] ?? {};
  const vertices = (named ? all('angle', named) : all('point', at).map(({ name }) => angle(name))).map((each) =>
    each.name.length === 1 && !kinds.has('exterior') ? angle(anglesOf(own)[own.indexOf(each.name)] ?? each.name) : each,
  );
  if (use.joining) return subtended(use);
  if (facing && vertices.length > 0) misfit();
  if (kinds.has('exterior') && !named?.every((each) => each.sort === 'angle' && each.name.length === 3)) {
    const corners = kinds.size > 1 || facing ? misfit() : ownerOf(sketch, use);
    return (vertices.length > 0 ? vertices : some(sketch, corners, [...corners].map(angle), use)).map((each) => {
      const [from, vertex, to] = anglesOf(corners)[corners.indexOf(vertexOf(each))] ?? misfit();
      const beyond = sketch.somePoint('XY');
      sketch.give(`between(${from}, ${vertex}, ${beyond})`);
      return angle(`${beyond}${vertex}${to}`);
    });
  }
  if (vertices.length > 0)
    return kinds.has('vertex') || kinds.has('base') ? pinned(sketch, use, vertices.map(vertexOf), vertices) : vertices;
  const corners = ownerOf(sketch, use);
  const atCorners = (letters: string): Thing[] =>
    [...letters].map((vertex) => angle(anglesOf(corners)[corners.indexOf(vertex)] as string));
  if (facing)
    return atCorners(
      all('line', facing)
        .map(({ ends }) => only([...without(corners, ends)]))
        .join(''),
    );
  if (kinds.has('vertex')) return atCorners(apexOf(sketch, corners));
  if (kinds.has('base'))
    return atCorners(corners.length === 4 ? corners.slice(0, 2) : without(corners, apexOf(sketch, corners)));
  if (kinds.has('own')) return atCorners(without(corners, rightCornerOf(sketch, corners)));
  return picked(sketch, corners, anglesOf(corners), use, 'angle').map(angle);
}

/** "Vertex angle A" says which sides are equal. */
function pinned(sketch: Sketch, use: Use, vertices: readonly string[], things: readonly Thing[]): readonly Thing[] {
  const corners = ownerOf(sketch, use);
  const apex = use.kinds.has('vertex') ? only(vertices) : without(corners, vertices.join(''));
  if (apex.length === 1 && sketch.isosceles.has(corners))
    sketch.give([...without(corners, apex)].map((end) => apex + end).join(' = '));
  return things;
}

export const ANGLE_HEADS: readonly Head[] = [
  {
    id: 'angle',
    words: 'angle~',
    sort: 'angle',
    kinds: ['opposite', 'adjacent', 'other', 'interior', 'exterior', 'base', 'vertex'],
    takes: { of: ['polygon'], at: ['point'], facing: ['line'], joining: ['line', 'arc'] },
    make: angles,
  },
  {
    id: 'acute angles',
    words: 'acute angles',
    sort: 'angle',
    takes: { of: ['polygon'] },
    make: (sketch, use) => (use.named ? misfit() : angles(sketch, { ...use, kinds: new Set(['own']) })),
  },
];
