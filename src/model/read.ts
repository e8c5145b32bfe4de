// The model as reader: it says what is given and asked, and the tutor makes the lesson.
import type { MathSpec } from '../spec/schema.js';
import { describeError, describeFault, StepwiseError } from '../support/errors.js';
import { readingGuide } from '../tutor/guide/guide.js';
import { converse, type Review, unreadable } from './converse.js';
import { readByModel } from './notice.js';
import { DATA_RULE, type Material, materialPart, type Question } from './question.js';
import { fieldsOf, pick } from './reply.js';
import { listOf, record, text, texts } from './schemas.js';
import { type ModelOptions, type Service, serviceFor } from './settings.js';
import { PLAN_FIELDS, PLAN_GUIDE, planLesson, REFUSAL_RULE, reviewPlan } from './write/plan.js';

/** Makes the proved lesson for a reading that quotes its text, or throws what is wrong with it. */
export type Teacher = (reading: Record<string, unknown>) => Promise<MathSpec>;

const READ = ['text', 'quantities', 'facts', 'asks', 'unused', 'expect'];
/** A reading with one of these faults may be a misreading, which a lesson of the model's own would only hide. */
const DOUBTS = /^(misquoted|invented-number|dropped-number|untied-fact|assumed-goal|other-answer)$/;

/** So that the second request is no longer than the first may be. */
const LONGEST_FAULTS = 1500;

const instructions =
  (): string => `You read a mathematics problem for grades 6 to 10, so that a program can solve, prove and teach it. Reply with one JSON object, on one line.
${DATA_RULE}
${REFUSAL_RULE}

${readingGuide()}

Only if no reading can express the material, as with a topic or a "why" question, give the plan of a lesson instead:
${PLAN_GUIDE}`;

const COPY = `Read the problem in this. Begin with "text": the problem in full, followed by a sentence for each thing that only its diagram gives (a length, a mark, the order of points). Quote from that. Of several problems take the first, and say so in "notices".`;

// The kinds' own fields are left open: a union of them all is past what the services will compile.
const item = { ...record({ kind: text, words: text }, ['kind']), additionalProperties: true };
const quantity = { ...record({ name: text, label: text }), additionalProperties: true };
const FIELDS = { quantities: listOf(quantity), facts: listOf(item), asks: listOf(item), unused: texts, expect: texts };

/** The request that asks for a reading. */
export function readingQuestion(material: Material, options: ModelOptions = {}): Question {
  const isTyped = 'text' in material;
  return {
    role: 'fast',
    instructions: instructions(),
    parts: [materialPart(material, options), { text: isTyped ? 'Read this.' : COPY }],
    format: 'json',
    schema: record({ ...(!isTyped && { text }), ...FIELDS, ...PLAN_FIELDS }, []),
  };
}

/** The tutor cannot teach what the model wrote, so the model is to write the lesson. */
class Inexpressible extends StepwiseError {}

function faultyReading(error: StepwiseError, { name }: Service): Review<never> {
  const doubts = error.faults?.filter(({ code }) => DOUBTS.test(code)) ?? [];
  const faults = (error.faults?.map(describeFault).join('\n') ?? error.message).slice(0, LONGEST_FAULTS);
  if (doubts.length === 0) return { faults, error: new Inexpressible('declined', describeError(error)) };
  const isOfAnswer = doubts.some(({ code }) => code === 'other-answer');
  const message = `${name}'s reading did not pass its checks, so there is no lesson. ${error.message}`;
  const hint = 'Reword the problem, ask for the equation that it comes to, or use a stronger model.';
  return { faults, error: new StepwiseError('declined', message, { faults: isOfAnswer ? undefined : doubts, hint }) };
}

async function review(reply: string, material: Material, teach: Teacher, service: Service): Promise<Review<MathSpec>> {
  let fields: Record<string, unknown>;
  try {
    fields = fieldsOf(reply);
  } catch (error) {
    return unreadable(error);
  }
  const isReading = Array.isArray(fields.asks) ? fields.asks.length > 0 : 'facts' in fields;
  if (!isReading) return reviewPlan(reply, service);
  if ([fields.expect ?? []].flat().length === 0)
    return { faults: '"expect" is missing: give the answer that you get.' };
  const isTyped = 'text' in material;
  try {
    const spec = await teach({ ...pick(fields, READ), ...(isTyped && material) });
    const own = isTyped ? [] : [fields.notices ?? []].flat().slice(0, 2);
    const reader = readByModel(service.name, !isTyped);
    return {
      value: { ...spec, notices: [reader, ...own.map((each) => String(each).slice(0, 200)), ...(spec.notices ?? [])] },
    };
  } catch (error) {
    if (!(error instanceof StepwiseError)) throw error;
    if (error.code !== 'refuted') return faultyReading(error, service);
    error.message = `As ${service.name} read it: ${error.message}`;
    throw error;
  }
}

/** The tutor's lesson for a model's reading of one problem, or a plan if no reading expresses it. */
export async function readOrPlan(material: Material, teach: Teacher, options: ModelOptions): Promise<MathSpec> {
  const service = serviceFor(options);
  const reviewer = () => (reply: string) => review(reply, material, teach, service);
  const talk = { stage: 'Reading the problem', product: 'reading', mostRepairs: 1, reviewer };
  try {
    return (await converse({ ...talk, question: readingQuestion(material, options) }, options)).value;
  } catch (error) {
    if (!(error instanceof Inexpressible)) throw error;
    options.onProgress?.({
      kind: 'notice',
      text: `The tutor cannot teach the reading, so ${service.name} plans the lesson.`,
    });
    return planLesson(material, options);
  }
}
