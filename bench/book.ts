// How much of book.jsonl is answered and proved, and whether that agrees with the book. `--show differs,declined` lists the fitted ones that are so.
import { pathToFileURL } from 'node:url';
import { parseArgs } from 'node:util';
import { compareAnswers } from '../src/commands/batch/compare-answers.js';
import type { Answer, MathSpec } from '../src/spec/schema.js';
import { packagePath } from '../src/support/package-files.js';
import { readCases } from './cases.js';

const { analyze, verify, StepwiseError }: typeof import('../src/index.js') = await import(
  pathToFileURL(packagePath('dist', 'index.js')).href
);

interface Exercise {
  readonly problem: string;
  /** In the book's words, which may be a figure or a sentence. */
  readonly answer: string;
}
const OUTCOMES = ['agrees', 'uncompared', 'differs', 'declined', 'not proved', 'crashed'] as const;
type Outcome = (typeof OUTCOMES)[number];

/** The book often shows its working before a `;` or an `=`, or two forms of one answer. Any of them may agree. */
function judged(answer: Answer | undefined, theirs: string): Outcome {
  if (theirs.includes('[figure]')) return 'uncompared';
  const forms = [theirs, ...theirs.split(/;|, or /), theirs.replace(/^.*=/, '')];
  const checks = forms.map((form) => compareAnswers({ answer }, form.trim()));
  return checks.includes('same') ? 'agrees' : checks.includes('differs') ? 'differs' : 'uncompared';
}

function compared({ answer, parts }: MathSpec, theirs: string): Outcome {
  const pieces = theirs.split(/[ⓐ-ⓗ]/).slice(1);
  if (!parts) return judged(answer, theirs);
  if (pieces.length !== parts.length) return 'uncompared';
  const outcomes = parts.map((part, at) => judged(part.answer, pieces[at] ?? ''));
  return outcomes.includes('differs') ? 'differs' : outcomes.includes('agrees') ? 'agrees' : 'uncompared';
}

async function attempt({ problem, answer }: Exercise): Promise<[Outcome, string]> {
  try {
    const spec = await analyze(problem, { engine: 'builtin' });
    const isProved = (await verify(spec)).status === 'proved';
    return [isProved ? compared(spec, answer) : 'not proved', `${spec.answer?.text}, for ${answer}`];
  } catch (error) {
    const isDeclined = error instanceof StepwiseError && error.code === 'declined';
    return [isDeclined ? 'declined' : 'crashed', (error as Error).message];
  }
}

const { values: options } = parseArgs({ options: { show: { type: 'string' }, 'held-out': { type: 'boolean' } } });
const row = (name: string, cells: readonly (string | number)[]): void =>
  console.log(name.padEnd(16) + cells.map((cell) => String(cell).padStart(12)).join(''));
const exercises = readCases<Exercise>('book.jsonl');
row('set', ['cases', ...OUTCOMES, 'agrees %', 'with unc. %']);
// Every third line is held out: the reader is not fitted to those, and they are listed only on request.
for (const isHeldOut of exercises.length > 0 ? [false, true] : []) {
  const outcomes: Outcome[] = [];
  for (const exercise of exercises.filter((_, at) => (at % 3 === 2) === isHeldOut)) {
    const [outcome, detail] = await attempt(exercise);
    outcomes.push(outcome);
    const isListed = isHeldOut === !!options['held-out'] && options.show?.split(',').includes(outcome);
    if (isListed) console.log(`${outcome}: ${exercise.problem}\n    ${detail}`);
  }
  const [agrees = 0, uncompared = 0, ...others] = OUTCOMES.map(
    (outcome) => outcomes.filter((each) => each === outcome).length,
  );
  const shares = [agrees, agrees + uncompared].map((count) => ((100 * count) / outcomes.length).toFixed(1));
  row(isHeldOut ? 'held out' : 'fitted', [outcomes.length, agrees, uncompared, ...others, ...shares]);
}
