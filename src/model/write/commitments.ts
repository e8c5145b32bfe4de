import { parse } from '../../expr/parse.js';
import { plain } from '../../expr/print.js';
import type { Expr } from '../../expr/tree.js';
import { childrenOf, symbolsOf } from '../../expr/walk.js';
import { ifReadable } from '../../spec/faults.js';
import { checkLesson, type LessonReport } from '../../spec/lesson.js';
import type { MathSpec } from '../../spec/schema.js';
import { isTrivial, joinedBy, lineKey, linksOf } from '../../spec/statements.js';
import { type Fault, StepwiseError } from '../../support/errors.js';

const namesIn = ({ scene }: MathSpec): Set<string> => new Set(Object.keys({ ...scene?.params, ...scene?.objects }));

function parsed(source: string, spec: MathSpec): Expr | undefined {
  return ifReadable(() => parse(source, { known: namesIn(spec) }));
}

/** What a statement asserts, piece by piece: `a = b = c` gives `a = b`, `b = c` and `a = c`. */
function assertions(statement: Expr): string[] {
  return joinedBy('and', statement).flatMap((part) => {
    if (part.kind !== 'relation' || part.ops.some((op) => op !== '=')) return linksOf(part).map(lineKey);
    return part.sides.flatMap((left, at) =>
      part.sides.slice(at + 1).map((right) => lineKey({ ...part, ops: ['='], sides: [left, right] })),
    );
  });
}

/** Whether `list` still says all that `source` does. */
function states(list: readonly string[] | undefined, source: string, spec: MathSpec): boolean {
  const old = parsed(source, spec);
  const said = new Set((list ?? []).flatMap((each) => parsed(each, spec) ?? []).flatMap(assertions));
  return Boolean(list?.includes(source) || (old && assertions(old).every((key) => said.has(key))));
}

const formOf = (claim: Expr): string =>
  claim.kind === 'relation'
    ? claim.ops.join()
    : claim.kind === 'logic'
      ? claim.op
      : claim.kind === 'call'
        ? claim.name
        : claim.kind;

/** The same form of statement about the same letters, with one side as it was. */
function isCorrection(old: Expr, fresh: Expr): boolean {
  const [letters, sides] = [symbolsOf(fresh), childrenOf(fresh).map(plain)];
  // An implication with another hypothesis could say much less.
  const kept = formOf(old) === 'implies' ? childrenOf(old).slice(0, 1) : childrenOf(old);
  return (
    formOf(old) === formOf(fresh) &&
    !isTrivial(fresh) &&
    symbolsOf(old).every((name) => letters.includes(name)) &&
    kept.some((side) => sides.includes(plain(side)))
  );
}

function isOnSameSubject(old: Expr, fresh: Expr): boolean {
  const letters = symbolsOf(old);
  return !isTrivial(fresh) && (letters.length === 0 || symbolsOf(fresh).some((name) => letters.includes(name)));
}

interface Goal {
  readonly claim: string;
  /** It came with the request, so it stands or falls as it is. */
  readonly isGiven: boolean;
  /** The latest finding about it. */
  state?: 'proved' | 'refuted' | 'unproved' | 'unreadable';
}

/** What a lesson has set out to show. A draft that shows less is no repair, however well it is proved. */
export class Commitments {
  private goals: Goal[];
  private problem: string | undefined;
  private needsProblem: boolean;
  private needsAnswer: boolean;
  private assume: readonly string[] | undefined;

  constructor(private readonly given: Partial<MathSpec> = {}) {
    // Gemini's statement of a result is its own work. The problem is what was asked.
    const isGiven = given.author !== 'gemini' || !given.answer;
    this.goals = (given.goal ?? []).map((claim) => ({ claim, isGiven }));
    this.problem = given.problem;
    this.needsProblem = given.problem !== undefined;
    this.needsAnswer = Boolean(given.answer);
  }

  /** The ways in which a draft falls short of what was promised. */
  broken(draft: MathSpec): string[] {
    return [
      ...this.goals.flatMap((goal) => this.goalFault(goal, draft) ?? []),
      ...this.problemFaults(draft),
      ...this.assumptionFaults(draft),
    ];
  }

