import { call, quoted, symbol } from '../../../../expr/build.js';
import { approximate } from '../../../../expr/numeric.js';
import { pretty } from '../../../../expr/print.js';
import type { Expr } from '../../../../expr/tree.js';
import { childrenOf, symbolsOf, transform } from '../../../../expr/walk.js';
import { isNumeral, operationOf } from '../../../../spec/diagrams/operations.js';
import { put } from '../../../solve/algebra/trees.js';
import { hasBar } from '../../../solve/numbers/numerals.js';
import type { Canvas, Play } from '../../canvas.js';
import { NUMBER_PLAY } from '../../english/handles.js';
import { chain, freeLetters, handleAround, lengthOf, moving, readout, worked } from '../handles.js';

const MOST_LEAVES = 6;

const leavesOf = (expr: Expr): Expr[] => operationOf(expr)?.operands.flatMap(leavesOf) ?? [expr];
const depthOf = (expr: Expr): number => 1 + Math.max(0, ...(operationOf(expr)?.operands.map(depthOf) ?? []));

export const fitsATree = (expr: Expr): boolean =>
  leavesOf(expr).length <= MOST_LEAVES && depthOf(expr) >= 2 && depthOf(expr) <= 5 && lengthOf(expr) <= 24;

/** An expression as a tree of values, with the number that `letter` stands for set free. */
export function climbing(
  expr: Expr,
  letter: string,
  value: number,
  canvas: Canvas,
  label: string,
  least?: number,
  name?: Expr,
): Expr[] | undefined {
  const isReadable = (part: Expr): boolean =>
    Math.abs(approximate(part, new Map([[letter, Math.abs(value) + 5]]))) < 1e6 && childrenOf(part).every(isReadable);
  if (!fitsATree(expr)) return undefined;
  if (!freeLetters(expr).includes(letter) || symbolsOf(expr).length > 1 || !isReadable(expr)) return undefined;
  const handle = handleAround(canvas, label, value, least);
  const freed = handle && put(expr, letter, handle);
  return (
    freed && [
      moving(call('expressionTree', freed)),
      readout(chain(...(name ? [quoted(pretty(name))] : []), freed, worked(freed))),
    ]
  );
}

/** Frees the deepest number that may take any value. */
export function freeingANumber(expr: Expr, canvas: Canvas, least?: number): Play | undefined {
  const choices = (part: Expr, depth: number): { freed: Expr; value: Expr; depth: number }[] => {
    const operation = operationOf(part);
    if (!operation) return isNumeral(part) && !hasBar(part) ? [{ freed: symbol('n'), value: part, depth }] : [];
    return operation.operands.flatMap((operand, at) =>
      choices(operand, depth + 1).map((choice) => ({
        ...choice,
        freed: operation.rebuild(operation.operands.with(at, choice.freed)),
      })),
    );
  };
  for (const { freed, value } of symbolsOf(expr).length > 0 ? [] : choices(expr, 0).sort((a, b) => b.depth - a.depth)) {
    const only = climbing(freed, 'n', approximate(value), canvas, NUMBER_PLAY.number, least);
    if (only) return { only, text: NUMBER_PLAY.tree };
  }
  return undefined;
}

/** Every product with its sign, as numbers side by side would run together. */
export const withSigns = (expr: Expr): Expr =>
  transform(expr, (node) => (node.kind === 'product' ? { ...node, style: 'times' } : node));
