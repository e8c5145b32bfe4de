import { call, decimal, dividedBy, equation, num, symbol } from '../../../expr/build.js';
import { Rational } from '../../../expr/rational.js';
import type { Expr } from '../../../expr/tree.js';
import { literalValue } from '../../../expr/walk.js';
import { rateNumeral, valueResult } from '../numbers/forms.js';
import { blank, by, ends, HUNDRED, minus, percent, plus, to } from '../numbers/numerals.js';
import { type Question, type Solved, stuck, Working } from '../solution.js';
import { areMixed, inOneUnit, type Written } from './amounts.js';
import type { Share } from './ids.js';

const [X, P] = [symbol('x'), symbol('p')];

export const rateOf = (rate: Rational): Expr => percent(rateNumeral(rate));
const percentOf = (rate: Rational, whole: Expr): Expr => by(rateOf(rate), whole);

/** The easiest percent to pass through: 25% on the way to 75%, 10% to 30%, and otherwise 1%. */
function passing(share: Share) {
  const { rate, whole } = share;
  const fits = (size: number): boolean =>
    !(size === 100 && rate.equals(HUNDRED)) && rate.div(Rational.of(size)).isInteger;
  const size = Rational.of([100, 50, 25, 10, 5].find(fits) ?? 1);
  const pieces = HUNDRED.div(size);
  return { args: { ...share, size }, size, pieces, count: rateNumeral(rate.div(size)), piece: whole.div(pieces) };
}

/** From `rate% × whole` to the part. `within` places each line inside a longer calculation. */
function addPart(working: Working, share: Share, within = (line: Expr): Expr => line): void {
  const { args, size, pieces, count, piece } = passing(share);
  const [whole, part, isEasy] = [decimal(share.whole), decimal(share.part), share.rate.equals(size)];
  const counted = (line: Expr): Expr => within(isEasy ? line : by(count, line));
  if (!pieces.isOne)
    working.add('find-easy-percent', args, {
      ...to(counted(dividedBy(whole, num(pieces))), counted(decimal(piece))),
      ...blank(decimal(piece), percentOf(size, whole)),
    });
  if (!isEasy)
    working.add('scale-easy-percent', args, {
      ...to(counted(decimal(piece)), within(part)),
      ...blank(part, percentOf(share.rate, whole)),
    });
}

/** From `rate% × x = part` to the whole. */
function addWhole(working: Working, share: Share): void {
  const { args, size, pieces, count, piece } = passing(share);
  const [split, all] = [dividedBy(decimal(share.part), count), by(num(pieces), decimal(piece))];
  if (!share.rate.equals(size))
    working.add('back-to-easy-percent', args, {
      ...to(...[split, decimal(piece)].map((side) => equation(percentOf(size, X), side))),
      ...(ends(piece) && blank(decimal(piece), split)),
    });
  const found = equation(X, decimal(share.whole));
  working.add(
    'scale-to-hundred',
    args,
    pieces.isOne ? to(found) : { ...to(equation(X, all), found), ...blank(decimal(share.whole), all) },
  );
}

/** From `p% × whole = part` to the rate. */
function addRate(working: Working, share: Share): void {
  const [piece, part] = [decimal(share.whole.div(HUNDRED)), decimal(share.part)];
  working
    .add('find-one-percent', share, {
      ...to(equation(by(P, piece), part)),
      ...blank(piece, dividedBy(decimal(share.whole), num(100))),
    })
    .add('count-one-percents', share, to(equation(P, dividedBy(part, piece)), equation(P, rateNumeral(share.rate))));
}

const checked = (working: Working, share: Share): Working =>
  working.add('check-percent', share, {
    claims: [equation(by(decimal(share.rate.div(HUNDRED)), decimal(share.whole)), decimal(share.part))],
  });

const finding = (working: Working, unknown: Expr, value: Rational, unit?: string): Solved =>
  working.done(call('find', unknown, working.start), valueResult(decimal(value), unit));

/** The rate, and the two amounts in one unit. Exactly one of the three is missing. */
function givensOf(rate: Expr | undefined, first: Written | undefined, second: Written | undefined) {
  const written = [first, second].filter((amount) => amount !== undefined);
  const amounts = inOneUnit(written);
  if (written.length + (rate ? 1 : 0) !== 2 || (rate && !literalValue(rate))) return stuck('one-must-be-missing', {});
  if ('kind' in amounts) return amounts;
  const start = (line: Expr): Working => {
    const working = new Working(line);
    return areMixed(written) ? working.notice('same-unit-first') : working;
  };
  return {
    rate: rate && literalValue(rate),
    first: first && amounts[0]?.value,
    second: second && amounts.at(-1)?.value,
    unit: amounts[0]?.unit,
    start,
  };
}

