import type { Expr } from '../../../../expr/tree.js';
import type { Convention, Demands, Span } from '../../../problem.js';
import type { Amount } from '../../amounts.js';
import type { Comparison } from '../../comparisons.js';
import type { Parser } from '../../parser.js';
import { cheapestRow, type Placed } from '../../whole.js';

/** A figure, or the thing that has its shape: "a rectangular garden", "triangle ABC", "the banner". */
export interface Mention {
  readonly called?: string;
  readonly corners?: string;
  readonly thing?: readonly string[];
}

/** The words for a measure, before it is known which of the figure's letters they mean. */
export interface Measure {
  /** Its noun, after whatever picks it out: "side", "least angle", "curved area". */
  readonly key: string;
  readonly isPlural?: boolean;
  /** "One of the legs" is any of them, and "the other leg" is none that was spoken of before. */
  readonly which?: 'one' | 'other' | 'each' | 'all';
  readonly count?: number;
  /** As in "side AB", "angle B" and "c". */
  readonly name?: string;
  /** Where a story's words settle the letter, and give it a name of their own. */
  readonly letter?: string;
  readonly label?: string;
  /** What "of the garden" says. */
  readonly owner?: Note;
  readonly span?: Span;
}

export interface Given {
  /** Left out for numbers that stand alone, as in "4 by 5". */
  readonly measure?: Measure;
  readonly sizes: readonly Amount[];
}

/** The measures on the left are added up. */
export type Tie =
  | { readonly left: readonly Measure[]; readonly comparison: Comparison; readonly right: Measure }
  | { readonly left: readonly Measure[]; readonly total: Amount }
  | { readonly left: readonly Measure[]; readonly terms: readonly Expr[] };

/** What one clause says of a figure. */
export interface Note {
  readonly mentions?: readonly Mention[];
  readonly givens?: readonly Given[];
  readonly ties?: readonly Tie[];
  readonly asked?: readonly Measure[];
  /** A measure on its own, which is what is asked if nothing else is. */
  readonly loose?: Measure;
  /** "With the given radius": a number on its own will follow. */
  readonly awaited?: Measure;
  readonly rightAt?: string;
  /** "Is it a right triangle?" */
  readonly isTest?: boolean;
  readonly formula?: Expr;
  readonly pi?: Expr;
  readonly unit?: string;
  readonly demands?: Demands;
  readonly isAside?: boolean;
  readonly conventions?: readonly Convention[];
}

export type { Placed };

/** The fewer clauses the better, and numbers or measures are better read together than apart. */
function costOf(note: Note): number {
  if (note.isTest) return 0;
  if (Object.keys(note).length === 0 || 'demands' in note) return 0.1;
  return note.givens?.some(({ measure }) => !measure) && !note.mentions ? 1.6 : note.loose || note.isAside ? 1.3 : 1;
}

/** Reads all of a request as the cheapest row of these clauses and of demands. */
export const rowReader = <Said extends Note>(build: () => Parser<Said>[]) => cheapestRow(build, costOf);

export const measuresIn = ({ givens = [], ties = [], asked = [], loose, awaited }: Note): Measure[] => [
  ...givens.flatMap(({ measure }) => measure ?? []),
  ...ties.flatMap((tie) => [...tie.left, ...('right' in tie ? [tie.right] : [])]),
  ...asked,
  ...[loose, awaited].flatMap((measure) => measure ?? []),
];

/** With the notes that the owners of measures hold. */
export const withOwners = (notes: readonly Placed<Note>[]): Placed<Note>[] =>
  notes.flatMap((note) => [
    note,
    ...measuresIn(note).flatMap(({ owner }) => (owner ? { span: note.span, ...owner } : [])),
  ]);
