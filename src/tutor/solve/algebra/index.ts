import type { Expr } from '../../../expr/tree.js';
import { childrenOf } from '../../../expr/walk.js';
import type { AskOf } from '../../problem.js';
import { solveEvaluation } from '../numbers/evaluate.js';
import { type Question, type Solved, type Solvers, stuck } from '../solution.js';
import { commonTerm } from './methods/common-term.js';
import { missingCorner, toVertexForm } from './methods/completing.js';
import { divide, dividesExactly, remainderOf } from './methods/division.js';
import { excludedFrom } from './methods/excluded-values.js';
import { factor, factorOut } from './methods/factor.js';
import { describe } from './methods/features.js';
import { asValueOfRule, readDefinition, writtenOut } from './methods/functions.js';
import { show } from './methods/identity.js';
import { asRepeatedFactors, bracketRoot, rearrange } from './methods/rewordings.js';
import { notReal, simplify } from './methods/simplify.js';
import { isClosed } from './trees.js';

const untaught = (expression: Expr): Solved => stuck('untaught', { maths: [expression] });

/** The form or method that is asked for decides what simplifying means. */
function simplified(ask: AskOf<'simplify'>): Solved {
  const { expression, form, method, aim } = ask;
  if (form === 'vertex' || method === 'completing-the-square') return toVertexForm(expression, ask);
  return (
    (form === 'factored' && !isClosed(expression) ? factor(expression, ask) : undefined) ??
    (ask.label ? notReal(expression) : undefined) ??
    divide(expression, ask, false) ??
    simplify(
      expression,
      ask,
      aim === 'rationalise' ? aim : 'simplify',
      aim === 'value' && form !== 'rational-exponents' ? { largestWorkedOut: Infinity } : {},
    )
  );
}

/** Once its names are written out, a function's value is like any other expression. */
function withDefinitions(question: Question<'simplify'>): Solved {
  const { ask } = question;
  const statements = ask.definitions ?? [];
  const definitions = statements.flatMap((statement) => readDefinition(statement) ?? []);
  const expression = definitions.length === statements.length ? writtenOut(ask.expression, definitions) : undefined;
  if (!expression) return untaught(ask.expression);
  const atValue = asValueOfRule(ask.expression, definitions);
  const arithmetic = isClosed(expression)
    ? solveEvaluation({ ...question, ask: { ...ask, kind: 'evaluate', expression, ...atValue } })
    : undefined;
  if (atValue && arithmetic?.kind === 'done') return arithmetic;
  const solved = arithmetic?.kind === 'done' ? arithmetic : simplified({ ...ask, expression, aim: 'value' });
  if (solved.kind !== 'done') return solved;
  const id = definitions.some(({ input }) => input) ? 'rules-written-out' : 'names-written-out';
  return { ...solved, conventions: [{ id, read: expression, other: ask.expression }, ...solved.conventions] };
}

export const solvers = {
  simplify: (question) => (question.ask.definitions ? withDefinitions(question) : simplified(question.ask)),
  expand: ({ ask }) => asRepeatedFactors(ask.expression) ?? simplify(ask.expression, ask, 'expand'),
  rearrange: ({ ask }) => rearrange(ask),
  'estimate-root': ({ ask }) => bracketRoot(ask),
  factor: ({ ask }) =>
    (ask.term ? factorOut(ask.expression, ask.term, ask) : factor(ask.expression, ask, ask.commonOnly)) ??
    untaught(ask.expression),
  'divide-polynomials'({ ask }) {
    const { expression, only } = ask;
    const [dividend, divisor] = childrenOf(expression) as [Expr, Expr];
    if (expression.kind !== 'quotient') return untaught(expression);
    if (only === 'remainder' || only === 'is-factor') return remainderOf(expression, ask, only === 'is-factor');
    if (only && !dividesExactly(expression)) return stuck('quotient-has-remainder', { dividend, divisor });
    return divide(expression, ask, true) ?? simplify(expression, ask, 'divide');
  },
  'complete-square': ({ ask }) => missingCorner(ask.expression, ask.constant),
  show: ({ ask }) => show(ask),
  'common-term': ({ ask }) => commonTerm(ask),
  'excluded-values': ({ ask }) => excludedFrom(ask),
  describe: ({ ask }) => describe(ask),
} satisfies Partial<Solvers>;
