import type { Expr } from '../../../../expr/tree.js';
import type { Shape } from '../../../problem/geometry.js';
import { USUAL_SHAPES } from '../../grammar/geometry/vocabulary.js';
import { only } from '../kinds.js';
import type { Situation } from '../model.js';
import { TIMES } from '../syntax/figures.js';
import { dimensionOf, isLength, isMoney, type Mention, nounAt } from '../syntax/mentions.js';
import type { Query } from '../syntax/questions.js';
import type { Story } from '../syntax/story.js';
import { has, indexOf, is, shares, type Word, type Words } from '../syntax/words.js';

type Measure =
  | 'length'
  | 'width'
  | 'height'
  | 'base'
  | 'side'
  | 'radius'
  | 'diameter'
  | 'diagonal'
  | 'perimeter'
  | 'area'
  | 'volume';

const LETTERS = {
  rectangle: { length: 'l', width: 'w', diagonal: 'd', area: 'A', perimeter: 'P' },
  square: { side: 's', diagonal: 'd', area: 'A', perimeter: 'P' },
  triangle: { base: 'b', height: 'h', area: 'A' },
  parallelogram: { base: 'b', height: 'h', area: 'A' },
  circle: { radius: 'r', diameter: 'd', area: 'A', perimeter: 'C' },
  cube: { side: 's', volume: 'V' },
  box: { length: 'l', width: 'w', height: 'h', volume: 'V' },
} as const satisfies Partial<Record<Shape, Partial<Record<Measure, string>>>>;
type Plain = keyof typeof LETTERS;

const SHAPE_WORDS: Readonly<Record<Plain, string>> = {
  rectangle: 'rectangle|rectangular',
  square: 'square',
  triangle: 'triangle|triangular',
  parallelogram: 'parallelogram',
  circle: 'circle|circular',
  cube: 'cube|cubical',
  box: 'cuboid|rectangular prism',
};
const ADJECTIVES: readonly (readonly [Measure, string])[] = [
  ['length', 'long|in length'],
  ['width', 'wide|broad|in width'],
  ['height', 'high|tall|deep|in height'],
  ['side', 'on a side|on each side|along each side|on each edge'],
  ['diameter', 'across|in diameter'],
];
const NOUNS: readonly (readonly [Measure, string])[] = [
  ['side', 'side|edge'],
  ['width', 'width|breadth'],
  ['height', 'height|depth|altitude'],
  ['perimeter', 'perimeter|circumference'],
  ...(['base', 'radius', 'diameter', 'diagonal', 'area', 'volume', 'length'] as const).map(
    (name) => [name, name] as const,
  ),
];
const OF_MEASURES = [
  ...[...ADJECTIVES, ...NOUNS].map(([, words]) => words),
  ...Object.values(SHAPE_WORDS),
  'size|measure|measuring|shape|shaped|dimension|x',
].join('|');
const GOES_ROUND = 'fence|fencing|fenced|around|round|border|trim|edging|enclose|surround|frame|lace|lap';
const COVERS =
  'cover|carpet|carpeting|tile|tiling|pave|paving|turf|sod|level|levelling|paint|painting|plough|ploughing';
/** Words that tell of more than one plain figure, or of a part of one. */
const COMPLICATES = `semicircle|semicircular|trapezoid|trapezium|cylinder|cylindrical|cone|sphere|pyramid|triangular prism|right|walls|inside|outside|
  inscribed|shaded|hole|cut|fold|folded|except|open|surface|ceiling|path around|walkway around|one side|two sides|three sides|both sides|long side|short side|longer side|shorter side|both faces|opening|gap|against|
  leave|same|twice|rows|coats|strand|layer|away from|divide|split|total length`;

