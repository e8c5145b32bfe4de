import { call, quoted, symbol } from '../../../../expr/build.js';
import { approximate } from '../../../../expr/numeric.js';
import { pretty } from '../../../../expr/print.js';
import type { Expr } from '../../../../expr/tree.js';
import { childrenOf, literalValue, symbolsOf, transform } from '../../../../expr/walk.js';
import { isNumeral, operationOf } from '../../../../spec/diagrams/operations.js';
import { put } from '../../../solve/algebra/trees.js';
import { guarded, hasBar } from '../../../solve/numbers/numerals.js';
import type { Canvas, Play } from '../../canvas.js';
import { NUMBER_PLAY } from '../../english/handles.js';
import {
  chain,
  freeLetters,
  handleAround,
  isReadableAt,
  lengthOf,
  moving,
  readout,
  wholeHandle,
  worked,
} from '../handles.js';

const MOST_LEAVES = 7;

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
  if (!fitsATree(expr) || symbolsOf(expr).join() !== letter) return undefined;
  const isFree = freeLetters(expr).includes(letter);
  if (isFree && !isReadableAt(expr, new Map([[letter, Math.abs(value) + 5]]))) return undefined;
  const handle = isFree ? handleAround(canvas, label, value, least) : wholeHandle(canvas, expr, letter, value, label);
  const freed = handle && put(expr, letter, handle);
  return (
    freed && [
      moving(call('expressionTree', freed)),
      readout(chain(...(name ? [quoted(pretty(name))] : []), freed, worked(freed))),
    ]
  );
}

/** Frees the deepest number, and one that may take any value if there is one. */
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
  const all = symbolsOf(expr).length > 0 ? [] : choices(expr, 0);
  const isFree = ({ freed }: { freed: Expr }): number => freeLetters(freed).length;
  for (const { freed, value } of all.sort((a, b) => isFree(b) - isFree(a) || b.depth - a.depth)) {
    const only = climbing(freed, 'n', approximate(value), canvas, NUMBER_PLAY.number, least);
    if (only) return { only, text: NUMBER_PLAY.tree };
  }
  return undefined;
}

/** The same for a calculation that is too large for a tree, in the largest part of it that is not. */
export function freeingAPart(expr: Expr, canvas: Canvas): Play | undefined {
  const partsOf = (whole: Expr): Expr[] =>
    fitsATree(whole) ? [whole] : (operationOf(whole)?.operands.flatMap(partsOf) ?? []);
  const [part] = partsOf(expr).sort((a, b) => leavesOf(b).length - leavesOf(a).length);
  const play = part && freeingANumber(part, canvas);
  return play && (part === expr ? play : { ...play, text: `${NUMBER_PLAY.part} ${play.text}` });
}

/** Every product with its sign, as numbers side by side would run together. */
export const withSigns = (expr: Expr): Expr =>
  transform(expr, (node) => (node.kind === 'product' ? { ...node, style: 'times' } : node));

/** An expression with values for its letters, one of which is set free. */
export function evaluating(expression: Expr, settings: readonly Expr[], canvas: Canvas): Play | undefined {
  const values = settings.map((setting) => childrenOf(setting) as [Expr, Expr]);
  for (const [letter, value] of values) {
    const [name = ''] = symbolsOf(letter);
    const rest = values.filter(([other]) => other !== letter);
    const partly = rest.reduce(
      (expr, [other, amount]) => put(expr, symbolsOf(other)[0] ?? '', guarded(amount)),
      expression,
    );
    const only = literalValue(value) && climbing(withSigns(partly), name, approximate(value), canvas, name);
    if (only) return { only, text: NUMBER_PLAY.evaluate(letter) };
  }
  return undefined;
}
