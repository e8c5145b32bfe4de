import { call, equation, symbol, ZERO } from '../../../expr/build.js';
import { approximate } from '../../../expr/numeric.js';
import type { Expr } from '../../../expr/tree.js';
import { sameTree } from '../../../expr/walk.js';
import type { Drawn } from '../../figure.js';
import { spoken } from '../chart-parts.js';
import { captionWidth } from '../measure.js';
import { drawAxis, scaleOver } from '../number-line.js';
import { itemsOf, KIND_COLORS, mathAt, stroke } from '../terms.js';
import { applied, box, clamped, plus, scaled, words } from './amounts.js';
import type { Lowering } from './motion.js';

const [WIDTH, TALLEST, TOP] = [320, 130, 30];
/** A bar that could be dragged less far than this is left to a slider. */
const LEAST_TRAVEL = 22;

/** `bars([names], [heights], level?)`. A bar is dragged by its top if it brings in a parameter that none before it has. */
export const liveBars: Lowering = ([first = ZERO, second = ZERO, ...options], motion) => {
  const [names, heights] = [itemsOf(first), itemsOf(second)];
  const level = options.find(({ kind }) => kind !== 'text' && kind !== 'list');
  if (names.length !== heights.length || heights.length > 10) motion.fail('Give up to 10 bars, with a name for each.');
  const [low, high] = motion.reach(0, ...heights, level ?? 0);
  const y = scaled([low, high], TOP + TALLEST, TOP);
  const slot = Math.min(64, (WIDTH - 8) / heights.length);
  const x = (at: number): number => WIDTH / 2 + (at + 0.5 - heights.length / 2) * slot;
  const half = Math.min(18, slot * 0.38);
  const isLettered = heights.every((height) => captionWidth(motion.valueOf(height)) <= slot + 4);
  // Bars that all follow one parameter are left to its slider, and so are any that say "sliders".
  const areApart =
    !options.some((option) => spoken(option) === 'sliders') &&
    heights.some((height) => motion.handlesIn(height).join() !== motion.handlesIn(...heights).join());
  const shapes = heights.flatMap((written, at): Drawn[] => {
    const height = motion.valued(written);
    const fresh = motion.handlesIn(height).filter((name) => !motion.handlesIn(...heights.slice(0, at)).includes(name));
    const [least, most] = motion.reach(y(height));
    const knob = areApart && most - least >= LEAST_TRAVEL ? motion.knob([x(at), y(height)], fresh.map(symbol)) : [];
    const name = names[at] as Expr;
    return [
      box(x(at) - half, y(height), x(at) + half, y(0), { color: knob.length > 0 ? 'orange' : 'blue' }),
      ...(isLettered
        ? [words(x(at), plus(y(low < 0 ? applied('max', 0, height) : height), -19), motion.valueOf(height))]
        : []),
      ...(spoken(name) ? [mathAt(x(at), TOP + TALLEST + 20, name, { color: 'grey' })] : []),
      ...knob,
    ];
  });
  const [left, right] = [x(-0.5), x(heights.length - 0.5)];
  shapes.unshift(stroke(left, y(0), right, y(0), { color: 'grey', stroke: 'thin' }));
  if (level)
    shapes.push(
      stroke(left, y(motion.valued(level)), right, y(motion.valued(level)), {
        color: 'purple',
        stroke: 'dashed',
        part: 'level',
      }),
    );
  return {
    width: WIDTH,
    height: TOP + TALLEST + (names.some(spoken) ? 30 : 12),
    description: 'Bars whose heights can be changed.',
    shapes,
  };
};

/** `dotPlot([data], [value, "label"], …)`. A number that moves rides above the others, and the pointers follow it. */
export const liveDotPlot: Lowering = ([first = ZERO, ...notes], motion) => {
  const data = itemsOf(first);
  const fixed = data.filter((item) => motion.handlesIn(item).length === 0).map((item) => approximate(item));
  const [low, high] = motion.reach(...data);
  const below = fixed.map((value, at) => fixed.slice(0, at).filter((other) => other === value).length);
  const rise = Math.min(15, 90 / (Math.max(0, ...below) + 1));
  const axis = 52 + rise * (Math.max(0, ...below) + 1);
  const scale = scaleOver(low, high, axis);
  const x = scaled([low, high], scale.x(low), scale.x(high));
  const shapes: Drawn[] = [
    ...drawAxis(scale, []),
    ...fixed.map((value, at): Drawn => {
      const center = [x(value), axis - 5 - ((below[at] ?? 0) + 0.5) * rise] as const;
      return { kind: 'arc', center, radius: Math.min(6, rise / 2), color: 'blue', fill: 'strong' };
    }),
    ...data.flatMap((item) =>
      motion
        .knob([x(item), 32], [item], 'orange')
        .flatMap((knob) => [
          stroke(x(item), 32, x(item), axis, { color: 'orange', stroke: 'thin' }),
          words(x(item), 10, motion.valueOf(item), { color: 'orange' }),
          knob,
        ]),
    ),
  ];
  const claims = notes.flatMap((note, row) => {
    const [value = ZERO, label = ZERO] = itemsOf(note);
    const [y, color] = [axis + 48 + 30 * row, KIND_COLORS[3 - (row % 2)]];
    const caption = [`${spoken(label)} = `, motion.worked(value)];
    const room = captionWidth(caption) / 2;
    shapes.push(
      {
        kind: 'path',
        points: [
          [x(value), y],
          [x(value), y - 14],
        ],
        arrows: 'end',
        color,
      },
      words(clamped(x(value), room, WIDTH - room), y + 9, caption, { color }),
    );
    const name = spoken(label);
    return /^(?:mean|median)$/.test(name) && !sameTree(value, call(name, ...data))
      ? [equation(value, call(name, ...data))]
      : [];
  });
  return {
    width: WIDTH,
    height: axis + 38 + 30 * notes.length,
    description: 'A dot plot with a number to drag.',
    shapes,
    claims,
  };
};