function measureOf({ unit, before, noun, after, clause, group }: Mention): Measure | undefined {
  const dimension = dimensionOf(unit);
  if (dimension !== 'length') return dimension === 'area' || dimension === 'volume' ? dimension : undefined;
  const next = [...noun, ...after];
  const said = ADJECTIVES.find(([, words]) => indexOf(next, words) === 0);
  const lead = before.filter((word) => !is(word, 'be|of|measure|measuring|that|a|an|the|its|each|length|have|with'));
  const subject = group === 0 && is(before.at(-1), 'be|measure') ? clause.subject.slice(0, 3) : [];
  const named = (words: Words) => NOUNS.find(([, nouns]) => has(words, nouns));
  return (said ?? named(lead.slice(-1)) ?? named(subject) ?? named(before.slice(-2)))?.[0];
}

function shapeOf({ words }: Story, measures: readonly Measure[]): Plain | undefined {
  const isUnit = (at: number): boolean =>
    is(words[at + 1], 'foot|feet|meter|metre|inch|yard|centimeter|centimetre|unit|mile|ft|m|cm');
  const plain = words.filter((_, at) => !isUnit(at));
  const named = (Object.keys(SHAPE_WORDS) as Plain[]).filter((shape) => has(plain, SHAPE_WORDS[shape]));
  const isSolid =
    measures.includes('volume') || ['length', 'width', 'height'].every((each) => measures.includes(each as Measure));
  if (named.length > 0)
    return isSolid && named.every((shape) => shape === 'rectangle' || shape === 'box') ? 'box' : only(named);
  const usual = isSolid ? 'box' : measures.includes('radius') || measures.includes('diameter') ? 'circle' : 'rectangle';
  return words.some(({ lemma }) => USUAL_SHAPES[usual].has(lemma)) ? usual : undefined;
}

function measureAsked(query: Query, story: Story, rate: Mention | undefined): Measure | undefined {
  const dimension = dimensionOf(rate ? rate.per?.unit : query.unit);
  const named = NOUNS.find(([, nouns]) => has(query.words.slice(0, 2), nouns))?.[0];
  if (dimension === 'area' || dimension === 'volume') return dimension;
  if (!rate && has(query.words, 'area|volume'))
    return only((['area', 'volume'] as const).filter((each) => has(query.words, each)));
  if (has(query.words, 'diagonal|diagonally') || has(story.told, 'diagonal|diagonally'))
    return dimension === 'length' || query.sought === 'length' ? 'diagonal' : undefined;
  const goesRound = has(story.words, GOES_ROUND);
  if (!rate && named && !(named === 'length' && has(query.words, GOES_ROUND))) return named;
  const adjective = ADJECTIVES.find(([, words]) => is(query.clause.words[1], words))?.[0];
  if (adjective && !rate && !has(query.words, GOES_ROUND)) return adjective;
  if (goesRound && (dimension === 'length' || query.sought === 'length' || has(query.noun, GOES_ROUND)))
    return has(story.words, COVERS.replace('cover|', '')) ? undefined : 'perimeter';
  return !rate && !dimension && query.clause.words[1]?.text === 'much' && has(query.words, COVERS) ? 'area' : undefined;
}

/** Whether the sizes, the shape and the question are all of one thing: a rug in a square room need not be square. */
function isOneThing({ words, queries, clauses }: Story, sizes: readonly Mention[], shape: Plain): boolean {
  const isThing = (word: Word): boolean => word.class === 'open' && !is(word, OF_MEASURES);
  const bearers = sizes.flatMap(({ before }) => before.findLast(isThing) ?? []);
  const shaped = words.findIndex((word) => is(word, SHAPE_WORDS[shape]));
  const phrase = shaped < 0 ? [] : nounAt(words.slice(shaped)).filter(isThing);
  const [thing] = [...phrase.slice(0, 1), ...bearers];
  const isPluralised = queries.some(({ words: asked }) =>
    asked.some((word) => word.lemma === thing?.lemma && word.text !== thing.text),
  );
  // A sentence that goes on to a rug or a cloth may be what the question is about.
  const goesOn = clauses.some(
    ({ span, subject, isQuestion, items }) =>
      !isQuestion &&
      span[0] > (sizes[0]?.span[0] ?? 0) &&
      items.every(({ kind }) => kind === 'word') &&
      is(subject[0], 'a|an'),
  );
  return (
    !isPluralised &&
    !goesOn &&
    bearers.every((bearer) => shares([bearer], phrase.length > 0 ? phrase : bearers.slice(0, 1)))
  );
}

