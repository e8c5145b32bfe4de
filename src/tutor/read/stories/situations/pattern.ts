import { difference, num, power, product, quotient } from '../../../../expr/build.js';
import type { Rational } from '../../../../expr/rational.js';
import type { Expr } from '../../../../expr/tree.js';
import { hasOneDoer } from '../coherence.js';
import { only } from '../kinds.js';
import { COMPANIONS } from '../lexicon/classes.js';
import type { Situation } from '../model.js';
import { type Mention, unitOf } from '../syntax/mentions.js';
import { beyond, has, is, type Words } from '../syntax/words.js';
import { isSameThing, isSought, TOTAL } from '../things.js';

const SERIES = [
  'first second third fourth fifth sixth seventh eighth ninth tenth',
  'monday tuesday wednesday thursday friday saturday sunday',
  'january february march april may june july august september october november december',
].map((names) => names.split(' '));

/** The year, or the number of "the 15th", among some words. */
const numberedPlace = (words: Words): number =>
  Number.parseInt(words.findLast(({ text }) => /^(?:\d{4}|\d+(?:st|nd|rd|th))$/.test(text))?.text ?? '', 10);

/** If the amounts are of places, days, months or years in turn: how many after the last of them is asked about. */
function stepsAhead(rows: readonly Words[], asked: Words): number | undefined {
  const placings = SERIES.map((names) => (words: Words): number => {
    const place = names.indexOf(words.findLast(({ text }) => names.includes(text))?.text ?? '');
    return place >= 0 ? place + 1 : names === SERIES[0] ? numberedPlace(words) : Number.NaN;
  });
  for (const [series, placeOf] of placings.entries()) {
    const round = (gap: number): number => (series > 0 && gap <= 0 ? gap + (SERIES[series] as string[]).length : gap);
    const gaps = [...rows.slice(1), asked].map((words, at) => round(placeOf(words) - placeOf(rows[at] as Words)));
    const ahead = gaps.pop() as number;
    if (ahead > 0 && gaps.every((gap) => gap === 1)) return ahead;
  }
  return undefined;
}

const stepsOf = (sizes: readonly Rational[], step: (a: Rational, b: Rational) => Rational): Rational[] =>
  sizes.slice(1).map((size, at) => step(size, sizes[at] as Rational));
const isSteady = ([first, ...rest]: readonly Rational[]): boolean =>
  rest.length > 0 && rest.every((each) => first?.equals(each));

/** Amounts on days, or in places, one after another, and a later one if the pattern goes on. */
export const pattern: Situation = (story, model) => {
  const query = only(story.queries);
  const { mentions } = story;
  const [first] = mentions as [Mention];
  if (
    !query ||
    query.difference ||
    mentions.length < 3 ||
    !has(story.words, 'pattern|so on|and on|continue|continues') ||
    has(query.words, TOTAL) ||
    !isSought(query, first) ||
    !mentions.every(
      (each) => (isSameThing(first, each) || first.noun.length * each.noun.length === 0) && each.unit === first.unit,
    )
  )
    return undefined;
  const ahead =
    stepsAhead(
      mentions.map(({ after }) => after),
      query.words,
    ) ??
    stepsAhead(
      mentions.map(({ before }) => before),
      query.words,
    );
  const deed = query.words.findLast((word) => word.class === 'verb' && !is(word, 'will|would|do|be|go'));
  const isOtherDeed = has(query.words, 'have')
    ? !is(first.clause.verb, 'have|be')
    : !!deed && is(first.clause.verb, 'be') && is(deed, 'grow|rise|increase|gain|lose|fall|drop');
  if (beyond(query.words, story.told).some((word) => is(word, COMPANIONS))) return undefined;
  if (!ahead || isOtherDeed || !hasOneDoer(story) || has(query.words, 'by|through|until|all|sum')) return undefined;
  const sizes = mentions.map(({ size }) => size);
  const gaps = stepsOf(sizes, (a, b) => a.sub(b));
  const kind = isSteady(gaps)
    ? 'same-step'
    : sizes.every(({ sign }) => sign > 0) && isSteady(stepsOf(sizes, (a, b) => a.div(b)))
      ? 'same-factor'
      : undefined;
  const growth = stepsOf(gaps, (a, b) => a.sub(b));
  if (!kind && (ahead > 1 || !isSteady(growth))) return undefined;

  const term = (at: number) => ({ measure: 'amount', label: `#${at + 1}`, unit: unitOf(first) }) as const;
  const [last, before, earlier] = mentions
    .map((mention, at) => model.given({ ...mention, unit: undefined }, term(at)))
    .reverse() as [Expr, Expr, Expr];
  const [step, next] = [
    model.unknown({ measure: kind === 'same-factor' ? 'factor' : 'step' }, 'd'),
    model.unknown(term(mentions.length + ahead - 1), 'x'),
  ];
  const lastGap = difference(last, before);
  const grown: Expr = {
    kind: 'sum',
    terms: [
      { ...lastGap, parens: true },
      { ...difference({ ...lastGap, parens: true }, { ...difference(before, earlier), parens: true }), parens: true },
    ],
  };
  model.state({
    kind: 'is',
    measure: step,
    value: kind === 'same-factor' ? quotient(last, before) : kind ? lastGap : grown,
  });
  const [times, plus] = ahead > 1 ? [power(step, num(ahead)), product(num(ahead), step)] : [step, step];
  model.state({ kind: 'compare', left: next, right: last, ...(kind === 'same-factor' ? { times } : { plus }) });
  return model
    .use(...mentions)
    .notice(kind ?? 'growing-step')
    .cover(query.words)
    .allow('vague')
    .find(next);
};
