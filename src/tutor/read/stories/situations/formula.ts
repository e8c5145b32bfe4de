import { equation, neg, num, product, quotient, ZERO } from '../../../../expr/build.js';
import type { Expr } from '../../../../expr/tree.js';
import { childrenOf, substitute, symbolsOf } from '../../../../expr/walk.js';
import { toPolynomial } from '../../../solve/algebra/polynomial.js';
import { only } from '../kinds.js';
import type { Description, Model, Situation } from '../model.js';
import { isLength, isTime, type Mention, type Thing, thingAt, unitSpelled } from '../syntax/mentions.js';
import type { Story } from '../syntax/story.js';
import { has, is, isNominal, labelOf, shares, type Words } from '../syntax/words.js';
import { isSameThing, isSought } from '../things.js';

const FLIGHT = 'throw|launch|kick|shoot|fire|toss|drop|hit|ball|rocket|arrow|stone|projectile|height';
const GROUND = 'ground|land|water|floor|in the air';
const PEAK = 'maximum|highest|greatest|peak|top';

interface Letter extends Thing {
  readonly name: string;
}

/** What the story says that a letter stands for: "the cost, C, in dollars" or "t seconds". */
function meaningOf(name: string, words: Words): Letter {
  const at = words.findIndex(
    ({ written }, place) => written === name && !(/^[aAI]$/.test(name) && isNominal(words[place + 1])),
  );
  if (at < 0) return { name, noun: [] };
  const lead = words.slice(0, is(words[at - 1], ',') ? at - 1 : at);
  const named = is(words[at + 1], 'be|represent')
    ? thingAt(words.slice(at + 2)).words
    : lead.slice(lead.findLastIndex((word) => !isNominal(word) && !is(word, 'of')) + 1);
  const unit = [...named, ...words.slice(at + 1, at + 5)].map(unitSpelled).find(Boolean);
  return { name, unit, noun: named.length > 0 ? named : thingAt(words.slice(at + 1)).words };
}

/** A height as a quadratic in the time: when does it land, reach a height or peak, and how high is it then? */
function flight(story: Story, model: Model, state: (height: Expr, time: Expr) => Expr, name: string) {
  const unit =
    story.words.map(unitSpelled).find((each) => isLength({ unit: each, noun: [] })) ??
    story.mentions.find(isLength)?.unit;
  const [height, time] = [
    model.unknown({ label: 'height', unit }, 'h'),
    model.unknown({ measure: 'time', unit: 's', values: 'positive' }, name),
  ];
  const [c, b, a, more] = toPolynomial(state(height, time))?.coefficients(name) ?? [];
  if (!a || !b || !c || more || a.sign >= 0) return undefined;
  const sentences = story.queries.map(({ clause }) => clause.sentence);
  const asked = story.clauses.filter(({ sentence }) => sentences.includes(sentence)).flatMap(({ words }) => words);
  // The story may say again what the formula holds: the height and the speed at the start.
  model.use(
    ...model.unused.filter(
      (mention) => isLength(mention) && mention.size.equals(mention.per ? b : c) && !mention.clause.isQuestion,
    ),
  );
  const [given, another] = model.unused;
  const wanted = story.queries.map((query) =>
    query.sought === 'time' || isTime(query) ? time : query.sought === 'length' ? height : undefined,
  );
  if (
    another ||
    +has(asked, PEAK) + +(has(asked, GROUND) && !has(asked, 'above')) + +!!given !== 1 ||
    !wanted.every((each) => each !== undefined)
  )
    return undefined;
  if (has(asked, PEAK))
    model
      .state({ kind: 'is', measure: time, value: neg(quotient(num(b), product(num(2), { ...num(a), parens: true }))) })
      .notice('peak-of-parabola');
  else if (given && !isTime(given) && !isLength(given)) return undefined;
  else if (given) model.set(isTime(given) ? time : height, given);
  else model.state({ kind: 'is', measure: height, value: ZERO, span: asked.find((word) => is(word, GROUND))?.span });
  if (wanted.includes(given ? (isTime(given) ? time : height) : has(asked, PEAK) ? ZERO : height)) return undefined;
  return model
    .allow('bound')
    .know(`${FLIGHT}|${GROUND}|${PEAK}|reach|strike|point|air`)
    .find(...wanted);
}

/** A story that gives its own formula, and a value for one of its two letters. */
export const withFormula: Situation = (story, model) => {
  const { holds, span } = story.formula as NonNullable<Story['formula']>;
  const [left, written] = childrenOf(holds) as [Expr, Expr];
  const speed = only(story.mentions.filter((mention) => isLength(mention) && mention.per));
  const start = symbolsOf(written).find((name) => /^v_?0?$/.test(name));
  const right = speed && start ? substitute(written, new Map([[start, speed.value]])) : written;
  const [input, more] = symbolsOf(right);
  const [output] =
    left.kind === 'call'
      ? [left.name]
      : left.kind === 'product'
        ? symbolsOf(left)
        : left.kind === 'symbol'
          ? [left.name]
          : [];
  if (!input || more || !output || input === output || story.comparings.length > 0) return undefined;
  const state = (result: Expr, given: Expr): Expr => {
    const value = substitute(right, new Map([[input, given]]));
    model.state({ kind: 'relation', holds: equation(result, value), span });
    return value;
  };
  if (has(story.words, FLIGHT) && input === 't' && toPolynomial(right)?.degree() === 2)
    return flight(story, model, state, input);

  const letters = [output, input].map((name) => meaningOf(name, story.words));
  const [mention, query] = [only(story.mentions), only(story.queries)];
  const isOf = (letter: Letter, thing: Mention): boolean =>
    letter.unit && thing.unit
      ? letter.unit === thing.unit
      : shares(letter.noun, thing.noun) || isSameThing(letter, thing);
  const known = mention && only(letters.filter((letter) => isOf(letter, mention)));
  const sought = letters.find((letter) => letter !== known);
  if (!mention || !query || !known || !sought || query.difference || query.per || mention.per) return undefined;
  if (!shares(query.words, sought.noun) && (query.sought === 'other' || !isSought(query, sought))) return undefined;
  const describe = ({ noun, unit, name }: Letter): Description => ({ label: labelOf(noun) || name, unit });
  const sizes = letters.map((letter) =>
    letter === known ? model.given(mention, describe(letter)) : model.unknown(describe(letter), letter.name),
  ) as [Expr, Expr];
  state(...sizes);
  return model.cover(query.words.filter((word) => word.class === 'verb')).find(sizes[letters.indexOf(sought)] as Expr);
};
