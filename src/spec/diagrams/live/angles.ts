// Figures that follow an angle, or a number of sides. Each is drawn in a circle, so that no place needs a division.
import { call, equation, num, ONE, product, sum, ZERO } from '../../../expr/build.js';
import type { Diagram } from '../../diagram.js';
import type { Amount, Caption, Drawn, Position } from '../../figure.js';
import type { Measure } from '../shape.js';
import { DEGREE, upTo } from '../shapes/outline.js';
import { applied, midway, minus, over, plus, times, words } from './amounts.js';
import { liveCaption } from './measures.js';
import type { Motion } from './motion.js';

const [MIDDLE, MOST_SIDES] = [160, 12];
const COLORS = ['green', 'orange', 'purple', 'red'] as const;

type Turning = (
  measures: Readonly<Record<string, Measure>>,
  motion: Motion,
) => Pick<Diagram, 'height' | 'shapes' | 'claims'> | undefined;

/** The place at so many degrees round a circle, anticlockwise from the right. */
function round([x, y]: Position, radius: number, degrees: Amount): Position {
  const angle = times(DEGREE, degrees);
  return [plus(x, times(radius, applied('cos', angle))), plus(y, times(-radius, applied('sin', angle)))];
}

const angleAt = (from: Position, vertex: Position, to: Position, at: number, label?: Caption): Drawn => ({
  kind: 'angle',
  from,
  vertex,
  to,
  color: COLORS[at % COLORS.length],
  label,
});

const triangle: Turning = ({ A, B, C }, motion) => {
  if (!A || !B || !C) return undefined;
  if (motion.reach(minus(plus(A.value, B.value, C.value), 180)).some((miss) => Math.abs(miss) > 1e-9))
    motion.fail('The angles of a triangle must add up to 180.');
  const centre: Position = [MIDDLE, 96];
  // An arc is twice the angle that stands on it.
  const corners = [minus(270, C.value), plus(270, C.value), plus(270, C.value, times(2, A.value))].map((degrees) =>
    round(centre, 88, degrees),
  );
  const corner = (at: number): Position => corners[at % 3] as Position;
  const marks = [A, B, C].map((measure, at) =>
    angleAt(corner(at + 1), corner(at), corner(at + 2), at, liveCaption(measure, motion)),
  );
  return {
    height: 196,
    shapes: [
      { kind: 'path', points: corners, closed: true, color: 'blue' },
      ...marks,
      ...motion.knob(corner(2), [A.value], 'blue'),
    ],
  };
};

const parallelogram: Turning = ({ A, B, C, D }, motion) => {
  if (!A || !B || !C || !D) return undefined;
  const [left, right] = [[84, 122] as const, [236, 122] as const];
  const corners = [left, right, round(right, 106, A.value), round(left, 106, A.value)];
  const corner = (at: number): Position => corners[at % 4] as Position;
  const marks = [A, B, C, D].map((measure, at) =>
    angleAt(corner(at + 1), corner(at), corner(at + 3), at % 2, [motion.worked(measure.value), '°']),
  );
  return {
    height: 140,
    shapes: [
      { kind: 'path', points: corners, closed: true, color: 'blue' },
      ...marks,
      ...motion.knob(corner(3), [A.value], 'blue'),
    ],
    claims: [equation(A.value, C.value), equation(B.value, D.value), equation(sum(A.value, B.value), num(180))],
  };
};

const fan: Turning = (measures, motion) => {
  const angles = Object.values(measures);
  const reached = (count: number): Amount => plus(...angles.slice(0, count).map(({ value }) => value));
  const whole = motion.reach(reached(angles.length))[1];
  const radius = whole > 181 ? 90 : 130;
  const centre: Position = [whole < 91 ? 100 : MIDDLE, radius + 14];
  const ends = [...angles.keys(), angles.length].map((at) => round(centre, radius, reached(at)));
  const shapes = [
    ...ends.map((end): Drawn => ({ kind: 'path', points: [centre, end], color: 'ink' })),
    ...angles.map((measure, at) =>
      angleAt(ends[at] as Position, centre, ends[at + 1] as Position, at, liveCaption(measure, motion)),
    ),
    ...motion.knob(ends[1] as Position, [angles[0]?.value ?? ZERO]),
  ];
  return { height: (whole > 181 ? 2 * radius : radius) + 40, shapes };
};

