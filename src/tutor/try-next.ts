// The fresh problem that ends a lesson. It is solved but not told, so that it costs the lesson little.
import { print } from '../expr/print.js';
import type { MathSpec } from '../spec/schema.js';
import type { TryNext } from '../spec/try-next.js';
import type { SolvedProblem } from './agree.js';
import { runsIn } from './read/runs.js';
import { teach, teachReading } from './teach.js';
import { toAnswer } from './tell/answer.js';
import { seeded } from './vary/random.js';
import { topicFor, topicForProof } from './vary/topics.js';
import { type Patience, solvedOrNot, variantsOf } from './vary.js';

const BRIEF: Patience = { draws: 150, solvings: 6, widenings: 1, isHasty: true };

/** For a problem that no topic can stand in for. */
const LONGER: Patience = { ...BRIEF, draws: 600, solvings: 20 };

function onTopic({ problem }: SolvedProblem): SolvedProblem | undefined {
  const text = topicFor(problem)?.problems.find((each) => each !== problem.text);
  return text ? solvedOrNot(text) : undefined;
}

/** The same problem always gets the same fresh one. */
export function tryNextAfter(solved: SolvedProblem): { tryNext?: TryNext } {
  const firstWith = (patience: Patience): SolvedProblem | undefined =>
    variantsOf(solved, seeded(solved.problem.text), patience).next().value;
  const variant = firstWith(BRIEF) ?? onTopic(solved) ?? firstWith(LONGER);
  if (!variant) return {};
  const { text } = variant.problem;
  const runs = runsIn(text);
  const answers = variant.parts.map(({ solution: { problem, result, assumptions } }) => ({
    problem: print(problem),
    answer: toAnswer(result),
    ...(assumptions.length > 0 && { assume: assumptions.map(print) }),
  }));
  const maths = runs.flatMap((run) => (run.maths ? [[run.text, print(run.maths)]] : []));
  return { tryNext: { text, ...(maths.length > 0 && { maths: Object.fromEntries(maths) }), answers } };
}

/** A proof is too slow to find twice, so a geometry lesson ends on a problem from its topic. */
function withNextProof(spec: MathSpec): MathSpec {
  const own = String(spec.reading?.text ?? '');
  const text = spec.proof && topicForProof(own).problems.findLast((each) => each !== own);
  return text ? { ...spec, tryNext: { text, answers: [] } satisfies TryNext } : spec;
}

/** The lesson that a pupil gets: the tutor's, and then a problem to try. */
export const lessonOn = (text: string): MathSpec => withNextProof(teach(text, tryNextAfter));
export const lessonOnReading = (reading: unknown): MathSpec => withNextProof(teachReading(reading, tryNextAfter));
