import { type CheckOptions, checkDerivation, OutOfTime } from '../derivation/check.js';
import { type DerivationReport, uncheckedReport } from '../derivation/report.js';
import { decodeText } from '../support/decode.js';
import { asStepwiseError } from '../support/errors.js';
import { readBytes } from '../support/files.js';

export type FileJob = CheckOptions & { readonly file: string };

/** The report on one file, whatever is wrong with it. Nothing, if the job's deadline passes first. */
export function checkFile(job: FileJob): DerivationReport | undefined {
  try {
    return checkDerivation(decodeText(readBytes(job.file, 'yaml')), job);
  } catch (error) {
    if (error instanceof OutOfTime) return undefined;
    const { code, message } = asStepwiseError(error);
    return uncheckedReport(job.file, code, message);
  }
}
