import { bracketed, call, decimal, equation, num, quotient, ZERO } from '../../../expr/build.js';
import { gcdBig, Rational } from '../../../expr/rational.js';
import type { Expr } from '../../../expr/tree.js';
import { sizeOf } from '../coordinates/lines.js';
import { chain } from '../formula.js';
import { amountOf, blank, by, hasBar, minus, plus } from '../numbers/numerals.js';
import { type Question, type Solved, type Solvers, stuck, Working } from '../solution.js';
import { Sought } from '../sought.js';
import { bounds, estimate, placeValue } from './rounded.js';

const [MOST_ROWS, MOST_MARKS] = [5, 6];
const arePositiveWholes = (numbers: readonly Expr[]): boolean =>
  numbers.every((number) => sizeOf(number)?.isInteger && amountOf(number).sign > 0);
const writtenLike = (numbers: readonly Expr[], value: Rational): Expr =>
  numbers.some(hasBar) ? num(value) : decimal(value);

function equivalents({ ask: { terms, count, names } }: Question<'equivalents'>): Solved {
  if (count > MOST_ROWS) return stuck('past-limit', { what: 'items', most: MOST_ROWS });
  if (terms.length !== 2 || count < 1 || !arePositiveWholes(terms)) return stuck('untaught', { maths: terms });
  const joined = ([first, second]: readonly Expr[]): Expr =>
    names ? call('ratio', first as Expr, second as Expr) : quotient(first as Expr, second as Expr);
  const rows = Array.from({ length: count + 1 }, (_, at) =>
    terms.map((term) => num(amountOf(term).mul(Rational.of(at + 1)))),
  );
  const working = new Working(ZERO).add('pose-equivalents', { terms, rows: rows.slice(0, 1), headings: names });
  for (const [at, row] of rows.slice(1).entries()) {
    const scaled = terms.map((term) => by(term, num(at + 2)));
    working.add(
      'scale-both-terms',
      { terms, rows: rows.slice(0, at + 2), headings: names, times: at + 2 },
      {
        claims: [chain(joined(terms), ...(names ? [] : [joined(scaled)]), joined(row))],
        ...(at === 0 && blank(row[0] as Expr, scaled[0] as Expr)),
      },
    );
  }
  return working.demonstrated(chain(...rows.map(joined)));
}

function markNumbers({ ask: { numbers, withOpposites } }: Question<'mark-numbers'>): Solved {
  const opposites = withOpposites ? numbers.map((number) => writtenLike([number], amountOf(number).neg())) : [];
  const all = [...numbers, ...opposites];
  if (all.length > MOST_MARKS) return stuck('past-limit', { what: 'items', most: MOST_MARKS });
  if (all.length === 0 || !numbers.every(sizeOf)) return stuck('untaught', { maths: numbers });
  const working = new Working(ZERO).meet('method').add('pose-marks', { numbers: all, marked: [] });
  const sorted = all.toSorted((a, b) => amountOf(a).compare(amountOf(b)));
  const ops = sorted.slice(1).map((each, at) => (amountOf(each).equals(amountOf(sorted[at] as Expr)) ? '=' : '<'));
  const order: Expr[] = all.length > 1 ? [{ kind: 'relation', ops, sides: sorted }] : [];
  const goal = all.map((number, at) => {
    const [value, size] = [amountOf(number), call('abs', number)];
    const [below, distance] = [num(value.floor()), num(value.abs())];
    const claim: Expr = value.isInteger
      ? equation(size, distance)
      : { kind: 'relation', ops: ['<', '<'], sides: [below, number, num(value.floor() + 1n)] };
    working.add(
      'mark-one-number',
      { numbers: all, marked: all.slice(0, at + 1), number, isOpposite: at >= numbers.length },
      {
        claims: [claim, ...(at === all.length - 1 ? order : [])],
        ...(value.isInteger ? blank(distance, size) : blank(below, call('floor', number))),
      },
    );
    return claim;
  });
  return working.demonstrated(...(order.length > 0 ? order : goal));
}

function gapBetween({ ask }: Question<'gap-between'>): Solved {
  const { numbers } = ask;
  const [low, high] = numbers.toSorted((a, b) => amountOf(a).compare(amountOf(b)));
  if (!low || !high || numbers.length > 2 || !numbers.every(sizeOf) || amountOf(low).equals(amountOf(high)))
    return stuck('untaught', { maths: numbers });
  const gap = writtenLike(numbers, amountOf(high).sub(amountOf(low)));
  const sought = new Sought(ask, call('abs', minus(low, high)));
  const args = { low, high, crossesZero: amountOf(low).sign * amountOf(high).sign < 0 };
  const counted = args.crossesZero ? plus(call('abs', low), high) : minus(high, low);
  const working = new Working(ZERO)
    .meet('method')
    .add('pose-gap', { ...args, names: sought.names })
    .add('count-the-gap', args, {
      claims: [args.crossesZero ? equation(counted, gap) : equation(plus(low, gap), high)],
      ...blank(gap, counted),
    })
    .add('subtract-for-gap', args, { claims: [chain(sought.at(), minus(high, low), gap)] });
  return sought.found(working, [gap]);
}

function shareFactor({ ask: { numbers } }: Question<'share-factor'>): Solved {
  const common = arePositiveWholes(numbers) ? numbers.map((each) => amountOf(each).top).reduce(gcdBig, 0n) : 1n;
  if (numbers.length < 2 || numbers.length > 3 || common < 2n) return stuck('untaught', { maths: numbers });
  const [factor, parts] = [num(common), numbers.map((each) => num(amountOf(each).top / common))];
  const [args, gcd] = [{ numbers, factor, parts }, call('gcd', ...numbers)];
  const result = by(factor, bracketed(plus(...parts)));
  return new Working(plus(...numbers))
    .meet('method')
    .add('pose-shared-factor', args)
    .add('find-shared-factor', args, {
      claims: [equation(gcd, factor)],
      after: plus(...parts.map((part) => by(factor, part))),
      ...blank(factor, gcd),
    })
    .add('take-out-shared-factor', args, { after: result })
    .done(call('factor', plus(...numbers)), { kind: 'expression', values: [result] });
}

export const solvers = {
  bounds,
  estimate,
  'place-value': placeValue,
  equivalents,
  'mark-numbers': markNumbers,
  'gap-between': gapBetween,
  'share-factor': shareFactor,
} satisfies Partial<Solvers>;
