import { and, equation, FALSE, num, power, relation, symbol, unbracketed, ZERO } from '../../../../expr/build.js';
import { lcmBig, Rational } from '../../../../expr/rational.js';
import type { Expr } from '../../../../expr/tree.js';
import { mapChildren, sameTree, transform } from '../../../../expr/walk.js';
import { monomialOf } from '../../algebra/monomial.js';
import { Polynomial, toPolynomial } from '../../algebra/polynomial.js';
import { radical } from '../../algebra/roots.js';
import { baseAndExponent, distinct, exponentOf, isClosed, nodesOf, type Root, rootOf } from '../../algebra/trees.js';
import type { Quiz } from '../../step.js';
import { isolateBlock } from '../isolate.js';
import { realRoots, rootOfLinear } from '../roots.js';
import { raiseBothSides } from '../rules/powers.js';
import { piecesOfLine } from '../solution-set.js';
import { type Solving, slipping } from '../solving.js';
import { gapOf, isLetter, type Relation, sidesOf } from '../statements.js';
import { splitHiddenQuadratic } from './factoring.js';

const HIGHEST_INDEX = 6;

/** `x^(1/2)` as `√x`, and `x^(2/3)` as `∛(x²)`. */
const withRadicals = (line: Expr): Expr =>
  transform(line, (node) => {
    const exponent = exponentOf(node);
    if (!exponent || exponent.isInteger || exponent.sign < 0 || isClosed(node)) return node;
    const [base] = baseAndExponent(node);
    return radical(exponent.top === 1n ? base : power(base, num(exponent.top)), Number(exponent.bottom));
  });

const isRadical = (node: Expr): boolean => (rootOf(node)?.index ?? Infinity) <= HIGHEST_INDEX && !isClosed(node);

export const radicalsIn = (line: Expr): Expr[] => distinct(nodesOf(withRadicals(line), isRadical).map(unbracketed));

/** Ends the working at once if no number can go under all the even roots. */
export function hasEmptyDomain(solving: Solving): boolean {
  const { letter, unknown, view } = solving;
  const radicands = radicalsIn(solving.line)
    .map((root) => rootOf(root) as Root)
    .flatMap(({ radicand, index }) => (index % 2 === 0 && toPolynomial(radicand)?.degree() === 1 ? radicand : []));
  if (radicands.length < 2) return false;
  const bounds = radicands.map((radicand) => {
    const linear = toPolynomial(radicand) as Polynomial;
    return relation(unknown, linear.leading.coefficient.sign > 0 ? '>=' : '<=', num(rootOfLinear(linear, letter)));
  });
  if (piecesOfLine(and(...bounds)).length > 0) return false;
  solving.kind = 'radical';
  solving.mark(...bounds.map((bound) => sidesOf(bound)[1]));
  solving.line = and(...radicands.map((radicand) => relation(radicand, '>=', ZERO)));
  const mistakes = slipping({ 'looked-at-one-root': bounds[0] });
  solving.add('roots-exist-nowhere', { bounds, view }, { via: [and(...bounds)], after: FALSE, mistakes });
  return true;
}

/** Factors an equation such as `x^(2/3) - 2x^(1/3) - 24 = 0`, which is a quadratic in one root of the unknown. */
function splitQuadraticForm(solving: Solving): boolean {
  const { letter, unknown, line } = solving;
  const exponentAt = (node: Expr): Rational | undefined =>
    isLetter(baseAndExponent(node)[0], letter) ? (exponentOf(node) ?? Rational.ONE) : undefined;
  const written = nodesOf(line, (node) => node.kind === 'power').flatMap((node) => exponentAt(node) ?? []);
  const index = written.reduce((common, exponent) => lcmBig(common, exponent.bottom), 1n);
  if (written.length < 2 || index < 2n || index > HIGHEST_INDEX) return false;
  const inRoot = (node: Expr): Expr => {
    const count = exponentAt(node)?.mul(Rational.of(index));
    return count ? power(symbol(letter), num(count)) : mapChildren(node, inRoot);
  };
  const gap = gapOf(inRoot(line) as Relation);
  return gap !== undefined && splitHiddenQuadratic(solving, gap, radical(unknown, Number(index)));
}

/** Asks for the power of the side without a radical. "What is x²?" would answer itself. */
function powerQuiz(side: Expr, index: number, { notation }: Solving): Quiz | undefined {
  const base = side.kind === 'symbol' ? undefined : toPolynomial(side);
  if (!base) return undefined;
  const right = base.pow(index);
  const claim = (result: Polynomial): Expr => equation(power(side, num(index)), notation.expression(result));
  const slips = [
    ['raised-term-by-term', Polynomial.of(base.terms.flatMap((term) => Polynomial.of([term]).pow(index).terms))],
    ['multiplied-by-the-exponent', base.scale(index)],
  ] as const;
  const wrong = slips.flatMap(([slip, result]) => (result.equals(right) ? [] : { slip, claim: claim(result) }));
  return { kind: 'choice', right: claim(right), wrong };
}

/** Gets one radical on its own and raises both sides to the power that undoes it. */
export function removeRadical(solving: Solving): boolean {
  if (splitQuadraticForm(solving)) return true;
  const { letter, notation, view } = solving;
  const start = withRadicals(solving.line) as Relation;
  if (!sameTree(start, solving.line)) solving.add('write-power-as-root', {}, { after: start });
  const [plan] = radicalsIn(start)
    .map((target) => ({ target, steps: isolateBlock(start, target, { ...solving.setting, keepsCoefficient: true }) }))
    .flatMap(({ target, steps }) => (steps ? { target, steps } : []))
    .sort((a, b) => a.steps.length - b.steps.length);
  if (!plan) return false;
  const [left, right] = sidesOf(solving.take(...plan.steps).line);
  if (radicalsIn(left).length === 0) return false;
  const { radicand, index } = rootOf(plan.target) as Root;
  const value = toPolynomial(right)?.value?.div(monomialOf(left).coefficient);
  if (index % 2 === 0 && value && value.sign < 0) {
    const inner = toPolynomial(radicand);
    const mistakes = slipping({
      'root-can-be-negative': inner?.degree() === 1 && equation(radicand, num(value.pow(index))),
    });
    solving.mark(...((inner && realRoots(inner, letter)) ?? []));
    solving.add(
      'root-is-not-negative',
      { root: plan.target, value: notation.number(value), view },
      { after: FALSE, mistakes },
    );
    return true;
  }
  const moves = solving.moves();
  moves.apply(raiseBothSides, { index, needs: [] });
  const quiz = powerQuiz(right, index, solving);
  solving.takeGraphed(...moves.steps.map((step) => ({ ...step, isOneWay: index % 2 === 0, quiz })));
  return true;
}
