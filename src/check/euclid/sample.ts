import { approximate } from '../../expr/numeric.js';
import { distance, type Spot } from '../../kernel/euclid/construction.js';
import { Diagram } from '../../kernel/euclid/diagram.js';
import { type Fact, isOrder, lettersOf, measuresIn, pointsOf } from '../../kernel/euclid/facts.js';
import { holdsIn, partsOf, type Sketch } from '../../kernel/euclid/gaps.js';
import { extentOf, marginOf, spacingOf } from '../../kernel/euclid/order.js';
import { isLength, pointsIn } from '../../kernel/euclid/sums.js';
import { copyOf, type Draft, dialsOfLetters, dialsOfPoint, settle } from './settle.js';

/** The same numbers from 0 to 1 on every run, so that a problem always gets the same figure. */
export function seeded(seed: number): () => number {
  let state = (seed * 7919 + 104729) % 2147483647;
  return () => {
    state = (state * 48271) % 2147483647;
    return state / 2147483647;
  };
}

/** What a figure is taken to be without a word: no angle that is spoken of is flat, and parallel lines are two lines. */
function unspoken(given: readonly Fact[], points: string): Fact[] {
  const diagram = new Diagram(given, Object.fromEntries([...points].map((point, at) => [point, [at, 0]])));
  const corners = ({ kind, points }: Fact): string[] => {
    if (kind === 'concyclic') return [points.slice(1)];
    return kind === 'parallel' ? [points.slice(0, 3)] : [];
  };
  const angles = (fact: Fact): string[] =>
    fact.kind === 'equation' && measuresIn(fact).length === 1 && [...fact.right.values()].join() === '180'
      ? []
      : measuresIn(fact).map(pointsIn);
  return given
    .flatMap((fact) => [...corners(fact), ...angles(fact)])
    .filter((three) => new Set(three).size === 3 && !diagram.shows({ kind: 'collinear', points: three }))
    .map((three) => ({ kind: 'triangle', points: three }));
}

/** The first corners of a convex polygon make one too, which lets a bad start be seen early. */
const beginnings = ({ kind, points }: Fact): Fact[] =>
  kind === 'polygon' ? [...points.slice(4)].map((_, at) => ({ kind, points: points.slice(0, 4 + at) })) : [];

function sizeOf(parts: readonly Fact[]): number {
  const sizes = parts.flatMap((part) => {
    if (part.kind === 'at') return [part.x, part.y].map((value) => Math.abs(approximate(value)) || 0);
    if (part.kind !== 'equation' || !measuresIn(part).some(isLength)) return [];
    const degree = Math.max(
      ...[...part.left.keys(), ...part.right.keys()].map((term) => term.split(';').filter(isLength).length),
    );
    return [part.left, part.right].map((side) => Math.abs(side.get('')?.toNumber() ?? 0) ** (1 / degree));
  });
  return Math.max(0, ...sizes) || 6;
}

const [TRIES_ALONE, TRIES_TOGETHER] = [5, 3];

/** Draws figures that meet the givens, at random and so on every branch. */
export class Sampler {
  readonly points: string;
  /** All that a figure must meet, as equations and order. */
  readonly parts: readonly Fact[];
  private readonly size: number;
  private readonly letters: readonly string[];
  private failures = 0;

  constructor(
    readonly given: readonly Fact[],
    others = '',
    readonly random = seeded(1),
  ) {
    const shapes = given.filter(({ kind }) => kind === 'triangle' || kind === 'polygon');
    const mentioned = pointsOf(given);
    const first = pointsOf(shapes.slice(0, 1).filter(({ points }) => points.includes(mentioned[0] as string)));
    this.points = [...new Set(first + mentioned + others)].join('');
    const parts = given.flatMap(partsOf);
    this.parts = [...parts, ...parts.flatMap(beginnings), ...unspoken(given, this.points)];
    this.size = sizeOf(parts);
    this.letters = lettersOf(given);
  }

