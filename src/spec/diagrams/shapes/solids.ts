import type { Look } from '../../figure.js';
import {
  box,
  edge,
  FINE,
  face,
  GUIDE,
  heightFrom,
  ORIGIN,
  type Outline,
  type Piece,
  type Sizes,
  type Sketcher,
  type Spot,
  stroke,
  unitsIn,
} from './outline.js';

/** How flat a level circle looks. */
const TILT = 0.3;
const BASE: Look = { color: 'yellow', fill: 'strong' };
const END: Look = { color: 'yellow' };
const EDGE: Look = { color: 'blue' };
const LAYER: Look = { color: 'yellow', stroke: 'thin' };

const behind = ([x, y]: Spot, z: number): Spot => [x, y, z];
const level = (y: number, l: number, w: number): Spot[] => [
  [0, y],
  [l, y],
  [l, y, w],
  [0, y, w],
];

function cuboid(l: number, w: number, h: number, [long, wide, high]: readonly [string, string, string]): Outline {
  const [A, B, C, D] = box(0, 0, l, h);
  const isCountable = Math.max(l, w, h) <= 10;
  const cubes = [
    ...unitsIn(l).map((x) =>
      stroke(
        [
          [x, 0],
          [x, h],
          [x, h, w],
        ],
        FINE,
      ),
    ),
    ...unitsIn(h).map((y) =>
      stroke(
        [
          [0, y],
          [l, y],
          [l, y, w],
        ],
        FINE,
      ),
    ),
    ...unitsIn(w).map((z) =>
      stroke(
        [
          [0, h, z],
          [l, h, z],
          [l, 0, z],
        ],
        FINE,
      ),
    ),
  ];
  const net = [
    ...[box(0, 0, l, w), box(0, w + h, l, w)].map((part) => face(part, END)),
    ...[box(0, w, l, h), box(0, 2 * w + h, l, h)].map((part) => face(part)),
    ...[box(-w, w, w, h), box(l, w, w, h)].map((part) => face(part, { color: 'grey' })),
  ];
  return {
    pieces: [
      face([A, B, C, D]),
      face(level(h, l, w)),
      face([B, behind(B, w), behind(C, w), C]),
      stroke([A, behind(A, w), behind(B, w)]),
      stroke([behind(A, w), behind(D, w)]),
    ],
    marks: {
      [high]: edge(A, D),
      [wide]: edge(B, behind(B, w)),
      [long]: edge(A, B),
      d: { at: [A, behind(C, w)], inner: true },
    },
    views: {
      volume: [face(level(0, l, w), BASE), ...(isCountable ? cubes : [])],
      net: {
        pieces: net,
        marks: { [high]: edge([l + w, w], [l + w, w + h]), [wide]: edge(ORIGIN, [0, w]), [long]: edge(A, B) },
      },
    },
  };
}

const oval = (y: number, radius: number, look: Look): Piece => ({
  center: [0, y],
  radius,
  radiusY: radius * TILT,
  ...look,
});
const ring = (y: number, radius: number): Piece[] => [
  { ...oval(y, radius, GUIDE), span: [0, Math.PI] },
  { ...oval(y, radius, { ...EDGE, fill: 'none' }), span: [Math.PI, 2 * Math.PI] },
];
const walls = (r: number, h: number, look: Look): Piece[] =>
  [-r, r].map((x) =>
    stroke(
      [
        [x, 0],
        [x, h],
      ],
      look,
    ),
  );
const across = (r: number, y: number): Outline['marks'] => ({
  r: {
    at: [
      [0, y],
      [r, y],
    ],
    inner: true,
  },
  d: {
    at: [
      [-r, y],
      [r, y],
    ],
    inner: true,
  },
});

function cylinder({ r = 1, h = 2 * r }: Sizes): Outline {
  const around = 2 * Math.PI * r;
  const ends = [-r, h + r].map((y): Piece => ({ center: [around / 2, y], radius: r, ...END }));
  return {
    pieces: [oval(h, r, EDGE), ...ring(0, r), ...walls(r, h, EDGE)],
    marks: {
      r: {
        at: [
          [0, h],
          [r, h],
        ],
        inner: true,
      },
      h: edge([r, 0], [r, h]),
      d: {
        at: [
          [-r, 0],
          [r, 0],
        ],
        inner: true,
      },
    },
    views: {
      volume: [oval(0, r, BASE), oval(h / 3, r, LAYER), oval((2 * h) / 3, r, LAYER)],
      net: {
        pieces: [face(box(0, 0, around, h)), ...ends],
        marks: {
          r: {
            at: [
              [around / 2, h + r],
              [around / 2 + r, h + r],
            ],
            inner: true,
          },
          h: edge([around, 0], [around, h]),
        },
      },
    },
  };
}

