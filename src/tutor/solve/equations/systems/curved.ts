import { and, equation, iff, neg, or } from '../../../../expr/build.js';
import type { Expr } from '../../../../expr/tree.js';
import { literalValue, mapChildren, sameTree } from '../../../../expr/walk.js';
import type { Method } from '../../../problem/demands.js';
import { Polynomial, toPolynomial } from '../../algebra/polynomial.js';
import { squareRootOf } from '../../algebra/roots.js';
import { simplestNumber } from '../../algebra/surds.js';
import { distinct, mentions, put } from '../../algebra/trees.js';
import { Working } from '../../solution.js';
import { solveFor } from '../solve-for.js';
import type { SolveOptions } from '../solving.js';
import { equate, gapOf, isTruth, type Relation, standsAlone } from '../statements.js';
import { trial, type Values, valueQuiz } from '../truth.js';
import { asStatement } from './linear.js';
import { solvedFor } from './rows.js';
import type { FoundTogether } from './solve-system.js';

/** The letter, or its square, that is easiest to get from one row and put into the other. */
function pivotOf(rows: readonly Relation[], letters: readonly string[]) {
  const pivots = rows.flatMap((row, at) =>
    letters.toReversed().flatMap((letter) => {
      const gap = gapOf(row) as Polynomial;
      const exponent = gap.degree(letter);
      const slope = gap.coefficient(letter, exponent).value;
      if (!slope || exponent === 0 || (exponent === 2 && !gap.coefficient(letter, 1).isZero)) return [];
      const [subject, value] = [
        Polynomial.letter(letter, exponent).toExpr(),
        solvedFor(gap, letter, exponent).toExpr(),
      ];
      const replaced = (node: Expr): Expr => (sameTree(node, subject) ? value : mapChildren(node, replaced));
      const single = replaced(rows[1 - at] as Relation) as Relation;
      const isAlone = standsAlone(row, letter);
      const effort = (isAlone ? 0 : slope.abs().isOne ? 2 : 4) + gap.degree() + 3 * exponent;
      return mentions(single, letter) ? [] : [{ row: at, letter, subject, value, single, isAlone, effort }];
    }),
  );
  return pivots.sort((a, b) => a.effort - b.effort)[0];
}

/** The numbers that a letter can be, when it or its square is `value`. */
function partnersOf(subject: Expr, value: Expr | undefined): Expr[] | undefined {
  if (!value || subject.kind === 'symbol') return value && [value];
  const square = literalValue(value);
  if (!square || square.sign <= 0) return square && (square.isZero ? [value] : []);
  return distinct([neg(squareRootOf(square)), squareRootOf(square)]);
}

/** Two equations in two letters, such as a line and a parabola, or two circles about the origin. */
export function solveCurves(
  rows: readonly Relation[],
  letters: readonly string[],
  { method, decimals }: SolveOptions,
): FoundTogether | undefined {
  const isConic = (row: Relation): boolean => row.sides.every((side) => (toPolynomial(side)?.degree() ?? 3) <= 2);
  const pivot = rows.length === 2 && letters.length === 2 && rows.every(isConic) ? pivotOf(rows, letters) : undefined;
  const free = letters.find((letter) => letter !== pivot?.letter) as string;
  const found = pivot && solveFor(pivot.single, free, { decimals });
  if (!pivot || !found || isTruth(found.line, true)) return undefined;
  const { row, subject, value, single, isAlone } = pivot;
  const heights = found.roots.map((root) => simplestNumber(put(value, free, root), { oneFraction: true }));
  const partners = heights.map((height) => partnersOf(subject, height));
  if (!partners.every((each) => each !== undefined)) return undefined;
  const points = found.roots.flatMap((root, at) =>
    (partners[at] ?? []).map(
      (partner): Values => Object.fromEntries(letters.map((name) => [name, name === free ? root : partner])),
    ),
  );
  const [system, rearranged] = [and(...rows), rows.with(row, equate(subject, value))];
  const claims = [
    ...(isAlone ? [] : [iff(system, and(...rearranged))]),
    iff(isAlone ? system : and(...rearranged), and(...rearranged.with(1 - row, single))),
  ];
  const plane = { letters, original: rows, points };
  // Taking a multiple of one row from the other removes the same term, if only a number multiplies it there too.
  const cancels =
    method === 'elimination' &&
    gapOf(rows[1 - row] as Relation)?.degree(pivot.letter) === toPolynomial(subject)?.degree();
  const working = new Working(single)
    .add('substitute-into-curve', { row, subject, value, isAlone, cancels }, { claims })
    .take(...found.steps);
  const [first] = found.roots;
  const tried = first && trial(equate(value, subject), { [free]: first }, false);
  if (tried)
    working.add(
      'find-partners',
      { subject, roots: found.roots, tried, plane },
      {
        claims: found.roots.map((root, at) => equation(put(value, free, root), heights[at] as Expr)),
        quiz: valueQuiz(tried),
      },
    );
  const methods: Method[] = cancels ? ['elimination'] : ['substitution'];
  return { steps: working.steps, line: or(...points.map(asStatement)), plane, methods };
}
