import { product } from '../../../../expr/build.js';
import type { Expr } from '../../../../expr/tree.js';
import { bearsOn, doersIn } from '../coherence.js';
import { only } from '../kinds.js';
import { CALENDAR } from '../lexicon/classes.js';
import type { Description, Model, Situation } from '../model.js';
import { AT_FIRST } from '../plain/selection.js';
import type { Clause } from '../syntax/clauses.js';
import { shareOf } from '../syntax/comparing.js';
import { isMoney, type Mention, nounAt } from '../syntax/mentions.js';
import type { Query } from '../syntax/questions.js';
import type { Story } from '../syntax/story.js';
import { beyond, has, headOf, indexOf, is, labelOf, namesIn, shares, type Word, type Words } from '../syntax/words.js';
import { describe, isSought } from '../things.js';
import { isAlike, isPlain, isShare, type Lot, lotsIn, sized, sizeOf } from './lots.js';
import { effectsInPlace } from './places.js';

const GAINS =
  'get|receive|find|win|gain|earn|pick|collect|add|deposit|rise|increase|warm|warmed|grow|climb|bake|arrive|join';
const LOSSES =
  'lose|spend|eat|drink|use|give|remove|withdraw|fall|drop|decrease|cool|cooled|donate|break|descend|dive|cut|pay|throw';
const STATES = 'have|be|own|carry|weigh|start|begin|contain|hold|end';
const MAKES = 'make|bake|pack|buy|pick|collect';
const AT_LAST = 'now|left|remain|remaining|new|end|after|still|final';

type Effect = 'rises' | 'falls' | 'state';

export const deedOf = ({ before, clause }: Mention) => before.findLast((word) => word.class === 'verb') ?? clause.verb;

/** Whether a clause adds to what its subject has, or takes from it. */
export function effectOf({ each, count }: Lot, isOfMoney: boolean): Effect | undefined {
  const { clause, before } = count ?? each;
  const deed = deedOf(count ?? each);
  // "9 got off": those counted are the ones who come or go.
  if (clause.verb && each.span[1] <= clause.verb.span[0]) {
    return has(clause.words, 'get off|get out|fly away|go home|leave')
      ? 'falls'
      : has(clause.words, 'get on|get in|arrive|join|come')
        ? 'rises'
        : undefined;
  }
  if (is(before.at(-1), 'to|from')) return is(deed, 'rise|fall|drop|increase|decrease|go|grow') ? 'state' : undefined;
  if (is(deed, 'write') && has(before, 'check|cheque')) return 'falls';
  return effectOfDeed(deed, clause.words, isOfMoney);
}

function effectOfDeed(deed: Word | undefined, words: Words, isOfMoney: boolean): Effect | undefined {
  if (is(deed, 'buy|sell')) return is(deed, 'buy') === isOfMoney ? 'falls' : 'rises';
  if ((is(deed, GAINS) && has(words, 'off|out|rid|away')) || (is(deed, 'cut|throw') && !has(words, 'off|away')))
    return undefined;
  return is(deed, GAINS) ? 'rises' : is(deed, LOSSES) ? 'falls' : is(deed, STATES) ? 'state' : undefined;
}

const isEnd = ({ about, before, clause }: Mention): boolean =>
  !has(about, AT_FIRST) &&
  !is(before.at(-1), 'from') &&
  (has(about, 'now|left|remain|end|after') || has(clause.words, ', after') || is(before.at(-1), 'to'));

export function hasOneHolder(story: Story, query: Query): boolean {
  const holders = new Set(story.mentions.map(({ clause }) => namesIn(doersIn(clause.subject)).join()).filter(Boolean));
  const deeds = story.mentions.filter(
    ({ clause }) => !is(clause.subject[0], 'each') || !is(clause.verb, 'have|hold|contain'),
  );
  const isOtherDoer = deeds.some(
    ({ clause }) =>
      holders.size > 0 &&
      namesIn([
        ...clause.subject,
        ...doersIn(clause.words.filter((word, at) => clause.words[at + 1]?.class === 'verb' && word.class === 'name')),
      ]).length === 0 &&
      !is(clause.subject.at(-1), 'it|there') &&
      !is(clause.verb, 'be'),
  );
  const subjects = deeds
    .filter(({ clause, span }) => clause.verb && span[0] > clause.verb.span[0])
    .map(({ clause }) => doersIn(clause.subject).filter((word) => word.class === 'open' && !CALENDAR.has(word.text)));
  const isOtherThing = subjects.some(
    (subject) => subject.length > 0 && subjects.some((other) => other.length > 0 && !shares(subject, other)),
  );
  const asked = has(query.words, 'do') ? nounAt(query.words.slice(indexOf(query.words, 'do') + 1)) : [];
  const isOtherAsked =
    beyond(
      asked.filter((word) => word.class === 'open'),
      story.clauses.flatMap(({ subject, isQuestion }) => (isQuestion ? [] : subject)),
    ).length > 0;
  return (
    holders.size <= 1 &&
    !(isOtherAsked && holders.size > 0 && has(query.words, 'have')) &&
    !isOtherDoer &&
    !isOtherThing &&
    namesIn(doersIn(query.words)).every((name) => holders.has(name))
  );
}

