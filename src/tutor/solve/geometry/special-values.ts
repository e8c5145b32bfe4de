// An expression in the sines, cosines and tangents of the special angles.
import { equation, num, symbol } from '../../../expr/build.js';
import { approximate } from '../../../expr/numeric.js';
import type { Expr } from '../../../expr/tree.js';
import { contains, sameTree, transform } from '../../../expr/walk.js';
import { nodesOf } from '../algebra/trees.js';
import { folded, isRatio } from './arithmetic.js';

const isRatioCall = (node: Expr): boolean => node.kind === 'call' && isRatio(node.name);

function exactValueOf(ratio: Expr): Expr | undefined {
  const angle = ratio.kind === 'call' ? ratio.args[0] : undefined;
  const degrees = angle?.kind === 'call' && angle.name === 'degrees' ? approximate(angle.args[0] as Expr) : Number.NaN;
  if (degrees === 0 || degrees === 90) return approximate(ratio) < 2 ? num(Math.round(approximate(ratio))) : undefined;
  const value = folded(ratio, false);
  return contains(value, isRatioCall) ? undefined : value;
}

/** The expression with a letter for each ratio, and their values. Undefined unless it has ratios, all known exactly. */
export function withSpecialValues(expr: Expr) {
  const ratios = nodesOf(expr, isRatioCall).filter(
    (node, at, all) => all.findIndex((other) => sameTree(other, node)) === at,
  );
  const values = ratios.flatMap((ratio) => exactValueOf(ratio) ?? []);
  if (ratios.length === 0 || values.length < ratios.length) return undefined;
  const placeOf = (node: Expr): number => ratios.findIndex((ratio) => sameTree(ratio, node));
  return {
    lettered: transform(expr, (node) => (placeOf(node) < 0 ? node : symbol(`v${placeOf(node)}`))),
    given: Object.fromEntries(values.map((value, at) => [`v${at}`, value])),
    recalled: ratios.map((ratio, at) => equation(ratio, values[at] as Expr)),
  };
}
