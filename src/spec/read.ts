import type * as z from 'zod/mini';
import { caretExcerpt, type Fault, messageOf, StepwiseError } from '../support/errors.js';
import { enforceLimit } from '../support/limits.js';
import { cleanText } from '../support/text.js';
import { childPath, Faults, suggestion } from './faults.js';
import { isRecord, migrate } from './migrate.js';
import { FORMAT_VERSION, type MathSpec, schemas } from './schema.js';

function unfenced(text: string): string {
  if (/^\s*[{[]/.test(text)) return text;
  return /^[ \t]*(```+|~~~+)[^\n{]*\n?([\s\S]*?)(?:\1\s*$|^[ \t]*\1)/m.exec(text)?.[2] ?? text;
}

function brokenJson(text: string, error: unknown, what: string): StepwiseError {
  const reason = messageOf(error);
  const position = /position (\d+)/.exec(reason)?.[1];
  // For an unexpected token Node gives no position, only the ten characters on each side of it.
  const [, cut, around] = /^Unexpected token .*?, (\.\.\.)?"(.*)"(?:\.\.\.)? is not valid JSON$/s.exec(reason) ?? [];
  const token = /^Unexpected token '(.)'/s.exec(reason)?.[1] ?? '';
  const near = around === undefined ? text.trimEnd().length : text.indexOf(around) + (cut ? 10 : around.indexOf(token));
  const offset = Math.max(0, position ? Number(position) : near);
  const before = text.slice(0, offset).split('\n');
  const place = `line ${before.length}, column ${(before.at(-1)?.length ?? 0) + 1}`;
  const cause = reason.replace(/(?: in JSON)? at position.*|, (?:\.\.\.)?".*/s, '');
  return new StepwiseError('bad-json', `The ${what} is not valid JSON at ${place}: ${cause}.`, {
    excerpt: caretExcerpt(text, offset),
  });
}

/** Reads JSON as people and models hand it over: perhaps with a byte-order mark, or in a code fence. */
export function parseJson(input: string, what = 'MathSpec'): unknown {
  const text = unfenced(cleanText(input));
  if (text.trim() === '') throw new StepwiseError('empty-input', `The ${what} is empty.`);
  try {
    return JSON.parse(text);
  } catch (error) {
    throw brokenJson(text, error, what);
  }
}

const KINDS: Record<string, string> = {
  string: 'text in quotes',
  number: 'a number',
  boolean: 'true or false',
  array: 'a list',
  object: 'an object',
  record: 'an object',
};

function describeIssue(issue: z.core.$ZodIssue, found: unknown): Pick<Fault, 'message' | 'fix'> {
  const choices = (values: readonly unknown[]) => ({
    message: found === undefined ? 'This is missing.' : `${JSON.stringify(found).slice(0, 60)} is not allowed here.`,
    fix: suggestion(String(found), values.map(String)),
  });
  switch (issue.code) {
    case 'invalid_type': {
      const kind = KINDS[issue.expected] ?? issue.expected;
      return found === undefined
        ? { message: 'This is missing.', fix: `Give ${kind}.` }
        : { message: `This must be ${kind}.` };
    }
    case 'invalid_value':
      return choices(issue.values);
    case 'invalid_union':
      return issue.path.at(-1) === 'kind'
        ? choices(['blank', 'choice', 'match'])
        : { message: 'This has the wrong type.' };
    case 'too_small':
      if (issue.origin === 'array') return { message: `This list needs at least ${issue.minimum}.` };
      return { message: `This must be ${issue.inclusive ? 'at least' : 'more than'} ${issue.minimum}.` };
    case 'too_big':
      return { message: `This ${issue.origin === 'array' ? 'list can hold' : 'must be'} at most ${issue.maximum}.` };
    case 'not_multiple_of':
      return { message: 'This must be a whole number.' };
    default:
      return { message: 'This must not be empty.' };
  }
}

function report(
  issues: readonly z.core.$ZodIssue[],
  base: readonly PropertyKey[],
  root: unknown,
  faults: Faults,
): void {
  for (const issue of issues) {
    const keys = [...base, ...issue.path];
    // Of a union's branches, the one that got past the outer type is the one the author meant.
    const meant = issue.code === 'invalid_union' && issue.errors.find((branch) => branch[0]?.path.length);
    if (meant) {
      report(meant, keys, root, faults);
      continue;
    }
    const found = keys.reduce((value, key) => (value as Record<PropertyKey, unknown> | undefined)?.[key], root);
    faults.add({ code: 'schema', path: keys.reduce<string>(childPath, ''), ...describeIssue(issue, found) });
  }
}

function sizeOf(input: unknown): number {
  try {
    return Buffer.byteLength(typeof input === 'string' ? input : (JSON.stringify(input) ?? ''));
  } catch (error) {
    throw new StepwiseError('bad-spec', 'The MathSpec is not plain JSON data.', { cause: error });
  }
}

/** Validates a MathSpec, given as an object or as JSON text. Fields that we do not know are kept. */
export function readSpec(input: unknown): MathSpec {
  enforceLimit('spec', sizeOf(input));
  const data = typeof input === 'string' ? parseJson(input) : input;
  if (!isRecord(data)) {
    throw new StepwiseError('bad-spec', 'A MathSpec is a JSON object with "conceptTitle" and "steps".');
  }
  if (typeof data.formatVersion === 'number' && data.formatVersion > FORMAT_VERSION) {
    const message = `The MathSpec has formatVersion ${data.formatVersion}, and this stepwise reads up to ${FORMAT_VERSION}.`;
    throw new StepwiseError('bad-spec', message, { hint: 'Update stepwise to read it.' });
  }
  if (Array.isArray(data.steps)) enforceLimit('steps', data.steps.length);
  if (isRecord(data.scene) && isRecord(data.scene.objects)) {
    enforceLimit('objects', Object.keys(data.scene.objects).length);
  }
  const spec = migrate(data);
  const faults = new Faults();
  report(schemas().spec.safeParse(spec).error?.issues ?? [], [], spec, faults);
  faults.throwIfAny();
  const valid = spec as MathSpec;
  enforceLimit('claims', [valid.goal ?? [], ...valid.steps.map(({ claims }) => claims ?? [])].flat().length);
  enforceLimit('assumptions', valid.assume?.length ?? 0);
  enforceLimit('values', valid.answer?.values.length ?? 0);
  return valid;
}
