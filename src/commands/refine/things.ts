import { approximate } from '../../expr/numeric.js';
import type { Position, Shape } from '../../spec/figure.js';
import { checkLesson, type Lesson } from '../../spec/lesson.js';
import { type Piece, splitMarkup } from '../../spec/markup.js';
import type { MathSpec, SceneObject, StyledObject } from '../../spec/schema.js';
import { diagramThings } from './diagram-things.js';
import { inWords, spoken, type Thing } from './thing.js';

const POLYGONS = ['triangle', 'quadrilateral', 'pentagon', 'hexagon', 'heptagon', 'octagon'];

function quadrilateralKinds(corners: readonly Position[], values: ReadonlyMap<string, number>): string[] {
  const points = corners.map((corner) =>
    corner.map((amount) => (typeof amount === 'number' ? amount : approximate(amount, values))),
  );
  const apart = (from: number, to: number): number =>
    Math.hypot(...[0, 1].map((axis) => (points[from]?.[axis] ?? 0) - (points[to]?.[axis] ?? 0)));
  const same = (first: number, second: number): boolean => Math.abs(first - second) < 1e-9;
  const slope = (from: number, to: number): number =>
    Math.atan2(...([1, 0].map((axis) => (points[from]?.[axis] ?? 0) - (points[to]?.[axis] ?? 0)) as [number, number]));
  if (!same(apart(0, 1), apart(2, 3)) || !same(apart(1, 2), apart(3, 0))) {
    if (same(slope(0, 1), slope(3, 2)) || same(slope(1, 2), slope(0, 3))) return ['trapezium', 'trapezoid'];
    return same(apart(0, 1), apart(1, 2)) || same(apart(0, 1), apart(3, 0)) ? ['kite'] : [];
  }
  const isEquilateral = same(apart(0, 1), apart(1, 2));
  if (same(apart(0, 2), apart(1, 3))) return [isEquilateral ? 'square' : 'rectangle'];
  return [isEquilateral ? 'rhombus' : 'parallelogram'];
}

/** A curve is known by its differences: the second vanish for a line, and the third for a parabola. */
function curveKinds(
  { variable, y, shade }: Extract<Shape, { kind: 'curve' }>,
  values: ReadonlyMap<string, number>,
): string[] {
  let row = [0, 1, 2, 3, 4, 5].map((x) => approximate(y, new Map([...values, [variable, 1.7 * x - 4.1]])));
  let degree = -1;
  for (; degree < 4 && row.some((value) => !(Math.abs(value) < 1e-7)); degree++)
    row = row.slice(1).map((value, at) => value - (row[at] ?? 0));
  const named =
    degree < 2
      ? ['line', 'straight line']
      : degree === 2
        ? ['parabola', 'quadratic', 'curve']
        : degree === 3
          ? ['cubic', 'curve']
          : ['curve'];
  return ['graph', 'function', ...named, ...(shade ? ['region', 'shading', 'shaded region'] : [])];
}

function kindsOf(shape: Shape, values: ReadonlyMap<string, number>): string[] {
  if (shape.kind === 'dot') return ['point', 'dot'];
  if (shape.kind === 'curve') return curveKinds(shape, values);
  if (shape.kind === 'angle') return ['angle'];
  if (shape.kind === 'axes') return ['axes', 'axis'];
  if (shape.kind === 'arc') return [shape.from === undefined ? 'circle' : shape.sector ? 'sector' : 'arc'];
  if (shape.kind !== 'path') return [];
  if (!shape.closed) return shape.arrows ? ['arrow'] : shape.extend ? ['line'] : ['segment', 'side', 'line'];
  const exact = shape.points.length === 4 ? quadrilateralKinds(shape.points, values) : [];
  return ['shape', 'polygon', POLYGONS[shape.points.length - 3] ?? 'polygon', ...exact];
}

const wordsOf = (pieces: readonly Piece[]): string =>
  pieces
    .map((piece) => (piece.kind === 'text' ? piece.text : 'source' in piece ? piece.source : wordsOf(piece.content)))
    .join('');

function references({ steps }: MathSpec): { object: string; words: string }[] {
  return steps
    .flatMap(({ instruction, task }) => [...splitMarkup(instruction), ...splitMarkup(task?.prompt ?? '')])
    .flatMap((piece) => (piece.kind === 'reference' ? { object: piece.object, words: wordsOf(piece.content) } : []));
}

const styleOf = (written: SceneObject): StyledObject =>
  typeof written === 'object' ? written : { is: String(written) };

/** The figure with each diagram in its own colours. */
function unpainted({ spec, figure }: Lesson): Lesson['figure'] {
  const objects = Object.entries(spec.scene?.objects ?? {});
  if (!objects.some(([, written]) => styleOf(written).colors)) return figure;
  const plain = objects.map(([name, written]) => [name, { ...styleOf(written), colors: undefined }]);
  return checkLesson({ ...spec, scene: { ...spec.scene, objects: Object.fromEntries(plain) } }).figure;
}

