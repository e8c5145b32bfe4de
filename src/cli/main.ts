import { CommanderError } from 'commander';
import { asStepwiseError, describeError } from '../support/errors.js';
import { systemCode } from '../support/files.js';
import { printJson, tellUser } from './io.js';
import { buildProgram } from './program.js';

const USAGE_STATUS = 2;

// The reader went away, as `head` does, so there is nobody left to write to.
process.stdout.on('error', (error) => {
  if (systemCode(error) !== 'EPIPE') process.stderr.write(`stepwise: Cannot write the output: ${error.message}\n`);
  process.exit(systemCode(error) === 'EPIPE' ? 0 : 4);
});

function report(thrown: unknown): void {
  if (thrown instanceof CommanderError) {
    process.exitCode = thrown.exitCode === 0 ? 0 : USAGE_STATUS;
    return;
  }
  const error = asStepwiseError(thrown);
  tellUser(`stepwise: ${describeError(error)}`);
  if (process.argv.includes('--json')) printJson({ error });
  if (process.env.STEPWISE_DEBUG) console.error(error.cause ?? error);
  process.exitCode = error.exitStatus;
}

buildProgram().parseAsync().catch(report);
