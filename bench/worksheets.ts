// Runs `batch` on each worksheet, and compares its lessons with the known answers, in order.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { compareAnswers } from '../src/commands/batch/compare-answers.js';
import { packagePath } from '../src/support/package-files.js';
import { casePath, readCases } from './cases.js';

const { batch, loadLesson }: typeof import('../src/index.js') = await import(
  pathToFileURL(packagePath('dist', 'index.js')).href
);

const cases = readCases<{ file: string; answers: string[]; mayDecline: boolean }>('worksheets.jsonl');
const folder = cases.length > 0 ? casePath('worksheets') : undefined;
if (folder) {
  const output = mkdtempSync(join(tmpdir(), 'stepwise-bench-'));
  const { lines } = await batch(folder, { output, engine: 'builtin' });
  const counts = { right: 0, 'declined with leave': 0, 'lost an exercise': 0, wrong: 0 };
  for (const { file, answers, mayDecline } of cases) {
    const own = lines.filter(({ source, status }) => source === file && status !== 'skipped');
    const checks = await Promise.all(
      own.map(
        async ({ spec }, at) => spec && compareAnswers((await loadLesson(join(output, spec))).spec, answers[at] ?? ''),
      ),
    );
    const isWhole = own.length === answers.length && checks.every(Boolean);
    const isWrong = checks.some((check) => check && check !== 'same');
    const isDeclined = mayDecline && own.length > 0 && own.length >= answers.length;
    const outcome = isWrong ? 'wrong' : isWhole ? 'right' : isDeclined ? 'declined with leave' : 'lost an exercise';
    counts[outcome]++;
    if (outcome !== 'right') console.log(`${outcome}: ${file}: ${own.find(({ reason }) => reason)?.reason ?? ''}`);
  }
  console.log(
    `${cases.length} files: ${Object.entries(counts)
      .map(([name, count]) => `${count} ${name}`)
      .join(', ')}`,
  );
  rmSync(output, { recursive: true });
}
