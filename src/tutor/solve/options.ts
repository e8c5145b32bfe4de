// A question with options is solved without them, and then the one option that agrees is named.
import { and, equation, iff, num, or } from '../../expr/build.js';
import { approximate } from '../../expr/numeric.js';
import { plain, print } from '../../expr/print.js';
import type { Expr } from '../../expr/tree.js';
import { childrenOf, sameTree, symbolsOf } from '../../expr/walk.js';
import { bothSigns, isStatement, joinedBy, linesOf } from '../../spec/statements.js';
import type { Option } from '../problem/fields.js';
import type { Ask } from '../problem.js';
import { type Result, type Solution, type Solved, stuck, Working } from './solution.js';
import type { Step } from './step.js';

const ROUNDS = [0, 1, 9, -11];
const isClose = (a: number, b: number): boolean => Math.abs(a - b) <= 1e-10 * Math.max(Math.abs(a), Math.abs(b));
const samplesFor = (...exprs: Expr[]): Map<string, number>[] =>
  ROUNDS.map(
    (round) => new Map(symbolsOf(...exprs).map((name, at) => [name, 1.37 + 0.61 * at + 0.83 * round * (at + 1) ** 2])),
  );

/** Equal at some values, the last of them negative, wherever both are real. The kernel then proves it. */
function isSameValue(a: Expr, b: Expr): boolean {
  const pairs = samplesFor(a, b)
    .map((at) => [approximate(a, at), approximate(b, at)] as const)
    .filter((pair) => !pair.some(Number.isNaN));
  return pairs.length > 0 && pairs.every((pair) => isClose(...pair));
}

function isSameLine(a: Expr, b: Expr): boolean {
  const gap = (line: Expr, at: Map<string, number>): number =>
    childrenOf(line).reduce((rest, side) => approximate(side, at) - rest, 0);
  const [first = 0, ...others] = samplesFor(a, b).map((at) => gap(a, at) / gap(b, at));
  return [a, b].every((line) => !/[<>]/.test(print(line))) && others.every((ratio) => isClose(ratio, first));
}

/** Two solved inequalities agree everywhere if they agree at and beside each of their ends. */
function isSameSet(a: Expr, b: Expr): boolean {
  const [letter = '', another] = symbolsOf(a, b);
  const ends = [a, b]
    .flatMap(linesOf)
    .flatMap(childrenOf)
    .map((side) => approximate(side));
  const probes = ends.filter(Number.isFinite).flatMap((end) => [end - 1e-6, end, end + 1e-6]);
  return (
    !another &&
    probes.every((value) => approximate(a, new Map([[letter, value]])) === approximate(b, new Map([[letter, value]])))
  );
}

/** The values that an option lists, as in `2 and 3`, `x = ±7` or `(1, 2)`. False if it names other letters. */
function valuesIn(items: readonly Expr[], { kind, unknowns, unit }: Result): Expr[] | false {
  const named = items
    .flatMap((item) => joinedBy('or', item))
    .map((item) => (item.kind === 'relation' && item.ops.join() === '=' ? item.sides : [undefined, item]));
  const names = named.flatMap(([name]) => (name ? print(name) : []));
  if (unknowns && names.some((name) => !unknowns.includes(name))) return false;
  const inOrder =
    kind === 'roots' || names.length === 0
      ? named
      : named.toSorted(([a], [b]) => (a && b && print(a) < print(b) ? -1 : 1));
  const bare = (value: Expr): readonly Expr[] =>
    value.kind === 'list'
      ? value.items
      : value.kind === 'call' &&
          (value.name === 'ratio' || (unit === '%' && value.name === 'percent') || value.name === 'degrees')
        ? value.args
        : bothSigns(value);
  return inOrder.flatMap(([, value]) => bare(value as Expr));
}

