import * as z from 'zod/mini';
import { FUNCTIONS } from '../expr/functions.js';
import { DIAGRAMS } from './diagrams/index.js';
import { FIGURE_EXAMPLE, PROBLEM_EXAMPLE } from './guide-examples.js';
import { PROBLEM_FORMS } from './problem.js';
import { CONSTRUCTIONS, SOLIDS } from './scene/constructions.js';
import { GRAPH } from './scene/graph.js';
import { MEASURES, RELATIONS } from './scene/measures.js';
import { MOTIONS } from './scene/motions.js';
import { schemas } from './schema.js';

interface JsonSchema {
  readonly type?: string | readonly string[];
  readonly description?: string;
  readonly enum?: readonly string[];
  readonly const?: string;
  readonly items?: JsonSchema;
  readonly properties?: Readonly<Record<string, JsonSchema>>;
  readonly required?: readonly string[];
}

const jsonSchemaOf = (schema: z.ZodMiniType): JsonSchema => z.toJSONSchema(schema, { io: 'input' }) as JsonSchema;

export const specJsonSchema = (): object => jsonSchemaOf(schemas().spec);

const code = (text: string): string => `\`${text}\``;

/** Authors write °, % and !. By name, `degrees` reads as a conversion to degrees, the opposite of what it is. */
const WRITTEN_AS_SIGNS = ['degrees', 'percent', 'factorial'];

/** Claims of each kind. All of them are tested to be proved. */
export const CLAIM_EXAMPLES = [
  '(x + 1)^2 = x^2 + 2x + 1',
  'x^2 = 9 <=> x = 3 or x = -3',
  'sqrt(x) = 3 => x = 9',
  'x + 1 = x <=> false',
  'sqrt(2) ≈ 1.41',
  'sin(30°) = 50%',
  '6 : 9 = 2 : 3',
  'sum(k, k in 1..4) = 10',
  'probability(a + b = 7, a in 1..6, b in 1..6) = 1/6',
] as const;

/** The fields of an object in the schema. Those with nothing to explain share a line. */
function fieldsOf(schema: z.ZodMiniType, omitted: readonly string[] = []): string {
  const { properties = {}, required = [] } = jsonSchemaOf(schema);
  const fields = Object.entries(properties).filter(([name]) => !omitted.includes(name));
  const named = fields.map(([name, { type, description, enum: values }]) => {
    const label = code(`${name}${type === 'array' ? '[]' : ''}${required.includes(name) ? '' : '?'}`);
    return { label, about: values?.join(', ') ?? description };
  });
  const plain = named.filter(({ about }) => !about).map(({ label }) => label);
  const explained = named.filter(({ about }) => about).map(({ label, about }) => `${label}: ${about}`);
  return [...(plain.length > 0 ? [plain.join(', ')] : []), ...explained].map((line) => `- ${line}`).join('\n');
}

function wordsOf(words: readonly { signature: string; summary?: string }[]): string {
  const spelled = (signature: string): string =>
    signature
      .split(/(?<=\)) or /)
      .map(code)
      .join(' or ');
  const plain = words.filter(({ summary }) => !summary).map(({ signature }) => spelled(signature));
  const explained = words
    .filter(({ summary }) => summary)
    .map(({ signature, summary }) => `${spelled(signature)}: ${summary}`);
  return [...explained, ...(plain.length > 0 ? [plain.join(', ')] : [])].map((line) => `- ${line}`).join('\n');
}

/** JSON with whatever fits on a line kept on one. */
function compactJson(value: unknown, indent = ''): string {
  const flat = JSON.stringify(value, undefined, 1).replace(/\n\s*/g, ' ').replace(/\[ /g, '[').replace(/ \]/g, ']');
  if (typeof value !== 'object' || value === null || flat.length + indent.length <= 110) return flat;
  const isList = Array.isArray(value);
  const lines = Object.entries(value).map(
    ([key, item]) => `${indent} ${isList ? '' : `"${key}": `}${compactJson(item, `${indent} `)}`,
  );
  return `${isList ? '[' : '{'}\n${lines.join(',\n')}\n${indent}${isList ? ']' : '}'}`;
}

export const example = (spec: object): string => `\`\`\`json\n${compactJson(spec)}\n\`\`\``;

