import { call, list, num, quoted } from '../../../../expr/build.js';
import { approximate } from '../../../../expr/numeric.js';
import type { Expr } from '../../../../expr/tree.js';
import { symbolsOf } from '../../../../expr/walk.js';
import { put } from '../../../solve/algebra/trees.js';
import type { Dividing } from '../../../solve/digits/ids.js';
import { figured, filled } from '../../../solve/formula.js';
import { by } from '../../../solve/numbers/numerals.js';
import { isStep } from '../../../solve/step.js';
import type { Canvas, Pictures, Plays } from '../../canvas.js';
import { DIGIT_CAPTIONS } from '../../english/digits/index.js';
import { handle } from '../board.js';
import { chipRow } from '../chance/charts.js';
import { weighing } from '../equations/plays.js';
import { chain, freeLetters, readout, tested, worked } from '../handles.js';
import { evaluating, freeingANumber } from '../numbers/tree-plays.js';

const MOST_PARTS = 30;

const finerCuts = (number: Expr, canvas: Canvas): Expr[] => [
  call(
    'finerCuts',
    number,
    handle(canvas, 'parts', { min: 1, max: MOST_PARTS, value: 2, integer: true, label: DIGIT_CAPTIONS.parts })[0],
  ),
];
const columns = ({ digits, places, divisor }: Dividing, done: number): Expr =>
  call('divisionColumns', quoted(digits), num(places), divisor, num(done));

/** Two guesses at a root on the number line, over their squares. */
const guesses = (low: Expr, high: Expr, ...marks: Expr[]): Expr[] => [
  call('numberLine', low, high, low, high, ...marks),
];

export const pictures: Pictures = {
  'pose-rationality': ({ args: { all } }, canvas) =>
    all.length === 1 && all[0] ? finerCuts(all[0].number, canvas) : [chipRow(all.map(({ number }) => number))],
  'try-for-fraction': ({ args }, canvas) => finerCuts(args.number, canvas),
  'pose-root-squeeze'({ args: { square, high } }, canvas) {
    const most = approximate(high) + 1;
    const [side, name] = handle(canvas, 'guess', {
      min: 1,
      max: most,
      value: Math.ceil(most / 2),
      step: 0.1,
      label: DIGIT_CAPTIONS.side,
    });
    return [
      canvas.styled(figured`rectangle(0, 0, sqrt(${square}), sqrt(${square}))`, {
        color: 'orange',
        stroke: 'dashed',
        fill: 'none',
      }),
      canvas.styled(figured`rectangle(0, 0, ${side}, ${side})`, { color: 'blue' }),
      canvas.styled(figured`point(${side}, ${side})`, { color: 'blue', drag: name, label: '' }),
      readout(chain(quoted(DIGIT_CAPTIONS.area), filled`${side}^2`, worked(filled`${side}^2`))),
    ];
  },
  'squeeze-between': ({ args: { low, high } }) => guesses(low, high),
  'test-the-middle': ({ args: { square, low, high, middle } }) => guesses(low, high, middle, call('sqrt', square)),
  'pose-long-division'({ args }, canvas, { solution }) {
    const first = solution.steps.find((step) => isStep(step, 'divide-one-place'));
    const part = first?.args.part ?? args.dividend;
    // Room for nine copies would leave a small part too short to see.
    const most = Math.min(9, 2 * Math.ceil(approximate(part) / approximate(args.divisor)) + 1);
    const count = canvas.handle(DIGIT_CAPTIONS.times, 0, Math.max(3, most), 0);
    const used = by(count, args.divisor);
    const fits: Expr = {
      kind: 'relation',
      ops: ['=', '<='],
      sides: [used, worked(used), part],
    };
    return [columns(args, 0), call('laidAlong', list([part, args.divisor, count])), tested(fits)];
  },
  'divide-one-place': ({ args }) => [columns(args, args.done)],
  'check-long-division': ({ args }) => [columns(args, args.digits.length)],
};

export const closings: Plays = {
  'pose-translation'({ args: { maths } }, canvas, { solution }) {
    const [letter = '', ...others] = [...new Set([...freeLetters(maths), ...symbolsOf(maths)])];
    if (maths.kind !== 'relation') {
      const settings = solution.steps.find((step) => isStep(step, 'try-translation'))?.args.settings ?? [];
      const play = letter ? evaluating(maths, settings, canvas) : freeingANumber(maths, canvas);
      if (play) return play;
    }
    if (!letter) return maths.kind === 'relation' ? freeingANumber(maths.sides[0] as Expr, canvas) : undefined;
    const balance = weighing(maths, 5, canvas, () => DIGIT_CAPTIONS.changeNumber);
    if (balance) return balance;
    if (others.length > 0 || freeLetters(maths).length === 0) return undefined;
    const filledIn = put(maths, letter, canvas.handle(letter, 0, 20, 5));
    const [left, right] = filledIn.kind === 'relation' ? filledIn.sides : [];
    const line: Expr =
      filledIn.kind === 'relation' && left && right
        ? tested({ ...filledIn, ops: ['=', ...filledIn.ops.slice(0, 1)], sides: [left, worked(left), worked(right)] })
        : readout(chain(filledIn, worked(filledIn)));
    return { only: [line], text: DIGIT_CAPTIONS.changeNumber };
  },
};
