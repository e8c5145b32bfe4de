// Measures the model that is set up: npm run eval:live -- [--count 100] [--seed 1] [--show] [PROBLEM…]
// With no problems it reads those of the outside cases that the tutor declines, at one or two requests each.
import { parseArgs } from 'node:util';
import { attempt, declinedCases, type Result, report, shuffledCases } from '../bench/reader/measure.js';
import { analyze, generate, type ModelOptions, type ProgressEvent } from '../src/index.js';
import { serviceFor } from '../src/model/settings.js';
import { asStepwiseError, describeError } from '../src/support/errors.js';

/** One problem from its text to its page, whoever writes the lesson. */
async function wholeLesson(problem: string, engine: ModelOptions['engine']) {
  const started = Date.now();
  let tokens = 0;
  const onProgress = (event: ProgressEvent): void => {
    if (event.kind === 'usage') tokens += event.inputTokens + event.outputTokens;
  };
  const options = { engine, cache: false, onProgress };
  const outcome = await analyze(problem, options)
    .then((plan) => generate(plan, options))
    .then(
      ({ report, spec, gemini }) => ({ status: report.status, author: spec.author, repairs: gemini?.repairs }),
      (error) => ({ status: asStepwiseError(error).code }),
    );
  return { problem: problem.slice(0, 50), ...outcome, seconds: Math.round((Date.now() - started) / 100) / 10, tokens };
}

const { values: flags, positionals: problems } = parseArgs({
  allowPositionals: true,
  options: {
    count: { type: 'string', default: '100' },
    seed: { type: 'string', default: '1' },
    show: { type: 'boolean' },
  },
});

try {
  const { engine } = serviceFor({}, { task: 'The live evaluation' });
  if (problems.length > 0) {
    const rows = [];
    for (const problem of problems) rows.push(await wholeLesson(problem, engine));
    console.table(rows);
  } else {
    const results: Result[] = [];
    for (const each of await declinedCases(Number(flags.count), shuffledCases(flags.seed)))
      results.push(await attempt(each, { engine }));
    report(results, flags.show);
  }
} catch (error) {
  console.error(describeError(asStepwiseError(error)));
  process.exitCode = asStepwiseError(error).exitStatus;
}
