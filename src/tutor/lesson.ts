// Pictures are laid out in doubles, which numbers of many digits defeat. The working is exact, and does without them.
import { approximate } from '../expr/numeric.js';
import type { Expr } from '../expr/tree.js';
import { contains } from '../expr/walk.js';
import { ifReadable } from '../spec/faults.js';
import { checkLesson } from '../spec/lesson.js';
import type { MathSpec } from '../spec/schema.js';
import type { SolvedProblem } from './agree.js';
import { Canvas } from './tell/canvas.js';
import { tell } from './tell/lesson.js';

const EXTREME = 1e9;

function isExtreme(node: Expr): boolean {
  const size = node.kind === 'number' || node.kind === 'power' ? Math.abs(approximate(node)) : 0;
  return size >= EXTREME || (size > 0 && size * EXTREME <= 1);
}

const isProved = (spec: MathSpec): boolean => ifReadable(() => checkLesson(spec))?.report.status === 'proved';

/** The lesson on a solved problem, with its pictures unless they cannot take its numbers. */
export function lessonFor({ problem, parts }: SolvedProblem): MathSpec {
  const spec = tell(problem, parts);
  const maths = parts.flatMap(({ solution }) => [solution.problem, ...solution.result.values]);
  if (!maths.some((each) => contains(each, isExtreme)) || isProved(spec)) return spec;
  const bare = tell(problem, parts, new Canvas({ isBlank: true }));
  return isProved(bare) ? bare : spec;
}
