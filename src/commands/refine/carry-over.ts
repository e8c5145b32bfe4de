// Takes what was done to a lesson, found by comparing it with the tutor's own, over to the lesson for other numbers.
import { isDeepStrictEqual as isSame } from 'node:util';
import type { MathSpec, SceneObject, Step, StyledObject } from '../../spec/schema.js';
import { aligned, asEdited, asRenumbered, numbersIn, renumbering, skeletonOf } from './align.js';

export interface Carried {
  readonly spec: MathSpec;
  readonly removed: Set<number>;
  /** What could not be kept, or should be read again. */
  readonly notes: string[];
}

const LOOKS = ['color', 'colors', 'fill', 'stroke'] as const;
const styleOf = (object: SceneObject | undefined): StyledObject =>
  typeof object === 'object' ? object : { is: String(object) };
const kindOf = (object: SceneObject | undefined): string => /^\w+(?=\()/.exec(styleOf(object).is)?.[0] ?? '';

/** An object takes the look of its namesake, or else of one that the tutor drew alike. */
function carryLooks(current: MathSpec, base: MathSpec | undefined, { scene }: MathSpec): void {
  const [edited, original] = [current.scene?.objects ?? {}, base?.scene?.objects ?? {}];
  for (const [name, object] of Object.entries(scene?.objects ?? {})) {
    const isLike = (other: string): boolean =>
      kindOf(edited[other]) === kindOf(object) && (!base || styleOf(original[other]).color === styleOf(object).color);
    const model = [name, ...Object.keys(edited)].find((other) => other in edited && isLike(other));
    const looks = (base ? LOOKS : (['colors'] as const)).flatMap((key) => {
      const look = styleOf(edited[model ?? ''])[key];
      return model === undefined || isSame(look, styleOf(original[model])[key]) ? [] : [[key, look]];
    });
    if (scene && looks.length > 0) scene.objects[name] = { ...styleOf(object), ...Object.fromEntries(looks) };
  }
  for (const [name, param] of Object.entries(scene?.params ?? {}))
    if (isSame(param, base?.scene?.params?.[name])) Object.assign(param, current.scene?.params?.[name]);
}

const textsOf = ({ stepTitle, instruction, claims = [] }: Step): string[] => [stepTitle, instruction, ...claims];
const zipped = (a: readonly string[], b: readonly string[]) => a.map((text, at) => [text, b[at] ?? ''] as const);

/** `keepsNumbered` is off for a second try, when wording with numbers in it has cost the new lesson its badge. */
export function carryOver(
  current: MathSpec,
  base: MathSpec | undefined,
  fresh: MathSpec,
  keepsNumbered = true,
): Carried {
  const spec = { ...structuredClone(fresh), ...(current.theme && { theme: current.theme }) };
  const origins = aligned(current.steps, base?.steps ?? [], asEdited);
  const isComparable =
    base !== undefined && current.problem === base.problem && 'reading' in current === 'reading' in base;
  carryLooks(current, isComparable ? base : undefined, spec);
  if (!isComparable) {
    const note =
      'The lesson came from an earlier tutor or had its problem edited, so changes to its wording and steps were not kept.';
    return { spec, removed: new Set(), notes: [note] };
  }
  const notes: string[] = [];
  const successors = aligned(base.steps, fresh.steps, asRenumbered);
  const pairsAt = (at: number) => {
    const [before, after] = [base.steps[at], fresh.steps[successors[at] ?? -1]];
    return before && after ? zipped(textsOf(before), textsOf(after)) : [];
  };
  const overall = [
    ...zipped(
      [base.problem ?? '', ...(base.answer?.values ?? [])],
      [fresh.problem ?? '', ...(fresh.answer?.values ?? [])],
    ),
    ...base.steps.flatMap((_, at) => pairsAt(at)),
  ];

  function carry<Key extends string>(
    keys: readonly Key[],
    [own, old, target]: (Partial<Record<Key, string>> | undefined)[],
    where: string,
    at?: number,
  ): void {
    for (const key of keys.filter((key) => own && old && own[key] !== old[key])) {
      const text = own?.[key];
      const isSameMove = skeletonOf(old?.[key] ?? '') === skeletonOf(target?.[key] ?? '') || at === undefined;
      const hasNumbers = numbersIn(text ?? '').length > 0;
      const renumbered = !hasNumbers
        ? text
        : isSameMove && keepsNumbered
          ? (renumbering(pairsAt(at ?? -1), base as MathSpec)(text ?? '') ??
            renumbering(overall, base as MathSpec)(text ?? ''))
          : undefined;
      if (!target || (hasNumbers && renumbered === undefined))
        notes.push(`Your wording of ${where} did not fit the new numbers, and was not kept: "${text}"`);
      else {
        target[key] = renumbered;
        if (!isSameMove)
          notes.push(`Your wording of ${where} was kept, but that step now does something else: read it again.`);
      }
    }
  }

  carry(['conceptTitle', 'educationalGoal', 'explanation'], [current, base, spec], 'the title or summary');
  const added: [number, Step][] = [];
  let reached = -1;
  for (const [at, step] of current.steps.entries()) {
    const origin = origins[at];
    const [old, target] = [base.steps[origin ?? -1], spec.steps[successors[origin ?? -1] ?? -1]];
    reached = successors[origin ?? -1] ?? reached;
    if (old) {
      carry(['stepTitle', 'instruction', 'visualFocus'], [step, old, target], `step ${at + 1}`, origin);
      carry(['prompt', 'hint'], [step.task, old.task, target?.task], `the task in step ${at + 1}`, origin);
      if (old.task && !step.task) delete target?.task;
    } else if (/\d/.test(JSON.stringify(step)))
      notes.push(`Your own step ${at + 1}, "${step.stepTitle}", rests on the old numbers, and was not kept.`);
    else added.push([reached + 1, step]);
  }
  const gone = new Set(
    base.steps.flatMap((_, at) => (origins.includes(at) ? [] : (spec.steps[successors[at] ?? -1] ?? []))),
  );
  for (const [place, step] of added.toReversed()) {
    spec.steps.splice(place, 0, step);
    for (const part of spec.parts ?? []) part.from += Number(part.from >= place);
  }
  return {
    spec,
    notes: [...new Set(notes)],
    removed: new Set(spec.steps.flatMap((step, at) => (gone.has(step) ? at : []))),
  };
}
