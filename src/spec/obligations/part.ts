import type { Expr } from '../../expr/tree.js';
import { Mistake } from '../faults.js';
import type { Problem } from '../problem.js';
import type { Range } from '../scene/params.js';
import type { Moved, SceneModel } from '../scene/scene.js';
import type { MathSpec } from '../schema.js';
import { isStatement, joinedBy, linksOf } from '../statements.js';
import { type GuessExact, isDecision, type Reply } from './answer.js';
import { type Debt, debtOfClaim } from './claims.js';
import { type Formulas, formulasOf } from './formulas.js';
import type { Limits } from './limits.js';
import type { Premises } from './premises.js';
import { type PrintedAnswer, printedAnswer } from './printed-answer.js';
import { debtOfAnswer, type Question, readReply } from './question.js';

export interface Written {
  readonly source: string;
  readonly path: string;
  readonly expr: Expr;
}

export interface Claim extends Written {
  readonly debt: Debt;
  /** The ranges of the sliders that it was not proved without. */
  readonly limits: readonly Range[];
}

/** The fields of a whole lesson or of one of its parts, with the steps from `from` up to `to`. */
export interface PartSpec extends Pick<MathSpec, 'problem' | 'answer' | 'goal' | 'assume'> {
  readonly label?: string;
  /** What the paths of its fields start with. */
  readonly prefix: string;
  readonly from: number;
  readonly to: number;
}

export interface Part {
  readonly spec: PartSpec;
  readonly question?: Question;
  readonly assume: readonly Written[];
  readonly premises: Premises;
  readonly goal: readonly Claim[];
  /** The values and formulas that the scene gives to letters of the goal. */
  readonly definitions: readonly Expr[];
  readonly steps: readonly (readonly Claim[])[];
  readonly answer?: { readonly reply: Reply; readonly debt: Debt; readonly printed: PrintedAnswer };
  readonly formulas: Formulas;
}

/** Choices that are not trusted. Each picks among things that are on show, or that must still be proved. */
export interface Choices {
  usable(conditions: readonly Expr[], premises: Premises): readonly Expr[];
  isFair(condition: Expr, problem: Problem): boolean;
  guessExact(claims: readonly Expr[]): GuessExact;
}

export interface Stage {
  readonly spec: MathSpec;
  readonly scene: SceneModel;
  readonly limits: Limits;
  readonly choices: Choices;
  /** Where the objects are in each step. */
  readonly moved: readonly (Moved | undefined)[];
}

export function parseAll(sources: readonly string[] | undefined, listPath: string, scene: SceneModel): Written[] {
  return (sources ?? []).flatMap((source, at) => {
    const path = `${listPath}[${at}]`;
    return scene.faults.attempt(path, source, () => ({ source, path, expr: scene.parse(source) })) ?? [];
  });
}

function conditionsIn({ source, path, expr }: Written, scene: SceneModel): Expr[] {
  const read = (): Expr[] => {
    const { result } = scene.value(source, expr);
    if (result.kind === 'maths' && isStatement(result.expr)) return joinedBy('and', result.expr).flatMap(linksOf);
    throw new Mistake('not-a-statement', 'An assumption is a condition such as x > 0.');
  };
  return scene.faults.attempt(path, source, read) ?? [];
}

const exprsOf = (written: readonly Written[]): Expr[] => written.map(({ expr }) => expr);

/** What one part of a lesson owes. `shared` are the assumptions of the whole lesson. */
export function readPart(
  part: PartSpec,
  question: Question | undefined,
  shared: readonly Written[],
  stage: Stage,
): Part {
  const { spec, scene, limits, choices, moved } = stage;
  const assume = [...shared, ...parseAll(part.assume, `${part.prefix}assume`, scene)];
  const conditions = assume.flatMap((written) => conditionsIn(written, scene));
  const usable = choices.usable(conditions, scene.premises).filter((chosen) => conditions.includes(chosen));
  const premises = scene.premises.assuming(usable);

  const claimsOf = (sources: readonly string[] | undefined, path: string, step?: number): Claim[] =>
    parseAll(sources, path, scene).flatMap(
      (written) =>
        scene.faults.attempt(written.path, written.source, (): Claim => {
          const debt = debtOfClaim(scene, written.source, written.expr, premises, moved[step ?? -1]);
          // A line about the figure is about the figure as it can be drawn. A line of algebra reads as general.
          const isGeneral = step === undefined || debt.owed.at(-1)?.obligation.claim === written.expr;
          return { ...written, debt, limits: isGeneral ? limits.of(written.expr, usable) : [] };
        }) ?? [],
    );
  const goal = claimsOf(part.goal, `${part.prefix}goal`);
  const steps = spec.steps
    .slice(part.from, part.to)
    .map(({ claims }, at) => claimsOf(claims, `steps[${part.from + at}].claims`, part.from + at));

  const answerTo = (question: Question, reply: Reply): Part['answer'] => {
    const { problem } = question;
    const assumed = isDecision(problem, reply) ? [] : usable.filter((condition) => choices.isFair(condition, problem));
    const debt = debtOfAnswer(question, reply, assumed, choices.guessExact(exprsOf([...goal, ...steps.flat()])));
    return { reply, debt, printed: printedAnswer(problem, reply) };
  };
  const reply = part.answer && question && readReply(part.answer, `${part.prefix}answer`, question, scene.known);
  return {
    spec: part,
    question,
    assume,
    premises,
    goal,
    definitions: goal.flatMap(({ expr }) => limits.definitionsIn(expr)),
    steps,
    answer: question && reply && answerTo(question, reply),
    formulas: formulasOf(question, exprsOf(goal), exprsOf(steps.flat())),
  };
}
