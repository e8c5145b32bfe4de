import { checkLesson } from '../../spec/lesson.js';
import { PROBLEM_FORMS } from '../../spec/problem.js';
import { readSpec } from '../../spec/read.js';
import { ANSWER_KINDS, FORMAT_VERSION, type MathSpec } from '../../spec/schema.js';
import { StepwiseError } from '../../support/errors.js';
import { converse, type Review, unreadable } from '../converse.js';
import { DATA_RULE, type Material, materialPart } from '../question.js';
import { fieldsOf, pick, refusalIn } from '../reply.js';
import { record, text, texts } from '../schemas.js';
import { type ModelOptions, type Service, serviceFor } from '../settings.js';

export const UNCHECKED_ANSWER = "'s answer is not proved yet.";

export const REFUSAL_RULE = `If the material holds no mathematical problem or topic, or you cannot read it with certainty, give only "refusal",
with the reason in one sentence. Never invent a lesson in its place.`;

export const PLAN_GUIDE = `- conceptTitle, educationalGoal, explanation.
- steps: 4 to 7, each one idea in about 40 words, in plain text. One figure lasts through them. The first states the
  question in full, and the last the result.
- visualSpec: what is drawn, what the student can drag, and the mathematics that links them.
- notices: only if you chose one of several problems (take the first) or one of several readings, say which.

These go to a proof checker. Write them in plain notation: 2x + 3, x^2, sqrt(2), pi, 30°, <=, !=, and, or, =>, <=>.
- If there is a result to find: "problem", as one of ${PROBLEM_FORMS.join(', ')}. find(e, given, …) asks for the value
  of e that the given equations force, as in find(w*h, w = 4, 2w + 2h = 18). Use single letters and no units, and copy
  the numbers as they are given. Also give "answer", whose "values" are exact unless the problem rounds.
- If a formula is to be shown or proved: "goal", with the formula exactly as it is given, even if you think it false,
  and "assume" for conditions on its letters, such as "x > 0". For any other topic leave "goal" out.`;

const INSTRUCTIONS = `You plan a short visual lesson in mathematics for a student in grades 6 to 10. Reply with JSON.
${DATA_RULE}

${REFUSAL_RULE} Otherwise leave "refusal" out, and give:
${PLAN_GUIDE}`;

// Nothing is required at the top, or a model could not refuse.
export const PLAN_FIELDS = {
  refusal: text,
  conceptTitle: text,
  educationalGoal: text,
  explanation: text,
  problem: text,
  answer: record({ kind: { ...text, enum: ANSWER_KINDS }, text, values: texts, unit: text }, [
    'kind',
    'text',
    'values',
  ]),
  goal: texts,
  assume: texts,
  notices: texts,
  steps: { type: 'array', items: record({ stepTitle: text, instruction: text, visualFocus: text }) },
  visualSpec: record({ elements: texts, interactions: texts, mathLogic: text }),
};

/** A plan is printed before its lesson is proved, so its answer is checked now. */
function reviewAnswer(plan: MathSpec, name: string): Review<MathSpec> {
  const { conceptTitle, problem, answer, assume } = plan;
  if (!answer && problem === undefined) return { value: plan };
  const unanswered = { ...plan, answer: undefined, goal: undefined };
  try {
    const { claims, reasons } = checkLesson({
      conceptTitle,
      problem,
      answer,
      assume,
      steps: [{ stepTitle: '', instruction: '' }],
    }).report;
    if (claims.some(({ status }) => status === 'refuted')) {
      const faults = reasons.filter((reason) => !reason.includes('no goal')).join('\n');
      return {
        faults,
        error: new StepwiseError('refuted', `${name}'s answer is wrong, so it gave no plan.\n${faults}`, {
          hint: 'Try again, or name a stronger model.',
        }),
      };
    }
    const isProved = !answer || (claims.length > 0 && claims.every(({ status }) => status === 'proved'));
    return { value: isProved ? plan : { ...plan, notices: [...(plan.notices ?? []), name + UNCHECKED_ANSWER] } };
  } catch (error) {
    return { faults: unreadable(error).faults ?? '', value: { ...unanswered, problem: undefined } };
  }
}

export function reviewPlan(reply: string, { name, engine }: Service): Review<MathSpec> {
  try {
    const fields = fieldsOf(reply);
    const refusal = refusalIn(fields);
    if (refusal) {
      throw new StepwiseError('not-maths', `${name} found no maths problem in this: ${refusal}`, {
        hint: 'Give a problem or a topic, such as "why do the angles of a triangle make 180°?".',
      });
    }
    const { steps, ...rest } = readSpec(pick(fields, Object.keys(PLAN_FIELDS).slice(1)));
    const outline = steps.map(({ stepTitle, instruction, visualFocus }) => ({ stepTitle, instruction, visualFocus }));
    return reviewAnswer({ formatVersion: FORMAT_VERSION, ...rest, author: engine, steps: outline }, name);
  } catch (error) {
    return unreadable(error);
  }
}

/** Stage 1: a fast model reads the input and plans a lesson, with no scene yet. */
export async function planLesson(material: Material, options: ModelOptions = {}): Promise<MathSpec> {
  const parts = [materialPart(material, options), { text: 'Plan the lesson for this.' }];
  const question = {
    role: 'fast',
    instructions: INSTRUCTIONS,
    parts,
    format: 'json',
    schema: record(PLAN_FIELDS, []),
  } as const;
  const reviewer = () => (reply: string) => reviewPlan(reply, serviceFor(options));
  return (
    await converse({ question, stage: 'Planning the lesson', product: 'plan', mostRepairs: 1, reviewer }, options)
  ).value;
}
