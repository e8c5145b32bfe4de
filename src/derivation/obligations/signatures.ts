import { symbol } from '../../expr/build.js';
import type { CallNode, Expr } from '../../expr/tree.js';
import { childrenOf, literalValue, sameTree, symbolsOf, visit } from '../../expr/walk.js';
import { OPERATORS, variableOf } from '../../kernel/calculus/calculus.js';
import { structureKey } from '../../kernel/calculus/structure.js';
import { isKnownCall } from '../functions.js';

export function callsIn(exprs: readonly Expr[], wanted: (name: string) => boolean): CallNode[] {
  const calls: CallNode[] = [];
  for (const expr of exprs) visit(expr, (node) => node.kind === 'call' && wanted(node.name) && calls.push(node));
  return calls;
}

export const isUnknownCall = (name: string): boolean => !isKnownCall(name);
export const isOperator = (name: string): boolean => OPERATORS.has(name);
export const takesSymbols = ({ args }: CallNode): boolean => args.every(({ kind }) => kind === 'symbol');

/** The variable in `f(x) = x² + 1`, or in `y = x² + 1` if `y` is integrated up to `x` under another letter. */
function definedIn(name: string, axioms: readonly Expr[], operators: readonly CallNode[]): string | undefined {
  const limits = operators
    .filter((each) => callsIn([each], (called) => called === name).length > 0)
    .flatMap(({ args }) => (args[1]?.kind === 'list' ? symbolsOf(...args[1].items.slice(1)) : []));
  for (const sides of axioms.map(childrenOf)) {
    for (const [at, side] of sides.entries()) {
      if ((side.kind !== 'call' && side.kind !== 'symbol') || side.name !== name) continue;
      const [arg, another] = childrenOf(side);
      const others = symbolsOf(sides[1 - at] as Expr);
      const isOwn = operators.some((each) => others.includes(variableOf(each)));
      const candidates =
        side.kind === 'symbol' ? (isOwn ? [] : limits) : arg?.kind === 'symbol' && !another ? [arg.name] : [];
      const found = candidates.find((variable) => others.includes(variable));
      if (found) return found;
    }
  }
  return undefined;
}

/** The symbol that another comes from, as `u` does from `t` by `u = 2t`. */
function originOf(name: string, axioms: readonly Expr[]): string {
  const definition = axioms.find((axiom) => sameTree(childrenOf(axiom)[0] ?? axiom, symbol(name)));
  const [only, another] = definition ? symbolsOf(definition).filter((other) => other !== name) : [];
  return only && !another
    ? originOf(
        only,
        axioms.filter((axiom) => axiom !== definition),
      )
    : name;
}

/**
 * The variables of each `q` for which `q(t)` is the symbol q, and `q(0)` or `q(T)` a value of it. Any other name that
 * is called is an arbitrary function. `lines` are the equations of each step.
 */
export function signaturesIn(axioms: readonly Expr[], lines: readonly (readonly Expr[])[]): Map<string, string[]> {
  const all = [...axioms, ...lines.flat()];
  const [calls, operators, bare] = [callsIn(all, isUnknownCall), callsIn(all, isOperator), new Set(symbolsOf(...all))];
  const signatures = new Map<string, string[]>();
  for (const name of new Set(calls.map((each) => each.name))) {
    const isIt = (called: string): boolean => called === name;
    const own = calls.filter((each) => isIt(each.name));
    const plain = own.filter(takesSymbols);
    const variables = symbolsOf(...plain);
    const isOfOne = own.every(({ args }) => args.length === 1);
    const worked = operators.filter((each) => callsIn(each.args.slice(0, 1), isIt).length > 0).map(variableOf);
    const chief = isOfOne && (definedIn(name, axioms, operators) ?? worked.find((each) => variables.includes(each)));
    if (chief && chief !== name) signatures.set(name, [chief]);
    else if (bare.has(name) && callsIn(axioms, isIt).length === 0) {
      const [source] = lines.find((line) => callsIn(line, isIt).length > 0) ?? [];
      const beside = source ? symbolsOf(source).filter((other) => !calls.some((each) => each.name === other)) : [];
      const [only, another] = beside;
      signatures.set(name, variables.length > 0 || !only || another ? variables : [originOf(only, axioms)]);
    } else {
      const isAlwaysAlike = new Set(plain.map(structureKey)).size === 1;
      const isElsewhereAtNumbers = own.every((use) => takesSymbols(use) || use.args.every(literalValue));
      if (isAlwaysAlike && isElsewhereAtNumbers && !variables.includes(name)) signatures.set(name, variables);
    }
  }
  return signatures;
}
