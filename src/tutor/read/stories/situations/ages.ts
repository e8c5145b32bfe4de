import { difference, equation, neg, product, sum } from '../../../../expr/build.js';
import type { Expr } from '../../../../expr/tree.js';
import { kindsFrom, kindsIn, only } from '../kinds.js';
import type { Situation } from '../model.js';
import { TIMES } from '../syntax/figures.js';
import { isFraction, type Mention } from '../syntax/mentions.js';
import type { Story } from '../syntax/story.js';
import { contentOf, has, indexOf, is, labelOf, namesIn } from '../syntax/words.js';

const AGE = { measure: 'age', unit: 'years', values: 'positive' } as const;

/** "In 5 years" and "3 years ago", as the years to add. */
export function shiftOf(mention: Mention): Expr | undefined {
  const { unit, noun, after, before, value } = mention;
  const isShift =
    unit === 'years' &&
    (has([...noun, ...after.slice(0, 2)], 'ago|hence|later|from now|time') || is(before.at(-1), 'in|after'));
  return isShift ? (is(after[0], 'ago') ? neg(value) : value) : undefined;
}

const isScale = (mention: Mention): boolean => mention.unit === TIMES || isFraction(mention);
const isOfAges = ({ words }: Story): boolean => has(words, 'old|age');

/** One person's age at two times. */
export const oneAge: Situation = (story, model) => {
  const query = only(story.queries);
  const told = story.mentions.filter(({ clause }) => clause.sentence !== query?.clause.sentence);
  const others = contentOf(story.words).filter(
    (word) => word.class === 'open' && !is(word, 'year|now|today|uncle|aunt|boy|girl|man|woman'),
  );
  const size = only(told.filter((each) => !shiftOf(each)));
  if (
    !query ||
    !size ||
    query.sought !== 'age' ||
    namesIn(story.words).length > 1 ||
    others.length > 0 ||
    has(story.words, 'than')
  )
    return undefined;
  const age = model.unknown(
    { ...AGE, label: labelOf(story.words.filter((word) => word.class === 'name').slice(0, 1)) },
    'x',
  );
  const at = (mentions: readonly Mention[]): Expr => sum(age, ...mentions.flatMap((each) => shiftOf(each) ?? []));
  const [earlier, later] = [
    told.filter(({ span }) => span[0] < size.span[0]),
    told.filter(({ span }) => span[0] > size.span[0]),
  ];
  const asking = story.mentions.filter((each) => !told.includes(each));
  const isAge = size.unit === 'years' || (!size.unit && size.noun.length === 0);
  if (
    new Set(told.map(({ clause }) => clause.sentence)).size > 1 ||
    !asking.every(shiftOf) ||
    asking.length > 1 ||
    has(story.words, 'then')
  )
    return undefined;
  if (isScale(size)) {
    const other = at(later);
    if (
      earlier.length > 1 ||
      later.length > 1 ||
      (later.length === 0 && !has([...size.noun, ...size.after], 'now|today|present|current'))
    )
      return undefined;
    model.state(
      { kind: 'relation', holds: equation(at(earlier), product(size.value, { ...other, parens: other !== age })) },
      ...told,
    );
  } else if (isAge && told.length <= 2)
    model.state({ kind: 'relation', holds: equation(at(told), size.value) }, ...told);
  else return undefined;
  model.allow('shift', 'scaling');
  if (asking.length === 0) return model.find(age);
  const then = model.unknown({ ...AGE, measure: undefined, label: 'age then' }, 'y');
  return model
    .state({ kind: 'compare', left: then, right: age, plus: shiftOf(asking[0] as Mention) }, ...asking)
    .find(then);
};

/** Two present ages: when is the one so many times the other? */
export const yearsUntil: Situation = (story, model) => {
  const query = only(story.queries);
  const scale = only(story.mentions.filter(isScale));
  const ages = story.mentions.filter((each) => each !== scale);
  const isPresent = (each: Mention): boolean =>
    !shiftOf(each) &&
    each.clause.verb?.text === 'is' &&
    (each.unit ?? 'years') === 'years' &&
    !has(each.clause.words, 'than');
  if (
    !query ||
    !scale ||
    scale.clause !== query.clause ||
    query.unit !== 'years' ||
    ages.length !== 2 ||
    !ages.every(isPresent) ||
    !isOfAges(story)
  )
    return undefined;
  const kinds = kindsFrom(ages.map(({ clause }) => clause.subject));
  const sides = [scale.before, [...scale.noun, ...scale.after]].map((words) => only(kindsIn(kinds ?? [], words)));
  const [left, right] = sides;
  if (
    left === undefined ||
    right === undefined ||
    left === right ||
    (has(query.words, 'now|present|than') && indexOf(query.words, 'from now') < 0)
  )
    return undefined;
  const years = model.unknown({ measure: 'time', unit: 'years', values: 'positive' }, 't');
  const move = query.words.some((word) => is(word, 'ago') || word.text === 'was') ? difference : sum;
  const [first, second] = [left, right].map((at) =>
    move(model.given(ages[at] as Mention, { ...AGE, label: kinds?.[at]?.label }), years),
  ) as [Expr, Expr];
  return model
    .state({ kind: 'relation', holds: equation(first, product(scale.value, { ...second, parens: true })) }, scale)
    .allow('shift', 'scaling')
    .find(years);
};
