import { print } from '../../expr/print.js';
import { spend, workMeter } from '../../kernel/budget.js';
import { distance, pointOn, type Spot, type Spots } from '../../kernel/euclid/construction.js';
import { type Fact, isOrder, lettersOf, pointsOf } from '../../kernel/euclid/facts.js';
import { CLEAR, holdsIn, type Sketch } from '../../kernel/euclid/gaps.js';
import { extentOf, marginOf, type Order, spacingOf } from '../../kernel/euclid/order.js';
import { demandsOf, linesApart, sizeOf } from './demands.js';
import { copyOf, type Draft, dialsOfLetters, dialsOfPoint, settle } from './settle.js';

/** The same numbers from 0 to 1 on every run, so that a problem always gets the same figure. */
export function seeded(seed: number): () => number {
  let state = (seed * 7919 + 104729) % 2147483647;
  return () => {
    state = (state * 48271) % 2147483647;
    return state / 2147483647;
  };
}

/** What placing one more point must meet: the parts that it completes, and with them all the earlier ones. */
interface Round {
  readonly point: string;
  readonly own: readonly Fact[];
  readonly all: readonly Fact[];
}

const [TRIES_ALONE, TRIES_TOGETHER] = [5, 2];
const WORK = { perSample: 6_000, first: 300_000 };

/** Draws figures that meet the givens, at random and so on every branch. */
export class Sampler {
  readonly points: string;
  /** All that a figure must meet, as equations and order. */
  readonly parts: readonly Fact[];
  private readonly size: number;
  private readonly letters: readonly string[];
  private readonly withLetters: readonly Fact[];
  /** The pairs of given lines that meet. */
  readonly apart: readonly Order[];
  private readonly rounds: readonly Round[];
  private readonly random = seeded(1);
  private readonly drawn: { sketch: Sketch; after: number }[] = [];
  private work = 0;
  private failures = 0;

  constructor(
    readonly given: readonly Fact[],
    others = '',
  ) {
    const shapes = given.filter(({ kind }) => kind === 'triangle' || kind === 'polygon');
    const mentioned = pointsOf(given);
    const first = pointsOf(shapes.slice(0, 1).filter(({ points }) => points.includes(mentioned[0] as string)));
    this.points = [...new Set(first + mentioned + others)].join('');
    this.parts = demandsOf(given, this.points);
    this.apart = linesApart(this.parts);
    this.size = sizeOf(this.parts);
    this.letters = lettersOf(given);
    this.withLetters = this.parts.filter((part) => lettersOf([part]).length > 0);
    this.rounds = this.roundsIn(this.points);
  }

  /**
   * Up to `count` figures, the same ones at each asking. Those in which two lines of the givens have fallen together
   * are not what a problem means, unless there are no others.
   */
  *sketches(count: number): Generator<Sketch> {
    const collapsed: Sketch[] = [];
    let isProper = false;
    for (const sketch of this.anySketches(count)) {
      if (this.apart.some((fact) => marginOf(fact, sketch.spots) < CLEAR)) collapsed.push(sketch);
      else {
        isProper = true;
        yield sketch;
      }
    }
    if (!isProper) yield* collapsed;
  }

  private *anySketches(count: number): Generator<Sketch> {
    for (let at = 0; at < count; at++) {
      const most =
        at === 0 ? WORK.first : Math.min(WORK.first, (this.drawn[0]?.after ?? 0) * 3) + WORK.perSample * count;
      while (!this.drawn[at] && this.work < most) {
        const since = workMeter();
        const sketch = this.sample();
        this.work += 10 + since();
        this.failures = sketch ? 0 : this.failures + 1;
        if (sketch) this.drawn.push({ sketch, after: this.work });
      }
      const next = this.drawn[at];
      if (!next || (at > 0 && next.after > most)) return;
      yield next.sketch;
    }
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
    for (const guess of this.letters.length > 0 ? [1.3, 11, 60, -7] : [0]) {
      const letters = new Map(
        this.letters.map((letter, at) => [letter, (guess === 1.3 && start?.get(letter)) || guess + at]),
      );
      const draft = copyOf({ spots, letters });
      settle(this.withLetters, draft, dialsOfLetters(draft));
      if (this.given.every((fact) => holdsIn(fact, draft))) return draft;
    }
    return undefined;
  }

