import { pretty } from '../../expr/print.js';
import type { MathSpec } from '../../spec/schema.js';
import { mathsIn } from '../problem/json.js';
import type { Problem, Span } from '../problem.js';
import type { Language } from './wording.js';

type Worded = NonNullable<MathSpec['question']>;
type Mark = Worded['marks'][number];

const LEAST_WORDS = 7;

/** A problem's own words, each given tied to the fact read from it. Undefined for a drill, which has none to tie. */
export function wordedQuestion(problem: Problem, language: Language): Worded | undefined {
  const { text, asks, unused = [] } = problem;
  const scopes = [problem, ...asks].map(({ facts = [], quantities = [] }) => ({
    facts,
    quantities: [...(problem.quantities ?? []), ...quantities],
  }));
  const isWorded =
    (text.match(/\p{L}{2,}/gu) ?? []).length >= LEAST_WORDS &&
    scopes.some(({ facts }) => facts.some(({ span }) => span));
  if (!isWorded) return undefined;
  const mark = (role: Mark['role'], span: Span | undefined, says: string | undefined): Mark[] =>
    span && span[1] > span[0] ? [{ role, from: span[0], to: span[1], ...(says && { says }) }] : [];
  const marks = [
    ...scopes.flatMap(({ facts, quantities }) =>
      facts.flatMap((fact) =>
        mark('given', fact.span, language.fact(fact, quantities) ?? mathsIn(fact).map(pretty).join(', ')),
      ),
    ),
    ...asks.flatMap((ask, at) => mark('asked', ask.span, language.ask(ask, scopes[at + 1]?.quantities ?? []))),
    ...unused.flatMap((span) => mark('aside', span, undefined)),
  ];
  return {
    text,
    marks: [...new Map(marks.map((each) => [JSON.stringify(each), each])).values()].sort((a, b) => a.from - b.from),
  };
}
