import { call, equation, num, tuple, ZERO } from '../../../../expr/build.js';
import { approximate, clean } from '../../../../expr/numeric.js';
import type { Expr } from '../../../../expr/tree.js';
import type { Point } from '../../../solve/coordinates/ids.js';
import { at, Y } from '../../../solve/coordinates/lines.js';
import { figured, filled } from '../../../solve/formula.js';
import type { Curve, Extent, Proportion, Related } from '../../../solve/functions/ids.js';
import { axisRange, type Range } from '../../../solve/ranges.js';
import type { Canvas, Pictures } from '../../canvas.js';
import { GRAPH_CAPTIONS } from '../../english/functions/graphs.js';
import { math } from '../../english/phrases.js';
import { axesAround, handle, type Look } from '../board.js';
import { Sketch } from '../equations/sketch.js';
import { stepFor } from '../handles.js';

export const sizesOf = ({ x, y }: Point) => [approximate(x), approximate(y)] as const;
const SHADOWS = { x: 'green', y: 'orange' } as const;

function related({ points, statement, landmarks }: Related, canvas: Canvas) {
  const { axes, across } = axesAround(canvas, landmarks.map(sizesOf), !!statement);
  const dots = points.map(({ x, y }) => canvas.styled(tuple(x, y), { color: 'blue', label: math(tuple(x, y)) }));
  return {
    across,
    shapes: [
      axes,
      ...new Set(dots),
      ...(statement ? [canvas.styled(call('graph', statement), { color: 'blue' })] : []),
    ],
  };
}

function swept(args: Related, canvas: Canvas, start?: Expr) {
  const { across, shapes } = related(args, canvas);
  const step = stepFor(across.low, across.unit, ...args.points.map(({ x }) => approximate(x))) ?? across.unit / 10;
  const [x, name] = handle(canvas, 'sweep', {
    min: across.low,
    max: across.high,
    value: across.low + across.unit,
    step: step / 2,
    label: 'x',
  });
  const line = canvas.styled(figured`line((${x}, 0), (${x}, 1))`, { color: 'orange', stroke: 'dashed' });
  const knob = canvas.styled(
    tuple(
      x,
      args.statement
        ? ZERO
        : num(
            axisRange(
              args.points.map(({ y }) => approximate(y)),
              1,
            ).low,
          ),
    ),
    { color: 'orange', drag: name, label: '' },
  );
  return { only: [...shapes, line, knob], ...(start && { set: { [name]: approximate(start) } }) };
}

/** The part of an axis that a domain or a range covers. */
function covered(axis: 'x' | 'y', { edge, sign }: Extent, { low, high }: Range, canvas: Canvas): string[] {
  const on = (value: Expr): Expr => (axis === 'x' ? tuple(value, ZERO) : tuple(ZERO, value));
  const ends = [edge && sign.startsWith('>') ? edge : num(low), edge && sign.startsWith('<') ? edge : num(high)];
  const color = SHADOWS[axis];
  return [
    canvas.styled(call('segment', ...ends.map(on)), { color, stroke: 'thick' }),
    ...(edge ? [canvas.styled(on(edge), { color, open: !/^[<>]=$/.test(sign), label: '' })] : []),
  ];
}

