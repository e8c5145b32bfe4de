import { ZERO } from '../../expr/build.js';
import { pretty } from '../../expr/print.js';
import type { Expr } from '../../expr/tree.js';
import type { DiagramKind } from '../diagram.js';
import type { Amount, Drawn, Look, Position } from '../figure.js';
import { CHART_WIDTH, listOf, numberIn } from './chart-parts.js';
import { applied, compared, plus, times } from './live/amounts.js';
import { KIND_COLORS, mathAt, stroke } from './terms.js';

/** A move across the table, away along it, and upwards. */
type Way = readonly [x: number, y: number, z: number];
/** A place while folding: a fixed one, plus arms that each swing from `flat` towards `bent` by the fold times `angle`. */
type Spot = { readonly at: Way; readonly arms: readonly { flat: Way; bent: Way; angle: number }[] };
type Face = { readonly corners: readonly Spot[]; readonly color: number; readonly look?: Look };
/** Each label stands under a place on the flat net, or to its left, and gives one of the sizes by its index. */
type Label = readonly [x: number, y: number, size: number, side?: 'left'];
type Net = {
  readonly faces: readonly Face[];
  readonly labels: readonly Label[];
  /** The ends of a measured line that is no edge. */
  readonly guide?: readonly number[];
};

const [HEIGHT, MARGIN, ROUND] = [280, 22, 16];
const fixed = (x: number, y: number): Spot => ({ at: [x, y, 0], arms: [] });
const swung = ({ at, arms }: Spot, [x, y]: readonly [number, number], angle: number): Spot => ({
  at,
  arms: [...arms, { flat: [x, y, 0], bent: [0, 0, Math.hypot(x, y)], angle }],
});

/** A prism lying on one side of `end`, a polygon listed anticlockwise from (0, 0) along that side. */
function prism(end: readonly (readonly [number, number])[], length: number, colors: readonly number[]): Face[] {
  const sides = end.map(([x, z], at) => {
    const [toX, toZ] = end[(at + 1) % end.length] as [number, number];
    return {
      size: Math.hypot(toX - x, toZ - z),
      heading: (Math.atan2(toZ - z, toX - x) + 2 * Math.PI) % (2 * Math.PI),
    };
  });
  const strip = (start: number, way: 1 | -1, own: readonly number[]): Face[] => {
    let edge = [fixed(start, 0), fixed(start, length)];
    return own.map((at) => {
      const { size, heading } = sides[at] as (typeof sides)[number];
      const before = edge;
      edge = edge.map((spot) => swung(spot, [way * size, 0], way > 0 ? heading : 2 * Math.PI - heading));
      return { corners: [...before, ...edge.toReversed()], color: colors[at] ?? 0 };
    });
  };
  const [all, half] = [[...sides.keys()], Math.floor(sides.length / 2) + 1];
  const cap = (y: number, way: number): Face => ({
    corners: end.map(([x, z]) => swung(fixed(x, y), [0, way * z], Math.PI / 2)),
    color: colors[end.length] ?? 1,
  });
  return [cap(length, 1), ...strip(0, -1, all.slice(half).reverse()), ...strip(0, 1, all.slice(0, half)), cap(0, -1)];
}

/** A cylinder is a prism with many sides, which are drawn with one outline. */
function cylinder(radius: number, height: number): Net {
  const turn = (at: number): number => ((2 * at - 1) * Math.PI) / ROUND;
  const end = Array.from(
    { length: ROUND },
    (_, at) =>
      [radius * (Math.sin(turn(at)) - Math.sin(turn(0))), radius * (Math.cos(turn(0)) - Math.cos(turn(at)))] as const,
  );
  const [far, ...sides] = prism(end, height, []) as [Face, ...Face[]];
  const near = sides.pop() as Face;
  const [left, right] = [sides.slice(0, ROUND / 2 - 1), sides.slice(ROUND / 2 - 1)];
  const rim = (corner: number): Spot[] =>
    [...left.toReversed(), ...right].map(({ corners }) => corners[corner] as Spot);
  return {
    faces: [
      far,
      ...sides.map((side) => ({ ...side, look: { stroke: 'none' as const } })),
      { corners: [...rim(3), ...rim(2).reverse()], color: 0, look: { fill: 'none' } },
      near,
    ],
    labels: [
      [-2.7 * radius, height / 2, 1, 'left'],
      [0.7 * radius, -radius, 0],
    ],
    guide: [0.2 * radius, -radius, 1.2 * radius, -radius],
  };
}

function box(length: number, width: number, height: number, colors: readonly number[]): Net {
  const end = [
    [0, 0],
    [length, 0],
    [length, height],
    [0, height],
  ] as const;
  return {
    faces: prism(end, width, colors),
    labels: [
      [length / 2, -height, 0],
      [-height, width / 2, 1, 'left'],
      [0, -height / 2, 2, 'left'],
    ],
  };
}

