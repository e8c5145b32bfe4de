// What a reader is shown while a task is open: enough to answer it, and not the working that it asks for.
import type { CheckedClaim, Lesson } from '../spec/checked.js';

const ARROW = /<?=>/;
const squeezed = (maths: string): string => maths.replace(/[\s*()]/g, '');

/** A claim as far as its first arrow or, if it has none, its first sign. */
const startOf = ({ claim }: CheckedClaim): string =>
  squeezed(claim.split(ARROW.test(claim) ? ARROW : /[=≈<>≤≥]/)[0] ?? '');

/** Whether the task of a step asks what comes of the line that a claim starts from. */
export function isAskedOf({ spec }: Lesson, step: number, claim: CheckedClaim): boolean {
  const [task, start] = [spec.steps[step]?.task, startOf(claim)];
  if (task?.kind === 'blank') {
    // As "c² = 25 and c > 0" takes up the "c² = 25" on which the working stopped.
    const last = spec.steps
      .slice(0, step)
      .flatMap(({ claims = [] }) => claims)
      .at(-1)
      ?.split(ARROW)[1];
    return [task.solves, last].some((line) => line && start.includes(squeezed(line)));
  }
  return task?.kind === 'choice' && task.options.every((option) => squeezed(option.claim).startsWith(start));
}

/** Whether the line that a claim starts from may be seen before the task of its step is done. */
export function isGiven(lesson: Lesson, step: number, claim: CheckedClaim): boolean {
  const { steps, problem, parts = [] } = lesson.spec;
  const task = steps[step]?.task;
  // During a match the figure may contradict it.
  if (!task || task.kind === 'match') return !task;
  // A value such as `lcm(28, 32)` says nothing on a line by itself.
  if (task.kind === 'blank' && !task.solves && !ARROW.test(claim.claim)) return false;
  const said = [
    ...(lesson.spec.question ? [] : [problem, ...parts.map((part) => part.problem)]),
    ...steps.slice(0, step).map(({ instruction }) => instruction),
  ];
  return isAskedOf(lesson, step, claim) || said.some((text) => text && squeezed(text).includes(startOf(claim)));
}
