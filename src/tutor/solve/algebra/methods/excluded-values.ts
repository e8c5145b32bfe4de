import { and, call, equation, iff, num, or, quotient, relation, symbol, ZERO } from '../../../../expr/build.js';
import type { Expr } from '../../../../expr/tree.js';
import { symbolsOf } from '../../../../expr/walk.js';
import type { AskOf } from '../../../problem.js';
import { type Result, type Solved, stuck, Working } from '../../solution.js';
import type { Quiz } from '../../step.js';
import { divisorsIn, excludedValues } from '../excluded.js';
import { factoredToExpr, factorise, rationalRoots } from '../factorise.js';
import { blank } from '../move.js';
import { toPolynomial } from '../polynomial.js';
import { hasRoot, put, times } from '../trees.js';

/** All the numbers but these, as the intervals between them. */
function allExcept(letter: Expr, roots: readonly Expr[]): Result {
  const [first, last] = [roots[0], roots.at(-1)];
  if (!first || !last) return { kind: 'all', values: [] };
  const between = roots
    .slice(1)
    .map((root, at): Expr => ({ kind: 'relation', ops: ['<', '<'], sides: [roots[at] as Expr, letter, root] }));
  return { kind: 'union', values: [relation(letter, '<', first), ...between, relation(letter, '>', last)] };
}

/** The values of its one letter for which a rational expression has no value, or all the others. */
export function excludedFrom({ expression, asDomain: wantsDomain = false, form }: AskOf<'excluded-values'>): Solved {
  const divisors = divisorsIn(expression);
  const divisor = times(...divisors);
  const [name, other] = symbolsOf(divisor);
  const polynomial = !other && !hasRoot(expression) ? toPolynomial(divisor) : undefined;
  const found = polynomial?.isZero === false ? factorise(polynomial) : undefined;
  const roots = found ? rationalRoots(found).map(num) : [];
  if (!name || !polynomial || !found || roots.length !== excludedValues(expression).length)
    return stuck('untaught', { maths: [expression] });

  const [letter, vanishes] = [symbol(name), equation(divisor, ZERO)];
  const working = new Working(vanishes).add('pose-excluded-values', { expression, letter, wantsDomain });
  if (polynomial.degree() > 1 && roots.length > 0) {
    const factored = factoredToExpr(found);
    const shown =
      expression.kind === 'quotient' && divisors.length === 1 ? quotient(expression.top, factored) : factored;
    working.add('factor-the-divisor', { shown }, { after: equation(factored, ZERO) });
  }
  const linear = found.factors.find(({ factor }) => factor.degree() === 1);
  const quiz: Quiz = linear
    ? {
        kind: 'root',
        answer: num(rationalRoots({ ...found, factors: [linear] })[0] ?? 0),
        solves: equation(linear.factor.toExpr(), ZERO),
      }
    : blank(polynomial.coefficient(name, 0).toExpr(), put(divisor, name, ZERO));
  working.add(
    'zeros-of-divisor',
    { letter, divisor, roots, linear: linear?.factor.toExpr(), isAnswer: !wantsDomain },
    {
      after: or(...roots.map((root) => equation(letter, root))),
      claims: roots.map((root) => equation(put(divisor, name, root), ZERO)),
      quiz,
    },
  );
  if (!wantsDomain)
    return working.done(call('solve', vanishes, letter), {
      kind: linear ? 'roots' : 'none',
      values: roots,
      unknowns: [name],
    });
  const [defined, allowed] = [relation(divisor, '!=', ZERO), and(...roots.map((root) => relation(letter, '!=', root)))];
  const inIntervals = form === 'interval';
  if (inIntervals) working.meet('form');
  return working
    .add('state-rational-domain', { roots, allowed, inIntervals }, { claims: [iff(defined, allowed)] })
    .done(call('solve', defined, letter), allExcept(letter, roots), [iff(defined, allowed)]);
}
