import { call, decimal, difference, equation, iff, num, symbol, ZERO } from '../../../expr/build.js';
import type { Expr } from '../../../expr/tree.js';
import { symbolsOf } from '../../../expr/walk.js';
import { toPolynomial } from '../algebra/polynomial.js';
import { sizeOf } from '../coordinates/lines.js';
import { chain, figured, filled } from '../formula.js';
import { putIn } from '../numbers/evaluate.js';
import { amountOf, blank, minus, plus } from '../numbers/numerals.js';
import { evaluated } from '../patterns/tables.js';
import { type Question, type Solved, stuck, Working } from '../solution.js';
import { Sought } from '../sought.js';
import { arePositive } from './areas.js';

const STRAIGHT = num(180);
/** Nearer than this to a straight line, the figure cannot be drawn. */
const isDrawable = (degrees: Expr | undefined): boolean => Math.abs((sizeOf(degrees)?.toNumber() ?? 0) - 90) <= 80;

export function transversal({ ask }: Question<'transversal'>): Solved {
  const { pair, angles } = ask;
  const [first, second] = angles as [Expr, Expr?];
  const [letter, another] = symbolsOf(...angles);
  const partnerOf = (angle: Expr): Expr => (pair === 'co-interior' ? minus(STRAIGHT, angle) : angle);
  const refusal = stuck('untaught', { maths: angles });
  if (!second) {
    if (!isDrawable(first)) return refusal;
    const [sought, other] = [new Sought(ask, plus(partnerOf(first), ZERO)), evaluated(partnerOf(first))];
    const args = { pair, angles, size: first, other };
    const working = new Working(ZERO)
      .add('pose-transversal', { ...args, names: sought.names })
      .add('relate-the-angles', args, {
        claims: [chain(sought.at(), ...(pair === 'co-interior' ? [partnerOf(first)] : []), other)],
        ...blank(other, sought.at()),
      });
    return sought.found(working, [other], '°');
  }
  const tie = pair === 'co-interior' ? equation(plus(first, second), STRAIGHT) : equation(first, second);
  const gap = toPolynomial(difference(partnerOf({ ...first, parens: true }), { ...second, parens: true }));
  const [start, rate] = [0, 1].map((degree) => gap?.coefficient(letter ?? '', degree).value);
  if (!letter || another || angles.length > 2 || gap?.degree() !== 1 || !start || !rate) return refusal;
  const root = decimal(start.neg().div(rate));
  const filledIn = [first, second].map((angle) => putIn(angle, { [letter]: root }));
  const [size, other] = filledIn.map(evaluated) as [Expr, Expr];
  if (!isDrawable(size)) return refusal;
  const args = { pair, angles, size, other, letter };
  const [solved, collected] = [
    equation(symbol(letter), root),
    equation(filled`${decimal(rate.abs())}*${symbol(letter)}`, decimal(rate.abs().mul(amountOf(root)))),
  ];
  const checks = angles.flatMap((angle, at) =>
    symbolsOf(angle).length > 0 && angle.kind !== 'symbol' ? equation(filledIn[at] as Expr, at ? other : size) : [],
  );
  return new Working(tie)
    .add('pose-transversal', { ...args, names: [] })
    .add('relate-the-angles', args)
    .add('solve-for-the-angles', args, {
      via: rate.abs().isOne ? [] : [collected],
      after: solved,
      claims: checks,
      quiz: { kind: 'root', answer: root, solves: tie },
    })
    .done(call('solve', tie, symbol(letter)), { kind: 'roots', values: [root], unknowns: [letter] }, [
      iff(tie, solved),
    ]);
}

export function backBearing({ ask }: Question<'back-bearing'>): Solved {
  const size = sizeOf(ask.degrees);
  if (!size?.isInteger || size.toNumber() % 180 === 0 || Math.abs(size.toNumber() - 180) > 180)
    return stuck('untaught', { maths: [ask.degrees] });
  const degrees = num(size);
  const turned = (size.toNumber() < 180 ? plus : minus)(degrees, STRAIGHT);
  const sought = new Sought(ask, call('mod', plus(degrees, STRAIGHT), num(360)));
  const args = { degrees, back: evaluated(turned), letters: ask.letters };
  const working = new Working(ZERO)
    .add('pose-bearing', { ...args, names: sought.names })
    .add('turn-right-round', args, { claims: [chain(sought.at(), turned, args.back)], ...blank(args.back, turned) });
  return sought.found(working, [args.back], '°');
}

export function drawTriangle({ ask }: Question<'draw-triangle'>): Solved {
  const { letters, base, degrees, side, farDegrees } = ask;
  const third = farDegrees && minus(STRAIGHT, { ...plus(degrees, farDegrees), parens: true });
  const isDrawn =
    !side !== !third &&
    arePositive([base, side ?? base]) &&
    [degrees, farDegrees ?? degrees, third ? evaluated(third) : degrees].every(isDrawable);
  if (!isDrawn || !/^(?!.*(.).*\1)[A-Z]{3}$/.test(letters)) return stuck('untaught', { maths: [base, degrees] });
  const reach = side ?? figured`${base}*sin(${farDegrees as Expr}°)/sin(${evaluated(third as Expr)}°)`;
  const apex = figured`polar((0, 0), ${reach}, ${degrees}°)`;
  const sought = new Sought(ask, third ?? figured`length((0, 0), ${apex})`);
  const args = { letters, base, degrees, side, farDegrees, apex, names: sought.names };
  const outside = minus(STRAIGHT, degrees);
  const goal = equation(sought.at(), third ? evaluated(third) : reach);
  const working = new Working(ZERO)
    .add('rule-the-base', args)
    .add('measure-an-angle', { ...args, isFar: false }, blank(evaluated(outside), outside));
  if (third) working.add('measure-an-angle', { ...args, isFar: true });
  return working
    .add('close-the-triangle', args, {
      claims: [third ? chain(sought.at(), third, evaluated(third)) : goal],
      ...(third && blank(evaluated(third), third)),
    })
    .demonstrated(goal);
}