/** A plain figure in a story: one of its measures, what it costs to cover or to fence, or how far some laps of it are. */
export const figure: Situation = (story, model) => {
  const query = only(story.queries);
  const rate = only(story.mentions.filter((each) => isMoney(each) && each.per?.unit));
  const laps = only(
    story.mentions.filter(
      ({ unit, noun }) => (unit === TIMES || is(noun[0], 'round|lap')) && has(story.words, 'around|round'),
    ),
  );
  const sizes = story.mentions.filter((each) => each !== rate && each !== laps);
  if (!query || query.difference || story.comparings.length > 0 || has(story.words, COMPLICATES) || (rate && laps))
    return undefined;
  const isBy =
    sizes.length > 1 &&
    sizes.slice(1).every((each) => isLength(each) && each.before.length <= 2 && is(each.before.at(-1), 'by|x|×'));
  const said = sizes.map(
    (each, at) => measureOf(each) ?? (isBy ? (['length', 'width', 'height'] as const)[at] : undefined),
  );
  const asked = measureAsked(query, story, rate);
  if (!asked || !said.every((each) => each !== undefined) || sizes.some(({ per }) => per)) return undefined;
  const shape = shapeOf(story, [...said, asked]);
  // A door that is so wide and so tall has its height for a length.
  const named = (measure: Measure): Measure =>
    shape === 'rectangle' && measure === 'height'
      ? said.includes('length')
        ? 'width'
        : 'length'
      : shape === 'square' && /length|width/.test(measure)
        ? 'side'
        : measure;
  const letters: Partial<Record<Measure, string>> = shape ? LETTERS[shape] : {};
  const measures = said.map(named);
  const isWallForFloor = shape === 'rectangle' && said.includes('height') && has(story.words, 'room|floor|carpet');
  const isPaid = query.sought === 'money' || has(query.words, 'cost|pay|spend');
  if (
    !shape ||
    isWallForFloor ||
    !isOneThing(story, sizes, shape) ||
    new Set([...measures, named(asked)]).size <= measures.length ||
    ![...measures, named(asked)].every((each) => letters[each])
  )
    return undefined;
  if (
    isPaid !== (rate !== undefined) ||
    (laps && asked !== 'perimeter') ||
    (query.per && query.per.unit !== rate?.per?.unit)
  )
    return undefined;

  const unit = (rate?.per?.unit ?? query.unit ?? sizes[0]?.unit ?? '').replace(/[²³]$/, '');
  if (dimensionOf(unit) !== 'length') return undefined;
  const quantities = new Map(
    Object.entries(letters).map(([measure, letter]) => {
      const label = measure === 'perimeter' && shape === 'circle' ? 'circumference' : measure;
      return [
        measure,
        model.unknown({ label, unit: unit + ({ area: '²', volume: '³' }[measure] ?? ''), values: 'positive' }, letter),
      ];
    }),
  );
  model.state({ kind: 'shape', shape });
  for (const [at, mention] of sizes.entries()) model.set(quantities.get(measures[at] as Measure) as Expr, mention);
  const measure = quantities.get(named(asked)) as Expr;
  model.know(
    `${GOES_ROUND}|${COVERS}|${NOUNS.map(([, nouns]) => nouns).join('|')}|diagonally|path|brace|square|cubic|whole|entire|hold|fill|buy|pay|spend|run|walk|jog`,
  );
  // What it is covered or edged with, and its floor, need not have been spoken of.
  model.cover([...query.noun, ...query.words.filter((word) => is(word, 'floor'))]);
  const factor = rate ?? laps;
  if (!factor) return model.find(measure);
  const total = model
    .allow('each', 'scaling')
    .unknown(rate ? { label: 'cost', unit: rate.unit } : { label: 'distance', unit }, 'T');
  return model
    .use(factor)
    .state({ kind: 'rate', total, rate: factor.value, count: measure, span: factor.span })
    .find(total);
};
