// Pictures of why a line fails, the most telling first. Each is a diagram's definition, with what to say of it.
import { call, decimal, iff, list, num, quoted } from '../../../expr/build.js';
import { approximate } from '../../../expr/numeric.js';
import { pretty } from '../../../expr/print.js';
import type { Expr } from '../../../expr/tree.js';
import { childrenOf, literalValue, substitute } from '../../../expr/walk.js';
import { exactValue } from '../../../kernel/exact.js';
import { isStatement, lastSide } from '../../../spec/statements.js';
import type { Diagnosis } from '../../mark/judgement.js';
import { toPolynomial } from '../../solve/algebra/polynomial.js';
import {
  exponentOf,
  factorsOf,
  hasDecimals,
  isClosed,
  isSum,
  nodesOf,
  signed,
  splitSign,
  termsOf,
} from '../../solve/algebra/trees.js';
import { solveFor } from '../../solve/equations/solve-for.js';
import { isInequality } from '../../solve/equations/statements.js';
import { rangeOver } from '../../solve/ranges.js';
import { CAPTIONS } from '../english/marking/verdicts.js';

export interface Sketch {
  readonly is: Expr;
  readonly caption: string;
  /** What must be proved for it to be drawn. */
  readonly claim?: Expr;
}

const ON_BRACKETS =
  /first-(?:term|sign|strip)|reached-one|bracket$|added-the-factor|corner|middle|power-over-sum|conjugate|two-negatives-negative/;
const ON_FACTORS = /turned-(?:both|one)|factored|squares-|square-as|pair-with/;

/** The sides of the rectangle that a product of brackets stands for. */
function sidesOfArea(node: Expr): [Expr[], Expr[]] | undefined {
  if (node.kind === 'power')
    return isSum(node.base) && exponentOf(node)?.toNumber() === 2
      ? [termsOf(node.base), termsOf(node.base)]
      : undefined;
  const { negative, factors } = factorsOf(node);
  const [first, second, more] = factors.length === 1 && negative ? [num(1), ...factors] : factors;
  if (!first || !second || more || !factors.some(isSum)) return undefined;
  const [rows, columns] = isSum(second) ? [first, second] : [second, first];
  return [termsOf(rows).map((term) => signed(negative, term)), termsOf(columns)];
}

function area(within: Expr, caption: string): Sketch[] {
  const [rows, columns] = nodesOf(within, (node) => sidesOfArea(node) !== undefined).map(sidesOfArea)[0] ?? [];
  const cells = rows?.map((row) =>
    columns?.map((column) =>
      toPolynomial({ kind: 'product', factors: [row, column] })?.toExpr({ decimals: hasDecimals(within) }),
    ),
  );
  if (!rows || !columns || !cells?.every((row) => row?.every(Boolean))) return [];
  return [{ is: call('areaModel', list(rows), list(columns), list(cells.map((row) => list(row as Expr[])))), caption }];
}

function fractions(above: Expr, own: Expr, right: Expr): Sketch[] {
  const isBar = (each: Expr): boolean =>
    each.kind === 'quotient' &&
    approximate(each) > 0 &&
    approximate(each) <= 2 &&
    approximate(each.bottom) <= 30 &&
    literalValue(each) !== undefined;
  const parts = termsOf(above).map((term) => splitSign(term).body);
  const bars = [...parts, ...(parts.length > 1 ? [right] : []), own];
  return parts.length < 3 && bars.every(isBar)
    ? [{ is: call('fractionBars', ...bars), caption: CAPTIONS.bars(pretty(right), pretty(own)) }]
    : [];
}

function valueAt(expr: Expr, values: ReadonlyMap<string, Expr>): Expr | undefined {
  const filled = substitute(expr, values);
  const exact = exactValue(filled);
  return exact
    ? (hasDecimals(filled) ? decimal : num)(exact)
    : Number.isFinite(approximate(filled))
      ? num(Number(approximate(filled).toPrecision(3)))
      : undefined;
}

function onLine(marks: readonly (readonly [Expr | undefined, string])[], caption: string, shaded?: Expr): Sketch[] {
  const points = marks.flatMap(([at, label]) => (at ? [list([at, quoted(label)])] : []));
  if (points.length < marks.length) return [];
  const ends = shaded
    ? nodesOf(shaded, (node) => node.kind === 'relation')
        .flatMap(childrenOf)
        .filter(isClosed)
    : [];
  const { low, high } = rangeOver([...marks.map(([at]) => at as Expr), ...ends]);
  return [{ is: call('numberLine', num(low), num(high), ...(shaded ? [shaded] : []), ...points), caption }];
}

export function sketchesOf(line: Expr, { above, witness, correction, ...named }: Diagnosis): Sketch[] {
  const slip = named.slip ?? '';
  const values = witness?.values ?? new Map<string, Expr>();
  const [[letter, value] = []] = values;
  const at = [...values].map(([name, each]) => `${name} = ${pretty(each)}`).join(', ');
  const areas =
    above && ON_BRACKETS.test(slip)
      ? area(above, CAPTIONS.area)
      : ON_FACTORS.test(slip)
        ? area(line, CAPTIONS.factors)
        : [];
  if (!above) {
    const sides = line.kind === 'relation' && isClosed(line) ? line.sides : [];
    return sides.length > 0
      ? onLine(
          sides.map((side) => [valueAt(side, values), pretty(side)]),
          CAPTIONS.order,
        )
      : [];
  }
  if (!isStatement(above)) {
    const [own, right] = [valueAt(lastSide(line), values), valueAt(above, values)];
    const bars =
      own && right && correction && isClosed(above)
        ? fractions(above, literalValue(lastSide(line)) ? { ...lastSide(line), parens: false } : own, right)
        : [];
    return [
      ...areas,
      ...bars,
      ...onLine(
        [
          [right, CAPTIONS.true],
          [own, CAPTIONS.yours],
        ],
        CAPTIONS.values(at),
      ),
    ];
  }
  if (!witness || !letter || !value) return areas;
  const failing = witness.holdsIn === 'above' ? line : above;
  const solved =
    values.size === 1 && (isInequality(above) || failing.kind === 'logic' || /root|unknown/.test(slip))
      ? solveFor(above, letter)?.line
      : undefined;
  const sets = solved
    ? onLine(
        [[value, witness.holdsIn === 'above' ? CAPTIONS.leftOut : CAPTIONS.letIn]],
        CAPTIONS.solutions(pretty(above)),
        solved,
      )
    : [];
  const [left, right] = failing.kind === 'relation' ? failing.sides.map((side) => valueAt(side, values)) : [];
  const caption = CAPTIONS.sides(at, pretty(failing));
  const heights =
    left && right && approximate(left) > 0 && approximate(right) > 0
      ? [{ is: call('bars', list([CAPTIONS.left, CAPTIONS.right].map(quoted)), list([left, right])), caption }]
      : [];
  return [
    ...areas,
    ...sets.map((set) => ({ ...set, claim: iff(above, solved as Expr) })),
    ...heights,
    ...onLine(
      [
        [left, CAPTIONS.left],
        [right, CAPTIONS.right],
      ],
      caption,
    ),
  ];
}
