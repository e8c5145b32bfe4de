// Polygons, and the sides and diagonals that they have.
import type { Head, Use } from '../phrase.js';
import { matching, polygonsOf } from '../places.js';
import { apexOf, basesOf, declare, legsOf, rightCornerOf, SHAPES, type Shape } from '../shapes.js';
import type { Sketch } from '../sketch.js';
import {
  all,
  isSame,
  type Line,
  line,
  misfit,
  only,
  polygon,
  sidesOf,
  type Thing,
  two,
  vertexOf,
  without,
} from '../things.js';

const shapeHead = ([id, { words, corners: count, say }]: [string, Shape]): Head => ({
  id,
  words,
  sort: 'polygon',
  takes: { joining: ['point'] },
  make(sketch, use) {
    const joined = use.joining && [
      polygon(
        all('point', use.joining)
          .map(({ name }) => name)
          .join(''),
      ),
    ];
    const made = (): Thing => polygon(sketch.letters(count || misfit(), 'ABCDEFGH', 'DEF', 'PQRSTUVW'));
    const polygons = all('polygon', use.named ?? joined ?? Array.from({ length: use.count ?? 2 }, made));
    if (use.named && joined && !isSame(only(polygons).corners, only(joined).corners)) misfit();
    for (const { corners } of polygons) {
      if (count > 0 && corners.length !== count) misfit();
      // "Triangle ABD" in the goal is only a name.
      if (/^(?:triangle|quadrilateral)$/.test(id) && sketch.mode === 'goal' && use.named && !sketch.isClaiming)
        continue;
      if (!sketch.isClaiming) declare(sketch, corners);
      say(sketch, corners);
    }
    return polygons;
  },
});

export const diagonalsOf = (corners: string): Line[] =>
  corners.length === 4 ? [0, 1].map((at) => line(`${corners[at]}${corners[at + 2]}`)) : misfit();

export const ownerOf = (sketch: Sketch, { of }: Use, test?: (corners: string) => boolean): string =>
  (of ? only(all('polygon', of)) : (polygonsOf(sketch, test)[0] ?? misfit())).corners;

/** As many of a polygon's parts as were asked for. Which ones must not matter. */
export function some<Part>(
  sketch: Sketch,
  corners: string,
  parts: readonly Part[],
  { count, isDefinite }: Use,
): Part[] {
  if (count === undefined || count === parts.length) return [...parts];
  if (count > parts.length || isDefinite || sketch.lopsided.has(corners)) misfit();
  // Once some have been picked, it matters which the next ones are.
  sketch.lopsided.add(corners);
  return parts.slice(0, count);
}

/** Sides or angles, as the adjectives pick them. Opposite and adjacent ones come in twos. */
export function picked(sketch: Sketch, corners: string, parts: readonly string[], use: Use, head: string): string[] {
  const { kinds } = use;
  const order = (...places: number[]): string[] => places.map((at) => parts[at] as string);
  if ([...kinds].filter((kind) => kind !== 'interior').length > 1) misfit();
  if (kinds.has('other')) {
    const earlier = sketch.mentions.find((mention) => mention.head === head)?.things ?? misfit();
    const names = earlier.map((thing) =>
      thing.sort === 'line' ? thing.ends : thing.sort === 'angle' ? thing.name : '',
    );
    const rest = parts.filter((part) => !names.some((name) => (head === 'side' ? isSame(name, part) : name === part)));
    return rest.length === (use.count ?? rest.length) ? rest : misfit();
  }
  if (kinds.has('opposite')) return some(sketch, corners, corners.length === 4 ? order(0, 2, 3, 1) : misfit(), use);
  if (kinds.has('adjacent'))
    return some(
      sketch,
      corners,
      order(0, 1, 1, 2, 2, 3, 3, 0)
        .filter(Boolean)
        .slice(0, corners.length === 4 ? 8 : 4),
      use,
    );
  // The two sides from the first corner, and the angles that face them.
  return some(
    sketch,
    corners,
    corners.length === 3 && use.count === 2
      ? head === 'side'
        ? ([parts[0], `${corners[0]}${corners[2]}`, parts[1]] as string[])
        : order(1, 2, 0)
      : parts,
    use,
  );
}

const asSegments = (named: readonly Thing[]): Line[] =>
  all('line', named).map((each) => (each.extent === 'bare' ? line(each.ends) : each));

function side(sketch: Sketch, use: Use): readonly Thing[] {
  const { named, facing } = use;
  if (named) {
    const isOwn = ({ ends }: Line): boolean => all('polygon', use.of).some(({ corners }) => !without(ends, corners));
    return facing || (use.of && !all('line', named).some(isOwn)) ? misfit() : asSegments(named);
  }
  const corners = ownerOf(sketch, use);
  if (facing && use.kinds.size > 0) misfit();
  if (corners.length === 3 && use.count === 1 && [...use.kinds].join() === 'opposite') {
    const { ends } = only(all('line', sketch.antecedent(['line'], false)));
    return [line(without(corners, only([...without(ends, without(ends, corners))])))];
  }
  if (facing)
    return all('angle', facing).map((each) => line(without(corners.length === 3 ? corners : misfit(), vertexOf(each))));

  return picked(sketch, corners, sidesOf(corners), use, 'side').map((ends) => line(ends));
}

