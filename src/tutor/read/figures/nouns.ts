// Noun phrases: "the bisectors of angles B and C", "a point P on AB", "AB and CD", "it".
import { anyOf, type Input, later, maybe, type Parse, Parser, several } from '../parser.js';
import { lexicon, say, words } from '../pattern.js';
import { adjective, kind } from './adjectives.js';
import { AMOUNT_HEADS, bracketed } from './heads/amounts.js';
import { ANGLE_HEADS } from './heads/angles.js';
import { BISECTOR_HEADS } from './heads/bisectors.js';
import { CIRCLE_HEADS } from './heads/circles.js';
import { LINE_HEADS } from './heads/lines.js';
import { POINT_HEADS } from './heads/points.js';
import { POLYGON_HEADS } from './heads/polygons.js';
import { type Description, meaningOf } from './meaning.js';
import { modifier } from './modifiers.js';
import { and, bareName, namesOf } from './names.js';
import { fits, type Head, type Link, type Noun } from './phrase.js';
import { sum } from './sums.js';
import { all, amount, line, MEASURED, misfit, only, type Sort } from './things.js';

const NUMBERS = { 1: 'one', 2: 'two', 3: 'three', 4: 'four' };
const number = lexicon(NUMBERS).map(Number);

type Determiner = Pick<Description, 'count' | 'isDefinite'> & { readonly isEach?: boolean };

const determiner: Parser<Determiner> = anyOf<Determiner>(
  say`[all|both|each [of]] (the [same|given] | its|their|this|that|these|those) ${maybe(number)}`.as((count) => ({
    count,
    isDefinite: true,
  })),
  say`[a|an|any|some|another]`.means({ isDefinite: false }),
  say`[any|all] ${number} [of the|its]`.as((count) => ({ count, isDefinite: false })),
  say`(a|one pair | any pair) of`.means({ count: 2, isDefinite: false }),
  say`(each|every|all|both | both|each|two pair~ of)`.means({ isDefinite: false, isEach: true }),
);

const head = later(() =>
  anyOf<Head>(
    ...[POINT_HEADS, LINE_HEADS, BISECTOR_HEADS, POLYGON_HEADS, ANGLE_HEADS, CIRCLE_HEADS, AMOUNT_HEADS]
      .flat()
      .map((each) => words(each.words).means(each)),
  ),
).map((each, { input, from, to }) => ({
  head: each,
  isPlural: input.tokens.slice(from, to).some(({ text }) => /[^us]s$|^(?:feet|radii|rhombi)$/.test(text)),
}));

const drawn = say`[,] [[which|that] is|are|be] [drawn|dropped|constructed|described]`;

/** Each way to bring in what a noun needs, and what it may be bringing in. */
const LINKS: readonly (readonly [words: string, ...links: Link[]])[] = [
  ['of', 'of'],
  ['in|for', 'of'],
  ['from', 'from'],
  ['(to|onto|upon|on | down to)', 'to'],
  ['at', 'at'],
  ['([passing|going|passes] through | containing)', 'through'],
  [
    '(joining|connecting|between | subtended|made by | joins|connects | formed by [joining] | with vertices [at] | whose vertices are)',
    'joining',
  ],
  ['(opposite [to] | facing)', 'facing'],
  [
    '([with|having] [its|a|the] [common] centre~|center~|centred|centered [at] | whose centre|center is | about | of centre|center)',
    'centre',
  ],
  ['([with|of|and|having] [a] radius [of] | whose radius is)', 'radius'],
  ['([with|of|on|and|having] [a|the] diameter [of] | whose diameter is)', 'diameter'],
];

const linked =
  say`${drawn} ${anyOf<readonly Link[]>(...LINKS.map(([source, ...links]) => words(source).means(links)))} ${later(() => innerList)} [[,] respectively]`.as(
    (_, [link], noun, { input, from }) => ({ link: link as Link, noun, word: input.tokens[from]?.text }),
  );
const asDiameter = say`${drawn} on|with ${later(() => innerList)} as [a|its|the] diameter`.as((_, noun) => ({
  link: 'diameter' as const,
  noun,
  word: 'as',
}));
const onSide = say`on ${later(() => innerList)}`.as((noun) => ({ link: 'of' as const, noun, word: 'on' }));

