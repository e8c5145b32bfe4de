import { spend } from '../../kernel/budget.js';
import { type Construction, place } from '../../kernel/euclid/construction.js';
import { type Fact, isOrder, lettersOf, pointsOf } from '../../kernel/euclid/facts.js';
import { failureOf, holdsIn, type Sketch } from '../../kernel/euclid/gaps.js';
import { extentOf, keepsOrder, spacingOf } from '../../kernel/euclid/order.js';
import { constructionOf, levelled, pinned } from './construct.js';
import { anticlockwise, baseOf, flawsOf, flawsOfCrossings, overlapOf, shapesIn, strayingOf } from './looks.js';
import { type Sampler, samplerFor, seeded } from './sample.js';

/** A construction, and where its handles start. */
export interface Drawing {
  readonly construction: Construction;
  readonly sketch: Sketch;
}

/** Of a problem. A proof may add a few more. */
export const MOST_POINTS = 16;
/** How many figures are tried for a counterexample. */
export const SAMPLES = { few: 12, many: 60 };
/** A long proof, or one with a new point, leans on more of its picture, so other pictures get a longer look. */
export const samplesFor = (lines: readonly { reason: string }[]): number =>
  lines.length > 10 || lines.some(({ reason }) => /^(construction|coordinates)$/.test(reason))
    ? SAMPLES.many
    : SAMPLES.few;

/** The givens hold to 1e-11, so a goal that is out by this much does not fail by rounding. */
const PLAINLY_FALSE = 1e-3;
const [CLIMBING_STEPS, ROAMING_STEPS] = [40, 200];

export const failsIn = (fact: Fact, sketch: Sketch): boolean => failureOf(fact, sketch) > PLAINLY_FALSE;

/** The figures that meet some givens. */
export class Figures {
  readonly sampler: Sampler;
  sketches: readonly Sketch[] = [];
  private readonly shapes: readonly string[];

  constructor(
    private readonly given: readonly Fact[],
    private readonly goal: readonly Fact[],
    others = '',
  ) {
    this.sampler = samplerFor(given, pointsOf(goal) + others);
    this.shapes = shapesIn([...given, ...goal]);
  }

  /** Draws until there are `count` figures, or the goal fails in one, which it gives. */
  counterexample(count: number): { sketch: Sketch; fails: Fact } | undefined {
    this.sketches = [];
    for (const sketch of this.sampler.sketches(count)) {
      this.sketches = [...this.sketches, sketch];
      const fails = this.goal.find((fact) => failsIn(fact, sketch));
      if (fails) return { sketch, fails };
    }
    return undefined;
  }

  /** Throws the handles and branches of a drawing far and wide, which is cheap, for a figure that fails a goal. */
  counterexampleNear(
    { construction, sketch: start }: Drawing,
    goal = this.goal,
  ): { sketch: Sketch; fails: Fact } | undefined {
    const [random, size, hasLetters] = [seeded(3), extentOf(start.spots), lettersOf(goal).length > 0];
    for (let step = 0; step < (hasLetters ? ROAMING_STEPS / 8 : ROAMING_STEPS); step++) {
      spend(3 * construction.length);
      const thrown = construction.map(({ point, on, at }) => {
        const moved = (value: number): number => value + (random() - 0.5) * (on.length === 0 ? 2 * size : 7);
        return { point, on, at: at.map((value) => (on.length < 2 ? moved(value) : random() < 0.3 ? -value : value)) };
      });
      const spots = place(thrown);
      if (!hasLetters && !goal.some((fact) => failsIn(fact, { ...start, spots }))) continue;
      const sketch = spacingOf(spots) > 0.005 ? this.drawn(thrown, start)?.sketch : undefined;
      const fails = sketch && goal.find((fact) => failsIn(fact, sketch));
      if (!sketch || !fails) continue;
      this.sketches = [...this.sketches, sketch];
      return { sketch, fails };
    }
    return undefined;
  }

