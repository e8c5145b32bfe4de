import { and, implies } from '../expr/build.js';
import { approximate } from '../expr/numeric.js';
import { pretty } from '../expr/print.js';
import type { Expr } from '../expr/tree.js';
import { contains, symbolsOf } from '../expr/walk.js';
import type { ClaimReport } from './checked.js';
import { Mistake } from './faults.js';
import { doubts, supposes } from './hedges.js';
import { isAmong, Lines } from './lines.js';
import { explained, type Outcome, PROVED, type Prover, together, unproved } from './prover.js';
import type { Question } from './question.js';
import type { Moved, Need, Reading, SceneModel } from './scene/scene.js';
import { checkTiling } from './scene/tiling-claim.js';
import type { Value } from './scene/values.js';
import { bothSigns, isStatement, joinedBy } from './statements.js';

/** Where in the spec a statement is, and how the scene stands there. */
export interface Place extends Pick<ClaimReport, 'path' | 'role' | 'step'> {
  readonly moved?: Moved;
  /** Statements that may be displayed here although they are not claimed, such as a task's target. */
  readonly lines?: readonly Expr[];
  /** Statements that may be displayed here if the words suppose or deny them, such as a task's wrong options. */
  readonly mentioned?: readonly Expr[];
  /** The text that the statement stands in. A picture has none. */
  readonly words?: string;
  /** What holds here, such as the condition under which an object is drawn. */
  readonly given?: readonly Expr[];
}

const isTiling = (expr: Expr): boolean => expr.kind === 'call' && expr.name === 'tiles';

/** Checks the statements of a lesson, and keeps the record that becomes its report. */
export class Ledger {
  readonly entries: ClaimReport[] = [];
  readonly granted = new Set<string>();
  /** The problem's statement, from which a displayed line may follow. */
  premise: Expr | undefined;
  /** The values of the answer, once they are proved. */
  answers: readonly Expr[] = [];
  question: Question | undefined;
  readonly lines = new Lines();
  private used: ReadonlySet<string> | undefined;
  private readonly checked = new Map<Expr, { moved?: Moved; outcome: Outcome }>();

  constructor(
    readonly scene: SceneModel,
    readonly prover: Prover,
  ) {}

  record({ path, role, step }: Place, claim: string, outcome: Outcome): Outcome {
    this.entries.push({ claim, ...outcome, path, role, ...(step === undefined ? {} : { step }) });
    return outcome;
  }

  /** The names that the scene, the problem and the claims use. */
  letters(): ReadonlySet<string> {
    this.used ??= new Set([...this.scene.known, ...this.lines.letters()]);
    return this.used;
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

  /** Checks a statement that is displayed outside the claims. Gives nothing if it is one of the lesson's lines. */
  checkDisplayed(source: string, statement: Expr, place: Place): Outcome | undefined {
    if (this.lines.isStated(statement) || isAmong(statement, place.lines)) return undefined;
    const isMentioned = this.lines.isMentioned(statement) || isAmong(statement, place.mentioned);
    const [isClosed, { words }] = [symbolsOf(statement).length === 0, place];
    if (isMentioned && (words === undefined || (isClosed ? doubts(words) : supposes(words)))) return undefined;
    const outcome = this.checkInPlace(source, statement, place);
    if (outcome.status === 'proved' || (isClosed && !isMentioned)) return this.record(place, source, outcome);
    // It may be meant for particular values, so a counterexample does not make the lesson wrong.
    const why = isMentioned
      ? 'The lesson only supposes or denies it, but these words state it. Say "if", "suppose" or "not".'
      : 'It is not a line of any claim, and does not always hold.';
    return this.record(place, source, unproved(`${why} ${outcome.explanation ?? ''}`.trim()));
  }

  /**
   * Whether a statement holds, in doubles, where nothing is likely to coincide or else where the handles start. That
   * proves nothing, but saves a search for what will not be found.
   */
  seemsTo(
    truth: boolean,
    statement: Expr,
    { moved }: Pick<Place, 'moved'>,
    where: 'typical' | 'value' = 'typical',
  ): boolean {
    const { result } = this.scene.value('', statement, moved);
    if (result.kind !== 'maths') return false;
    const numberFor = (name: string, at: number): number => this.prover.ranges.get(name)?.[where] ?? 1.37 + 0.61 * at;
    const sample = new Map(symbolsOf(result.expr).map((name, at) => [name, numberFor(name, at)]));
    return bothSigns(result.expr).every((each) => approximate(each, sample) === Number(truth));
  }

  /** Checks a statement that may rely on the problem, and on what is given where it stands. */
  checkInPlace(source: string, statement: Expr, { moved, given = [] }: Place): Outcome {
    const outcome = this.check(source, statement, moved);
    const premises = [...given, ...(this.premise ? [this.premise] : [])];
    if (outcome.status === 'proved' || premises.length === 0 || symbolsOf(statement).length === 0) return outcome;
    const { result } = this.scene.value(source, statement, moved);
    const follows = result.kind === 'maths' ? this.prover.check(implies(and(...premises), result.expr)) : undefined;
    return follows?.status === 'proved' ? follows : outcome;
  }
}
