import { call, equation, FALSE, neg, num, or, power, quotient, TRUE, unbracketed, ZERO } from '../../../expr/build.js';
import { pretty } from '../../../expr/print.js';
import { Rational } from '../../../expr/rational.js';
import type { Expr } from '../../../expr/tree.js';
import { literalValue } from '../../../expr/walk.js';
import { radical, rootToExpr, simplifyRoot } from '../algebra/roots.js';
import { math } from '../wording.js';
import { isolateMoves } from './isolate.js';
import { solveLinearCases } from './linear.js';
import { eitherSideOnLine } from './number-lines.js';
import { eitherSide, rootOfLinear, TWO } from './roots.js';
import { onGraph, type Solving } from './solving.js';
import {
  equate,
  isClosed,
  isLetter,
  mentions,
  nodesOf,
  oneOf,
  plusMinus,
  type Relation,
  sidesOf,
} from './statements.js';

type Power = Expr & { kind: 'power' };

/** The one power, such as `(x - 3)²`, that holds every appearance of the unknown. */
export function lonePower(solving: Solving, line: Relation): Power | undefined {
  const [found] = nodesOf(line, (node) => node.kind === 'power' && mentions(node.base, solving.letter)) as Power[];
  const exponent = found && literalValue(found.exponent);
  if (!found || !exponent?.isInteger || exponent.top < 2n || solving.notation.tryRead(found.base)?.degree() !== 1)
    return undefined;
  const notation = solving.notation.withBlocks([found]);
  const [left, right] = sidesOf(line).map((side) => notation.tryRead(side));
  const gap = left && right && left.sub(right);
  return gap?.degree() === 1 && !mentions(notation.masked(line), solving.letter) ? found : undefined;
}

/** Gets the power on its own, then takes its root. */
export function solveByRoots(solving: Solving, start: Relation, target: Power): boolean {
  const moves = isolateMoves(start, unbracketed(target), solving.notation.withBlocks([target]));
  if (!moves) return false;
  solving.play(moves);
  const line = moves.at(-1)?.to ?? start;
  const value = solving.notation.read(sidesOf(line)[1]).value as Rational;
  const index = Number(literalValue(target.exponent)?.top);
  const base = unbracketed(target.base);
  const centre = rootOfLinear(solving.notation.read(base), solving.letter);
  solving.landmarks.push(num(centre));
  if (index === 2) solving.uses('square-roots');
  if (index % 2 === 0 && value.sign < 0) return noEvenRoot(solving, line, index);
  const root = value.root(index);
  solving.hasSurds ||= !root;
  if (!root)
    return index === 2
      ? takeIrrationalRoots(solving, line, base, value)
      : takeHigherRoot(solving, line, base, index, value);
  const written = solving.notation.number(root);
  const name = index === 2 ? 'square' : index === 3 ? 'cube' : `${index}th`;
  if (index % 2 === 1 || root.isZero) {
    const text = `Only ${math(written)} has ${index > 3 ? `${math(num(value))} as its ${name} power` : `the ${name} ${math(num(value))}`}, so there is just one case.`;
    solving.step({ title: `Take the ${name} root`, text, to: [equation(base, written)], picture: onGraph(line) });
    return true;
  }
  const cases = [equate(base, neg(written)), equate(base, written)];
  const half = solving.notation.number(value.div(Rational.of(index)));
  const task = solving.ask(`Take the ${name} root of both sides. What do you get?`, or(...cases), [
    {
      to: equation(base, written),
      feedback: `${math(neg(written))} works as well: an even power of a negative number is positive.`,
    },
    ...(root.mul(Rational.of(index)).equals(value)
      ? []
      : [
          {
            to: or(equation(base, neg(half)), equation(base, half)),
            feedback: `A root is not found by dividing by ${index}.`,
          },
        ]),
  ]);
  const text = `Two numbers give ${math(solving.notation.number(value))} when ${index === 2 ? 'squared' : `raised to the power ${index}`}: ${math(neg(written))} and ${math(written)}. That is why the curve meets the line twice.`;
  solving.step({ title: `Take ${name} roots`, text, to: [or(...cases)], picture: onGraph(line), task });
  const reach = root.div(solving.notation.read(base).leading.coefficient).abs();
  const ends = [centre.sub(reach), centre.add(reach)].map((end) => solving.notation.number(end));
  return solveLinearCases(
    solving,
    cases,
    eitherSideOnLine(solving.notation.number(centre), ends, solving.notation.number(reach)),
  );
}

