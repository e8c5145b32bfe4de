import { call, equation, list, num, or, product, unbracketed, ZERO } from '../../../expr/build.js';
import { approximate } from '../../../expr/numeric.js';
import { Rational } from '../../../expr/rational.js';
import type { Expr } from '../../../expr/tree.js';
import { literalValue } from '../../../expr/walk.js';
import { type Factored, factoredToExpr } from '../algebra/factoring.js';
import { multiplyTerms, Polynomial, termToExpr } from '../algebra/polynomial.js';
import { inWords, math } from '../wording.js';
import { addMove } from './isolate.js';
import { applyRules, type Move } from './move.js';
import type { Notation } from './notation.js';
import { quadraticOf } from './roots.js';
import { labelFor } from './sketch.js';
import { type Drawing, onGraph, type Solving } from './solving.js';
import {
  distinct,
  flipped,
  isEquation,
  mapSides,
  type Relation,
  relate,
  sidesOf,
  swapped,
  termsOf,
  valueNear,
} from './statements.js';
import { tidyMoves } from './tidy.js';

const FACTOR_COLORS = ['orange', 'purple', 'red', 'yellow'] as const;

export const gapOf = (line: Relation, notation: Notation): Polynomial => {
  const [left, right] = sidesOf(line);
  return notation.read(left).sub(notation.read(right));
};

/** Moves to `polynomial = 0`, in falling powers, with whole coprime coefficients and a positive first one. */
export function standardFormMoves(start: Relation, notation: Notation): Move[] {
  const tidied = tidyMoves(start, notation);
  const zeroOnRight = (line: Relation): Move | undefined => {
    const [left, right] = sidesOf(line).map((side) => notation.read(side)) as [Polynomial, Polynomial];
    if (left.isZero || right.isZero) return undefined;
    const toRight = right.degree() >= left.degree() && left.sub(right).leading.coefficient.sign < 0;
    const move = addMove(
      line,
      (toRight ? left : right).neg(),
      notation,
      `That leaves 0 on one side${toRight ? ', which is written on the right' : ''}.`,
    );
    const to = mapSides(move.to, (side) => notation.write(notation.read(side)));
    return {
      ...move,
      title: 'Get 0 on one side',
      shown: undefined,
      to: notation.read(sidesOf(to)[0]).isZero ? swapped(to) : to,
    };
  };
  const arrange = (line: Relation): Move | undefined => {
    const turned = notation.read(sidesOf(line)[0]).isZero ? swapped(line) : line;
    const degrees = termsOf(sidesOf(turned)[0]).map((term) => notation.read(term).degree());
    if (turned === line && degrees.every((degree, at) => at === 0 || degree < (degrees[at - 1] as number)))
      return undefined;
    const to = mapSides(turned, (side) => notation.write(notation.read(side)));
    return {
      title: 'Put the terms in order',
      text: 'Write the highest power first, with 0 on the right.',
      from: line,
      to,
    };
  };
  const reduce = (line: Relation): Move | undefined => {
    const polynomial = gapOf(line, notation);
    const content = polynomial.content();
    if (content.isOne) return undefined;
    const divides = content.isInteger && !content.neg().isOne;
    const amount = num(divides ? content : content.inverse());
    const result = relate([polynomial.primitive().toExpr(), ZERO], line.ops);
    const flips = content.sign < 0 && !isEquation(line);
    const gain = content.neg().isOne
      ? 'That makes the first term positive'
      : divides
        ? 'It goes into every term, so the numbers get smaller'
        : 'That leaves whole numbers';
    return {
      title: 'Make the numbers simple',
      text: `${divides ? 'Divide' : 'Multiply'} both sides by ${math(amount)}. ${gain}, and 0 stays 0.${flips ? ' The number is negative, so **the sign turns round**.' : ''}`,
      from: line,
      to: flips ? flipped(result) : result,
      action: { verb: divides ? 'divide' : 'multiply', amount },
    };
  };
  return [...tidied, ...applyRules(tidied.at(-1)?.to ?? start, [zeroOnRight, arrange, reduce])];
}

