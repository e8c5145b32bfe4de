import { and } from '../expr/build.js';
import { parse } from '../expr/parse.js';
import type { Expr } from '../expr/tree.js';
import type { MathSpec } from '../spec/schema.js';
import { StepwiseError } from '../support/errors.js';
import { unmetDemands } from './lesson-builder.js';
import { declined } from './reading/declined.js';
import { reworded } from './reading/instruction.js';
import { readRequest } from './reading/read-request.js';
import type { Request } from './request.js';
import { TOPICS } from './topics.js';
import { isStatement } from './wording.js';

/** Writes a lesson for a problem. Throws `declined` unless all of the request was understood and met. */
export function teach(text: string): MathSpec {
  if (text.trim() === '') throw new StepwiseError('empty-input', 'There is no problem to solve: the text is empty.');
  const request = readRequest(text);
  const first = firstLesson(request);
  const plainer = first.spec ? undefined : reworded(request);
  const { spec, unmet } = plainer ? firstLesson(plainer) : first;
  if (spec) return spec;
  throw declined(request, unmet.length > 0 ? unmet : first.unmet);
}

/** The first lesson that meets every demand, or else the phrases that a topic with an answer could not honour. */
function firstLesson(request: Request): { spec?: MathSpec; unmet: string[] } {
  let unmet: string[] = [];
  for (const topic of TOPICS) {
    const spec = topic.teach(request);
    if (!spec) continue;
    const missed = unmetDemands(spec, request);
    if (missed.length === 0) return { spec, unmet: [] };
    unmet = missed.map((demand) => request.phrases.get(demand) ?? demand);
  }
  return { unmet };
}

/** How a text would be read, for a live preview. Text that cannot be read has no `problem`. */
export function readingOf(text: string): { problem: Expr | undefined; notices: readonly string[] } {
  try {
    const { command, notices } = readRequest(text);
    if (command?.maths.length === 1) return { problem: command.maths[0], notices };
    if (command?.maths.every(isStatement)) return { problem: and(...command.maths), notices };
    const spec = teach(text);
    return { problem: spec.problem === undefined ? undefined : parse(spec.problem), notices: spec.notices ?? [] };
  } catch (error) {
    if (error instanceof StepwiseError) return { problem: undefined, notices: [] };
    throw error;
  }
}
