// Verdicts and speed of the derivation checker.
import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { checkDerivation } from '../src/derivation/check.js';
import { packagePath } from '../src/support/package-files.js';
import { casePath } from './cases.js';
import { BIN, QUIET_ENV } from './timing.js';

const MAY_GO_EITHER_WAY = /^invalid_(01|51|102)_/;

/** The quickest of several runs, which a busy machine distorts least. */
function timed(work: () => unknown, runs = 7): number {
  const once = (): number => {
    const before = performance.now();
    work();
    return performance.now() - before;
  };
  return Math.min(...Array.from({ length: runs }, once));
}

const started = (...args: string[]): number => timed(() => spawnSync(process.execPath, args, { env: QUIET_ENV }));

/** A chain that keeps dividing by, and multiplying back, new symbols. */
function chain(length: number): string {
  const line = (at: number): string =>
    at % 2 === 0 ? `y + ${at} = m*x + ${at}` : `(y + ${at})/k${at} = (m*x + ${at})/k${at}`;
  const steps = Array.from({ length }, (_, at) => `    ${line(at)} -> ${line(at + 1)}`);
  return `axioms:\n  line: {equation: "y = m*x"}\nchain:\n  equation: |\n${steps.join('\n')}\n`;
}

/** A chain that substitutes a new axiom at every step. */
function substitutions(length: number): string {
  const range = Array.from({ length }, (_, at) => at);
  const axioms = range.map((at) => `  a${at}: {equation: "x${at} = x${at + 1} + 1"}`);
  const steps = range.map((at) => `    y = x${at} + ${at} ; x${at} = x${at + 1} + 1 -> y = x${at + 1} + ${at + 1}`);
  return `axioms:\n  start: {equation: "y = x0"}\n${axioms.join('\n')}\nchain:\n  equation: |\n${steps.join('\n')}\n`;
}

const rows: Record<string, string> = {};
const bare = started('-e', '0');
rows['bare Node start'] = `${bare.toFixed(0)} ms`;

const folder = casePath('derivations');
if (folder) {
  const files = readdirSync(folder).map((name) => ({ name, text: readFileSync(join(folder, name), 'utf8') }));
  const judged = files.filter(({ name }) => !MAY_GO_EITHER_WAY.test(name));
  const right = judged.filter(
    ({ name, text }) => (checkDerivation(text).status === 'proved') === name.startsWith('valid'),
  );
  rows['verdicts as named'] = `${right.length} of ${judged.length}`;
  const each = timed(() => files.map(({ text }) => checkDerivation(text))) / files.length;
  rows['warm, a file'] = `${each.toFixed(1)} ms, ${(bare / each).toFixed(1)} files a bare start (target 6)`;
}

const cold = started(BIN, 'verify', packagePath('proofs', 'gas-laws.yaml'));
rows['cold, one file'] = `${cold.toFixed(0)} ms, ${(cold / bare).toFixed(1)} bare starts (target 5)`;

for (const [name, write] of Object.entries({ rearrangements: chain, substitutions })) {
  const [short, long] = [write(100), write(1000)];
  const { status } = checkDerivation(long);
  const [quick, slow] = [timed(() => checkDerivation(short), 7), timed(() => checkDerivation(long), 3)];
  rows[`1,000 ${name}`] = `${status} in ${slow.toFixed(0)} ms, ${(slow / quick).toFixed(1)} times 100 (target 12)`;
}
console.table(rows);
