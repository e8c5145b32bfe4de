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
import { pretty } from '../../../../expr/print.js';
import type { Expr } from '../../../../expr/tree.js';
import { childrenOf } from '../../../../expr/walk.js';
import type { Ratio } from '../../../problem/geometry.js';
import { RATIO_SIDES } from '../../../solve/geometry/arithmetic.js';
import { drawingOf } from '../../../solve/geometry/figures.js';
import type { Play } from '../../canvas.js';
import { FIGURE_PLAY } from '../../english/handles.js';
import { chain, readout, worked } from '../handles.js';
import { type Figure, shape } from './free-figure.js';

export const inDegrees = (angle: Expr): Expr => call('degrees', angle);
/** A right triangle with a fixed hypotenuse, and an angle to drag. */
export function leaning(
  ratio: Ratio,
  angle: Expr,
  hypotenuse: Expr,
  measure: (letter: string, value: Expr) => Expr,
): Play {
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

export function addingUp(figure: Figure, letters: readonly string[]): Play | undefined {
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

/** A parallelogram or an isosceles triangle, in which one angle fixes the others. */
export function shearing(figure: Figure): Play {
  const isTriangle = figure.shape === 'isosceles-angles';
  const angle = isTriangle ? figure.angle('A', 30, 100) : figure.angle('A', 45, 135);
  const other = quotient(difference(num(180), angle), num(isTriangle ? 2 : 1));
  const values = isTriangle ? [angle, other, other] : [angle, other, angle, other];
  const measures = values.map((value, at) => {
    const [letter, name] = ['ABCD'.charAt(at), isTriangle && at === 2 ? [symbol(figure.own('B'))] : []];
    return list([symbol(letter), value, quoted('°'), ...childrenOf(figure.measure(letter, value)).slice(3), ...name]);
  });
  const line = chain(
    sum(...values.slice(0, isTriangle ? 3 : 2).map((value) => inDegrees(worked(value)))),
    inDegrees(num(180)),
  );
  return {
    only: [shape('polygon angles', '', ...measures), readout(line)],
    text: isTriangle ? FIGURE_PLAY.isosceles : FIGURE_PLAY.lean,
  };
}
