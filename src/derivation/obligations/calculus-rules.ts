import { call, equation, relation, symbol, ZERO } from '../../expr/build.js';
import type { CallNode, Expr } from '../../expr/tree.js';
import { childrenOf, mapChildren, symbolsOf } from '../../expr/walk.js';
import { appliedToBothSides, type Lowered, variableOf } from '../../kernel/calculus/calculus.js';
import { structureKey } from '../../kernel/calculus/structure.js';
import { allowedBy, presupposedBy, sidesOf } from '../../kernel/comparisons.js';
import type { Obligation } from '../../kernel/obligation.js';
import { NOT_ZERO } from '../../kernel/signs.js';
import type { Conditions } from './conditions.js';
import { follows, type Line, resting } from './lines.js';
import type { Meaning } from './meaning.js';
import { callsIn, isOperator } from './signatures.js';

const mentions = (expr: Expr, name: string): boolean => symbolsOf(expr).includes(name);

/** Whether a line holds as the variable runs, and not at some moments only. */
export const isLaw = ({ equation, moments }: Line, variable: string, { calculus }: Meaning): boolean =>
  !moments.includes(variable) || !calculus.varies(equation, variable);

/** Where a line holds, beyond what it needs in order to be defined. */
export function limitsOf({ equation, conditions, presupposed }: Line): Conditions {
  const own = presupposedBy(equation).map(structureKey);
  return [...conditions, ...presupposed.filter((each) => !own.includes(structureKey(each)))];
}

/** The values that an operator's variable runs over, case by case. A derivative is local, and has none. */
export function rangesOf(operator: CallNode, meaning: Meaning): Conditions[] {
  const t = symbol(variableOf(operator));
  if (operator.name === 'laplace_transform') return [[relation(t, '>', ZERO)]];
  if (operator.name === 'fourier_transform') return [[]];
  const [, from, to] = childrenOf(operator.args[1] ?? t).map((end) => meaning.of(end)?.expr ?? end);
  // In an integral up to t, the t of the limit is not the one that runs.
  const outside = (end: Expr): Expr =>
    end.kind === 'symbol'
      ? mentions(end, variableOf(operator))
        ? symbol(`${end.name}'`)
        : end
      : mapChildren(end, outside);
  const between = (low: Expr, high: Expr): Conditions => [
    relation(t, '>', outside(low)),
    relation(t, '<', outside(high)),
  ];
  return from && to ? [between(from, to), between(to, from)] : [];
}

/** That the signs asked of an operator's variable hold over its whole range. Single points do not matter. */
export function owedByRange(limits: Conditions, operator: CallNode, meaning: Meaning): Obligation[] {
  const variable = variableOf(operator);
  const [own, others] = [true, false].map((is) => limits.filter((each) => mentions(each, variable) === is)) as [
    Expr[],
    Expr[],
  ];
  const atEnd = limits.map((each) => meaning.calculus.at(each, variable, symbol(`${variable}'`)));
  const isUpToIt = childrenOf(operator.args[1] ?? ZERO)
    .slice(1)
    .some((end) => mentions(end, variable));
  return own
    .filter((limit) => allowedBy(limit) !== NOT_ZERO)
    .flatMap((limit) =>
      rangesOf(operator, meaning).map((range) => follows(limit, [...range, ...others, ...(isUpToIt ? atEnd : [])])),
    );
}

function derived(
  from: readonly Line[],
  { expr, conditions }: Lowered,
  owed: readonly Obligation[],
  meaning: Meaning,
): Line {
  const base = resting(from, expr, meaning);
  return { ...base, needs: [...base.needs, ...conditions, ...presupposedBy(expr)], owed: [...base.owed, ...owed] };
}

/** An operator applied to both sides of a law. */
export function applied(law: Line, operator: CallNode, meaning: Meaning): Line | undefined {
  const both = isLaw(law, variableOf(operator), meaning) && meaning.of(appliedToBothSides(operator, law.equation));
  if (!both) return undefined;
  const line = derived([law], both, owedByRange(limitsOf(law), operator, meaning), meaning);
  // A transform is over its whole range, so it asks nothing more of the variable that ran.
  const isSpent = (each: Expr): boolean =>
    operator.name.endsWith('_transform') && symbolsOf(each).join() === variableOf(operator);
  return { ...line, conditions: line.conditions.filter((each) => !isSpent(each)) };
}

/** A law at one value of its variable. */
export function evaluated(law: Line, variable: string, point: Expr, meaning: Meaning): Line | undefined {
  if (!isLaw(law, variable, meaning)) return undefined;
  const there = (expr: Expr): Expr => meaning.calculus.at(expr, variable, point);
  const limits = [...limitsOf(law), ...law.needs].filter((each) => mentions(each, variable));
  return derived([law], { expr: there(law.equation), conditions: limits.map(there) }, [], meaning);
}

