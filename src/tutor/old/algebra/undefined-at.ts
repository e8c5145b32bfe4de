import { and, call, equation, FALSE, iff, num, or, quotient, relation, symbol, ZERO } from '../../../expr/build.js';
import { pretty } from '../../../expr/print.js';
import type { Expr } from '../../../expr/tree.js';
import { substitute, symbolsOf } from '../../../expr/walk.js';
import type { MathSpec } from '../../../spec/schema.js';
import { numberLine, rangeOver } from '../equations/number-lines.js';
import { intervalNotation, piecesOfLine, resultOfSet } from '../equations/solution-set.js';
import { blank, blankSolving } from '../tasks.js';
import { inWords, math } from '../wording.js';
import { divisorsIn, excludedValues } from './excluded.js';
import { factoredToExpr, factorise, rationalRoots } from './factoring.js';
import { hasRoot, times } from './parts.js';
import { chips } from './pictures.js';
import { toPolynomial } from './polynomial.js';
import type { Problem } from './problem.js';
import { beginLesson } from './telling.js';

/** The values of its one letter for which a rational expression has no value, or all the others. */
export function teachExcludedValues(problem: Problem, wantsDomain = false): MathSpec | undefined {
  const { expr } = problem;
  const below = times(...divisorsIn(expr));
  const [letter, other] = symbolsOf(below);
  const polynomial = letter && !other && !hasRoot(expr) && problem.given.length === 0 ? toPolynomial(below) : undefined;
  const found = polynomial && factorise(polynomial);
  if (!letter || !found || polynomial.isZero) return undefined;
  const roots = rationalRoots(found).map(num);
  if (roots.length !== excludedValues(expr).length) return undefined;

  const start = equation(below, ZERO);
  const defined = relation(below, '!=', ZERO);
  const factored = factoredToExpr(found);
  const lesson = beginLesson(problem, {
    title: `The ${wantsDomain ? 'domain' : 'excluded values'} of ${pretty(expr)}`,
    problem: call('solve', wantsDomain ? defined : start, symbol(letter)),
    start,
    aim: 'Find where a rational expression has no value.',
  });
  lesson.open({
    ask: wantsDomain
      ? `Find the domain of ${math(expr)}.`
      : `For which values of $${letter}$ is ${math(expr)} undefined?`,
    text: 'Nothing can be divided by zero, so look for the values that make a denominator zero.',
    picture: chips(expr),
  });
  if (polynomial.degree() > 1 && roots.length > 0) {
    lesson.step({
      title: 'Factor the denominator',
      text: 'A product is zero exactly when one of its factors is. Do not cancel first: a factor that cancels still counts.',
      to: equation(factored, ZERO),
      picture: chips(
        expr.kind === 'quotient' && divisorsIn(expr).length === 1 ? quotient(expr.top, factored) : factored,
      ),
    });
  }
  const linear = found.factors.find(({ factor }) => factor.degree() === 1);
  const at = (value: Expr): Expr => substitute(below, new Map([[letter, value]]));
  lesson.step({
    title: 'Find its zeros',
    text: linear
      ? `So $${letter}$ cannot be ${inWords(roots.map(math), 'or')}.`
      : `${math(below)} is never zero, so no value is excluded.`,
    to: linear ? or(...roots.map((root) => equation(symbol(letter), root))) : FALSE,
    task: linear
      ? blankSolving(
          `Which value of $${letter}$ makes ${math(linear.factor.toExpr())} zero?`,
          num(rationalRoots({ ...found, factors: [linear] })[0] ?? 0),
          equation(linear.factor.toExpr(), ZERO),
        )
      : blank(
          `What is ${math(below)} when you put 0 for $${letter}$?`,
          polynomial.coefficient(letter, 0).toExpr(),
          at(ZERO),
        ),
  });
  if (linear) {
    lesson.step({
      title: 'Check',
      text: 'Each excluded value does make a denominator zero.',
      claims: roots.map((root) => equation(at(root), ZERO)),
    });
  }
  if (wantsDomain) {
    const allowed = and(...roots.map((root) => relation(symbol(letter), '!=', root)));
    lesson.step({
      title: 'State the domain',
      text: `The domain is every ${linear ? 'other ' : ''}real number.`,
      claims: [iff(defined, allowed)],
      picture: linear && numberLine(rangeOver(roots), allowed),
    });
    const inIntervals = problem.request.form === 'interval' && { text: intervalNotation(piecesOfLine(allowed)) };
    if (inIntervals) lesson.honour('form');
    return lesson.finish({ ...resultOfSet(allowed, letter), ...inIntervals }, [iff(defined, allowed)]);
  }
  return lesson.finish(
    linear
      ? { kind: 'roots', values: roots, text: `Undefined when ${letter} is ${inWords(roots.map(pretty), 'or')}` }
      : { kind: 'none', values: [], text: 'No value is excluded' },
  );
}
