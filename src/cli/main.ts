import { CommanderError } from 'commander';
import { asStepwiseError, describeError } from '../support/errors.js';
import { systemCode } from '../support/files.js';
import { buildProgram } from './program.js';

const USAGE_STATUS = 2;

// The reader went away, as `head` does, so there is nobody left to write to.
process.stdout.on('error', (error) => {
  if (systemCode(error) !== 'EPIPE') process.stderr.write(`stepwise: Cannot write the output: ${error.message}\n`);
  process.exit(systemCode(error) === 'EPIPE' ? 0 : 4);
});

try {
  await buildProgram().parseAsync();
} catch (thrown) {
  if (thrown instanceof CommanderError) process.exitCode = thrown.exitCode === 0 ? 0 : USAGE_STATUS;
  else {
    const error = asStepwiseError(thrown);
    process.stderr.write(`stepwise: ${describeError(error)}\n`);
    if (process.argv.includes('--json')) process.stdout.write(`${JSON.stringify({ error }, undefined, 2)}\n`);
    if (process.env.STEPWISE_DEBUG) console.error(error.cause ?? error);
    process.exitCode = error.exitStatus;
  }
}
