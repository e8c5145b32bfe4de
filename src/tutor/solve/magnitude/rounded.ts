import { call, decimal, iff, num, quotient, relation, symbol, ZERO } from '../../../expr/build.js';
import { Rational } from '../../../expr/rational.js';
import type { Expr } from '../../../expr/tree.js';
import { mapChildren, sameTree } from '../../../expr/walk.js';
import { exactValue } from '../algebra/surds.js';
import { sizeOf } from '../coordinates/lines.js';
import { chain } from '../formula.js';
import { amountOf, blank, by, minus, placesOf, placeValues, plus, tenTo } from '../numbers/numerals.js';
import { leadingPlace, roundValue } from '../rounding.js';
import { type Question, type Solved, stuck, Working } from '../solution.js';
import { Sought } from '../sought.js';

const MOST_DIGITS = 10;

export const between = ({ lower, upper }: Record<'lower' | 'upper', Expr>): Expr => ({
  kind: 'relation',
  ops: ['<=', '<'],
  sides: [lower, symbol('x'), upper],
});

export function bounds({ ask }: Question<'bounds'>): Solved {
  const { value, gap, wanted, unit } = ask;
  const [size, step] = [sizeOf(value), sizeOf(gap)];
  if (size?.sign !== 1 || step?.sign !== 1 || !size.div(step).isInteger || wanted.length === 0)
    return stuck('untaught', { maths: [value, gap] });
  const half = step.div(Rational.of(2));
  const ends = { lower: decimal(size.sub(half)), upper: decimal(size.add(half)) };
  const stated = { lower: minus(value, quotient(gap, num(2))), upper: plus(value, quotient(gap, num(2))) };
  const sought = new Sought(ask, ...wanted.map((end) => stated[end]));
  const args = { value, gap, wanted, ...ends };
  const working = new Working(ZERO).add('pose-bounds', { ...args, names: sought.names });
  for (const end of ['lower', 'upper'] as const)
    working.add(
      'find-bound',
      { ...args, isUpper: end === 'upper' },
      { claims: [chain(stated[end], ends[end])], ...blank(ends[end], stated[end]) },
    );
  return sought.found(
    working.add('join-bounds', args, { claims: [iff(between(stated), between(ends))] }),
    wanted.map((end) => ends[end]),
    unit,
  );
}

export function estimate({ ask }: Question<'estimate'>): Solved {
  const { expression, places } = ask;
  const pairs: [Expr, Expr][] = [];
  const withNumbers = (node: Expr, change: (number: Expr, places: number) => Expr): Expr => {
    if (node.kind === 'power') return { ...node, base: withNumbers(node.base, change) };
    if (node.kind !== 'number') return mapChildren(node, (child) => withNumbers(child, change));
    return node.value.isZero ? node : change(node, places ?? -leadingPlace(node.value));
  };
  const rough = withNumbers(expression, (number, digits) => {
    const rounded = decimal(amountOf(roundValue(number, { to: 'places', digits })?.rounded ?? number));
    if (!amountOf(rounded).equals(amountOf(number))) pairs.push([number, rounded]);
    return rounded;
  });
  const value = exactValue(rough);
  if (!value || pairs.length === 0 || pairs.length > 6 || sameTree(rough, pairs[0]?.[1] as Expr))
    return stuck('untaught', { maths: [expression] });
  const rounding = (number: Expr, digits: number): Expr => call('round', number, num(digits));
  const sought = new Sought(ask, withNumbers(expression, rounding));
  const [args, [first, rounded]] = [{ expression, rough, pairs }, pairs[0] as [Expr, Expr]];
  const working = new Working(ZERO)
    .add('pose-estimate', { ...args, names: sought.names })
    .add(
      'round-each-number',
      { ...args, places },
      {
        claims: pairs.map(([a, b]) => relation(a, amountOf(a).compare(amountOf(b)) < 0 ? '<' : '>', b)),
        ...blank(rounded, withNumbers(first, rounding)),
      },
    )
    .add('work-with-round-numbers', args, {
      claims: [chain(sought.at(), rough, decimal(value))],
      ...blank(decimal(value), rough),
    });
  return sought.found(working, [decimal(value)]);
}

export function placeValue({ ask }: Question<'place-value'>): Solved {
  const { number, place } = ask;
  const value = sizeOf(number);
  const digits = value?.sign === 1 ? value.toDecimal() : undefined;
  if (
    !value ||
    !digits ||
    digits.length > MOST_DIGITS ||
    place < -placesOf(value) ||
    place > Math.max(0, leadingPlace(value))
  )
    return stuck('untaught', { maths: [number] });
  const unit = decimal(tenTo(place));
  const digit = num(value.div(tenTo(place)).floor() % 10n);
  const worth = decimal(amountOf(digit).mul(tenTo(place)));
  const sought = new Sought(ask, by(call('mod', call('floor', quotient(number, unit)), num(10)), unit));
  const at = digits.split('.')[0]?.length as number;
  const args = { number, digits, digit, place, at: place < 0 ? at - place : at - place - 1 };
  const parts = placeValues(value).map((part) => decimal(part));
  const working = new Working(ZERO)
    .add('pose-place-value', { ...args, names: sought.names })
    .add('name-the-place', args)
    .add('weigh-the-digit', args, {
      claims: [
        chain(sought.at(), by(digit, unit), worth),
        ...(parts.length > 1 ? [chain(number, plus(...parts))] : []),
      ],
      ...blank(worth, by(digit, unit)),
    });
  return sought.found(working, [worth]);
}
