// Right, declined and wrong for each kind of exercise. `--kind K` (or `--kind all`) lists the failures.
import { pathToFileURL } from 'node:url';
import { parseArgs } from 'node:util';
import { approximate } from '../src/expr/numeric.js';
import { parse } from '../src/expr/parse.js';
import type { Expr } from '../src/expr/tree.js';
import { childrenOf, contains } from '../src/expr/walk.js';
import { packagePath } from '../src/support/package-files.js';
import { agreeBySampling } from './answers.js';
import { readCases } from './cases.js';

// The built library, as users run it: tsx makes every function slower.
const { analyze, generate, StepwiseError }: typeof import('../src/index.js') = await import(
  pathToFileURL(packagePath('dist', 'index.js')).href
);

interface Case {
  readonly kind?: string;
  readonly problem?: string;
  readonly answer: readonly string[];
}
const OUTCOMES = ['right', 'declined', 'wrong', 'not proved', 'crashed'] as const;
interface Trial {
  readonly outcome: (typeof OUTCOMES)[number];
  readonly detail?: string;
  readonly ms?: number;
}

/** A factored answer must have as many brackets as the book's. */
const brackets = (expr: Expr): number => {
  if (expr.kind === 'sum') return contains(expr, (node) => node.kind === 'symbol') ? 1 : 0;
  if (expr.kind === 'power') return brackets(expr.base) && brackets(expr.base) * approximate(expr.exponent);
  return childrenOf(expr).reduce((total, child) => total + brackets(child), 0);
};

function matches(values: readonly string[], { kind, answer }: Case): boolean {
  if (values.length !== answer.length) return false;
  if (values[0] === 'all' || answer[0] === 'all') return values[0] === answer[0];
  const [ours = [], theirs = []] = [values, answer].map((texts) => texts.map((text) => parse(text)));
  const same = (a: Expr, b: Expr): boolean =>
    agreeBySampling(a, b) && (kind !== 'factor' || brackets(a) >= brackets(b));
  return theirs.every((expected, at) =>
    ours.some((value, place) => (kind !== 'system' || place === at) && same(value, expected)),
  );
}

async function attempt(exercise: Case): Promise<Trial> {
  try {
    const start = performance.now();
    const spec = await analyze(exercise.problem ?? '', { engine: 'builtin' });
    const { report } = await generate(spec, { engine: 'builtin' });
    const ms = performance.now() - start;
    const values = spec.answer?.values ?? [];
    if (!matches(values, exercise)) return { outcome: 'wrong', detail: `${values} for ${exercise.answer}` };
    if (report.status !== 'proved') return { outcome: 'not proved', detail: report.reasons.join(' ') };
    return { outcome: 'right', ms };
  } catch (error) {
    if (!(error instanceof StepwiseError)) return { outcome: 'crashed', detail: (error as Error).stack };
    return error.code === 'declined'
      ? { outcome: 'declined', detail: error.message }
      : { outcome: 'crashed', detail: error.message };
  }
}

const { kind: wanted } = parseArgs({ options: { kind: { type: 'string' } } }).values;
const kindOf = (exercise: Case): string => exercise.kind ?? 'reported';
const exercises = [...readCases<Case>('textbook.jsonl'), ...readCases<Case>('reported.jsonl')].filter(
  (exercise) => exercise.problem && (!wanted || wanted === 'all' || wanted.split(',').includes(kindOf(exercise))),
);

for (const exercise of exercises) await attempt(exercise); // The times are those of a warm process.
const trials: (Trial & { kind: string; problem?: string })[] = [];
for (const exercise of exercises) {
  trials.push({ ...(await attempt(exercise)), kind: kindOf(exercise), problem: exercise.problem });
}
for (const { outcome, problem, detail } of wanted ? trials : []) {
  if (outcome !== 'right') console.log(`${outcome}: ${problem}\n    ${detail}`);
}

const row = (name: string, cells: readonly (string | number)[]): void =>
  console.log(name.padEnd(18) + cells.map((cell) => String(cell).padStart(11)).join(''));
row('kind', ['cases', ...OUTCOMES, 'median ms']);
for (const kind of [...new Set(trials.map((trial) => trial.kind)), 'all']) {
  const group = trials.filter((trial) => kind === 'all' || trial.kind === kind);
  const times = group.flatMap(({ ms }) => ms ?? []).sort((a, b) => a - b);
  const counts = OUTCOMES.map((outcome) => group.filter((trial) => trial.outcome === outcome).length);
  row(kind, [group.length, ...counts, times[times.length >> 1]?.toFixed(1) ?? '-']);
}
