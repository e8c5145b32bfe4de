// Builds dist/: the Node entry points, and the browser code that pages and the studio embed.
// With --release it adds the type declarations, the JSON Schema, and what makes a cold start quick.
import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { basename, dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';
import { recordCompiledCode } from './record-code.mjs';
import { shrinkPlayer } from './shrink-player.mjs';

process.chdir(fileURLToPath(new URL('..', import.meta.url)));

// These are on the start-up path, and load several times faster from one file than from node_modules.
const BUNDLED = ['commander', 'zod', 'yaml', 'p-queue', '@modelcontextprotocol/sdk', '@exodus/bytes', 'jschardet'];

const sources = readdirSync('src', { recursive: true }).map((file) => join('src', file));
const entries = (pattern) =>
  sources.filter((file) => pattern.test(file)).map((file) => ({ in: file, out: basename(file).replace(pattern, '') }));
const { dependencies } = JSON.parse(readFileSync('package.json', 'utf8'));

// jschardet also guesses each text's language, which we never read, and unpacks 20 MB of models for it.
const withoutLanguageGuess = {
  name: 'without-language-guess',
  setup: ({ onLoad }) =>
    onLoad({ filter: /jschardet.build.pipeline.language\.js$/ }, () => ({
      contents: 'export const fillLanguages = (bytes, results) => results;',
    })),
};

const forNode = {
  plugins: [withoutLanguageGuess],
  bundle: true,
  platform: 'node',
  target: 'node20',
  minifySyntax: true,
  minifyWhitespace: true,
  external: Object.keys(dependencies).filter((name) => !BUNDLED.includes(name)),
  logLevel: 'warning',
};

/** One function in one script, because Node 20 can cache compiled code for scripts but not for modules. */
async function buildCommandLine(name, leftOut = []) {
  const { outputFiles } = await build({
    ...forNode,
    entryPoints: ['src/cli/main.ts'],
    external: [...forNode.external, ...leftOut],
    format: 'cjs',
    minifyIdentifiers: true,
    // A tagged template keeps its raw text, so it could not be escaped below.
    supported: { 'template-literal': false },
    define: { 'import.meta.url': 'scriptUrl' },
    write: false,
  });
  // A script has no import() of its own, so the launcher lends it one.
  const script = outputFiles[0].text.replace(/\bimport\(("[\w@/:.-]+")\)/g, 'importPackage($1)');
  // Node reads ASCII several times faster than it decodes UTF-8.
  const body = script.replace(/[^\0-\x7f]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`);
  mkdirSync('dist', { recursive: true });
  writeFileSync(join('dist', name), `(function(require,importPackage,scriptUrl){"use strict";${body}\n})`);
}

rmSync('dist', { recursive: true, force: true });
await Promise.all([
  build({
    ...forNode,
    // NAME.worker.ts becomes dist/NAME.js, to be started as a thread.
    entryPoints: [{ in: 'src/index.ts', out: 'index' }, ...entries(/\.worker\.ts$/)],
    outdir: 'dist',
    chunkNames: 'chunks/[name]-[hash]',
    splitting: true,
    format: 'esm',
    // Bundled CommonJS packages call require() for Node's own modules.
    banner: { js: "import{createRequire as makeRequire}from'node:module';const require=makeRequire(import.meta.url);" },
  }),
  build({ ...forNode, entryPoints: ['src/cli/launch.ts'], outfile: 'dist/launch.cjs', format: 'cjs' }),
  // The server's code would slow the start of every other command, so it has a script of its own.
  buildCommandLine('cli.cjs', ['./serve.js']),
  buildCommandLine('cli-serve.cjs'),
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

await Promise.all(
  readdirSync('dist/assets')
    .filter((name) => name.includes('player.'))
    .map(shrinkPlayer),
);

// What is cached from one build is never used by another.
const built = [...sources.filter((file) => /\.\w+$/.test(file)).sort(), 'package.json'].map((file) =>
  readFileSync(file),
);
writeFileSync('dist/build-id', createHash('sha256').update(Buffer.concat(built)).digest('hex'));

if (process.argv.includes('--release')) {
  execFileSync(process.execPath, ['--import', 'tsx', 'scripts/index-phrases.ts'], { stdio: 'inherit' });
  recordCompiledCode();
  const schema = execFileSync(process.execPath, ['bin/stepwise.js', 'guide', '--schema']);
  writeFileSync(join('dist', 'mathspec.schema.json'), schema);
  const typescript = dirname(createRequire(import.meta.url).resolve('typescript/package.json'));
  // `npm run typecheck` does the checking, which would take most of the time of an install.
  const flags = ['--declaration', '--emitDeclarationOnly', '--noCheck', '--outDir', 'dist/types'];
  execFileSync(process.execPath, [join(typescript, 'bin', 'tsc'), ...flags], { stdio: 'inherit' });
}
