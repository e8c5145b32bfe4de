import {
  and,
  call,
  equation,
  implies,
  num,
  ONE,
  power,
  product,
  quotient,
  relation,
  symbol,
  ZERO,
} from '../../../expr/build.js';
import type { Expr } from '../../../expr/tree.js';
import { literalValue, symbolsOf } from '../../../expr/walk.js';
import { factsOf } from '../../problem.js';
import { hasDecimals } from '../algebra/trees.js';
import { solveFor } from '../equations/solve-for.js';
import { type Question, type Solved, stuck, Working } from '../solution.js';
import { filled } from './equations.js';

/** y = kx or y = k/x, with k found from the one pair that is known. */
export function findVariation({ ask, facts }: Question<'variation'>): Solved {
  const [fact] = factsOf(facts, 'proportion');
  const [[knownY, knownX] = [], [y, x] = []] = fact?.pairs ?? [];
  const exponent = literalValue(fact?.power ?? ONE);
  if (!fact || !knownY || !knownX || x?.kind !== 'symbol' || y?.kind !== 'symbol' || !exponent?.isInteger)
    return stuck('untaught', { maths: fact?.pairs.flat() ?? [] });
  const constant = [...'kc'].find((letter) => !symbolsOf(x, y).includes(letter)) ?? 'm';
  const raised = exponent.abs().isOne ? x : power(x, num(exponent.abs()));
  const ruleWith = (k: Expr): Expr => (exponent.sign < 0 ? quotient(k, raised) : product(k, raised));
  const general = equation(y, ruleWith(symbol(constant)));
  const known = filled(general, { [y.name]: knownY, [x.name]: knownX });
  const solved = solveFor(known, constant, { decimals: hasDecimals(known) });
  const [k, more] = solved?.roots ?? [];
  if (!solved || !k || more) return stuck('facts-clash', {});
  const rule = equation(y, ruleWith(k));
  const givens = [general, known, ...(exponent.sign < 0 ? [relation(x, '!=', ZERO)] : [])];
  const goal = implies(and(...givens), rule);
  const working = new Working(known)
    .add('pose-variation', { general, known, isInverse: exponent.sign < 0 })
    .take(...solved.steps)
    .add(
      'write-variation',
      { rule, constant: ask.isConstantAsked ? equation(symbol(constant), k) : undefined },
      { claims: [goal] },
    );
  if (ask.isConstantAsked)
    return working.done(call('find', symbol(constant), known), { kind: 'value', values: [k] }, [
      implies(known, equation(symbol(constant), k)),
    ]);
  return working.done(call('find', y, ...givens), { kind: 'expression', values: [ruleWith(k)], unknowns: [y.name] }, [
    goal,
  ]);
}
