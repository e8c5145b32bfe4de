import { difference, quotient } from '../../../../expr/build.js';
import type { Rational } from '../../../../expr/rational.js';
import type { Expr } from '../../../../expr/tree.js';
import { only } from '../kinds.js';
import type { Situation } from '../model.js';
import { type Mention, unitOf } from '../syntax/mentions.js';
import { has, type Words } from '../syntax/words.js';
import { isSameThing, isSought } from '../things.js';

const SERIES = [
  'first second third fourth fifth sixth seventh eighth ninth tenth',
  'monday tuesday wednesday thursday friday saturday sunday',
  'january february march april may june july august september october november december',
].map((names) => names.split(' '));

const yearOf = (words: Words): number => Number(words.findLast(({ text }) => /^\d{4}$/.test(text))?.text);

/** Whether each row of words names the place, day, month or year after the one before. */
const areInTurn = (rows: readonly Words[]): boolean =>
  rows.every((words, at) => yearOf(words) === yearOf(rows[0] ?? []) + at) ||
  SERIES.some((names) => {
    const places = rows.map((words) => names.indexOf(words.findLast(({ text }) => names.includes(text))?.text ?? ''));
    return places.every(
      (place, at) => place >= 0 && (at === 0 || place === ((places[at - 1] as number) + 1) % names.length),
    );
  });

const stepsOf = (sizes: readonly Rational[], step: (a: Rational, b: Rational) => Rational): Rational[] =>
  sizes.slice(1).map((size, at) => step(size, sizes[at] as Rational));
const isSteady = ([first, ...rest]: readonly Rational[]): boolean =>
  rest.length > 0 && rest.every((each) => first?.equals(each));

/** Amounts on days, or in places, one after another, and the next if the pattern goes on. */
export const pattern: Situation = (story, model) => {
  const query = only(story.queries);
  const { mentions } = story;
  const [first] = mentions as [Mention];
  if (
    !query ||
    query.difference ||
    mentions.length < 4 ||
    !has(story.words, 'pattern') ||
    !isSought(query, first) ||
    !mentions.every((each) => isSameThing(first, each) && each.unit === first.unit)
  )
    return undefined;
  if (!areInTurn([...mentions.map(({ after }) => after), query.words])) return undefined;
  const sizes = mentions.map(({ size }) => size);
  const gaps = stepsOf(sizes, (a, b) => a.sub(b));
  const kind = isSteady(gaps)
    ? 'same-step'
    : sizes.every(({ sign }) => sign > 0) && isSteady(stepsOf(sizes, (a, b) => a.div(b)))
      ? 'same-factor'
      : undefined;
  const growth = stepsOf(gaps, (a, b) => a.sub(b));
  if (!kind && !isSteady(growth)) return undefined;

  const term = (at: number) => ({ measure: 'amount', label: `#${at + 1}`, unit: unitOf(first) }) as const;
  const [last, before, earlier] = mentions
    .map((mention, at) => model.given({ ...mention, unit: undefined }, term(at)))
    .reverse() as [Expr, Expr, Expr];
  const [step, next] = [
    model.unknown({ measure: kind === 'same-factor' ? 'factor' : 'step' }, 'd'),
    model.unknown(term(mentions.length), 'x'),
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
  model.state({ kind: 'compare', left: next, right: last, [kind === 'same-factor' ? 'times' : 'plus']: step });
  return model
    .use(...mentions)
    .notice(kind ?? 'growing-step')
    .cover(query.words)
    .allow('vague')
    .find(next);
};
