import { bracketed, difference, equation, neg, sum } from '../../../../expr/build.js';
import type { Expr } from '../../../../expr/tree.js';
import { only } from '../kinds.js';
import { NOT } from '../lexicon/classes.js';
import type { Situation } from '../model.js';
import type { Clause } from '../syntax/clauses.js';
import type { Comparing } from '../syntax/comparing.js';
import { isPlain, type Mention, unitOf } from '../syntax/mentions.js';
import type { Query } from '../syntax/questions.js';
import { beyond, has, indexOf, is, labelOf, namesIn } from '../syntax/words.js';
import { isSameThing, TOTAL } from '../things.js';
import { BUYS, GAINS, HANDS_OVER, isState, LOSSES } from './deeds.js';
import { AT_FIRST } from './selection.js';

const LATER = 'now|then|left|will|would|after|end';
/** All that these stories may say round their amounts, besides names and the thing itself. */
const PLAIN = `have|friend|brother|sister|same|equal|number|amount|money|left|end|will|would|do|start|begin|beginning|first|total|${GAINS}|${LOSSES}|${HANDS_OVER}|${BUYS}|sell`;

const grouped = (amount: Expr): Expr => (amount.kind === 'sum' ? bracketed(amount) : amount);

/** What one deed adds to each person's amount. */
function gainsOf(
  { clause, before, after, value }: Mention,
  isMoney: boolean,
): [name: string, gain: Expr][] | undefined {
  const { verb, subject } = clause;
  const doer = only(namesIn(subject));
  const others = namesIn(
    [...before, ...after].filter((word) => !subject.includes(word) && !/^(?:his|her)$/.test(word.text)),
  );
  const [other, third] = others.filter((name) => name !== doer);
  if (
    !doer ||
    third ||
    has(clause.words, `${NOT}|each|back|be|by|from|will|would`) ||
    clause.words.some(
      ({ text }) => /^(?:him|her)$/.test(text) && is(verb, HANDS_OVER) && !other && before.at(-1)?.text === text,
    )
  )
    return undefined;
  if (is(verb, HANDS_OVER))
    return other
      ? [
          [doer, neg(value)],
          [other, value],
        ]
      : has(clause.words, 'away')
        ? [[doer, neg(value)]]
        : undefined;
  const rises = is(verb, `${BUYS}|sell`)
    ? is(verb, 'sell') === isMoney
    : is(verb, GAINS)
      ? true
      : is(verb, LOSSES)
        ? false
        : undefined;
  return rises === undefined || other || is(verb, 'save|add') ? undefined : [[doer, rises ? value : neg(value)]];
}

