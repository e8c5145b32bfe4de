import { isDeepStrictEqual as isSame } from 'node:util';
import type { MathSpec } from '../../spec/schema.js';

const shown = (value: unknown): string =>
  [value ?? 'nothing']
    .flat()
    .map((item) => (typeof item === 'string' ? item : JSON.stringify(item)))
    .join('; ');

function among(what: string, before: ReadonlyMap<string, unknown>, after: ReadonlyMap<string, unknown>): string[] {
  const groups = {
    Added: [...after.keys()].filter((name) => !before.has(name)),
    Changed: [...after.keys()].filter((name) => before.has(name) && !isSame(before.get(name), after.get(name))),
    Removed: [...before.keys()].filter((name) => !after.has(name)),
  };
  return Object.entries(groups).flatMap(([verb, names]) =>
    names.length > 0 ? `${verb} ${what}${names.length > 1 ? 's' : ''} ${names.join(', ')}.` : [],
  );
}

/** What a revision changed, found by comparing and not taken on the model's word. */
export function differences(before: MathSpec, after: MathSpec): string[] {
  const field = (name: string, read: (spec: MathSpec) => unknown): string[] =>
    isSame(read(before), read(after)) ? [] : [`The ${name} is now ${shown(read(after))} (was ${shown(read(before))}).`];
  const named = (what: string, read: (spec: MathSpec) => object | undefined): string[] =>
    among(what, new Map(Object.entries(read(before) ?? {})), new Map(Object.entries(read(after) ?? {})));
  const steps = named('step', (spec) => Object.fromEntries(spec.steps.map((step) => [`"${step.stepTitle}"`, step])));
  const summary = (spec: MathSpec) => [spec.educationalGoal, spec.explanation];
  return [
    ...field('title', (spec) => spec.conceptTitle),
    ...field('problem', (spec) => spec.problem),
    ...field('answer', (spec) => spec.answer?.text),
    ...field('goal', (spec) => spec.goal),
    ...field('assumption', (spec) => (spec.assume?.length ? spec.assume : undefined)),
    ...field('theme', (spec) => spec.theme),
    ...(steps.length > 0 || isSame(before.steps, after.steps) ? steps : ['Rearranged the steps.']),
    ...named('parameter', (spec) => spec.scene?.params),
    ...named('object', (spec) => spec.scene?.objects),
    ...(isSame(summary(before), summary(after)) ? [] : ['Reworded the summary.']),
  ];
}

export function kindOfChange(before: MathSpec, after: MathSpec): 'cosmetic' | 'structural' {
  const substance = ({ steps, goal, problem, answer, assume = [], scene }: MathSpec) => [
    [steps, goal, problem, answer, assume],
    Object.fromEntries(
      Object.entries(scene?.objects ?? {}).map(([name, object]) => [
        name,
        typeof object === 'object' ? object.is : String(object),
      ]),
    ),
  ];
  return isSame(substance(before), substance(after)) ? 'cosmetic' : 'structural';
}