  /** One attempt. Each point is put where the givens so far allow, and if there is no such place the others move too. */
  sample(): Sketch | undefined {
    let draft: Draft = {
      spots: {},
      letters: new Map(this.letters.map((letter) => [letter, this.size * (0.3 + this.random())])),
    };
    // Thin figures are looked for only once roomy ones are hard to find.
    const room = this.failures % 4 === 3 ? 0.002 : 0.03;
    const order = this.failures % 3 === 2 ? this.shuffled() : this.points;
    for (const [at, point] of [...order].entries()) {
      const placed = order.slice(0, at + 1);
      const active = this.parts.filter(({ points }) => [...points].every((each) => placed.includes(each)));
      const next = this.withPoint(draft, point, active, room);
      if (!next) return void this.failures++;
      draft = next;
    }
    return this.given.every((fact) => holdsIn(fact, draft)) ? draft : void this.failures++;
  }

  /** The nearest figure to a draft that meets the givens, with its points in the same order. */
  settled(draft: Draft, extra: readonly Fact[] = []): Sketch | undefined {
    const size = extentOf(draft.spots);
    const dials = [
      ...Object.keys(draft.spots).flatMap((point) => dialsOfPoint(draft, point, size)),
      ...dialsOfLetters(draft),
    ];
    return settle([...this.parts.filter((part) => !isOrder(part)), ...extra], draft, dials) ? draft : undefined;
  }

  /** These points with values for the small letters, if they meet the givens. */
  lettered(spots: Sketch['spots'], start?: Sketch['letters']): Sketch | undefined {
    const equations = this.parts.filter((part) => !isOrder(part) && lettersOf([part]).length > 0);
    for (const guess of this.letters.length > 0 ? [1.3, 11, 60, -7] : [0]) {
      const letters = new Map(
        this.letters.map((letter, at) => [letter, (guess === 1.3 && start?.get(letter)) || guess + at]),
      );
      const draft = copyOf({ spots, letters });
      settle(equations, draft, dialsOfLetters(draft));
      if (this.given.every((fact) => holdsIn(fact, draft))) return draft;
    }
    return undefined;
  }

  private shuffled(): string {
    const keys = new Map([...this.points].map((point) => [point, this.random()]));
    return [...this.points].sort((a, b) => (keys.get(a) as number) - (keys.get(b) as number)).join('');
  }

  private withPoint(before: Draft, point: string, active: readonly Fact[], room: number): Draft | undefined {
    const own = active.filter((part) => part.points.includes(point) || lettersOf([part]).length > 0);
    const earlier = Object.values(before.spots);
    for (let tries = 0; tries < TRIES_ALONE + TRIES_TOGETHER; tries++) {
      const draft = copyOf(before);
      const [near = [0, 0] as Spot, reach] = [
        earlier[Math.floor(this.random() * earlier.length)],
        this.size * (0.25 + this.random()),
      ];
      const turn = 2 * Math.PI * this.random();
      draft.spots[point] = [near[0] + reach * Math.cos(turn), near[1] + reach * Math.sin(turn)];
      const isAlone = tries < TRIES_ALONE;
      const moving = isAlone ? [point] : Object.keys(draft.spots);
      const dials = [...moving.flatMap((each) => dialsOfPoint(draft, each, this.size)), ...dialsOfLetters(draft)];
      // The gaps of order facts close too slowly to be exact, so they only steer, and the equations finish.
      const steered = isAlone ? own : active;
      const equations = steered.filter((part) => !isOrder(part));
      const isInOrder = (): boolean => steered.every((part) => !isOrder(part) || marginOf(part, draft.spots) > room);
      if (!isAlone) settle(steered, draft, dials, 5 * room);
      if (!settle(equations, draft, dials) || !isInOrder()) continue;
      const isApart = isAlone
        ? earlier.every((spot) => distance(spot, draft.spots[point] as Spot) > room * this.size * 0.3)
        : true;
      if (isApart && (earlier.length === 0 || spacingOf(draft.spots) > room / 6)) return draft;
    }
    return undefined;
  }
}
