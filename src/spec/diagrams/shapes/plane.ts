import {
  box,
  COPY,
  DEGREE,
  edge,
  FINE,
  face,
  GUIDE,
  heightFrom,
  legOf,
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
  unitsIn,
  upTo,
} from './outline.js';

const WEDGES = 12;

function oblong(across: number, up: number, [long, wide]: readonly [string, string]): Outline {
  const corners = box(0, 0, across, up);
  const [A, B, C, D] = corners;
  const isCountable = Math.max(across, up) <= 16;
  const grid = [
    ...unitsIn(across).map((x) =>
      stroke(
        [
          [x, 0],
          [x, up],
        ],
        FINE,
      ),
    ),
    ...unitsIn(up).map((y) =>
      stroke(
        [
          [0, y],
          [across, y],
        ],
        FINE,
      ),
    ),
  ];
  return {
    pieces: [face(corners), rightAngle(A, D, C)],
    marks: { [wide]: edge(B, C), [long]: edge(A, B), d: { at: [A, C], inner: true } },
    views: {
      area: isCountable ? grid : [face(corners, { fill: 'strong' })],
      edge: rim(corners),
      right: [face([A, B, C], COPY), rightAngle(A, B, C)],
    },
  };
}

function apexOf({ a, b = 1, c, h }: Sizes): Spot {
  if (a && c) {
    const x = (a * a + b * b - c * c) / (2 * b);
    return [x, legOf(a, x)];
  }
  const height = h ?? 0.8 * (a ?? c ?? b * 0.8);
  return [a ? legOf(a, height) : c ? b - legOf(c, height) : b * 0.35, height];
}

function triangleOn(base: number, C: Spot, [left, bottom, right]: readonly [string, string, string]): Outline {
  const B: Spot = [base, 0];
  const foot: Spot = [C[0], 0];
  const isOverhanging = C[0] < 0 || C[0] > base;
  return {
    pieces: [face([ORIGIN, B, C]), ...(isOverhanging ? [stroke([foot, ORIGIN])] : [])],
    marks: {
      [right]: edge(B, C),
      [left]: edge(ORIGIN, C),
      [bottom]: edge(ORIGIN, B),
      h: heightFrom(C, C[0] < base ? B : ORIGIN),
    },
    views: {
      area: [face([B, [base + C[0], C[1]], C], COPY)],
      edge: rim([ORIGIN, B, C]),
      right: [face([foot, B, C], COPY)],
    },
  };
}

function isosceles(base: number, height: number, names: readonly [string, string, string]): Outline {
  const top: Spot = [base / 2, height];
  const outline = triangleOn(base, top, names);
  const equal = [ORIGIN, [base, 0] as const].map((end): Piece => ({ points: [end, top], color: 'blue', ticks: 1 }));
  return { ...outline, pieces: [...outline.pieces, ...equal] };
}

