import * as z from 'zod/mini';
import type { MathSpec } from '../spec/schema.js';
import { type Fault, StepwiseError } from '../support/errors.js';
import { about, maybe } from './tool.js';

export const EDIT = z.strictObject({
  path: about(z.string(), 'Such as "steps[2].claims[0]". An index at the end appends.'),
  value: maybe(
    z.union([z.string(), z.number(), z.boolean(), z.array(z.unknown()), z.looseObject({}), z.null()]),
    'Leave out to remove.',
  ),
});
type Edit = z.infer<typeof EDIT>;

type Holder = Record<string, unknown>;

const put = (holder: Holder, key: string, value: unknown): unknown =>
  Object.defineProperty(holder, key, { value, enumerable: true, writable: true, configurable: true });

const fits = (holder: Holder, key: string): boolean =>
  !Array.isArray(holder) || (/^\d+$/.test(key) && Number(key) <= holder.length);

/** Says what is wrong, if the edit cannot be made. */
function apply(spec: Holder, { path, value = null }: Edit): string | undefined {
  const keys = path.match(/[^.[\]"']+/g) ?? [];
  let holder = spec;
  for (const [at, key] of keys.entries()) {
    const [parent, next] = [keys[at - 1], keys[at + 1]];
    if (!fits(holder, key)) return `${parent} is a list of ${holder.length}, so "${key}" is no place in it.`;
    const isThere = Object.hasOwn(holder, key);
    if (value === null && !isThere) return 'There is nothing there to remove.';
    if (next === undefined) {
      if (value !== null) put(holder, key, value);
      else if (Array.isArray(holder)) holder.splice(Number(key), 1);
      else delete holder[key];
      return undefined;
    }
    if (!isThere) put(holder, key, /^\d+$/.test(next) ? [] : {});
    // An object of the scene may be written as its definition alone.
    if (at === 2 && parent === 'objects' && typeof holder[key] === 'string') put(holder, key, { is: holder[key] });
    if (typeof holder[key] !== 'object' || holder[key] === null) return `${key} has no parts. Replace the whole of it.`;
    holder = holder[key] as Holder;
  }
  return 'The path is empty.';
}

/** A copy of the spec with the edits made in order. It has yet to be validated. */
export function withEdits(spec: MathSpec, edits: readonly Edit[]): object {
  const copy = structuredClone(spec) as unknown as Holder;
  const faults = edits.flatMap((edit): Fault[] => {
    const message = apply(copy, edit);
    return message ? [{ code: 'bad-edit', path: edit.path, message }] : [];
  });
  if (faults.length === 0) return copy;
  throw new StepwiseError('bad-input', 'Nothing was changed.', {
    faults,
    hint: '`guide` with `lesson` shows the MathSpec.',
  });
}
