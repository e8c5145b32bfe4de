import type { Claim, Ground } from '../../../check/euclid/ground.js';
import { spend } from '../../../kernel/budget.js';
import { measuresIn } from '../../../kernel/euclid/facts.js';
import { isAngle, isLetter, type Sum } from '../../../kernel/euclid/sums.js';
import { formsOf, THEOREMS, type Theorem } from '../../../kernel/euclid/theorems.js';
import { type Column, fewest, type Vector } from './cheapest.js';
import { type Knowledge, type Known, knownBy } from './knowledge.js';
import { ANGLE_PAIRS, ANGLE_SUMS, CHASE_ENDINGS, type Move, moveOf } from './moves.js';
import { inShortSteps } from './short-steps.js';
import { plainVector } from './vectors.js';

interface Equation {
  readonly zero: Sum;
  readonly vector: Vector;
  /** The lines of the figure that its angles lie along. */
  readonly lines: readonly string[];
}

type Option = Column & Equation & { known(): Known };

/** An angle on a line that the problem has not drawn clutters the figure. */
const UNDRAWN = 0.35;
const MOST_ENDINGS = 10;

/** Writes out an angle chase, which the search did in directions, with the theorems that a pupil would cite. */
export class Chase {
  private readonly ground: Ground;
  private readonly equations = new Map<Claim, Equation[]>();
  private readonly written = new Map<Known, Known | undefined>();
  private readonly sums = new Map<ReadonlySet<string>, Move[]>();

  constructor(
    private readonly knowledge: Knowledge,
    private readonly barred: readonly Theorem[],
    private readonly drawn: ReadonlySet<string>,
    /** What a fact would add to the proof so far. */
    private readonly priceOf: (known: Known) => number,
  ) {
    this.ground = knowledge.ground;
  }

  readonly writtenOut = (known: Known): Known | undefined => {
    if (!this.written.has(known)) this.written.set(known, this.chase(known));
    return this.written.get(known);
  };

  private chase({ claim, premises, chasedAfter, cost }: Known): Known | undefined {
    const { diagram, sketch } = this.ground;
    const stated = new Map(this.knowledge.facts.slice(0, chasedAfter).map((known) => [known.claim, known]));
    const near = [claim, ...premises.map((each) => each.claim)].flatMap((each) => [
      each.fact.points,
      ...this.equationsOf(each).flatMap(({ zero }) => [...zero.keys()]),
    ]);
    const all = Object.keys(sketch.spots);
    const linesOn = (points: readonly string[]) =>
      new Set(points.flatMap((a) => points.map((b) => diagram.lineThrough(a + b))));
    const plain = this.best(claim, stated, this.optionsOn(linesOn(all), stated, ANGLE_PAIRS));
    if (plain && plain.cost <= cost + 0.5) return plain;
    // Most chases stay among the points of the facts that they use.
    for (const points of all.length > 6
      ? [all.filter((point) => near.some((run) => run.includes(point))), all]
      : [all]) {
      const way = this.best(claim, stated, this.optionsOn(linesOn(points), stated, ANGLE_SUMS));
      if (way) return way;
    }
    return undefined;
  }

