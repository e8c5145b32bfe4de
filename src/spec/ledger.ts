import { and, implies } from '../expr/build.js';
import { approximate } from '../expr/numeric.js';
import type { Expr } from '../expr/tree.js';
import { symbolsOf } from '../expr/walk.js';
import type { ClaimReport } from './checked.js';
import { ifReadable } from './faults.js';
import { doubts, supposes } from './objections/hedges.js';
import { isAmong, Lines, type Standing } from './objections/lines.js';
import { type Debt, debtOfClaim, debtOfNeeds, debtOfReading } from './obligations/claims.js';
import type { Question } from './obligations/question.js';
import { type Outcome, unproved } from './outcome.js';
import type { Prover } from './prover.js';
import type { Moved, Reading, SceneModel } from './scene/scene.js';
import type { Value } from './scene/values.js';
import { bothSigns } from './statements.js';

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

/** What has been found about a lesson, in all its parts. */
export interface Records {
  readonly entries: ClaimReport[];
  readonly granted: Set<string>;
}

/** Checks the statements that one part of a lesson displays, and keeps the record that becomes the report. */
export class Ledger {
  /** The problem's statement, from which a displayed line may follow. */
  premise: Expr | undefined;
  /** The values of the answer, once they are proved. */
  answers: readonly Expr[] = [];
  readonly lines = new Lines();
  private used: ReadonlySet<string> | undefined;
  private readonly checked = new Map<Expr, { moved?: Moved; outcome: Outcome }>();

  constructor(
    readonly scene: SceneModel,
    readonly prover: Prover,
    private readonly records: Records,
    readonly question: Question | undefined,
  ) {}

  record({ path, role, step }: Place, claim: string, outcome: Outcome): Outcome {
    this.records.entries.push({ claim, ...outcome, path, role, ...(step === undefined ? {} : { step }) });
    return outcome;
  }

  /** The names that the scene, the problem and the claims use. */
  letters(): ReadonlySet<string> {
    this.used ??= new Set([...this.scene.known, ...this.lines.letters()]);
    return this.used;
  }

  settle(debt: Debt, prover = this.prover): Outcome {
    for (const fact of debt.granted) this.records.granted.add(fact);
    return prover.settle(debt);
  }

  /** Checks what a reading rests on. */
  support(reading: Pick<Reading<unknown>, 'needs' | 'granted'>, prover = this.prover): Outcome {
    return this.settle(debtOfNeeds(reading, prover.premises), prover);
  }

  /** Checks a statement whose geometry has been reduced to algebra. */
  checkReading(reading: Reading<Value | Expr>, prover = this.prover): Outcome {
    return this.settle(debtOfReading(reading, prover.premises), prover);
  }

  /** Checks a claim as an author wrote it. Throws if it is no statement or names something unknown. */
  check(source: string, expr: Expr, moved?: Moved): Outcome {
    const earlier = this.checked.get(expr);
    if (earlier && earlier.moved === moved) return earlier.outcome;
    const outcome = this.settle(debtOfClaim(this.scene, source, expr, this.prover.premises, moved));
    this.checked.set(expr, { moved, outcome });
    return outcome;
  }

  /** A line in nothing but numbers and the figure's own letters is true or it is not: no unknown can make it so. */
  standingOf(line: Expr): Standing | undefined {
    const posed = this.question ? symbolsOf(this.question.written) : [];
    const isFixed = (name: string): boolean => this.scene.fixes(name.split('.')[0] ?? name) && !posed.includes(name);
    if (!symbolsOf(line).every(isFixed)) return this.question ? undefined : 'general';
    const isTrue = ifReadable(() => !this.seemsTo(false, line, {}) && this.check('', line).status === 'proved');
    return isTrue ? 'follows' : 'supposed';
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
    const numberFor = (name: string, at: number): number =>
      this.scene.premises.ranges.get(name)?.[where] ?? 1.37 + 0.61 * at;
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