/** How to write a MathSpec, in Markdown, short enough for a prompt. */
export function sceneGuide(): string {
  const { spec, param, styledObject, step, blank, choice, match, answer } = schemas();
  const taskFields = (task: z.ZodMiniType): string =>
    fieldsOf(task, ['kind', 'prompt', 'hint']).replace(/^- /gm, '').replaceAll('\n', '; ');
  return `# Writing a lesson

A lesson is a MathSpec: JSON with no code. Every claim in it is checked for every position of every handle. It is
**proved** only if it has a goal, and the goal, the claims, the answer, the tasks and the labels all hold. Below,
\`?\` marks an optional field and \`[]\` a list.

${example(FIGURE_EXAMPLE)}

## The spec

${fieldsOf(spec, ['given', 'proof', 'figure', 'formatVersion', 'source', 'author', 'reading', 'question', 'tryNext', 'visualSpec'])}

\`assume\` takes only \`<\`, \`<=\`, \`!=\` and \`integer(n)\` about free letters. Any other hypothesis goes in the claim: \`H => C\`.
A hypothesis must be able to hold, and no option of an \`or\` may be padding.
Geometry with reasons has \`given\` and \`proof\`: see the guide's topic \`proof\` (\`stepwise guide --proofs\`).

## Claims

${CLAIM_EXAMPLES.map((claim) => `- ${code(claim)}`).join('\n')}

A letter that is not a parameter or an object is free: the claim must hold for all its values. So a step in solving is
an equivalence, never a bare \`2x = 8\`. When a claim starts where the one before ended, they are shown as one column of
working. An angle without \`°\` is in radians. There are also \`and\`, \`not\`, \`±\`, \`n!\`, \`pi\`, \`count(statement, a in 1..6)\`,
\`integer\`, \`prime\`, \`even\`, \`odd\`, \`rational\`, \`irrational\`, \`divides(a, b)\` and these functions: ${[...FUNCTIONS.keys()].filter((name) => !WRITTEN_AS_SIGNS.includes(name)).join(', ')}.

## The scene

\`scene.params\` maps names to numbers that the reader can change. Choose ranges in which the figure never collapses.
The page states a range beside the goal, unless the goal is proved without it.

${fieldsOf(param)}

\`scene.objects\` maps names, in any order, to a definition (a number such as \`"length(A, B)"\`, a figure or a diagram) or to:

${fieldsOf(styledObject)}

A label that is a number or an expression must be its object's length, angle, area, coordinates or equation, and
one that compares must be true. A letter in a label means that measure in every claim. A point named by a capital is labelled with it, unless its label is \`""\`.
\`{angle(A, B, C)}\` shows degrees, with the sign.
Polygons and circles are tinted unless \`fill\` is \`none\`. The page places labels and fits the frame.

### Figures

The plane has y upwards. Wherever a line is wanted, two points will do.

${wordsOf([...CONSTRUCTIONS, GRAPH])}

### Measures and relations

${wordsOf([...MEASURES, ...RELATIONS])}
- Solids, which are measured but not drawn: ${SOLIDS.map(({ signature }) => code(signature)).join(', ')}

### Motions

${wordsOf(MOTIONS)}

In a step's \`move\` the object glides and stays there: claims from that step on see it in its new place, and the goal sees
it where it began. Objects defined from it do not follow. A graph can only slide. With an object as its first argument, as in
\`turn(t1, P, 90°)\` or \`scale(t1, P, 2)\`, a motion defines a moved copy.

### Diagrams

Each has a panel of its own. To change one, swap it for another with \`only\`.
Parameters move fractionBars, fractionGrid, numberJumps, pointShift, shape, bars and dotPlot. They move balance, areaModel,
algebraTiles, factorChips, expressionTree, barModel, tape, table and chips if the last argument is \`"live"\`, or gives a letter its value: \`x = t\`.

${wordsOf(DIAGRAMS.filter(({ isUnlisted }) => !isUnlisted))}

## Steps

${fieldsOf(step)}

Objects start hidden, unless no step shows any. In instructions, tasks and labels, \`[words](object)\` colours words like
the object, \`{a*b/2}\` is a number that follows the handles, \`$a^2$\` is typeset, \`**bold**\` is bold, and \`\\\` escapes a
sign. Titles and other text have no markup. An equation in any text, with \`$\` signs or without, must be true, or a line
of the problem or of the working from it. To show a mere hypothesis or a mistake, say "if", "suppose" or "not".

While a blank or a choice is open, pieces have not yet moved, and the step's \`show\`, \`hide\` and \`only\` wait, but
for a new object that the prompt names as \`[words](object)\`. Under a step's last equation the page shows its present value, if it can.
The goal is hidden meanwhile. Ask for something that the step before does not give away.
A task has a \`kind\`, a \`prompt\` and perhaps a \`hint\`:

- \`blank\`, with ${taskFields(blank)}
- \`choice\`, with ${taskFields(choice)}. Each is \`{ claim, text?, feedback? }\`. Without \`text\` it shows its claim, or
  only the last side if all the claims start alike and the prompt does not ask which is true
- \`match\`, with ${taskFields(match)}

## Problems and answers

\`problem\` is one of ${PROBLEM_FORMS.map(code).join(', ')}.
\`find\` asks for the value of \`e\` that the given statements force. A given formula that is not one of the kernel's laws is shown
as an assumption. Each line of working must follow from the problem or from earlier lines. \`answer\` is proved against the
problem and printed from its \`values\`; its \`text\` only goes with that. It has:

${fieldsOf(answer)}

\`values\` holds all the distinct roots; a system's values in alphabetical order of the unknowns; one expression; one
relation for an inequality or a line, or several for a union; \`[]\` for none; \`["all"]\`; or \`["true"]\` or \`["false"]\`.
They are exact unless the problem rounds, and then a claim must state the exact solutions. An expression is proved equal
to the problem, and defined wherever that is (or say where in \`assume\`); whether it is in its simplest form is not checked.

${example(PROBLEM_EXAMPLE)}

## A good lesson

Open with the question, a figure and something to drag. Keep one figure throughout, and move its pieces. Give the reason
that the picture hides. Ask before telling, with real mistakes as the wrong options. Use about four colours, one for
each quantity. End on the result and its conditions.
`;
}
