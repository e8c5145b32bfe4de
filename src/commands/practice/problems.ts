// Finds, proves and orders the problems of a practice set.
import type { Lesson } from '../../spec/checked.js';
import { checkLesson } from '../../spec/lesson.js';
import { StepwiseError } from '../../support/errors.js';
import type { SolvedProblem } from '../../tutor/agree.js';
import { taskOf } from '../../tutor/mark/task.js';
import type { Task } from '../../tutor/problem/working.js';
import { taughtOrNot } from '../../tutor/teach.js';
import { tell } from '../../tutor/tell/lesson.js';
import { proofVariants } from '../../tutor/vary/proofs.js';
import { seeded } from '../../tutor/vary/random.js';
import { variantsOf } from '../../tutor/vary.js';

export interface Exercise {
  readonly text: string;
  /** Its worked lesson, which the kernel has proved. */
  readonly lesson: Lesson;
  /** What a pupil's lines are marked against. A proof has its lesson's givens instead. */
  readonly task: () => Task | undefined;
  readonly difficulty: number;
}

/** Gives exercises like one problem, for as long as it can. */
export type Source = (seed: string) => Iterator<Exercise>;

export function provedLesson(write: () => Lesson['spec']): Lesson | undefined {
  try {
    const lesson = checkLesson(write());
    return lesson.report.status === 'proved' ? lesson : undefined;
  } catch (error) {
    if (error instanceof StepwiseError) return undefined;
    throw error;
  }
}

/** So many in a row are not proved that no more are tried. */
const MOST_UNPROVED = 20;

export const like = (original: SolvedProblem): Source =>
  function* (seed) {
    let unproved = 0;
    for (const { problem, parts, difficulty } of variantsOf(original, seeded(`${seed} ${original.problem.text}`))) {
      const lesson = provedLesson(() => tell(problem, parts));
      unproved = lesson ? 0 : unproved + 1;
      if (lesson) yield { text: problem.text, lesson, task: () => taskOf(parts), difficulty };
      else if (unproved > MOST_UNPROVED) return;
    }
  };

/** `spec` is the tutor's proof for the problem. */
export const likeProof = (text: string, spec: Lesson['spec']): Source =>
  function* (seed) {
    for (const variant of proofVariants(text, spec, seeded(`${seed} ${text}`), taughtOrNot)) {
      const lesson = provedLesson(() => variant.spec);
      const difficulty = Math.log1p(Number(variant.spec.answer?.values[0]) || 0) + (variant.spec.proof?.length ?? 0);
      if (lesson) yield { text: variant.text, lesson, task: () => undefined, difficulty };
    }
  };

/** Takes from each source in turn. The sources go from easy to hard, and so does what each one gives. */
export async function gather(
  sources: readonly Source[],
  count: number,
  seed: string,
  signal?: AbortSignal,
): Promise<Exercise[]> {
  const piles = sources.map((source) => ({ more: source(seed), taken: [] as Exercise[] }));
  const texts = new Set<string>();
  for (let open = piles, turn = 0; open.length > 0 && texts.size < count; turn++) {
    const pile = open[turn % open.length] as (typeof piles)[number];
    const next = pile.more.next();
    if (next.done) open = open.filter((each) => each !== pile);
    else if (!texts.has(next.value.text)) pile.taken.push(next.value);
    if (!next.done) texts.add(next.value.text);
    // A long set must leave room for Ctrl-C.
    if (turn % 25 === 24) await new Promise(setImmediate);
    signal?.throwIfAborted();
  }
  return piles.flatMap(({ taken }) => taken.sort((a, b) => a.difficulty - b.difficulty));
}
