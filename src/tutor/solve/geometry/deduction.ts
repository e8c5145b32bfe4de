import { and, equation, iff, num, ONE, relation, symbol, ZERO } from '../../../expr/build.js';
import { approximate } from '../../../expr/numeric.js';
import type { Expr } from '../../../expr/tree.js';
import { contains, mapChildren, sameTree, symbolsOf, transform } from '../../../expr/walk.js';
import { isClosed, mentions, termsOf } from '../algebra/trees.js';
import { isolate, occurrences } from '../equations/isolate.js';
import { inverseOf } from '../equations/rules/powers.js';
import { solveFor } from '../equations/solve-for.js';
import { isLetter, mapSides, type Relation, sidesOf, swapped } from '../equations/statements.js';
import { type Values, withValues } from '../equations/truth.js';
import { Working } from '../solution.js';
import type { Step } from '../step.js';
import { folded, numberQuiz } from './arithmetic.js';
import { type Law, ONE_WAY } from './laws.js';

/** One measure found from one law. */
export interface Deduction {
  readonly kind: 'deduction';
  readonly law: Law;
  readonly letter: string;
  readonly value: Expr;
  /** The law with all that was known put in, and then with its arithmetic done. */
  readonly lines: readonly Relation[];
  /** From the last of those lines to the value. */
  readonly steps: readonly Step[];
  /** What must be said of the letter for there to be one solution. */
  readonly limits: readonly Expr[];
}

const isPi = (node: Expr): boolean => node.kind === 'constant';

/** The letter is in several terms, as the radius is in the surface of a cylinder. */
function solveAsQuadratic(line: Relation, letter: string, decimals: boolean) {
  if (!line.sides.flatMap(termsOf).every((term) => contains(term, isPi))) return undefined;
  const plain = mapSides(line, (side) =>
    folded(
      transform(side, (node) => (isPi(node) ? ONE : node)),
      decimals,
    ),
  );
  const found = solveFor(plain, letter, { decimals });
  const [value, other] = found?.roots.filter((root) => approximate(root) > 0) ?? [];
  if (!found || !value || other) return undefined;
  const limits = [relation(symbol(letter), '>', ZERO)];
  const rejected = found.roots.filter((root) => root !== value);
  const claims = [iff(and(found.line, ...limits), equation(symbol(letter), value))];
  const { steps } = new Working(plain).take(...found.steps).add('reject-roots', { letter, rejected }, { claims });
  return { value, steps, limits, plain };
}

/** Uses a law in which just one measure is unknown. */
export function deduce(law: Law, known: Values, decimals: boolean): Deduction | undefined {
  const [letter, another] = symbolsOf(law.rule).filter((name) => !known[name]);
  if (!letter || another || (ONE_WAY.has(law.id) && !isLetter(sidesOf(law.rule)[0], letter))) return undefined;
  const put = withValues(law.rule, known) as Relation;
  const line = mentions(sidesOf(put)[0], letter) ? put : swapped(put);
  const tidy = mapSides(line, (side) => folded(side, decimals));
  const partly = mapSides(line, (side) =>
    isClosed(side) ? mapChildren(side, (part) => folded(part, decimals)) : side,
  );
  const own = { kind: 'deduction', law, letter } as const;
  if (isLetter(sidesOf(line)[0], letter))
    return { ...own, value: sidesOf(tidy)[1], lines: [line, partly, tidy], steps: [], limits: [] };
  if (occurrences(tidy, letter) > 1) {
    const solved = solveAsQuadratic(tidy, letter, decimals);
    return solved && { ...own, ...solved, lines: [line, tidy, solved.plain] };
  }
  const found = isolate(tidy, letter, { decimals, isPositive: true });
  if (found?.line.kind !== 'relation' || isClosed(found.line)) return undefined;
  const [unknown, value] = sidesOf(found.line);
  if (!Number.isFinite(approximate(value))) return undefined;
  const limits: Expr[] = [];
  const last = found.steps.findLast(({ rule }) => rule !== 'swap-sides');
  const steps = found.steps.map((step): Step => {
    if (step.rule === 'invert-ratio') limits.push(relation(unknown, '>', ZERO), relation(unknown, '<', num(90)));
    else if (step.rule === 'take-roots' && step.args.which === 'positive') limits.push(relation(unknown, '>', ZERO));
    else return step === last && !step.mistakes?.length ? { ...step, quiz: numberQuiz(value, value) } : step;
    const quiz = numberQuiz(
      step.rule === 'take-roots' ? step.args.root : inverseOf(step.args.ratio, sidesOf(step.before)[1]),
      sidesOf(step.after)[1],
    );
    return { ...step, before: and(step.before, ...limits), quiz };
  });
  return { ...own, value, lines: [line, sameTree(tidy, line) ? line : tidy], steps, limits };
}
