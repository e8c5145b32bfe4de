// symbolic_math_mcp's two tools. Its clients compare these strings, and expect a failure as an ordinary reply.
import { readdirSync } from 'node:fs';
import { isAbsolute, join } from 'node:path';
import * as z from 'zod/mini';
import type { DerivationReport } from '../../derivation/report.js';
import { type ErrorCode, StepwiseError } from '../../support/errors.js';
import { fileError } from '../../support/files.js';
import { failure } from '../advice.js';
import { confine, mayReach, statOf } from '../confine.js';
import type { ToolResult } from '../protocol.js';
import { about, defineTool, maybe } from '../tool.js';
import { reply } from '../tool-replies.js';

const NOT_FOUND = ['Tool call cannot find the file based on the filename!', 'FILE NOT FOUND!'] as const;
const UNREADABLE = ['Tool call cannot read the file!', 'FILE CANNOT BE READ!'] as const;
const TIMED_OUT = ['Tool call has timed out!', 'TIMEOUT ERROR!'] as const;
const UNKNOWN = ['Tool call has unknown error!', 'UNKNOWN ERROR!'] as const;

const FAILURES: Partial<Record<ErrorCode, readonly [string, string]>> = {
  'not-found': NOT_FOUND,
  'bad-input': NOT_FOUND,
  forbidden: UNREADABLE,
  disk: UNREADABLE,
  timeout: TIMED_OUT,
};

const OUTPUT = z.object({
  status: z.string(),
  filename: maybe(z.string()),
  dir_path: maybe(z.string()),
  result: z.union([z.string(), z.record(z.string(), z.string())]),
});

const asJson = (data: z.infer<typeof OUTPUT>): ToolResult => reply([JSON.stringify(data)], data);

function failed(code: string, filename: unknown): ToolResult {
  const [status, result] = FAILURES[code as ErrorCode] ?? UNKNOWN;
  return asJson({ status, filename: String(filename), result });
}

const failureNaming =
  (argument: string) =>
  (error: StepwiseError, args: Readonly<Record<string, unknown>>): ToolResult =>
    error.code === 'usage' ? failure(error) : failed(error.code, args[argument]);

const isYamlFile = (path: string): boolean => /\.yaml$/i.test(path) && Boolean(statOf(path)?.isFile());

/** Why the file was never checked, if it was not. */
const obstacleIn = (report: DerivationReport | undefined): string | undefined =>
  report?.faults.find(({ code }) => ['not-found', 'disk', 'timeout', 'internal'].includes(code))?.code;

function namesIn(folder: string): string[] {
  try {
    return readdirSync(folder).sort();
  } catch (error) {
    throw fileError('read', folder, error);
  }
}

export const checkFile = defineTool({
  name: 'check_symbolic_math',
  title: 'Check a derivation',
  description: 'A one-line verdict on a .yaml file. `verify` says more.',
  input: z.object({ filename: z.string() }),
  output: OUTPUT,
  writes: 'nothing',
  failure: failureNaming('filename'),
  async run({ filename }, { workspace }) {
    const file = confine(workspace, filename);
    if (!isYamlFile(file)) return failed('not-found', filename);
    const report = (await import('../../commands/verify-derivations-file.js')).checkFile({ file });
    const obstacle = obstacleIn(report);
    if (obstacle || !report) return failed(obstacle ?? 'timeout', filename);
    return asJson({ status: 'Tool call completed!', filename, result: report.verdict });
  },
});

export const checkFolder = defineTool({
  name: 'check_symbolic_math_parallel',
  title: 'Check derivations',
  description: 'A verdict on each .yaml file in a folder.',
  input: z.object({ dir_path: about(z.string(), 'Absolute.') }),
  output: OUTPUT,
  writes: 'nothing',
  failure: failureNaming('dir_path'),
  async run({ dir_path }, { workspace, options }) {
    if (!isAbsolute(dir_path)) return failed('not-found', dir_path);
    const folder = confine(workspace, dir_path);
    const files = namesIn(folder)
      .map((name) => join(folder, name))
      .filter(isYamlFile);
    if (files.length === 0) throw new StepwiseError('not-found', `There is no .yaml file in ${dir_path}.`);
    const outside = files.find((file) => !mayReach(workspace, file));
    if (outside) return failed('forbidden', outside);
    const reports = await (await import('../../commands/verify-derivations.js')).verifyDerivationFiles(files, options);
    const unchecked = reports.findIndex(obstacleIn);
    if (unchecked >= 0) return failed(obstacleIn(reports[unchecked]) ?? 'internal', files[unchecked]);
    const result = Object.fromEntries(files.map((file, at) => [file, reports[at]?.verdict ?? '']));
    return asJson({ status: 'Parallel Tool call completed!', dir_path, result });
  },
});
