import {
  call,
  difference,
  dividedBy,
  list,
  num,
  ONE,
  product,
  quoted,
  quotient,
  sum,
  symbol,
} from '../../../../expr/build.js';
import { approximate, clean } from '../../../../expr/numeric.js';
import { pretty } from '../../../../expr/print.js';
import type { Expr } from '../../../../expr/tree.js';
import { childrenOf } from '../../../../expr/walk.js';
import type { Ratio } from '../../../problem/geometry.js';
import { SHAPE_LETTERS } from '../../../problem/geometry.js';
import { factsOf } from '../../../problem.js';
import { RATIO_SIDES } from '../../../solve/geometry/arithmetic.js';
import { drawingOf } from '../../../solve/geometry/figures.js';
import type { LawId } from '../../../solve/geometry/ids.js';
import { by } from '../../../solve/numbers/numerals.js';
import type { Canvas, Play, Plays } from '../../canvas.js';
import { FIGURE_PLAY } from '../../english/handles.js';
import { chain, readout, stepFor, worked } from '../handles.js';
import { Figure, shape } from './free-figure.js';
import { resizing } from './resizing.js';

const inDegrees = (angle: Expr): Expr => call('degrees', angle);
/** A right triangle with a fixed hypotenuse, and an angle to drag. */
function leaning(ratio: Ratio, angle: Expr, hypotenuse: Expr, measure: (letter: string, value: Expr) => Expr): Play {
  const sides = [call('sin', inDegrees(angle)), call('cos', inDegrees(angle)), ONE].map((share) =>
    product(hypotenuse, share),
  );
  const places = RATIO_SIDES[ratio];
  const [top, bottom] = places.map((at) => worked(sides[at] as Expr)) as [Expr, Expr];
  const measures = places.map((at) => measure('abc'.charAt(at), sides[at] as Expr));
  const name = quoted(`${ratio} ${pretty(childrenOf(measure('theta', angle))[3] ?? symbol('theta'))}`);
  return {
    only: [
      shape('right triangle', '', measure('theta', angle), ...measures),
      readout(chain(name, dividedBy(top, bottom), worked(dividedBy(top, bottom)))),
    ],
    text: FIGURE_PLAY.ratio,
  };
}

function addingUp(figure: Figure, letters: readonly string[]): Play | undefined {
  const sizes = letters.map(figure.size);
  const whole = Math.round(sizes.reduce((all, size) => all + size, 0));
  const isTriangle = drawingOf(figure.shape) !== 'adjacent angles';
  if (isTriangle && letters.length !== 3) return undefined;
  const rest = isTriangle ? [] : sizes.slice(2).map(Math.round);
  const pair = whole - rest.reduce((all, size) => all + size, 0);
  if (!isTriangle && (pair < 50 || pair > 320 || rest.some((size) => size < 20 || size >= 180))) return undefined;
  const free = isTriangle
    ? [figure.angle('A', 25, 85), figure.angle('B', 25, 70)]
    : [figure.angle('A', Math.max(15, pair - 170), Math.min(170, pair - 15))];
  const values = [...free, difference(num(pair), sum(...free)), ...rest.map(num)];
  const line = chain(sum(...values.map((value) => inDegrees(worked(value)))), inDegrees(num(whole)));
  const drawn = shape(
    isTriangle ? 'polygon angles' : 'adjacent angles',
    '',
    ...letters.map((letter, at) => figure.measure(letter, values[at] as Expr)),
  );
  return { only: [drawn, readout(line)], text: isTriangle ? FIGURE_PLAY.triangle : FIGURE_PLAY.fan };
}

function addingSides(start: number, isRegular: boolean, canvas: Canvas): Play {
  const sides = canvas.handle(FIGURE_PLAY.sides, 3, 12, Math.min(12, start));
  const whole = by(difference(sides, num(2)), inDegrees(num(180)));
  const size = product(difference(sides, num(2)), num(180));
  const each = chain(
    quoted(FIGURE_PLAY.each),
    dividedBy(inDegrees(worked(size)), sides),
    inDegrees(worked(quotient(size, sides))),
  );
  const lines = [chain(quoted(FIGURE_PLAY.sum), whole, inDegrees(worked(size))), ...(isRegular ? [each] : [])];
  return {
    only: [shape('regular polygon', '', list([symbol('n'), sides])), readout(...lines)],
    text: FIGURE_PLAY.polygon,
  };
}

