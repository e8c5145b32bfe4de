import type { FigureConvention } from '../../problem/proofs.js';
import type { Rounding } from '../../problem.js';
import { type Circle, type Line, misfit, type Polygon, type Sort, type Thing } from './things.js';

/** What the next statement is. After `asked`, a statement needs a word that says. */
export type Mode = 'given' | 'supposed' | 'goal' | 'asked';

export interface Mention {
  /** The noun that it was called by, if any. */
  readonly head?: string;
  readonly things: readonly Thing[];
}

/** Which way to go wherever the words leave the diagram open. */
export interface Leaning {
  readonly choices: readonly number[];
  /** The segments that a point may lie beyond the ends of, by the order in which they come up. */
  readonly runsOn: (at: number) => boolean;
}

/** Points that have no name yet are characters from here on, so that each is one character like any other. */
const UNNAMED = 0xe000;
export const isUnnamed = (point: string): boolean => point.charCodeAt(0) >= UNNAMED;

/** All that the text has said so far. */
export class Sketch {
  mode: Mode = 'given';
  given: string[] = [];
  goal: string[] = [];
  sought: string[] = [];
  unit: string | undefined;
  rounding: Rounding | undefined;
  /** Triangles were said to overlap. */
  overlaps = false;
  /** From "G and H are on one side of J", until the other side is told. */
  oneSide: { readonly pair: string; readonly of: string } | undefined;
  /** The polygons that were introduced, and those that a statement only mentions. */
  readonly polygons: Polygon[] = [];
  readonly mentionedPolygons: Polygon[] = [];
  readonly circles: Circle[] = [];
  /** The circle that a chord or a tangent needed before the text had mentioned one. */
  impliedCircle: Circle | undefined;
  readonly segments: string[] = [];
  readonly mentions: Mention[] = [];
  /** Lines by their small letter, and perpendicular bisectors by the ends of their segment. */
  readonly knownLines = new Map<string, Line>();
  /** Points that have been mentioned as more than the name of a line. */
  readonly placed = new Set<string>();
  /** The corners of polygons whose sides are not all alike, so that "a side" cannot be just any. */
  readonly lopsided = new Set<string>();
  /** The triangles that were called isosceles. */
  readonly isosceles = new Set<string>();
  /** For each unnamed point, the letters that would suit it. */
  readonly unnamed = new Map<string, string>();
  /** Unnamed points that only stand for their line or circle, until a named one is found on it. */
  readonly standIns = new Set<string>();
  /** For an unnamed foot or midpoint: what it is, and the segment that it lies along. */
  readonly defined = new Map<string, { readonly as: string; readonly along: string }>();
  readonly conventions = new Set<FigureConvention>();
  /** How many ways there were at each choice, and how many segments were taken not to run on. */
  readonly forks: number[] = [];
  presumed = 0;
  /** What must wait until the whole text has been read. */
  readonly deferred: (() => void)[] = [];
  private isPresupposing = false;
  private taken: string;

  constructor(
    /** The capitals that the text uses. */
    readonly written: string,
    private readonly leaning: Leaning = { choices: [], runsOn: () => false },
  ) {
    this.taken = written;
  }

  get isClaiming(): boolean {
    return this.mode === 'goal' && !this.isPresupposing;
  }

  say(...statements: string[]): void {
    if (this.mode === 'asked' && !this.isPresupposing) misfit();
    (this.isClaiming ? this.goal : this.given).push(...statements);
  }

  give(...statements: string[]): void {
    this.given.push(...statements);
  }

  /** What is said in picking a thing out is given, even in the sentence that states the goal. */
  presupposing<Result>(work: () => Result): Result {
    const before = this.isPresupposing;
    this.isPresupposing = true;
    const result = work();
    this.isPresupposing = before;
    return result;
  }

  /** Capitals for new points: the first of these runs that is free, or else any. */
  letters(count: number, ...runs: string[]): string {
    const free = (run: string): string[] => [...run].filter((letter) => !this.taken.includes(letter));
    const whole = runs.map((run) => run.slice(0, count)).find((run) => free(run).length === count);
    const letters = whole ?? [...new Set(free(`${runs.join('')}DEFGHKLMNPQRSTUVWXYZJABCOI`))].slice(0, count).join('');
    this.taken += letters;
    return letters.length === count ? letters : misfit();
  }

  /** A point that may turn out to be one that the text names. */
  somePoint(suits = ''): string {
    const point = String.fromCharCode(UNNAMED + this.unnamed.size);
    this.unnamed.set(point, suits);
    return point;
  }

  standIn(suits = ''): string {
    const point = this.somePoint(suits);
    this.standIns.add(point);
    return point;
  }

  /** The point that is `midpoint(AB)` or `foot(P, AB)`. */
  pointAs(as: string, along: string, suits = ''): string {
    const known = [...this.defined].find(([, other]) => other.as === as)?.[0];
    if (known) return known;
    const point = this.somePoint(suits);
    this.defined.set(point, { as, along });
    this.give(`${point} = ${as}`);
    return point;
  }

  choose(ways: number, convention?: FigureConvention): number {
    const choice = this.leaning.choices[this.forks.push(ways) - 1] ?? 0;
    if (convention) this.conventions.add(convention);
    return choice;
  }

  /** Whether a point that is said to be on "AB" lies between A and B. */
  keepsWithin(): boolean {
    const runsOn = this.leaning.runsOn(this.presumed++);
    if (runsOn) this.conventions.add('runs-on');
    return !runsOn;
  }

  latest(test: (mention: Mention) => boolean): readonly Thing[] | undefined {
    return this.mentions.findLast(test)?.things;
  }

  /** What "it" or "they" refers to. */
  antecedent(sorts: readonly Sort[], isPlural: boolean): readonly Thing[] {
    const fits = ({ things }: Mention): boolean =>
      things.length > 1 === isPlural && things.every(({ sort }) => sorts.includes(sort));
    return this.latest(fits) ?? misfit();
  }
}
