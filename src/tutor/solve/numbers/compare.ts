import { call, decimal, equation, FALSE, list, not, num, relation, TRUE, unbracketed } from '../../../expr/build.js';
import { approximate } from '../../../expr/numeric.js';
import { print } from '../../../expr/print.js';
import { lcmBig, type Rational } from '../../../expr/rational.js';
import type { Comparison, Expr } from '../../../expr/tree.js';
import { isNumeral } from '../../../spec/diagrams/operations.js';
import { roundValue } from '../rounding.js';
import { type Question, type Solved, stuck, Working } from '../solution.js';
import { calculate } from './calculate.js';
import { valueResult } from './forms.js';
import { amountOf, ends, hasBar, inPieces, placesOf, written } from './numerals.js';

const [MOST_NUMBERS, ROUGH_PLACES] = [8, 6];
const SIGNS = ['<', '=', '>'] as const;

interface Item {
  readonly expr: Expr;
  readonly value: Rational;
  /** It is irrational, and `value` only comes close. */
  readonly isRough?: boolean;
}

const signOf = (a: Item, b: Item): Comparison => SIGNS[a.value.compare(b.value) + 1] ?? '=';
const shown = ({ expr, value, isRough }: Item): Expr => (isRough ? expr : hasBar(expr) ? num(value) : decimal(value));
const chainOf = (items: readonly Item[]): Expr => ({
  kind: 'relation',
  ops: items.slice(1).map((item, at) => signOf(items[at] as Item, item)),
  sides: items.map(({ expr }) => expr),
});

/** Writes the numbers as decimals, with the fewest places that tell them apart. */
function addRoughly(working: Working, items: readonly Item[]): void {
  const to = (digits: number): Expr[] =>
    items.map(({ expr }) => roundValue(expr, { to: 'places', digits })?.rounded ?? expr);
  const places =
    [2, 3, 4].find((digits) => new Set(to(digits).map((each) => print(each))).size === items.length) ?? ROUGH_PLACES;
  const alike = to(places);
  const claims = items.flatMap(({ expr, value, isRough }, at) => {
    const near = alike[at] as Expr;
    return print(expr) === print(near)
      ? []
      : relation(expr, !isRough && value.equals(amountOf(near)) ? '=' : '≈', near);
  });
  working.add('write-alike', { alike, bottom: 1n, places }, { claims });
}

/** Writes the numbers alike, then reads off their order. */
function addComparing(working: Working, items: readonly Item[], sorted: readonly Item[]): void {
  const asFractions = items.every(({ expr, value }) => isNumeral(expr) && (hasBar(expr) || value.isInteger));
  const bottom =
    asFractions || items.some(({ value }) => !ends(value)) ? items.map(({ value }) => value.bottom).reduce(lcmBig) : 1n;
  const places = Math.max(...items.map(({ value }) => placesOf(value)));
  const alike = items.map(({ value }) => (bottom > 1n ? written(inPieces(value, bottom)) : decimal(value, places)));
  const claims = items.flatMap(({ expr }, at) =>
    print(expr) === print(alike[at] as Expr) ? [] : equation(expr, alike[at] as Expr),
  );
  if (items.some(({ isRough }) => isRough)) addRoughly(working, items);
  else if (claims.length > 0) working.add('write-alike', { alike, bottom, places }, { claims });
  const [first, second] = items as [Item, Item];
  const is = (op: Comparison): Expr => relation(first.expr, op, second.expr);
  const wrong = SIGNS.filter((op) => op !== signOf(first, second)).map((op) => ({
    claim: is(op),
    slip: 'misordered-numbers' as const,
  }));
  working.add(
    'read-order',
    { numbers: items.map(({ expr }) => expr), values: items.map(({ value }) => value) },
    {
      claims: [chainOf(sorted)],
      quiz: { kind: 'choice', right: is(signOf(first, second)), wrong },
    },
  );
}

export function solveComparison({ ask: { numbers, wanted, method } }: Question<'compare'>): Solved {
  if (numbers.length > MOST_NUMBERS) return stuck('past-limit', { what: 'items', most: MOST_NUMBERS });
  const isByDistance = wanted === 'farthest' || wanted === 'nearest';
  const items: Item[] = [];
  for (const number of numbers) {
    const expr = isByDistance ? call('abs', unbracketed(number)) : unbracketed(number);
    const calculation = calculate(expr);
    if (calculation.kind === 'stuck') return calculation;
    const near = roundValue(expr, { to: 'places', digits: ROUGH_PLACES })?.rounded;
    if (isNumeral(calculation.end)) items.push({ expr, value: amountOf(calculation.end) });
    else if (near) items.push({ expr, value: amountOf(near), isRough: true });
  }
  const [first, second] = items;
  const isTooClose = items.some(
    (item) => item.isRough && items.some((other) => other !== item && other.value.equals(item.value)),
  );
  if (!first || !second || items.length < numbers.length || isTooClose) return stuck('untaught', { maths: numbers });
  const sorted = items.toSorted((a, b) => a.value.compare(b.value));
  const inOrder = wanted === 'descending' ? sorted.toReversed() : wanted === 'ascending' ? sorted : items;
  const order = chainOf(inOrder);
  const working = new Working(first.expr).add('pose-comparison', {
    numbers,
    values: items.map(({ value }) => value),
    wanted,
    order,
  });
  if (method === 'number-line' || method === 'cross-multiplying' || method === 'common-denominator')
    working.meet('method');
  addComparing(working, items, sorted);
  if (wanted === 'ascending' || wanted === 'descending')
    return working.done(list(inOrder.map(({ expr }) => expr)), { kind: 'list', values: inOrder.map(shown) }, [order]);
  if (wanted === 'sign') return working.done(call('find', order), { kind: 'inequality', values: [order] }, [order]);
  if (isByDistance || wanted === 'greatest' || wanted === 'least') {
    const wantsMost = wanted === 'greatest' || wanted === 'farthest';
    const best = sorted.at(wantsMost ? -1 : 0) as Item;
    const extreme = call(wantsMost ? 'max' : 'min', ...items.map(({ expr }) => expr));
    const chosen = numbers[items.indexOf(best)] as Expr;
    const isTie = isByDistance && items.some((item) => item !== best && item.value.equals(best.value));
    if (isTie) return stuck('untaught', { maths: numbers });
    return working.done(isByDistance ? chosen : extreme, valueResult(isByDistance ? chosen : shown(best)), [
      equation(extreme, best.expr),
    ]);
  }
  const statement = relation(first.expr, wanted, second.expr);
  const holds = approximate(relation(num(first.value.compare(second.value)), wanted, num(0))) === 1;
  return working.done(call('decide', statement), { kind: 'boolean', values: [holds ? TRUE : FALSE] }, [
    holds ? statement : not(statement),
  ]);
}
