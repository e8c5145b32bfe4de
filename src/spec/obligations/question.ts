import { and } from '../../expr/build.js';
import { ExpressionError, parse } from '../../expr/parse.js';
import type { Expr } from '../../expr/tree.js';
import { childrenOf } from '../../expr/walk.js';
import { ifReadable } from '../faults.js';
import { type Problem, readProblem } from '../problem.js';
import { type Reading, SceneModel } from '../scene/scene.js';
import type { Answer } from '../schema.js';
import { isStatement } from '../statements.js';
import { type GuessExact, owedByAnswer, type Reply } from './answer.js';
import { type Debt, debtOfNeeds, joinedDebts, unmet } from './claims.js';
import type { Premises } from './premises.js';

/** A lesson's problem, read. */
export interface Question {
  readonly written: Expr;
  readonly problem: Problem;
  /** The scene that its names belong to. */
  readonly scene: SceneModel;
  readonly readings: readonly Reading<unknown>[];
}

/** Whether `e` is a letter to solve for or to give a value to, and so not Euler's number. */
export const usesLetterE = (problem: string): boolean => /,\s*e\s*[,)=]/.test(problem);

function meaningIn(scene: SceneModel, source: string, part: Expr, readings: Reading<unknown>[]): Expr {
  const reading = scene.value(source, part);
  readings.push(reading);
  return reading.result.kind === 'maths' ? reading.result.expr : part;
}

/** A system is often written as its equations with commas or semicolons between them. */
function parseProblem(source: string, scene: SceneModel): Expr {
  try {
    return scene.parse(source);
  } catch (error) {
    if (!(error instanceof ExpressionError) || !/[,;\n]/.test(source)) throw error;
    const listed = ifReadable(() => scene.parse(`[${source.trim().replace(/[,;]?\s*\n|;/g, ', ')}]`));
    const parts = listed ? childrenOf(listed) : [];
    if (parts.length > 1 && parts.every(isStatement)) return and(...parts);
    throw error;
  }
}

/** Unless a problem is about the figure, its letters are its own: no range or object of the scene may narrow them. */
export function readQuestion(source: string, path: string, figure: SceneModel, bare: Premises): Question | undefined {
  return figure.faults.attempt(path, source, () => {
    const written = parseProblem(source, figure);
    const scene = figure.mentionsFigure(written) ? figure : new SceneModel({}, bare, figure.faults);
    const readings: Reading<unknown>[] = [];
    return {
      written,
      problem: readProblem(written, (part) => meaningIn(scene, source, part, readings)),
      scene,
      readings,
    };
  });
}

export function readReply({ kind, values }: Answer, path: string, { scene }: Question, known: ReadonlySet<string>) {
  if (values.length === 1 && values[0] === 'all') return { kind: 'all', values: [] } satisfies Reply;
  if (values.length === 0) return { kind: 'none', values: [] } satisfies Reply;
  const read = values.map((source, at) =>
    scene.faults.attempt(`${path}.values[${at}]`, source, () => meaningIn(scene, source, parse(source, { known }), [])),
  );
  if (!read.every((value) => value !== undefined)) return undefined;
  const isMiscalled = kind === 'none' || kind === 'all' || (kind === 'boolean' && !read.some(isStatement));
  return { kind: isMiscalled ? 'list' : kind, values: read } satisfies Reply;
}

/** What an answer owes. `assumed` are the lesson's assumptions that it may use. */
export function debtOfAnswer(question: Question, reply: Reply, assumed: readonly Expr[], guessExact: GuessExact): Debt {
  const { problem, scene, readings } = question;
  const needs = joinedDebts(readings.map((reading) => debtOfNeeds(reading, scene.premises)));
  const own = problem.unknowns.some((name) => scene.premises.ranges.has(name))
    ? [unmet({ doubt: 'The unknown is a parameter of the figure.' })]
    : owedByAnswer({ problem, reply, premises: scene.premises.assuming(assumed), guessExact });
  return { ...needs, provided: [], owed: [...needs.owed, ...own] };
}
