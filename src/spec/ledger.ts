import { and, implies } from '../expr/build.js';
import { pretty } from '../expr/print.js';
import type { Expr } from '../expr/tree.js';
import { contains, sameTree, symbolsOf } from '../expr/walk.js';
import type { ClaimReport } from './checked.js';
import { Mistake } from './faults.js';
import { explained, type Outcome, PROVED, type Prover, together, unproved } from './prover.js';
import type { Moved, Need, Reading, SceneModel } from './scene/scene.js';
import { checkTiling } from './scene/tiling-claim.js';
import type { Value } from './scene/values.js';
import { isStatement, joinedBy, lineKey, linesOf } from './statements.js';

/** Where in the spec a statement is, and how the scene stands there. */
export interface Place extends Pick<ClaimReport, 'path' | 'role' | 'step'> {
  readonly moved?: Moved;
  /** Statements that may be displayed here although they are not claimed, such as a task's options. */
  readonly lines?: readonly Expr[];
}

const isTiling = (expr: Expr): boolean => expr.kind === 'call' && expr.name === 'tiles';

/** Checks the statements of a lesson, and keeps the record that becomes its report. */
export class Ledger {
  readonly entries: ClaimReport[] = [];
  readonly granted = new Set<string>();
  /** The problem's statement, from which a displayed line may follow. */
  premise: Expr | undefined;
  private readonly lines: Expr[] = [];
  private readonly lineKeys = new Set<string>();
  private keyed = 0;
  private readonly checked = new Map<Expr, { moved?: Moved; outcome: Outcome }>();

  constructor(
    readonly scene: SceneModel,
    readonly prover: Prover,
  ) {}

  record({ path, role, step }: Place, claim: string, outcome: Outcome): Outcome {
    this.entries.push({ claim, ...outcome, path, role, ...(step === undefined ? {} : { step }) });
    return outcome;
  }

  /** Checks what a reading rests on. Needs that speak of free letters are returned, to be side conditions. */
  support(
    reading: Pick<Reading<unknown>, 'needs' | 'granted'>,
    prover = this.prover,
  ): { outcome: Outcome; provided: Expr[] } {
    for (const fact of reading.granted) this.granted.add(fact);
    const provided: Expr[] = [];
    const check = (need: Need): Outcome => {
      const expr = 'holds' in need ? need.holds : need.defined;
      const isOnHandles = prover.covers(expr);
      if ('defined' in need) {
        const outcome = explained(prover.checkDefined(expr), `${pretty(expr).slice(0, 80)} is undefined`);
        return isOnHandles || outcome.status === 'proved' ? outcome : unproved(outcome.explanation ?? '');
      }
      if (prover.proves(expr)) return PROVED;
      if (isOnHandles) return explained(prover.check(expr), need.otherwise);
      provided.push(expr);
      return { status: 'proved', conditions: [pretty(expr)] };
    };
    return { outcome: together(reading.needs.map(check)), provided };
  }

  /** Checks a statement whose geometry has been reduced to algebra. */
  checkReading(reading: Reading<Value | Expr>, base = this.prover): Outcome {
    const { outcome, provided } = this.support(reading, base);
    if (outcome.status !== 'proved') return outcome;
    const prover = base.assuming(provided);
    if (provided.length > 0 && !base.exampleOf(and(...provided))) {
      return unproved('No values were found for which its figures exist.');
    }
    const { result } = reading;
    if (result.kind === 'tiling') return together([outcome, checkTiling(result.region, result.pieces, prover)]);
    return together([outcome, prover.check(result.kind === 'maths' ? result.expr : (result as Expr))]);
  }

  /** Checks a claim as an author wrote it. Throws if it is no statement or names something unknown. */
  check(source: string, expr: Expr, moved?: Moved): Outcome {
    const earlier = this.checked.get(expr);
    if (earlier && earlier.moved === moved) return earlier.outcome;
    const parts = contains(expr, isTiling) ? joinedBy('and', expr) : [expr];
    const outcome = together(
      parts.map((part) => {
        const reading = this.scene.value(source, part, moved);
        if (reading.result.kind === 'maths' && !isStatement(reading.result.expr)) {
          throw new Mistake(
            'not-a-statement',
            'This is a value, not a statement.',
            'A claim says something, as in area(t1) = a*b/2.',
          );
        }
        return this.checkReading(reading);
      }),
    );
    this.checked.set(expr, { moved, outcome });
    return outcome;
  }

  /** Lets the statement, and those it is made of, be displayed in text and pictures. */
  allow(statement: Expr): void {
    this.lines.push(...linesOf(statement));
  }

  private isLine(statement: Expr, others: readonly Expr[]): boolean {
    const nearby = others.flatMap(linesOf);
    if ([...nearby, ...this.lines].some((line) => sameTree(line, statement))) return true;
    for (const line of this.lines.slice(this.keyed)) this.lineKeys.add(lineKey(line));
    this.keyed = this.lines.length;
    const key = lineKey(statement);
    return this.lineKeys.has(key) || nearby.some((line) => lineKey(line) === key);
  }

  /** Checks a statement that is displayed outside the claims. Gives nothing if it is one of the lesson's lines. */
  checkDisplayed(source: string, statement: Expr, place: Place): Outcome | undefined {
    if (this.isLine(statement, place.lines ?? [])) return undefined;
    const outcome = this.check(source, statement, place.moved);
    if (outcome.status === 'proved' || symbolsOf(statement).length === 0) return this.record(place, source, outcome);
    const follows = this.premise && this.prover.check(implies(this.premise, statement));
    if (follows?.status === 'proved') return this.record(place, source, follows);
    // It may be meant for particular values, so a counterexample does not make the lesson wrong.
    return this.record(
      place,
      source,
      unproved(`It is not a line of any claim, and does not always hold. ${outcome.explanation ?? ''}`.trim()),
    );
  }
}
