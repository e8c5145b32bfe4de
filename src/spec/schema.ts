import * as z from 'zod/mini';
import { CURVES, type Curve } from '../kernel/euclid/construction.js';

export const FORMAT_VERSION = 1;
export const COLORS = ['blue', 'orange', 'green', 'purple', 'red', 'yellow', 'grey', 'ink'] as const;
export const ANSWER_KINDS = [
  'roots',
  'system',
  'value',
  'expression',
  'inequality',
  'none',
  'all',
  'point',
  'line',
  'ratio',
  'union',
  'boolean',
  'list',
] as const;

const about = <Schema extends z.ZodMiniType>(schema: Schema, description: string): Schema => {
  z.globalRegistry.add(schema as z.ZodMiniType, { description });
  return schema;
};
const maybe = <Schema extends z.ZodMiniType>(schema: Schema, description?: string) =>
  description ? about(z.optional(schema), description) : z.optional(schema);
const strings = () => z.array(z.string());
const filled = () => z.string().check(z.regex(/\S/));
const marks = () => z.number().check(z.gte(1), z.lte(3), z.multipleOf(1));

function buildSchemas() {
  const param = z.object({
    min: z.number(),
    max: z.number(),
    value: about(z.number(), 'where it starts'),
    step: maybe(z.number().check(z.positive()), 'slider step'),
    integer: maybe(z.boolean(), 'whole numbers only'),
    label: maybe(z.string()),
    unit: maybe(z.string()),
  });
  const styledObject = z.object({
    is: about(z.string(), 'its definition'),
    name: maybe(
      z.string(),
      'what displayed claims call it, such as "big square"; without it they show its key, such as t1',
    ),
    color: maybe(z.enum(COLORS)),
    colors: maybe(z.record(z.string(), z.enum(COLORS)), 'for a diagram: a new colour by part, kind of shape or colour'),
    label: maybe(z.string(), 'text beside it'),
    fill: maybe(z.enum(['none', 'strong'])),
    stroke: maybe(z.enum(['dashed', 'thin', 'thick', 'none'])),
    drag: maybe(
      z.union([z.boolean(), z.string(), strings()]),
      'for a point: the parameter that dragging it changes, or a list of two',
    ),
    open: maybe(z.boolean(), 'for a point: a hollow dot'),
    ticks: maybe(marks(), 'segments or angles with the same count must be equal'),
    chevrons: maybe(marks(), 'segments with the same count must be parallel'),
    when: maybe(z.string(), 'drawn only while this statement holds'),
    key: maybe(z.string(), 'it glides from the object with the same key in the step before'),
  });
  const scene = z.object({
    params: maybe(z.record(z.string(), param), 'the numbers that the reader can change'),
    objects: z.record(z.string(), z.union([z.string(), z.number(), styledObject])),
  });
  const asked = { prompt: filled(), hint: maybe(z.string()) };
  const blank = z.object({
    kind: z.literal('blank'),
    ...asked,
    answer: about(
      z.string(),
      'a number, or an expression in the parameters (the reader types its value, so show the numbers)',
    ),
    equals: maybe(z.string(), 'the working that the answer must equal, not the answer again'),
    solves: maybe(z.string(), 'instead of equals: an equation in one letter whose only solution is the answer'),
  });
  const option = z.object({ text: maybe(z.string()), claim: z.string(), feedback: maybe(z.string()) });
  const choice = z.object({
    kind: z.literal('choice'),
    ...asked,
    options: about(z.array(option).check(z.minLength(2), z.maxLength(8)), 'exactly one claim is true'),
  });
  const match = z.object({
    kind: z.literal('match'),
    ...asked,
    target: about(z.string(), 'a statement in the parameters that the handles can reach'),
  });
  const task = z.discriminatedUnion('kind', [blank, choice, match]);
  const step = z.object({
    stepTitle: z.string(),
    instruction: about(z.string(), 'one idea, in about 40 words'),
    visualFocus: maybe(z.string(), 'what to look at, in words'),
    show: maybe(strings(), 'objects that appear, and stay in later steps'),
    hide: maybe(strings(), 'objects that go'),
    only: maybe(strings(), 'hides all other objects'),
    highlight: maybe(strings(), 'objects stressed in this step'),
    move: maybe(z.record(z.string(), z.union([z.string(), strings()])), 'object: motion or list of motions'),
    controls: maybe(strings(), 'parameters that can be changed here (default: all that affect the step)'),
    set: maybe(z.record(z.string(), z.number()), 'values that parameters take as the step opens'),
    afterAnswer: maybe(z.boolean(), 'the answer comes before this closing step'),
    claims: maybe(strings(), 'statements that are proved and shown'),
    task: maybe(task, 'asked before the instruction and claims are shown'),
  });
  const answer = z.object({
    kind: z.enum(ANSWER_KINDS),
    text: about(
      z.string(),
      'a sentence shown beside the answer, which is printed from values; it must agree with them',
    ),
    values: about(strings(), 'plain expressions'),
    unit: maybe(z.string()),
  });
  const part = z.object({
    label: about(filled(), 'such as "a"'),
    from: about(z.number().check(z.gte(0), z.multipleOf(1)), 'the index of its first step'),
    problem: z.string(),
    answer,
    goal: strings(),
    assume: maybe(strings()),
  });
  const mark = z.object({
    role: z.enum(['given', 'asked', 'aside']),
    from: z.number(),
    to: z.number(),
    says: maybe(z.string()),
  });
  const proofLine = z.object({
    statement: z.string(),
    reason: about(z.string(), 'an id from the list of reasons'),
    from: maybe(z.array(z.number()), 'the numbers of earlier lines, counted from 1'),
  });
  const curve = z.object({ is: z.enum(Object.keys(CURVES) as Curve['is'][]), of: z.string(), by: maybe(z.number()) });
  const placement = z.object({ point: z.string(), on: z.array(curve), at: z.array(z.number()) });
  const spec = z.object({
    formatVersion: maybe(z.number()),
    conceptTitle: filled(),
    educationalGoal: maybe(z.string()),
    explanation: maybe(z.string()),
    source: maybe(z.object({ mode: z.enum(['Text', 'URL', 'Image']), data: z.string() })),
    author: maybe(z.string()),
    reading: maybe(z.record(z.string(), z.unknown()), 'the Problem that the tutor taught: see `stepwise read`'),
    question: maybe(z.object({ text: z.string(), marks: z.array(mark) }), "a word problem's own words"),
    problem: maybe(z.string(), 'the problem as read, if there is a result to find'),
    answer: maybe(answer),
    goal: maybe(strings(), 'the claims that the lesson is about'),
    assume: maybe(strings(), 'side conditions, shown with the goal'),
    parts: maybe(
      z.array(part).check(z.maxLength(26)),
      'in place of problem and goal, for (a), (b)…: each { label, from (index of its first step), problem, answer, goal }; answer then lists all their values',
    ),
    letters: maybe(strings(), '["e"] if e is a letter, not the constant'),
    notices: maybe(strings(), 'remarks on how the problem was read'),
    given: maybe(strings(), 'with proof: what is given about the figure'),
    proof: maybe(z.array(proofLine), 'a two-column proof of the goal'),
    figure: maybe(z.array(placement), 'with proof: how its points are placed; without it they are placed for you'),
    scene: maybe(scene),
    steps: z.array(step).check(z.minLength(1)),
    tryNext: maybe(z.record(z.string(), z.unknown())),
    visualSpec: maybe(
      z.object({
        elements: maybe(z.array(z.unknown())),
        interactions: maybe(z.array(z.unknown())),
        mathLogic: maybe(z.string()),
      }),
    ),
    theme: maybe(
      z.object({
        mode: maybe(z.enum(['light', 'dark'])),
        textScale: maybe(z.number().check(z.gte(0.5), z.lte(3))),
        grid: maybe(z.boolean()),
      }),
    ),
  });
  return { spec, scene, param, styledObject, step, task, blank, choice, match, answer };
}

type Schemas = ReturnType<typeof buildSchemas>;
let built: Schemas | undefined;

/** Built on first use, so that importing the types and constants costs nothing. */
export function schemas(): Schemas {
  built ??= buildSchemas();
  return built;
}

export type MathSpec = z.infer<Schemas['spec']>;
export type Step = z.infer<Schemas['step']>;
export type Task = z.infer<Schemas['task']>;
export type Answer = z.infer<Schemas['answer']>;
export type AnswerKind = Answer['kind'];
export type Scene = z.infer<Schemas['scene']>;
export type SceneParam = z.infer<Schemas['param']>;
export type StyledObject = z.infer<Schemas['styledObject']>;
export type SceneObject = Scene['objects'][string];
