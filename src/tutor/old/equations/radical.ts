import { and, bracketed, equation, FALSE, num, power, relation, unbracketed, ZERO } from '../../../expr/build.js';
import { Rational } from '../../../expr/rational.js';
import type { Expr } from '../../../expr/tree.js';
import { literalValue, sameTree, transform } from '../../../expr/walk.js';
import type { Task } from '../../../spec/schema.js';
import { Polynomial } from '../algebra/polynomial.js';
import { radical } from '../algebra/roots.js';
import { choice } from '../tasks.js';
import { math } from '../wording.js';
import { isolateMoves } from './isolate.js';
import type { Notation } from './notation.js';
import { numberLine, rangeOver } from './number-lines.js';
import { splitQuadraticForm } from './quadratic-form.js';
import { realRoots, rootOfLinear } from './roots.js';
import { piecesOfLine } from './solution-set.js';
import { onGraph, type Solving } from './solving.js';
import { distinct, equate, isClosed, mapSides, nodesOf, type Relation, sidesOf } from './statements.js';

const HIGHEST_INDEX = 6;

function partsOf(node: Expr): { radicand: Expr; index: number } | undefined {
  if (node.kind !== 'call' || !node.args[0] || isClosed(node)) return undefined;
  const written = node.name === 'root' && node.args[1] ? literalValue(node.args[1])?.toNumber() : undefined;
  const index = node.name === 'sqrt' ? 2 : node.name === 'cbrt' ? 3 : written;
  return index && Number.isInteger(index) && index >= 2 && index <= HIGHEST_INDEX
    ? { radicand: unbracketed(node.args[0]), index }
    : undefined;
}

/** `x^(1/2)` as `√x`, and `x^(2/3)` as `∛(x²)`. */
function withRadicals(side: Expr): Expr {
  return transform(side, (node) => {
    const exponent = node.kind === 'power' && !isClosed(node.base) ? literalValue(node.exponent) : undefined;
    if (node.kind !== 'power' || !exponent || exponent.isInteger || exponent.sign < 0) return node;
    const base = unbracketed(node.base);
    return radical(exponent.top === 1n ? base : power(base, num(exponent.top)), Number(exponent.bottom));
  });
}

export const radicalsIn = (line: Expr): Expr[] =>
  distinct(nodesOf(withRadicals(line), (node) => partsOf(node) !== undefined).map(unbracketed));

/** A side raised to a power, with each power of a radical that cancels it replaced by its radicand. */
function raised(side: Expr, index: number, radicals: readonly Expr[], notation: Notation): Polynomial | undefined {
  const terms = notation
    .read(side)
    .pow(index)
    .terms.map((term) =>
      radicals.reduce<Polynomial | undefined>(
        (result, root) => {
          const name = notation.read(root).letters[0] as string;
          const { radicand, index: own } = partsOf(root) as { radicand: Expr; index: number };
          const times = Math.floor((term.powers.get(name) ?? 0) / own);
          const inner = notation.tryRead(radicand);
          return times === 0
            ? result
            : inner && result?.divide(Polynomial.letter(name, times * own)).quotient.mul(inner.pow(times));
        },
        Polynomial.of([term]),
      ),
    );
  return terms.every((term) => term !== undefined)
    ? terms.reduce((total, term) => total.add(term), Polynomial.ZERO)
    : undefined;
}

/** Ends the working at once if no number can go under all the even roots. */
export function hasEmptyDomain(solving: Solving, line: Relation): boolean {
  const { notation, letter, unknown } = solving;
  const radicands = radicalsIn(line)
    .flatMap((root) => partsOf(root) ?? [])
    .filter(({ radicand, index }) => index % 2 === 0 && notation.tryRead(radicand)?.degree() === 1);
  const bounds = radicands.map(({ radicand }) => {
    const linear = notation.read(radicand);
    return relation(unknown, linear.leading.coefficient.sign > 0 ? '>=' : '<=', num(rootOfLinear(linear, letter)));
  });
  const domain = and(...bounds);
  if (piecesOfLine(domain).length > 0) return false;
  const needs = and(...radicands.map(({ radicand }) => relation(radicand, '>=', ZERO)));
  solving.title = 'a radical equation';
  solving.landmarks.push(...radicands.map(({ radicand }) => num(rootOfLinear(notation.read(radicand), letter))));
  solving.line = needs;
  solving.step({
    title: 'See where the roots exist',
    text: 'What is under each root must not be negative. No number meets all these conditions at once, so there is **no solution**.',
    to: [domain, FALSE],
    picture: ({ landmarks }) => [numberLine(rangeOver(landmarks), ...bounds, FALSE)],
    task: solving.ask('Which numbers can go under all the roots?', FALSE, [
      { to: bounds[0] as Expr, feedback: 'That looks at only one of the roots.' },
    ]),
  });
  return true;
}