/** The claims that tie an option to the result, false if it is another answer, and undefined if there is no telling. */
function agreement({ says, values: items }: Option, result: Result, ask: Ask): Expr[] | false | undefined {
  const { kind, values } = result;
  if (says)
    return (
      (says === kind ||
        (says === 'one' && plain(and(...values)) === '1' && kind === 'value') ||
        (says === 'none' && ask.kind === 'describe-solutions' && plain(and(...values)) === '0')) &&
      []
    );
  if (kind === 'none' || kind === 'all') return false;
  if (!items || kind === 'boolean') return undefined;
  if (values.every(isStatement)) {
    const [own, other] = [or(...values), and(...items)];
    return items.every(isStatement)
      ? (kind === 'line' ? isSameLine : isSameSet)(own, other) && [iff(own, other)]
      : undefined;
  }
  const axis =
    ask.kind === 'graph' && values.length === 1
      ? ['y-intercept', 'x-intercept'].indexOf(ask.features?.join() ?? '')
      : -1;
  const listed = valuesIn(items, result);
  if (!listed) return false;
  // An intercept may be given as a point.
  const others =
    axis >= 0 && listed.length === 2 && approximate(listed[axis] as Expr) === 0 ? listed.toSpliced(axis, 1) : listed;
  if (
    others.some(isStatement) ||
    (symbolsOf(...values).length === 0 && kind !== 'expression' && symbolsOf(...others).length > 0)
  )
    return undefined;
  const inOrder = (all: readonly Expr[]): readonly Expr[] =>
    kind === 'roots' ? all.toSorted((a, b) => approximate(a) - approximate(b)) : all;
  const pairs = inOrder(values.flatMap((value) => (value.kind === 'list' ? value.items : value))).map(
    (value, at) => [value, inOrder(others)[at] ?? value] as const,
  );
  return (
    others.length === pairs.length &&
    pairs.every((pair) => isSameValue(...pair)) &&
    pairs.map((pair) => equation(...pair))
  );
}

/** A lesson may answer "how many solutions" with the solutions themselves. */
function asCount(result: Result): Result {
  if (result.kind === 'value' || result.kind === 'all') return result;
  return result.kind === 'line'
    ? { kind: 'all', values: [] }
    : { kind: 'value', values: [num(result.kind === 'system' ? 1 : result.values.length)] };
}

const withStep = (solution: Solution, add: (working: Working) => Working): Solution => ({
  ...solution,
  steps: [...solution.steps, ...add(new Working((solution.steps.at(-1) as Step).after)).steps],
});

/** Ends a solution on the one option that agrees with its result. */
export function withOptionChosen(solution: Solution, ask: Ask, options: readonly Option[]): Solved {
  const result = ask.kind === 'describe-solutions' ? asCount(solution.result) : solution.result;
  const judged = options.map((option) => ({ ...option, claims: agreement(option, result, ask) }));
  const unread = judged.find(({ claims }) => claims === undefined);
  if (unread) return stuck('no-option', { why: 'unread', label: unread.label });
  const equal = judged.filter(({ claims }) => claims);
  // Of several equal options, the one in the form that was asked for is meant: the same signs, in any order.
  const signsOf = (values: readonly Expr[] = []): string => [...values.map(plain).join()].sort().join('');
  const alike = equal.filter(({ values }) => signsOf(values) === signsOf(result.values));
  const [only, another] = alike.length > 0 ? alike : equal;
  if (!only || another) return stuck('no-option', { why: another ? 'several' : 'none' });
  const claims = (only.claims || []).filter((claim) => !sameTree(...(childrenOf(claim) as [Expr, Expr])));
  return withStep(solution, (working) => working.add('choose-option', { label: only.label }, { claims }));
}

/** Of the solutions of one yes-or-no question for each option, the one that says yes, with the others ruled out. */
export function theOneThatHolds(trials: readonly { readonly option: Option; readonly solution: Solution }[]): {
  at: number;
  solved: Solved;
} {
  const holding = trials.filter(({ solution }) => plain(and(...solution.result.values)) === 'true');
  const [only, another] = holding;
  if (!only || another) return { at: 0, solved: stuck('no-option', { why: another ? 'several' : 'none' }) };
  const others = trials.filter((trial) => trial !== only);
  const args = { option: only.option, others: others.map(({ option }) => option.label) };
  const claims = others.flatMap(({ solution }) => solution.goal);
  return {
    at: trials.indexOf(only),
    solved: withStep(only.solution, (working) => working.add('rule-out-options', args, { claims })),
  };
}
