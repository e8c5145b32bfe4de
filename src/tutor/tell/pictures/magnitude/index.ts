import { call, decimal, list, quoted, quotient, ZERO } from '../../../../expr/build.js';
import { approximate } from '../../../../expr/numeric.js';
import { Rational } from '../../../../expr/rational.js';
import type { Expr } from '../../../../expr/tree.js';
import { transform } from '../../../../expr/walk.js';
import { filled } from '../../../solve/formula.js';
import type { Bounded, Placing, Scaling, Sharing } from '../../../solve/magnitude/ids.js';
import { between } from '../../../solve/magnitude/rounded.js';
import { amountOf, by, plus } from '../../../solve/numbers/numerals.js';
import { rangeOver } from '../../../solve/ranges.js';
import type { Canvas, Pictures, Plays } from '../../canvas.js';
import { MAGNITUDE_CAPTIONS as CAPTIONS } from '../../english/magnitude/index.js';
import { defineNames } from '../board.js';
import { barChart, chipRow } from '../chance/charts.js';
import { chain, handleAround, moving, readout, worked } from '../handles.js';

const MOST_PIECES = 60;

function neighbours({ value, gap }: Bounded, ...items: Expr[]): Expr {
  const [low, high] = [-1, 1].map((way) => decimal(amountOf(value).add(amountOf(gap).mul(Rational.of(way))))) as [
    Expr,
    Expr,
  ];
  return call('numberLine', low, high, low, value, high, ...items);
}

function lineOver(numbers: readonly Expr[], ...items: Expr[]): Expr {
  const { low, high } = rangeOver([ZERO, ...numbers]);
  return call('numberLine', ...[low, high].map((end) => decimal(Rational.fromNumber(end))), ...items);
}

function walker(numbers: readonly Expr[], start: number, canvas: Canvas): Expr {
  const { low, high, unit } = rangeOver([ZERO, ...numbers]);
  const areWhole = numbers.every((number) => amountOf(number).isInteger) && unit <= 10;
  return list([canvas.handle(CAPTIONS.point, low, high, start, areWhole ? 1 : unit / 20)]);
}

const digitRow = ({ digits, at }: Placing): Expr => chipRow([...digits].map(quoted), [at]);

function scaled({ rows, headings }: Scaling): Expr[] {
  if (headings)
    return [
      call(
        'table',
        list([quoted(''), ...headings.map(quoted)]),
        ...rows.map((row, at) => list([quoted(`× ${at + 1}`), ...row])),
      ),
    ];
  const fractions = rows.map((row) => quotient(...(row as [Expr, Expr])));
  const canCut = rows.every(
    ([top, bottom]) =>
      approximate(bottom as Expr) <= MOST_PIECES && approximate(top as Expr) <= 2 * approximate(bottom as Expr),
  );
  return [
    canCut ? call('fractionBars', ...new Set([fractions[0] as Expr, ...fractions.slice(-2)])) : chipRow(fractions),
  ];
}

const rectangles = (height: Expr, widths: readonly Expr[], { numbers }: Sharing): Expr =>
  call('areaModel', list([height]), list(widths), list([list(numbers)]));

