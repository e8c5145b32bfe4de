// Runs the benchmarks named on the command line, or all of them, each in a process of its own.
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { cpus } from 'node:os';
import { packagePath } from '../src/support/package-files.js';

const ALL = [
  'pipeline',
  'claims',
  'tutor',
  'book',
  'stories',
  'classroom',
  'geometry',
  'marking',
  'pace',
  'limits',
  'drag',
  'derivations',
  'mcp',
  'batch',
  'worksheets',
  'library',
];
const chosen = process.argv.length > 2 ? process.argv.slice(2) : ALL;

console.log(`Node ${process.version}, ${cpus().length} × ${cpus()[0]?.model}`);
for (const name of chosen) {
  const script = packagePath('bench', `${name}.ts`);
  if (!existsSync(script)) throw new Error(`There is no benchmark "${name}". Choose from: ${ALL.join(', ')}, ocr.`);
  console.log(`\n## ${name}`);
  if (spawnSync(process.execPath, ['--import', 'tsx', script], { stdio: 'inherit' }).status !== 0) process.exitCode = 1;
}
