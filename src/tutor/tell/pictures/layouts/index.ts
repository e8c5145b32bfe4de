import { call, tuple, ZERO } from '../../../../expr/build.js';
import { approximate } from '../../../../expr/numeric.js';
import { pretty, print } from '../../../../expr/print.js';
import type { Expr } from '../../../../expr/tree.js';
import { symbolsOf } from '../../../../expr/walk.js';
import { figured } from '../../../solve/formula.js';
import type { Crossing, Dividing, Heading, Mirrored, Protracting } from '../../../solve/layouts/ids.js';
import type { Canvas, Pictures, Plays } from '../../canvas.js';
import { LAYOUT_CAPTIONS as CAPTIONS } from '../../english/layouts/index.js';
import { math } from '../../english/phrases.js';
import { axesAround, defineNames, handle } from '../board.js';
import { sizesOf } from '../functions/relations.js';
import { areaClosings, areas, measured } from './areas.js';

const ORIGIN = tuple(ZERO, ZERO);
const inDegrees = (size: Expr): string => (symbolsOf(size).length > 0 ? `{${print(size)}}°` : `${pretty(size)}°`);

/** Two parallels and a line through the origin, with the first angle at the lower crossing. */
function crossing({ pair }: Crossing, size: Expr, canvas: Canvas, labels: readonly (string | undefined)[]): string[] {
  const on = (reach: number): Expr => figured`polar((0, 0), ${reach}, ${size}°)`;
  const [low, high] = [on(-1.6), on(1.6)];
  const beside = (point: Expr, across: number): Expr => figured`${point} + (${across}, 0)`;
  const arms = {
    corresponding: [
      [low, 1, high],
      [high, 1, on(3)],
    ],
    alternate: [
      [low, 1, high],
      [high, -1, low],
    ],
    'alternate-exterior': [
      [low, -1, on(-3)],
      [high, 1, on(3)],
    ],
    'co-interior': [
      [low, 1, high],
      [high, 1, low],
    ],
  }[pair] as [Expr, number, Expr][];
  return [
    ...[low, high].map((point) => canvas.styled(call('segment', beside(point, -3), beside(point, 3)), { chevrons: 1 })),
    canvas.styled(call('segment', on(-3), on(3)), {}),
    ...arms.map(([corner, way, end], at) =>
      canvas.styled(call('angle', beside(corner, way), corner, end), {
        color: at ? 'orange' : 'blue',
        label: labels[at],
      }),
    ),
  ];
}
const knownLabels = ({ angles }: Crossing) =>
  angles.map((angle) => (symbolsOf(angle).length > 0 ? undefined : inDegrees(angle)));

function journey({ letters }: Heading, degrees: Expr, canvas: Canvas, back?: Expr): string[] {
  const end = figured`polar((0, 0), 4, (90 - ${degrees})°)`;
  const turning = (place: Expr, size: Expr, color: 'blue' | 'orange'): string =>
    canvas.styled(figured`sector(${place}, 0.9, (90 - ${size})°, 90°)`, { color });
  return [
    turning(ORIGIN, degrees, 'blue'),
    ...(back ? [turning(end, back, 'orange')] : []),
    canvas.styled(call('segment', ORIGIN, end), {}),
    ...[ORIGIN, end].flatMap((place, at) => [
      canvas.styled(figured`arrow(${place}, slide(${place}, 0, 2))`, { color: 'grey' }),
      canvas.styled(place, { label: letters.charAt(at) }),
    ]),
  ];
}

const shapeOf = ({ corners }: Mirrored): Expr => call('polygon', ...corners);
function withCopy(args: Mirrored, canvas: Canvas, isMirrored: boolean): string[] {
  const [angle] = handle(canvas, isMirrored ? 'mirror' : 'turned', {
    min: 0,
    max: isMirrored ? 180 : 360,
    value: 10,
    step: 1,
    label: isMirrored ? CAPTIONS.mirror : CAPTIONS.turn,
    unit: '°',
  });
  const ends = [-3.6, 3.6].map((reach) => figured`polar((0, 0), ${reach}, ${angle}°)`);
  const copy = isMirrored ? call('flip', shapeOf(args), ...ends) : figured`turn(${shapeOf(args)}, (0, 0), ${angle}°)`;
  return [
    canvas.styled(shapeOf(args), { color: 'blue' }),
    canvas.styled(copy, { color: 'orange', fill: 'none' }),
    isMirrored
      ? canvas.styled(call('segment', ...ends), { color: 'red', stroke: 'dashed' })
      : canvas.styled(ORIGIN, { label: '' }),
  ];
}

function segment({ from, to }: Dividing, canvas: Canvas, point: Expr, look: object): string[] {
  const ends = [from, to].map(({ x, y }) => tuple(x, y));
  return [
    axesAround(canvas, [from, to].map(sizesOf), true).axes,
    ...ends.map((end, at) => canvas.styled(call('segment', end, point), { color: at ? 'orange' : 'blue' })),
    ...ends.map((end) => canvas.styled(end, { label: math(end) })),
    canvas.styled(point, { color: 'red', label: '', ...look }),
  ];
}

