import { call, list, num, ONE, quoted, symbol } from '../../../../expr/build.js';
import { approximate } from '../../../../expr/numeric.js';
import type { Expr } from '../../../../expr/tree.js';
import type { Ratio } from '../../../problem/geometry.js';
import { RATIO_SIDES } from '../../../solve/geometry/arithmetic.js';
import type { FigureRules, SomeSides } from '../../../solve/geometry/ids.js';
import type { Question } from '../../../solve/solution.js';
import type { Pictures } from '../../canvas.js';
import type { Part } from '../../part.js';
import { figureFor, sizeOf } from './figure.js';

const lengths = (sides: SomeSides, unit = '', names?: Part['sideNames']): Expr[] =>
  sides.flatMap((side, at) => {
    const letter = 'abc'.charAt(at);
    const ends = /^[A-Z]{2}$/.exec(names?.get(letter) ?? '') ?? [];
    return side ? list([symbol(letter), side, quoted(unit), ...ends.map(quoted)]) : [];
  });

/** A right triangle with these sides labelled. Its angle shows the letter that the problem gave it, or else its size. */
function triangle({ question: { ask }, sideNames }: Part, angle: Expr, sides: SomeSides = [], label?: Expr): Expr[] {
  const own = ask.kind === 'trigonometry' ? ask : undefined;
  const shown = label ?? (own?.angle.kind === 'symbol' ? own.angle : undefined);
  const theta = list([symbol('theta'), shown ? sizeOf(angle) : angle, shown ?? quoted('°')]);
  const view = sides.some(Boolean) ? 'from theta' : '';
  return [call('shape', quoted('right triangle'), quoted(view), theta, ...lengths(sides, own?.lengthUnit, sideNames))];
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
  'pose-ratio-value': ({ args: { angle } }, _, part) =>
    approximate(angle) % 90 === 0 ? triangle(part, num(45), [], symbol('theta')) : triangle(part, angle),
  'use-special-triangle': ({ args }, _, part) => triangle(part, args.angle, args.sides),
  'find-third-side': ({ args }, _, part) => triangle(part, args.angle, args.sides),
  'read-off-ratio': ({ args: { ratio, angle, sides } }, _, part) =>
    sides && triangle(part, angle, picked(ratio, sides)),
  'flatten-triangle': ({ args: { angle } }, _, part) =>
    triangle(part, num(approximate(angle) === 0 ? 10 : 80), [undefined, undefined, ONE]),
  'see-ratio-as-length': ({ args }, _, part) => triangle(part, args.angle, placed(args.ratio, undefined, ONE)),
  'use-calculator': ({ args, before }, _, part) => triangle(part, args.angle, placed(args.ratio, before, ONE)),
  'pose-angle': ({ args }, _, part) => triangle(part, args.angle),
  'draw-the-ratio': ({ args }, _, part) => triangle(part, args.angle, args.sides),
  'check-the-angle': ({ args: { angle, sides, near } }, _, part) =>
    triangle(part, angle, sides, call('degrees', near ?? angle)),
  'pose-ratios': ({ args }, _, part) => triangle(part, args.angle, args.sides),
  'write-the-ratio': ({ args }, _, part) => triangle(part, args.angle, picked(args.ratio, args.sides)),
};