function cone({ r = 1, h = 2 * r }: Sizes): Outline {
  const [top, side]: [Spot, Spot] = [
    [0, h],
    [r, 0],
  ];
  const slant = Math.hypot(r, h);
  const half = (Math.PI * r) / slant;
  const corner: Spot = [slant * Math.sin(half), -slant * Math.cos(half)];
  return {
    pieces: [...ring(0, r), stroke([[-r, 0], top, side], EDGE)],
    marks: {
      r: { at: [ORIGIN, side], inner: true },
      h: heightFrom(top, side),
      l: edge(top, side),
      d: { at: [[-r, 0], side], inner: true },
    },
    views: {
      volume: [oval(0, r, END), oval(h, r, GUIDE), ...walls(r, h, GUIDE)],
      right: [face([ORIGIN, side, top], END)],
      net: {
        pieces: [
          { center: ORIGIN, radius: slant, span: [-Math.PI / 2 - half, -Math.PI / 2 + half], sector: true, ...EDGE },
          { center: [0, -slant - r], radius: r, ...END },
        ],
        marks: {
          r: {
            at: [
              [0, -slant - r],
              [r, -slant - r],
            ],
            inner: true,
          },
          l: edge(ORIGIN, corner),
        },
      },
    },
  };
}

function sphere({ r = 1 }: Sizes, isHalf: boolean): Outline {
  const low = isHalf ? 0 : -r;
  const tin = [
    oval(r, r, GUIDE),
    oval(low, r, GUIDE),
    ...[-r, r].map((x) =>
      stroke([
        [x, low],
        [x, r],
      ]),
    ),
  ];
  const discs = (
    isHalf
      ? [
          [2.2, 0.5],
          [4.3, 0.5],
          [6.4, 0.5],
        ]
      : [
          [2.4, 1.05],
          [4.5, 1.05],
          [2.4, -1.05],
          [4.5, -1.05],
        ]
  ).map(([x = 0, y = 0]): Piece => ({ center: [x * r, y * r], radius: r, ...END }));
  return {
    pieces: [{ center: ORIGIN, radius: r, ...EDGE, ...(isHalf && { span: [0, Math.PI] as const }) }, ...ring(0, r)],
    marks: across(r, 0),
    views: { volume: tin, net: discs },
  };
}

function pyramid({ s, B, l = s ?? Math.sqrt(B ?? 1), w = l, h = l }: Sizes): Outline {
  const [A, P, Q, R] = level(0, l, w) as [Spot, Spot, Spot, Spot];
  const [top, middle]: [Spot, Spot] = [
    [l / 2, h, w / 2],
    [l, 0, w / 2],
  ];
  const slant = Math.hypot(h, l / 2);
  const flaps: Spot[][] = [
    [
      [0, 0],
      [l, 0],
      [l / 2, -slant],
    ],
    [
      [0, l],
      [l, l],
      [l / 2, l + slant],
    ],
    [
      [0, 0],
      [0, l],
      [-slant, l / 2],
    ],
    [
      [l, 0],
      [l, l],
      [l + slant, l / 2],
    ],
  ];
  return {
    pieces: [face([A, P, top]), face([P, Q, top]), stroke([A, R, Q]), stroke([R, top])],
    marks: {
      [s ? 's' : 'l']: edge(A, P),
      h: heightFrom(top, middle),
      w: edge(P, Q),
      t: { at: [top, middle], inner: true },
    },
    views: {
      volume: [
        face([A, P, Q, R], END),
        face(level(h, l, w), GUIDE),
        ...[A, P, Q, R].map(([x, , z]) =>
          stroke([
            [x, 0, z],
            [x, h, z],
          ]),
        ),
      ],
      right: [face([top, [l / 2, 0, w / 2], middle], END)],
      net: {
        pieces: [face(box(0, 0, l, l), END), ...flaps.map((flap) => face(flap))],
        marks: {
          s: edge(ORIGIN, [l, 0]),
          t: {
            at: [
              [l, l / 2],
              [l + slant, l / 2],
            ],
            inner: true,
          },
        },
      },
    },
  };
}

function prism({ B = 1, b = Math.sqrt(2 * B), h = (2 * B) / b, l = 2 * b }: Sizes): Outline {
  const [P, top]: [Spot, Spot] = [
    [b, 0],
    [b * 0.4, h],
  ];
  const front = [ORIGIN, P, top];
  return {
    pieces: [
      face(front),
      face([P, behind(P, l), behind(top, l), top]),
      stroke([ORIGIN, behind(ORIGIN, l), behind(P, l)]),
      stroke([behind(ORIGIN, l), behind(top, l)]),
    ],
    marks: { b: edge(ORIGIN, P), h: heightFrom(top, P), l: edge(P, behind(P, l)) },
    views: {
      area: [face(front, BASE)],
      volume: [
        face(front, BASE),
        ...[1, 2].map((at) =>
          face(
            front.map((spot) => behind(spot, (at * l) / 3)),
            LAYER,
          ),
        ),
      ],
    },
  };
}

export const SOLID_FIGURES: Readonly<Record<string, Sketcher>> = {
  box: ({ B, l = Math.sqrt(B ?? 1), w = B ? B / l : l, h = l }) => cuboid(l, w, h, ['l', 'w', 'h']),
  cube: ({ s = 1 }) => cuboid(s, s, s, ['s', 's', 's']),
  cylinder,
  cone,
  sphere: (sizes) => sphere(sizes, false),
  hemisphere: (sizes) => sphere(sizes, true),
  pyramid,
  prism,
};