  private best(claim: Claim, stated: ReadonlyMap<Claim, Known>, options: readonly Option[]): Known | undefined {
    const byAlgebra = (target: Claim): { price: number; way: () => Known }[] =>
      this.equationsOf(target).flatMap(({ vector, lines }) => {
        const used = fewest(vector, options);
        if (!used?.size) return [];
        const price = [...used.keys()].reduce(
          (all, { cost }) => all + cost,
          (used.size > 1 ? 1 : 0) + this.clutterOf(lines),
        );
        const way = (): Known =>
          inShortSteps(
            target,
            [...used].map(([option, times]) => ({ known: option.known(), zero: option.zero, times })),
            this.ground,
          );
        return { price, way };
      });
    const endings = this.movesOf(CHASE_ENDINGS, claim)
      .map((move) => ({ move, chased: move.premises.filter((each) => !stated.has(each)) }))
      .filter(
        ({ chased }) =>
          chased.length === 0 ||
          (chased.length === 1 && !chased.includes(claim) && this.equationsOf(chased[0] as Claim).length > 0),
      )
      .map((ending) => ({
        ...ending,
        clutter: ending.chased.reduce(
          (all, each) => all + 0.01 + this.clutterOf(this.equationsOf(each)[0]?.lines ?? []),
          0,
        ),
      }))
      .sort((a, b) => a.clutter - b.clutter)
      .slice(0, MOST_ENDINGS);
    const ways = endings.flatMap(({ move, chased: [last] }) => {
      const price = move.premises.reduce(
        (all, each) => all + (each === last ? 0 : this.priceOf(stated.get(each) as Known)),
        move.weight,
      );
      const ended = (found?: Known): Known =>
        knownBy({ ...move, claim, premises: move.premises.map((each) => stated.get(each) ?? (found as Known)) });
      return last
        ? byAlgebra(last).map((own) => ({ price: price + own.price, way: () => ended(own.way()) }))
        : { price, way: () => ended() };
    });
    return [...byAlgebra(claim), ...ways].sort((a, b) => a.price - b.price)[0]?.way();
  }

  private optionsOn(
    allowed: ReadonlySet<string>,
    stated: ReadonlyMap<Claim, Known>,
    ids: ReadonlySet<string>,
  ): Option[] {
    const options: Option[] = [];
    const offer = (claim: Claim, price: () => number, known: () => Known): void => {
      for (const equation of this.equationsOf(claim))
        if (equation.lines.every((line) => allowed.has(line)))
          options.push({ ...equation, cost: price() + this.clutterOf(equation.lines), known });
    };
    for (const known of stated.values())
      offer(
        known.claim,
        () => this.priceOf(known),
        () => known,
      );
    const moves = this.sums.get(ids) ?? this.movesOf(ids);
    this.sums.set(ids, moves);
    spend(moves.length);
    for (const move of moves) {
      const [claim] = move.conclusions;
      if (!claim || !move.premises.every((each) => stated.has(each))) continue;
      const known = (): Known =>
        knownBy({ ...move, claim, premises: move.premises.map((each) => stated.get(each) as Known) });
      offer(claim, () => this.priceOf(known()), known);
    }
    return options;
  }

  private movesOf(ids: ReadonlySet<string>, concluded?: Claim): Move[] {
    const { ground } = this;
    const instances = THEOREMS.filter((theorem) => ids.has(theorem.id) && !this.barred.includes(theorem)).flatMap(
      (theorem) =>
        concluded
          ? ground.concluding(theorem, concluded.fact)
          : formsOf(theorem).flatMap((form) =>
              form.premises.some(({ kind }) => kind === 'equation') ? [] : ground.instancesOf(form),
            ),
    );
    const seen = new Set<string>();
    return instances.flatMap((instance) => {
      const id = [...instance.premises, ...instance.conclusions]
        .map(({ key }) => key)
        .sort()
        .join('|');
      return seen.has(id) || !seen.add(id) ? [] : moveOf(instance, ground);
    });
  }

  private clutterOf(lines: readonly string[]): number {
    return UNDRAWN * lines.filter((line) => !this.drawn.has(line)).length;
  }

  private equationsOf(claim: Claim): Equation[] {
    const { diagram, sketch } = this.ground;
    let equations = this.equations.get(claim);
    if (equations) return equations;
    spend(10);
    equations = diagram
      .equationsOf(claim.fact)
      .filter((each) =>
        measuresIn(each).every((measure) => isAngle(measure) || isLetter(measure) || measure[0] === '#'),
      )
      .map((each) => {
        const zero = diagram.sumOf(each);
        const arms = [...zero.keys()].filter(isAngle).flatMap((angle) => [angle.slice(1, 3), angle.slice(2, 4)]);
        return {
          zero,
          vector: plainVector(zero, sketch),
          lines: [...new Set(arms.map((ends) => diagram.lineThrough(ends)))],
        };
      });
    this.equations.set(claim, equations);
    return equations;
  }
}