const rightTriangle: Turning = ({ theta, phi, a, b, c }, motion) => {
  if (!theta || motion.handlesIn(theta.value).length === 0) return undefined;
  const [start, length] = [[70, 164] as const, 150];
  const top = round(start, length, theta.value);
  const foot: Position = [top[0], start[1]];
  const side = (measure: Measure | undefined, at: Position, place: number, align?: 'start' | 'end'): Drawn[] =>
    measure ? [words(...at, liveCaption(measure, motion), { color: COLORS[place], align })] : [];
  const shapes: Drawn[] = [
    { kind: 'path', points: [start, foot, top], closed: true, color: 'blue' },
    { kind: 'angle', from: start, vertex: foot, to: top, color: 'grey' },
    angleAt(foot, start, top, 3),
    words(start[0] - 6, start[1] - 4, liveCaption(theta, motion), { color: 'red', align: 'end' }),
    ...(phi ? [angleAt(start, top, foot, 0)] : []),
    ...side(phi, [plus(top[0], 16), top[1]], 0, 'start'),
    ...side(a, [plus(top[0], 14), midway(top[1], start[1])], 0, 'start'),
    ...side(b, [midway(start[0], top[0]), start[1] + 16], 1),
    ...side(c, [plus(midway(start[0], top[0]), -8), plus(midway(start[1], top[1]), -12)], 2, 'end'),
    ...motion.knob(top, [theta.value], 'blue'),
  ];
  // The drawing follows only the angle, so the sides that are written on it must be shown to fit.
  const angle = call('degrees', theta.value);
  const known = (
    [
      [a, call('sin', angle)],
      [b, call('cos', angle)],
      [c, ONE],
    ] as const
  ).flatMap(([side, share]) => (side ? [[side.value, share] as const] : []));
  const claims = known
    .slice(1)
    .map(([size, share]) => equation(product(size, known[0]?.[1] ?? ONE), product(known[0]?.[0] ?? ONE, share)));
  return { height: 192, shapes, claims: [...claims, ...(phi ? [equation(sum(theta.value, phi.value), num(90))] : [])] };
};

const sector: Turning = ({ theta }, motion) => {
  if (!theta || motion.handlesIn(theta.value).length === 0) return undefined;
  const [center, radius] = [[MIDDLE, 90] as const, 78];
  const shapes: Drawn[] = [
    { kind: 'arc', center, radius, color: 'grey', stroke: 'dashed', fill: 'none' },
    { kind: 'arc', center, radius, from: 0, to: times(DEGREE, theta.value), sector: true, color: 'blue' },
    words(2, 12, liveCaption(theta, motion), { color: 'blue', align: 'start' }),
    ...motion.knob(round(center, radius, theta.value), [theta.value]),
  ];
  return { height: 180, shapes };
};

const polygon: Turning = ({ n }, motion) => {
  if (!n || motion.handlesIn(n.value).length === 0) return undefined;
  const [least, most] = motion.reach(n.value);
  if (least < 3 || most > MOST_SIDES) motion.fail(`A polygon that moves has 3 to ${MOST_SIDES} sides.`);
  // The corners that it does not need yet all lie on its first.
  const corners = upTo(most).map((at) =>
    round(
      [MIDDLE, 88],
      82,
      plus(270, at < least ? over(360 * at, n.value) : applied('min', 360, over(360 * at, n.value))),
    ),
  );
  const [first] = corners as [Position];
  const shapes: Drawn[] = [
    { kind: 'path', points: corners, closed: true, color: 'blue' },
    {
      kind: 'path',
      points: corners.slice(2, -1).flatMap((corner) => [first, corner]),
      color: 'orange',
      stroke: 'thin',
    },
  ];
  return { height: 176, shapes };
};

const FIGURES = new Map(
  Object.entries<Turning>({
    'polygon angles': (measures, motion) => (measures.D ? parallelogram : triangle)(measures, motion),
    'adjacent angles': fan,
    'right triangle': rightTriangle,
    sector,
    'regular polygon': polygon,
  }),
);

export function turningFigure(name: string, measures: readonly Measure[], motion: Motion): Diagram | undefined {
  const drawn = FIGURES.get(name)?.(Object.fromEntries(measures.map((measure) => [measure.name, measure])), motion);
  return drawn && { ...drawn, width: 2 * MIDDLE, description: `Figure: ${name}, with measures that can be changed.` };
}
