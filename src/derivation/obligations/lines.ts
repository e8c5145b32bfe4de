import { FALSE, symbol } from '../../expr/build.js';
import type { Expr } from '../../expr/tree.js';
import { symbolsOf, transform } from '../../expr/walk.js';
import { structureKey } from '../../kernel/calculus/structure.js';
import { presupposedBy, sidesOf } from '../../kernel/comparisons.js';
import type { Obligation } from '../../kernel/obligation.js';
import { isKnownCall } from '../functions.js';
import type { Axiom, Formula } from '../model.js';
import { type Conditions, isAmong, merged } from './conditions.js';
import type { Meaning } from './meaning.js';

declare const made: unique symbol;

/** An equation that follows from the axioms and its conditions, once what it owes is proved. Only the rules make one. */
export interface Line {
  readonly equation: Expr;
  /** The conditions that are listed. */
  readonly conditions: Conditions;
  /** What is so because the equations before it are defined. */
  readonly presupposed: Conditions;
  /** The variables in which it holds at some values only. */
  readonly moments: readonly string[];
  /** What calculus needs of it, to be shown by the step that uses it. */
  readonly needs: Conditions;
  /** Since the last line that the file writes. */
  readonly owed: readonly Obligation[];
  readonly [made]: true;
}

export const UNMET: Obligation = { claim: FALSE, assume: [], scope: 'follows' };

export const follows = (claim: Expr, assume: readonly Expr[]): Obligation => ({ claim, assume, scope: 'follows' });

/** The same for equations that differ only in the order of their sides, terms and factors. */
export const writtenKey = (equation: Expr): string => sidesOf(equation).map(structureKey).sort().join('=');

export const loweredIn = (meaning: Meaning, { expr }: Formula): Expr => meaning.of(expr)?.expr ?? expr;

/** An equation that is taken on trust, and so can never earn the badge. */
export const supposed = (equation: Expr, conditions: Conditions = []): Line =>
  ({ equation, conditions, presupposed: [], moments: [], needs: [], owed: [UNMET] }) as unknown as Line;

export function axiomLine({ equation, assume }: Axiom, meaning: Meaning): Line {
  const lowered = loweredIn(meaning, equation);
  return {
    ...supposed(lowered),
    conditions: [...assume.map((each) => loweredIn(meaning, each)), ...(meaning.of(equation.expr)?.conditions ?? [])],
    presupposed: presupposedBy(lowered),
    moments: meaning.momentsOf(equation.expr),
    owed: [],
  };
}

/** All that some lines rest on, for an equation that follows from them. */
export function resting(premises: readonly Line[], equation: Expr, { calculus }: Meaning): Line {
  const listOf = (pick: (line: Line) => Conditions): Conditions =>
    merged(premises[0] ? pick(premises[0]) : [], ...premises.slice(1).map(pick));
  // What is found at one moment about constants is so at every other.
  const momentsOf = ({ moments, equation, presupposed }: Line): string[] =>
    moments.filter((variable) => [equation, ...presupposed].some((part) => calculus.varies(part, variable)));
  return {
    ...supposed(equation),
    conditions: listOf(({ conditions }) => conditions),
    presupposed: listOf(({ presupposed }) => presupposed),
    moments: [...new Set(premises.flatMap(momentsOf))],
    needs: premises.flatMap(({ needs }) => needs),
    owed: [...new Set(premises.flatMap(({ owed }) => owed))],
  };
}

/**
 * The one rule of algebra: the kernel has to prove the goal, and that it is defined. Each comparison in `using` that the
 * premises do not bring with them becomes a condition. `needs` are those of the goal's own integrals and transforms.
 */
export function follow(
  premises: readonly Line[],
  goal: Expr,
  using: Conditions,
  meaning: Meaning,
  needs: Conditions = [],
): Line {
  const base = resting(premises, goal, meaning);
  const sure = premises.filter((line) => line.needs.length === 0).map(({ equation }) => equation);
  const wanted = [...base.needs, ...needs].filter((need) => !using.includes(need));
  const isRestated = premises.some(({ equation }) => writtenKey(equation) === writtenKey(goal));
  const own = isRestated ? [] : [follows(goal, [...premises.map(({ equation }) => equation), ...using])];
  const presupposed = merged(base.presupposed, presupposedBy(...sure));
  return {
    ...base,
    conditions: merged(
      base.conditions,
      using.filter((each) => !isAmong(each, presupposed) || isAmong(each, base.conditions)),
    ),
    presupposed,
    needs: [],
    owed: [...base.owed, ...wanted.map((need) => follows(need, [...sure, ...using])), ...own],
  };
}

export const suffixed = (expr: Expr, suffix: string): Expr =>
  transform(expr, (node) => {
    if (node.kind === 'symbol') return symbol(node.name + suffix);
    return node.kind === 'call' && !isKnownCall(node.name) ? { ...node, name: node.name + suffix } : node;
  });

/** A law that the file writes as `written`, in one case: with a suffix after every symbol. */
export function instance(law: Line, written: Expr, suffix: string, meaning: Meaning): Line | undefined {
  const [general, special] = [meaning.of(written), meaning.of(suffixed(written, suffix))];
  if (!general || !special || writtenKey(general.expr) !== writtenKey(law.equation)) return undefined;
  const renamed = (conditions: Conditions): Expr[] => conditions.map((each) => suffixed(each, suffix));
  const isPlain = (each: Expr): boolean => !symbolsOf(each).some((name) => meaning.calculus.isUnknown(name));
  return {
    ...law,
    equation: special.expr,
    conditions: renamed(law.conditions),
    presupposed: renamed(law.presupposed.filter(isPlain)),
    moments: law.moments.map((variable) => variable + suffix),
  };
}
