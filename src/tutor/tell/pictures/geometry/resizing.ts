import { call, num, ONE, product, quoted, sum } from '../../../../expr/build.js';
import { clean } from '../../../../expr/numeric.js';
import type { Expr } from '../../../../expr/tree.js';
import type { Shape } from '../../../problem/geometry.js';
import { squared } from '../../../solve/algebra/trees.js';
import { drawingOf } from '../../../solve/geometry/figures.js';
import type { Play } from '../../canvas.js';
import { FIGURE_PLAY } from '../../english/handles.js';
import { chain, readout, stepFor, worked } from '../handles.js';
import { isCounted } from './figure.js';
import { type Figure, shape } from './free-figure.js';

/** The lengths that fix each shape and can be dragged, with the views that stay true as they change. */
const FREE: Partial<Record<Shape, readonly [letters: string, views?: string]>> = {
  rectangle: ['l w', 'area edge right'],
  square: ['s', 'area edge right'],
  triangle: ['b h', 'area'],
  'right-triangle': ['a b', 'area squares'],
  'equilateral-triangle': ['s', 'area edge right'],
  'isosceles-triangle': ['b h', 'area'],
  parallelogram: ['b h', 'area'],
  trapezoid: ['b h', 'area'],
  rhombus: ['p q', 'area'],
  kite: ['p q', 'area'],
  circle: ['r', 'area edge'],
  semicircle: ['r', 'area edge'],
  'quarter-circle': ['r', 'area edge'],
  cube: ['s', 'net'],
  box: ['l h w', 'net'],
  cylinder: ['r h', 'volume'],
  cone: ['r h', 'volume'],
  sphere: ['r', 'volume'],
  hemisphere: ['r', 'volume'],
  'square-pyramid': ['s h', 'volume'],
  pyramid: ['l h w', 'volume'],
  'triangular-prism': ['b h l'],
  prism: ['h'],
};

const HELD: Partial<Record<Shape, readonly string[]>> = { prism: ['B'], 'quarter-circle': ['theta'] };

/** The figure with its lengths set free, and the formula that the lesson used. */
export function resizing(figure: Figure): Play | undefined {
  const [all = [], views = []] = FREE[figure.shape]?.map((words) => words?.split(' ')) ?? [];
  // A base that passed the other one would turn the trapezoid over.
  const held =
    figure.shape !== 'trapezoid'
      ? (HELD[figure.shape] ?? [])
      : figure.size('a') < 0.55 * figure.size('b')
        ? ['a']
        : ['a', 'b'];
  const letters = all.filter((letter) => !held.includes(letter));
  const sizes = letters.map(figure.size);
  const largest = Math.max(...sizes);
  if (!(sizes.length > 0 && largest < 2000 && Math.min(...sizes) > Math.max(0.2, largest / 13))) return undefined;
  if (!held.every((letter) => figure.size(letter) > 0)) return undefined;
  const fixed = Object.fromEntries(held.map((letter) => [letter, num(clean(figure.size(letter)))]));
  const isPythagoras = figure.laws.some(({ id }) => id === 'pythagoras');
  const ones = { ...fixed, ...Object.fromEntries(letters.map((letter) => [letter, ONE])) };
  const hasFormula = figure.formula(ones) ?? (letters.includes('r') && figure.formula({ ...ones, d: ONE }));
  if (!isPythagoras && !hasFormula) return undefined;
  const handles = letters.map((letter, at) => {
    const size = sizes[at] as number;
    const step = size > 60 ? 10 : size > 3 ? 1 : 0.1;
    const grain =
      stepFor(size) && size / (stepFor(size) as number) <= 400
        ? Math.min(stepFor(size) as number, size > 3 ? 1 : 0.5)
        : step;
    const on = (value: number): number => clean(grain * Math.max(1, Math.round(value / grain)));
    const least =
      held.length === 1 && letter === 'b' ? Math.max(on(0.6 * size), on(figure.size('a')) + grain) : on(0.6 * size);
    return figure.canvas.handle(
      figure.name(letter),
      Math.min(clean(least), on(size)),
      Math.max(on(1.3 * size), clean(on(size) + grain)),
      on(size),
      grain,
    );
  });
  const values: Record<string, Expr> = {
    ...fixed,
    ...Object.fromEntries(letters.map((letter, at) => [letter, handles[at] as Expr])),
  };
  const measures = Object.entries(values).map(([letter, value]) => figure.measure(letter, value));
  const kind = drawingOf(figure.shape);
  if (isPythagoras) {
    const legs = sum(...handles.map(squared));
    const side = call('sqrt', worked(legs));
    const lines = [
      chain(legs, sum(...handles.map((leg) => worked(squared(leg)))), worked(legs)),
      chain(quoted(figure.name('c')), side, worked(side)),
    ];
    return {
      only: [shape(kind, 'squares', ...measures, figure.measure('c', call('sqrt', legs))), readout(...lines)],
      text: FIGURE_PLAY.squares,
    };
  }
  const { line, view } = (figure.formula(values) ??
    figure.formula({ ...values, d: worked(product(num(2), values.r as Expr)) })) as { line: Expr; view: string };
  return {
    only: [
      shape(kind, views.includes(view) && !(isCounted(view, figure.shape) && largest > 20) ? view : '', ...measures),
      readout(line),
    ],
    text: FIGURE_PLAY.resize(letters.length),
  };
}
