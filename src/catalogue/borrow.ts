import { checkLesson } from '../spec/lesson.js';
import type { MathSpec, Step } from '../spec/schema.js';
import type { Example } from './examples.js';
import { matchLesson } from './match.js';

/** The built-in lesson on the concept that a spec's title or original request names. */
export function lessonOnConcept({ conceptTitle, source }: MathSpec): Example | undefined {
  const names = [conceptTitle, ...conceptTitle.split(/\s*[:(]\s*|\s+[-–—]\s+/, 1)];
  if (source?.mode === 'Text') names.push(source.data);
  return names.map(matchLesson).find(Boolean);
}

/** The moves of several steps, made in one. */
export function mergedMoves(steps: readonly Step[]): Step['move'] {
  const moves = new Map<string, string[]>();
  for (const [object, motions] of steps.flatMap((step) => Object.entries(step.move ?? {}))) {
    moves.set(object, [...(moves.get(object) ?? []), motions].flat());
  }
  return moves.size > 0 ? Object.fromEntries(moves) : undefined;
}

/** The spec's own words beside the example's figure, whose stages are spread evenly over the spec's steps. */
export function withFigureOf(example: Example, spec: MathSpec): MathSpec {
  const stages = example.spec.steps;
  const shown = checkLesson(example.spec).figure?.steps ?? [];
  const last = spec.steps.length - 1;
  const stageAt = (step: number): number => (last === 0 ? 0 : Math.round((step * (stages.length - 1)) / last));
  const steps = spec.steps.map((step, at) => ({
    ...step,
    only: [...(shown[stageAt(at)]?.visible ?? [])],
    move: mergedMoves(stages.slice(at === 0 ? 0 : stageAt(at - 1) + 1, stageAt(at) + 1)),
  }));
  return { ...spec, scene: structuredClone(example.spec.scene), steps };
}
