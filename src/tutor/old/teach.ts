import { and } from '../../expr/build.js';
import { parse } from '../../expr/parse.js';
import type { Expr } from '../../expr/tree.js';
import type { MathSpec } from '../../spec/schema.js';
import { StepwiseError } from '../../support/errors.js';
import { unmetDemands } from './lesson-builder.js';
import { teachChoice } from './multiple-choice.js';
import { splitChoices } from './reading/choices.js';
import { declined } from './reading/declined.js';
import { reworded } from './reading/instruction.js';
import { readRequest } from './reading/read-request.js';
import type { Request } from './request.js';
import { TOPICS } from './topics.js';
import { isStatement } from './wording.js';

interface Attempt {
  readonly spec?: MathSpec;
  readonly unmet: readonly string[];
}

/** Writes a lesson for a problem. Throws `declined` unless all of the request was understood and met. */
export function teach(text: string): MathSpec {
  if (text.trim() === '') throw new StepwiseError('empty-input', 'There is no problem to solve: the text is empty.');
  const request = readRequest(text);
  const options = splitChoices(text);
  const chosen = options && teachChoice(options.stem, options.choices, (part) => attempt(readRequest(part)).spec);
  if (chosen) return { ...chosen, source: { mode: 'Text', data: text } };
  const { spec, unmet } = attempt(request);
  if (spec) return spec;
  throw declined(request, unmet);
}

/** Tries the request as it stands, and then reworded. */
function attempt(request: Request): Attempt {
  const first = firstLesson(request);
  const plainer = first.spec ? undefined : reworded(request);
  const second = plainer && firstLesson(plainer);
  return second && (second.spec || second.unmet.length > 0) ? second : first;
}

/** The first lesson that meets every demand, or else the phrases that a topic with an answer could not honour. */
function firstLesson(request: Request): Attempt {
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
