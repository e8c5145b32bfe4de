import * as z from 'zod/mini';
import { type Fault, StepwiseError } from '../support/errors.js';
import type { Tool } from './tool.js';

/** Values are never quoted, as one may be a key or a whole image. */
function faultsOf(issue: z.core.$ZodIssue, args: Record<string, unknown>): Fault[] {
  const path = issue.path.join('.');
  const fault = (message: string, at = path): Fault => ({ code: 'bad-argument', path: at, message });
  if (issue.code === 'unrecognized_keys')
    return issue.keys.map((key) => fault('There is no such argument.', path ? `${path}.${key}` : key));
  if (issue.path.length === 1 && args[path] === undefined) return [fault('It is required.')];
  if (issue.code === 'invalid_type') return [fault(`It must be of type ${issue.expected}.`)];
  if (issue.code === 'invalid_value') return [fault(`It must be one of ${issue.values.join(', ')}.`)];
  if (issue.code === 'too_small') return [fault(`It must be at least ${issue.minimum}.`)];
  return [fault('It does not fit the schema of this tool.')];
}

/** A call's arguments, checked against the tool's schema. */
export function readArguments(
  { name, input }: Tool,
  given: Readonly<Record<string, unknown>>,
): Record<string, unknown> {
  const isOptional = (key: string): boolean => input.shape[key] instanceof z.ZodMiniOptional;
  // Many models fill every argument that they do not mean to use with null or "".
  const args = Object.fromEntries(
    Object.entries(given).filter(([key, value]) => value !== null && !(value === '' && isOptional(key))),
  );
  const { data, error } = input.safeParse(args);
  if (data) return data;
  throw new StepwiseError('usage', `The arguments do not fit \`${name}\`.`, {
    faults: error.issues.flatMap((issue) => faultsOf(issue, args)),
    hint: `Its arguments are: ${Object.keys(input.shape).join(', ')}.`,
  });
}
