// The ways to say one thing about a figure.
import { num } from '../../../../expr/build.js';
import { literalValue } from '../../../../expr/walk.js';
import type { Amount } from '../../amounts.js';
import { type Comparison, comparison, multiplier } from '../../comparisons.js';
import { statement } from '../../maths/index.js';
import { count, number } from '../../numbers.js';
import { anyOf, type Input, maybe, type Parser, several, where } from '../../parser.js';
import { lexicon, say, words } from '../../pattern.js';
import type { Token } from '../../tokens.js';
import type { Measure, Note } from './notes.js';
import { measure, name, namedFigure, namedThing, scenery, sentenceStart } from './phrases.js';
import { asking, is, measures, pair, questions } from './questions.js';
import { ratiosOfAngle } from './ratios.js';
import { baseOf, dimensions, size, sizes, sizeUnit } from './sizes.js';
import { isNameWord } from './vocabulary.js';

export const idle = (source: string): Parser<Note> => words(source).map(() => ({}));
const called = (shape: string): Note => ({ mentions: [{ called: shape }] });

const sized = (key: string, own: Amount): Note => ({ givens: [{ measure: { key }, sizes: [own] }] });

const adjective = anyOf(
  lexicon({
    length: 'long',
    width: 'wide',
    height: 'high|tall',
    depth: 'deep|thick',
    across: 'across [at] [the|its] [base]',
    apart: 'apart',
    side: 'on|along|per [each|every|a] side|edge',
    diagonal: '[from] corner to [opposite] corner',
  }),
  say`in ${measure}`.as(({ key }) => key || undefined),
);

/** As in "the square of the side" and "a third of the width". */
const isPartOfMore = ({ tokens }: Input, at: number): boolean =>
  [at - 1, at].some(
    (place) => tokens[place - 1]?.text === 'of' && /^(?:the|an?|its|one)$/.test(tokens[place]?.text ?? ''),
  );

/** A number after one of these and "is" does not stand alone. */
const MEASURED = /^(?:leg|side|angle|length|width|height|base|radius|diameter|hypotenuse)$/;

const givens = (): Parser<Note>[] => [
  say`${measure} ${maybe(anyOf(is, say`of [length~|size]`.means('of'), say`with|has|have [a] length~ [of]`.means('long')))} ${anyOf(sizes, dimensions)} [long | in length] [each]`.as(
    (own, link, all, { input, from }) => {
      // "The complement of 37°" gives the angle, and asks for its complement.
      const isOfAngle =
        own.key.endsWith('plement') &&
        input.tokens.slice(from).find(({ text }) => /^(?:of|is|=|measures)$/.test(text))?.text === 'of';
      const isOfOwner = link === 'long' && !/side|leg|base|edge|diagonal|hypotenuse|radius|diameter|arc/.test(own.key);
      return (link || !own.owner) && !isOfAngle && !isOfOwner && !isPartOfMore(input, from)
        ? { givens: [{ measure: own, sizes: all }] }
        : undefined;
    },
  ),
  say`${measure} and ${measure} ${anyOf(is, say`of`)} ${size} and ${size} [[,] respectively]`.as(
    (first, second, _, one, other) =>
      first.isPlural || second.isPlural
        ? undefined
        : {
            givens: [
              { measure: first, sizes: [one] },
              { measure: second, sizes: [other] },
            ],
          },
  ),
  say`${size} ${adjective}`.as((own, key) => sized(key, own)),
  say`${size} ${measure}`.as((own, measured, { input, from }) =>
    own.unit && !measured.name && /^an?$/.test(input.tokens[from - 1]?.text ?? '')
      ? { givens: [{ measure: measured, sizes: [own] }] }
      : undefined,
  ),
  say`${count} sides`.as((sides) => (sides > 2 ? sized('number of sides', { value: num(sides) }) : undefined)),
  anyOf(sizes, dimensions).map((all, { input: { tokens }, from }) =>
    tokens[from - 1]?.text === 'is' && MEASURED.test(tokens[from - 2]?.text ?? '')
      ? undefined
      : { givens: [{ sizes: all }] },
  ),
  say`with|of the given ${measure}`.as((awaited) => ({ awaited })),
  say`[the] side|leg ${lexicon({ opposite: 'opposite', adjacent: 'adjacent' })} [to] (a|an|the) [angle of] ${size} [angle] ${is} ${size}`.as(
    (key, angle, _, side) => ({
      givens: [
        { measure: { key: 'angle' }, sizes: [angle] },
        { measure: { key }, sizes: [side] },
      ],
    }),
  ),
  say`subtends|subtending [a|an] [angle of] ${size} [angle] at the centre|center`.as((angle) =>
    sized('central angle', angle),
  ),
  // What there is to cover it tells its area, and what there is to go round it tells its perimeter.
  say`he|she|they has|have enough ${scenery} cover|pave|plant|tile|seed [an area of] ${size}`.as((_, own) =>
    sized('area', own),
  ),
  say`(his|her|their budget allows for | he|she|they can afford [to buy]) ${count} tiles . each tile is [a] square with an area of one|1 ${sizeUnit}`.as(
    (tiles, unit) => sized('area', { value: num(tiles), unit }),
  ),
  say`he|she|they can (afford [to buy] | buy|cover) ${size} [of sod|turf|carpet|tile~]`.as((own) =>
    own.unit?.endsWith('²') ? sized('area', own) : undefined,
  ),
];

