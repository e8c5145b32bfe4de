// Marks the lines of a geometry proof: each statement must be true, and follow by the reason that it gives.
import { Figures, failsIn } from '../../../check/euclid/draw.js';
import { Review } from '../../../check/euclid/review.js';
import { approximate } from '../../../expr/numeric.js';
import type { Expr } from '../../../expr/tree.js';
import { symbolsOf } from '../../../expr/walk.js';
import { type Fact, isOrder, pointsOf } from '../../../kernel/euclid/facts.js';
import type { Sketch } from '../../../kernel/euclid/gaps.js';
import { factsOf, statementOf } from '../../../kernel/euclid/statements.js';
import { THEOREMS, theoremNamed } from '../../../kernel/euclid/theorems.js';
import { lastSide } from '../../../spec/statements.js';
import type { ProofLine, ProofTask } from '../../problem/working.js';
import { inDegrees } from '../truth.js';
import { Argument } from './argument.js';

/** `by` is a reason that does give the line. */
export type ProofJudgement =
  | { readonly is: 'note' | 'unread' | 'undecided' | 'given' | 'construction' | 'gap' | 'not-given' | 'circular' }
  | {
      readonly is: 'justified' | 'unexplained' | 'wrong-reason' | 'fallacy' | 'unjustified';
      readonly by?: string;
      readonly said?: string;
    }
  | { readonly is: 'lacking'; readonly said: string; readonly needs: readonly Expr[] }
  | { readonly is: 'false'; readonly statement: Expr; readonly mended?: Expr; readonly sketch: Sketch };

export interface JudgedProof {
  readonly lines: readonly ProofJudgement[];
  /** Every part of the goal is stated, and no line has a gap before it. */
  readonly isFinished: boolean;
}

const FIGURES = 12;
const ROUTINE = ['triangle-sum', 'straight-line', 'base-angles'];

/** The same triangles with the corners of the second in an order that does match. */
function inMatchingOrder(fact: Fact, sketch: Sketch): Expr | undefined {
  if (fact.kind !== 'congruent' && fact.kind !== 'similar') return undefined;
  const [first, [a, b, c] = []] = [fact.points.slice(0, 3), [...fact.points.slice(3)]];
  const orders = [
    [a, c, b],
    [b, a, c],
    [b, c, a],
    [c, a, b],
    [c, b, a],
  ].map((order): Fact => ({ kind: fact.kind, points: first + order.join('') }));
  const right = orders.find((each) => !failsIn(each, sketch));
  return right && statementOf(right);
}

/** The problem's own figure, or one with the pupil's new points in it if the kernel accepts their construction. */
function drawn(task: ProofTask, given: readonly Fact[], goal: readonly Fact[], built: readonly (readonly Fact[])[]) {
  const figures = new Figures([...given, ...built.flat()], goal);

  const own = built.length === 0 ? figures.drawn(task.figure)?.sketch : undefined;
  if (own) return own;
  figures.counterexample(FIGURES);
  const lines = built.map((facts) => ({ facts, reason: 'construction', from: [] }));
  const sketch = figures.ranked().find((each) => !new Review({ given, goal, lines, sketch: each }).flaws.some(Boolean));
  return sketch;
}

/** Whether the last line is a sum that comes to the one value that was asked for. */
function endsInAnswer({ goal: [only, more] }: ProofTask, written: readonly ProofLine[]): boolean {
  const last = written.at(-1)?.statements?.at(-1);
  const sizeOf = (statement: Expr): number => approximate(inDegrees(lastSide(statement)));
  return !!only && !more && !!last && symbolsOf(last).length === 0 && Math.abs(sizeOf(last) - sizeOf(only)) < 1e-9;
}