/** Gets one radical on its own and raises both sides to the power that undoes it. */
export function removeRadical(solving: Solving, written: Relation): boolean {
  if (splitQuadraticForm(solving, written)) return true;
  const start = mapSides(written, withRadicals);
  if (!sameTree(start, written)) {
    const text = 'A fractional exponent is a root: its denominator says which one.';
    solving.step({ title: 'Write the power as a root', text, to: [start] });
  }
  const radicals = radicalsIn(start);
  const notation = solving.notation.withBlocks(radicals);
  const plans = radicals.map((target) => ({
    target,
    moves: isolateMoves(start, target, notation, { keepCoefficient: true }),
  }));
  const [plan] = plans.filter(({ moves }) => moves).sort((a, b) => (a.moves?.length ?? 0) - (b.moves?.length ?? 0));
  const parts = plan && partsOf(plan.target);
  if (!plan?.moves || !parts) return false;
  const { radicand, index } = parts;
  const line = plan.moves.at(-1)?.to ?? start;
  const [left, right] = sidesOf(line);
  if (radicalsIn(left).length === 0) return false;
  solving.play(plan.moves);
  const inner = solving.notation.tryRead(radicand);

  const value = notation.read(right).value?.div(notation.read(left).leading.coefficient);
  if (index % 2 === 0 && value && value.sign < 0) {
    solving.landmarks.push(...((inner && realRoots(inner, solving.letter)) ?? []));
    const text = `The root sign means the root that is **not negative**, so ${math(plan.target)} can never be ${math(notation.number(value))}. The two graphs never meet.`;
    const mistake = {
      to: equate(radicand, num(value.pow(index))),
      feedback: `That would make the root ${math(num(value.neg()))}, not ${math(num(value))}.`,
    };
    const task =
      inner?.degree() === 1
        ? solving.ask('Look at the signs of the two sides. Which numbers are solutions?', FALSE, [mistake])
        : undefined;
    solving.step({ title: 'Look at the signs', text, to: [FALSE], picture: onGraph(line), task });
    return true;
  }
  const [first, second] = [left, right].map((side) => raised(side, index, radicals, notation));
  if (!second || (!first && !sameTree(left, plan.target))) return false;
  const to = equate(
    sameTree(left, plan.target) ? radicand : notation.write(first as Polynomial),
    notation.write(second),
  );
  const verb = index === 2 ? 'Square' : index === 3 ? 'Cube' : undefined;
  const order = verb ? `${verb} both sides` : `Raise both sides to the power ${index}`;
  const isSafe = index % 2 === 1;
  const caution = isSafe
    ? 'Different numbers have different odd powers, so no solution is gained or lost.'
    : `Opposite numbers have the same ${index === 2 ? 'square' : 'even power'}, so the new graphs may meet in extra places. Every result must be tested.`;
  solving.step({
    title: order,
    text: `${order} to undo the root. ${caution}`,
    to: [mapSides(line, (side) => power(side.kind === 'call' ? bracketed(side) : side, num(index))), to],
    oneWay: !isSafe,
    picture: onGraph(to),
    task: solving.taskCount < 2 ? askPower(right, index, notation) : undefined,
  });
  return true;
}

/** Asks for the power of the side without a radical. */
function askPower(side: Expr, index: number, notation: Notation): Task | undefined {
  const base = notation.read(side);
  // "What is x²?" would answer itself.
  if (radicalsIn(side).length > 0 || side.kind === 'symbol') return undefined;
  const asked = power(side, num(index));
  const termByTerm = base.terms
    .map((term) => Polynomial.of([term]).pow(index))
    .reduce((total, term) => total.add(term), Polynomial.ZERO);
  const wrong = [
    {
      result: termByTerm,
      feedback: 'A sum is not raised to a power term by term: multiply the whole bracket by itself.',
    },
    {
      result: base.scale(Rational.of(index)),
      feedback: `That multiplies by ${index}, which is not the same as the power.`,
    },
  ].filter(({ result }) => !result.equals(base.pow(index)));
  if (wrong.length === 0) return undefined;
  const option = (result: Polynomial): Expr => equation(asked, notation.write(result));
  return choice(
    `To undo the root, both sides are ${index === 2 ? 'squared' : index === 3 ? 'cubed' : `raised to the power ${index}`}. What is ${math(asked)}?`,
    { claim: option(base.pow(index)) },
    wrong.map(({ result, feedback }) => ({ claim: option(result), feedback })),
  );
}
