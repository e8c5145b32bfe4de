import type { MathSpec } from '../spec/schema.js';
import { StepwiseError } from '../support/errors.js';
import { unmetDemands } from './lesson-builder.js';
import { declined } from './reading/declined.js';
import { readRequest } from './reading/read-request.js';
import { TOPICS } from './topics.js';

/** Writes a lesson for a problem. Throws `declined` unless all of the request was understood and met. */
export function teach(text: string): MathSpec {
  if (text.trim() === '') throw new StepwiseError('empty-input', 'There is no problem to solve: the text is empty.');
  const request = readRequest(text);
  let unmet: string[] = [];
  for (const topic of TOPICS) {
    const spec = topic.teach(request);
    if (!spec) continue;
    const missed = unmetDemands(spec, request);
    if (missed.length === 0) return spec;
    unmet = missed.map((demand) => request.phrases.get(demand) ?? demand);
  }
  throw declined(request, unmet);
}
