// Questions that are answered by solving something else.
import { equation, num, relation, ZERO } from '../../../../expr/build.js';
import type { Expr } from '../../../../expr/tree.js';
import { symbolsOf } from '../../../../expr/walk.js';
import { toPolynomial } from '../../algebra/polynomial.js';
import { factorsOf, isClosed, mentions, rootOf, splitSign, termsOf } from '../../algebra/trees.js';
import { type Question, type Solved, stuck, Working } from '../../solution.js';
import { discriminantOf, rootOfLinear } from '../roots.js';
import { gapOf, isEquation } from '../statements.js';
import { answerSolve } from './solve.js';

/** How many solutions linear equations have, or what that makes them. */
export function countByAnswering({ ask }: Question<'describe-solutions'>): Solved {
  const { statements, wanted } = ask;
  const solved = answerSolve({ ...ask, kind: 'solve', lead: { kind: 'count' } });
  if (solved.kind !== 'done') return solved;
  const { kind } = solved.result;
  const count = kind === 'none' ? 'none' : kind === 'all' || kind === 'line' ? 'many' : 'one';
  const args = { count, isSystem: statements.length > 1, isClassified: wanted.includes('class') } as const;
  const working = new Working(solved.problem).take(...solved.steps).add('name-the-count', args);
  return { ...solved, steps: working.steps };
}

const DISCRIMINANT_IS = { 'equal-roots': '=', 'two-roots': '>', 'no-roots': '<', 'real-roots': '>=' } as const;

export function answerConstant({ ask }: Question<'fit-constant'>): Solved {
  const { of, unknown, has, divisor, remainder } = ask;
  const [letter, another] = symbolsOf(of).filter((name) => name !== unknown);
  const linear = divisor && toPolynomial(divisor);
  if (letter && !another && divisor && linear?.coefficients(letter)?.length === 2 && toPolynomial(of)) {
    const given = { [letter]: num(rootOfLinear(linear, letter)) };
    const lead = { kind: 'divisor', divisor, isFactor: !remainder } as const;
    return answerSolve({ ...ask, kind: 'solve', statements: [equation(of, remainder ?? ZERO)], given, lead });
  }
  const untaught = stuck('untaught', { maths: [of] });
  if (!has || !letter || another || !isEquation(of)) return untaught;
  const gap = gapOf(of);
  if (gap?.degree(letter) !== 2) return untaught;
  const [c, b, a] = [0, 1, 2].map((at) => gap.coefficient(letter, at).toExpr()) as [Expr, Expr, Expr];
  const condition = relation(discriminantOf(a, b, c), DISCRIMINANT_IS[has], ZERO);
  // Where the first coefficient is 0 the equation is no quadratic, and its discriminant says nothing.
  if (!isClosed(a) || !mentions(condition, unknown)) return untaught;
  return answerSolve({ ...ask, kind: 'solve', statements: [condition], lead: { kind: 'nature', line: of, has } });
}

/** The domain of an expression that is a polynomial but for one even root, above or below a fraction bar. */
export function answerDomain({ ask }: Question<'root-domain'>): Solved {
  const rule = ask.expression;
  const unusual = (parts: readonly Expr[]): Expr[] => parts.filter((part) => !toPolynomial(part));
  const [term = ZERO, another] = unusual(termsOf(rule));
  const { body } = splitSign(term);
  const isBelow = body.kind === 'quotient' && !isClosed(body.bottom);
  const [node = ZERO, more] = unusual(body.kind === 'quotient' ? [body.top, body.bottom] : factorsOf(body).factors);
  const root = rootOf(node);
  const isPlain = root && !another && !more && toPolynomial(root.radicand) && (!isBelow || node === body.bottom);
  if (!isPlain || root.index % 2 === 1 || symbolsOf(rule).length !== 1) return stuck('untaught', { maths: [rule] });
  const statements = [relation(root.radicand, isBelow ? '>' : '>=', ZERO)];
  return answerSolve({
    ...ask,
    kind: 'solve',
    statements,
    lead: { kind: 'domain', rule, isSquare: root.index === 2, isBelow },
  });
}