export function solvePercent({ ask }: Question<'percent'>): Solved {
  const givens = givensOf(ask.rate, ask.whole, ask.part);
  if ('kind' in givens) return givens;
  const { first, second, unit, start } = givens;
  if (first?.isZero || (!first && (givens.rate?.isZero || second?.isZero))) return stuck('percent-of-nothing', {});
  const whole = first ?? (second as Rational).mul(HUNDRED).div(givens.rate as Rational);
  const rate = givens.rate ?? (second as Rational).div(whole).mul(HUNDRED);
  const share = { rate, whole, part: whole.mul(rate).div(HUNDRED), unit };
  if (!second) {
    const working = start(percentOf(rate, decimal(whole))).add('pose-percent', { ...share, sought: 'part' });
    addPart(working, share);
    return checked(working, share).done(working.start, valueResult(decimal(share.part), unit));
  }
  const working = start(equation(first ? by(percent(P), decimal(whole)) : percentOf(rate, X), decimal(second)));
  working.add('pose-percent', { ...share, sought: first ? 'rate' : 'whole' });
  (first ? addRate : addWhole)(working, share);
  if (first && ask.form === 'percent') working.meet('form');
  return first ? finding(checked(working, share), P, rate, '%') : finding(checked(working, share), X, whole, unit);
}

export function solvePercentChange({ ask }: Question<'percent-change'>): Solved {
  const givens = givensOf(ask.rate, ask.before, ask.after);
  if ('kind' in givens) return givens;
  const { rate, first: before, second: after, unit, start } = givens;
  const { change = 'increase' } = ask;
  const falls = change === 'decrease' || change === 'discount';
  const join = falls ? minus : plus;
  if ((before ?? after)?.sign !== 1 || rate?.sign === -1 || rate?.isZero) return stuck('needs-positive-amounts', {});
  if (before && after) {
    const part = falls ? before.sub(after) : after.sub(before);
    if (ask.change && part.sign < 0) return stuck('change-goes-the-other-way', { falls });
    const share = { rate: part.div(before).mul(HUNDRED), whole: before, part, unit };
    const [scaled, gap] = [
      by(percent(P), decimal(before)),
      minus(decimal(falls ? before : after), decimal(falls ? after : before)),
    ];
    const working = start(equation(scaled, gap)).add('pose-percent-change', {
      ...share,
      change,
      falls,
      sought: 'rate',
    });
    working.add('size-of-change', share, { ...to(equation(scaled, decimal(part))), ...blank(decimal(part), gap) });
    addRate(working, share);
    return finding(checked(ask.form === 'percent' ? working.meet('form') : working, share), P, share.rate, '%');
  }
  const size = rate as Rational;
  const left = falls ? HUNDRED.sub(size) : HUNDRED.add(size);
  if (left.sign < 0 || (left.isZero && !before)) return stuck('needs-positive-amounts', {});
  const whole = before ?? (after as Rational).mul(HUNDRED).div(left);
  const args = { rate: size, whole, part: whole.mul(size).div(HUNDRED), unit, change, falls };
  const result = { rate: left, whole, part: whole.mul(left).div(HUNDRED), unit };
  if (before) {
    const working = start(join(decimal(whole), percentOf(size, decimal(whole)))).add('pose-percent-change', {
      ...args,
      sought: 'after',
    });
    addPart(working, args, (line) => join(decimal(whole), line));
    working.add('apply-change', args, to(decimal(result.part)));
    return checked(working, result).done(working.start, valueResult(decimal(result.part), unit));
  }
  const working = start(equation(join(X, percentOf(size, X)), decimal(result.part))).add('pose-percent-change', {
    ...args,
    sought: 'before',
  });
  working.add('percent-that-is-left', args, {
    ...to(equation(percentOf(left, X), decimal(result.part))),
    ...blank(decimal(left), join(num(100), decimal(size))),
  });
  addWhole(working, result);
  return finding(checked(working, result), X, whole, unit);
}
