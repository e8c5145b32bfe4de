// What every topic uses to give a lesson something to move.

import { call, equation, list, num, ONE, product, quoted, quotient, symbol } from '../../../expr/build.js';
import { approximate, clean } from '../../../expr/numeric.js';
import { pretty, print } from '../../../expr/print.js';
import { Rational } from '../../../expr/rational.js';
import type { Expr } from '../../../expr/tree.js';
import { childrenOf, literalValue, symbolsOf, visit } from '../../../expr/walk.js';
import type { Range } from '../../solve/ranges.js';
import type { Canvas, Play } from '../canvas.js';
import type { Part } from '../part.js';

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

/** Whether every part of an expression has a value of a readable size there. */
export const isReadableAt = (expr: Expr, values: ReadonlyMap<string, number>): boolean =>
  (expr.kind === 'relation' || Math.abs(approximate(expr, values)) < 1e6) &&
  // Rounding errors can leave a trace of a divisor that is 0, and of what it divides.
  (expr.kind !== 'quotient' || Math.abs(approximate(expr.bottom, values)) > 1e-9) &&
  childrenOf(expr).every((part) => isReadableAt(part, values));

/**
 * A handle on the nearest run of whole numbers at which an expression has a value. Roots and divisors are safe with
 * it, since it has only the stops that were tried here.
 */
export function wholeHandle(
  canvas: Canvas,
  expr: Expr,
  letter: string,
  near: number,
  label = letter,
): Expr | undefined {
  const isFine = (at: number): boolean => isReadableAt(expr, new Map([[letter, at]]));
  const reach = (from: number, way: number, left = 5): number =>
    left > 0 && isFine(from + way) ? reach(from + way, way, left - 1) : from;
  const start = [0, 1, -1, 2, -2, 4, -4, 8, -8]
    .map((off) => Math.round(near) + off)
    .find((at) => isFine(at) && reach(at, 1) - reach(at, -1) >= 2);
  return start === undefined ? undefined : canvas.handle(label, reach(start, -1), reach(start, 1), start);
}

/** A closing for a lesson that has nothing to move yet. */
export const ifStill =
  <Step>(player: (step: Step, canvas: Canvas, part: Part) => Play | undefined) =>
  (step: Step, canvas: Canvas, part: Part): Play | undefined =>
    canvas.hasHandles ? undefined : player(step, canvas, part);

/** Bars that follow the handles, with a name under each. Unless one `isDragged` by its top, they have sliders. */
export const namedBars = (rows: readonly (readonly [name: Expr, height: Expr])[], isDragged = false): Expr =>
  call(
    'bars',
    list(rows.map(([name]) => name)),
    list(rows.map(([, height]) => height)),
    ...(isDragged ? [] : [quoted('sliders')]),
  );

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

/**
 * A value to try for a letter. It can stop on each of the `targets` if they are fractions, starts on none, and has
 * none in the middle of its range. With `isAllowed` it goes only as far as that holds.
 */
export function trialValue(
  canvas: Canvas,
  letter: string,
  targets: readonly Expr[],
  isAllowed?: (value: number) => boolean,
): Expr | undefined {
  const exact = targets.flatMap((target) => literalValue(target) ?? []);
  const common = exact.reduce((all, value) => all * Number(value.mul(Rational.of(all)).bottom), 1);
  const decimalStep = exact.length < targets.length ? 0.1 : stepFor(...exact.map((value) => value.toNumber()));
  if (!decimalStep && common > 24) return undefined;
  const parts = decimalStep ? 1 : common;
  const points = targets.length > 0 ? targets.map((target) => clean(approximate(target) * parts)) : [0];
  const size = Math.max(...points.map(Math.abs));
  const step =
    [1e4, 1e3, 100, 10, 5].find((wide) => size >= 8 * wide && points.every((at) => at % wide === 0)) ??
    decimalStep ??
    1;
  const stops = points.map((at) => Math.round(at / step));
  const [least, most] = [Math.min(...stops), Math.max(...stops)];
  const [under, above] = [Math.min(23, Math.max(5, least)), Math.min(14, Math.max(3, Math.ceil(most / 3), -most))];
  const reach = (from: number, way: number, count: number): number =>
    count > 0 && (isAllowed?.(clean(((from + way) * step) / parts)) ?? true) ? reach(from + way, way, count - 1) : from;
  const [low, high] = [reach(least, -1, under), reach(most, 1, above)];
  const start = [Math.round((2 * low + least) / 3), high].find((at) => !stops.includes(at));
  if (start === undefined || high - low > 250 || !(size < 1e7)) return undefined;
  const [min, max, value] = [low, high, start].map((at) => clean(at * step)) as [number, number, number];
  const handle = canvas.handle(pretty(symbol(letter)) + (parts > 1 ? ` × ${parts}` : ''), min, max, value, step);
  return parts > 1 ? product(handle, quotient(ONE, num(parts))) : handle;
}

/** Whether an expression in this one letter has a value of a readable size for every number up to `size`. */
export const isTame = (expr: Expr, letter: string, size: number): boolean =>
  symbolsOf(expr).join() === letter &&
  freeLetters(expr).includes(letter) &&
  childrenOf(expr).every((part) =>
    [size, -size].every((at) => Math.abs(approximate(part, new Map([[letter, at]]))) < 1e9),
  );

/** A point of the plane that its handles drag. */
export function dragged(
  canvas: Canvas,
  x: Expr,
  y: Expr,
  handles: readonly Expr[],
  label = `({${print(x)}}, {${print(y)}})`,
): string {
  return canvas.styled(call('point', x, y), { color: 'red', drag: handles.map((handle) => print(handle)), label });
}

/** A handle for one coordinate, which keeps inside its axis and can stop on the `stops`. */
export function handleOn(
  canvas: Canvas,
  label: string,
  { low, high, unit }: Range,
  start: number,
  ...stops: number[]
): Expr {
  const step = Math.min(unit, stepFor(start, ...stops) ?? unit);
  const on = (value: number, round: (at: number) => number): number => clean(step * round(clean(value / step)));
  const [min, max] = [on(low + unit / 2, Math.ceil), on(high - unit / 2, Math.floor)];
  return canvas.handle(label, min, max, Math.min(max, Math.max(min, on(start, Math.round))), step);
}