export const pictures: Pictures = {
  'pose-bounds'({ args }, canvas) {
    defineNames(canvas, args.names, (at) => CAPTIONS[args.wanted[at] ?? 'lower']);
    const [value, gap] = [approximate(args.value), approximate(args.gap)];
    const point = canvas.handle(
      CAPTIONS.trueValue,
      +(value - gap).toPrecision(12),
      +(value + gap).toPrecision(12),
      value,
      +(gap / 10).toPrecision(12),
    );
    return [
      neighbours(args, list([point, filled`round(${point}/${args.gap})*${args.gap}`, quoted(CAPTIONS.roundsTo)])),
    ];
  },
  'find-bound': ({ args }) => [neighbours(args, args.lower, ...(args.isUpper ? [args.upper] : []))],
  'join-bounds': ({ args }) => [neighbours(args, between(args))],
  'pose-estimate'({ args }, canvas) {
    defineNames(canvas, args.names, () => CAPTIONS.estimate);
    return [call('expressionTree', args.expression)];
  },
  'round-each-number': ({ args }) => [
    call('table', list([CAPTIONS.number, CAPTIONS.rounded].map(quoted)), ...args.pairs.map((pair) => list(pair))),
  ],
  'work-with-round-numbers': ({ args }) => [call('expressionTree', args.rough)],
  'pose-place-value'({ args }, canvas) {
    defineNames(canvas, args.names, () => CAPTIONS.worth);
    return [digitRow(args)];
  },
  'pose-equivalents': ({ args }) => scaled(args),
  'scale-both-terms': ({ args }) => scaled(args),
  'pose-marks': ({ args }, canvas) => [lineOver(args.numbers, walker(args.numbers, 0, canvas))],
  'mark-one-number': ({ args }) => [lineOver(args.numbers, ...args.marked)],
  'pose-gap'({ args: { low, high, names } }, canvas) {
    defineNames(canvas, names, () => CAPTIONS.distance);
    return [lineOver([low, high], low, high, walker([low, high], approximate(low), canvas))];
  },
  'count-the-gap': ({ args: { low, high, crossesZero } }) => [
    lineOver([low, high], low, high, ...(crossesZero ? [list([low, ZERO]), list([ZERO, high])] : [list([low, high])])),
  ],
  'subtract-for-gap': ({ args: { low, high } }) => [lineOver([low, high], low, high, list([low, high]))],
  'pose-shared-factor': ({ args }) => [
    rectangles(
      quoted('?'),
      args.parts.map(() => quoted('?')),
      args,
    ),
  ],
  'find-shared-factor': ({ args }) => [rectangles(args.factor, args.parts, args)],
};

export const closings: Plays = {
  'work-with-round-numbers'({ args: { expression, rough, pairs } }, canvas) {
    const first = pairs[0]?.[0] as Expr;
    const free = handleAround(canvas, CAPTIONS.number, approximate(first), approximate(first) * 0.9);
    if (!free) return undefined;
    const exact = transform(expression, (node) =>
      node.kind === 'number' && node.value.equals(amountOf(first)) ? free : node,
    );
    return {
      only: [barChart([CAPTIONS.exact, CAPTIONS.estimate], [exact, rough]), readout(chain(exact, worked(exact)))],
      text: CAPTIONS.changeNumber,
    };
  },
  'weigh-the-digit'({ args: { digit, place } }, canvas) {
    const places = canvas.handle(CAPTIONS.place, Math.min(place, -3), Math.max(place, 4), place);
    const worth = by(digit, filled`10^${places}`);
    return {
      only: [call('pointShift', digit, places), readout(chain(worth, worked(worth)))],
      text: CAPTIONS.moveDigit,
    };
  },
  'pose-equivalents'({ args: { terms, headings } }, canvas) {
    const [first, second] = terms as [Expr, Expr];
    if (headings) {
      const size = approximate(first);
      const amount = canvas.handle(headings[0] || CAPTIONS.number, size, 8 * size, 2 * size, size);
      const pairs = [list(terms), list([amount, by(amount, quotient(second, first))])];
      return { only: [call('doubleNumberLine', ...headings.map(quoted), ...pairs)], text: CAPTIONS.changeBatches };
    }
    const times = canvas.handle(
      CAPTIONS.times,
      1,
      Math.max(2, Math.min(8, Math.floor(MOST_PIECES / approximate(second)))),
      2,
    );
    const [top, bottom] = [by(first, times), by(second, times)];
    const canCut = 2 * approximate(second) <= MOST_PIECES && approximate(first) <= approximate(second);
    return {
      only: [
        ...(canCut ? [call('fractionBars', quotient(first, second), quotient(top, bottom))] : []),
        readout(chain(quotient(first, second), quotient(top, bottom), quotient(worked(top), worked(bottom)))),
      ],
      text: CAPTIONS.changeTimes,
    };
  },
  'take-out-shared-factor'({ args: { factor, parts } }, canvas) {
    const height = canvas.handle(CAPTIONS.factor, 1, approximate(factor) + 5, approximate(factor));
    const areas = parts.map((part) => by(height, part));
    return {
      only: [
        moving(call('areaModel', list([height]), list(parts), list([list(areas)]))),
        readout(chain(plus(...areas.map(worked)), by(height, { ...plus(...parts), parens: true }))),
      ],
      text: CAPTIONS.changeFactor,
    };
  },
};
