// Words that stand in for a diagram: what two triangles share, and what lies on which side of a point.
import { anyOf, maybe, type Parser, several } from '../parser.js';
import { say } from '../pattern.js';
import { makeDiagonal } from './heads/polygons.js';
import { and, capitals } from './names.js';
import type { Predicate } from './phrase.js';
import { areInLine, matching, rowsIn } from './places.js';
import type { Sketch } from './sketch.js';
import { all, isSame, measureOf, misfit, only, type Thing, two, without } from './things.js';

type Pair = readonly [string, string];
type Sharing = (sketch: Sketch, triangles: Pair) => void;

/** Two lines through a vertex, each with a point of either pair on it. The words do not say which goes with which. */
function joinThrough(sketch: Sketch, vertex: string, [first, second]: Pair, isCrossed: boolean): void {
  const ways = [second, [...second].reverse().join('')];
  const stated = ways.find((way) => [0, 1].some((at) => areInLine(sketch.given, `${first[at]}${vertex}${way[at]}`)));
  const way = stated ?? (ways[sketch.choose(2)] as string);
  for (const at of [0, 1]) {
    if (areInLine(sketch.given, `${first[at]}${vertex}${way[at]}`)) continue;
    sketch.give(
      isCrossed ? `between(${first[at]}, ${vertex}, ${way[at]})` : `on(${way[at]}, ray(${vertex}${first[at]}))`,
    );
    sketch.conventions.add('lines-through-vertex');
  }
}

const crossAt = (sketch: Sketch, vertex: string, pairs: Pair): void => {
  if (sketch.isClaiming || new Set(vertex + pairs.join('')).size !== 5) misfit();
  sketch.deferred.unshift(() => joinThrough(sketch, vertex, pairs, true));
};

const armsOf = (vertex: string, triangles: Pair): Pair =>
  two(triangles.map((corners) => (corners.includes(vertex) ? without(corners, vertex) : misfit())));

const sharingVertex =
  (vertex: string): Sharing =>
  (_, triangles) =>
    armsOf(vertex, triangles);

/** What the missing diagram most likely shows, each tried only if the problem does not come out without it. */
export function guessDiagram(sketch: Sketch): void {
  if (!sketch.conventions.has('no-diagram') && !sketch.conventions.has('layout-unused')) return;
  const [one = '', other = ''] = [...sketch.polygons, ...sketch.mentionedPolygons]
    .map(({ corners }) => corners)
    .filter(
      (corners, at, named) => corners.length === 3 && !named.slice(0, at).some((earlier) => isSame(earlier, corners)),
    );
  const common = without(one, without(one, other));
  const pairs: Pair = [without(one, common), without(other, common)];
  const ties = rowsIn(sketch.given).filter((row) => pairs.every((pair) => without(pair, row) !== pair));
  if (
    common.length === 1 &&
    ties.length < 2 &&
    !sketch.given.some((fact) => fact.startsWith('sameSide')) &&
    sketch.choose(2) > 0
  )
    joinThrough(sketch, common, pairs, true);
  const { corners = '' } = sketch.polygons.find((each) => each.corners.length === 4) ?? {};
  const isPlain = sketch.given.filter((fact) => fact.endsWith(`(${corners})`)).join() === `polygon(${corners})`;
  if (isPlain && !sketch.conventions.has('corners-reordered') && sketch.choose(2) > 0)
    makeDiagonal(sketch, `${corners[0]}${corners[3]}`);
}

const sharingSide =
  (ends: string): Sharing =>
  (sketch, triangles) => {
    const apexes = triangles.map((corners) => without(corners, ends));
    // A common base may also be one line that both stand on.
    if (apexes.some(({ length }) => length !== 1)) return;
    sketch.deferred.push(() => {
      const isSaid = matching(sketch.given, String.raw`(?:sameSide|oppositeSides)\((.*)`).length > 0;
      if (isSaid || rowsIn(sketch.given).some((row) => without(apexes.join(''), row) !== apexes.join(''))) return;
      const isSameSide = sketch.overlaps !== sketch.choose(2, 'sides-of-common-side') > 0;
      sketch.give(`${isSameSide ? 'sameSide' : 'oppositeSides'}(${apexes.join(', ')}, ${ends})`);
    });
  };

const common = say`[a|an|the|one] [same|common|shared|mutual]`;