/** A description may give a quadrilateral's corners row by row, so that its diagonal looks like a side. */
export function makeDiagonal(sketch: Sketch, ends: string): void {
  const owner = sketch.polygons.find(({ corners }) => corners.length === 4 && !without(ends, corners));
  if (!owner || diagonalsOf(owner.corners).some((diagonal) => isSame(diagonal.ends, ends))) return;
  const plain = `polygon(${owner.corners})`;
  if (sketch.isClaiming || sketch.given.some((fact) => fact !== plain && fact.endsWith(`(${owner.corners})`))) misfit();
  const [first = '', second = '', third = '', fourth = ''] = owner.corners;
  const corners =
    isSame(ends, first + second) || isSame(ends, third + fourth)
      ? first + third + second + fourth
      : first + second + fourth + third;
  sketch.given = sketch.given.map((fact) => (fact === plain ? `polygon(${corners})` : fact));
  sketch.polygons[sketch.polygons.indexOf(owner)] = polygon(corners);
  sketch.conventions.add('corners-reordered');
}

function diagonal(sketch: Sketch, use: Use): readonly Thing[] {
  const ends = [...all('point', use.from), ...all('point', use.to), ...all('point', use.joining)].map(
    ({ name }) => name,
  );
  const named = use.named ?? (ends.length === 2 ? [line(ends.join(''))] : ends.length > 0 ? misfit() : undefined);
  if (!named) {
    const corners = ownerOf(sketch, use, ({ length }) => length === 4);
    return some(sketch, corners, diagonalsOf(corners), use);
  }
  for (const each of all('line', named)) makeDiagonal(sketch, each.ends);
  return asSegments(named);
}

/** The side that faces a special corner of a triangle. To name it is to say which corner that is. */
const facingSide = (id: string, cornerOf: typeof apexOf, says: (corner: string, ends: string) => string[]): Head => ({
  id,
  words: id,
  sort: 'line',
  takes: { of: ['polygon'] },
  make(sketch, use) {
    const { ends = '' } = all('line', use.named)[0] ?? {};
    const [triangle] = use.of ? all('polygon', use.of) : polygonsOf(sketch, (corners) => !without(ends, corners));
    if (!ends) return [line(without(ownerOf(sketch, use), cornerOf(sketch, ownerOf(sketch, use))))];
    if (triangle?.corners.length === 3 && (id !== 'base' || sketch.lopsided.has(triangle.corners)))
      sketch.deferred.unshift(() => {
        const isSaid =
          id === 'base'
            ? !sketch.isosceles.has(triangle.corners)
            : matching(sketch.given, String.raw`angle\((@?${without(triangle.corners, ends)}@?)\) = 90°?`).length > 0;
        if (!isSaid) sketch.give(...says(without(triangle.corners, ends), ends));
      });
    return sketch.isClaiming ? misfit() : asSegments(use.named ?? []);
  },
});

const pairOfSides = (words: string, find: typeof legsOf): Head => ({
  id: 'side',
  words,
  sort: 'line',
  takes: { of: ['polygon'] },
  make(sketch, use) {
    if (use.named) {
      const [one, other] = two(find === basesOf && !sketch.isClaiming ? asSegments(use.named) : misfit());
      sketch.say(`parallel(${one.ends}, ${other.ends})`);
      return [one, other];
    }
    const corners = ownerOf(sketch, use);
    return use.isDefinite && use.count !== 1 ? find(sketch, corners).map((ends) => line(ends)) : misfit();
  },
});

export const POLYGON_HEADS: readonly Head[] = [
  ...Object.entries(SHAPES).map(shapeHead),
  {
    id: 'side',
    words: 'side~|edge~',
    sort: 'line',
    kinds: ['opposite', 'adjacent', 'other'],
    takes: { of: ['polygon'], facing: ['angle'] },
    make: side,
  },
  pairOfSides('(leg~ | non parallel sides | equal|congruent sides)', legsOf),
  pairOfSides('(bases | parallel sides)', basesOf),
  {
    id: 'diagonal',
    words: 'diagonal~ [line~] [segment~]',
    sort: 'line',
    takes: { of: ['polygon'], from: ['point'], to: ['point'], joining: ['point'] },
    make: diagonal,
  },
  facingSide('base', apexOf, (apex, ends) => [[...ends].map((end) => apex + end).join(' = ')]),
  facingSide('hypotenuse', rightCornerOf, (corner, ends) => [`angle(${[...ends].join(corner)}) = 90°`]),
];