  /** Takes on what a draft that broke nothing sets out to show, and notes what the checker made of it. */
  record(
    draft: MathSpec,
    { claims = [], faults = [] }: { claims?: LessonReport['claims']; faults?: readonly Fault[] },
  ): void {
    const earlier = this.goals;
    const stateAt = (path: string): Goal['state'] =>
      faults.some((fault) => fault.path === path) ? 'unreadable' : claims.find((claim) => claim.path === path)?.status;
    this.goals = (draft.goal ?? []).map((claim, at) => ({
      claim,
      isGiven: earlier.some((goal) => goal.isGiven && states([claim], goal.claim, draft)),
      state: stateAt(`goal[${at}]`),
    }));
    // A given goal that is now spread over several claims must not be forgotten.
    const spread = earlier.filter(
      ({ claim }) => states(draft.goal, claim, draft) && !draft.goal?.some((each) => states([each], claim, draft)),
    );
    this.goals.push(...spread);
    this.problem = stateAt('problem') === 'unreadable' ? undefined : draft.problem;
    this.needsProblem ||= draft.problem !== undefined;
    this.needsAnswer ||= Boolean(draft.answer);
    this.assume = draft.assume ?? [];
  }

  private goalFault({ claim, isGiven, state }: Goal, draft: MathSpec): string | undefined {
    if (states(draft.goal, claim, draft)) return isGiven ? this.narrowed(claim, draft) : undefined;
    const old = parsed(claim, draft);
    const others = (draft.goal ?? []).flatMap((each) => parsed(each, draft) ?? []);
    // The answer is proved against the fixed problem, so a failed statement of it may be put in another way.
    const mayRestate = !isGiven && this.needsAnswer && this.needsProblem && state !== 'proved';
    if (others.length > 0 && (!old || isTrivial(old))) return undefined;
    if (old && mayRestate && others.some((fresh) => isOnSameSubject(old, fresh))) return undefined;
    if (old && state === 'unreadable' && others.some((fresh) => formOf(fresh) === formOf(old) && !isTrivial(fresh)))
      return undefined;
    if (old && !isGiven && state === 'refuted' && others.some((fresh) => isCorrection(old, fresh))) return undefined;
    return `The goal "${claim}" was dropped or weakened. Keep it word for word, and mend the scene and the steps.`;
  }

  /** A false formula must not be made true by the choice of ranges or numbers for its letters. */
  private narrowed(claim: string, draft: MathSpec): string | undefined {
    const expr = parsed(claim, draft);
    const objects = new Map(Object.entries(draft.scene?.objects ?? {}));
    const isDerived = (name: string): boolean => {
      const object = objects.get(name.split('.')[0] ?? name) ?? 0;
      return Number.isNaN(Number(typeof object === 'object' ? object.is : object));
    };
    if (!expr || symbolsOf(expr).some(isDerived)) return undefined;
    try {
      const alone = {
        conceptTitle: claim,
        goal: [claim],
        assume: this.given.assume,
        steps: [{ stepTitle: '', instruction: '' }],
      };
      const { status, reasons } = checkLesson(alone).report;
      if (status !== 'refuted') return undefined;
      return `${reasons[0]} Ranges and assumptions may not hide that. If a letter stands for a measurement, define it from the figure.`;
    } catch (error) {
      if (error instanceof StepwiseError) return undefined;
      throw error;
    }
  }

  private problemFaults(draft: MathSpec): string[] {
    const spelled = (source: string): string => {
      const expr = parsed(source, draft);
      return expr ? plain(expr) : source;
    };
    const faults: string[] = [];
    if (this.needsProblem && draft.problem === undefined) faults.push('"problem" was dropped. Put it back.');
    else if (this.problem !== undefined && spelled(this.problem) !== spelled(draft.problem ?? '')) {
      faults.push(`"problem" was changed. It must stay "${this.problem}".`);
    }
    if (this.needsAnswer && !draft.answer) faults.push('"answer" was dropped. Put it back, corrected if it was wrong.');
    return faults;
  }

  private assumptionFaults(draft: MathSpec): string[] {
    const allowed = this.assume ?? (this.needsProblem ? (this.given.assume ?? []) : draft.assume);
    const subject = [...this.goals.map(({ claim }) => claim), this.problem ?? ''].flatMap(
      (claim) => parsed(claim, draft) ?? [],
    );
    const letters = symbolsOf(...subject);
    return (draft.assume ?? [])
      .filter((source) => {
        const expr = parsed(source, draft);
        return expr && !states(allowed, source, draft) && symbolsOf(expr).some((name) => letters.includes(name));
      })
      .map((source) => `The new assumption "${source}" weakens the goal. Leave it out.`);
  }
}
