import { sceneGuide } from '../../spec/guide.js';
import type { Lesson } from '../../spec/lesson.js';
import type { MathSpec } from '../../spec/schema.js';
import { converse, MOST_REPAIRS } from '../converse.js';
import { asData, DATA_RULE, type Part } from '../question.js';
import { type ModelOptions, serviceFor } from '../settings.js';
import { Commitments } from './commitments.js';
import { draftReviewer, lessonParts } from './drafts.js';

export interface WrittenLesson {
  /** Proved, or else the last draft that was neither refuted nor weakened. */
  readonly lesson: Lesson;
  readonly repairs: number;
}

const FINISH = `You are given the plan of a mathematics lesson for grades 6 to 10. Finish it: add "scene" and "goal", and give the
steps their objects, claims and tasks. Reword the steps to suit the figure and the markup. Keep any "goal", "problem"
and "assume" word for word, and define their letters in the scene where they stand for measurements.`;

const REVISE = `You are given a mathematics lesson for grades 6 to 10, and a teacher's feedback on it. Make the change to the
lesson that the feedback describes, and no other. If it is only about looks, leave the steps and claims as they are.
Change "goal", "problem" and "answer" only if it asks for other mathematics. If it is not a change to this lesson, or
a MathSpec cannot express it, reply {"refusal": "the reason in one sentence"}.`;

const DESCRIPTIVE = ['conceptTitle', 'educationalGoal', 'explanation', 'visualSpec', 'theme'];

// There is no response schema: a scene is made of records and unions, which the services' schemas express poorly.
const questionFor = (task: string, parts: readonly Part[]) =>
  ({
    role: 'strong',
    format: 'json',
    instructions: `${task}
Reply with the whole MathSpec as one JSON object. A proof checker tests it, and sends back any faults. Never mend one by
dropping or weakening the goal, the problem or the answer, or by adding an assumption.
${DATA_RULE}

${sceneGuide()}`,
    parts,
  }) as const;

/** Stage 2: a strong model writes the scene and the claims for a plan, and mends what the kernel finds. */
export async function writeScene(plan: MathSpec, options: ModelOptions = {}): Promise<WrittenLesson> {
  const { value, repairs } = await converse(
    {
      question: questionFor(FINISH, lessonParts(plan, 'the plan')),
      stage: 'Writing the scene',
      product: 'lesson',
      mostRepairs: MOST_REPAIRS,
      reviewer: () =>
        draftReviewer(
          plan,
          [...DESCRIPTIVE, 'steps', 'goal', 'problem', 'answer', 'assume'],
          new Commitments(plan),
          serviceFor(options),
        ),
    },
    options,
  );
  return { lesson: value, repairs };
}

/** Rewrites a lesson as the feedback asks. The first draft may change what is proved, but its repairs may not. */
export async function reviseLesson(
  spec: MathSpec,
  feedback: string,
  options: ModelOptions = {},
): Promise<WrittenLesson> {
  const { value, repairs } = await converse(
    {
      question: questionFor(REVISE, [...lessonParts(spec, 'the lesson'), asData('the feedback', feedback)]),
      stage: 'Revising the lesson',
      product: 'lesson',
      mostRepairs: MOST_REPAIRS,
      reviewer: () => draftReviewer(spec, DESCRIPTIVE, new Commitments(), serviceFor(options)),
    },
    options,
  );
  return { lesson: value, repairs };
}