const angles: readonly Measure[] = [{ key: 'most angle' }, { key: 'least angle' }];
const differing = ({ value, unit }: Amount): Note => ({
  ties: [{ left: angles.slice(0, 1), comparison: { plus: value, unit }, right: angles[1] as Measure }],
});
const place = lexicon({ first: 'first', second: 'second', third: 'third' });
const added = anyOf<readonly Measure[]>(
  say`[the measures|lengths of] the ${place} and [the] ${place} ${lexicon({ angle: 'angles', side: 'sides' })}`.as(
    (one, other, noun) => [one, other].map((each) => ({ key: `${each} ${noun}` })),
  ),
  measures.where((all) => all.length > 1),
);
const lengthAgainstWidth = (compared: Comparison): Note => ({
  ties: [{ left: [{ key: 'length' }], comparison: compared, right: { key: 'width' } }],
});

const ties = (): Parser<Note>[] => [
  say`${measure} ${is} ${comparison} ${measure}`.as((left, _, compared, right, { input, from }) =>
    isPartOfMore(input, from)
      ? undefined
      : {
          ties: [{ left: [left], comparison: compared, right }],
        },
  ),
  say`[the] sum of ${added} ${is} ${comparison} ${measure}`.as((left, _, compared, right) => ({
    ties: [{ left, comparison: compared, right }],
  })),
  say`[the] sum of ${added} ${is} ${size}`.as((left, _, total) => ({ ties: [{ left, total }] })),
  say`${multiplier} as long as it is wide`.as((times) => lengthAgainstWidth({ times })),
  say`${size} longer than it is wide`.as(({ value, unit }) => lengthAgainstWidth({ plus: value, unit })),
  say`[the] difference of|between [the measures of] [the] [two] ${maybe(pair)} angles ${is} ${size}`.as(
    (shape, _, gap) => ({ ...(shape && called(shape)), ...differing(gap) }),
  ),
  say`(differ by | their difference is) ${size}`.as(differing),
  say`${measures} [are|is] in [the] ratio [of] ${several(number, say`:|to`)}`.as((left, terms) => ({
    ties: [{ left, terms }],
  })),
  say`${measure} (are equal | are the same [size|length] | have equal|the [same] measure~|length~)`.as((both) => {
    const key = both.key.replace(/^least /, '');
    const one = (which: 'one' | 'other'): Measure => ({ ...both, key, which, isPlural: false, count: undefined });
    return both.count === 2 ? { ties: [{ left: [one('other')], comparison: {}, right: one('one') }] } : undefined;
  }),
];

const piValue = number.where((value) => Math.abs((literalValue(value)?.toNumber() ?? 0) - Math.PI) < 0.15);
const pi = say`π|pi|\\pi`;

const isBeforeNumbers = ({ tokens }: Input, at: number): boolean =>
  tokens.slice(0, at).every(({ kind }) => kind !== 'number');

/** What any story about a figure may hold. */
export const commonClauses = (): Parser<Note>[] => [
  idle(
    '.|,|;|:|?|!|\\(|\\)|and|if|then|with|has|have|is|are|was|that|which|whose|it|its|the|a|an|of|in|given|when|where|while|also',
  ),
  say`[use|using|take|taking|let|assume|with|where|approximate] [the value of] ${pi} (=|≈|as|is|with | to be) ${piValue}`.as(
    (_, value) => ({ pi: value }),
  ),
  say`[use|using] ${piValue} (for|as | to approximate | as an approximation for|of) ${pi}`.as((value) => ({
    pi: value,
  })),
  say`use|using ${piValue}`.as((value) => (literalValue(value)?.isInteger ? undefined : { pi: value })),
  say`[give|express|write|state [your|the] answer | answer] in ${sizeUnit}`.as((unit) => ({ unit: baseOf(unit) })),
  idle('(solve | round approximations | round your answers | in degrees)'),
  // Only the scene that comes before every number is set aside.
  say`${sentenceStart} ${scenery} .`.as((_, all, { input, from }) =>
    all.length > 3 && isBeforeNumbers(input, from) ? { isAside: true } : undefined,
  ),
];