function rightTriangle({ a: rise, b: run, c, theta = 37 }: Sizes): Outline {
  const slope = Math.tan(theta * DEGREE);
  const b = run ?? (rise ? rise / slope : (c ?? 1) * Math.cos(theta * DEGREE));
  const a = rise ?? b * slope;
  const [C, B]: [Spot, Spot] = [
    [b, 0],
    [b, a],
  ];
  const named = (upright: string, level: string): Piece[] =>
    [[upright, C, B] as const, [level, ORIGIN, C] as const, ['hypotenuse', ORIGIN, B] as const].map(([name, ...ends]) =>
      stroke(ends, { color: 'grey', stroke: 'none', label: [name], key: name }),
    );
  const body = [face([ORIGIN, C, B], { key: 'body0' }), { ...rightAngle(ORIGIN, C, B), key: 'body1' }];
  const marks = {
    a: edge(C, B),
    b: edge(ORIGIN, C),
    c: edge(ORIGIN, B),
    theta: edge(C, ORIGIN, B),
    phi: edge(ORIGIN, B, C),
  };
  const squares = { a: box(b, 0, a, a), b: box(0, -b, b, b), c: [ORIGIN, B, [b - a, a + b], [-a, b]] as Spot[] };
  const thick = 0.025 * (a + b);
  const ground = [face(box(-4 * thick, -thick, b + 8 * thick, thick), { color: 'grey', stroke: 'none' })];
  const wall = face(box(b, 0, thick, a + 3 * thick), { color: 'grey', fill: 'strong', stroke: 'none' });
  const rungs = upTo(7).map((at) =>
    stroke(
      [-1, 1].map((side): Spot => [(b * (at + 1)) / 8 - (side * a) / 45, (a * (at + 1)) / 8 + (side * b) / 45]),
      { color: 'purple' },
    ),
  );
  return {
    pieces: body,
    marks,
    views: {
      area: [face([ORIGIN, B, [0, a]], COPY)],
      edge: rim([ORIGIN, C, B]),
      'from theta': named('opposite', 'adjacent'),
      'from phi': named('adjacent', 'opposite'),
      squares: {
        pieces: [
          ...body,
          ...Object.values(squares).map((area, at) =>
            face(area, { color: (['green', 'orange', 'purple'] as const)[at] }),
          ),
        ],
        marks: {
          ...marks,
          a: { ...marks.a, area: squares.a },
          b: { ...marks.b, area: squares.b },
          c: { ...marks.c, area: squares.c },
        },
      },
      ladder: [...ground, wall, ...rungs],
      ground,
    },
  };
}

function parallelogram({ b = 1, a, h = 0.85 * (a ?? b * 0.7) }: Sizes): Outline {
  const lean = a ? legOf(a, h) : 0.25 * b;
  const [B, C, D]: [Spot, Spot, Spot] = [
    [b, 0],
    [b + lean, h],
    [lean, h],
  ];
  return {
    pieces: [face([ORIGIN, B, C, D])],
    marks: { b: edge(ORIGIN, B), h: heightFrom(D, [b + lean, 0]), a: edge(ORIGIN, D) },
    views: {
      area: [face([ORIGIN, [lean, 0], D], { color: 'yellow' }), face([B, [b + lean, 0], C], COPY)],
      edge: rim([ORIGIN, B, C, D]),
    },
  };
}

function trapezoid({ a = 1, b = 2 * a, c, d, h }: Sizes): Outline {
  const gap = b - a;
  const bySides = c && d && gap !== 0 ? (c * c - d * d + gap * gap) / (2 * gap) : undefined;
  const lean = bySides ?? (c && h ? Math.sign(gap) * legOf(c, h) : gap * 0.4);
  const height = h ?? (c ? legOf(c, lean) : b / 2);
  const [B, C, D]: [Spot, Spot, Spot] = [
    [b, 0],
    [lean + a, height],
    [lean, height],
  ];
  const top: Spot = [Math.max(lean, 0) + (lean > 0 ? 0 : b / 5), height];
  return {
    pieces: [face([ORIGIN, B, C, D])],
    marks: { a: edge(D, C), b: edge(ORIGIN, B), h: heightFrom(top, B), c: edge(ORIGIN, D), d: edge(B, C) },
    views: { area: [face([B, [a + b, 0], [lean + a + b, height], C], COPY)], edge: rim([ORIGIN, B, C, D]) },
  };
}

function kite({ s, p = (s ?? 1) * 1.6, q = s ? 2 * legOf(s, p / 2) : p * 0.6 }: Sizes, waist: number): Outline {
  const corners: [Spot, Spot, Spot, Spot] = [ORIGIN, [p * waist, -q / 2], [p, 0], [p * waist, q / 2]];
  const [A, B, C, D] = corners;
  const middle: Spot = [p * waist, 0];
  return {
    pieces: [face(corners)],
    marks: { p: { at: [A, C], inner: true }, q: { at: [B, D], inner: true, square: [A, middle, D] }, s: edge(C, D) },
    views: { area: [face(box(0, -q / 2, p, q), COPY)], edge: rim(corners), right: [face([middle, C, D], COPY)] },
  };
}

