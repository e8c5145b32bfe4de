import { approximate } from '../../expr/numeric.js';
import type { Color, Position, Shape } from '../../spec/figure.js';
import type { Lesson } from '../../spec/lesson.js';
import { type Piece, splitMarkup } from '../../spec/markup.js';
import type { MathSpec, StyledObject } from '../../spec/schema.js';

/** A drawn object, with the words that people may call it by. */
export interface Thing {
  readonly name: string;
  readonly style: StyledObject;
  readonly color: Color | undefined;
  readonly isDiagram: boolean;
  /** Its own name and label, and the words of the text that point at it. */
  readonly titles: readonly string[];
  readonly kinds: readonly string[];
}

const POLYGONS = ['triangle', 'quadrilateral', 'pentagon', 'hexagon', 'heptagon', 'octagon'];

export const spoken = (words: string): string =>
  words
    .replace(/[$*{}\\]/g, '')
    .toLowerCase()
    .trim()
    .replace(/^(?:the|an?|its|this) (?=.)/, '');

const inWords = (name: string): string => name.replace(/(?<=[a-z])(?=[A-Z])|_/g, ' ').toLowerCase();

function quadrilateralKinds(corners: readonly Position[], values: ReadonlyMap<string, number>): string[] {
  const points = corners.map((corner) =>
    corner.map((amount) => (typeof amount === 'number' ? amount : approximate(amount, values))),
  );
  const apart = (from: number, to: number): number =>
    Math.hypot(...[0, 1].map((axis) => (points[from]?.[axis] ?? 0) - (points[to]?.[axis] ?? 0)));
  const same = (first: number, second: number): boolean => Math.abs(first - second) < 1e-9;
  if (!same(apart(0, 1), apart(2, 3)) || !same(apart(1, 2), apart(3, 0))) return [];
  const isEquilateral = same(apart(0, 1), apart(1, 2));
  if (same(apart(0, 2), apart(1, 3))) return [isEquilateral ? 'square' : 'rectangle'];
  return [isEquilateral ? 'rhombus' : 'parallelogram'];
}

function kindsOf(shape: Shape, values: ReadonlyMap<string, number>): string[] {
  if (shape.kind === 'dot') return ['point', 'dot'];
  if (shape.kind === 'curve') return ['graph', 'curve', 'line'];
  if (shape.kind === 'angle' || shape.kind === 'axes') return [shape.kind];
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

export function thingsIn({ spec, figure }: Lesson): Thing[] {
  const values = new Map(figure?.params.map(({ name, value }) => [name, value]));
  const mentions = references(spec);
  return Object.entries(spec.scene?.objects ?? {}).flatMap(([name, written]) => {
    const shape = figure?.shapes.find(({ object }) => object === name);
    if (!shape) return [];
    const style = typeof written === 'object' ? written : { is: String(written) };
    const isDiagram = shape.panel > 0;
    const [, word = '', args = ''] = /^\s*(\w+)\((.*)\)\s*$/s.exec(style.is) ?? [];
    const corners = /^[A-Z](?:,\s*[A-Z])+$/.test(args) ? args.replace(/\W/g, '') : undefined;
    const pointed = mentions.filter(({ object }) => object === name).map(({ words }) => words);
    const titles = [inWords(name), style.name, style.label, corners, ...pointed].flatMap((title) =>
      title ? spoken(title) : [],
    );
    const kinds = isDiagram ? [inWords(word), 'diagram'] : kindsOf(shape, values);
    return { name, style, color: isDiagram ? style.color : shape.color, isDiagram, titles, kinds };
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
    () => things.filter(({ style }) => spoken(style.name ?? '') === phrase),
    () => things.filter(({ kinds }) => kinds.includes(phrase)),
    () => titled(phrase),
    () => (phrase === 'hypotenuse' ? things.filter(isHypotenuse) : []),
    // "side a", "leg b", "angle ABC"
    () => titled(rest).filter(({ kinds, name }) => kinds.includes(first) || name.toLowerCase().startsWith(first)),
    // "leg" for legA and legB
    () => things.filter(({ name }) => phrase.length > 2 && inWords(name).replace(/ ?(?:\d+| \w)$/, '') === phrase),
  ];
  return ways.map((way) => way()).find((found) => found.length > 0) ?? [];
}

/** What a phrase such as "the triangle" or "all the squares" names. `isPlural`: it may name unlike things. */
export function thingsCalled(phrase: string, things: readonly Thing[]): { found: Thing[]; isPlural: boolean } {
  const [, all, bare = ''] =
    /^((?:all|both|every|each) )?(?:of )?(?:the )?(?:(?:two|three|four) )?(.*)$/i.exec(phrase) ?? [];
  const named = things.filter(({ name }) => name === bare || `point ${name}` === bare);
  if (named.length > 0) return { found: named, isPlural: false };
  const found = matching(spoken(bare), things);
  if (found.length > 0) return { found, isPlural: Boolean(all) };
  const singular = spoken(bare).replace(/(?<=us)es$|s$/, '');
  const ofKind = things.filter(({ kinds }) => kinds.includes(singular));
  return { found: ofKind.length > 0 ? ofKind : matching(singular, things), isPlural: true };
}
