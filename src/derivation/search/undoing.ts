import { call, equation, neg, relation, sum, symbol, ZERO } from '../../expr/build.js';
import { plain } from '../../expr/print.js';
import type { CallNode, Expr } from '../../expr/tree.js';
import { childrenOf, literalValue, mapChildren, substitute, symbolsOf } from '../../expr/walk.js';
import { simplified } from '../../kernel/algebra/to-expr.js';
import { appliedToBothSides, variableOf } from '../../kernel/calculus/calculus.js';
import { structureKey } from '../../kernel/calculus/structure.js';
import { sidesOf } from '../../kernel/comparisons.js';
import type { Meaning } from '../obligations/meaning.js';
import { callsIn } from '../obligations/signatures.js';

/** What a step comes to with its transforms or integrals undone. If this is false, so is the step. */
export interface Undoing {
  readonly given: readonly Expr[];
  readonly goal: Expr;
  /** Where `goal` has to hold. */
  readonly range: readonly Expr[];
  /** Why the result needs `goal`, as the start of a sentence. */
  readonly reason: string;
  /** Set if the step follows in turn, once `goal` holds for every value of `variable` in `range`. */
  readonly converse?: { readonly variable: string; readonly needs: readonly Expr[] };
}

const transformsIn = (expr: Expr): CallNode[] => callsIn([expr], (name) => name.endsWith('_transform'));
const canJump = (exprs: readonly Expr[]): boolean =>
  callsIn(exprs, (name) => /^(sign|floor|ceil|atan2)$/.test(name)).length > 0;
const timesOf = (transform: CallNode): Expr[] =>
  transform.name === 'laplace_transform' ? [relation(symbol(variableOf(transform)), '>', ZERO)] : [];
const frequencyOf = ({ args }: CallNode): string => structureKey(args[2] ?? ZERO);

/** An equation between sums of multiples of transforms, with `inside` of each in its place. */
function linearly(
  expr: Expr,
  inside: (transform: CallNode) => Expr | undefined,
  isConstant: (factor: Expr) => boolean,
): Expr | undefined {
  if (expr.kind === 'call') return transformsIn(expr).includes(expr) ? inside(expr) : undefined;
  if (literalValue(expr)?.isZero) return expr;
  const children = childrenOf(expr);
  const isScaled = expr.kind === 'product' || expr.kind === 'quotient';
  if (!isScaled && expr.kind !== 'relation' && expr.kind !== 'sum' && expr.kind !== 'neg') return undefined;
  const scaled = expr.kind === 'product' ? children.findIndex((child) => transformsIn(child).length > 0) : 0;
  if (scaled < 0) return undefined;
  const parts = children.map((child, at) => {
    if (!isScaled || at === scaled) return linearly(child, inside, isConstant);
    return transformsIn(child).length === 0 && isConstant(child) ? child : undefined;
  });
  return parts.includes(undefined) ? undefined : mapChildren(expr, (child, at) => parts[at] ?? child);
}

