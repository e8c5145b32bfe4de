import { call, decimal, equation, list, num } from '../../../expr/build.js';
import { pretty } from '../../../expr/print.js';
import type { Rational } from '../../../expr/rational.js';
import type { Expr } from '../../../expr/tree.js';
import { mapChildren, substitute, symbolsOf } from '../../../expr/walk.js';
import { exactValue } from '../../../kernel/exact.js';
import type { MathSpec } from '../../../spec/schema.js';
import { barChart, indicesWhere } from '../charts.js';
import { LessonBuilder } from '../lesson-builder.js';
import { hasDecimal, minus, times } from '../numbers/numerals.js';
import { allOf, hasStrayMinus, ordinalOf } from '../reading/lists.js';
import { ambiguities, parseQuietly } from '../reading/maths.js';
import { Words } from '../reading/words.js';
import type { Request } from '../request.js';
import { blank } from '../tasks.js';
import { inWords, isStatement, math } from '../wording.js';
import { HARMLESS, plainly, takeAsks } from './reading.js';
import { N, upTo } from './telling.js';

const NAME = '[aut](?:_?n\\b|_\\{n\\}|_?\\(n\\)) ?= ?';
const FORMULA = '(?:[-+*/×·^²³(){}\\d ]|\\.(?=\\d)|n(?![a-z]))+';
const RULE = new RegExp(
  `(?:(?:n ?-?th|general) term(?: (?:of|in) (?:a|the|this) sequence)?(?: is given by| is| of| ?=|:)? (?:${NAME})?|(?:(?:given|defined) by )?\\b${NAME})(${FORMULA})(?![\\da-z])`,
);
const LONGEST_TERM = 24;

/** A product needs its sign written once its letters are numbers. */
function withSigns(expr: Expr): Expr {
  const inner = mapChildren(expr, withSigns);
  return inner.kind === 'product' ? { ...times(...inner.factors), parens: inner.parens } : inner;
}

/** Terms from a rule for the nth term, which need not be arithmetic or geometric. */
export function teachFromRule(request: Request): MathSpec | undefined {
  const words = new Words(request, plainly(request.text));
  const written = words.take(RULE)?.[1];
  const rule = written ? parseQuietly(written) : undefined;
  if (!written || !rule || isStatement(rule) || symbolsOf(rule).join() !== 'n' || /\bnext\b/.test(words.rest))
    return undefined;
  const asks = allOf(
    takeAsks(words, { kinds: [], terms: [], blanks: [] }).map((ask) =>
      ask.for === 'terms' && ask.positions.length > 0 ? ask.positions : undefined,
    ),
  );
  const positions = asks?.flat() ?? [];
  if (positions.length === 0 || positions.length > 12 || positions.some((position) => position < 1 || position > 1e6))
    return undefined;
  if (hasStrayMinus(words) || !words.finished(HARMLESS)) return undefined;
  const shown = [...new Set([...upTo(3), ...positions])].toSorted((a, b) => a - b);
  const filled = (position: number): Expr => substitute(withSigns(rule), new Map([[pretty(N), num(position)]]));
  const exact = allOf(shown.map((position) => exactValue(filled(position))));
  if (!exact || exact.some((value) => String(value).length > LONGEST_TERM)) return undefined;
  const write = hasDecimal(rule) ? decimal : num;
  const terms = new Map(exact.map((value, at) => [shown[at], write(value)]));
  const term = (position: number): Expr => terms.get(position) as Expr;
  const slots = shown.flatMap((position, at) =>
    at > 0 && position - 1 !== shown[at - 1] ? [0, position] : [position],
  );
  const picture = (known: readonly number[], marked: readonly number[] = []): Expr =>
    barChart(
      slots.map((position) => position || ''),
      slots.map((position) => (position === 0 ? '…' : known.includes(position) ? term(position) : '?')),
      indicesWhere(slots, (position) => marked.includes(position)),
      'position',
    );
  const worked = (position: number): Expr => equation(filled(position), term(position));

  const [first = 1] = positions;
  const lesson = new LessonBuilder(request, {
    title: `Terms of the sequence ${pretty(rule)}`,
    problem: positions.length > 1 ? list(positions.map(filled)) : call('evaluate', rule, equation(N, num(first))),
  });
  for (const notice of ambiguities(written)) lesson.notice(notice);
  lesson.open({ text: `The rule is ${math(rule)}, where $n$ is the position of a term.`, picture: picture([]) });
  lesson.step({
    title: 'Try the first position',
    text: 'For the 1st term, put 1 in place of $n$.',
    claims: [worked(1)],
    picture: picture([1]),
  });
  const later = positions.filter((position) => position > 1);
  const [next = 2] = later;
  lesson.step({
    title: later.length > 1 ? 'Put in the other positions' : `Put in ${next}`,
    text: `The rule gives any term directly, without those before it. Put ${inWords((later.length > 0 ? later : [next]).map(String))} in place of $n$.`,
    claims: (later.length > 0 ? later : [next]).map(worked),
    picture: picture([1, next, ...positions], positions),
    task: blank(`What is the ${ordinalOf(next)} term?`, term(next), filled(next)),
  });
  const [a, b, c] = exact as [Rational, Rational, Rational];
  lesson.step({
    title: 'Check the pattern',
    text: `The sequence starts ${inWords(upTo(3).map((position) => math(term(position))))}. Look at how it changes, and see that the answer continues the pattern.`,
    claims: [equation(minus(term(2), term(1)), write(b.sub(a))), equation(minus(term(3), term(2)), write(c.sub(b)))],
    picture: picture(shown, positions),
  });
  return lesson.finish(
    { kind: positions.length > 1 ? 'list' : 'value', values: positions.map(term) },
    positions.map(worked),
  );
}