export function thingsIn(lesson: Lesson): Thing[] {
  const [{ spec }, figure] = [lesson, unpainted(lesson)];
  const values = new Map(figure?.params.map(({ name, value }) => [name, value]));
  const mentions = references(spec);
  const pointed = (name: string): string[] =>
    mentions.filter(({ object }) => object === name).map(({ words }) => spoken(words));
  return Object.entries(spec.scene?.objects ?? {}).flatMap(([name, written]): Thing[] => {
    const shapes = figure?.shapes.filter(({ object }) => object === name) ?? [];
    const [[shape], style] = [shapes, styleOf(written)];
    if (!shape) return [];
    if (shape.panel > 0) return diagramThings(name, style, shapes, pointed);
    const args = /^\s*\w+\((.*)\)\s*$/s.exec(style.is)?.[1] ?? '';
    const corners = /^[A-Z](?:,\s*[A-Z])+$/.test(args) ? args.replace(/\W/g, '') : undefined;
    const titles = [inWords(name), style.name, style.label, corners].flatMap((title) => (title ? spoken(title) : []));
    return [{ name, style, color: shape.color, titles: [...titles, ...pointed(name)], kinds: kindsOf(shape, values) }];
  });
}

/** Lessons label a hypotenuse with a letter, so only the object's name gives it away. */
const isHypotenuse = ({ name, kinds }: Thing): boolean => kinds.includes('segment') && /^hyp/i.test(name);

function matching(phrase: string, things: readonly Thing[]): Thing[] {
  const [, first = '', rest = ''] = /^(\S+) (.+)$/.exec(phrase) ?? [];
  const titled = (words: string): Thing[] => things.filter(({ titles }) => titles.includes(words));
  const ways = [
    // "blue square": every one, as like colours mark the same quantity
    () =>
      things.filter(
        ({ color, kinds }) => color === first.replace('gray', 'grey') && (kinds.includes(rest) || rest === 'one'),
      ),
    () => things.filter(({ style, keys }) => !keys && spoken(style.name ?? '') === phrase),
    // A dashed line only helps, if there is another
    () => things.filter(({ kinds, style }) => kinds.includes(phrase) && style.stroke !== 'dashed'),
    () => things.filter(({ kinds }) => kinds.includes(phrase)),
    () => titled(phrase),
    () => (phrase === 'hypotenuse' ? things.filter(isHypotenuse) : []),
    // "side a", "leg b", "angle ABC"
    () => titled(rest).filter(({ kinds, name }) => kinds.includes(first) || name.toLowerCase().startsWith(first)),
    () => things.filter(({ kinds, style }) => first === style.stroke && kinds.includes(rest)),
    // "second line": the second colour in which one is drawn
    () => {
      const alike = things.filter(({ kinds, style }) => kinds.includes(rest) && style.stroke !== 'dashed');
      const colors = [...new Set(alike.map(({ color }) => color))];
      const turn = first === 'last' ? colors.length - 1 : ['first', 'second', 'third'].indexOf(first);
      return turn < 0 || turn >= colors.length ? [] : alike.filter(({ color }) => color === colors[turn]);
    },
    // "Amy's bar", "the x tiles"
    () => (things.some(({ kinds }) => kinds.includes(rest)) ? titled(first.replace(/['’]s$/, '')) : []),
    () => (/^(line|curve)$/.test(phrase) ? things.filter(({ kinds }) => kinds.includes('graph')) : []),
    // "leg" for legA and legB
    () => things.filter(({ name }) => phrase.length > 2 && inWords(name).replace(/ ?(?:\d+| \w)$/, '') === phrase),
  ];
  return ways.map((way) => way()).find((found) => found.length > 0) ?? [];
}

/** What a phrase such as "the triangle" or "all the squares" names. `isPlural`: it may name unlike things. */
export function thingsCalled(phrase: string, things: readonly Thing[]): { found: Thing[]; isPlural: boolean } {
  const [, all, bare = ''] =
    /^((?:all|both|every|each) )?(?:of )?(?:the )?(?:(?:two|three|four) )?(.*)$/i.exec(phrase) ?? [];
  const named = things.filter(({ name, kinds }) => kinds.length > 0 && (name === bare || `point ${name}` === bare));
  if (named.length > 0) return { found: named, isPlural: false };
  const found = matching(spoken(bare), things);
  if (found.length > 0) return { found, isPlural: Boolean(all) };
  const singular = spoken(bare).replace(/(?<=us|x|ch)es$|s$/, '');
  const ofKind = things.filter(({ kinds }) => kinds.includes(singular));
  return { found: ofKind.length > 0 ? ofKind : matching(singular, things), isPlural: true };
}