/** Brings the line to standard form, showing how the graphs move while their crossings keep their place. */
export function toStandardForm(solving: Solving, start: Relation): Relation {
  const moves = standardFormMoves(start, solving.notation);
  solving.play(moves, (move) => onGraph(move.to));
  return moves.at(-1)?.to ?? start;
}

function howItFactors(polynomial: Polynomial, { factors }: Factored, letter: string): string {
  const common = polynomial.commonFactor();
  if (common.degree() > 0) {
    const more =
      factors.length > 2 || factors.some(({ factor, multiplicity }) => multiplicity > 1 && factor.terms.length > 1);
    return `Every term contains ${math(common.toExpr())}, so take it out${more ? ', and factor what is left' : ''}. Dividing by it instead would lose the solution 0.`;
  }
  const parts = factors.map(({ factor }) => factor);
  const [first, second = first] = parts as [Polynomial, Polynomial?];
  if (polynomial.degree() > 2) {
    const coefficients = polynomial.coefficients(letter) ?? [];
    const [d, c, b, a] = coefficients as [Rational, Rational, Rational, Rational];
    if (polynomial.terms.length === 2)
      return 'This is a sum or difference of two powers, which has a standard factorisation.';
    if (coefficients.length === 4 && a.mul(d).equals(b.mul(c)))
      return 'Group the terms in pairs and take a common factor out of each pair. The same bracket appears twice, so take that out too, and factor what is left if you can.';
    if (coefficients.length === 5 && c.isZero && a.isZero)
      return `Only even powers appear, so factor it as a quadratic in ${math(Polynomial.letter(letter, 2).toExpr())}, and then factor each bracket if you can.`;
    return first.degree() === 1
      ? `Try small numbers: one that makes the left side 0 gives a factor, here ${math(first.toExpr())}. Divide by that factor and factor what is left.`
      : 'Write the left side as a product of quadratics.';
  }
  const { a, b, c } = quadraticOf(polynomial, letter);
  const [lead, tail] = [
    Polynomial.of([first.leading]).toExpr(),
    num((first.coefficient(letter, 0).value as Rational).abs()),
  ];
  if (b.isZero)
    return `This is a difference of two squares, those of ${math(lead)} and ${math(tail)}. It is their sum times their difference.`;
  if (parts.length === 1)
    return `The end terms are the squares of ${math(lead)} and ${math(tail)}, and the middle term is twice their product. So this is a perfect square.`;
  const cross = (one: Polynomial, other: Polynomial): Expr =>
    num(one.leading.coefficient.mul(other.coefficient(letter, 0).value as Rational));
  const pair = inWords([math(cross(second, first)), math(cross(first, second))]);
  return a.isOne
    ? `Look for two numbers that multiply to ${math(num(c))} and add to ${math(num(b))}: they are ${pair}. The four parts of the rectangle add up to the left side.`
    : `Look for two numbers that multiply to ${math({ ...product(num(a), num(c)), style: 'dot' } as Expr)} and add to ${math(num(b))}: they are ${pair}. Split the middle term that way, and the four parts make a rectangle.`;
}

/** The factors with the signs of their numbers changed: the usual slips. */
function signSlips(polynomial: Polynomial, { factors }: Factored, letter: string): Polynomial[][] {
  const parts = factors.flatMap(({ factor, multiplicity }) => Array.from({ length: multiplicity }, () => factor));
  if (polynomial.degree() !== 2) return [];
  const turned = (factor: Polynomial): Polynomial => factor.sub(factor.coefficient(letter, 0).scale(2));
  const slips = [parts.map(turned), parts.map((factor, at) => (at === 1 ? turned(factor) : factor))];
  const expanded = (slip: Polynomial[]): Polynomial => slip.reduce((total, factor) => total.mul(factor));
  return slips.filter(
    (slip, at) => ![polynomial, ...slips.slice(0, at).map(expanded)].some((other) => other.equals(expanded(slip))),
  );
}