export function judgeProof(task: ProofTask, written: readonly ProofLine[]): JudgedProof {
  const [given, goal] = [task.given.flatMap(factsOf), task.goal.flatMap(factsOf)];
  const stated = written.map(({ statements }) => statements?.flatMap(factsOf) ?? []);
  const built = stated.filter((facts, at) => written[at]?.constructs && facts.length > 0);
  const withPoints = built.length > 0 ? drawn(task, given, goal, built) : undefined;
  const sketch = withPoints ?? drawn(task, given, goal, []);
  if (!sketch) return { lines: written.map(() => ({ is: 'undecided' })), isFinished: false };
  const isDrawn = (facts: readonly Fact[]): boolean => [...pointsOf(facts)].every((point) => sketch.spots[point]);
  const supposed = withPoints ? [...given, ...built.flat()] : given;
  const argument = new Argument(supposed, goal, sketch, stated.filter(isDrawn).flat());
  const [asked] = goal.flatMap((fact) => (isOrder(fact) ? [] : argument.ground.barredFor(fact, given).slice(0, 1)));
  const theorems = THEOREMS.filter((theorem) => theorem !== asked).map(({ id }) => id);

  const isSame = (a: Fact, b: Fact): boolean => argument.ground.claimOf(a) === argument.ground.claimOf(b);

  function anyReason(facts: readonly Fact[]): string | undefined {
    if (argument.followBy(facts, [])) return 'algebra';
    const direct = theorems.filter((id) => facts.some((fact) => argument.concludes(id, fact)));
    const others = theorems.filter((id) => !direct.includes(id) && !/^law-of|trigonometry/.test(id));
    return [...direct, ...(facts.every(({ kind }) => kind === 'equation') ? others : [])].find((id) =>
      argument.followBy(facts, [id]),
    );
  }

  function judge(
    { statements, reasons, constructs }: ProofLine,
    facts: readonly Fact[],
    hasSlipped: boolean,
  ): ProofJudgement {
    if (!statements) return { is: 'unread' };
    if (facts.length === 0) return { is: 'note' };
    if (!isDrawn(facts)) return { is: constructs ? 'undecided' : 'unread' };
    if (constructs) return { is: withPoints ? 'construction' : 'undecided' };
    const cited = (reasons ?? []).filter((id) => id !== asked?.id);
    const isSum = cited.length > 0 && facts.every(({ kind }) => kind === 'equation');
    // "∠B = 70° (isosceles triangle)" names the step that matters, and takes the angle sum for granted.
    const isMainReason = (): boolean => {
      const routine = ROUTINE.filter((id) => !cited.includes(id) && id !== asked?.id);
      return isSum && argument.followBy(facts, [...cited, ...routine]) === true && !argument.followBy(facts, routine);
    };
    const direct = argument.followBy(facts, cited);
    const follows = direct === false ? isMainReason() : direct;
    const [said] = reasons ?? [];
    const isFallacy = said === 'ssa' || (said === 'aaa' && facts.some(({ kind }) => kind === 'congruent'));
    const failing = facts.find((fact) => failsIn(fact, sketch as Sketch));
    if (failing && isFallacy) return { is: 'fallacy', said };
    if (failing && !(follows && hasSlipped))
      return {
        is: 'false',
        statement: statementOf(failing),
        mended: inMatchingOrder(failing, sketch as Sketch),
        sketch: sketch as Sketch,
      };
    if (said === 'given' && facts.every((fact) => argument.knows(fact))) return { is: 'given' };
    // A line that needs no theorem is not made right by naming one that has nothing to do with it.
    const isApt =
      !cited.some(theoremNamed) ||
      cited.some((id) => !theoremNamed(id) || facts.some((fact) => argument.concludes(id, fact))) ||
      !argument.followBy(facts, []);
    if (follows) return { is: isApt && (said || argument.followBy(facts, [])) ? 'justified' : 'unexplained' };
    if (follows === undefined) return { is: 'undecided' };
    const by = anyReason(facts);
    const isBareGoal =
      task.needsReasons && reasons !== undefined && goal.some((each) => facts.some((fact) => isSame(each, fact)));
    if (!said) return by && !isBareGoal ? { is: 'unexplained', by } : { is: 'gap' };
    if (said === 'given') return { is: 'not-given' };
    if (asked && reasons?.includes(asked.id)) return { is: 'circular' };
    if (isFallacy) return { is: 'fallacy', said, by };
    if (!cited.some(theoremNamed)) return by ? { is: 'unexplained', by } : { is: 'unjustified', said };
    const needs = cited.flatMap((id) => facts.map((fact) => argument.lacking(fact, id))).find((each) => each?.length);
    // Of two tests for triangles, the pupil picked the wrong one. Otherwise the reason is apt, but comes too early.
    return !needs || (by && facts.every(({ kind }) => kind !== 'equation'))
      ? { is: by ? 'wrong-reason' : 'unjustified', said, by }
      : { is: 'lacking', said, needs: needs.map((each) => statementOf(each)) };
  }

  let hasSlipped = false;
  const said: Fact[] = [];
  const lines = written.map((line, at) => {
    const facts = stated[at] as Fact[];
    const judged = judge(line, facts, hasSlipped);
    hasSlipped ||= judged.is === 'false';
    if (isDrawn(facts)) {
      argument.grant(facts);
      said.push(...facts);
    }
    return judged;
  });
  const isReached = (fact: Fact): boolean => isOrder(fact) || said.some((each) => isSame(each, fact));
  return {
    lines: lines.map((line) => (line.is === 'gap' && !task.needsReasons ? { is: 'justified' } : line)),
    isFinished: task.needsReasons
      ? goal.every(isReached) && !lines.some(({ is }) => is === 'gap')
      : goal.every(isReached) || endsInAnswer(task, written),
  };
}
