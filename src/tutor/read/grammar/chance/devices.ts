import { list, num } from '../../../../expr/build.js';
import { groupBy } from '../../../solve/algebra/monomial.js';
import { type Trials, through } from '../../../solve/chance/experiment.js';
import { listed } from '../../maths/index.js';
import { count } from '../../numbers.js';
import { anyOf, maybe, type Parser, several, token, where } from '../../parser.js';
import { say } from '../../pattern.js';
import { COLLECTIVE_NOUNS } from '../../stories/lexicon/classes.js';
import { COLOURS, openWord, take, toss } from './words.js';

/** A device that a request mentions, how many of it if it says, and what it calls the things in it. */
export type Mention = Omit<Trials, 'kind' | 'count' | 'span'> & { readonly count?: number; readonly noun?: string };

const OPPOSITES = [
  ['boy', 'girl'],
  ['man', 'woman'],
  ['male', 'female'],
  ['defective', 'good'],
  ['faulty', 'working'],
  ['winning', 'losing'],
];
/** What is left of a total when the request does not say what it is. */
export const OTHER = 'other';
export const ALPHABET = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ';

const isVerb = anyOf(take, toss);
const NOT_THINGS =
  /^(?:die|dice|coin|spinner|time|sided|equal|numbered|labell?ed|marked|colou?red|placed|put|removed|added|mixed|contain|hold|random|randomly)$/;
export const noun: Parser<string> = anyOf(
  openWord.where(
    (word, { input, from }) =>
      !COLOURS.has(word) &&
      !NOT_THINGS.test(word) &&
      isVerb.at(input, from).length === 0 &&
      count.at(input, from).length === 0,
  ),
  say`(piece~|slip~ of) ${openWord}`.as((word) => word),
  say`jelly bean~`.means('jellybean'),
  say`whole|natural number~`.means('number'),
);
const colour = token(({ text }) => (COLOURS.has(text) ? text : undefined));

const fair = say`[fair|unbiased|standard|regular|ordinary|normal|balanced|single|identical|different [,]]`;
const upTo = say`(to|through|-) ${count}`.as((last) => last);
const howMany = anyOf(count, say`a|an`.means(1), say`a pair of`.means(2));
const isNew = where(
  (tokens, at) => !/^(?:the|both|each|same|an?|of)$/.test(tokens[at - 1]?.text ?? '') || tokens[at - 1]?.text === 'of',
);
const sided = say`${fair} ${fair} ${maybe(say`${count} sided|faced [,]`)} ${fair} ${maybe(colour)}`.as(
  (_, __, sides) => sides?.[0] ?? 0,
);
const faces = anyOf(
  say`with ${count} sides|faces`.as((size) => size),
  say`[,] [\(] [with sides|faces] numbered|labelled|labeled [from] 1 ${upTo} [\)]`.as((size) => size),
);

function dice(number: number | undefined, ...sizes: (number | undefined)[]): Mention | undefined {
  const [size = 6, other] = new Set(sizes.filter((each) => each));
  return other || size < 2 || size > 100 ? undefined : { device: 'die', count: number, numbers: through(1, size) };
}

/** "Two fair six-sided dice", "a coin", "2d8". */
export const thrown: Parser<Mention> = anyOf<Mention>(
  say`${isNew} ${maybe(howMany)} ${sided} ${anyOf(say`(die | number cube)`.means(1), say`(dice|dies | number cubes)`.means(0))} ${maybe(faces)}`.as(
    (_, number, sides, one, marked) => dice(number ?? (one || undefined), sides, marked),
  ),
  say`${isNew} ${maybe(howMany)} ${sided} ${anyOf(say`coin`.means(1), say`coins`.means(0))}`.as(
    (_, number, sides, one) =>
      (sides || 2) === 2 ? { device: 'coin', count: number ?? (one || undefined) } : undefined,
  ),
  say`${maybe(howMany)} d ${count} [die|dice]`.as((number, sides) => dice(number ?? 1, sides)),
).where((_, { input, to }) => !/^(?:tosses|flips|rolls|throws)$/.test(input.tokens[to]?.text ?? ''));

const usual = say`[standard|regular|ordinary|normal|full [,]] [[well] shuffled] [standard|ordinary] [52 card]`;
const deck = anyOf(
  say`${usual} deck|pack [of [52] [standard|ordinary | [well] shuffled] [playing] cards | of 52]`,
  say`52 [playing] cards`,
);

function tallied(names: readonly string[]): Mention['things'] {
  return groupBy(names, String).map((group) => ({ name: group[0], count: group.length }));
}

const spelled = token(({ written }) => (/^[a-z]{2,30}$/i.test(written) ? written.toUpperCase() : undefined));
const letters = anyOf(
  say`word [:] ["|“|'] ${spelled} ["|”|']`.as((word) => word),
  say`[english] alphabet`.means(ALPHABET),
);

