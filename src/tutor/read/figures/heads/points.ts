import { circleAbout, someCircle } from '../names.js';
import type { Head, Use } from '../phrase.js';
import { isOnCircle, liesOn, polygonsOf } from '../places.js';
import type { Sketch } from '../sketch.js';
import { all, type Circle, isSame, misfit, only, type Point, paired, point, two } from '../things.js';
import { diagonalsOf } from './polygons.js';

/** The circle that a noun belongs to: the one that it says, or else the only one. */
export function circleFor(sketch: Sketch, ...said: Use['of'][]): Circle {
  const [own] = said.flatMap((things) => things ?? []).filter((thing) => thing.sort === 'circle');
  if (!own && sketch.circles.length === 0) sketch.impliedCircle = someCircle(sketch);
  return own ?? only(sketch.circles);
}

const newPoints = (sketch: Sketch, { named, count }: Use, ...runs: string[]): Point[] =>
  named ? all('point', named) : [...sketch.letters(count ?? misfit(), ...runs)].map(point);

/** Points that each have a definition. */
function defined(sketch: Sketch, { named }: Use, ways: readonly (readonly [as: string, along: string])[], suits = '') {
  if (!named) return ways.map(([as, along]) => point(sketch.pointAs(as, along, suits)));
  for (const [{ name }, [as]] of paired(all('point', named), ways)) sketch.say(`${name} = ${as}`);
  return named;
}

const centreOfTriangle = (id: string, words: string, suits: string): Head => ({
  id,
  words,
  sort: 'point',
  takes: { of: ['polygon'] },
  make(sketch, use) {
    const triangles = all('polygon', use.of ?? polygonsOf(sketch).slice(0, 1));
    if (triangles.length === 0 || triangles.some(({ corners }) => corners.length > 3)) misfit();
    const centres = defined(
      sketch,
      use,
      triangles.map(({ corners }) => [`${id}(${corners})`, '']),
      suits,
    );
    const [{ name }] = all('point', centres) as [Point];
    if (id === 'circumcentre' && !sketch.isClaiming && centres.length === 1)
      someCircle(sketch, name, triangles[0]?.corners[0]);
    return centres;
  },
});

function centre(sketch: Sketch, use: Use): Point[] {
  const [owner] = use.of ?? (sketch.circles.length > 0 ? [] : polygonsOf(sketch));
  if (owner?.sort === 'polygon') {
    const middle = only(newPoints(sketch, use, 'O'));
    for (const diagonal of diagonalsOf(owner.corners)) liesOn(sketch, middle.name, diagonal);
    return [middle];
  }
  if (use.named && !use.of && sketch.circles.length === 0) circleAbout(sketch, only(all('point', use.named)).name);
  const circles = use.of ? all('circle', use.of) : use.count === 1 ? [circleFor(sketch)] : sketch.circles;
  if (!use.named) return circles.map((circle) => point(circle.centre));
  for (const [{ name }, circle] of paired(all('point', use.named), circles))
    if (name !== circle.centre) sketch.say(`${name} = ${circle.centre}`);
  return all('point', use.named);
}

export const POINT_HEADS: readonly Head[] = [
  {
    id: 'point',
    words: 'point~',
    sort: 'point',
    kinds: ['exterior', 'interior'],
    takes: { of: ['line', 'circle', 'polygon'] },
    make(sketch, use) {
      const points = newPoints(sketch, use, 'PQRS');
      const place = use.kinds.has('exterior') ? 'outside' : use.kinds.has('interior') ? 'inside' : undefined;
      for (const [{ name }, owner] of use.of && !place ? paired(points, use.of) : []) liesOn(sketch, name, owner);
      if (place)
        sketch.deferred.push(() => {
          const owner = use.of?.[0] ?? sketch.circles[0] ?? polygonsOf(sketch)[0] ?? misfit();
          if (owner.sort !== 'circle' && owner.sort !== 'polygon') misfit();
          const region = owner.sort === 'circle' ? `circle(${owner.centre}, ${owner.rim})` : owner.corners;
          sketch.give(...points.map(({ name }) => `${place}(${name}, ${region})`));
        });
      return sketch.isClaiming && place ? misfit() : points;
    },
  },
  {
    id: 'midpoint',
    words: '(midpoint~ | mid|middle point~ | middle)',
    sort: 'point',
    takes: { of: ['line'] },
    make: (sketch, use) =>
      defined(
        sketch,
        use,
        all('line', use.of ?? sketch.antecedent(['line'], false)).map(({ ends }) => [`midpoint(${ends})`, ends]),
        (use.of?.length ?? 0) > 2 ? 'PQRS' : 'MN',
      ),
  },
  {
    id: 'foot',
    words: 'foot|feet',
    sort: 'point',
    takes: { of: ['line'] },
    make(sketch, use) {
      const feet = all('line', use.of ?? misfit()).map(({ ends }) => ends[1] as string);
      if (!use.named && feet.every((foot) => !sketch.defined.has(foot))) return feet.map(point);
      const ways = feet.map((foot) => sketch.defined.get(foot) ?? misfit());
      return defined(
        sketch,
        use,
        ways.map(({ as, along }) => [as, along]),
      );
    },
  },
  {
    id: 'intersection',
    words: '([point~ of] intersection~ | intersection|meeting|crossing point~)',
    sort: 'point',
    takes: { of: ['line', 'circle'] },
    make(sketch, use) {
      const points = newPoints(sketch, use, 'PQ');
      const curves = use.of && use.of.length > 1 ? use.of : misfit();
      for (const { name } of points) for (const curve of curves) liesOn(sketch, name, curve);
      return points;
    },
  },
  { id: 'centre', words: 'centre~|center~', sort: 'point', takes: { of: ['circle', 'polygon'] }, make: centre },
  centreOfTriangle('circumcentre', '(circumcentre~|circumcenter~ | circum centre|center)', 'O'),
  centreOfTriangle('incentre', '(incentre~|incenter~ | in centre|center)', 'I'),
  centreOfTriangle('orthocentre', 'orthocentre~|orthocenter~', 'H'),
  centreOfTriangle('centroid', 'centroid~', 'G'),
  {
    id: 'vertex',
    words: 'vertex|vertices|corner~',
    sort: 'point',
    takes: { of: ['polygon'] },
    make(sketch, { named, of, count }) {
      const corners = (all('polygon', of)[0] ?? polygonsOf(sketch)[0])?.corners;
      if (!named)
        return count === undefined || count === corners?.length ? [...(corners ?? misfit())].map(point) : misfit();
      return of && !all('point', named).every(({ name }) => corners?.includes(name)) ? misfit() : named;
    },
  },
  {
    id: 'end',
    words: '(end~ | endpoint~ | end point~ | extremities)',
    sort: 'point',
    takes: { of: ['line'] },
    make(_, { named, of }) {
      const { ends } = only(all('line', of));
      const said = named && two(all('point', named)).map(({ name }) => name);
      return said && !isSame(said.join(''), ends) ? misfit() : [...ends].map(point);
    },
  },
  {
    id: 'contact',
    words: 'point~ of contact|tangency',
    sort: 'point',
    make(sketch, { named }) {
      const tangents = all('line', sketch.latest(({ head }) => head === 'tangent') ?? misfit());
      const contacts = tangents.map(({ ends }) => [...ends].find((end) => isOnCircle(sketch, end, circleFor(sketch))));
      const isRight = all('point', named).every(({ name }) => contacts.includes(name));
      return isRight ? contacts.map((name) => point(name ?? misfit())) : misfit();
    },
  },
];
