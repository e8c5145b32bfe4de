import { and, call, decimal, difference, equation, implies, not, num, ONE, sum } from '../../../expr/build.js';
import type { Expr } from '../../../expr/tree.js';
import { literalValue, symbolsOf } from '../../../expr/walk.js';
import { solveFor } from '../equations/solve-for.js';
import { isEquation, isInequality, sidesOf } from '../equations/statements.js';
import { type Question, type Solved, stuck, Working } from '../solution.js';
import { filled } from './equations.js';
import { Modelling } from './modelling.js';
import { canBe } from './plan.js';
import { type Row, settingOf } from './setting.js';

/** With c = 3 + 2m, the limit c ≤ 20 is one on m. */
function withStagesPutIn(rows: readonly Row[], asked: readonly string[]): readonly Row[] {
  for (const row of rows) {
    const [left, right] = isEquation(row.statement) ? sidesOf(row.statement) : [];
    if (left?.kind !== 'symbol' || !right || asked.includes(left.name) || symbolsOf(right).includes(left.name))
      continue;
    const others = rows.filter((other) => other !== row);
    return withStagesPutIn(
      others.map((other) => ({ ...other, statement: filled(other.statement, { [left.name]: right }) })),
      asked,
    );
  }
  return rows;
}

/** The most or the least that one inequality allows: its end, or for a count the last whole number inside it. */
export function findLimit(question: Question<'limit'>): Solved {
  const { measure } = question.ask;
  const setting = settingOf(question, [measure]);
  if ('why' in setting) return setting;
  const [row, more] = withStagesPutIn(setting.rows, symbolsOf(measure));
  const quantity = measure.kind === 'symbol' ? setting.quantities.get(measure.name) : undefined;
  const isOne = row && !more && quantity && isInequality(row.statement) && symbolsOf(row.statement).length === 1;
  const solved = isOne ? solveFor(row.statement, quantity.name, { decimals: setting.decimals }) : undefined;
  const line = solved?.line;
  const end = line && isInequality(line) && line.ops.length === 1 ? literalValue(sidesOf(line)[1]) : undefined;
  if (!row || !quantity || !solved || !line || !isInequality(line) || !end)
    return stuck('untaught', { maths: setting.rows.map(({ statement }) => statement) });

  const [op = '<='] = line.ops;
  const [isMost, isStrict, isWhole] = [
    op.startsWith('<'),
    !op.endsWith('='),
    quantity.values === 'whole' || quantity.values === 'integer',
  ];
  const whole = isMost ? (isStrict ? end.ceil() - 1n : end.floor()) : isStrict ? end.floor() + 1n : end.ceil();
  const value = isWhole ? num(whole) : decimal(end);
  if (!canBe(quantity, value)) return stuck('impossible-value', { quantity, value });
  const { name: letter } = quantity;
  const next = (isMost ? sum : difference)(measure, ONE);
  const [left, right] = sidesOf(row.statement);
  const premises: Expr[] = isWhole
    ? [row.statement, call('integer', measure), not(filled(row.statement, { [letter]: next }))]
    : [equation(left, right)];

  const working = new Working(row.statement);
  const modelling = new Modelling(working, setting, { moves: [], solutions: [], left: [] }, { [letter]: value });
  working.add('pose-story', modelling.standing);
  modelling
    .convert()
    .name([letter])
    .build(isStrict && !isWhole ? { ...row, statement: equation(left, right) } : row);
  const beyond = num(whole + (isMost ? 1n : -1n));
  const claims = isWhole
    ? [filled(row.statement, { [letter]: value }), not(filled(row.statement, { [letter]: beyond }))]
    : [filled(equation(left, right), { [letter]: value })];
  // The limit of a strict inequality is no solution of it, so it is found from the equation.
  const boundary =
    isStrict && !isWhole ? solveFor(equation(left, right), letter, { decimals: setting.decimals }) : undefined;
  working
    .take(...(boundary ?? solved).steps)
    .add('choose-limit', { letter, line: boundary?.line ?? line, value, isMost, isWhole }, { claims });
  const limit = isStrict && !isWhole ? (isMost ? 'under' : 'over') : isMost ? 'most' : 'least';
  working.add('answer-story', { ...modelling.finished, answers: [{ measure, value }], limit });
  return working.done(call('find', measure, ...premises), { kind: 'value', values: [value], unit: quantity.unit }, [
    implies(and(...premises), equation(measure, value)),
  ]);
}
