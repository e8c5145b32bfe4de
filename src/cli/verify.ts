import {
  describeReport,
  type FileReport,
  isOneLesson,
  overallStatus,
  verify,
  verifyAll,
  verifyFile,
} from '../commands/verify.js';
import { StepwiseError } from '../support/errors.js';
import { type CommonFlags, printJson, printLine, readLessonText } from './io.js';

interface Flags extends CommonFlags {
  readonly claim?: string;
  readonly assume?: string[];
  readonly strict?: boolean;
  readonly timeout?: number;
}

type Status = FileReport['status'];

const EXIT_STATUS: Record<Status, number> = { proved: 0, refuted: 1, malformed: 2, unproved: 3 };

async function showClaim(claim: string, flags: Flags): Promise<Status> {
  const { checkClaim, describeClaim } = await import('../commands/check-claim.js');
  const result = checkClaim(claim, flags);
  if (flags.json) printJson(result);
  else printLine(describeClaim(result));
  return result.status;
}

async function showLessons(references: readonly string[], flags: Flags): Promise<Status> {
  const options = { library: flags.library, strict: flags.strict, timeoutMs: flags.timeout && flags.timeout * 1000 };
  if (references.length === 0 || isOneLesson(references)) {
    const [name = '-'] = references;
    const report = name === '-' ? await verify(await readLessonText(), options) : await verifyFile(name, options);
    if (flags.json) printJson(report);
    else printLine(await describeReport(name === '-' ? 'stdin' : name, report));
    return report.status;
  }
  const files = await verifyAll(references, options);
  const status = overallStatus(files);
  if (flags.json) {
    printJson({ status, files });
    return status;
  }
  for (const report of files) printLine(await describeReport(report.file, report));
  const counts = Object.keys(EXIT_STATUS).flatMap((kind) => {
    const count = files.filter((report) => report.status === kind).length;
    return count > 0 ? `${count} ${kind}` : [];
  });
  printLine(`\n${files.length} checked: ${counts.join(', ')}.`);
  return status;
}

export async function run(references: readonly string[], flags: Flags): Promise<void> {
  const { claim, assume } = flags;
  if (claim !== undefined && references.length > 0) {
    throw new StepwiseError('usage', 'Give either --claim or lessons, not both.', { hint: 'Put the claim in quotes.' });
  }
  if (claim === undefined && assume) throw new StepwiseError('usage', '--assume goes with --claim.');
  process.exitCode =
    EXIT_STATUS[await (claim === undefined ? showLessons(references, flags) : showClaim(claim, flags))];
}
