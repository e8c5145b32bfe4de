import { call, equation, symbol } from '../../../expr/build.js';
import { print } from '../../../expr/print.js';
import type { Expr } from '../../../expr/tree.js';
import { childrenOf, substitute, symbolsOf } from '../../../expr/walk.js';
import { toPolynomial } from '../algebra/polynomial.js';
import { type Question, type Solved, type Solvers, stuck, Working } from '../solution.js';
import { isolate } from './isolate.js';

function solveLinear({ ask: { statements } }: Question<'solve'>): Solved {
  const [line, more] = statements;
  const [letter, other] = symbolsOf(...statements);
  const isPlain = line?.kind === 'relation' && line.ops.join() === '=' && !more && !other && !/[(/.]/.test(print(line));
  const steps = isPlain && letter ? isolate(line, letter) : undefined;
  if (!line || !letter || !steps?.length) return stuck('untaught', { maths: statements });
  const unknown = symbol(letter);
  const working = new Working(line).add('pose-linear-equation', { unknown }).take(...steps);
  const root = childrenOf(working.line)[1] as Expr;
  const [filled] = childrenOf(substitute(line, new Map([[letter, root]]))) as [Expr];
  const value = toPolynomial(filled)?.toExpr() as Expr;
  working.add('check-root', { root, value }, { claims: [equation(filled, value)] });
  return working.done(call('solve', line, unknown), { kind: 'roots', values: [root], unknowns: [letter] });
}

export const solvers = { solve: solveLinear } satisfies Partial<Solvers>;
