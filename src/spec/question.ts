import { and, call, equation, symbol } from '../expr/build.js';
import { approximate } from '../expr/numeric.js';
import { ExpressionError, parse } from '../expr/parse.js';
import { pretty } from '../expr/print.js';
import type { Expr } from '../expr/tree.js';
import { childrenOf, contains, sameTree, symbolsOf } from '../expr/walk.js';
import { checkAnswer, type Reply } from './answer.js';
import { textDisagreement } from './answer-text.js';
import type { Ledger } from './ledger.js';
import { type Problem, readProblem } from './problem.js';
import { Prover, together, unproved } from './prover.js';
import { type Reading, SceneModel } from './scene/scene.js';
import type { Answer, MathSpec } from './schema.js';
import { isStatement } from './statements.js';
import { askedFor } from './task-slips.js';

/** A lesson's problem, read. */
export interface Question {
  readonly written: Expr;
  readonly problem: Problem;
  /** The scene that its names belong to. */
  readonly scene: SceneModel;
  readonly readings: readonly Reading<unknown>[];
}

const statementsIn = (expr: Expr): Expr[] => (isStatement(expr) ? [expr] : childrenOf(expr).flatMap(statementsIn));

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
    const parts = listedIn(source, scene);
    if (parts.length > 1 && parts.every(isStatement)) return and(...parts);
    throw error;
  }
}

function listedIn(source: string, scene: SceneModel): readonly Expr[] {
  try {
    return childrenOf(scene.parse(`[${source.trim().replace(/[,;]?\s*\n|;/g, ', ')}]`));
  } catch (error) {
    if (error instanceof ExpressionError) return [];
    throw error;
  }
}

/** Unless a problem is about the figure, its letters are its own: no range or object of the scene may narrow them. */
export function readQuestion(source: string, ledger: Ledger): Question | undefined {
  const { faults } = ledger.scene;
  return faults.attempt('problem', source, () => {
    const written = parseProblem(source, ledger.scene);
    const scene = ledger.scene.mentionsFigure(written) ? ledger.scene : new SceneModel({}, new Prover(), faults);
    const readings: Reading<unknown>[] = [];
    const problem = readProblem(written, (part) => meaningIn(scene, source, part, readings));
    for (const statement of statementsIn(written)) ledger.lines.pose(statement);
    ledger.question = { written, problem, scene, readings };
    return ledger.question;
  });
}

/** A title or an opening such as "Simplify $2x + 3x$." must ask for what the problem does. */
export function miscopyReasons({ conceptTitle, steps: [first] }: MathSpec, ledger: Ledger): string[] {
  const { problem, written } = ledger.question ?? {};
  if (problem?.form !== 'rewrite' || !written || problem.body.kind === 'list' || ledger.answers.length === 0) return [];
  const opening = first?.instruction.split(/(?<=[.?])\s/, 1)[0] ?? '';
  const letters = symbolsOf(problem.body);
  const sample = new Map(letters.map((name, at) => [name, 1.37 + 0.61 * at]));
  return Object.entries({ conceptTitle, 'steps[0].instruction': opening }).flatMap(([path, text]) => {
    const asked = askedFor(text, ledger);
    if (!asked || contains(written, (node) => sameTree(node, asked)) || asked.kind === 'symbol') return [];
    // A percentage is answered by its number.
    const readings = [problem.body, call('percent', problem.body), call('degrees', problem.body)];
    return readings.every((body) => approximate(equation(asked, body), sample) === 0)
      ? `${path} asks for ${pretty(asked)}, but the problem is ${pretty(problem.body)}. Make them the same.`
      : [];
  });
}

function readReply({ kind, values }: Answer, ledger: Ledger, scene: SceneModel): Reply | undefined {
  if (values.length === 1 && values[0] === 'all') return { kind: 'all', values: [] };
  if (values.length === 0) return { kind: 'none', values: [] };
  const read = values.map((source, at) =>
    scene.faults.attempt(`answer.values[${at}]`, source, () =>
      meaningIn(scene, source, parse(source, { known: ledger.scene.known }), []),
    ),
  );
  if (!read.every((value) => value !== undefined)) return undefined;
  return { kind: kind === 'boolean' && !read.some(isStatement) ? 'list' : kind, values: read };
}

/** Checks the answer and its text, and lets the lesson's text display the answer. `lines` are the lesson's claims. */
export function recordAnswer(
  answer: Answer,
  question: Question | undefined,
  ledger: Ledger,
  assumed: readonly Expr[],
  lines: readonly Expr[],
): void {
  const place = { path: 'answer', role: 'answer' } as const;
  const claim = `the answer is ${answer.values.join(', ') || 'that there is none'}`;
  if (!question) return void ledger.record(place, claim, unproved('There is no "problem" to check it against.'));
  const { problem, scene, readings, written } = question;
  const reply = readReply(answer, ledger, scene);
  if (!reply) return;
  const isMiscalled =
    answer.kind === 'none' ? answer.values.length > 0 : answer.kind === 'all' && answer.values.join() !== 'all';
  const isHandle = problem.unknowns.some((name) => scene.prover.ranges.has(name));
  const outcome = together([
    ...readings.map((reading) => ledger.support(reading, scene.prover).outcome),
    isMiscalled || isHandle
      ? unproved(
          isHandle
            ? 'The unknown is a parameter of the figure.'
            : `Its kind is "${answer.kind}", but its values say otherwise.`,
        )
      : checkAnswer(problem, reply, { assumed, lines, prover: scene.prover }),
  ]);
  ledger.record(place, claim, outcome);
  if (outcome.status !== 'proved') return;
  const disagreement = textDisagreement(answer, reply, problem, written);
  if (disagreement)
    ledger.record(
      { ...place, path: 'answer.text' },
      answer.text,
      unproved(`The text disagrees with the values. ${disagreement}`),
    );

  ledger.answers = reply.values;
  const premise = problem.form === 'solve' ? problem.body : and(...problem.givens);
  if (reply.kind !== 'none' && symbolsOf(premise).length > 0) ledger.premise = premise;
  const [unknown, another] = problem.unknowns;
  for (const value of reply.values) {
    if (isStatement(value)) ledger.lines.allow(value);
    else if (unknown && !another && !problem.rounding) ledger.lines.allow(equation(symbol(unknown), value));
  }
}
