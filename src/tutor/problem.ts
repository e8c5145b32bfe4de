import * as z from 'zod/mini';
import * as algebra from './problem/algebra.js';
import * as chance from './problem/chance.js';
import * as coordinates from './problem/coordinates.js';
import * as counting from './problem/counting.js';
import * as data from './problem/data.js';
import * as digits from './problem/digits.js';
import * as drawing from './problem/drawing.js';
import * as equations from './problem/equations.js';
import { about, demands, listOf, maths, maybe, option, span, unit } from './problem/fields.js';
import * as functions from './problem/functions.js';
import * as geometry from './problem/geometry.js';
import * as layouts from './problem/layouts.js';
import * as magnitude from './problem/magnitude.js';
import * as measures from './problem/measures.js';
import * as models from './problem/models.js';
import * as numbers from './problem/numbers.js';
import * as patterns from './problem/patterns.js';
import * as proofs from './problem/proofs.js';
import * as proportion from './problem/proportion.js';
import * as stories from './problem/stories.js';
import * as summaries from './problem/summaries.js';

export type { Demand, Demands, Rounding, Span } from './problem/fields.js';

function buildSchemas() {
  const placed = z.object({ span: maybe(span) });
  const fact = z.intersection(
    z.discriminatedUnion('kind', [
      ...numbers.facts(),
      ...proportion.facts(),
      ...algebra.facts(),
      ...equations.facts(),
      ...coordinates.facts(),
      ...geometry.facts(),
      ...proofs.facts(),
      ...chance.facts(),
      ...data.facts(),
      ...stories.facts(),
    ]),
    placed,
  );
  const quantity = z.object({
    name: about(z.string(), 'its letter'),
    label: about(z.string(), 'in the words of the problem, such as "number of adult tickets"'),
    measure: maybe(z.enum(stories.MEASURES), 'with it, the label names only the thing: "adult tickets"'),
    isTotal: maybe(z.boolean()),
    sentence: maybe(z.string(), 'that gives it as the answer: # for its number, _ for that with its unit'),
    unit: maybe(unit, 'a symbol or a plural noun, with ², ³ and /: "$", "ft²", "mi/h", "tickets"'),
    values: maybe(z.enum(['whole', 'integer', 'odd', 'even', 'positive']), 'what it can be, if not any number'),
  });
  const givens = { quantities: maybe(listOf(quantity)), facts: maybe(listOf(fact)) };
  const goal = z.discriminatedUnion('kind', [
    ...numbers.asks(),
    ...proportion.asks(),
    ...algebra.asks(),
    ...equations.asks(),
    ...coordinates.asks(),
    ...geometry.asks(),
    ...proofs.asks(),
    ...chance.asks(),
    ...digits.asks(),
    ...functions.asks(),
    ...data.asks(),
    ...drawing.asks(),
    ...summaries.asks(),
    ...counting.asks(),
    ...layouts.asks(),
    ...patterns.asks(),
    ...models.asks(),
    ...measures.asks(),
    ...magnitude.asks(),
    ...stories.asks(),
  ]);
  const ask = z.intersection(
    goal,
    z.extend(demands, {
      span: maybe(span),
      label: maybe(z.string(), 'for one part of several, such as "a"'),
      unit: maybe(unit, 'of the answer'),
      options: maybe(listOf(option), 'for multiple choice'),
      tests: maybe(option, 'if every ask is yes or no for one option, of which just one holds'),
      ...givens,
    }),
  );
  const convention = z.object({
    id: z.string(),
    span: maybe(span),
    read: maybe(maths, 'how the words were read'),
    other: maybe(maths, 'the other way to read them'),
  });
  const problem = z.object({
    text: about(z.string(), 'the words that it was read from'),
    lesson: maybe(z.string(), 'in place of asks, the name of the built-in lesson that the text asks for'),
    letters: maybe(listOf(z.string()), '["e"] if e is a letter, not the constant'),
    ...givens,
    asks: about(listOf(ask), 'one for each answer; its own quantities and facts hold for it alone'),
    unused: maybe(listOf(span), 'words and numbers that play no part'),
    conventions: maybe(listOf(convention), 'what settled words that can be read in two ways'),
  });
  return { problem, quantity, fact, goal, ask, convention };
}

type Schemas = ReturnType<typeof buildSchemas>;
let built: Schemas | undefined;

/** Built on first use: our own readings are typed, and never pass through it. */
export function problemSchemas(): Schemas {
  built ??= buildSchemas();
  return built;
}

/** What is given and what is asked. It is all that passes from reading to solving. */
export type Problem = z.output<Schemas['problem']>;
/** A Problem as JSON, with its maths as text. */
export type ProblemJson = z.input<Schemas['problem']>;
export type Quantity = z.output<Schemas['quantity']>;
export type Fact = z.output<Schemas['fact']>;
export type Ask = z.output<Schemas['ask']>;
export type Convention = z.output<Schemas['convention']>;
export type AskKind = Ask['kind'];
export type AskOf<Kind extends AskKind> = Extract<Ask, { kind: Kind }>;
export type FactOf<Kind extends Fact['kind']> = Extract<Fact, { kind: Kind }>;

export const factsOf = <Kind extends Fact['kind']>(facts: readonly Fact[], kind: Kind): FactOf<Kind>[] =>
  facts.filter((fact): fact is FactOf<Kind> => fact.kind === kind);