/** A triangle and its enlargement, by a factor that is set free. */
function enlarging(figure: Figure): Play | undefined {
  const sides = (['ap', 'bq', 'cr'] as const).filter(
    (pair) => figure.size(pair.charAt(0)) > 0 && stepFor(clean(figure.size(pair.charAt(0)))),
  );
  if (sides.length === 0 || !(figure.size('k') > 0)) return undefined;
  const start = Math.min(3, Math.max(1, Math.round(2 * figure.size('k')) / 2));
  const factor = figure.canvas.handle(FIGURE_PLAY.factor, 1, Math.max(2, start), start, 0.25);
  const pairs = sides.map(([own = '', other = '']) => ({ own, other, size: num(clean(figure.size(own))) }));
  const measures = pairs.flatMap(({ own, other, size }) => [
    figure.measure(own, size),
    figure.measure(other, product(size, factor)),
  ]);
  const line = chain(...pairs.map(({ size }) => quotient(worked(product(size, factor)), size)), factor);
  return {
    only: [
      shape(
        drawingOf(figure.shape),
        '',
        ...measures.slice(0, 2),
        ...measures.slice(2).map(unlabelled),
        list([symbol('k'), factor]),
      ),
      readout(line),
    ],
    text: FIGURE_PLAY.enlarge,
  };
}

const unlabelled = (measure: Expr): Expr => list(childrenOf(measure).slice(0, 2));

const RATIOS: Partial<Record<LawId, Ratio>> = { sine: 'sin', cosine: 'cos', tangent: 'tan' };

function ofFigure(figure: Figure): Play | undefined {
  const { shape: kind, laws, canvas } = figure;
  const ratio = laws.map(({ id, view }) => (view === 'from theta' ? RATIOS[id] : undefined)).find(Boolean);
  if (ratio) {
    const hypotenuse = num(Number(figure.size('c').toPrecision(3)) || 10);
    return leaning(ratio, figure.angle('theta', 10, 80), hypotenuse, (letter, value) => figure.measure(letter, value));
  }
  if (kind === 'polygon' || (kind === 'regular-polygon' && laws.some(({ view }) => view !== 'edge')))
    return addingSides(figure.size('n') || 5, kind !== 'polygon', canvas);
  if (kind === 'similar-triangles' || kind === 'shadows') return enlarging(figure);
  if (laws.some(({ id }) => id === 'acute-angles')) {
    const angle = figure.angle('theta', 15, 75);
    const line = chain(
      sum(...[angle, worked(difference(num(90), angle)), num(90)].map(inDegrees)),
      inDegrees(num(180)),
    );
    const drawn = shape(
      'right triangle',
      '',
      figure.measure('theta', angle),
      figure.measure('phi', difference(num(90), angle)),
    );
    return { only: [drawn, readout(line)], text: FIGURE_PLAY.acute };
  }
  if (kind === 'sector') {
    const radius = { r: num(Number(figure.size('r').toPrecision(3)) || 1) };
    if (!figure.formula({ ...radius, theta: ONE })) return undefined;
    const theta = figure.angle('theta', 10, 350);
    return {
      only: [
        shape('sector', '', figure.measure('theta', theta)),
        readout(figure.formula({ ...radius, theta })?.line as Expr),
      ],
      text: FIGURE_PLAY.sector,
    };
  }
  const letters = SHAPE_LETTERS[kind].split(' ').filter((letter) => figure.size(letter) > 0);
  if (kind === 'polygon-angles' && letters.length > 3) return addingSides(letters.length, false, canvas);
  if (kind === 'polygon-angles' || kind === 'exterior-angle') return addingUp(figure, letters.slice(0, 3));
  return drawingOf(kind) === 'adjacent angles' && letters.length > 1 ? addingUp(figure, letters) : resizing(figure);
}

function ofRatio(ratio: Ratio, angle: Expr, canvas: Canvas): Play {
  const handle = canvas.handle(
    pretty(symbol('theta')),
    10,
    80,
    Math.min(80, Math.max(10, Math.round(approximate(angle)) || 45)),
    1,
    '°',
  );
  return leaning(ratio, handle, num(10), (letter, value) =>
    list([symbol(letter), value, quoted(letter === 'theta' ? '°' : '')]),
  );
}

export const closings: Plays = {
  'pose-figure'({ args }, canvas, part) {
    const [fact] = factsOf(part.question.facts, 'shape');
    return fact && ofFigure(new Figure(fact.shape, args, part, canvas));
  },
  'pose-ratio-value': ({ args }, canvas) => ofRatio(args.ratio, args.angle, canvas),
  'pose-angle': ({ args }, canvas) => ofRatio(args.ratio, args.angle, canvas),
  'write-the-ratio': ({ args }, canvas) => ofRatio(args.ratio, args.angle, canvas),
};
