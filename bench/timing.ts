import { spawn } from 'node:child_process';
import { packagePath } from '../src/support/package-files.js';

export const BIN = packagePath('bin', 'stepwise.js');

// Extra certificates slow every start of Node, and a model would be sent the declined problems.
export const QUIET_ENV = {
  ...process.env,
  NODE_EXTRA_CA_CERTS: undefined,
  GEMINI_API_KEY: undefined,
  STEPWISE_MODEL_URL: undefined,
};

export const median = (values: readonly number[]): number =>
  values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)] ?? Number.NaN;

/** Milliseconds for Node processes started together, each piped into the next as a shell would. */
export async function timePipeline(commands: readonly (readonly string[])[], cwd?: string): Promise<number> {
  const started = performance.now();
  let input: NodeJS.ReadableStream | undefined;
  const ended = commands.map((args) => {
    const child = spawn(process.execPath, args, { cwd, env: QUIET_ENV, stdio: ['pipe', 'pipe', 'ignore'] });
    if (input) input.pipe(child.stdin);
    else child.stdin.end();
    input = child.stdout;
    return new Promise<void>((resolve, reject) =>
      child.on('close', (status) =>
        status === 0 ? resolve() : reject(new Error(`${args.join(' ')} exited ${status}`)),
      ),
    );
  });
  input?.resume();
  await Promise.all(ended);
  return performance.now() - started;
}

/** Median times of some work and of a bare Node start, taken in turns so that both see the same machine. */
export async function againstBareStart(
  work: () => Promise<number>,
  runs = 15,
): Promise<{ ms: number; bareMs: number; ratio: number }> {
  const [times, bare] = [[] as number[], [] as number[]];
  for (let run = 0; run < runs; run++) {
    bare.push(await timePipeline([['-e', '0']]));
    times.push(await work());
  }
  return { ms: median(times), bareMs: median(bare), ratio: median(times) / median(bare) };
}
