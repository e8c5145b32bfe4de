import { bracketed, product, quotient, sum } from '../../../expr/build.js';
import { pretty } from '../../../expr/print.js';
import type { Rational } from '../../../expr/rational.js';
import type { Expr } from '../../../expr/tree.js';
import { literalValue, sameTree } from '../../../expr/walk.js';
import { Polynomial } from '../algebra/polynomial.js';
import { math } from '../wording.js';
import { applyRules, everySide, type Move } from './move.js';
import type { Notation } from './notation.js';
import { flipped, isEquation, isInequality, mapSides, type Relation, swapped, termsOf } from './statements.js';
import { tidyMoves } from './tidy.js';

export interface IsolateOptions {
  readonly alwaysClear?: boolean;
  /** Stop at `3√x = …`, where dividing would only bring in fractions. */
  readonly keepCoefficient?: boolean;
}

/**
 * The moves that leave `target`, a letter or a block, alone on the left (or in the middle of three parts), or
 * that end on a line without it. Undefined if the line is not linear in it.
 */
export function isolateMoves(
  line: Relation,
  target: Expr,
  notation: Notation,
  options: IsolateOptions = {},
): Move[] | undefined {
  const name = notation.read(target).letters[0] as string;
  const sides = line.sides.map((side) => notation.tryRead(side));
  if (!sides.every((side) => side !== undefined)) return undefined;
  const [first, second, third] = sides as [Polynomial, Polynomial, Polynomial?];
  const varying = third ? second : first.sub(second);
  if (varying.degree(name) > 1 || !varying.coefficient(name, 1).value) return undefined;
  if (third && (first.degree(name) > 0 || third.degree(name) > 0)) return undefined;

  const withTarget = (side: Expr): Polynomial =>
    Polynomial.of(notation.read(side).terms.filter((term) => term.powers.has(name)));
  const homeOf = (current: Relation): number => current.sides.findIndex((side) => !withTarget(side).isZero);
  const gather = (current: Relation): Move | undefined => {
    const [left, right] = current.sides.map(withTarget) as [Polynomial, Polynomial];
    if (third || left.isZero || right.isZero) return undefined;
    const smaller = left.sub(right).leading.coefficient.sign < 0 ? left : right;
    const why = left.equals(right)
      ? `Both sides have the same amount of ${math(target)}, so it disappears altogether.`
      : `That leaves ${math(target)} on one side only: the side that had more of it.`;
    return addMove(current, smaller.neg(), notation, why);
  };
  const clearRest = (current: Relation): Move | undefined => {
    const home = current.sides[homeOf(current)];
    const rest = home && notation.read(home).sub(withTarget(home));
    if (!home || !rest || rest.isZero) return undefined;
    const kept = math(notation.addTo(home, rest.neg()));
    const undone = rest.terms.length > 1 ? 'the other terms' : `the ${math(notation.write(rest))}`;
    return addMove(current, rest.neg(), notation, `That cancels ${undone} and leaves ${kept} on its own.`);
  };
  const unscale = (current: Relation): Move | undefined => {
    const home = current.sides[homeOf(current)];
    if (!home) return undefined;
    const { coefficient } = withTarget(home).leading;
    if (
      options.keepCoefficient &&
      coefficient.isInteger &&
      current.sides.some((side) => !notation.read(side).scale(coefficient.inverse()).content().isInteger)
    )
      return undefined;
    return scaleMove(current, home, target, notation);
  };
  const turn = (current: Relation): Move | undefined => {
    if (third ? !current.ops[0]?.startsWith('>') : homeOf(current) !== 1) return undefined;
    const text = third
      ? 'Read it from the other end, so that the smaller number comes first, as it does on the number line.'
      : isEquation(current)
        ? `An equation reads the same both ways, so write ${math(target)} first.`
        : `Write ${math(target)} first. The sign turns with the sides, so that it still points at the smaller one.`;
    return { title: 'Swap the sides', text, from: current, to: swapped(current) };
  };
  const tidied = tidyMoves(line, notation, options.alwaysClear);
  return [...tidied, ...applyRules(tidied.at(-1)?.to ?? line, [gather, clearRest, unscale, turn])];
}

/** Adds an amount to every side. A negative amount is spoken of as subtracting. */
export function addMove(line: Relation, amount: Polynomial, notation: Notation, why: string): Move {
  const subtracts = amount.leading.coefficient.sign < 0;
  const size = notation.write(subtracts ? amount.neg() : amount);
  const order = subtracts
    ? `Subtract ${math(size)} from ${everySide(line)}`
    : `Add ${math(size)} to ${everySide(line)}`;
  const written = notation.write(amount);
  const cancels = (side: Expr): boolean =>
    notation.read(side).add(amount).terms.length < notation.read(side).terms.length;
  const home = Math.max(0, line.sides.findIndex(cancels));
  const elsewhere = (other: Polynomial): Relation =>
    mapSides(line, (side, at) => notation.addTo(side, at === home ? amount : other));
  const keeps = isEquation(line) ? '' : ' Adding or subtracting never changes which side is greater.';
  const name = pretty(size);
  return {
    title: name.length > 16 ? 'Move the other terms across' : `${subtracts ? 'Subtract' : 'Add'} ${name}`,
    text: `${order}. ${why}${keeps}`,
    from: line,
    shown: mapSides(line, (side) => sum(...termsOf(side), ...termsOf(written))),
    to: elsewhere(amount),
    action: { verb: 'add', amount: written },
    question: {
      prompt: `${order}. What do you get?`,
      hint: `Do exactly the same to ${everySide(line)}.`,
      mistakes: [
        {
          to: elsewhere(amount.neg()),
          feedback: `That ${subtracts ? 'subtracts on one side but adds' : 'adds on one side but subtracts'} on the other.`,
        },
        { to: elsewhere(Polynomial.ZERO), feedback: 'That changes one side only.' },
      ],
    },
  };
}

