// Measures Gemini as an author: npm run eval:live -- [PROBLEM…]. Each problem takes two to six requests.

import { analyze, generate, type ProgressEvent } from '../src/index.js';
import { serviceFor } from '../src/model/settings.js';
import { asStepwiseError, describeError } from '../src/support/errors.js';

const PROBLEMS = [
  'Why does the segment joining the midpoints of two sides of a triangle have half the length of the third?',
  'A path 1 m wide runs around a garden 8 m by 5 m. What is the area of the path?',
  'Why does a median cut a triangle into two parts of equal area?',
];

async function measure(problem: string) {
  const started = Date.now();
  let tokens = 0;
  const onProgress = (event: ProgressEvent): void => {
    if (event.kind === 'usage') tokens += event.inputTokens + event.outputTokens;
  };
  const options = { engine: 'gemini', cache: false, onProgress } as const;
  const outcome = await analyze(problem, options)
    .then((plan) => generate(plan, options))
    .then(
      ({ report, gemini }) => ({ status: report.status, repairs: gemini?.repairs }),
      (error) => ({ status: asStepwiseError(error).code }),
    );
  return { problem: problem.slice(0, 50), ...outcome, seconds: Math.round((Date.now() - started) / 100) / 10, tokens };
}

try {
  serviceFor({}, { task: 'The live evaluation' });
  const rows = [];
  for (const problem of process.argv.length > 2 ? process.argv.slice(2) : PROBLEMS) rows.push(await measure(problem));
  console.table(rows);
  console.log(`Proved: ${rows.filter(({ status }) => status === 'proved').length} of ${rows.length}`);
} catch (error) {
  console.error(describeError(asStepwiseError(error)));
  process.exitCode = asStepwiseError(error).exitStatus;
}