function circle({ r = 1 }: Sizes, degrees = 360): Outline {
  const part = degrees < 360 && { span: [0, degrees * DEGREE] as const };
  const disc: Piece = { center: ORIGIN, radius: r, color: 'blue', ...(part && { ...part, sector: true }) };
  const end = toward(ORIGIN, r, degrees);
  const whole: Piece[] = part ? [{ center: ORIGIN, radius: r, ...GUIDE }] : [];
  const half = Math.PI / WEDGES;
  const wedges = upTo(WEDGES).map((at): Piece => {
    const turn = at % 2 ? -Math.PI / 2 : Math.PI / 2;
    const center: Spot = [r * (1.5 + at * Math.sin(half)), r * (at % 2 ? Math.cos(half) - 0.5 : -0.5)];
    return { center, radius: r, span: [turn - half, turn + half], sector: true, color: at % 2 ? 'blue' : 'yellow' };
  });
  const spokes = upTo(WEDGES / 2).map((at) => stroke([toward(ORIGIN, r, at * 30), toward(ORIGIN, -r, at * 30)], FINE));
  return {
    pieces: [disc],
    marks: {
      r: { at: [ORIGIN, part && degrees !== 180 ? [r, 0] : toward(ORIGIN, r, 60)], inner: true },
      d: {
        at: [
          [-r, 0],
          [r, 0],
        ],
        inner: true,
      },
      ...(degrees < 180 && { theta: edge([r, 0], ORIGIN, end) }),
    },
    views: {
      area: part ? whole : [...spokes, ...wedges],
      edge: [...whole, { center: ORIGIN, radius: r, ...part, color: 'red', stroke: 'thick', fill: 'none' }],
    },
  };
}

function similar({ k = 1, ...sizes }: Sizes): Outline {
  const b = sizes.b ?? (sizes.a ?? sizes.c ?? 1) * 1.2;
  const [x, y] = sizes.upright ? [0, sizes.a ?? 1] : apexOf({ ...sizes, b });
  const start = Math.max(b, x) + 0.45 * b * Math.max(1, k) - Math.min(0, k * x);
  const [B, C, P, Q, R]: [Spot, Spot, Spot, Spot, Spot] = [
    [b, 0],
    [x, y],
    [start, 0],
    [start + k * b, 0],
    [start + k * x, k * y],
  ];
  return {
    pieces: [face([ORIGIN, B, C]), face([P, Q, R], { color: 'yellow' })],
    marks: { a: edge(ORIGIN, C), b: edge(ORIGIN, B), c: edge(B, C), p: edge(P, R), q: edge(P, Q), r: edge(Q, R) },
    views: { scale: [face([P, [start + b, 0], [start + x, y]], { stroke: 'dashed' })] },
  };
}

export const PLANE_FIGURES: Readonly<Record<string, Sketcher>> = {
  rectangle: ({ l = 1, w = l * 0.6 }) => oblong(l, w, ['l', 'w']),
  square: ({ s = 1 }) => oblong(s, s, ['s', 's']),
  triangle: (sizes) => triangleOn(sizes.b ?? 1, apexOf(sizes), ['a', 'b', 'c']),
  'isosceles triangle': ({ a, b = a ?? 1, h = a ? legOf(a, b / 2) : b }) => isosceles(b, h, ['a', 'b', 'a']),
  'equilateral triangle': ({ s = 1 }) => isosceles(s, legOf(s, s / 2), ['s', 's', 's']),
  'right triangle': rightTriangle,
  parallelogram,
  trapezoid,
  rhombus: (sizes) => kite(sizes, 0.5),
  kite: (sizes) => kite(sizes, 0.33),
  circle: (sizes) => circle(sizes),
  semicircle: (sizes) => circle(sizes, 180),
  sector: (sizes) => circle(sizes, sizes.theta ?? 70),
  'similar triangles': similar,
  shadows: (sizes) => similar({ ...sizes, upright: 1 }),
};