const start = say`${determiner} ${maybe(several(anyOf(adjective, kind, number), say`[,|and]`))} ${head}`;

function begun(input: Input, at: number): Parse<Description>[] {
  return start.at(input, at).flatMap(({ value: [{ isEach, ...counted }, before = [], { head, isPlural }], end }) => {
    const kinds = before.filter((each) => typeof each === 'string');
    const predicates = before.filter((each) => typeof each === 'object');
    if (!kinds.every((each) => head.kinds?.includes(each)) || !predicates.every(({ of }) => of.includes(head.sort)))
      return [];
    // With no adjective, "△ABC" is a name.
    if (/^[△□]$/.test(input.tokens[end - 1]?.text ?? '') && predicates.length === 0) return [];
    // "Is perpendicular to" has no noun in it.
    if (
      head.id === 'perpendicular' &&
      end === at + 1 &&
      !isPlural &&
      /^(?:is|are|be|drawn|and)$/.test(input.tokens[at - 1]?.text ?? '') &&
      input.tokens[end]?.text === 'to'
    )
      return [];
    const count =
      before.find((each) => typeof each === 'number') ??
      counted.count ??
      (isPlural || (isEach && head.sort !== 'polygon') ? undefined : 1);
    const bare: Description = { ...counted, head, count, kinds, predicates, links: {} };
    const next = end + Number(input.tokens[end]?.text === ',' && count !== 1);
    const named = (namesOf(head.sort)?.at(input, next) ?? [])
      .filter(({ value: { length } }) => (count === undefined ? length > 1 || isEach : length === count))
      .map((names) => ({ value: { ...bare, names: names.value }, end: names.end }));
    // "The equal sides" are some of the sides, and not all of them made equal.
    const isPicking = counted.isDefinite && predicates.length > 0 && /^(?:side|angle)$/.test(head.id);
    return isPicking ? named : [...named, { value: bare, end }];
  });
}

/** Inside another phrase, what has a name takes no more than it must: the rest belongs to the outer phrase. */
const described = (isInner: boolean): Parser<Noun> =>
  new Parser<Description>((input, at) => {
    const found = begun(input, at);
    for (const { value, end } of found) {
      input.spend(1);
      const { head, links, names, modifiers = [] } = value;
      const isClosed = isInner && names !== undefined && head.sort !== 'circle';
      const parts = [linked, asDiameter, ...(head.id === 'squares' ? [onSide] : [])].flatMap((each) =>
        each.at(input, end),
      );
      for (const { value: part, end: to } of parts) {
        const wanted = head.takes?.[part.link];
        const isPlace = head.sort === 'point' && (part.word === 'in' || modifiers.length > 0);
        if (
          wanted &&
          !links[part.link] &&
          fits(part.noun, wanted) &&
          !isPlace &&
          (!isClosed || part.link === 'of' || head.id === 'tangent')
        )
          found.push({ value: { ...value, links: { ...links, [part.link]: part.noun } }, end: to });
      }
      if (head.sort === 'amount' || (isClosed && head.sort === 'line')) continue;
      for (const { value: predicate, end: to } of modifier.at(input, end)) {
        const isOwn = isClosed && head.sort !== 'point' ? predicate.isAside : !(isInner && predicate.isOuter);
        if (predicate.of.includes(head.sort) && isOwn)
          found.push({ value: { ...value, modifiers: [...modifiers, predicate] }, end: to });
      }
    }
    return found;
  }).map(meaningOf);

const ANY: readonly Sort[] = ['point', 'line', 'angle', 'polygon', 'circle'];

const pronoun = lexicon({ one: 'it', many: 'they|them' }).map(
  (number): Noun => ({
    sorts: [],
    mention: (sketch, setting) => sketch.antecedent(setting?.wanted ?? ANY, number === 'many'),
  }),
);