const shared: Parser<Sharing> = anyOf<Sharing>(
  say`${common} (vertex|point|corner | vertex point) [at|,] [point] ${capitals(1)} [in common]`.as((_, vertex) =>
    sharingVertex(vertex),
  ),
  say`${common} vertex|point ${capitals(1)} between|on it`.as((_, vertex) => (sketch) => {
    sketch.give(`on(${vertex}, ${sketch.segments.at(-1) ?? misfit()})`);
  }),
  say`${common} (side|base|edge|hypotenuse|line|segment | [base] [line] segment | base line) [,] ${capitals(2)} [in common]`.as(
    (_, ends, { input, from, to }): Sharing | undefined =>
      input.tokens.slice(from, to).some(({ text }) => text === 'hypotenuse')
        ? (sketch, triangles) => {
            sketch.give(
              ...triangles.map((corners) => `angle(${[...ends].join(only([...without(corners, ends)]))}) = 90°`),
            );
            sharingSide(ends)(sketch, triangles);
          }
        : (sketch, triangles) => {
            sketch.segments.push(ends);
            const isBase = input.tokens.slice(from, to).some(({ text }) => text === 'base');
            for (const corners of triangles.filter((each) => isBase && sketch.isosceles.has(each)))
              sketch.give([...ends].map((end) => without(corners, ends) + end).join(' = '));
            sharingSide(ends)(sketch, triangles);
          },
  ),
  say`${common} angle [at] [∠] ${capitals(1)}`.as((_, vertex) => (sketch, triangles) => {
    const pairs = armsOf(vertex, triangles);
    sketch.deferred.push(() => joinThrough(sketch, vertex, pairs, false));
  }),
);

const ofTwoTriangles = (sharings: readonly Sharing[]): Predicate => ({
  of: ['polygon'],
  apply(sketch, things) {
    const triangles = two(all('polygon', things).map(({ corners }) => corners));
    for (const sharing of sketch.isClaiming ? misfit() : sharings) sharing(sketch, triangles);
  },
});

const sharedParts = several(shared, and);
const saysCommon = sharedParts.where((_, { input, from }) =>
  input.tokens.slice(from, from + 2).some(({ text }) => /^(?:same|common|shared)$/.test(text)),
);

/** After "share" or "sharing". */
export const sharing = sharedParts.map(ofTwoTriangles);
/** After "with", "have" or "on". */
export const inCommon = anyOf(
  saysCommon,
  sharedParts.where((_, { input, to }) => input.tokens[to - 1]?.text === 'common'),
).map(ofTwoTriangles);

const lettersOf = (thing: Thing, vertex: string): string =>
  thing.sort === 'polygon' ? without(thing.corners, vertex) : measureOf(thing);

const vertex = say`[the] [point|vertex] ${capitals(1)}`.as((letter) => letter);

/** What can follow "is", of how things lie. */
export const lying: Parser<Predicate> = anyOf<Predicate>(
  say`on [the] opposite|opposing|different|either side~ of ${vertex}`.as((middle) => ({
    of: ['line', 'polygon', 'point'],
    apply(sketch, things) {
      const [one, other] = two(things);
      if (one.sort === 'point' && other.sort === 'point') sketch.say(`between(${one.name}, ${middle}, ${other.name})`);
      else crossAt(sketch, middle, [lettersOf(one, middle), lettersOf(other, middle)]);
    },
  })),
  say`on (one | another | the other|opposite) side ${maybe(say`of ${vertex}`)}`.as((of, { input, from }) => ({
    of: ['point', 'line'],
    apply(sketch, things) {
      const pair = things.map((thing) => (thing.sort === 'point' ? thing.name : measureOf(thing))).join('');
      const { oneSide } = sketch;
      sketch.oneSide = input.tokens[from + 1]?.text === 'one' ? { pair, of: of?.[0] ?? misfit() } : undefined;
      if (sketch.oneSide) sketch.deferred.push(() => sketch.oneSide && misfit());
      else
        crossAt(sketch, oneSide && (!of || of[0] === oneSide.of) ? oneSide.of : misfit(), [oneSide?.pair ?? '', pair]);
    },
  })),
);

/** A line inside a polygon says nothing, unless it joins two corners. */
export function runsInside(sketch: Sketch, things: readonly Thing[]): void {
  for (const { ends } of all('line', sketch.isClaiming ? misfit() : things)) makeDiagonal(sketch, ends);
}

export const overlapping: Predicate = {
  of: ['polygon'],
  apply(sketch) {
    sketch.overlaps = sketch.isClaiming ? misfit() : true;
  },
};
