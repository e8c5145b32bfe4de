import { decimal, symbol } from '../expr/build.js';
import { approximate, clean } from '../expr/numeric.js';
import { plain, pretty } from '../expr/print.js';
import type { Expr } from '../expr/tree.js';
import { substitute } from '../expr/walk.js';
import { plainText } from '../spec/markup.js';
import type { Scene, SceneParam } from '../spec/schema.js';
import type { Calculation } from './model.js';
import { namesIn } from './obligations/conditions.js';
import { roughly } from './search/counterexample.js';

/** Sliders for a calculation's inputs, and the graph of its result against the first of them. */
export interface Picture extends Required<Scene> {
  /** The result as a live number, and the input that the graph runs along. */
  readonly live: string;
  readonly along: string;
}

const MOST_SLIDERS = 4;
const STOPS = 20;
const [SMALLEST, LARGEST] = [1e-12, 1e12];

export const nameForPeople = (name: string): string => pretty(symbol(name));

const isDrawable = (value: number): boolean => value === 0 || (Math.abs(value) > SMALLEST && Math.abs(value) < LARGEST);

function sliderAround(value: number, spread: number, label: string): SceneParam {
  const step = Number((((Math.abs(value) || 1) * spread) / STOPS).toPrecision(1));
  return {
    min: clean(value - STOPS * step),
    max: clean(value + STOPS * step),
    value,
    step,
    label: plainText(nameForPeople(label)),
  };
}

function corners(params: readonly [string, SceneParam][]): Map<string, number>[] {
  return params.reduce(
    (points, [name, { min, max, value }]) =>
      points.flatMap((point) => [min, value, max].map((each) => new Map(point).set(name, each))),
    [new Map<string, number>()],
  );
}

/** From 0 if that is near, with a margin. */
function span(values: readonly number[]): number[] {
  const [low, high] = [Math.min(...values), Math.max(...values)];
  const margin = (high - low || Math.abs(high) || 1) / 8;
  const ends = [low > 0 && low < 16 * margin ? 0 : low - margin, high < 0 && high > -16 * margin ? 0 : high + margin];
  return ends.map((end) => Number(end.toPrecision(6)));
}

/** Each input moves by `spread` of its value. Nothing, if a condition or the formula fails within that range. */
export function pictureOf(
  { values, target }: Calculation,
  formula: Expr,
  conditions: readonly Expr[],
  spread: number,
  id: number,
): Picture | undefined {
  const inputs = [...values.keys()]
    .filter((name) => namesIn(formula).includes(name) && isDrawable(values.get(name)?.toNumber() ?? Number.NaN))
    .slice(0, MOST_SLIDERS);
  const params = inputs.map((name, at): [string, SceneParam] => [
    `input${id}_${at + 1}`,
    sliderAround(values.get(name)?.toNumber() ?? 0, spread, name),
  ]);
  const [[along], [first]] = [inputs, params];
  if (along === undefined || !first) return undefined;
  const replacements = new Map([...values].map(([name, value]) => [name, decimal(value)]));
  inputs.forEach((name, at) => {
    replacements.set(name, symbol(params[at]?.[0] ?? name));
  });
  const result = substitute(formula, replacements);
  const all = new Map(replacements).set(target.name, result);
  const bounds = conditions
    .filter((condition) => namesIn(condition).every((name) => all.has(name)))
    .map((condition) => substitute(condition, all));
  const points = corners(params);
  const heights = points.map((point) => approximate(result, point));
  if (!heights.every(isDrawable) || points.some((point) => bounds.some((bound) => approximate(bound, point) === 0)))
    return undefined;

  const [name, { min, max }] = first;
  const box = [...span([min, max]), ...span(heights)].map(roughly).join(', ');
  const live = plain(result);
  return {
    params: Object.fromEntries(params),
    objects: {
      [`plane${id}`]: `axes(${box}, ${JSON.stringify(nameForPeople(along))}, ${JSON.stringify(nameForPeople(target.name))})`,
      [`curve${id}`]: {
        is: `graph(y = ${plain(substitute(result, new Map([[name, symbol('x')]])))})`,
        color: 'blue',
        stroke: 'thick',
      },
      [`result${id}`]: { is: `point(${name}, ${live})`, color: 'orange', drag: name, label: `({${name}}, {${live}})` },
    },
    live,
    along,
  };
}