const NETS: Readonly<Record<string, (...sizes: number[]) => Net>> = {
  cube: (side) => ({ ...box(side, side, side, [0, 0, 0, 0, 0]), labels: [[side / 2, -side, 0]] }),
  cuboid: (length, width, height) => box(length, width, height, [0, 2, 0, 2, 1]),
  cylinder: (radius, height) => cylinder(radius, height),
  'triangular prism'(a, b, c, length) {
    const x = (a * a + c * c - b * b) / (2 * a);
    const faces = prism(
      [
        [0, 0],
        [a, 0],
        [x, Math.sqrt(c * c - x * x)],
      ],
      length,
      [0, 2, 3, 1],
    );
    return {
      faces,
      labels: [
        [a / 2, length, 0],
        [a + b / 2, 0, 1],
        [-c / 2, 0, 2],
        [-c, length / 2, 3, 'left'],
      ],
    };
  },
  'square pyramid'(side, slant) {
    const base = [
      [0, side],
      [side, side],
      [side, 0],
      [0, 0],
    ] as const;
    const flaps = base.map(([x, y], at): Face => {
      const [toX, toY] = base[(at + 1) % 4] as [number, number];
      const out = [((y - toY) * slant) / side, ((toX - x) * slant) / side] as const;
      const apex = swung(fixed((x + toX) / 2, (y + toY) / 2), out, Math.PI - Math.acos(side / 2 / slant));
      return { corners: [fixed(x, y), fixed(toX, toY), apex], color: 1 };
    });
    return {
      faces: [{ corners: base.map(([x, y]) => fixed(x, y)), color: 0 }, ...flaps],
      labels: [
        [side / 2, side, 0],
        [side + slant / 3, side / 2, 1],
      ],
      guide: [side, side / 2, side + slant, side / 2],
    };
  },
};

/** Flat, the net is seen from above in its true shape. As it folds, the view drops to one side. */
function seen({ at, arms }: Spot, fold: Amount, scale = 1): Position {
  const short = (size: number): number => Number(size.toFixed(scale === 1 ? 6 : 1));
  const wave = (name: 'cos' | 'sin', angle: number): Amount =>
    typeof fold === 'number' ? Math[name](angle * fold) : applied(name, times(Number(angle.toFixed(3)), fold));
  const [x, y, z] = at.map((start, axis) =>
    plus(
      short(scale * start),
      ...arms.flatMap(({ flat, bent, angle }) => [
        times(short(scale * (flat[axis] ?? 0)), wave('cos', angle)),
        times(short(scale * (bent[axis] ?? 0)), wave('sin', angle)),
      ]),
    ),
  ) as [Amount, Amount, Amount];
  return [plus(x, times(0.45, fold, y)), plus(times(plus(times(0.6, fold), -1), y), times(-0.95, z))];
}

export const net: DiagramKind = {
  name: 'net',
  signature: 'net(solid, [sizes], fold, "measured"?)',
  summary: `Flat at fold 0, closed at 1. ${Object.keys(NETS)
    .map((name) => `"${name}"`)
    .join(', ')}.`,
  example: 'net("cuboid", [5, 3, 2], 0.5, "measured")',
  isUnlisted: true,
  lower([solid, listed, fold = ZERO, measured], context) {
    const name = solid?.kind === 'text' ? solid.text : '';
    const build = Object.hasOwn(NETS, name) ? NETS[name] : undefined;
    const sizes = listOf(listed, 4, 'sizes', context);
    const lengths = sizes.map((size) => numberIn(size, context));
    if (!build || build.length !== sizes.length)
      return context.fail('Name a solid that has a net, and give each of its sizes.');
    const { faces, labels, guide } = build(...lengths);
    const spots = faces.flatMap(({ corners }) => corners);
    const poses = [0, 0.25, 0.5, 0.75, 1].flatMap((part) => spots.map((spot) => seen(spot, part)));
    const bounds = ([0, 1] as const).map((axis) => {
      const all = poses.map((pose) => pose[axis] as number);
      return { low: Math.min(...all), size: Math.max(...all) - Math.min(...all) };
    }) as [{ low: number; size: number }, { low: number; size: number }];
    const scale = Math.min((CHART_WIDTH - 2 * MARGIN) / bounds[0].size, (HEIGHT - 2 * MARGIN) / bounds[1].size);
    if (!(scale > 0) || lengths.some((size) => size <= 0)) context.fail('No such solid has these sizes.');
    const [left, top] = [
      (CHART_WIDTH - scale * bounds[0].size) / 2 - scale * bounds[0].low,
      MARGIN - scale * bounds[1].low,
    ].map(Math.round) as [number, number];
    const shapes = faces.map(
      ({ corners, color, look }): Drawn => ({
        kind: 'path',
        points: corners.map((spot) => seen(spot, fold, scale)).map(([x, y]) => [plus(left, x), plus(top, y)]),
        closed: true,
        color: KIND_COLORS[color],
        ...look,
      }),
    );
    const when = compared(fold, '=', 0);
    const written = labels.map(([x, y, at, side]) =>
      mathAt(left + scale * x - (side ? 12 : 0), top - scale * y + (side ? 0 : 12), sizes[at] as Expr, { when }),
    );
    const [x1 = 0, y1 = 0, x2 = 0, y2 = 0] = guide ?? [];
    if (guide)
      written.push(
        stroke(left + scale * x1, top - scale * y1, left + scale * x2, top - scale * y2, { stroke: 'dashed', when }),
      );
    return {
      width: CHART_WIDTH,
      height: scale * bounds[1].size + 2 * MARGIN,
      description: `The net of a ${name}${measured ? ` with sizes ${sizes.map(pretty).join(', ')}` : ''}.`,
      shapes: [...shapes, ...(measured ? written : [])],
    };
  },
};
