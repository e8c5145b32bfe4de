// The tutor's lessons have their numbers in every line, so a changed Problem is taught afresh.
import { isDeepStrictEqual } from 'node:util';
import type { MathSpec } from '../../spec/schema.js';
import { StepwiseError } from '../../support/errors.js';
import type { NumberChange } from './edit.js';
import { type Splice, shifted, spliced, splicesFor } from './places.js';

/** The words of the problem that the tutor taught. An older lesson from a picture kept only the picture. */
export async function problemText({ author, source, reading }: MathSpec): Promise<string | undefined> {
  if (author !== 'builtin') return undefined;
  if (typeof reading?.text === 'string') return reading.text;
  if (source?.mode !== 'Image') return source?.mode === 'Text' ? source.data : undefined;
  if (!source.data.startsWith('data:')) return source.data || undefined;
  return (await (await import('../read-problem.js')).readProblem({ image: source.data }, {})).text;
}

const refusal = (why: string): StepwiseError => new StepwiseError('declined', `Nothing was changed, as ${why}.`);

function splicesIn(text: string, changes: readonly NumberChange[]): Splice[] {
  const splices = changes.flatMap(({ old, fresh }) => {
    const found = splicesFor(text, old, fresh);
    if (found.length === 0) throw refusal(`the problem has no ${old.number}${old.suffix ?? ''} in it`);
    return found;
  });
  if (new Set(splices.map(({ to }) => to)).size < splices.length) throw refusal('one number would be changed twice');
  return splices;
}

const NOT_MATHS = /^(text|label|name|unit|kind|id|span|unused|conventions)$/;

/** A Problem that someone else read or corrected has its numbers changed where they stand, and in its words alike. */
function withNumbers(reading: object, text: string, changes: readonly NumberChange[]): object {
  const walk = (
    value: unknown,
    change: (maths: string) => string,
    move: (offset: number) => number,
    key = '',
  ): unknown => {
    if (key === 'span') return (value as number[]).map(move);
    if (key === 'unused') return (value as number[][]).map((span) => span.map(move));
    if (typeof value === 'string' || typeof value === 'number')
      return NOT_MATHS.test(key) || key === 'digits' ? value : change(String(value));
    if (Array.isArray(value)) return value.map((item) => walk(item, change, move, key));
    return value && typeof value === 'object'
      ? Object.fromEntries(Object.entries(value).map(([name, item]) => [name, walk(item, change, move, name)]))
      : value;
  };
  const pieces: string[] = [];
  walk(reading, (maths) => String(pieces.push(maths)), Number);
  const all = pieces.join(' ;\n');
  const bare = changes.map(({ old, fresh }) => ({ old: { number: old.number, turn: old.turn }, fresh }));
  const changed = spliced(all, splicesIn(all, bare)).split(' ;\n');
  const inText = changes.flatMap(({ old, fresh }) => splicesFor(text, old, fresh));
  return {
    ...(walk(
      reading,
      () => changed.shift() ?? '',
      (offset) => shifted(offset, inText),
    ) as object),
    text: spliced(text, inText),
  };
}

const asksOf = ({ reading }: MathSpec): unknown =>
  (reading?.asks as { kind: string }[] | undefined)?.map(({ kind }) => kind);

function ifTaught(teach: () => MathSpec): MathSpec | undefined {
  try {
    return teach();
  } catch (error) {
    if (error instanceof StepwiseError) return undefined;
    throw error;
  }
}

/** The tutor's own lesson for the problem as it was, and for the changed one, with its words. */
export async function reteach(
  spec: MathSpec,
  text: string,
  changes: readonly NumberChange[],
): Promise<{ base?: MathSpec; fresh: MathSpec; text: string }> {
  const { teach, teachReading } = await import('../../tutor/teach.js');
  const { lessonOn, lessonOnReading } = await import('../../tutor/try-next.js');
  const { reading } = spec;
  const fromText = ifTaught(() => teach(text));
  if (
    reading &&
    !isDeepStrictEqual(JSON.parse(JSON.stringify(fromText?.reading ?? {})), JSON.parse(JSON.stringify(reading)))
  ) {
    const fresh = lessonOnReading(withNumbers(reading, text, changes));
    const base = ifTaught(() => teachReading(reading));
    // Who read the problem, and what was taken as known, hold for the new numbers too.
    const kept = spec.notices?.filter((notice) => !base?.notices?.includes(notice)) ?? [];
    const notices = [...new Set([...kept, ...(fresh.notices ?? [])])];
    return { base, fresh: kept.length > 0 ? { ...fresh, notices } : fresh, text: String(fresh.reading?.text) };
  }
  const changed = spliced(text, splicesIn(text, changes));
  const fresh = lessonOn(changed);
  if (fromText && !isDeepStrictEqual(asksOf(fresh), asksOf(fromText)))
    throw refusal(`"${changed}" would be another kind of problem`);
  return { base: fromText, fresh, text: changed };
}
