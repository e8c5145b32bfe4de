// Builds dist/: the Node entry points, and the browser code that pages and the studio embed.
import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync, rmSync } from 'node:fs';
import { createRequire } from 'node:module';
import { basename, dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';

process.chdir(fileURLToPath(new URL('..', import.meta.url)));

// These are on the start-up path, and load several times faster from one file than from node_modules.
const BUNDLED = ['commander', 'zod', 'yaml', '@modelcontextprotocol/sdk'];

const sources = readdirSync('src', { recursive: true }).map((file) => join('src', file));
const entries = (pattern) =>
  sources.filter((file) => pattern.test(file)).map((file) => ({ in: file, out: basename(file).replace(pattern, '') }));
const { dependencies } = JSON.parse(readFileSync('package.json', 'utf8'));

rmSync('dist', { recursive: true, force: true });
await Promise.all([
  build({
    // NAME.worker.ts becomes dist/NAME.js, to be started as a thread.
    entryPoints: [
      { in: 'src/cli/main.ts', out: 'cli' },
      { in: 'src/index.ts', out: 'index' },
      ...entries(/\.worker\.ts$/),
    ],
    outdir: 'dist',
    chunkNames: 'chunks/[name]-[hash]',
    bundle: true,
    splitting: true,
    format: 'esm',
    platform: 'node',
    target: 'node20',
    minifySyntax: true,
    minifyWhitespace: true,
    external: Object.keys(dependencies).filter((name) => !BUNDLED.includes(name)),
    // Bundled CommonJS packages call require() for Node's own modules.
    banner: { js: "import{createRequire as makeRequire}from'node:module';const require=makeRequire(import.meta.url);" },
    logLevel: 'warning',
  }),
  build({
    // NAME.browser.ts and NAME.browser.css become dist/assets/NAME.js and NAME.css.
    entryPoints: entries(/\.browser\.(tsx?|css)$/),
    outdir: 'dist/assets',
    bundle: true,
    minify: true,
    charset: 'utf8',
    format: 'iife',
    target: ['chrome109', 'firefox115', 'safari16'],
    logLevel: 'warning',
  }),
]);

if (process.argv.includes('--types')) {
  const typescript = dirname(createRequire(import.meta.url).resolve('typescript/package.json'));
  const flags = ['--declaration', '--emitDeclarationOnly', '--outDir', 'dist/types'];
  execFileSync(process.execPath, [join(typescript, 'bin', 'tsc'), ...flags], { stdio: 'inherit' });
}
