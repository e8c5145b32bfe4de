import { call, list, num, ONE, quoted, symbol } from '../../../../expr/build.js';
import { approximate } from '../../../../expr/numeric.js';
import type { Expr } from '../../../../expr/tree.js';
import type { Ratio } from '../../../problem/geometry.js';
import { RATIO_SIDES } from '../../../solve/geometry/arithmetic.js';
import type { FigureRules, SomeSides } from '../../../solve/geometry/ids.js';
import type { Question } from '../../../solve/solution.js';
import type { Pictures } from '../../canvas.js';
import { figureFor, sizeOf } from './figure.js';

const lengths = (sides: SomeSides, unit = ''): Expr[] =>
  sides.flatMap((side, at) => (side ? list([symbol('abc'.charAt(at)), side, quoted(unit)]) : []));

/** A right triangle with these sides labelled. Its angle shows the letter that the problem gave it, or else its size. */
function triangle({ ask }: Question, angle: Expr, sides: SomeSides = [], label?: Expr): Expr[] {
  const own = ask.kind === 'trigonometry' ? ask : undefined;
  const shown = label ?? (own?.angle.kind === 'symbol' ? own.angle : undefined);
  const theta = list([symbol('theta'), shown ? sizeOf(angle) : angle, shown ?? quoted('°')]);
  const view = sides.some(Boolean) ? 'from theta' : '';
  return [call('shape', quoted('right triangle'), quoted(view), theta, ...lengths(sides, own?.lengthUnit))];
}

/** Only the top and the bottom of a ratio, in their places. */
const placed = (ratio: Ratio, ...parts: (Expr | undefined)[]): SomeSides =>
  [0, 1, 2].map((at) => parts[(RATIO_SIDES[ratio] as readonly number[]).indexOf(at)]);
const picked = (ratio: Ratio, sides: SomeSides): SomeSides =>
  placed(ratio, ...RATIO_SIDES[ratio].map((at) => sides[at]));

function tested(
  { sides, corner }: FigureRules['compare-the-squares'],
  { ask }: Question,
  kind: string,
  view: string,
): Expr[] {
  if (corner !== 'none') return [call('shape', quoted(kind), quoted(view), ...lengths(sides, ask.unit))];
  return [call('numberLine', num(0), num(Math.ceil(approximate(sides[2] as Expr))), ...sides)];
}

export const pictures: Pictures = {
  'pose-figure': ({ args }, _, part) => figureFor(part, args),
  'state-law': ({ args }, _, part) => figureFor(part, args, args.law.view, args.sought),
  'fill-in-law': ({ args }, _, part) => figureFor(part, args, args.law.view, args.sought),
  'choose-the-longer': ({ args }, _, part) => figureFor(part, args),
  'pose-right-angle-test': ({ args }, _, { question }) => tested(args, question, 'triangle', ''),
  'compare-the-squares': ({ args }, _, { question }) =>
    args.corner === 'right' ? tested(args, question, 'right triangle', 'squares') : undefined,
  'pose-ratio-value': ({ args: { angle } }, _, { question }) =>
    approximate(angle) % 90 === 0 ? triangle(question, num(45), [], symbol('theta')) : triangle(question, angle),
  'use-special-triangle': ({ args }, _, { question }) => triangle(question, args.angle, args.sides),
  'find-third-side': ({ args }, _, { question }) => triangle(question, args.angle, args.sides),
  'read-off-ratio': ({ args: { ratio, angle, sides } }, _, { question }) =>
    sides && triangle(question, angle, picked(ratio, sides)),
  'flatten-triangle': ({ args: { angle } }, _, { question }) =>
    triangle(question, num(approximate(angle) === 0 ? 10 : 80), [undefined, undefined, ONE]),
  'see-ratio-as-length': ({ args }, _, { question }) =>
    triangle(question, args.angle, placed(args.ratio, undefined, ONE)),
  'use-calculator': ({ args, before }, _, { question }) =>
    triangle(question, args.angle, placed(args.ratio, before, ONE)),
  'pose-angle': ({ args }, _, { question }) => triangle(question, args.angle),
  'draw-the-ratio': ({ args }, _, { question }) => triangle(question, args.angle, args.sides),
  'check-the-angle': ({ args: { angle, sides, near } }, _, { question }) =>
    triangle(question, angle, sides, call('degrees', near ?? angle)),
  'pose-ratios': ({ args }, _, { question }) => triangle(question, args.angle, args.sides),
  'write-the-ratio': ({ args }, _, { question }) => triangle(question, args.angle, picked(args.ratio, args.sides)),
};
