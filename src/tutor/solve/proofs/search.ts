import type { Drawing } from '../../../check/euclid/draw.js';
import { Ground } from '../../../check/euclid/ground.js';
import { attempt, GiveUp, spend, workMeter } from '../../../kernel/budget.js';
import { Diagram } from '../../../kernel/euclid/diagram.js';
import { type Fact, isOrder } from '../../../kernel/euclid/facts.js';
import { holdsIn } from '../../../kernel/euclid/gaps.js';
import { parseAboutFigure } from '../../../kernel/euclid/notation.js';
import { factsOf, statementOf } from '../../../kernel/euclid/statements.js';
import { THEOREMS, type Theorem } from '../../../kernel/euclid/theorems.js';
import { type Auxiliary, auxiliaries, spotsWith } from './auxiliary.js';
import { Chase } from './chase.js';
import { type Aim, Deduction } from './deduce.js';
import { linesDrawn } from './drawn.js';
import type { FoundLine } from './finding.js';
import { knownBy } from './knowledge.js';
import { ANGLE_SUMS, CHASE_ENDINGS } from './moves.js';
import { Trace } from './trace.js';

export interface Attempt {
  readonly lines: readonly FoundLine[];
  /** For each aim, the index of its line. */
  readonly ends: readonly number[];
  readonly drawing: Drawing;
  readonly constructed: readonly Fact[];
}

const WORK = { plain: 700_000, eachTry: 450_000, improving: 120_000 };

const CROWDED = 3000;
const FOR_ANGLES = /^(regular.*|base-angles|bisector|midpoint|radii|equilateral.*|square|parallelogram)$/;

/** Looks for the proof of some aims in one drawing. */
export class Search {
  private readonly plain: Ground;
  private readonly bars: (readonly Theorem[])[];
  private readonly goal: Fact[];

  constructor(
    private readonly given: readonly Fact[],
    private readonly aims: readonly Aim[],
    private readonly drawing: Drawing,
  ) {
    this.goal = aims.filter((aim) => typeof aim !== 'string');
    this.plain = new Ground(drawing.sketch, new Diagram(given, drawing.sketch.spots), given);
    this.bars = aims.map((aim) => (typeof aim === 'string' ? [] : this.plain.barredFor(aim, given)));
  }

  /** A very symmetric figure has too many congruent triangles to go through, so there the angles are chased alone first. */
  asDrawn(): Attempt | undefined {
    const isCrowded = this.plain.matcher.table('congruent').length > CROWDED;
    for (const unused of isCrowded
      ? [THEOREMS.filter(({ id }) => !FOR_ANGLES.test(id) && !ANGLE_SUMS.has(id) && !CHASE_ENDINGS.has(id)), []]
      : [[]]) {
      const found = attempt(WORK.plain, () => this.with([], unused));
      if (found && !(found instanceof GiveUp)) return found;
    }
    return undefined;
  }

  /** With points added. Once that works, a few more ways are tried for a shorter proof. */
  withExtraPoints(work: number): Attempt | undefined {
    let best: Attempt | undefined;
    attempt(work, () => {
      let since: (() => number) | undefined;
      for (const added of auxiliaries(this.drawing.sketch.spots, this.given, this.goal)) {
        if (since && since() > WORK.improving) return;
        const found = attempt(WORK.eachTry, () => this.with(added));
        // Spending ends the search if it was the work for all the tries that ran out.
        if (found instanceof GiveUp || !found) spend(1);
        else if (!best || found.lines.length < best.lines.length) [best, since] = [found, since ?? workMeter()];
      }
    });
    return best;
  }

  private with(added: readonly Auxiliary[], unused: readonly Theorem[] = []): Attempt | undefined {
    const { given, aims } = this;
    const { construction, sketch: before } = this.drawing;
    const statements = added.map(({ statement }) => parseAboutFigure(statement));
    const constructed = statements.flatMap(factsOf);
    const sketch = { ...before, spots: spotsWith(before.spots, added) };
    if (!constructed.every((fact) => holdsIn(fact, sketch))) return undefined;
    const ground =
      added.length > 0 ? new Ground(sketch, new Diagram([...given, ...constructed], sketch.spots), given) : this.plain;
    const trace = new Trace();
    const known = statements.flatMap((statement) => {
      const claims = factsOf(statement).flatMap((fact) =>
        isOrder(fact) || ground.diagram.shows(fact) ? [] : ground.claimOf(fact),
      );
      trace.construct(statement, claims);
      return claims.map((claim) => knownBy({ claim, reason: 'construction', premises: [], weight: 0.5 }));
    });
    const drawn = linesDrawn([...given, ...constructed, ...this.goal], ground.diagram);

    const ends = new Map<Aim, number>();
    // The aims that may use the fewest theorems come first, since later ones build on their lines.
    for (const count of [...new Set(this.bars.map(({ length }) => length))].sort((a, b) => b - a)) {
      const own = aims.filter((_, at) => this.bars[at]?.length === count);
      const barred = [...(this.bars.find(({ length }) => length === count) ?? []), ...unused];
      const deduction = new Deduction({ ground, given, constructed: known, barred }, own);
      const ways = deduction.run();
      if (!ways) return undefined;
      const chase = new Chase(deduction.knowledge, barred, drawn, trace.priceOf);
      for (const [at, way] of ways.entries()) {
        const aim = own[at] as Aim;
        const number = trace.write(
          way,
          { chase: chase.writtenOut, movesTo: deduction.movesTo },
          typeof aim === 'string' ? undefined : () => statementOf(aim),
          true,
        );
        if (!number) return undefined;
        ends.set(aim, number);
      }
    }
    const drawing = { construction: [...construction, ...added.map(({ placement }) => placement)], sketch };
    return { ...trace.leadingTo(aims.map((aim) => ends.get(aim) as number)), drawing, constructed };
  }
}
