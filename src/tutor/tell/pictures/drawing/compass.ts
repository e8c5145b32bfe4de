import { approximate } from '../../../../expr/numeric.js';
import type { SceneParam } from '../../../../spec/schema.js';
import { relettered, strokeFixing } from '../../../solve/drawing/construct.js';
import type { Constructing, Stroke } from '../../../solve/drawing/ids.js';
import { figured } from '../../../solve/formula.js';
import type { Canvas, Pictures, Staging } from '../../canvas.js';
import { FIGURE_CAPTIONS } from '../../english/drawing/figures.js';
import { handle, type Look } from '../board.js';

function paramsFor({ size, what }: Constructing): Record<'d' | 'h' | 'r' | 't' | 'p', SceneParam> {
  const given = size && approximate(size);
  const [length, angle] = [given ?? 6, given ?? 60];
  return {
    d: { min: 0.6 * length, max: 1.1 * length, value: length, step: length / 20 },
    t: { min: Math.min(angle, 35), max: Math.max(angle, what === 'angle-bisector' ? 130 : 100), value: angle, step: 1 },
    r: { min: 2, max: 3.5, value: 3, step: 0.1 },
    h: { min: 1.5, max: 3.5, value: 2.5, step: 0.1 },
    p: { min: -1, max: 1, value: 0, step: 0.1 },
  };
}

/** An arc runs on for about 16° beyond each point that it is drawn to cross. */
const beyond = (centre: string, point: string, side: '+' | '-'): string =>
  `${centre} + 0.96*(${point} - ${centre}) ${side} 0.28*(turn(${point}, ${centre}, 90°) - ${centre})`;

function shapesOf(stroke: Stroke, { recipe }: Constructing): string[] {
  if ('rule' in stroke)
    return [
      `${stroke.as === 'perpendicular' ? 'segment' : stroke.as}(${[...(stroke.as === 'polygon' ? stroke.rule : stroke.rule.slice(0, 2))]})`,
    ];
  const [centre = '', ...crossed] = stroke.arc;
  if (crossed.length === 0)
    return [`circle(${centre}, ${(typeof stroke.opening === 'object' ? stroke.opening.to : recipe.given).charAt(1)})`];
  return crossed.map((point) => `arc(${centre}, ${beyond(centre, point, '-')}, ${beyond(centre, point, '+')})`);
}

/** The figure after so many strokes. */
function drawn(args: Constructing, canvas: Canvas, done: number, isWorking = false): Staging & { only: string[] } {
  const { recipe, letters } = args;
  const draw = (source: string, look: Look): string => canvas.styled(figured`${relettered(source, args)}`, look);
  const ranges = paramsFor(args);
  for (const name of Object.values(recipe.drags))
    handle(canvas, name, { ...ranges[name], label: FIGURE_CAPTIONS[name] });
  for (const [own, source] of Object.entries(recipe.points))
    canvas.define(letters[own] as string, {
      is: relettered(source, args),
      ...(recipe.drags[own] && { drag: recipe.drags[own] }),
    });
  const strokes = recipe.strokes
    .slice(0, done)
    .map((stroke) =>
      shapesOf(stroke, args).map((shape) =>
        draw(shape, 'arc' in stroke ? { color: 'blue', stroke: 'thin', fill: 'none' } : { color: 'orange' }),
      ),
    );
  const points = Object.keys(recipe.points).filter((point) => strokeFixing(point, recipe) < done);
  const latest = isWorking ? recipe.strokes[done - 1] : undefined;
  // The leg of the compass, on the stroke in hand.
  const leg =
    latest && 'arc' in latest && latest.arc.length > 1
      ? [draw(`segment(${[...latest.arc.slice(0, 2)]})`, { color: 'green', stroke: 'dashed' })]
      : [];
  const given = recipe.drawn.flatMap((stroke) => shapesOf(stroke, args)).map((shape) => draw(shape, {}));
  return {
    only: [...given, ...strokes.flat(), ...leg, ...points.map((point) => letters[point] as string)],
    controls: [...new Set(points.flatMap((point) => recipe.drags[point] ?? []))],
  };
}

function withRadii(args: Constructing, canvas: Canvas, marks: readonly string[] = []): Staging {
  const figure = drawn(args, canvas, args.recipe.strokes.length);
  const draw = (source: string, look: Look): string => canvas.styled(figured`${relettered(source, args)}`, look);
  const radii = args.recipe.equal.flatMap((set, at) =>
    set.map((ends) => draw(`segment(${[...ends]})`, { color: at === 0 ? 'green' : 'purple', ticks: at + 1 })),
  );
  return { ...figure, only: [...radii, ...marks.map((angle) => draw(angle, { color: 'orange' })), ...figure.only] };
}

export const compass: Pictures = {
  'pose-construction': ({ args }, canvas) => drawn(args, canvas, 0),
  'make-stroke': ({ args }, canvas) => drawn(args, canvas, args.done, true),
  'see-equal-radii': ({ args }, canvas) => withRadii(args, canvas),
  'justify-construction': ({ args }, canvas) =>
    withRadii(args, canvas, args.recipe.goal.join().match(/angle\(.*?\)/g) ?? []),
};