function noEvenRoot(solving: Solving, line: Relation, index: number): boolean {
  const [left, right] = sidesOf(line);
  const base = unbracketed((left as Power).base);
  const size = radical(num(solving.notation.read(right).neg().value as Rational), index);
  const task = solving.ask(`Which real numbers make ${math(left)} equal to ${math(right)}?`, FALSE, [
    { to: equation(base, neg(size)), feedback: 'An even power of a negative number is positive.' },
    { to: TRUE, feedback: 'Try any number: the left side is never below 0.' },
  ]);
  const text = `${index === 2 ? 'A square' : 'An even power'} is never negative, so ${math(left)} cannot be ${math(right)}. The curve never reaches the line: there is **no real solution** here.`;
  solving.step({ title: 'Look at the signs', text, to: [FALSE], picture: onGraph(line), task });
  return true;
}

function takeIrrationalRoots(solving: Solving, line: Relation, base: Expr, value: Rational): boolean {
  const root = call('sqrt', num(value));
  const both = equation(base, plusMinus(root));
  const task = solving.ask('Take the square root of both sides. What do you get?', both, [
    { to: equation(base, root), feedback: 'The negative root has the same square.' },
    { to: equation(base, plusMinus(num(value.div(TWO)))), feedback: 'A square root is not a half.' },
  ]);
  const text = `Two numbers have the square ${math(num(value))}, one positive and one negative. The sign ± stands for both, and the curve meets the line once for each.`;
  solving.step({ title: 'Take square roots', text, to: [both], picture: onGraph(line), task });
  const simple = simplifyRoot(value);
  const simplified = rootToExpr(simple);
  if (!simple.outside.isOne) {
    const ends = [neg(simplified), simplified];
    const to = [equation(base, plusMinus(simplified))];
    solving.step({
      title: 'Simplify the root',
      text: whySimpler(value),
      to,
      picture: eitherSideOnLine(ZERO, ends, simplified),
    });
  }
  const linear = solving.notation.read(base);
  const [centre, slope] = [rootOfLinear(linear, solving.letter), linear.leading.coefficient];
  const square = value.div(slope.mul(slope));
  const { both: result, values } = eitherSide(centre, square);
  const listed = oneOf(solving.letter, values);
  if (isLetter(base, solving.letter)) {
    solving.step({
      title: 'Write both solutions',
      text: 'One solution takes the minus sign and the other the plus sign.',
      to: [listed],
      picture: eitherSideOnLine(ZERO, values, simplified),
    });
    return true;
  }
  const shift = linear.coefficient(solving.letter, 0).value as Rational;
  const orders = [
    ...(shift.isZero ? [] : [shift.sign < 0 ? `add ${math(num(shift.neg()))}` : `subtract ${math(num(shift))}`]),
    ...(slope.isOne ? [] : [`divide by ${math(num(slope))}`]),
  ];
  const distance = rootToExpr(simplifyRoot(square));
  solving.step({
    title: `Get ${pretty(solving.unknown)} on its own`,
    text: `On both sides, ${orders.join(', then ') || 'simplify'}. The two solutions lie ${math(distance)} either side of ${math(num(centre))}.`,
    to: [equation(solving.unknown, result), listed],
    picture: eitherSideOnLine(num(centre), values, distance),
  });
  return true;
}

/** Why the square root of a number can be written more simply. */
export function whySimpler(value: Rational): string {
  const { outside, inside } = simplifyRoot(value);
  const result = `${math(call('sqrt', num(value)))} is ${math(rootToExpr({ outside, inside }))}`;
  if (value.isInteger) {
    const square = num(outside.mul(outside));
    return `${math(num(value))} is ${math(square)} times ${math(num(inside))}, and the root of ${math(square)} is ${math(num(outside))}. So ${result}.`;
  }
  const [top, bottom] = [num(value.mul(Rational.of(outside.bottom ** 2n))), power(num(outside.bottom), num(2))];
  return `Write ${math(num(value))} as ${math(quotient(top, bottom))}, so that no root stays in the denominator, and take the root of the top and of the bottom. So ${result}.`;
}

function takeHigherRoot(solving: Solving, line: Relation, base: Expr, index: number, value: Rational): boolean {
  if (!isLetter(base, solving.letter) || !isClosed(sidesOf(line)[1])) return false;
  const simple = simplifyRoot(value, index);
  const root = rootToExpr(simple, index);
  const isOdd = index % 2 === 1;
  const both = [rootToExpr({ ...simple, outside: simple.outside.neg() }, index), root];
  const to = oneOf(solving.letter, isOdd ? [root] : both);
  solving.step({
    title: 'Take the root',
    text: isOdd
      ? 'An odd power takes each value exactly once, so its root undoes it and there is one solution.'
      : 'An even power is the same for a number and its opposite, so there are two solutions.',
    to: [to],
    task: solving.ask('Undo the power. Which line do you get?', to, [
      {
        to: oneOf(solving.letter, isOdd ? both : [root]),
        feedback: isOdd ? 'An odd power keeps the sign, so only one of these works.' : 'The negative root works too.',
      },
    ]),
    picture: onGraph(line),
  });
  return true;
}
