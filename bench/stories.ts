// Right, declined and wrong for each set of word problems. `--show wrong,declined` lists the fitted ones that are so.
import { pathToFileURL } from 'node:url';
import { parseArgs } from 'node:util';
import { packagePath } from '../src/support/package-files.js';
import { agree } from './answers.js';
import { readCases } from './cases.js';

const { analyze, verify, StepwiseError }: typeof import('../src/index.js') = await import(
  pathToFileURL(packagePath('dist', 'index.js')).href
);

interface Story {
  readonly problem: string;
  readonly answer: readonly string[];
}
const OUTCOMES = ['right', 'declined', 'wrong', 'not proved', 'crashed'] as const;
type Outcome = (typeof OUTCOMES)[number];

async function attempt({ problem, answer }: Story): Promise<[Outcome, string]> {
  try {
    const spec = await analyze(problem, { engine: 'builtin' });
    const values = spec.answer?.values ?? [];
    if (!agree(values, answer)) return ['wrong', `${values} for ${answer}`];
    return [(await verify(spec)).status === 'proved' ? 'right' : 'not proved', ''];
  } catch (error) {
    const isDeclined = error instanceof StepwiseError && error.code === 'declined';
    return [isDeclined ? 'declined' : 'crashed', (error as Error).message];
  }
}

const { values: options } = parseArgs({ options: { show: { type: 'string' }, 'held-out': { type: 'boolean' } } });
const row = (name: string, cells: readonly (string | number)[]): void =>
  console.log(name.padEnd(28) + cells.map((cell) => String(cell).padStart(11)).join(''));
row('set', ['cases', ...OUTCOMES, 'right %']);
for (const name of ['stories-openstax', 'stories-asdiv', 'stories-svamp']) {
  const stories = readCases<Story>(`${name}.jsonl`);
  // Every third line is held out: the reader is not fitted to those, and they are listed only on request.
  for (const isHeldOut of stories.length > 0 ? [false, true] : []) {
    const outcomes: Outcome[] = [];
    for (const story of stories.filter((_, at) => (at % 3 === 2) === isHeldOut)) {
      const [outcome, detail] = await attempt(story);
      outcomes.push(outcome);
      const isListed = isHeldOut === !!options['held-out'] && options.show?.split(',').includes(outcome);
      if (isListed) console.log(`${outcome}: ${story.problem}\n    ${detail}`);
    }
    const counts = OUTCOMES.map((outcome) => outcomes.filter((each) => each === outcome).length);
    row(`${name}, ${isHeldOut ? 'held out' : 'fitted'}`, [
      outcomes.length,
      ...counts,
      ((100 * counts[0]!) / outcomes.length).toFixed(1),
    ]);
  }
}