const factor = lexicon({
  '2': '(twice|double | two times)',
  '3': '(thrice|triple | three times)',
  '4': 'four times',
  '(1/2)': '[one|a] half [of]',
  '(1/3)': 'one|a third [of]',
  '(2/3)': 'two thirds [of]',
  '(1/4)': 'one|a quarter|fourth [of]',
});

const multiple = say`${factor} [as long|large|big as] ${later(() => inner)}`.as((times, noun): Noun | undefined =>
  fits(noun, MEASURED)
    ? {
        sorts: ['amount'],
        mention: (sketch) =>
          noun.mention(sketch, { wanted: ['line', 'angle'] }).map((thing) => amount(`${times}*${bracketed(thing)}`)),
      }
    : undefined,
);

const offset =
  say`${sum} ${lexicon({ '+': 'more|greater|longer|larger|bigger', '-': 'less|shorter|smaller' })} than ${later(() => inner)}`.as(
    (by, sign, noun): Noun | undefined =>
      fits(noun, MEASURED)
        ? {
            sorts: ['amount'],
            mention: (sketch) => [
              amount(
                [noun, by].map((each) => bracketed(only(each.mention(sketch, { wanted: MEASURED })))).join(` ${sign} `),
              ),
            ],
          }
        : undefined,
  );

const rightAngles = say`${lexicon({ '180°': 'two', '360°': 'four' })} right angles`.as(
  (size): Noun => ({ sorts: ['amount'], mention: () => [amount(size)] }),
);

/** "BC produced" is the part beyond C. */
const withProduced = (noun: Parser<Noun>): Parser<Noun> =>
  anyOf(
    noun,
    anyOf(
      say`${noun} ${anyOf(say`[,] [when] produced|extended`, say`\( produced|extended \)`)} ${maybe(say`of ${later(() => inner)}`)}`,
      say`the extension~ of ${later(() => inner)}`,
    ).map(([each, , owner], { input, to }): Noun | undefined =>
      each.sorts[0] === 'line' && input.tokens[to]?.text !== 'to'
        ? {
            sorts: ['line'],
            mention(sketch) {
              all('polygon', owner?.[0].mention(sketch));
              return all('line', each.mention(sketch)).map(({ ends }) => line(ends, 'produced'));
            },
          }
        : undefined,
    ),
    say`${noun} [,] [\(] produced|extended if necessary|needed [\)] [,]`.as(
      (each): Noun => ({
        sorts: ['line'],
        mention: (sketch) => all('line', each.mention(sketch)).map(({ ends }) => line(ends, 'line')),
      }),
    ),
  );

const simple = anyOf(bareName, sum, pronoun, multiple, offset, rightAngles);
export const inner: Parser<Noun> = withProduced(anyOf(simple, described(true)));
export const outer: Parser<Noun> = withProduced(anyOf(simple, described(false)));

function listOf(nouns: readonly Noun[]): Noun | undefined {
  if (nouns.length === 1) return nouns[0];
  const sorts = [...new Set(nouns.flatMap((noun) => noun.sorts))];
  const isMixed = sorts.length > 1 && !fits({ sorts }, MEASURED) && !fits({ sorts }, ['line', 'circle']);
  if (isMixed || nouns.some((noun, at) => noun.sorts.length === 0 || (noun.isOpenList && nouns[at + 1]?.letters)))
    return undefined;
  return {
    sorts,
    letters: nouns.every(({ letters }) => letters) ? nouns.flatMap(({ letters = [] }) => letters) : undefined,
    mention(sketch, setting) {
      const things = nouns.flatMap((noun) => noun.mention(sketch, setting));
      sketch.mentions.push({ things });
      return things;
    },
    // "AD and BE are an altitude and a median".
    describe: nouns.every(({ describe }) => describe)
      ? (sketch, things) => {
          for (const [at, noun] of (things.length === nouns.length ? nouns : misfit()).entries())
            noun.describe?.(sketch, things.slice(at, at + 1));
        }
      : undefined,
  };
}

const listed = (noun: Parser<Noun>): Parser<Noun> => say`[both] ${several(noun, and)}`.as(listOf);

export const innerList: Parser<Noun> = listed(inner);
export const outerList: Parser<Noun> = listed(outer);
