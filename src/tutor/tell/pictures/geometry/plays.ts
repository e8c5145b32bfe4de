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
  tuple,
  ZERO,
} from '../../../../expr/build.js';
import { approximate, clean } from '../../../../expr/numeric.js';
import { pretty } from '../../../../expr/print.js';
import type { Expr } from '../../../../expr/tree.js';
import { childrenOf } from '../../../../expr/walk.js';
import { isNumeral } from '../../../../spec/diagrams/operations.js';
import type { Ratio } from '../../../problem/geometry.js';
import { SHAPE_LETTERS } from '../../../problem/geometry.js';
import { factsOf } from '../../../problem.js';
import { squared } from '../../../solve/algebra/trees.js';
import { drawingOf } from '../../../solve/geometry/figures.js';
import type { LawId } from '../../../solve/geometry/ids.js';
import { by } from '../../../solve/numbers/numerals.js';
import type { Canvas, Play, Plays } from '../../canvas.js';
import { FIGURE_PLAY } from '../../english/handles.js';
import { math } from '../../english/phrases.js';
import type { Part } from '../../part.js';
import { chain, dragged, moving, readout, stepFor, tested, worked } from '../handles.js';
import { addingUp, inDegrees, leaning, shearing } from './angle-plays.js';
import { Figure, shape } from './free-figure.js';
import { resizing } from './resizing.js';

/** A triangle's sides end to end, with the last one free to take any length that still makes a triangle. */
function unrolling(figure: Figure): Play | undefined {
  const sides = (figure.shape === 'isosceles-triangle' ? 'aab' : 'abc').split('');
  const [a = 0, b = 0, c = 0] = sides.map((letter) => clean(figure.size(letter)));
  const step = stepFor(a, b, c);
  if (!figure.shape.endsWith('triangle') || !figure.laws.some(({ id }) => id === 'perimeter') || !step)
    return undefined;
  const [least, most] = [clean(Math.abs(a - b) + step), clean(a + b - step)];
  if (!(least <= c && c <= most && least < most)) return undefined;
  const last = figure.canvas.handle(figure.name(sides[2] as string), least, most, c, step);
  const pieces = [num(a), num(b), last];
  const whole = sum(...pieces);
  return {
    only: [
      moving(call('tape', list([quoted(''), ...pieces.map((piece) => list([piece, piece])), whole]))),
      readout(chain(quoted(figure.name('P')), whole, worked(whole))),
    ],
    text: FIGURE_PLAY.unroll,
  };
}

/** Two sides on a hinge. The third is as long as Pythagoras says only when the angle is right. */
function hinging(sides: readonly Expr[], canvas: Canvas): Play | undefined {
  const [a, b] = sides.toSorted((one, other) => approximate(other) - approximate(one)).slice(1) as [Expr, Expr];
  if (!isNumeral(a) || !isNumeral(b) || approximate(a) > Math.min(300, 6 * approximate(b))) return undefined;
  const angle = canvas.handle(FIGURE_PLAY.angle, 50, 130, 70, 5, '°');
  const [corner, foot] = [tuple(ZERO, ZERO), tuple(a, ZERO)];
  const top = (['cos', 'sin'] as const).map((ratio) => product(b, call(ratio, inDegrees(angle)))) as [Expr, Expr];
  const squares = sum(squared(a), squared(b));
  const third = difference(squares, product(num(2), a, top[0]));
  const only = [
    canvas.styled(call('segment', corner, foot), { color: 'blue', label: math(a) }),
    canvas.styled(call('segment', corner, tuple(...top)), { color: 'blue', label: math(b) }),
    canvas.styled(call('segment', foot, tuple(...top)), { color: 'orange', label: math(symbol('c')) }),
    canvas.styled(call('angle', foot, corner, tuple(...top)), { color: 'purple' }),
    dragged(canvas, ...top, [angle], ''),
    tested(chain(quoted('c²'), worked(third), squares)),
  ];
  return { only, title: FIGURE_PLAY.hingeTitle, text: FIGURE_PLAY.hinge };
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
  if (kind === 'parallelogram-angles' || kind === 'isosceles-angles') return shearing(figure);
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
  return drawingOf(kind) === 'adjacent angles' && letters.length > 1
    ? addingUp(figure, letters)
    : (resizing(figure) ?? unrolling(figure));
}

function ofRatio(
  { args: { ratio, angle } }: { args: { ratio: Ratio; angle: Expr } },
  canvas: Canvas,
  { question: { ask } }: Part,
): Play {
  const name = ask.kind === 'trigonometry' && ask.angle.kind === 'symbol' ? ask.angle : symbol('theta');
  const handle = canvas.handle(
    pretty(name),
    10,
    80,
    Math.min(80, Math.max(10, Math.round(approximate(angle)) || 45)),
    1,
    '°',
  );
  return leaning(ratio, handle, num(10), (letter, value) =>
    list([symbol(letter), value, ...(letter === 'theta' ? [quoted('°'), name] : [quoted('')])]),
  );
}

export const closings: Plays = {
  'pose-figure'({ args }, canvas, part) {
    const [fact] = factsOf(part.question.facts, 'shape');
    return fact && ofFigure(new Figure(fact.shape, args, part, canvas));
  },
  'pose-right-angle-test': ({ args }, canvas) => hinging(args.sides, canvas),
  'pose-ratio-value': ofRatio,
  'pose-angle': ofRatio,
  'write-the-ratio': ofRatio,
};
