import { equation, quoted, sum, unbracketed } from '../../expr/build.js';
import { approximate } from '../../expr/numeric.js';
import { pretty } from '../../expr/print.js';
import type { Expr } from '../../expr/tree.js';
import type { DiagramKind } from '../diagram.js';
import type { Drawn, Position } from '../figure.js';
import { labelRows } from './label-rows.js';
import { itemsOf, mathAt, mathHeight, mathWidth, stroke } from './terms.js';

const WIDTH = 320;
const MOST_JUMPS = 12;
const SHORTEST_JUMP = 26;

/** Places in proportion, except that close ones are eased apart, as on a number line drawn by hand. */
function spaced(values: readonly number[], left: number, right: number): (value: number) => number {
  const sorted = [...new Set(values)].sort((a, b) => a - b);
  const span = (sorted.at(-1) ?? 0) - (sorted[0] ?? 0);
  const gaps = sorted
    .slice(1)
    .map((value, at) =>
      Math.max(
        (value - (sorted[at] ?? 0)) / span,
        (1.6 * SHORTEST_JUMP) / (right - left) / Math.max(1, sorted.length / 6),
      ),
    );
  const upTo = (count: number): number => gaps.slice(0, count).reduce((all, gap) => all + gap, 0);
  return (value) =>
    Math.round(
      span === 0 ? (left + right) / 2 : left + ((right - left) * upTo(sorted.indexOf(value))) / upTo(gaps.length),
    );
}

function arch(from: number, to: number, base: number, height: number, clears: boolean): Position[] {
  const pieces = clears ? 24 : 12;
  return Array.from({ length: pieces + 1 }, (_, at) => {
    const turn = (Math.PI * at) / pieces;
    // A jump over others has square shoulders, to stay clear of their labels.
    const across = clears
      ? (1 - Math.sign(Math.cos(turn)) * Math.abs(Math.cos(turn)) ** 0.45) / 2
      : (at / pieces + (1 - Math.cos(turn)) / 2) / 2;
    const up = Math.abs(Math.sin(turn)) ** (clears ? 0.45 : 1);
    return [Math.round(10 * (from + (to - from) * across)) / 10, Math.round(10 * (base - height * up)) / 10];
  });
}

export const numberJumps: DiagramKind = {
  name: 'numberJumps',
  signature: 'numberJumps([stops], [jumps])',
  summary: 'Adding as jumps along a number line. "?" hides a stop. Parts: jumps, start, end.',
  example: 'numberJumps([-5, 3, 1], [8, -2])',
  lower([stopList, jumpList], context) {
    const [stops = [], jumps = []] = [stopList, jumpList].map((items) =>
      items?.kind === 'list' ? itemsOf(items).map(unbracketed) : [],
    );
    const values = [stops[0] ? approximate(stops[0]) : Number.NaN];
    for (const jump of jumps) values.push(Number(((values.at(-1) ?? 0) + approximate(jump)).toPrecision(14)));
    if (jumps.length > MOST_JUMPS || stops.length !== jumps.length + 1 || !values.every(Number.isFinite)) {
      return context.fail(
        `Number jumps need up to ${MOST_JUMPS} plain numbers as jumps, and one stop more than jumps.`,
        'Write numberJumps([-5, 3, 1], [8, -2]).',
      );
    }
    const [low, high] = [Math.min(...values), Math.max(...values)];
    const showsZero = !values.includes(0) && Math.min(Math.abs(low), Math.abs(high)) <= high - low;
    const marks = stops
      .map((label, at) => ({ label, at, value: values[at] ?? 0 }))
      .filter(({ value, at }) => values.indexOf(value) === at);
    if (showsZero) marks.push({ label: quoted('0'), at: -1, value: 0 });
    const margin = Math.min(110, Math.max(26, ...stops.map((stop) => mathWidth(stop) / 2 + 6)));
    const xOf = spaced(
      marks.map(({ value }) => value),
      margin,
      WIDTH - margin,
    );

    const arches = jumps.map((jump, at) => {
      const [from, to] = [xOf(values[at] ?? 0), xOf(values[at + 1] ?? 0)];
      const isBack = approximate(jump) < 0;
      const caption = isBack ? [{ math: jump }] : ['+', { math: jump }];
      return {
        from,
        to,
        isBack,
        caption,
        x: (from + to) / 2,
        width: Math.max(Math.abs(to - from) - 6, mathWidth(jump) + (isBack ? 0 : 10)),
      };
    });
    const isRepeated = jumps.length > 4 && jumps.every((jump) => pretty(jump) === pretty(jumps[0] ?? jump));
    // Short jumps stay low, so that longer ones arch over them.
    const byLength = arches.toSorted((a, b) => a.width - b.width);
    const levelsByLength = labelRows(byLength);
    const levels = arches.map((each) => (isRepeated ? 0 : (levelsByLength[byLength.indexOf(each)] ?? 0)));
    const tall = Math.max(16, ...jumps.map(mathHeight));
    const line = 44 + tall + Math.max(0, ...levels) * (tall + 14);
    const named =
      isRepeated && marks.some(({ label }) => mathWidth(label) > 280 / marks.length - 5)
        ? marks.filter(({ at }) => at < 2 || at === jumps.length)
        : marks;
    const rows = labelRows(named.map(({ value, label }) => ({ x: xOf(value), width: mathWidth(label) })));
    const rowHeight = Math.max(...stops.map(mathHeight)) + 5;

    const shapes: Drawn[] = [
      {
        kind: 'path',
        points: [
          [4, line],
          [WIDTH - 4, line],
        ],
        arrows: 'both',
        color: 'ink',
        key: 'line',
      },
      ...marks.map(({ value, at }) => stroke(xOf(value), line - 5, xOf(value), line + 5, { key: `tick${at}` })),
      ...named.map(({ value, label, at }, place) =>
        mathAt(xOf(value), line + 10 + rowHeight * ((rows[place] ?? 0) + 0.5), label, {
          color: at < 0 ? 'grey' : 'ink',
          key: `stop${at}`,
        }),
      ),
      ...arches.flatMap(({ from, to, x, isBack, caption }, at): Drawn[] => {
        const height = Math.min(26, 10 + Math.abs(to - from) / 3) + (levels[at] ?? 0) * (tall + 14);
        const look = { color: isBack ? 'orange' : 'blue', part: 'jumps' } as const;
        const label: Drawn = { kind: 'text', at: [x, line - 10 - height - tall / 2], caption, ...look };
        const path: Drawn = {
          kind: 'path',
          points: arch(from, to, line - 6, height, levels[at] !== 0),
          arrows: 'end',
          key: `jump${at}`,
          ...look,
        };
        return [...(from === to ? [] : [path]), ...(isRepeated && at > 0 ? [] : [label])];
      }),
      { kind: 'dot', at: [xOf(values[0] ?? 0), line], color: 'ink', part: 'start', key: 'start' },
      { kind: 'dot', at: [xOf(values.at(-1) ?? 0), line], color: 'green', part: 'end', key: 'end' },
    ];
    const claims = stops.flatMap((stop, at) =>
      at === 0 || stop.kind === 'text' ? [] : [equation(sum(stops[0] as Expr, ...jumps.slice(0, at)), stop)],
    );
    const description = `A number line. From ${pretty(stops[0] as Expr)}, ${jumps.length > 0 ? `jumps of ${jumps.map(pretty).join(', ')}` : 'no jump yet'}.`;
    return { width: WIDTH, height: line + 14 + rowHeight * (Math.max(...rows) + 1), description, shapes, claims };
  },
};
