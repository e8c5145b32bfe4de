// Matches the steps and the numbers of two lessons that differ in their numbers, or in a few edits.
import type { MathSpec, Step } from '../../spec/schema.js';

const NUMBER = /(?<![A-Za-z_\d.])\d+(?:\.\d+)?/g;

export const skeletonOf = (text: string): string => text.replace(NUMBER, '#');
export const numbersIn = (text: string): string[] => text.match(NUMBER) ?? [];

/** For each step of `from`, the index of its like in `to`, in order. */
export function aligned(
  from: readonly Step[],
  to: readonly Step[],
  likeness: (a: Step, b: Step) => number,
): (number | undefined)[] {
  const best = Array.from({ length: from.length + 1 }, () => new Array<number>(to.length + 1).fill(0));
  const at = (i: number, j: number): number => best[i]?.[j] ?? 0;
  const paired = (i: number, j: number): number => likeness(from[i] as Step, to[j] as Step) + at(i + 1, j + 1);
  for (let i = from.length - 1; i >= 0; i--)
    for (let j = to.length - 1; j >= 0; j--)
      (best[i] as number[])[j] = Math.max(at(i + 1, j), at(i, j + 1), paired(i, j));
  const places: (number | undefined)[] = from.map(() => undefined);
  for (let [i, j] = [0, 0]; i < from.length && j < to.length; ) {
    if (paired(i, j) === at(i, j) && paired(i, j) > at(i + 1, j + 1)) places[i++] = j++;
    else if (at(i, j + 1) === at(i, j)) j++;
    else i++;
  }
  return places;
}

const sameness = (a: Step, b: Step, as: (text: string) => string): number =>
  Number(as(a.stepTitle) === as(b.stepTitle)) +
  Number(as(a.instruction) === as(b.instruction)) +
  Number((a.claims ?? []).some((claim) => b.claims?.map(as).includes(as(claim))));

/** The same step, perhaps reworded. One with no claims that was wholly rewritten is known by its picture. */
export const asEdited = (a: Step, b: Step): number =>
  sameness(a, b, String) || (a.only && !a.claims && String(a.only) === String(b.only) ? 0.1 : 0);

/** The same move with other numbers. "Add 5" takes the place of "Subtract 3" for want of a better. */
export const asRenumbered = (a: Step, b: Step): number => sameness(a, b, skeletonOf) + 0.1;

/** Puts the new lesson's numbers for the old one's in a text. Undefined if one of them has no single successor. */
export function renumbering(
  pairs: readonly (readonly [string, string])[],
  old: MathSpec,
): (text: string) => string | undefined {
  const successors = new Map<string, Set<string>>();
  for (const [before, after] of pairs.filter(([a, b]) => skeletonOf(a) === skeletonOf(b))) {
    const fresh = numbersIn(after);
    for (const [at, number] of numbersIn(before).entries())
      successors.set(number, (successors.get(number) ?? new Set<string>()).add(fresh[at] as string));
  }
  const own = new Set(numbersIn(JSON.stringify([old.problem, old.answer, old.steps.map(({ claims }) => claims)])));
  const isClear = (number: string): boolean => (successors.get(number)?.size ?? (own.has(number) ? 0 : 1)) === 1;
  return (text) =>
    numbersIn(text).every(isClear)
      ? text.replace(NUMBER, (number) => [...(successors.get(number) ?? [number])].join())
      : undefined;
}