/** "Gave some to her aunt", but not "gave some pens" in a story of stamps, nor "some to her and some to him". */
function isSomeOf({ words }: Clause, first: Mention): boolean {
  const rest = words.slice(indexOf(words, 'some|several|few') + 1);
  const noun = nounAt(rest.filter((word) => !is(word, 'more')));
  return rest.length < words.length && !has(words, 'and') && beyond(noun, first.noun).length === 0;
}

/** The facts from the start to the end. A share of "the rest" begins a new stage; any other is of the start. */
function addStages(
  model: Model,
  from: Expr,
  to: Expr,
  events: readonly (Lot & { effect: Effect })[],
  description: Description,
  last?: Expr,
): boolean {
  let [start, changes]: [Expr, Record<'rises' | 'falls', Expr[]>] = [from, { rises: [], falls: [] }];
  for (const [at, event] of events.entries()) {
    const { each, effect } = event;
    const label = deedOf(event.count ?? each)?.text;
    if (!isShare(each)) {
      changes[effect as 'rises'].push(sizeOf(model, event, { ...description, label }));
      continue;
    }
    const isOfRest = has([...each.noun, ...each.after.slice(0, 5)], 'rest|remainder|remaining|be left');
    // After another change, "half of them" could be of the first amount or of what is there by then.
    if (
      at > 0 &&
      !isOfRest &&
      !events.slice(0, at).every((other) => isShare(other.each) && other.each.clause === each.clause)
    )
      return false;
    if (isOfRest && at > 0) {
      const rest = model.unknown({ ...description, measure: 'rest' }, 'r');
      model.state({ kind: 'change', from: start, to: rest, ...changes });
      [start, changes] = [rest, { rises: [], falls: [] }];
    }
    const part = model.unknown(
      { ...description, label: labelOf(is(each.after.at(-3), 'on|to') ? each.after.slice(-2) : []) || label },
      'abc',
    );
    model.state({ kind: 'part', part, share: shareOf(each), whole: start }, each);
    changes[effect as 'rises'].push(part);
  }
  model.state({
    kind: 'change',
    from: start,
    to,
    rises: changes.rises,
    falls: [...changes.falls, ...(last ? [last] : [])],
  });
  return true;
}

