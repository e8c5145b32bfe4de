import { spend } from '../../kernel/budget.js';
import { distance, minus, type Spot, turnAt } from '../../kernel/euclid/construction.js';
import { type Fact, measuresIn } from '../../kernel/euclid/facts.js';
import { holdsIn, type Sketch } from '../../kernel/euclid/gaps.js';
import { extentOf } from '../../kernel/euclid/order.js';
import { isAngle, isLength, pointsIn } from '../../kernel/euclid/sums.js';

export type TableName = keyof ReturnType<typeof tablesOf>;
const CLOSE = 1e-8;

/** The pairs of items, joined, whose values are equal once the second's has been changed by `twin`. */
function matching(items: readonly string[], value: (item: string) => number, twin = (own: number) => own): string[] {
  const buckets = new Map<number, string[]>();
  const values = new Map(items.map((item) => [item, value(item)]));
  // The offset keeps round numbers away from the edge of a bucket.
  const bucketOf = (own: number): number => Math.round(own * 1e5 + 0.3183);
  for (const [item, own] of values) {
    const bucket = buckets.get(bucketOf(own));
    if (bucket) bucket.push(item);
    else buckets.set(bucketOf(own), [item]);
  }
  const pairs: string[] = [];
  for (const [item, own] of values) {
    for (const other of buckets.get(bucketOf(twin(own))) ?? [])
      if (Math.abs((values.get(other) as number) - twin(own)) < CLOSE) pairs.push(item + other);
  }
  spend(items.length + pairs.length / 4);
  return pairs;
}

const longer = (runs: readonly string[], points: string): string[] =>
  runs.flatMap((run) => [...points].filter((point) => !run.includes(point)).map((point) => run + point));

/** All the ways in which each kind of fact is true in a sketch, as runs of points. */
export function tablesOf(sketch: Sketch, given: readonly Fact[], table: (name: never) => readonly string[]) {
  const points = Object.keys(sketch.spots).join('');
  const rows = table as (name: string) => readonly string[];
  const [at, extent] = [(point = ''): Spot => sketch.spots[point] as Spot, extentOf(sketch.spots)];
  const pairs = longer([...points], points);
  const triples = longer(pairs, points);
  const length = (run: string, from = 0): number => distance(at(run[from]), at(run[from + 1])) / extent;
  const angle = (run: string, from = 0): number =>
    Math.abs(turnAt(at(run[from]), at(run[from + 1]), at(run[from + 2])));
  const direction = ([a, b]: string): number =>
    (Math.atan2(...(minus(at(b), at(a)) as [number, number])) + 2 * Math.PI + 0.123) % Math.PI;
  const corners = triples.filter((run) => Math.sin(angle(run)) > 1e-5);
  const where = (kind: Exclude<Fact['kind'], 'equation' | 'at'>, runs: readonly string[]): string[] => {
    spend(runs.length);
    return runs.filter((run) => holdsIn({ kind, points: run }, sketch));
  };
  const isTwo = (run: string): boolean => new Set(run).size > 3;
  return {
    collinear: () =>
      where(
        'collinear',
        triples.filter((run) => Math.sin(angle(run)) <= 1e-5),
      ),
    midpoint: () => where('midpoint', rows('collinear')),
    parallel: () => matching(pairs, direction),
    perpendicular: () => matching(pairs, direction, (own) => (own + Math.PI / 2) % Math.PI),
    lengths: () => matching(pairs, length),
    angles: () => matching(corners, angle),
    supplements: () => matching(corners, angle, (own) => Math.PI - own),
    similar: () =>
      matching(corners, (run) => angle(run) + Math.E * angle(`${run[1]}${run[2]}${run[0]}`)).filter(
        (run) => isTwo(run) && Math.abs(angle(run) - angle(run, 3)) < CLOSE,
      ),
    congruent: () => rows('similar').filter((run) => Math.abs(length(run) - length(run, 3)) < CLOSE),
    concyclic: () => {
      const rising = longer(
        corners.filter(([a = '', b = '', c = '']) => a < b && b < c),
        points,
      ).filter(([, , c = '', d = '']) => c < d);
      return where('concyclic', rising).flatMap((run) => longer(longer(longer([...run], run), run), run));
    },
    parallelogram: () =>
      where(
        'parallelogram',
        rows('parallel').filter((run) => isTwo(run) && Math.abs(length(run) - length(run, 2)) < CLOSE),
      ),
    centroid: () =>
      corners.flatMap((run) => {
        const isMean = (point: string, axis: 0 | 1): boolean =>
          Math.abs(at(run[0])[axis] + at(run[1])[axis] + at(run[2])[axis] - 3 * at(point)[axis]) < CLOSE * extent;
        return [...points].flatMap((point) => (isMean(point, 0) && isMean(point, 1) ? point + run : []));
      }),
    polygon: () =>
      given.flatMap(({ kind, points: run }) =>
        kind === 'polygon' ? [...run].map((_, from) => (run + run).slice(from, from + run.length)) : [],
      ),
  };
}

const picked = (points: string, places: string): string => [...places].map((place) => points[Number(place)]).join('');

/** The table that lists all the ways for a fact to hold, and the letters of its columns. `isExact` if it lists no others. */
export function tableFor(fact: Fact): { name: TableName; columns: string; isExact: boolean } | undefined {
  const { kind, points } = fact;
  const exact = (name: TableName, columns = points) => ({ name, columns, isExact: true });
  const loose = (name: TableName, columns = points) => ({ name, columns, isExact: false });
  switch (kind) {
    case 'collinear':
    case 'midpoint':
    case 'parallel':
    case 'perpendicular':
    case 'similar':
    case 'congruent':
    case 'concyclic':
    case 'parallelogram':
    case 'centroid':
      return exact(kind);
    case 'rectangle':
    case 'rhombus':
    case 'square':
      return loose('parallelogram');
    case 'polygon':
      return points.length > 4 ? loose(kind) : undefined;
    case 'regular':
      return loose('polygon');
    case 'onCircle':
      return exact('lengths', picked(points, '1012'));
    case 'equilateral':
      return loose('lengths', picked(points, '0102'));
    case 'onDiameter':
      return exact('perpendicular', picked(points, '0102'));
    case 'tangent':
      return exact('perpendicular', picked(points, '0112'));
    case 'bisects':
      return loose('angles', picked(points, '120320'));
    case 'equation': {
      const measures = measuresIn(fact);
      const columns = measures.map(pointsIn).join('');
      const form = [fact.left, fact.right]
        .map((side) =>
          [...side].map(([term, times]) => `${times}${isAngle(term) ? '<' : isLength(term) ? '-' : term}`).join('+'),
        )
        .join('=');
      if (form === '1<=90') return exact('perpendicular', picked(columns, '0112'));
      const name = ({ '1-=1-': 'lengths', '1<=1<': 'angles', '1<+1<=180': 'supplements' } as const)[form];
      return name && measures.length === 2 ? exact(name, columns) : undefined;
    }
    default:
      return undefined;
  }
}