function shadows(curve: Curve, canvas: Canvas, axes: readonly ('x' | 'y')[]): string[] {
  const { height, anchor, domain, parent } = curve;
  const [h, k] = sizesOf(anchor);
  const heightAt = (x: number): number => approximate(height, new Map([['x', x]]));
  const reach =
    [4, 3, 2, 1, 0.5].find((span) => [h - span, h + span].every((x) => !(Math.abs(heightAt(x) - k) > 12))) ?? 0.5;
  // A slider's end is a decimal, so it stops just inside an end such as 1/3.
  const end = clean((domain.sign === '<=' ? Math.floor : Math.ceil)(clean(h * 1000)) / 1000);
  const [min, max] =
    parent === 'reciprocal'
      ? [h + reach / 8, h + reach]
      : [domain.sign === '>=' ? end : end - reach, domain.sign === '<=' ? end : end + reach];
  const frame = axesAround(
    canvas,
    [
      [h - 4, k - 3],
      [h + 4, k + 3],
      [min, heightAt(min)],
      [max, heightAt(max)],
    ],
    true,
  );
  const [x, name] = handle(canvas, 'input', {
    min,
    max,
    value: domain.sign === '<=' ? end - reach / 2 : end + reach / 2,
    step: reach / 16,
    label: 'x',
  });
  const y = at(height, x);
  return [
    frame.axes,
    canvas.styled(call('graph', equation(Y, height)), { color: 'blue' }),
    ...axes.flatMap((axis) =>
      covered(axis, axis === 'x' ? domain : curve.range, axis === 'x' ? frame.across : frame.up, canvas),
    ),
    canvas.styled(tuple(x, ZERO), { color: SHADOWS.x, label: '' }),
    canvas.styled(tuple(ZERO, y), { color: SHADOWS.y, label: '' }),
    canvas.styled(tuple(x, y), { color: 'blue', drag: name, label: '' }),
  ];
}

function pairs({ points, names }: Proportion, canvas: Canvas, slopes: readonly Expr[], look: Look): string[] {
  const sketch = new Sketch(canvas);
  const rangeOf = (axis: keyof Point) => axisRange([0, ...points.map((point) => approximate(point[axis]))], 1);
  const lines = slopes.map((slope) => sketch.add(figured`line((0, 0), (1, ${slope}))`, look));
  const dots = points.map(({ x, y }) => sketch.dot(x, y, { color: 'blue', label: math(tuple(x, y)) }));
  return [...new Set([sketch.axes(rangeOf('x'), rangeOf('y'), names), ...lines, ...dots])];
}

export const relations: Pictures = {
  'pose-function-test': ({ args }, canvas) => related(args, canvas).shapes,
  'sweep-upright-line': ({ args }, canvas) => swept(args, canvas),
  'judge-function'({ args }, canvas) {
    const { only, ...rest } = swept(args, canvas, args.clash?.[0].x);
    return {
      only: [...only, ...(args.clash ?? []).map(({ x, y }) => canvas.styled(tuple(x, y), { color: 'red', label: '' }))],
      ...rest,
    };
  },
  'pose-listed-domain': ({ args }, canvas) => related(args, canvas).shapes,
  'list-coordinates'({ args }, canvas) {
    const [left] = handle(canvas, `slid_${args.axis}`, {
      min: 0,
      max: 1,
      value: 1,
      step: 0.05,
      label: GRAPH_CAPTIONS.slid,
    });
    const slid = args.points.map(({ x, y }) =>
      args.axis === 'x' ? tuple(x, filled`(1 - ${left})*${y}`) : tuple(filled`(1 - ${left})*${x}`, y),
    );
    return [
      ...related(args, canvas).shapes,
      ...new Set(slid.map((point) => canvas.styled(point, { color: SHADOWS[args.axis], label: '' }))),
    ];
  },
  'pose-domain': ({ args }, canvas) => shadows(args, canvas, []),
  'cast-shadow': ({ args }, canvas) =>
    shadows(args, canvas, args.axis === 'y' && args.wanted.length > 1 ? ['x', 'y'] : [args.axis]),
  'pose-proportion-test'({ args }, canvas) {
    const ratio = approximate(args.ratios.find(Boolean) ?? ZERO);
    const step = Math.abs(ratio) / 10;
    const [slope] = handle(canvas, 'tilt', {
      min: Math.min(0, 2 * ratio),
      max: Math.max(0, 2 * ratio),
      value: ratio / 2,
      step,
      label: GRAPH_CAPTIONS.slope,
    });
    return pairs(args, canvas, [slope], { color: 'orange' });
  },
  'divide-each-pair': ({ args }, canvas) =>
    pairs(
      args,
      canvas,
      args.ratios.filter((ratio) => ratio !== undefined),
      { color: 'green', stroke: 'dashed' },
    ),
  'judge-proportion': ({ args }, canvas) =>
    pairs(args, canvas, [args.ratios.find(Boolean) ?? ZERO], { color: 'orange' }),
};
