import { isRecord } from '../spec/migrate.js';
import { parseJson } from '../spec/read.js';
import { StepwiseError } from '../support/errors.js';

/** The fields of a JSON reply. Models write `null` or `""` for what they mean to leave out. */
export function fieldsOf(reply: string): Record<string, unknown> {
  const data = parseJson(reply);
  if (!isRecord(data)) throw new StepwiseError('bad-json', 'The reply must be one JSON object.');
  return Object.fromEntries(Object.entries(data).filter(([, value]) => value !== null && value !== ''));
}

/** The reason that a model gave for not doing as asked, if it gave one. */
export const refusalIn = ({ refusal, steps }: Record<string, unknown>): string | undefined =>
  typeof refusal === 'string' &&
  !(Array.isArray(steps) && steps.length > 0 && /^(none|n\/a|null|no)\.?$/i.test(refusal))
    ? refusal.slice(0, 300)
    : undefined;

export const pick = (fields: object, names: readonly string[]): Record<string, unknown> =>
  Object.fromEntries(Object.entries(fields).filter(([name, value]) => names.includes(name) && value !== undefined));