const equal = say`[equal|identical|congruent|coloured|colored | equal|equally sized]`;
const total = say`${count} ${equal} ${noun} [,|:] [[that|which] are|is]`.as((size, _, name) => ({ size, name }));
const marking = say`(numbered|labelled|labeled|marked [with] [the] [numbers] [from] | [with] [the] numbers|integers [from] | from [the set|numbers]) [:]`;
const numbers = anyOf(
  say`${marking} ${count} ${upTo} [[,] inclusive | \( inclusive \)]`.as((_, from, last) => ({
    numbers: through(from, last),
    size: last - from + 1,
  })),
  say`between ${count} and ${count} ([,] inclusive | \( inclusive \))`.as((from, last) => ({
    numbers: through(from, last),
    size: last - from + 1,
  })),
  say`${marking} [{] ${listed(count)} [}]`.as((_, values) => ({
    numbers: list(values.map((value) => num(value))),
    size: values.length,
  })),
).where(({ size }) => size > 1);

/** "3 red marbles", "8 are green", "12 boys". */
const someKind = anyOf(
  say`${count} [of them|which] [are|is] [coloured|colored] ${anyOf(colour, noun)} ${maybe(anyOf(noun, say`one~`.means('')))}`.as(
    (size, name, thing) => ({ name, count: size, noun: thing || undefined }),
  ),
  say`${count} ${noun} are|is ${colour}`.as((size, thing, name) => ({ name, count: size, noun: thing })),
);
const whole =
  say`${count} ${equal} ${noun} [in it|total | in a|the bag|box|jar|class] [,|.|:|;] [of which | of these [,] | with | contain~]`.as(
    (size, _, name) => ({ size, name }),
  );
const rest = say`(, [and] | and | .) the rest|others|remainder [are] ${anyOf(colour, noun)}`.as((name) => name);

/** Things of several kinds, of which none may be of two: "5 large and 3 red" could overlap, and so could "pupils" and "girls". */
const kinds =
  say`${maybe(whole)} ${several(someKind, say`[, [and] | and|& | is|are [accidentally] mixed with]`)} ${maybe(rest)}`.as(
    (all, items, others, { input, to }): Mention | undefined => {
      const names = items.map(({ name }) => name);
      const nouns = new Set([
        ...items.flatMap((item) => item.noun ?? []),
        ...(all && items.some((item) => item.noun) ? [all.name] : []),
      ]);
      const left = all ? all.size - items.reduce((sum, item) => sum + item.count, 0) : 0;
      const opposite =
        names.length === 1
          ? OPPOSITES.find((pair) => pair.includes(names[0] as string))?.find((name) => name !== names[0])
          : undefined;
      const things = [
        ...items.map(({ name, count: size }) => ({ name, count: size })),
        ...(left > 0 ? [{ name: others ?? opposite ?? OTHER, count: left }] : []),
      ];
      const colours = names.filter((name) => COLOURS.has(name) && name !== 'orange' && name !== 'white').length;
      const areApart =
        new Set(things.map(({ name }) => name)).size === things.length &&
        (colours === 0 || names.every((name) => COLOURS.has(name))) &&
        !names.some((name) => COLLECTIVE_NOUNS.has(name));
      // In "10 marbles. 3 red are taken out" the list is not what the bag holds.
      const isPart = all && /^(?:are|is|was|were)$/.test(input.tokens[to]?.text ?? '');
      const fits = things.length > 1 && areApart && !isPart && nouns.size < 2 && left >= (others ? 1 : 0);
      return fits ? { device: 'bag', things, noun: [...nouns][0] ?? all?.name } : undefined;
    },
  );

/** What can be drawn from or spun. Whether it is a bag or a spinner is told by the rest of the request. */
export const contents: Parser<Mention> = anyOf<Mention>(
  deck.map(() => ({ device: 'deck', noun: 'card' })),
  letters.map((word) => ({ device: 'bag', things: tallied([...word]), noun: 'letter' })),
  say`${maybe(
    anyOf(
      total,
      noun.map((name) => ({ name, size: 0 })),
    ),
  )} ${numbers} [are placed|put]`.as((all, found) =>
    (all?.size || found.size) === found.size ? { device: 'bag', numbers: found.numbers, noun: all?.name } : undefined,
  ),
  say`${count} sided spinner ${maybe(numbers)}`.as((size, found) =>
    (found?.size ?? size) === size ? { device: 'spinner', numbers: found?.numbers ?? through(1, size) } : undefined,
  ),
  say`${total} [coloured|colored|labelled|labeled|marked] ${listed(colour)}`.as(({ size, name }, names) =>
    names.length === size && size > 1 ? { device: 'bag', things: tallied(names), noun: name } : undefined,
  ),
  kinds,
);

export const family: Parser<Mention> = say`a family|couple (has|have | plans to have) ${count} children`.as(
  (children) => ({ device: 'child', count: children, noun: 'child' }),
);
