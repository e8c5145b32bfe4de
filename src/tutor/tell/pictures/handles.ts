// What every topic uses to give a lesson something to move.

import { call, equation, quoted, symbol } from '../../../expr/build.js';
import { pretty } from '../../../expr/print.js';
import type { Expr } from '../../../expr/tree.js';
import { childrenOf, literalValue, symbolsOf, visit } from '../../../expr/walk.js';
import { clean } from '../../solve/ranges.js';
import type { Canvas } from '../canvas.js';

/** In a readout, a part that is worked out to one number. */
export const worked = (expr: Expr): Expr => call('value', expr);

export { chain } from '../../solve/formula.js';

/** Lines of working that follow the handles. Each is proved over their whole range. */
export const readout = (...lines: Expr[]): Expr => call('readout', ...lines);

/** Lines whose last sign is true only at some positions of the handles, where they turn green. */
export const tested = (...lines: Expr[]): Expr => call('readout', ...lines, quoted('test'));

/** A diagram in which a letter has the value of a handle. */
export const having = (diagram: Expr, letter: string, handle: Expr): Expr =>
  diagram.kind === 'call' ? call(diagram.name, ...diagram.args, equation(symbol(letter), handle)) : diagram;

/** The largest of 1, 0.5, 0.1… at which a slider can stop on all the values. Undefined if they need too fine a one. */
export const stepFor = (...values: number[]): number | undefined =>
  [1, 0.5, 0.25, 0.1, 0.05, 0.01].find((step) => values.every((value) => Number.isInteger(clean(value / step))));

/** A handle that starts at `value` and goes about `reach` steps either way, but not below `least`. */
export function handleAround(
  canvas: Canvas,
  label: string,
  value: number,
  least = -Infinity,
  reach = 5,
): Expr | undefined {
  const fine = stepFor(value);
  if (!fine || Math.abs(value) >= 1e6) return undefined;
  const coarse = 10 ** Math.floor(Math.log10(Math.abs(value) / 2 || 1));
  const step = coarse > fine && value % coarse === 0 ? coarse : fine;
  const below = Math.max(0, Math.min(reach, Math.floor(clean((value - least) / step))));
  return canvas.handle(label, clean(value - below * step), clean(value + reach * step), value, step);
}

export const moving = (diagram: Expr): Expr =>
  diagram.kind === 'call' ? call(diagram.name, ...diagram.args, quoted('live')) : diagram;

/** The letters of an expression that can take any value: none is in a divisor, an exponent or a function. */
export function freeLetters(expr: Expr): string[] {
  const guarded = (node: Expr): readonly Expr[] => {
    if (node.kind === 'call') return /^(?:abs|percent)$/.test(node.name) ? [] : node.args;
    if (node.kind === 'quotient') return [node.bottom];
    if (node.kind !== 'power') return [];
    const exponent = literalValue(node.exponent);
    return exponent?.isInteger && exponent.sign > 0 && exponent.toNumber() <= 5 ? [] : childrenOf(node);
  };
  const bound = new Set<string>();
  visit(expr, (node) => {
    for (const name of symbolsOf(...guarded(node))) bound.add(name);
  });
  return symbolsOf(expr).filter((name) => !bound.has(name));
}

/** How wide a line of working is, roughly, in characters. */
export const lengthOf = (expr: Expr): number =>
  pretty(expr)
    .replace(/knob\d+/g, '00')
    .replace(/ /g, '').length;
