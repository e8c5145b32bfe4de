// Reading a text costs more than solving it. Where a Problem plainly holds just the text's numbers, new ones go straight in.
import { decimal } from '../../expr/build.js';
import { Rational } from '../../expr/rational.js';
import type { Expr } from '../../expr/tree.js';
import { mapChildren } from '../../expr/walk.js';
import { mapMaths, mathsIn } from '../problem/maths-in.js';
import type { Problem } from '../problem.js';
import type { Slot } from '../read/slots.js';

/** Words such as "twice", "half" and "next" stand for these. */
const UNWRITTEN = [0, 1, 2];

function withNumbers(
  node: Expr,
  change: (value: number, isExponent: boolean) => number | undefined,
  isExponent = false,
): Expr {
  if (node.kind !== 'number')
    return mapChildren(node, (child, at) =>
      withNumbers(child, change, isExponent || (node.kind === 'power' && at === 1)),
    );
  const fresh = change(node.value.toNumber(), isExponent);
  const places = node.text?.split('.')[1]?.length;
  return fresh === undefined ? node : { ...decimal(Rational.fromNumber(fresh), places), parens: node.parens };
}

/** Undefined unless each number that may change stands in the Problem once for each time that it is written. */
export function renumbering(
  problem: Problem,
  slots: readonly Slot[],
): ((values: readonly number[]) => Problem) | undefined {
  const placeOf = (value: number, isExponent: boolean): number =>
    slots.findIndex(
      (slot) => slot.play !== 'none' && slot.value === value && (slot.role === 'exponent') === isExponent,
    );
  const counts = slots.map(() => 0);
  let isPlain = true;
  const count = (value: number, isExponent: boolean): undefined => {
    const at = placeOf(value, isExponent);
    if (at >= 0) counts[at] = (counts[at] as number) + 1;
    else isPlain &&= UNWRITTEN.includes(value) || slots.some((slot) => slot.value === value);
  };
  const { conventions, ...bare } = problem;
  for (const maths of mathsIn(bare)) withNumbers(maths, count);
  if (!isPlain || !slots.every(({ play, spans }, at) => play === 'none' || spans.length === counts[at]))
    return undefined;
  return (values) =>
    mapMaths(bare, (maths) => withNumbers(maths, (value, isExponent) => values[placeOf(value, isExponent)])) as Problem;
}