function drawing(
  { letters, base, degrees, farDegrees, apex }: Protracting,
  canvas: Canvas,
  unit: string | undefined,
  stage: number,
): string[] {
  const end = tuple(base, ZERO);
  const arm = (from: Expr, other: Expr, size: Expr): string[] => [
    canvas.styled(figured`segment(${from}, along(${from}, ${apex}, 1.3))`, { color: 'blue', stroke: 'thin' }),
    canvas.styled(call('angle', other, from, apex), { color: 'orange', label: inDegrees(size) }),
  ];
  return [
    measured(canvas, call('segment', ORIGIN, end), base, unit),
    ...(stage > 0 ? arm(ORIGIN, end, degrees) : []),
    ...(stage > 1 && farDegrees ? arm(end, ORIGIN, farDegrees) : []),
    ...[ORIGIN, end, apex]
      .slice(0, stage > 2 ? 3 : 2)
      .map((corner, at) => canvas.styled(corner, { label: letters.charAt(at) })),
  ];
}

export const pictures: Pictures = {
  ...areas,
  'pose-transversal'({ args }, canvas) {
    defineNames(canvas, args.names, () => CAPTIONS.other);
    return crossing(args, args.size, canvas, knownLabels(args));
  },
  'relate-the-angles': ({ args }, canvas) =>
    args.letter ? undefined : crossing(args, args.size, canvas, [args.size, args.other].map(inDegrees)),
  'solve-for-the-angles': ({ args }, canvas) =>
    crossing(args, args.size, canvas, [args.size, args.other].map(inDegrees)),
  'pose-bearing'({ args }, canvas) {
    defineNames(canvas, args.names, () => CAPTIONS.bearing);
    return journey(args, args.degrees, canvas);
  },
  'turn-right-round': ({ args }, canvas) => journey(args, args.degrees, canvas, args.back),
  'pose-symmetry'({ args }, canvas) {
    defineNames(canvas, args.names, (at) => CAPTIONS[args.wanted[at] ?? 'lines']);
    return withCopy(args, canvas, args.wanted[0] === 'lines');
  },
  'fold-the-shape': ({ args }, canvas) => [
    canvas.styled(shapeOf(args), { color: 'blue' }),
    ...args.mirrors.map((ends) => canvas.styled(call('segment', ...ends), { color: 'red', stroke: 'dashed' })),
  ],
  'turn-the-shape': ({ args }, canvas) => withCopy(args, canvas, false),
  'pose-partition'({ args }, canvas) {
    const [share, name] = handle(canvas, 'share', {
      min: 0.05,
      max: 0.95,
      value: 0.9,
      step: 0.01,
      label: CAPTIONS.share,
    });
    return segment(args, canvas, call('along', tuple(args.from.x, args.from.y), tuple(args.to.x, args.to.y), share), {
      drag: name,
    });
  },
  'go-that-share': ({ args }, canvas) =>
    segment(args, canvas, tuple(args.point.x, args.point.y), { label: math(tuple(args.point.x, args.point.y)) }),
  'rule-the-base'({ args }, canvas, { question }) {
    const [near, , apex] = args.letters;
    defineNames(canvas, args.names, () => (args.side ? `${near}${apex}` : `${CAPTIONS.angle} ${apex}`));
    return drawing(args, canvas, question.ask.unit, 0);
  },
  'measure-an-angle'({ args }, canvas, { question }) {
    if (args.isFar) return drawing(args, canvas, question.ask.unit, 2);
    const [share, name] = handle(canvas, 'along', {
      min: 0.3,
      max: 1.3,
      value: 0.6,
      step: 0.05,
      label: CAPTIONS.share,
    });
    const point = call('along', ORIGIN, args.apex, share);
    return [
      ...drawing(args, canvas, question.ask.unit, 1),
      canvas.styled(call('segment', point, tuple(args.base, ZERO)), { color: 'grey', stroke: 'dashed' }),
      canvas.styled(point, { color: 'red', label: '', drag: name }),
    ];
  },
  'close-the-triangle': ({ args }, canvas, { question }) => [
    canvas.styled(call('polygon', ORIGIN, tuple(args.base, ZERO), args.apex), { color: 'blue' }),
    ...(args.side ? [measured(canvas, call('segment', ORIGIN, args.apex), args.side, question.ask.unit)] : []),
    ...drawing(args, canvas, question.ask.unit, 3),
  ],
};

export const closings: Plays = {
  ...areaClosings,
  'relate-the-angles'({ args }, canvas) {
    const size = canvas.handle(CAPTIONS.angle, 25, 155, Math.round(approximate(args.size)), 1, '°');
    const other = args.pair === 'co-interior' ? figured`180 - ${size}` : size;
    return { only: crossing(args, size, canvas, [size, other].map(inDegrees)), text: CAPTIONS.tiltLine };
  },
  'turn-right-round'({ args }, canvas) {
    const isEast = approximate(args.degrees) < 180;
    const size = canvas.handle(
      CAPTIONS.bearing,
      isEast ? 5 : 185,
      isEast ? 175 : 355,
      approximate(args.degrees),
      1,
      '°',
    );
    const back = figured`${size} ${isEast ? '+' : '-'} 180`;
    return {
      only: [...journey(args, size, canvas, back), figured`readout(${back} = value(${back}))`],
      text: CAPTIONS.changeBearing,
    };
  },
};
