import { call, equation, num, symbol, unbracketed } from '../../../expr/build.js';
import type { Expr } from '../../../expr/tree.js';
import { childrenOf, symbolsOf } from '../../../expr/walk.js';
import { isNumeral, operationOf } from '../../../spec/diagrams/operations.js';
import { isStatement } from '../../../spec/statements.js';
import { type Question, type Solved, stuck, Working } from '../solution.js';
import { calculate } from './calculate.js';
import { putIn } from './evaluate.js';
import { blank } from './numerals.js';

const MOST_OPERATIONS = 12;
const TRIAL_VALUES = [12, 4, 3, 2];

/** Each operation, the innermost first. */
const branchesIn = (expr: Expr): Expr[] => {
  const operation = operationOf(expr);
  return operation ? [...operation.operands.flatMap(branchesIn), unbracketed(expr)] : [];
};

/** Names each operation in turn, then tries the result on numbers. */
export function solveTranslation({ ask: { maths } }: Question<'translate'>): Solved {
  const sides = isStatement(maths) ? childrenOf(maths) : [maths];
  const named = sides.flatMap((whole) => branchesIn(whole).map((branch) => ({ branch, whole })));
  const longest = sides.find((side) => operationOf(side)) ?? (sides[0] as Expr);
  const given = Object.fromEntries(symbolsOf(longest).map((letter, at) => [letter, num(TRIAL_VALUES[at] ?? 5)]));
  const filled = putIn(longest, given);
  const calculation = calculate(filled);
  if (named.length > MOST_OPERATIONS) return stuck('past-limit', { what: 'steps', most: MOST_OPERATIONS });
  if (calculation.kind === 'stuck' || !isNumeral(calculation.end)) return stuck('untaught', { maths: [maths] });
  const working = new Working(maths).add('pose-translation', { maths });
  for (const args of named) working.add('name-operation', args);
  const settings = Object.entries(given).map(([letter, value]) => equation(symbol(letter), value));
  const claim = equation(filled, calculation.end);
  working.add(
    'try-translation',
    { settings, filled, value: calculation.end },
    { claims: [claim], ...blank(calculation.end, filled) },
  );
  const kind = !isStatement(maths) ? 'expression' : 'line';
  return working.done(isStatement(maths) ? call('find', maths) : maths, { kind, values: [maths] }, [claim]);
}
