import type { Expr } from '../../expr/tree.js';
import { childrenOf, contains, sameTree, symbolsOf } from '../../expr/walk.js';
import { variableOf } from '../../kernel/calculus/calculus.js';
import { isOperator } from './signatures.js';

export type Signatures = ReadonlyMap<string, readonly string[]>;

/** How an axiom involves one variable. */
export interface Tie {
  readonly axiom: Expr;
  /** The symbols that can change with the variable in it: not those that an integral or a transform binds. */
  readonly names: readonly string[];
  /** Whether the variable stands in it by itself, and not only as in `y(t)` or `diff(y, t)`. */
  readonly isTimed: boolean;
  /** For each symbol, how often it is differentiated or integrated, at each of its places. */
  readonly orders: ReadonlyMap<string, readonly number[]>;
  /** The symbol that stands alone on each side, as `y` and `y(t)` do. */
  readonly lone: readonly [left?: string, right?: string];
}

export function tieOf(axiom: Expr, variable: string, signatures: Signatures): Tie {
  const orders = new Map<string, number[]>();
  let isTimed = false;
  const nameOf = (node: Expr): string | undefined =>
    node.kind === 'symbol' ||
    (node.kind === 'call' &&
      signatures.get(node.name)?.join() === node.args.map((arg) => arg.kind === 'symbol' && arg.name).join())
      ? node.name
      : undefined;
  const walk = (node: Expr, order: number): void => {
    const [name, [body, second, ...more]] = [nameOf(node), childrenOf(node)];
    if (name === variable) isTimed = true;
    else if (name) orders.set(name, [...(orders.get(name) ?? []), order]);
    else if (node.kind !== 'call' || !isOperator(node.name) || !body || !second) {
      for (const child of childrenOf(node)) walk(child, order);
    } else if (variableOf(node) !== variable) {
      for (const part of [body, ...childrenOf(second).slice(1), ...(node.name === 'diff' ? [] : more)])
        walk(part, order);
    } else if (node.name === 'diff') {
      walk(body, order + (more[0]?.kind === 'number' ? more[0].value.toNumber() : 1 + more.length));
    } else if (
      node.name === 'integrate' &&
      symbolsOf(...(second.kind === 'list' ? second.items.slice(1) : [second])).includes(variable)
    ) {
      const before = orders.size;
      walk(body, order + 1);
      isTimed ||= orders.size === before;
    }
  };
  walk(axiom, 0);
  const [left, right] = childrenOf(axiom).map(nameOf);
  const isAlone = (name: string | undefined): string | undefined =>
    name === variable || orders.get(name ?? '')?.length === 1 ? name : undefined;
  return { axiom, names: [...orders.keys()], isTimed, orders, lone: [isAlone(left), isAlone(right)] };
}

/** Gives each tie a symbol of its own to determine, moving earlier ones aside. On failure, `seen` holds those in its way. */
export function matched(
  tie: Tie,
  optionsOf: (tie: Tie) => readonly string[],
  owners: Map<string, Tie>,
  seen = new Set<Tie>(),
): boolean {
  seen.add(tie);
  const options = optionsOf(tie);
  const movesAside = (name: string): boolean => {
    const owner = owners.get(name) as Tie;
    return !seen.has(owner) && matched(owner, optionsOf, owners, seen);
  };
  const taken = options.find((name) => !owners.has(name)) ?? options.find(movesAside);
  if (taken) owners.set(taken, tie);
  return taken !== undefined;
}

const LAW = 90;

/** How much a tie looks like a law, and not like the moment at which something happens. */
export function rankOf(tie: Tie, varying: ReadonlySet<string>, depthOf: (name: string) => number): number {
  const orders = [...tie.orders].filter(([name]) => varying.has(name));
  const terms = orders.flatMap(([, each]) => [...new Set(each)]);
  const hasOperator = terms.some((order) => order > 0);
  if (terms.length === 0) return -1;
  if (hasOperator && terms.length > 1) return LAW;
  if (tie.isTimed) return LAW + 1;
  const [left, right] = childrenOf(tie.axiom);
  if (terms.length > 1) return left?.kind === 'symbol' && right?.kind !== 'symbol' ? LAW - 1 : 1;
  return 2 * Math.max(...orders.map(([name, each]) => depthOf(name) + Math.max(...each)));
}

/** `h(t) = 0` beside `h(0) = 20` is no constant function. */
function differsFromAValue(
  { axiom, lone, names, isTimed }: Tie,
  axioms: readonly Expr[],
  varying: ReadonlySet<string>,
): boolean {
  const at = lone.findIndex((name) => name !== undefined && varying.has(name));
  if (at < 0 || isTimed || names.filter((name) => varying.has(name)).length > 1) return false;
  const value = childrenOf(axiom)[1 - at] as Expr;
  const isValue = (node: Expr): boolean => node.kind === 'call' && node.name === lone[at];
  return axioms.some((other) => {
    const sides = childrenOf(other);
    const place = sides.findIndex((side) => isValue(side) && symbolsOf(side).length === 0);
    return other !== axiom && place >= 0 && !contains(value, isValue) && !sameTree(sides[1 - place] as Expr, value);
  });
}

/**
 * The axioms that can hold at some values of the variable only. One equation can fix one function for all values, so
 * of those that ask more of the same functions the least lawlike is a moment, and so are all that rank with it.
 */
export function momentsAmong(ties: readonly Tie[], varying: ReadonlySet<string>): Set<Expr> {
  const depthOf = (name: string, levels = 8): number => {
    const definition = levels > 0 ? ties.find(({ lone }) => lone.includes(name)) : undefined;
    const derived = [...(definition?.orders ?? [])].filter(
      ([other, orders]) => other !== name && varying.has(other) && orders[0],
    );
    return Math.max(0, ...derived.map(([other, orders]) => depthOf(other, levels - 1) + Math.max(...orders)));
  };
  const optionsOf = ({ names }: Tie): string[] => names.filter((name) => varying.has(name));
  const involved = ties.filter((tie) => tie.isTimed || optionsOf(tie).length > 0);
  const ranks = new Map(involved.map((tie) => [tie, rankOf(tie, varying, depthOf)]));
  const [owners, moments, axioms] = [new Map<string, Tie>(), new Set<Expr>(), ties.map(({ axiom }) => axiom)];
  for (const [tie, rank] of [...ranks].sort((a, b) => b[1] - a[1])) {
    const rivals = new Set<Tie>([tie]);
    if (!differsFromAValue(tie, axioms, varying) && (matched(tie, optionsOf, owners, rivals) || rank === LAW)) continue;
    for (const rival of rivals) if (ranks.get(rival) === rank) moments.add(rival.axiom);
  }
  return moments;
}
