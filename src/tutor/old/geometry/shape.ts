/** A length, an area, a volume, an angle in degrees, a capacity, or a bare number. */
export type Dimension = 1 | 2 | 3 | 'angle' | 'litres' | 'count';

export interface Law {
  /** An equation in the shape's letters. */
  readonly is: string;
  readonly title: string;
  /** Why it holds, in terms of the picture. */
  readonly why: string;
  /** The view of the `shape` diagram that shows this. */
  readonly view?: string;
  /** It is used only to find its left side. */
  readonly oneWay?: boolean;
}

/** All that the tutor knows of one kind of figure. */
export interface Shape {
  /** With its article: "a rectangle". */
  readonly name: string;
  /** Its kind in the `shape` diagram. */
  readonly figure: string;
  /** A pattern for the words that name it. */
  readonly called: string;
  /** The text must also match this. */
  readonly when?: RegExp;
  readonly quantities: Readonly<Record<string, readonly [name: string, dimension: Dimension]>>;
  /** Patterns for nouns, tried in order, with the letters that each may mean: "side" is any of `a b c`. */
  readonly nouns: readonly (readonly [pattern: string, letters: string])[];
  /** What unnamed numbers are, as in "4 by 5". */
  readonly bare?: string;
  /** What its name already says, as "hexagon" says n = 6. */
  readonly implied?: Readonly<Record<string, number>>;
  readonly laws: readonly Law[];
  /** Why no such figure has these measures, if none has. */
  readonly flaw?: (sizes: Readonly<Record<string, number | undefined>>) => string | undefined;
}

export const law = (is: string, title: string, why: string, view?: string): Law => ({ is, title, why, view });

export const AREA = ['area', 2] as const;
export const PERIMETER = ['perimeter', 1] as const;
export const HEIGHT = ['height', 1] as const;
export const ROUND = { r: ['radius', 1], d: ['diameter', 1] } as const;
export const ROUND_NOUNS = [
  ['radius|radii', 'r'],
  ['diameter|across|wide|width', 'd'],
] as const;
export const DIAMETER = law(
  'd = 2*r',
  'Radius and diameter',
  'A diameter runs through the centre, so it is two radii end to end.',
);

export const NOUN = {
  area: ['area', 'A'],
  perimeter: ['perimeter|distance around', 'P'],
  height: ['(?:perpendicular |vertical )?height|altitude|high|tall', 'h'],
} as const;

/** A pattern for a side under its many names: "side length", "length of each side". */
export const sideNoun = (side: string): string =>
  `(?:lengths? of )?(?:each of |each |one of |1 )?(?:${side})(?: lengths?)?`;

const AROUND = 'The perimeter is the distance once round the edge';
export const around = (is: string, how: string): Law => law(is, 'Go round the edge', `${AROUND}: ${how}.`, 'edge');
export const COMMON = [NOUN.area, NOUN.perimeter] as const;
export const MEASURED = { A: AREA, P: PERIMETER } as const;
export const SHORT_SIDES = 'the two shorter sides of a triangle must add up to more than the longest';

export const isBroken = (sides: readonly (number | undefined)[]): boolean => {
  const [a = 0, b = 0, c = 0, ...rest] = sides.flatMap((side) => side ?? []).sort((x, y) => y - x);
  return c > 0 && rest.length === 0 && b + c <= a * (1 + 1e-12);
};