  private roundsIn(order: string): Round[] {
    return [...order].map((point, at) => {
      const all = this.parts.filter(({ points }) => [...points].every((each) => order.indexOf(each) <= at));
      return { point, all, own: all.filter((part) => part.points.includes(point) || this.withLetters.includes(part)) };
    });
  }

  /** One attempt. The longer that figures are hard to find, the thinner they may be, and the less the order of points is kept to. */
  private sample(): Sketch | undefined {
    const letters = new Map(this.letters.map((letter) => [letter, this.size * (0.3 + this.random())]));
    const room = this.failures % 4 === 3 ? 0.002 : 0.02;
    const keys = new Map([...this.points].map((point) => [point, this.random()]));
    const shuffled = (): string =>
      [...this.points].sort((a, b) => (keys.get(a) as number) - (keys.get(b) as number)).join('');
    let draft: Draft | undefined = { spots: {}, letters };
    for (const round of this.failures % 5 === 4 ? this.roundsIn(shuffled()) : this.rounds)
      draft = draft && this.withPoint(draft, round, room);
    return draft && this.given.every((fact) => holdsIn(fact, draft)) ? draft : undefined;
  }

  /** Anywhere near an earlier point, but the next corner of a many-sided polygon carries on round it. */
  private startFor(point: string, spots: Spots): Spot {
    const corners =
      this.given.find(({ kind, points }) => kind === 'polygon' && points.length > 5 && points.includes(point))
        ?.points ?? '';
    const [last, before] = [1, 2].map((back) => spots[corners[corners.indexOf(point) - back] ?? '']);
    const near = (): number => 0.85 + 0.3 * this.random();
    if (last && before) {
      const heading = Math.atan2(last[1] - before[1], last[0] - before[0]) + (near() * 2 * Math.PI) / corners.length;
      return pointOn({ centre: last, radius: near() * distance(last, before) }, heading);
    }
    const earlier = Object.values(spots);
    const centre = earlier[Math.floor(this.random() * earlier.length)] ?? [0, 0];
    return pointOn({ centre, radius: this.size * (0.25 + this.random()) }, 2 * Math.PI * this.random());
  }

  /** Puts a point where the givens so far allow. If there is no such place, the others may move too. */
  private withPoint(before: Draft, { point, own, all }: Round, room: number): Draft | undefined {
    const earlier = Object.values(before.spots);
    const mayMoveAll =
      this.failures > 1 ||
      own.reduce((count, part) => count + (isOrder(part) ? 0 : part.kind === 'midpoint' ? 2 : 1), 0) > 2;
    for (let tries = 0; tries < TRIES_ALONE + (mayMoveAll ? TRIES_TOGETHER : 0); tries++) {
      spend(4 + earlier.length + own.reduce((all, part) => all + part.points.length ** 2 / 20, 0));
      const draft = copyOf(before);
      draft.spots[point] = this.startFor(point, before.spots);
      const isAlone = tries < TRIES_ALONE;
      const [moving, parts] = isAlone ? [[point], own] : [Object.keys(draft.spots), all];
      const dials = [...moving.flatMap((each) => dialsOfPoint(draft, each, this.size)), ...dialsOfLetters(draft)];
      // The gaps of order facts close too slowly to be exact, so they only steer, and the equations finish.
      if (!isAlone) settle(parts, draft, dials, 5 * room);
      if (
        !settle(
          parts.filter((part) => !isOrder(part)),
          draft,
          dials,
        )
      )
        continue;
      if (parts.some((part) => isOrder(part) && !(marginOf(part, draft.spots) > room))) continue;
      if (earlier.length === 0 || (spacingOf(draft.spots) > room / 2 && extentOf(draft.spots) > this.size / 1000))
        return draft;
    }
    return undefined;
  }
}

let latest: { key: string; sampler: Sampler } | undefined;

/** A lesson is checked straight after it is written, and need not have its figures drawn twice. */
export function samplerFor(given: readonly Fact[], others: string): Sampler {
  const facts = given.map(({ kind, points, says }) => (says ? print(says) : kind + points));
  const key = `${facts};${[...new Set(pointsOf(given) + others)]}`;
  if (latest?.key !== key) latest = { key, sampler: new Sampler(given, others) };
  return latest.sampler;
}
