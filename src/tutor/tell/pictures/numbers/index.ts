import { call, decimal, list, num, quoted, ZERO } from '../../../../expr/build.js';
import { Rational } from '../../../../expr/rational.js';
import type { Expr } from '../../../../expr/tree.js';
import { isNumeral } from '../../../../spec/diagrams/operations.js';
import { amountOf, hasBar } from '../../../solve/numbers/numerals.js';
import type { Pictures } from '../../canvas.js';
import { CAPTIONS } from '../../english/numbers/index.js';
import { arithmeticPictures } from './arithmetic.js';
import { area, bars, chips, firstOf, jumps, tree, UNKNOWN } from './diagrams.js';

const between = ({ low, high }: { low: Expr; high: Expr }, ...marks: Expr[]): Expr[] => [
  call('numberLine', low, high, ...marks),
];

function onNumberLine({ numbers, values }: { numbers: readonly Expr[]; values: readonly Rational[] }): Expr {
  const sorted = values.toSorted((a, b) => a.compare(b));
  const [low = Rational.ZERO, high = Rational.ZERO] = [sorted[0], sorted.at(-1)];
  const room = high.equals(low) ? Rational.ONE : high.sub(low).div(Rational.of(5));
  const marks = values.map((value, at) =>
    isNumeral(numbers[at] as Expr) && amountOf(numbers[at] as Expr).equals(value)
      ? (numbers[at] as Expr)
      : decimal(value),
  );
  return call('numberLine', decimal(low.sub(room)), decimal(high.add(room)), ...marks);
}

const asBars = (numbers: readonly Expr[]): Expr | undefined =>
  numbers.some(hasBar) &&
  numbers.every((each) => isNumeral(each) && amountOf(each).sign > 0 && (hasBar(each) || amountOf(each).isInteger))
    ? bars(...numbers)
    : undefined;

function groups({ dividend, divisor }: { dividend: bigint; divisor: bigint }, withRest: boolean): Expr[] | undefined {
  const [count, rest] = [dividend / divisor, dividend % divisor];
  const whole = count <= 4n ? Array.from({ length: Number(count) }, () => num(divisor)) : [num(count * divisor)];
  return firstOf(jumps(ZERO, withRest && rest > 0n ? [...whole, num(rest)] : whole));
}

/** How many of the last digits the test for a divisor looks at. */
const DIGITS_TESTED = new Map([
  [2n, 1],
  [3n, Infinity],
  [4n, 2],
  [5n, 1],
  [6n, Infinity],
  [9n, Infinity],
  [10n, 1],
]);

/** A number digit by digit, with the last `count` of them marked. */
function digitsOf(whole: bigint, count: number): Expr | undefined {
  const digits = [...`${whole}`];
  if (whole < 0n || digits.length > 10) return undefined;
  const marked = digits.flatMap((_, at) => (at >= digits.length - count ? num(at + 1) : []));
  return call('chips', list(digits.map((digit) => num(Number(digit)))), ...(count > 0 ? [list(marked)] : []));
}

const factorTree = (whole: bigint, branches: readonly Expr[] = []): Expr[] => [
  call('factorTree', num(whole), list(branches)),
];
const rectangle = (whole: bigint, side: bigint): Expr[] | undefined =>
  firstOf(area([Rational.of(side)], [Rational.of(whole / side)]));
const columns = (primes: readonly (readonly bigint[])[], ...last: Expr[]): Expr[] => [
  call('primeColumns', list(primes.map((row) => list(row.map(num)))), ...last),
];
const inBoxes = (wholes: readonly bigint[], size: bigint, ...each: Expr[]): Expr[] => [
  call('barModel', ...wholes.map((whole) => list([num(whole), num(whole / size)])), ...each),
];

function multiples({ whole, count }: { whole: bigint; count: number }, known: number): Expr[] {
  const stops = Array.from({ length: count }, (_, at) => (at < known ? num(whole * BigInt(at + 1)) : UNKNOWN));
  return (
    firstOf(
      jumps(
        ZERO,
        stops.map(() => num(whole)),
        known,
      ),
    ) ?? [call('chips', list(stops))]
  );
}

export const pictures: Pictures = {
  ...arithmeticPictures,
  'pose-rounding': ({ before, args }) => between(args, before),
  'compare-with-halfway': ({ before, args }) =>
    between(args, ...(args.side === 0 ? [] : [before]), list([args.middle, quoted(CAPTIONS.halfway)])),
  'nearer-neighbour': ({ before, args }) =>
    between(
      args,
      before,
      ...(amountOf(before).equals(amountOf(args.rounded))
        ? []
        : [list([before, args.rounded, quoted(CAPTIONS.round)])]),
    ),

  'pose-comparison': ({ args }) => firstOf(asBars(args.numbers), onNumberLine(args)),
  'write-alike': ({ args }) => firstOf(asBars(args.alike)),
  'read-order': ({ args }) => [onNumberLine(args)],

  'pose-remainder': ({ args: { dividend, divisors } }) =>
    firstOf(divisors.length > 1 && digitsOf(dividend, 0), jumps(num(dividend), []), chips([dividend])),
  'fit-groups': ({ args }) => groups(args, false),
  'see-remainder': ({ args }) => groups(args, true),
  'test-divisor'({ args }) {
    const count = DIGITS_TESTED.get(args.divisor);
    return firstOf(count !== undefined && digitsOf(args.dividend, count)) ?? groups(args, true);
  },

  'pose-factors': ({ args: { whole, wanted } }) => (wanted === 'all' ? rectangle(whole, 1n) : factorTree(whole)),
  'split-off-prime': ({ args }) => factorTree(args.whole, args.branches),
  'end-in-primes': ({ args }) => factorTree(args.whole, args.branches),
  'look-for-factor': ({ args: { whole, smallest } }) => factorTree(whole, whole === 1n ? [] : [num(smallest)]),
  'factor-pair': ({ args }) => rectangle(args.whole, args.side),
  'pose-common-factors': ({ args }) => [chips(args.candidates)],
  'keep-common-factors': ({ args }) => [chips(args.candidates, (factor) => args.common.includes(factor))],
  'check-common-factors': ({ args }) => [chips(args.common)],
  'pose-gcf-lcm': ({ args }) => inBoxes(args.wholes, 1n),
  'list-divisors-or-multiples': ({ args }) => [chips(args.items)],
  'break-into-primes': ({ args }) => factorTree(args.whole, args.branches),
  'line-up-primes': ({ args }) => columns(args.primes),
  'read-columns': ({ args }) => columns(args.primes, quoted(args.name)),
  'check-gcf-lcm': ({ args: { wholes, answer, isGcf } }) => (isGcf ? inBoxes(wholes, answer, num(answer)) : undefined),
  'pose-multiples': ({ args }) => multiples(args, 0),
  'jump-to-multiple': ({ args }) => multiples(args, args.known),
  'pose-sieve': ({ args }) => [chips(args.left)],
  'sieve-multiples': ({ args: { left, prime } }) => [chips(left, (whole) => whole > prime && whole % prime === 0n)],
  'primes-left': ({ args: { left, primes } }) => [chips(left, (whole) => primes.includes(whole))],

  'pose-translation': () => [call('chips', list(['+', '−', '×', '÷'].map(quoted)))],
  'name-operation': ({ args: { branch } }) => [tree(branch)],
  'try-translation': ({ args: { filled } }) => [tree(filled)],
};
