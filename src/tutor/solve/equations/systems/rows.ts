import { and, implies, symbol } from '../../../../expr/build.js';
import type { Rational } from '../../../../expr/rational.js';
import type { Expr } from '../../../../expr/tree.js';
import { symbolsOf } from '../../../../expr/walk.js';
import type { Method } from '../../../problem/demands.js';
import { Polynomial } from '../../algebra/polynomial.js';
import { isClosed, mentions } from '../../algebra/trees.js';
import type { RuleArgs, RuleId } from '../../ids.js';
import { Working } from '../../solution.js';
import type { Mistake, Quiz, Step } from '../../step.js';
import type { Plane } from '../ids.js';
import { linearMoves } from '../isolate.js';
import { reallyWrong } from '../moves.js';
import type { Notation } from '../notation.js';
import { equate, gapOf, isLetter, type Relation, sidesOf } from '../statements.js';
import { holds, type Values, withValues } from '../truth.js';

export interface Pivot {
  readonly row: number;
  readonly letter: string;
}

const MOST_QUIZZES = 2;

/** The one solution of a linear system, if it has exactly one. Each polynomial is a left side minus a right side. */
function solveExactly(gaps: readonly Polynomial[], letters: readonly string[]): Map<string, Rational> | undefined {
  const [letter, ...others] = letters;
  if (letter === undefined) return gaps.every((gap) => gap.isZero) ? new Map() : undefined;
  const pivot = gaps.find((gap) => gap.degree(letter) > 0);
  if (!pivot) return undefined;
  const value = solvedFor(pivot, letter);
  const rest = solveExactly(
    gaps.map((gap) => gap.substitute(letter, value)),
    others,
  );
  const found = rest && [...rest].reduce((total, [name, known]) => total.substitute(name, known), value).value;
  return rest && found && new Map([[letter, found], ...rest]);
}

/** What a power of a letter must be for `gap` to be 0, if only a number multiplies it. */
export const solvedFor = (gap: Polynomial, letter: string, exponent = 1): Polynomial =>
  gap.coefficient(letter, 0).scale((gap.coefficient(letter, exponent).value as Rational).inverse().neg());

/** A linear system being solved. Every step replaces some equations by others with the same common solutions. */
export class Rows extends Working {
  /** Rows that have been used to remove a letter from the others, in that order. */
  pivots: Pivot[] = [];
  readonly methods = new Set<Method>();
  /** Known from the start, to centre the pictures and to vet wrong options. Undefined unless there is just one. */
  readonly solution: Values | undefined;
  readonly plane: Plane & { gone?: string };

  constructor(
    public rows: readonly Relation[],
    readonly letters: readonly string[],
    readonly notation: Notation,
  ) {
    super(and(...rows));
    const exact = solveExactly(rows.map(gapOf) as Polynomial[], letters);
    this.solution = exact && Object.fromEntries([...exact].map(([letter, value]) => [letter, notation.number(value)]));
    this.plane = { letters, original: rows, points: this.solution ? [this.solution] : [] };
  }

  row(at: number): Relation {
    return this.rows[at] as Relation;
  }

  gap(at: number): Polynomial {
    return gapOf(this.row(at)) as Polynomial;
  }

  coefficient(at: number, letter: string): Rational {
    return this.gap(at).coefficient(letter, 1).value as Rational;
  }

  /** The rows that still have a letter and have not served as a pivot. */
  get open(): number[] {
    return [...this.rows.keys()].filter((at) => !this.pivots.some(({ row }) => row === at) && !isClosed(this.row(at)));
  }

  pivot(pivot: Pivot): void {
    this.pivots.push(pivot);
    this.plane.gone ??= pivot.letter;
  }

  /** `ax + by = c`, from its left side minus its right side. */
  standard(gap: Polynomial): Relation {
    const constant = Polynomial.of(gap.terms.filter((term) => term.powers.size === 0));
    return equate(this.notation.expression(gap.sub(constant)), this.notation.expression(constant.neg()));
  }

  /** A step through successive versions of the system. */
  change<Id extends RuleId>(
    rule: Id,
    args: Omit<RuleArgs[Id], 'plane' | 'rows'>,
    versions: readonly (readonly Relation[])[],
    quiz?: Quiz,
  ): void {
    this.rows = versions.at(-1) ?? this.rows;
    const isAsked = this.steps.filter((step) => step.quiz).length < MOST_QUIZZES;
    const detail = { via: versions.slice(0, -1).map((rows) => and(...rows)), after: and(...this.rows) };
    const all = { ...args, plane: this.plane, rows: this.rows } as RuleArgs[Id];
    this.add(rule, all, isAsked ? { ...detail, quiz } : detail);
  }

  private stepsFor(line: Relation, letter: string): Step[] {
    return linearMoves(line, { letter, notation: this.notation })?.steps ?? [];
  }

  private rootQuiz(line: Relation, steps: readonly Step[]): Quiz | undefined {
    const last = steps.at(-1)?.after ?? line;
    const isNumber = symbolsOf(line).length === 1 && !isClosed(last);
    return isNumber ? { kind: 'root', answer: sidesOf(last)[1], solves: line } : undefined;
  }

  /** Rearranges one row to give `letter`. */
  isolate({ row, letter }: Pivot, why?: 'easiest' | 'last'): void {
    const recipe = this.stepsFor(this.row(row), letter);
    const versions = recipe.slice(-4).map(({ after }) => this.rows.with(row, after as Relation));
    const quiz = this.rootQuiz(this.row(row), recipe);
    if (recipe.length > 0) this.change('solve-one-row', { row, unknown: symbol(letter), recipe, why }, versions, quiz);
  }

  /** Puts what the later pivots give into an earlier one, and solves that. */
  substituteBack(pivot: Pivot): void {
    const { row, letter } = pivot;
    const known = Object.fromEntries(
      this.pivots
        .slice(this.pivots.indexOf(pivot) + 1)
        .map((later) => [later.letter, sidesOf(this.row(later.row))] as const)
        .filter(([name, [left]]) => isLetter(left, name) && mentions(this.row(row), name))
        .map(([name, [, value]]) => [name, value]),
    );
    if (Object.keys(known).length === 0) {
      this.isolate(pivot);
      return;
    }
    const filled = withValues(this.row(row), known) as Relation;
    const steps = this.stepsFor(filled, letter);
    const lines = [filled, ...steps.slice(this.letters.length > 2 ? -1 : -2).map(({ after }) => after as Relation)];
    const args = { row, unknown: symbol(letter), known, isAlone: isLetter(sidesOf(filled)[0], letter) };
    const versions = lines.map((line) => this.rows.with(row, line));
    this.change('substitute-back', args, versions, this.rootQuiz(filled, steps));
  }

  /** Asks what one row becomes. Wrong options that happen to follow as well are left out. */
  rowQuiz(from: Expr, right: Relation, mistakes: readonly Mistake[]): Quiz | undefined {
    const { solution } = this;
    const failing = mistakes.filter(({ after }) => solution && !holds(withValues(after, solution)));
    const wrong = reallyWrong(right, failing).map(({ slip, after }) => ({ slip, claim: implies(from, after) }));
    return wrong.length > 0 ? { kind: 'choice', right: implies(from, right), wrong } : undefined;
  }
}
