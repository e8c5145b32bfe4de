import {
  DEGREE,
  edge,
  face,
  type Mark,
  ORIGIN,
  type Outline,
  type Piece,
  rightAngle,
  rim,
  type Sizes,
  type Sketcher,
  type Spot,
  stroke,
  toward,
  upTo,
} from './outline.js';

const LETTERS = 'ABCDFGHJ';
const COLORS = ['green', 'orange', 'purple', 'red'] as const;
const MOST_SIDES = 60;

const anglesIn = (sizes: Sizes): number[] => [...LETTERS].flatMap((letter) => sizes[letter] ?? []);
const totalOf = (angles: readonly number[]): number => angles.reduce((total, angle) => total + angle, 0);

/** The angles side by side round one spot, as coloured wedges. */
const wedges = (angles: readonly number[], center: Spot, radius: number): Piece[] =>
  angles.map((angle, at) => {
    const from = totalOf(angles.slice(0, at));
    return { center, radius, span: [from * DEGREE, (from + angle) * DEGREE], sector: true, color: COLORS[at % 4] };
  });

function fan(sizes: Sizes): Outline {
  const angles = anglesIn(sizes);
  const ends = upTo(angles.length + 1).map((at) => toward(ORIGIN, 1, totalOf(angles.slice(0, at))));
  const marks = angles.flatMap((angle, at): [string, Mark][] =>
    angle < 180 ? [[LETTERS.charAt(at), edge(ends[at] as Spot, ORIGIN, ends[at + 1] as Spot)]] : [],
  );
  return {
    pieces: ends.map((end) => stroke([ORIGIN, end], { color: 'ink' })),
    marks: Object.fromEntries(marks),
    views: { sum: wedges(angles, ORIGIN, 0.85) },
  };
}

/** A convex polygon with given angles: its sides touch one circle, so it always closes. */
function cornersWith(angles: readonly number[]): Spot[] {
  const turns = angles.map((angle) => 180 - angle);
  const start = -90 - (turns[0] ?? 0);
  return turns.map((turn, at) =>
    toward(ORIGIN, 1 / Math.cos((turn / 2) * DEGREE), start + totalOf(turns.slice(0, at)) + turn / 2),
  );
}

/** A quadrilateral with one reflex angle, built from the two triangles on either side of it. */
function dartWith(angles: readonly number[]): Spot[] {
  const reflex = angles.findIndex((angle) => angle > 180);
  const [, left = 0, tip = 0, right = 0] = upTo(4).map((at) => angles[(reflex + at) % 4] as number);
  const share = (tip * (180 - left)) / (360 - left - right);
  const wing = (part: number, angle: number, side: number): Spot =>
    toward([0, 1], Math.sin((part + angle) * DEGREE) / Math.sin(angle * DEGREE), -90 + side * part);
  const corners: Spot[] = [ORIGIN, wing(share, left, 1), [0, 1], wing(tip - share, right, -1)];
  return upTo(4).map((at) => corners[(at + 4 - reflex) % 4] as Spot);
}

const diagonals = (corners: readonly Spot[], from = 0): Piece[] =>
  upTo(corners.length - 2).map((at) =>
    face(
      [0, at + 1, at + 2].map((step) => corners[(from + step) % corners.length] as Spot),
      { color: at % 2 ? 'blue' : 'yellow', stroke: 'thin' },
    ),
  );

function polygonWith(angles: readonly number[], letters = LETTERS): Outline {
  const reflex = angles.findIndex((angle) => angle > 180);
  const corners = reflex >= 0 && angles.length === 4 ? dartWith(angles) : cornersWith(angles);
  const corner = (at: number): Spot => corners.at(at % corners.length) as Spot;
  const marks = angles.flatMap((angle, at): [string, Mark][] =>
    angle < 180 ? [[letters.charAt(at), edge(corner(at + 1), corner(at), corner(at - 1))]] : [],
  );
  const width = corner(1)[0] - corner(0)[0];
  const [left, top] = [corner(0)[0], corner(2)[1]];
  // On a line through the apex parallel to the base, the base angles turn up again as alternate angles.
  const [west, east]: [Spot, Spot] = [
    [corner(2)[0] - width * 0.45, top],
    [corner(2)[0] + width * 0.45, top],
  ];
  const onLine: Piece[] = [
    stroke([west, east]),
    { corner: [west, corner(2), corner(0)], color: 'green' },
    { corner: [corner(1), corner(2), east], color: letters[1] === letters[0] ? 'green' : 'orange' },
  ];
  const beyond: Spot = [left + width * 1.45, corner(1)[1]];
  return {
    pieces: [face(corners)],
    marks: { ...Object.fromEntries(marks), E: { at: [beyond, corner(1), corner(2)], inner: true } },
    views: { sum: angles.length === 3 ? onLine : diagonals(corners, Math.max(0, reflex)) },
  };
}

function regular({ n = 5, s = 1 }: Sizes): Outline {
  const [sides, turn] = [Math.min(n, MOST_SIDES), 360 / n];
  const corners = [ORIGIN];
  for (const at of upTo(sides)) corners.push(toward(corners[at] as Spot, s, at * turn));
  // Of a polygon with very many sides, only one corner can be told from a circle.
  const shown = corners.slice(0, n > MOST_SIDES ? 3 : sides);
  const [A, B, C] = corners as [Spot, Spot, Spot];
  const onward = shown.map((spot, at) => stroke([spot, toward(spot, s * 0.6, (at - 1) * turn)]));
  return {
    pieces: [
      n > MOST_SIDES ? stroke(shown, { color: 'blue' }) : face(shown),
      ...(n === 4 ? [rightAngle(A, B, C)] : []),
    ],
    marks: { I: edge(C, B, A), E: { at: [[s * 1.6, 0], B, C], inner: true }, s: edge(A, B) },
    views: { sum: n > 20 ? [] : diagonals(shown), turns: n > 20 ? [] : onward, edge: n > MOST_SIDES ? [] : rim(shown) },
  };
}

export const ANGLE_FIGURES: Readonly<Record<string, Sketcher>> = {
  'adjacent angles': fan,
  'polygon angles': (sizes) => polygonWith(anglesIn(sizes)),
  'isosceles angles': ({ B = 70 }) => polygonWith([B, B, 180 - 2 * B], 'BBA'),
  'regular polygon': regular,
};
