// The things that a reader sees in a diagram. Each is repainted through some keys of the diagram's `colors`.
import { recoloured } from '../../spec/diagram.js';
import type { Color, Shape } from '../../spec/figure.js';
import type { StyledObject } from '../../spec/schema.js';
import { DIAGRAM_WORDS, figureWords, MEASURE_WORDS } from './diagram-words.js';
import { inWords, spoken, type Thing } from './thing.js';

const ORDINALS = ['first', 'second', 'third', 'fourth'];
const isTinted = ({ color }: Shape): boolean => color !== undefined && color !== 'ink' && color !== 'grey';
const distinct = <Item>(items: readonly (Item | undefined)[]): Item[] =>
  [...new Set(items)].filter((item) => item !== undefined);

const captionsOf = (shapes: readonly Shape[]): string[] =>
  shapes
    .flatMap((shape) => (shape.kind === 'text' ? shape.caption : (shape.label ?? [])))
    .flatMap((piece) => {
      if (typeof piece === 'string') return spoken(piece);
      const math = 'math' in piece ? piece.math : undefined;
      return math?.kind === 'text' ? spoken(math.text) : math?.kind === 'symbol' ? math.name : [];
    });

function partTitles(part: string, figure: readonly string[], count: number): string[] {
  const [, noun, number] = /^([a-z]{3,})(\d)$/.exec(part) ?? [];
  if (noun) {
    const edge = number === '1' ? ['top', 'upper'] : Number(number) === count ? ['bottom', 'lower', 'last'] : [];
    return [`${noun} ${number}`, ...[ORDINALS[Number(number) - 1], ...edge].map((place) => `${place} ${noun}`)];
  }
  const sides = figure.includes('right triangle') ? { a: ['leg'], b: ['leg'], c: ['hypotenuse'] }[part] : undefined;
  const words = inWords(part);
  return part.length > 1
    ? [words, words.replace(/s$/, '')]
    : [words, `side ${words}`, `angle ${words}`, ...(sides ?? []), ...(MEASURE_WORDS.get(part) ?? [])];
}

/** `shapes` have the colours that the diagram itself gave them. `pointed` is the words of the text that point at a name. */
export function diagramThings(
  name: string,
  style: StyledObject,
  shapes: readonly Shape[],
  pointed: (name: string) => string[],
): Thing[] {
  const [, word = '', figureKind] = /^\s*(\w+)\((?:"([^"]*)")?/.exec(style.is) ?? [];
  const figure = word === 'shape' ? figureWords(figureKind ?? '') : [];
  const kinds = [
    ...figure,
    inWords(word),
    inWords(word).replace(/s$/, ''),
    ...(DIAGRAM_WORDS.get(word) ?? []),
    'diagram',
    'picture',
    'figure',
    'model',
  ];
  const now = (group: readonly Shape[]): Color | undefined => {
    const colors = distinct(group.map((shape) => recoloured(shape, style.colors).color));
    return colors.length === 1 ? colors[0] : undefined;
  };
  const thing = (keys: string[], group: readonly Shape[], titles: string[], kinds: string[]): Thing[] =>
    keys.length > 0 ? [{ name, style, keys, color: now(group), titles, kinds }] : [];
  const drawn = shapes.filter(({ kind }) => kind !== 'text');
  const body = drawn.filter((shape) => isTinted(shape) && (word !== 'shape' || shape.part === undefined));
  const outline = body.filter(({ key }) => key?.startsWith('body'));
  const main =
    word === 'shape' && body.some(({ color }) => color === 'blue')
      ? body.filter(({ color }) => color === 'blue')
      : outline.length > 0
        ? outline
        : body;
  const parts = distinct(shapes.map(({ part }) => part));
  const ofKind = (kind: Shape['kind']): Shape[] => drawn.filter((shape) => shape.kind === kind);
  const whole = main.length > 0 ? distinct(main.map(({ color }) => color)) : distinct(drawn.map(({ kind }) => kind));
  return [
    ...thing(whole, main, pointed(name), kinds),
    ...distinct(shapes.filter(isTinted).map(({ color }) => color)).flatMap((color) => {
      const group = shapes.filter((shape) => shape.color === color);
      const lettering = shapes.filter(
        ({ kind, key }) => kind === 'text' && group.some((shape) => shape.key && key?.startsWith(shape.key)),
      );
      const nouns = [...kinds, 'one', 'part', 'piece', 'square', 'line', 'side'];
      return thing(
        [color],
        group,
        [...nouns.map((noun) => `${now(group)} ${noun}`), ...captionsOf([...group, ...lettering])],
        [],
      );
    }),
    ...parts.flatMap((part) => {
      const group = shapes.filter((shape) => shape.part === part);
      const count = parts.filter((other) => other.slice(0, -1) === part.slice(0, -1)).length;
      return thing(
        [part],
        group,
        [...partTitles(part, figure, count), ...pointed(`${name}.${part}`), ...captionsOf(group)],
        [],
      );
    }),
    ...[['triangle'], ['bar', 'box', 'block', 'rectangle', 'square', 'tile']].flatMap((titles, at) => {
      const group = main.filter((shape) => shape.kind === 'path' && shape.closed && shape.points.length === 3 + at);
      return thing(distinct(group.map(({ color }) => color)), group, titles, []);
    }),
    ...(ofKind('dot').length > 0 ? thing(['dot'], ofKind('dot'), ['dot', 'point', 'endpoint', 'circle'], []) : []),
    ...(ofKind('angle').length > 0 ? thing(['angle'], ofKind('angle'), ['angle', 'right angle'], []) : []),
    ...(ofKind('arc').length > 0 ? thing(['arc'], ofKind('arc'), ['circle', 'arc'], []) : []),
  ];
}
