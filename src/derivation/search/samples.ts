import { num, ONE, power, sum, symbol } from '../../expr/build.js';
import type { Expr } from '../../expr/tree.js';
import { childrenOf, transform } from '../../expr/walk.js';
import { callsIn, isUnknownCall } from '../obligations/signatures.js';

/** The names of the arbitrary functions in lowered formulas. */
export const arbitraryFunctionsIn = (exprs: readonly Expr[]): string[] => [
  ...new Set(callsIn(exprs, isUnknownCall).map(({ name }) => name)),
];

/** The function that stands for any arbitrary one in a counterexample. */
export const sampleFunction = (args: readonly Expr[] = [symbol('u')]): Expr =>
  sum(...args.map((arg, at) => power(arg, num(2 + at))), ONE);

export const withSampleFunctions = (expr: Expr): Expr =>
  callsIn([expr], isUnknownCall).length === 0
    ? expr
    : transform(expr, (node) =>
        node.kind === 'call' && isUnknownCall(node.name) ? sampleFunction(childrenOf(node)) : node,
      );