/** One holder has so much, gains and loses some, and ends with so much. */
export const stock: Situation = (story, model) => {
  const query = only(story.queries);
  // In "bought 4 books … how much did each cost?" the count is of what was spent on.
  const bought =
    query?.per && has(query.words, 'cost')
      ? only(
          story.mentions.filter((each) => !each.unit && shares(each.noun, query.words) && has(each.about, 'buy|spend')),
        )
      : undefined;
  const lots = lotsIn(story).filter(({ each }) => each !== bought);
  const first = lots.find(({ each }) => !isShare(each))?.each;
  const inPlace = query && effectsInPlace(lots, query);
  const isFitting = ({ each, count }: Lot): boolean =>
    isShare(each)
      ? !count &&
        !is(each.after[0], 'more|less|off') &&
        (first?.noun.length === 0 && !first.unit
          ? []
          : beyond(each.noun, [...(first?.about ?? []), ...(query?.words ?? [])])
        ).every((word) => is(word, 'rest|remainder|remaining|remain|savings'))
      : isPlain(each) && (!each.per || count !== undefined) && isAlike(first as Mention, each);
  if (
    !query ||
    !first ||
    lots.length < 2 ||
    (query.per && !bought) ||
    story.comparings.length > 0 ||
    has(story.told, 'than') ||
    !lots.every(isFitting) ||
    !(inPlace || hasOneHolder(story, query))
  )
    return undefined;
  if (
    !isSought(query, first) &&
    !(
      query.sought === 'thing' &&
      !query.unit &&
      !(first.unit && has(query.clause.words, 'how many')) &&
      shares(query.noun, first.about)
    )
  )
    return undefined;

  const events = lots.map((lot, at) => ({
    ...lot,
    effect:
      at === 0 &&
      is(deedOf(lot.count ?? lot.each), isMoney(first) ? 'get|receive|earn' : MAKES) &&
      has(query.words, 'left|remain') &&
      !has(lot.each.before, 'more')
        ? ('state' as const)
        : (inPlace?.[at] ?? effectOf(lot, isMoney(first))),
  }));
  if (
    !events.every((event): event is Lot & { count: Mention | undefined; effect: Effect } => event.effect !== undefined)
  )
    return undefined;
  const states = events.filter(({ effect }) => effect === 'state');
  const [start, end] = [
    only(states.filter(({ each }) => !isEnd(each))),
    only(states.filter(({ each }) => isEnd(each))),
  ];
  // A change with no number, as in "he lost some", would have to be reckoned with.
  const silent = story.clauses.filter(
    (clause) =>
      !clause.isQuestion &&
      is(clause.verb, `${GAINS}|${LOSSES}|buy|sell|come`) &&
      !(bought && is(clause.verb, 'buy')) &&
      story.mentions.every((each) => each.clause !== clause),
  );
  const unnumbered = only(silent);
  const isAskedFor =
    unnumbered?.verb !== undefined &&
    isSomeOf(unnumbered, first) &&
    beyond(unnumbered.subject, first.about).length === 0 &&
    shares([unnumbered.verb], query.words) &&
    beyond(query.words, [...unnumbered.words, ...first.about]).length === 0;
  if (
    (silent.length > 0 && !(isAskedFor && start && end && !bought)) ||
    states.length !== +!!start + +!!end ||
    (start && start !== events[0]) ||
    states.some(({ each }) => isShare(each))
  )
    return undefined;

  const description: Description = {
    ...sized(first, query),
    label: '',
    ...(first.size.sign < 0 && { values: undefined }),
  };
  const changes = events.filter(({ effect }) => effect !== 'state');
  if (start && !changes.every(({ each, count }) => bearsOn(start.each, count ?? each, query.words))) return undefined;
  const known = (lot: Lot | undefined, measure: 'before' | 'after'): Expr =>
    lot ? sizeOf(model, lot, { ...description, measure }) : model.unknown({ ...description, measure }, 'x');
  const [from, to] = [known(start, 'before'), known(end, 'after')];
  model
    .allow('rest', 'comparison', 'addition')
    .know(`first|${AT_FIRST}|${AT_LAST}|balance|temperature|drop|fall|rise|difference|change|depth|elevation|position`);
  if (lots.some(({ count }) => count)) model.allow('each');
  if (bought) {
    const price = model
      .allow('each')
      .know('cost')
      .unknown(
        { measure: 'price', label: headOf(bought.noun)?.lemma, unit: description.unit, values: 'positive' },
        'p',
      );
    return start &&
      end &&
      addStages(model, from, to, changes, description, product(model.given(bought, describe(bought)), price))
      ? model.find(price)
      : undefined;
  }
  if (unnumbered) {
    const effect = is(unnumbered.verb, 'come')
      ? 'rises'
      : effectOfDeed(unnumbered.verb, unnumbered.words, isMoney(first));
    if (
      !effect ||
      effect === 'state' ||
      query.difference ||
      changes.some(({ each }) => isShare(each) || shares([deedOf(each) ?? []].flat(), query.words))
    )
      return undefined;
    const size = model.allow('vague').unknown({ ...description, label: unnumbered.verb?.text }, 'x');
    const sizesOf = (way: Effect): Expr[] => [
      ...changes
        .filter((each) => each.effect === way)
        .map((each) => sizeOf(model, each, { ...description, label: deedOf(each.each)?.text })),
      ...(effect === way ? [size] : []),
    ];
    return model
      .state({ kind: 'change', from, to, rises: sizesOf('rises'), falls: sizesOf('falls'), span: unnumbered.span })
      .find(size);
  }
  if (start && end) {
    const isFall = end.each.size.compare(start.each.size) < 0;
    if (
      changes.length > 0 ||
      !has(query.words, isFall ? 'fall|drop|decrease|difference' : 'rise|increase|grow|difference')
    )
      return undefined;
    const gap = model.unknown({ ...description, measure: 'difference' }, 'x');
    return model.state({ kind: 'change', from, to, [isFall ? 'falls' : 'rises']: [gap] }).find(gap);
  }
  const deed = query.words.findLast((word) => word.class === 'verb' && !is(word, 'will|would|do|left|remain'));
  const whenOf = (words: Words): Words => words.filter(({ text }) => CALENDAR.has(text) || /^\d/.test(text));
  const asksEnd =
    start &&
    !has(query.words, AT_FIRST) &&
    (has(query.words, AT_LAST) || first.unit?.startsWith('°')) &&
    !shares(whenOf(query.words), whenOf(start.each.about));
  const asksStart =
    end && (has(query.words, AT_FIRST) || changes.some(({ each }) => isShare(each) && shares(each.noun, query.words)));
  const isNoneTaken = has(query.words, 'left|remain') && changes.every(({ effect }) => effect === 'rises');
  if (
    query.difference ||
    isNoneTaken ||
    (deed && !is(deed, STATES) && !has(query.words, 'after')) ||
    (!asksEnd && !asksStart)
  )
    return undefined;
  return addStages(model, from, to, changes, description)
    ? model.know('weekly|monthly').find(asksEnd ? to : from)
    : undefined;
};