/** Undoes whatever number multiplies or divides the target in `term`. */
function scaleMove(line: Relation, term: Expr, target: Expr, notation: Notation): Move | undefined {
  const { coefficient } = notation.read(term).leading;
  const times = (by: Rational): Relation =>
    mapSides(line, (side) => (side === term ? target : notation.write(notation.read(side).scale(by))));
  if (coefficient.isOne) {
    if (sameTree(term, target)) return undefined;
    return { title: 'Simplify', text: `${math(term)} is just ${math(target)}.`, from: line, to: times(coefficient) };
  }
  const isDivided = (term.kind === 'neg' ? term.arg : term).kind === 'quotient';
  const multiplies = coefficient.neg().isOne || (!coefficient.isInteger && (isDivided || !notation.decimals));
  const amount = notation.number(multiplies ? coefficient.inverse() : coefficient);
  const flips = isInequality(line) && coefficient.sign < 0;
  const oriented = (result: Relation): Relation => (flips ? flipped(result) : result);
  const to = oriented(times(coefficient.inverse()));
  const order = `${multiplies ? 'Multiply' : 'Divide'} ${everySide(line)} by ${math(amount)}`;
  const reason = coefficient.neg().isOne
    ? `That turns ${math(term)} into its opposite, ${math(target)}.`
    : !multiplies
      ? `That undoes the multiplication, and leaves a single ${math(target)}.`
      : isDivided && literalValue(amount)?.toDecimal()
        ? `That undoes the division, and leaves a whole ${math(target)}.`
        : `It is the reciprocal of ${math(notation.number(coefficient))}, so together they make 1.`;
  const direction = flips
    ? ' A negative number reverses the order, so **the sign turns round**.'
    : isInequality(line)
      ? ' The number is positive, so the sign stays as it is.'
      : '';
  const grouped = (side: Expr): Expr => (side.kind === 'sum' || side.kind === 'neg' ? bracketed(side) : side);
  const subtracted = mapSides(line, (side) =>
    side === term ? target : notation.addTo(side, Polynomial.constant(coefficient.neg())),
  );
  const signSlip = flips
    ? { to: flipped(to), feedback: 'Multiplying or dividing by a negative number turns the sign round.' }
    : isInequality(line)
      ? { to: flipped(to), feedback: 'The sign turns round only when you multiply or divide by a negative number.' }
      : coefficient.sign < 0 || multiplies
        ? {
            to: times(coefficient.inverse().neg()),
            feedback: 'Check the sign: like signs give a positive result, unlike signs a negative one.',
          }
        : { to: subtracted, feedback: `${math(term)} is a product, so subtracting does not undo it.` };
  return {
    title: `${multiplies ? 'Multiply' : 'Divide'} by ${pretty(amount)}`,
    text: `${order}. ${reason}${direction}`,
    from: line,
    shown: oriented(
      mapSides(line, (side) =>
        multiplies ? ({ ...product(amount, grouped(side)), style: 'dot' } as Expr) : quotient(side, amount),
      ),
    ),
    to,
    action: { verb: multiplies ? 'multiply' : 'divide', amount },
    flips,
    question: {
      prompt: `Get ${math(target)} on its own. Which line do you get?`,
      hint: `${order}.`,
      mistakes: [
        signSlip,
        {
          to: oriented(times(coefficient)),
          feedback: `That ${multiplies ? 'divides' : 'multiplies'} the other side by ${math(amount)}. Do the same to ${everySide(line)}.`,
        },
      ],
    },
  };
}

/** Linear statements have the same key exactly when they have the same solutions. */
export function solutionKey(line: Expr, notation: Notation): string | undefined {
  if (line.kind !== 'relation') return undefined;
  const keys = line.ops.map((op, at) => {
    const [left, right] = [line.sides[at], line.sides[at + 1]].map((side) => notation.tryRead(side as Expr));
    const gap = left && right && (op.startsWith('>') ? right.sub(left) : left.sub(right));
    if (!gap || gap.degree() > 1) return undefined;
    if (gap.value) return String(op === '=' ? gap.isZero : gap.value.sign < 0 || (gap.isZero && op.endsWith('=')));
    const lead = gap.leading.coefficient;
    return `${pretty(gap.scale((op === '=' ? lead : lead.abs()).inverse()).toExpr())} ${op.replace('>', '<')}`;
  });
  return keys.includes(undefined) ? undefined : keys.sort().join();
}