export const figureClauses = (): Parser<Note>[] => [
  ...commonClauses(),
  ...givens(),
  ...ties(),
  ...questions(),
  say`${asking} ${ratiosOfAngle}`.as((_, { ratios, angle }) => ({
    asked: ratios.map((key) => ({ key, name: angle })),
  })),
  namedFigure,
  // A thing that has no shape word must be what a sentence speaks of.
  say`${namedThing} (is|has|measures|measuring|with|of|that|which|whose)`.as((note) => note),
  idle('draw the net of'),
  say`${sentenceStart} ${scenery} ${namedFigure}`.as((_, __, note) => note),
  say`${maybe(say`${sentenceStart} ${scenery}`)} ${namedFigure} ${scenery} .`.as(
    (_, note, rest, { input, from, to }) => {
      // In "a square mosaic", the mosaic is the figure and no part of the scenery.
      const isCutShort = !note.mentions?.[0]?.thing && isNameWord(input.tokens[to - 1 - rest.length] as Token);
      return isBeforeNumbers(input, from) && !note.givens && !isCutShort ? note : undefined;
    },
  ),
  say`${maybe(say`${sentenceStart} ${scenery}`)} ${namedThing} [,] [that|which] ([is | will be] (in the shape of | shaped like | shaped as) | is | will be) ${namedFigure}`.as(
    (_, thing, note) => ({
      ...note,
      givens: [...(thing.givens ?? []), ...(note.givens ?? [])],
      mentions: note.mentions?.map((each) => ({ ...each, thing: thing.mentions?.[0]?.thing })),
    }),
  ),
  idle('(by | measure~|measuring | [are] such that | with sides that measure)'),
  say`[two] ${pair} [angles]`.as(called),
  say`angles ${name} and ${name} are ${pair}`.as((first, second, both) =>
    first + second === 'AB' ? called(both) : undefined,
  ),
  say`two angles are ${pair} [angles] [.|,] [and] [if] one [of them] [angle] ${is} ${size}`.as((both, _, own) => ({
    ...called(both),
    ...sized('angle', own),
  })),
  say`${lexicon({ 30: '30 [°] - 60 [°] - 90 [°]', 45: '45 [°] - 45 [°] - 90 [°]' })} [right] triangle`.as((angle) => ({
    ...called('right triangle'),
    ...sized('angle', { value: num(Number(angle)), unit: '°' }),
  })),
  say`[two] (vertical | vertically opposite) ${where((tokens, at) => tokens[at]?.text === 'angles')}`.means(
    called('vertical'),
  ),
  say`[lie] on|form~|make~|along a (straight line | line | linear pair)`.means(called('on a line')),
  say`[meet] at|around|round|about a point`.means(called('at a point')),
  say`(right angle|angled [is] at [angle] | right angle) ${name}`.as((rightAt) => ({
    ...called('right triangle'),
    rightAt,
  })),
  say`[angle|∠] ${name} is a|the right angle`.as((rightAt) => ({ ...called('right triangle'), rightAt })),
  say`(has|with a right angle | pythagoras|pythag [theorem] | trigonometry|trig)`.means(called('right triangle')),
  say`use|using the formula ${statement} [to]`.as((formula) => ({ formula })),
  say`has a triangular (base | cross section) with|of`.map(() => ({})),
  say`${anyOf(say`${sentenceStart} is|are|do|does|can|could`, say`determine|check|tell|decide whether|if`)}`
    .where((_, { input }) => input.has('right', 'triple'))
    .map(() => ({ isTest: true })),
  idle(
    '(form|make [a] right [angled] triangle | [be] the sides of | [a] pythagorean triple | right angled | these [numbers|lengths] | the lengths|numbers)',
  ).where(
    (_, { input }) =>
      /^(?:is|are|do|does|can|could|determine|check|tell|decide)$/.test(input.tokens[0]?.text ?? '') ||
      input.has('whether', '?'),
  ),
];