/** The area model of a product, with its cells worked out. */
export function rectangleOf(down: Polynomial, across: Polynomial): Expr {
  const edge = ({ terms }: Polynomial): Expr => list(terms.map((term) => termToExpr(term)));
  const cells = down.terms.map((row) => list(across.terms.map((column) => termToExpr(multiplyTerms(row, column)))));
  return call('areaModel', edge(down), edge(across), list(cells));
}

/** Writes the left side of a line in standard form as a product. */
export function factorLeftSide(solving: Solving, line: Relation, factored: Factored): Relation {
  const polynomial = gapOf(line, solving.notation);
  const to = relate([factoredToExpr(factored), ZERO], line.ops);
  const mistakes = signSlips(polynomial, factored, solving.letter).map((slip) => ({
    to: relate([product(...slip.map((factor) => factor.toExpr())), ZERO], line.ops),
    feedback: `That multiplies out to ${math(slip.reduce((total, factor) => total.mul(factor)).toExpr())}.`,
  }));
  const first = factored.factors[0]?.factor as Polynomial;
  solving.step({
    title: 'Factor',
    text: howItFactors(polynomial, factored, solving.letter),
    to: [to],
    picture: () => [rectangleOf(first, polynomial.divide(first).quotient)],
    task: solving.ask(
      'Factor the left side. Which line do you get?',
      to,
      isEquation(line) ? mistakes : [],
      'Multiply each pair of brackets out and compare.',
    ),
  });
  return to;
}

/** The factors that hold a letter, if the side is written as a product. */
export function writtenFactors(side: Expr, notation: Notation): Expr[] | undefined {
  const { coefficient, rest } = notation.split(side);
  const isPower = (factor: Expr): boolean =>
    factor.kind === 'power' && (literalValue(factor.exponent)?.compare(Rational.ONE) ?? 0) > 0;
  if (coefficient.isZero || (rest.length < 2 && !rest.some(isPower))) return undefined;
  return distinct(rest.map((factor) => unbracketed(factor.kind === 'power' && isPower(factor) ? factor.base : factor)));
}

/** The product and each of its factors as graphs: the product is 0 exactly where one of them is. */
export const factorGraphs =
  (whole: Expr, factors: readonly Expr[]): Drawing =>
  ({ sketch, letter, landmarks, across }) => [
    sketch.axesFor([whole], letter, across, landmarks),
    sketch.curve(whole, letter, { color: 'blue', key: 'side0', label: 'product' }),
    ...factors
      .slice(0, FACTOR_COLORS.length)
      .map((factor, at) =>
        sketch.curve(factor, letter, { color: FACTOR_COLORS[at], stroke: 'dashed', label: labelFor(factor, 'factor') }),
      ),
    ...landmarks
      .filter((at) => factors.some((factor) => Math.abs(valueNear(factor, letter, approximate(at))) < 1e-9))
      .map((at, index) => sketch.dot(at, ZERO, { color: 'green', key: `meeting${index}` })),
  ];

/** From `product = 0` to one case for each factor. */
export function splitProduct(solving: Solving, side: Expr, factors: readonly Expr[]): void {
  const to = or(...factors.map((factor) => equation(factor, ZERO)));
  const constant = solving.notation.split(side).coefficient;
  const aside = constant.abs().isOne ? '' : ` The number ${math(solving.notation.number(constant))} is never 0.`;
  const text =
    factors.length === 1
      ? `A power is 0 only when the number being multiplied is 0, so there is just one case.${aside}`
      : `A product is 0 only when one of its factors is 0.${aside} The curve meets the axis exactly where a dashed factor does.`;
  solving.uses('factoring');
  solving.step({ title: 'Set each factor to 0', text, to: [to], picture: factorGraphs(side, factors) });
}
