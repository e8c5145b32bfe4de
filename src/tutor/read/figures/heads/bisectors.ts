import type { Head, Use } from '../phrase.js';
import { armsAt, onLine, sideFacing } from '../places.js';
import type { Sketch } from '../sketch.js';
import {
  type Angle,
  all,
  isSame,
  type Line,
  line,
  misfit,
  namesOf,
  paired,
  type Thing,
  vertexOf,
  without,
} from '../things.js';
import { ownerOf, some } from './polygons.js';

/** Says that a line, which has the vertex as one end or passes through it, halves an angle. */
export function sayBisects(sketch: Sketch, { ends }: Line, halved: Angle): void {
  const vertex = vertexOf(halved);
  if (!ends.includes(vertex)) onLine(sketch, vertex, line(ends, 'line'));
  sketch.say(`bisects(${vertex}${without(ends, vertex).at(-1)}, angle(${halved.name}))`);
}

/** The angles that some lines start from. */
function anglesAtEnds(sketch: Sketch, lines: readonly Line[]): Angle[] {
  return lines.map(({ ends }) => {
    const vertex = [...ends].find((end) => sideFacing(sketch, end, without(ends, end))) ?? misfit();
    return { sort: 'angle', name: armsAt(sketch, vertex) };
  });
}

function bisector(sketch: Sketch, use: Use): readonly Thing[] {
  const named = use.named && all('line', use.named);
  let halved = namesOf(use.from ?? use.at).map((name): Angle => ({ sort: 'angle', name }));
  if (use.of?.[0]?.sort === 'angle') halved = all('angle', use.of);
  else if (halved.length === 0 && named) halved = anglesAtEnds(sketch, named);
  else if (halved.length === 0) {
    const corners = ownerOf(sketch, use);
    halved = some(sketch, corners, [...corners], use).map((name) => ({ sort: 'angle', name }));
  }
  if (use.kinds.has('exterior')) {
    halved = halved.map(({ name }) => {
      const [from, vertex, to] = name.length === 3 ? name : armsAt(sketch, name);
      const beyond = sketch.somePoint('XY');
      sketch.give(`between(${from}, ${vertex}, ${beyond})`);
      return { sort: 'angle', name: `${beyond}${vertex}${to}` };
    });
  }
  const lines = named ?? halved.map((each) => line(vertexOf(each) + sketch.standIn('DEF'), 'line'));
  for (const [own, each] of paired(lines, halved)) sayBisects(sketch, own, each);
  return lines;
}

/** Says that a line passes through the middle of a segment, and gives that point. */
export function sayHalves(sketch: Sketch, own: Line, { ends }: Line): string {
  const far = without(own.ends, ends);
  const isMiddle = (end: string): boolean =>
    sketch.given.some(
      (fact) =>
        fact === `on(${end}, ${ends})` ||
        fact === `on(${end}, ${ends[1]}${ends[0]})` ||
        (fact.startsWith(`${end} = `) && isSame(fact.slice(-3, -1), ends)),
    );
  const crossing = (): string | undefined =>
    [...sketch.placed].find(
      (point) =>
        isMiddle(point) &&
        sketch.given.some((fact) =>
          [own.ends, `line(${own.ends})`, [...own.ends].reverse().join('')].some(
            (name) => fact === `on(${point}, ${name})`,
          ),
        ),
    );
  let middle = [...far].find(isMiddle) ?? crossing();
  // An end that nothing else has placed, of a line from a corner, is where it meets the side.
  if (
    !middle &&
    far.length === 2 &&
    !sketch.isClaiming &&
    [...far].filter((end) => sketch.placed.has(end)).length === 1
  )
    middle = [...far].find(
      (end) => !sketch.placed.has(end) && !sketch.unnamed.has(end) && sideFacing(sketch, without(far, end)),
    );
  if (far.length < 2) misfit();
  if (!middle) {
    middle = sketch.somePoint('MNO');
    sketch.presupposing(() => {
      onLine(sketch, middle as string, own);
      if (sketch.mode === 'goal') onLine(sketch, middle as string, line(ends, 'line'));
    });
  }
  sketch.say(`${middle} = midpoint(${ends})`);
  return middle;
}

function perpendicularBisector(sketch: Sketch, use: Use): readonly Thing[] {
  const owner = use.of?.[0]?.sort === 'line' ? undefined : ownerOf(sketch, use);
  const sides = owner
    ? some(sketch, owner, [...owner], use).map((from, at) => line(from + owner.at((at + 1) % owner.length)))
    : all('line', use.of);
  if (!use.named) {
    return sides.map(({ ends }) => {
      const key = [...ends].sort().join('');
      const own =
        sketch.knownLines.get(key) ??
        line(sketch.pointAs(`midpoint(${ends})`, ends, 'MNL') + sketch.standIn('PQ'), 'line');
      sketch.knownLines.set(key, own);
      sketch.say(`perpendicular(${own.ends}, ${ends})`);
      return own;
    });
  }
  for (const [own, side] of paired(all('line', use.named), sides)) {
    sayHalves(sketch, own, side);
    sketch.say(`perpendicular(${own.ends}, ${side.ends})`);
  }
  return use.named;
}

export const BISECTOR_HEADS: readonly Head[] = [
  {
    id: 'bisector',
    words: '[angle|angular] bisector~',
    sort: 'line',
    kinds: ['interior', 'exterior'],
    takes: { of: ['angle', 'polygon'], from: ['point'], at: ['point'] },
    make: bisector,
  },
  {
    id: 'perpendicular bisector',
    words: 'perpendicular|⊥|right bisector~',
    sort: 'line',
    takes: { of: ['line', 'polygon'] },
    make: perpendicularBisector,
  },
];