/** People's amounts that are compared before or after some gains, losses and gifts: "If Al gives Bo 5, they will have the same." */
export const exchanges: Situation = (story, model) => {
  const { clauses, mentions, comparings, queries } = story;
  const people = namesIn(story.words);
  const linking = comparings.flatMap((each) => each.mentions);
  const stated = mentions.filter((each) => !linking.includes(each));
  const thing = stated.find(({ unit, noun }) => unit || (noun.length > 0 && !is(noun[0], 'of')));
  const deeds = stated.filter(({ clause }) => !isState(clause.verb));
  const isLevel = ({ words, items }: Clause): boolean =>
    has(words, 'same|equal') && has(words, 'have') && items.length === words.length;
  if (!thing || people.length !== 2 || deeds.length === 0 || (comparings.length === 0 && !clauses.some(isLevel)))
    return undefined;
  const noun = [...mentions, ...queries]
    .flatMap((each) => each.noun)
    .filter((word) => word.lemma === thing.noun.at(-1)?.lemma);
  const isOfThing = (each: Mention): boolean =>
    isPlain(each) &&
    !each.per &&
    each.size.sign > 0 &&
    (each.unit ? each.unit === thing.unit : !thing.unit && each.size.isInteger) &&
    (each.noun.length === 0 || is(each.noun[0], 'of') || isSameThing(each, thing));
  const first = mentions.findIndex((each) => each.noun.length > 0);
  const kind = [...noun, ...(mentions[first]?.noun ?? [])];
  const strays = beyond(story.words, kind).filter((word) => word.class !== 'name' && !is(word, PLAIN));
  if (
    strays.length > 0 ||
    !stated.every(isOfThing) ||
    new Set(stated.map(({ clause }) => clause)).size < stated.length ||
    has(story.words, `'s|${NOT}`)
  )
    return undefined;

  const unit = thing.unit;
  const described = { measure: 'amount', unit: unitOf(thing), values: unit ? 'positive' : 'whole' } as const;
  const nameOf = (name: string): string =>
    labelOf(story.words.filter((word) => word.class === 'name' && word.lemma === name).slice(0, 1));
  const starts = new Map(
    people.map((name) => [
      name,
      model.unknown(
        {
          ...described,
          label: deeds.some(({ clause }) => has(clause.words, name)) ? `${nameOf(name)} at first` : nameOf(name),
        },
        name[0],
      ),
    ]),
  );
  const gains = new Map(people.map((name): [string, Expr[]] => [name, []]));
  let isSound = true;
  /** A person's amount as some words mean it. Once it has changed, they must say whether that is before or after. */
  const amountOf = (name: string, when: 'before' | 'after' | undefined): Expr => {
    const [start, own = []] = [starts.get(name) as Expr, gains.get(name)];
    isSound &&= own.length === 0 || when !== undefined;
    return when === 'before' || own.length === 0 ? start : sum(start, ...own);
  };
  const timeOf = (clause: Clause): 'before' | 'after' | undefined => {
    const lead = deeds.some((deed) => deed.clause.sentence === clause.sentence && deed.span[0] < clause.span[0]);
    return has(clause.words, AT_FIRST)
      ? 'before'
      : has(clause.words, LATER) || clause.joint === 'then' || lead
        ? 'after'
        : undefined;
  };
  const compare = (comparing: Comparing, when: ReturnType<typeof timeOf>): void => {
    const [left, right] = [only(namesIn(comparing.clause.subject)), only(namesIn(comparing.right))];
    if (
      !left ||
      !right ||
      left === right ||
      !isState(comparing.clause.verb) ||
      (comparing.plus && comparing.unit !== unit)
    )
      isSound = false;
    else
      model.compare(
        comparing,
        amountOf(left, when),
        comparing.times ? grouped(amountOf(right, when)) : amountOf(right, when),
        unit,
      );
  };

  for (const clause of clauses.filter(({ isQuestion }) => !isQuestion)) {
    const [when, named] = [timeOf(clause), namesIn(clause.subject)];
    const [comparing, mention] = [comparings, stated].map((all) => all.find((each) => each.clause === clause)) as [
      Comparing?,
      Mention?,
    ];
    const both = (): Expr[] => people.map((name) => amountOf(name, when));
    if (comparing && !mention) compare(comparing, when);
    else if (comparing) return undefined;
    else if (mention && deeds.includes(mention)) {
      const own = gainsOf(mention, unit !== undefined && /^[$£€]/.test(unit));
      if (!own) return undefined;
      for (const [name, gain] of own) gains.get(name)?.push(gain);
      model.use(mention).cover(clause.words.filter((word) => is(word, 'more')));
    } else if (mention && has(clause.words, TOTAL) && named.length !== 1)
      model.state({ kind: 'total', parts: both(), whole: mention.value }, mention);
    else if (mention && named.length === 1)
      model.state({ kind: 'relation', holds: equation(amountOf(named[0] as string, when), mention.value) }, mention);
    else if (!mention && isLevel(clause) && (named.length !== 1 || namesIn(clause.words).length === 2))
      model.state({ kind: 'relation', holds: equation(...(both() as [Expr, Expr])), span: clause.span });
    else if (mention || !is(clause.verb, 'have') || when === 'after') return undefined;
  }

  // What would happen "if" has not happened, so that a question in the present is of the start.
  const isSupposed = deeds.every(({ clause }) =>
    clauses.some((each) => each.sentence === clause.sentence && has(each.words, 'will|would')),
  );
  const answersTo = ({ words, difference: way, sought, clause }: Query): Expr[] | undefined => {
    const when =
      has(words, AT_FIRST) || (isSupposed && !has(words, 'will|would|then|after'))
        ? 'before'
        : has(words, LATER)
          ? 'after'
          : undefined;
    const asked = way || !has(words, 'each') ? namesIn(words) : people;
    const isOfThem = unit ? /^(?:money|other)$/.test(sought) : has(clause.words, 'how many');
    const verb = words.findLast((word) => word.class === 'verb' && !is(word, 'left|start|begin'));
    if (
      !isOfThem ||
      !is(verb, 'have') ||
      has(words, TOTAL) ||
      asked.length === 0 ||
      (!way && asked.length > 1 && !has(words, 'each'))
    )
      return undefined;
    const sizes = asked.map((name) => amountOf(name, when));
    if (way && (way === 'either' || sizes.length !== 2 || indexOf(words, 'than') < 0)) return undefined;
    const [high, low] = (way === 'fewer' ? sizes.toReversed() : sizes) as [Expr, Expr];
    return (way ? [difference(high, grouped(low))] : sizes).map((value, at) => {
      if (value.kind === 'symbol') return value;
      const measure = model.unknown(
        way
          ? { ...described, measure: 'difference', values: 'positive' }
          : { ...described, label: `${nameOf(asked[at] as string)} at the end` },
        'yz',
      );
      model.state({ kind: 'is', measure, value });
      return measure;
    });
  };
  const answers = queries.map(answersTo);
  model
    .allow('comparison', 'vague', 'each')
    .cover(story.words.filter((word) => word.text === 'left'))
    .know(`first|${AT_FIRST}|end`);
  return isSound && answers.every((each) => each !== undefined) ? model.find(...answers.flat()) : undefined;
};
