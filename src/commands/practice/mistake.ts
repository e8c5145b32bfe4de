// What is made of a marked piece of working: its first mistake, a picture of it, and the problem that it was part of.
import { print } from '../../expr/print.js';
import type { Expr } from '../../expr/tree.js';
import { contains, symbolsOf } from '../../expr/walk.js';
import type { Lesson } from '../../spec/checked.js';
import { checkLesson } from '../../spec/lesson.js';
import { isStatement } from '../../spec/statements.js';
import { StepwiseError } from '../../support/errors.js';
import type { Judgement } from '../../tutor/mark/judgement.js';
import type { MarkedWorking } from '../../tutor/mark.js';
import { isSum } from '../../tutor/solve/algebra/trees.js';
import { CAPTIONS } from '../../tutor/tell/english/marking/verdicts.js';
import { decisive, typed } from '../../tutor/tell/marking.js';
import { sketchesOf } from '../../tutor/tell/pictures/mistakes.js';

export const firstMistake = ({ judged }: MarkedWorking): Judgement | undefined =>
  judged.lines.map(decisive).find((step) => step?.verdict === 'wrong');

/** A request that the tutor takes, to go on from a line as the working's own task would. */
export function requestFrom(line: Expr, { task }: MarkedWorking): string {
  if (isStatement(line)) {
    const unknown =
      task.kind === 'solve' && symbolsOf(line).length > 1 ? (task.unknown ?? symbolsOf(line).at(-1)) : undefined;
    return `Solve ${typed(line)}${unknown ? ` for ${unknown}` : ''}`;
  }
  if (symbolsOf(line).length === 0) return typed(line);
  const hasProduct = contains(
    line,
    (node) => (node.kind === 'product' && node.factors.some(isSum)) || (node.kind === 'power' && isSum(node.base)),
  );
  const verb =
    task.kind === 'rewrite' && task.aim === 'factor'
      ? 'Factor'
      : hasProduct && !isSum(line) && line.kind !== 'quotient'
        ? 'Expand'
        : 'Simplify';
  return `${verb} ${typed(line)}`;
}

/** The working's own problem, as a request. */
export function problemOf(marked: MarkedWorking): string | undefined {
  const { task, problem } = marked;
  if (problem || task.kind === 'answer') return problem;
  if (task.kind === 'system') return `Solve ${task.rows.map(typed).join(', ')}`;
  return requestFrom(task.kind === 'solve' ? task.statement : task.expression, marked);
}

export interface Picture {
  /** A diagram's definition. */
  readonly is: string;
  readonly caption: string;
  readonly claims: readonly string[];
  /** A lesson of one step that shows it. */
  readonly lesson: Lesson;
}

/** The most telling picture that can be drawn. Whatever it claims, such as the cells of an area, is proved. */
export function pictureOf({ line, diagnosis = {} }: Judgement): Picture | undefined {
  for (const sketch of line ? sketchesOf(line, diagnosis) : []) {
    const [is, claims] = [print(sketch.is), sketch.claim ? [print(sketch.claim)] : []];
    try {
      const steps = [{ stepTitle: CAPTIONS.title, instruction: CAPTIONS.title, only: ['mistake'], claims }];
      const lesson = checkLesson({
        conceptTitle: sketch.caption.replace(/=/g, 'is'),
        scene: { objects: { mistake: is } },
        steps,
      });
      if (
        lesson.report.claims.every(({ status, role }) => status === 'proved' || (role !== 'figure' && role !== 'step'))
      )
        return { is, claims, caption: sketch.caption, lesson };
    } catch (error) {
      if (!(error instanceof StepwiseError)) throw error;
    }
  }
  return undefined;
}
