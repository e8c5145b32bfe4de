import { equation, num, product, sum } from '../../expr/build.js';
import { approximate } from '../../expr/numeric.js';
import { pretty } from '../../expr/print.js';
import type { Expr } from '../../expr/tree.js';
import { symbolsOf } from '../../expr/walk.js';
import type { DiagramKind } from '../diagram.js';
import type { Amount, Color, Drawn } from '../figure.js';
import { labelRows } from './label-rows.js';
import { mathAt, mathHeight, mathWidth, rectangle, stroke } from './terms.js';

const WIDTH = 320;
const BAND = 34;
const EXAMPLE = 'doubleNumberLine("kg", "$", [3, 12], [1, 4], [7, "?"])';

type Pair = readonly [top: Expr, bottom: Expr];
const isKnown = (value: Expr): boolean => value.kind !== 'text';
const wordsOf = (name: Expr): string => (name.kind === 'text' ? name.text : pretty(name));

export const doubleNumberLine: DiagramKind = {
  name: 'doubleNumberLine',
  signature: 'doubleNumberLine("top name", "bottom name", [top, bottom], …)',
  summary: 'Pairs in one ratio, for percents and rates. "?" hides a number; [p, 4p] drags p. Parts: pair1, ….',
  example: EXAMPLE,
  lower([upper, lower, ...written], context) {
    const pairs = written.flatMap((pair) =>
      pair.kind === 'list' && pair.items.length === 2 ? [pair.items as Pair] : [],
    );
    const moving = pairs.find((pair) => symbolsOf(...pair).length > 0);
    const fixed = pairs.filter((pair) => pair !== moving);
    const scale = fixed.find((pair) => pair.every(isKnown)) ?? fixed[0];
    const sizes = scale?.map((value) => (isKnown(value) ? approximate(value) : Number.NaN)) ?? [];
    // The top scale always grows to the right.
    const way = (sizes[0] ?? 0) < 0 ? -1 : 1;
    const shareOf = (pair: Pair, values?: ReadonlyMap<string, number>): number =>
      pair
        .map((value, side) => (isKnown(value) ? (way * approximate(value, values)) / (sizes[side] ?? 0) : Number.NaN))
        .find(Number.isFinite) ?? Number.NaN;
    const param = moving && context.params.find(({ name }) => name === symbolsOf(...moving)[0]);
    const ends =
      moving && param ? [param.min, param.max].map((end) => shareOf(moving, new Map([[param.name, end]]))) : [];
    const shares = fixed.map((pair) => shareOf(pair));
    if (
      !upper ||
      !lower ||
      !scale ||
      pairs.length < written.length ||
      pairs.length > 6 ||
      (moving && !param) ||
      ![...shares, ...ends].every(Number.isFinite)
    ) {
      return context.fail(
        'A double number line needs two names and up to 6 pairs of numbers, the first not zero.',
        `Write ${EXAMPLE}.`,
      );
    }
    const [low, high] = [Math.min(0, ...shares, ...ends), Math.max(0, ...shares, ...ends)];
    const margin = Math.max(24, ...fixed.flat().map((value) => mathWidth(value) / 2 + 4));
    const left = Math.max(
      low < 0 ? margin : 16,
      ...fixed.flatMap((pair, at) =>
        pair.map((value) => mathWidth(value) / 2 + 2 - (200 * ((shares[at] ?? 0) - low)) / (high - low)),
      ),
      moving ? 24 : 0,
    );
    const perShare = (WIDTH - left - margin) / (high - low);
    const xOf = (share: number): number => Math.round(10 * (left + (share - low) * perShare)) / 10;

    const marks = [
      ...fixed.map((pair, at) => ({ pair, x: xOf(shares[at] ?? 0) })),
      { pair: [num(0), num(0)] as Pair, x: xOf(0) },
    ];
    const [above = [], below = []] = [0, 1].map((side) =>
      labelRows(marks.map(({ pair, x }) => ({ x, width: mathWidth(pair[side] as Expr) }))),
    );
    // A label of zero that would need a row of its own says too little to be worth it.
    const labelled = above.at(-1) || below.at(-1) ? marks.slice(0, -1) : marks;
    const [up = 0, down = 0] = [0, 1].map(
      (side) => Math.max(...fixed.map((pair) => mathHeight(pair[side] as Expr))) + 4,
    );
    const [rowsUp, rowsDown] = [above, below].map((rows) => Math.max(...rows.slice(0, labelled.length)) + 1) as [
      number,
      number,
    ];
    const top = 30 + rowsUp * up + (moving ? 22 : 0);
    const bottom = top + BAND;
    const height = bottom + 32 + rowsDown * down + (moving ? 22 : 0);

    const last = xOf(shares.at(-1) ?? 0);
    const shapes: Drawn[] = [
      ...(moving
        ? []
        : [
            rectangle(Math.min(xOf(0), last), top, Math.abs(last - xOf(0)), BAND, {
              color: fixed.length > 1 ? 'orange' : 'blue',
              stroke: 'none',
              key: 'fill',
            }),
          ]),
      ...[top, bottom].map((y, side) => stroke(xOf(low), y, WIDTH - 6, y, { key: `line${side}` })),
      { kind: 'text', at: [4, 10], caption: [wordsOf(upper)], align: 'start', color: 'grey', key: 'upper' },
      { kind: 'text', at: [4, height - 10], caption: [wordsOf(lower)], align: 'start', color: 'grey', key: 'lower' },
      ...marks.flatMap(({ pair, x }, at): Drawn[] => {
        const color: Color =
          at === fixed.length ? 'ink' : at === 0 ? 'blue' : at === fixed.length - 1 ? 'orange' : 'green';
        const look = { color, ...(at < fixed.length && { part: `pair${at + 1}` }) };
        const key = at === fixed.length ? 'zero' : `pair${shares[at]?.toPrecision(8)}`;
        const tick = stroke(x, top - 5, x, bottom + 5, { ...look, key });
        if (at >= labelled.length) return [tick];
        return [
          tick,
          mathAt(x, top - 7 - up * ((above[at] ?? 0) + 0.5), pair[0], { ...look, key: `${key}top` }),
          mathAt(x, bottom + 8 + down * ((below[at] ?? 0) + 0.5), pair[1], { ...look, key: `${key}bottom` }),
        ];
      }),
    ];
    if (moving && param) {
      const perUnit = (xOf(ends[1] ?? 0) - xOf(ends[0] ?? 0)) / (param.max - param.min);
      const round = (value: number): Expr => num(Number(value.toPrecision(8)));
      const x: Amount = sum(
        round(xOf(ends[0] ?? 0) - perUnit * param.min),
        product(round(perUnit), { kind: 'symbol', name: param.name }),
      );
      const look = { color: 'purple', part: `pair${pairs.indexOf(moving) + 1}` } as const;
      shapes.unshift({
        kind: 'path',
        points: [
          [xOf(0), top],
          [x, top],
          [x, bottom],
          [xOf(0), bottom],
        ],
        closed: true,
        stroke: 'none',
        color: 'purple',
        key: 'fill',
      });
      shapes.push(
        {
          kind: 'path',
          points: [
            [x, top],
            [x, bottom],
          ],
          ...look,
        },
        { kind: 'text', at: [x, 32], caption: [{ live: moving[0] }], ...look },
        { kind: 'text', at: [x, height - 32], caption: [{ live: moving[1] }], ...look },
        { kind: 'dot', at: [x, top + BAND / 2], drag: [param.name], ...look },
      );
    }
    const claims = pairs
      .filter((pair) => pair !== scale && pair.every(isKnown))
      .map(([over, under]) => equation(product(over, scale[1]), product(under, scale[0])));
    const description = `Two number lines, ${wordsOf(upper)} above ${wordsOf(lower)}: ${fixed.map((pair) => pair.map(wordsOf).join(' goes with ')).join('; ')}.`;
    return { width: WIDTH, height, description, shapes, claims };
  },
};