  /** The figures drawn so far, best first. */
  ranked(sketches: readonly Sketch[] = this.sketches): Sketch[] {
    const flaws = new Map(sketches.map((sketch) => [sketch, this.flaws(sketch)]));
    return sketches.toSorted((a, b) => (flaws.get(a) as number) - (flaws.get(b) as number));
  }

  /** A sketch as a construction, with its handles moved to where it reads best. `cost` adds to its flaws. */
  drawing(sample: Sketch, cost: (sketch: Sketch) => number = () => 0): Drawing {
    const isFree = !this.given.some(({ kind }) => kind === 'at');
    const start = isFree ? anticlockwise(sample, this.shapes[0]) : sample;
    let best = this.drawn(constructionOf(this.sampler, start), start);
    if (!best)
      return { construction: Object.entries(start.spots).map(([point, spot]) => pinned(point, spot)), sketch: start };
    const score = ({ sketch }: Drawing): number => this.flaws(sketch) + cost(sketch);
    let least = score(best);
    const random = seeded(2);
    const handles = best.construction.filter(({ on }) => on.length < 2).length;
    for (let step = 0; step < CLIMBING_STEPS * handles && least > 0.02; step++) {
      const [reach, size] = [random() < 0.3 ? 0.5 : 0.12, extentOf(best.sketch.spots)];
      const moved: Construction = best.construction.map(({ point, on, at }) => {
        const scale = on.length === 2 || random() * handles > 1.5 ? 0 : reach * (on.length === 0 ? size : 3);
        return { point, on, at: at.map((value) => value + scale * (random() - 0.5)) };
      });
      const spots = place(moved);
      if (!(this.flaws({ ...best.sketch, spots }) < least)) continue;
      const next = this.drawn(moved, best.sketch);
      if (next && score(next) < least) [best, least] = [next, score(next)];
    }

    const { construction, sketch } = best;
    const upright = isFree
      ? levelled(construction, sketch.spots, ...baseOf(sketch.spots, this.given, this.shapes))
      : construction;
    const rounded = upright.map((each) => ({
      ...each,
      at: each.at
        .map((value) => Number(value.toPrecision(5)) || 0)
        .map((value) => (Math.abs(value) < 1e-9 ? 0 : value)),
    }));
    return (
      [rounded, upright].map((each) => this.drawn(each, sketch)).find((each) => each && cost(each.sketch) < Infinity) ??
      best
    );
  }

  /** Where a construction puts its points, if they meet the givens. */
  drawn(construction: Construction, near?: Sketch): Drawing | undefined {
    const spots = place(construction);
    const sketch = keepsOrder(spots, this.sampler.parts.filter(isOrder), 0.001)
      ? this.sampler.lettered(spots, near?.letters)
      : undefined;
    return sketch && { construction, sketch };
  }

  /** The plainest figure that meets the givens and fails a part of the goal. */
  refuting(fails: Fact): Drawing {
    const [start] = this.ranked(this.sketches.filter((sketch) => failsIn(fails, sketch)));
    const cost = (sketch: Sketch): number =>
      failsIn(fails, sketch) ? 3 * Math.max(0, 1 - failureOf(fails, sketch) / 0.15) ** 2 : Infinity;
    return this.drawing(start as Sketch, cost);
  }

  /** The plainest figure in which the goal holds. */
  illustrating(start = this.ranked()[0] as Sketch): Drawing {
    return this.drawing(start, (sketch) => (this.goal.every((fact) => holdsIn(fact, sketch)) ? 0 : Infinity));
  }

  private flaws({ spots }: Sketch): number {
    return (
      flawsOf(spots, this.sampler.parts, this.shapes) +
      overlapOf(spots, this.shapes, this.given) +
      strayingOf(spots, this.given) +
      flawsOfCrossings(spots, this.sampler.apart)
    );
  }
}
