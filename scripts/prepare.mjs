// `npm install --global .` links this folder and installs nothing in it, so a fresh clone fetches its packages here.
import { execFileSync } from 'node:child_process';
import { createRequire } from 'node:module';

try {
  createRequire(import.meta.url).resolve('esbuild');
} catch {
  const flags = [
    '--ignore-scripts',
    '--include=dev',
    '--no-audit',
    '--no-fund',
    '--global=false',
    '--location=project',
  ];
  execFileSync(process.execPath, [process.env.npm_execpath, 'ci', ...flags, '--prefix', '.'], {
    stdio: ['ignore', 2, 2],
  });
}