/** Continuous functions with one transform are equal, and a transform that is constant is 0. */
export function withoutTransforms(premises: readonly Expr[], result: Expr, meaning: Meaning): Undoing | undefined {
  const all = [result, ...premises].flatMap(transformsIn);
  const [first] = all;
  if (!first || all.some(({ name, args }) => name !== first.name || args[2]?.kind !== 'symbol')) return undefined;
  if (canJump([result, ...premises])) return undefined;
  const variable = variableOf(first);
  const varies = (expr: Expr, name: string): boolean => meaning.calculus.varies(meaning.of(expr)?.expr ?? expr, name);
  const inside = (transform: CallNode): Expr | undefined => {
    const [body = ZERO] = transform.args;
    if (frequencyOf(transform) !== frequencyOf(first)) return ZERO;
    const own = variableOf(transform);
    if (own === variable) return body;
    const renamed = substitute(body, new Map([[own, symbol(variable)]]));
    return varies(body, variable) || varies(renamed, own) ? undefined : renamed;
  };
  const frequencies = symbolsOf(...all.flatMap(({ args }) => args.slice(2)));
  const isSteady = (expr: Expr): boolean => !frequencies.some((name) => varies(expr, name));
  const parts = [result, ...premises].map((part) => {
    const isConstant = (factor: Expr): boolean => isSteady(factor) && !varies(factor, variable);
    const bare = transformsIn(part).length > 0 ? linearly(part, inside, isConstant) : part;
    return bare && isSteady(bare) ? meaning.of(bare)?.expr : undefined;
  });
  const [goal, ...given] = parts;
  const isMixed = all.some((transform) => frequencyOf(transform) !== frequencyOf(first));
  if (!goal || !given.every((part) => part !== undefined)) return undefined;
  if (isMixed && premises.flatMap(transformsIn).length > 0) return undefined;
  return {
    given,
    range: timesOf(first),
    converse: isMixed || premises.flatMap(transformsIn).length > 0 ? undefined : { variable, needs: [] },
    goal,
    reason: isMixed
      ? 'Transforms in different variables are equal only if they are 0'
      : 'Transforms are equal only if their functions are',
  };
}

/** A result that names the function behind a transform in the source, checked by transforming it. */
export function withTransform(premises: readonly Expr[], result: Expr, meaning: Meaning): Undoing | undefined {
  const [transform] = premises.flatMap(transformsIn);
  const [frequency, bare] = [transform?.args[2], meaning.of(result)?.expr];
  if (!transform || !bare || frequency?.kind !== 'symbol' || canJump([result])) return undefined;
  const { calculus } = meaning;
  if (calculus.varies(bare, frequency.name) || !calculus.varies(bare, variableOf(transform))) return undefined;
  const [goal, ...given] = [appliedToBothSides(transform, result), ...premises].map((part) => meaning.of(part));
  if (!goal || !given.every((part) => part !== undefined)) return undefined;
  if (given.some(({ expr }) => calculus.varies(expr, variableOf(transform)))) return undefined;
  return {
    given: given.map(({ expr }) => expr),
    goal: goal.expr,
    range: [goal, ...given].flatMap(({ conditions }) => conditions),
    converse: { variable: frequency.name, needs: timesOf(transform) },
    reason: 'Functions are equal only if their transforms are',
  };
}

/** The result less an equation that the source gives, if that leaves no integral or transform. */
export function withoutUnknowns(
  given: readonly Expr[],
  derived: readonly Expr[],
  result: Expr,
  { calculus }: Meaning,
): Undoing | undefined {
  const [left, right] = sidesOf(result);
  for (const each of derived) {
    for (const [a = ZERO, b = ZERO] of [sidesOf(each), sidesOf(each).toReversed()]) {
      const goal = equation(simplified(sum(left, neg(right), neg(a), b)), ZERO);
      if (symbolsOf(goal).some((name) => calculus.isUnknown(name))) continue;
      return { given, goal, range: [], reason: `The source gives ${plain(each)}` };
    }
  }
  return undefined;
}

/** The result differentiated, which undoes an indefinite integral and makes a transform 0. */
export function differentiated(premises: readonly Expr[], result: Expr, meaning: Meaning): Undoing | undefined {
  const integrals = callsIn([result], (name) => name === 'integrate').filter(({ args }) => args[1]?.kind === 'symbol');
  const [operator] = [...integrals, ...transformsIn(result)];
  if (!operator) return undefined;
  const slopes = appliedToBothSides(call('diff', ZERO, symbol(variableOf(operator))), result);
  const [goal, ...given] = [slopes, ...premises].map((part) => meaning.of(part)?.expr);
  if (!goal || !given.every((part) => part !== undefined)) return undefined;
  return { given, goal, range: [], reason: `The two sides must have the same derivative in ${variableOf(operator)}` };
}
