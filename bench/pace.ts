// A problem to a proved page, against what mathsteps takes for its steps alone. Both are warm, and run in turns.
import { createRequire } from 'node:module';
import { pathToFileURL } from 'node:url';
import { packagePath } from '../src/support/package-files.js';
import { median } from './timing.js';

const { analyze, generate }: typeof import('../src/index.js') = await import(
  pathToFileURL(packagePath('dist', 'index.js')).href
);
const mathsteps: Record<'solveEquation' | 'simplifyExpression', (text: string) => unknown[]> = createRequire(
  import.meta.url,
)('mathsteps');

const [PROBLEMS, ROUNDS] = [60, 5];
let seed = 7;
function digit(): number {
  seed = (seed * 48_271) % 2_147_483_647;
  return 2 + (seed % 8);
}

/** Each # is a digit from 2 to 9. */
const KINDS = [
  {
    name: 'linear equations',
    verb: 'Solve',
    forms: ['#x + # = 1#', '1#x - # = #x + 2#', '#(x - #) + # = 2#', 'x/# + # = 1#'],
  },
  { name: 'arithmetic', verb: 'Evaluate', forms: ['1# - #(# - 1#)', '1/# + #/1#', '# * # + 1# - #', '(# + #)^2 - #'] },
  {
    name: 'expansions',
    verb: 'Expand',
    forms: ['(x + #)(x - #)', '#(#x + #) - #(x - #)', '(#x + #)(x + #)', '#x(x + #)'],
  },
];

async function timed(work: () => unknown): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

for (const { name, verb, forms } of KINDS) {
  const [ours, theirs]: [number[], number[]] = [[], []];
  // The first two rounds only warm up. Each round has fresh numbers, so that no cache can answer.
  for (let round = -2; round < ROUNDS; round++) {
    for (let at = 0; at < PROBLEMS; at++) {
      const maths = forms[at % forms.length]!.replace(/#/g, () => String(digit()));
      const mine = await timed(async () => {
        const { report } = await generate(await analyze(`${verb} ${maths}`, { engine: 'builtin' }), {
          engine: 'builtin',
        });
        if (report.status !== 'proved') throw new Error(`Not proved: ${maths}`);
      });
      const other = await timed(() => mathsteps[verb === 'Solve' ? 'solveEquation' : 'simplifyExpression'](maths));
      if (round < 0) continue;
      ours.push(mine);
      theirs.push(other);
    }
  }
  const [a, b] = [median(ours), median(theirs)];
  console.log(`${name.padEnd(18)} ${a.toFixed(1)} ms against ${b.toFixed(1)} ms: ${(a / b).toFixed(2)} times`);
}
