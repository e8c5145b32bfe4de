// The kinds of phrase that the grammar of figures is made of. Each means something to do to a Sketch.
import type { Sketch } from './sketch.js';
import type { Sort, Thing } from './things.js';

/** The words that bring in what a noun needs: "the altitude *from* A *to* BC". */
export type Link = 'of' | 'from' | 'to' | 'at' | 'through' | 'joining' | 'facing' | 'centre' | 'radius' | 'diameter';

/** One use of a noun, with all that it needs worked out. */
export type Use = { readonly [Each in Link]?: readonly Thing[] } & {
  /** The things that it is said of, as in "altitude AD" or "AD is an altitude". Otherwise it must find or make them. */
  readonly named?: readonly Thing[];
  /** Undefined for a plural with no number. */
  readonly count?: number;
  readonly isDefinite: boolean;
  /** Those of the noun's own adjectives that were used. */
  readonly kinds: ReadonlySet<string>;
};

/** A noun such as "midpoint" or "chord". */
export interface Head {
  readonly id: string;
  readonly words: string;
  readonly sort: Sort;
  readonly takes?: Readonly<Partial<Record<Link, readonly Sort[]>>>;
  /** Adjectives that change what it picks out, such as "opposite" or "exterior". */
  readonly kinds?: readonly string[];
  /** The things that it stands for. It says what makes them so. */
  make(sketch: Sketch, use: Use): readonly Thing[];
}

/** What can be said of things: "is parallel to CD", "bisect each other". */
export interface Predicate {
  readonly of: readonly Sort[];
  /** It is a noun, and so settles what the bare letters before it are. */
  readonly isNaming?: boolean;
  /** `inTwos` is for "opposite sides", of which each pair is meant apart. */
  apply(sketch: Sketch, things: readonly Thing[], inTwos?: boolean): void;
}

export interface Setting {
  /** What "it" can be. */
  readonly wanted?: readonly Sort[];
  /** What the rest of the sentence adds to the noun. */
  readonly links?: Readonly<Partial<Record<Link, readonly Thing[]>>>;
  /** Its adjectives are what is being said, as in "has equal diagonals". */
  readonly isNews?: boolean;
}

export interface Noun {
  /** A pronoun has none. */
  readonly sorts: readonly Sort[];
  readonly inTwos?: boolean;
  /** If it is only capitals: "ABC" may yet turn out to be an angle or a straight line. */
  readonly letters?: readonly string[];
  /** It ends in names that a further name would belong with, as "lines AB and CD" does. */
  readonly isOpenList?: boolean;
  mention(sketch: Sketch, setting?: Setting): readonly Thing[];
  /** Says that some things are this. */
  describe?(sketch: Sketch, things: readonly Thing[]): void;
}

/** What a clause does. */
export type Act = (sketch: Sketch) => void;

export const fits = ({ sorts }: Pick<Noun, 'sorts'>, wanted: readonly Sort[]): boolean =>
  sorts.every((sort) => wanted.includes(sort));

export const inGroups = (things: readonly Thing[], inTwos = false): (readonly Thing[])[] =>
  inTwos ? things.flatMap((_, at) => (at % 2 === 0 ? [things.slice(at, at + 2)] : [])) : [things];