/** With `y = u` known, a derivative, integral, transform or value that holds `y` equals the one that holds `u`. */
export function replaced(known: Line, within: CallNode, meaning: Meaning): Line | undefined {
  const [name, value] = sidesOf(known.equation);
  const { calculus, signatures } = meaning;
  if (name.kind !== 'symbol') return undefined;
  const operators = callsIn([within], isOperator);
  const [variable, another] = signatures.get(name.name) ?? [];
  const variables = [...operators.map(variableOf), ...(variable ? [variable] : [])];
  if (variables.includes(name.name) || !variables.every((each) => isLaw(known, each, meaning))) return undefined;
  const isUnlimited = variable && !another && !limitsOf(known).some((each) => mentions(each, variable));
  const swap = (node: Expr): Expr => {
    const lowered = node.kind === 'symbol' || node.kind === 'call' ? meaning.of(node)?.expr : undefined;
    if (lowered?.kind === 'symbol' && lowered.name === name.name) return value;
    const point = node.kind === 'call' && node.name === name.name && node.args[0] && meaning.of(swap(node.args[0]));
    return point && isUnlimited ? calculus.at(value, variable, point.expr) : mapChildren(node, swap);
  };
  const both = meaning.of(equation(within, swap(within)));
  return (
    both &&
    derived(
      [known],
      both,
      operators.flatMap((each) => owedByRange(limitsOf(known), each, meaning)),
      meaning,
    )
  );
}

/** At the moment `t = c`, each function of t has its value at c. */
export function atMoment(moment: Line, name: string, meaning: Meaning): Line | undefined {
  const [variable, point] = sidesOf(moment.equation);
  if (variable.kind !== 'symbol') return undefined;
  const expr = equation(symbol(name), meaning.calculus.at(symbol(name), variable.name, point));
  return { ...derived([moment], { expr, conditions: [] }, [], meaning), moments: [variable.name, ...moment.moments] };
}

/** That the laws give a quantity the derivative 0 in a variable, for all its values. */
function owedBySteadiness(
  laws: readonly Line[],
  quantity: Expr,
  variable: string,
  meaning: Meaning,
): Obligation | undefined {
  const slope = meaning.of(call('diff', quantity, symbol(variable)))?.expr;
  const given = [...laws.map(({ equation }) => equation), ...presupposedBy(quantity)];
  const limits = laws.flatMap(limitsOf).filter((each) => !mentions(each, variable));
  const isLimited = laws.some(
    (law) =>
      !isLaw(law, variable, meaning) || [...limitsOf(law), ...law.needs].some((each) => mentions(each, variable)),
  );
  return slope && !isLimited ? follows(equation(slope, ZERO), [...given, ...limits]) : undefined;
}

/** A quantity whose derivative is 0 keeps the value that it has at a point. This is what solves a differential equation. */
export function conserved(
  laws: readonly Line[],
  quantity: Expr,
  variable: string,
  point: Expr,
  meaning: Meaning,
): Line | undefined {
  const steady = owedBySteadiness(laws, quantity, variable, meaning);
  const hasGaps = presupposedBy(quantity, ...laws.map((law) => law.equation)).some((each) => mentions(each, variable));
  if (!steady || hasGaps) return undefined;
  const expr = equation(quantity, meaning.calculus.at(quantity, variable, point));
  return derived(laws, { expr, conditions: [] }, [steady], meaning);
}

/** Whether a symbol is a constant of integration: that of an integral, or a C that the file does not otherwise fix. */
export const mayBeChosen = (name: string, meaning: Meaning): boolean =>
  meaning.calculus.unknownCalled(name)?.isConstant ?? (/^([CK]_?\d?|c_?\d)$/.test(name) && !meaning.given.has(name));

/** Supposes a constant of integration to have a value, which the laws must show to be constant. The report says so. */
export function chosen(laws: readonly Line[], constant: string, value: Expr, meaning: Meaning): Line | undefined {
  if (!mayBeChosen(constant, meaning) || mentions(value, constant)) return undefined;
  const owed = [...meaning.variations.keys()]
    .filter((variable) => meaning.calculus.varies(value, variable))
    .map((variable) => owedBySteadiness(laws, value, variable, meaning));
  if (!owed.every((each) => each !== undefined)) return undefined;
  return derived(laws, { expr: equation(symbol(constant), value), conditions: [] }, owed, meaning);
}

/** Continuous functions with the same transform are equal. `using` are the conditions on constants that this needs. */
export function untransformed(
  premises: readonly Line[],
  goal: Expr,
  transform: CallNode,
  using: Conditions,
  meaning: Meaning,
): Line | undefined {
  const [variable, frequency = ''] = [variableOf(transform), ...symbolsOf(...transform.args.slice(2))];
  const { calculus } = meaning;
  const both = transform.name.endsWith('_transform') && meaning.of(appliedToBothSides(transform, goal));
  const jumps = callsIn([goal], (name) => /^(sign|floor|ceil)$/.test(name)).length > 0;
  const fits = (line: Line): boolean => isLaw(line, frequency, meaning) && !calculus.varies(line.equation, variable);
  if (!both || jumps || calculus.varies(goal, frequency) || !premises.every(fits)) return undefined;
  const converges = [...both.conditions, ...premises.flatMap(({ conditions }) => conditions)];
  const owed = follows(both.expr, [...premises.map((line) => line.equation), ...converges, ...using]);
  const conditions = [
    ...both.conditions.filter((each) => !mentions(each, frequency)),
    ...using,
    ...(rangesOf(transform, meaning)[0] ?? []),
  ];
  return derived(premises, { expr: goal, conditions }, [owed], meaning);
}
