// What becomes of each set of geometry problems, or those named, from text to page.
// `--show declined,wrong` lists the fitted ones that are so.
import { pathToFileURL } from 'node:url';
import { parseArgs } from 'node:util';
import { packagePath } from '../src/support/package-files.js';
import { agree } from './answers.js';
import { readCases } from './cases.js';
import { median } from './timing.js';

const { analyze, generate, StepwiseError }: typeof import('../src/index.js') = await import(
  pathToFileURL(packagePath('dist', 'index.js')).href
);

interface Exercise {
  readonly problem: string;
  readonly holds: boolean;
  readonly answer?: readonly string[];
  readonly publishedLines?: number;
}

/** `algebra` is proved in coordinates, `stored` by a lesson of the catalogue, and `wrong` is a false one proved or a wrong value. */
const OUTCOMES = ['reasons', 'algebra', 'stored', 'refuted', 'declined', 'wrong', 'crashed'] as const;
interface Result {
  readonly outcome: (typeof OUTCOMES)[number];
  readonly detail?: string;
  readonly lines?: number;
}

async function attempt({ problem, holds, answer }: Exercise): Promise<Result> {
  try {
    const spec = await analyze(problem, { engine: 'builtin' });
    const { report } = await generate(spec, { engine: 'builtin' });
    if (report.status !== 'proved') return { outcome: 'crashed', detail: report.reasons.join(' ') };
    if (!holds || (answer && !agree(spec.answer?.values ?? [], answer))) return { outcome: 'wrong' };
    if (!spec.proof) return { outcome: 'stored' };
    const isAlgebra = spec.proof.some(({ reason }) => reason === 'coordinates');
    return isAlgebra ? { outcome: 'algebra' } : { outcome: 'reasons', lines: spec.proof.length };
  } catch (error) {
    const code = error instanceof StepwiseError && error.code;
    return { outcome: code === 'refuted' || code === 'declined' ? code : 'crashed', detail: (error as Error).message };
  }
}

const { values: options, positionals } = parseArgs({
  allowPositionals: true,
  options: { show: { type: 'string' }, fitted: { type: 'boolean' } },
});
const row = (name: string, cells: readonly (string | number)[]): void =>
  console.log(name.padEnd(36) + cells.map((cell) => String(cell).padStart(10)).join(''));
const names = positionals.length > 0 ? positionals : ['geometry-typed', 'geometry-school', 'geometry-classic'];
const sets = names.map((name) => ({
  name,
  all: readCases<Exercise>(`${name}.jsonl`),
}));
// Every third line is held out: the code is not fitted to those, and they are never listed.
const part = (all: readonly Exercise[], isHeldOut: boolean) => all.filter((_, at) => (at % 3 === 2) === isHeldOut);

const warming = sets.flatMap(({ name, all }) => (name === 'geometry-classic' ? [] : part(all, false)));
for (const exercise of [...warming, ...warming]) await attempt(exercise);
row('set', ['cases', ...OUTCOMES, 'length', 'median ms', 'most ms', 'CPU ms', 'most CPU']);
for (const { name, all } of sets) {
  for (const isHeldOut of options.fitted ? [false] : [false, true]) {
    for (const holds of [true, false]) {
      const results = [];
      for (const exercise of part(all, isHeldOut).filter((each) => each.holds === holds)) {
        const [started, used] = [performance.now(), process.cpuUsage()];
        const result = await attempt(exercise);
        const { user, system } = process.cpuUsage(used);
        results.push({
          ...exercise,
          ...result,
          ms: performance.now() - started,
          cpu: Math.round((user + system) / 1000),
        });
        if (!isHeldOut && options.show?.split(',').includes(result.outcome) && (holds || result.outcome !== 'refuted'))
          console.log(`${result.outcome}: ${exercise.problem}\n    ${result.detail ?? ''}`);
      }
      if (results.length === 0) continue;
      const lengths = results.flatMap(({ lines, publishedLines }) =>
        lines && publishedLines ? lines / publishedLines : [],
      );
      const times = results.map(({ ms }) => Math.round(ms));
      row(`${name}, ${isHeldOut ? 'held out' : 'fitted'}, ${holds}`, [
        results.length,
        ...OUTCOMES.map((outcome) => results.filter((each) => each.outcome === outcome).length),
        lengths.length > 0 ? median(lengths).toFixed(2) : '',
        median(times),
        Math.max(...times),
        median(results.map(({ cpu }) => cpu)),
        Math.max(...results.map(({ cpu }) => cpu)),
      ]);
    }
  }
}
