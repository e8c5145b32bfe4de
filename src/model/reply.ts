import { isRecord } from '../spec/migrate.js';
import { parseJson } from '../spec/read.js';
import { StepwiseError } from '../support/errors.js';

const MOST_TRIES = 20;

/** The JSON in a reply. A server that does not enforce JSON lets a model write words or a code fence around it. */
function jsonIn(reply: string): unknown {
  const places = (bracket: RegExp): number[] => [...reply.matchAll(bracket)].map(({ index }) => index);
  const ends = places(/\}/g).reverse().slice(0, MOST_TRIES);
  // An object that is a field or an item of broken JSON is only a piece of the reply.
  for (const start of places(/(?<!(?:":\s{0,20}\[?|[\]}],)\s{0,20})\{\s*"/g).slice(0, MOST_TRIES)) {
    for (const end of ends) {
      try {
        return JSON.parse(reply.slice(start, end + 1));
      } catch {
        // Another pair of brackets may hold it.
      }
    }
  }
  const whole = parseJson(reply, 'reply');
  return typeof whole === 'string' ? jsonIn(whole) : whole;
}

/** The fields of a JSON reply. Models write `null` or `""` for what they mean to leave out. */
export function fieldsOf(reply: string): Record<string, unknown> {
  const data = jsonIn(reply);
  if (!isRecord(data)) throw new StepwiseError('bad-json', 'The reply must be one JSON object.');
  const [only, more] = Object.values(data);
  // Some put the whole reply under a name of their own.
  const fields = isRecord(only) && more === undefined ? only : data;
  return Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== null && value !== ''));
}

/** The reason that a model gave for not doing as asked, if it gave one. */
export const refusalIn = ({ refusal, steps }: Record<string, unknown>): string | undefined =>
  typeof refusal === 'string' &&
  !(Array.isArray(steps) && steps.length > 0 && /^(none|n\/a|null|no)\.?$/i.test(refusal))
    ? refusal.slice(0, 300)
    : undefined;

export const pick = (fields: object, names: readonly string[]): Record<string, unknown> =>
  Object.fromEntries(Object.entries(fields).filter(([name, value]) => names.includes(name) && value !== undefined));
