// Requests as teachers type them: which get a proved lesson. `--show right,declined` lists the fitted ones that are so.
import { pathToFileURL } from 'node:url';
import { parseArgs } from 'node:util';
import { parse } from '../src/expr/parse.js';
import { symbolsOf } from '../src/expr/walk.js';
import { packagePath } from '../src/support/package-files.js';
import { agree, agreeBySampling } from './answers.js';
import { readCases } from './cases.js';

const { analyze, verify, StepwiseError }: typeof import('../src/index.js') = await import(
  pathToFileURL(packagePath('dist', 'index.js')).href
);

interface Request {
  readonly problem: string;
  readonly answer: readonly string[] | null;
}
/** A request with no value to compare, such as a proof or a drawing, can only be `proved`. */
const OUTCOMES = ['right', 'proved', 'declined', 'wrong', 'not proved', 'crashed'] as const;
type Outcome = (typeof OUTCOMES)[number];

function gives(ours: readonly string[], theirs: readonly string[], isGraph: boolean): boolean {
  const isAmongOurs = (value: string): boolean => ours.some((own) => agreeBySampling(parse(own), parse(value)));
  // A graph's features are given as whole points, so ours may hold more numbers than the label does.
  if (isGraph) return theirs.every(isAmongOurs);
  const hasLetters = theirs.some((value) => symbolsOf(parse(value)).length > 0);
  return hasLetters ? ours.length === theirs.length && theirs.every(isAmongOurs) : agree(ours, theirs);
}

async function attempt({ problem, answer }: Request): Promise<[Outcome, string]> {
  try {
    const spec = await analyze(problem, { engine: 'builtin' });
    const values = spec.answer?.values ?? [];
    const isGraph = /"kind":"graph"/.test(JSON.stringify(spec.reading ?? {}));
    if (answer && !gives(values, answer, isGraph)) return ['wrong', `${values} for ${answer}`];
    if ((await verify(spec)).status !== 'proved') return ['not proved', spec.conceptTitle];
    return [answer ? 'right' : 'proved', spec.conceptTitle];
  } catch (error) {
    const code = error instanceof StepwiseError ? error.code : undefined;
    // No request here is false.
    return [code === 'declined' ? 'declined' : code === 'refuted' ? 'wrong' : 'crashed', (error as Error).message];
  }
}

const { values: options } = parseArgs({ options: { show: { type: 'string' } } });
const row = (name: string, cells: readonly (string | number)[]): void =>
  console.log(name.padEnd(10) + cells.map((cell) => String(cell).padStart(11)).join(''));
const requests = readCases<Request>('classroom.jsonl');
if (requests.length > 0) row('set', ['cases', ...OUTCOMES, 'taught %']);
// Every third line is held out, and never listed.
for (const isHeldOut of requests.length > 0 ? [false, true] : []) {
  const outcomes: Outcome[] = [];
  for (const request of requests.filter((_, at) => (at % 3 === 2) === isHeldOut)) {
    const [outcome, detail] = await attempt(request);
    outcomes.push(outcome);
    if (!isHeldOut && options.show?.split(',').includes(outcome))
      console.log(`${outcome}: ${request.problem}\n    ${detail}`);
  }
  const counts = OUTCOMES.map((outcome) => outcomes.filter((each) => each === outcome).length);
  const [right = 0, proved = 0] = counts;
  row(isHeldOut ? 'held out' : 'fitted', [
    outcomes.length,
    ...counts,
    ((100 * (right + proved)) / outcomes.length).toFixed(1),
  ]);
}
