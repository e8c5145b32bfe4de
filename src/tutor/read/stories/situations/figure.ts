import type { Expr } from '../../../../expr/tree.js';
import type { Shape } from '../../../problem/geometry.js';
import { USUAL_SHAPES } from '../../grammar/geometry/vocabulary.js';
import { only } from '../kinds.js';
import type { Situation } from '../model.js';
import { TIMES } from '../syntax/figures.js';
import { dimensionOf, isLength, isMoney, type Mention, nounAt } from '../syntax/mentions.js';
import type { Query } from '../syntax/questions.js';
import type { Story } from '../syntax/story.js';
import { beyond, conjunctsOf, has, indexOf, is, shares, type Word, type Words } from '../syntax/words.js';
import { pieceIn, withPiece } from './figure-pieces.js';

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
  'size|measure|measuring|shape|shaped|dimension|x|top',
].join('|');
const GOES_ROUND = 'fence|fencing|fenced|around|round|border|trim|edging|enclose|surround|frame|lace|lap';
const EDGING = 'fence|fencing|trim|edging|framing|border';
const COVERS =
  'cover|carpet|carpeting|tile|tiling|pave|paving|turf|sod|level|levelling|paint|painting|plough|ploughing';
/** Words that tell of more than one plain figure, or of a part of one. */
const COMPLICATES = `semicircle|semicircular|trapezoid|trapezium|cylinder|cylindrical|cone|sphere|pyramid|triangular prism|right|walls|inside|outside|
  inscribed|shaded|hole|cut|fold|folded|except|open|surface|ceiling|path around|walkway around|one side|two sides|three sides|both sides|long side|short side|longer side|shorter side|both faces|opening|gap|against|
  leave|same|twice|rows|coats|strand|layer|away from|divide|split|total length|increase|decrease|extend|enlarge|reduce|widen|lengthen|shorten`;

function measureOf({ unit, before, noun, after, clause, group }: Mention, { told }: Story): Measure | undefined {
  const dimension = dimensionOf(unit);
  if (dimension !== 'length') return dimension === 'area' || dimension === 'volume' ? dimension : undefined;
  // So much fencing, or a wire that is bent into the shape, goes all the way round.
  const isBent = has(told, 'bent into|bent to form') && has([...clause.subject, ...noun], 'wire');
  const isAllRound =
    has(told, 'around|round|enclose|surround|to frame|to fence|fencing for') && !has(told, 'part|some|only|left');
  if (isBent || (is(noun[0], 'of') && is(noun[1], EDGING) && isAllRound)) return 'perimeter';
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
  if (measures.every((each) => /radius|diameter|perimeter/.test(each)) && has(words, 'circumference')) return 'circle';
  const usual = isSolid ? 'box' : measures.includes('radius') || measures.includes('diameter') ? 'circle' : 'rectangle';
  return words.some(({ lemma }) => USUAL_SHAPES[usual].has(lemma)) ? usual : undefined;
}

/** The measure that one side of a comparison is: "its width", "it is wide", or the "longer" that it is said with. */
function measureNamed(words: Words, adjective?: Word): Measure | undefined {
  const nouns = NOUNS.filter(([, names]) => has(words, names));
  if (nouns.length > 0) return only(nouns)?.[0];
  const said =
    adjective?.text.replace(/^wider$/, 'wide').replace(/er$/, '') ?? (is(words.at(-2), 'be') ? words.at(-1)?.text : '');
  return ADJECTIVES.find(([, names]) => names.split('|').includes(said ?? ''))?.[0];
}

/** "The length and width", or "its dimensions". */
function measuresListed({ words }: Query, story: Story): Measure[] {
  if (has(words.slice(0, 2), 'dimension'))
    return has(story.words, 'triangle|triangular')
      ? ['base', 'height']
      : has(story.words, 'height|tall|high|deep|depth|volume')
        ? []
        : ['length', 'width'];
  const listed = conjunctsOf(words).map((row) => NOUNS.find(([, names]) => has(row.slice(0, 2), names))?.[0]);
  return listed.length > 1 && listed.every((each) => each !== undefined) ? listed : [];
}

function measureAsked(query: Query, story: Story, rate: Mention | undefined): Measure | undefined {
  const dimension = dimensionOf(rate ? rate.per?.unit : query.unit);
  const named = NOUNS.find(
    ([, nouns]) => has(query.words.slice(0, 2), nouns) || (has(query.noun, "'s") && is(query.noun.at(-1), nouns)),
  )?.[0];
  if (dimension === 'area' || dimension === 'volume') return dimension;
  if (!rate && has(query.words, 'area|volume'))
    return only((['area', 'volume'] as const).filter((each) => has(query.words, each)));
  if (has(query.words, 'diagonal|diagonally') || has(story.told, 'diagonal|diagonally'))
    return dimension === 'length' || query.sought === 'length' ? 'diagonal' : undefined;
  const goesRound = has(story.words, GOES_ROUND);
  if (!rate && named && !(named === 'length' && has(query.words, GOES_ROUND))) return named;
  if (!rate && has(query.words, 'each side|each edge')) return 'side';
  const adjective = ADJECTIVES.find(([, words]) => is(query.clause.words[1], words))?.[0];
  if (adjective && !rate && !has(query.words, GOES_ROUND)) return adjective;
  if (goesRound && (dimension === 'length' || query.sought === 'length' || has(query.noun, GOES_ROUND)))
    return has(story.words, COVERS.replace('cover|', '')) ? undefined : 'perimeter';
  return !rate && !dimension && query.clause.words[1]?.text === 'much' && has(query.words, COVERS) ? 'area' : undefined;
}

/** Whether the sizes, the shape and the question are all of one thing: a rug in a square room need not be square. */
function isOneThing({ words, queries, clauses }: Story, sizes: readonly Mention[], shape: Plain): boolean {
  const isThing = (word: Word): boolean => word.class === 'open' && !is(word, OF_MEASURES);
  const bearers = sizes.flatMap(({ before, noun }) => (is(noun[1], EDGING) ? [] : (before.findLast(isThing) ?? [])));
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
  const linking = story.comparings.flatMap(({ mentions }) => mentions);
  const piece = query && !rate && !laps ? pieceIn(story, query) : undefined;
  const sizes = story.mentions.filter(
    (each) =>
      ![rate, laps, piece?.mention, ...linking].includes(each) &&
      !(piece && each.size.isOne && each.isSpelled && !each.unit),
  );
  const isRemade = has(story.told, 'into a|into an|to form') && !has(story.told, 'bent');
  // What is said of the piece is not said of the figure.
  const ofFigure = { ...story, words: story.words.filter((word) => !piece?.words.includes(word)) };
  if (!query || query.difference || has(ofFigure.words, COMPLICATES) || isRemade || (rate && laps)) return undefined;
  const links = story.comparings.map(({ left, right, adjective }) => [
    measureNamed(left, adjective),
    measureNamed(right),
  ]);
  const isBy =
    sizes.length > 1 &&
    sizes.slice(1).every((each) => isLength(each) && each.before.length <= 2 && is(each.before.at(-1), 'by|x|×'));
  const said = sizes.map(
    (each, at) => measureOf(each, story) ?? (isBy ? (['length', 'width', 'height'] as const)[at] : undefined),
  );
  const listed = rate || laps ? [] : measuresListed(query, story);
  const asked = piece ? 'area' : (listed[0] ?? measureAsked(query, story, rate));
  const linked = links.flat();
  // "… than the width of the hall" is of another thing.
  const isOfOther = story.comparings.some(({ right, clause }) =>
    beyond(right, [
      ...clause.subject,
      ...(story.clauses[0]?.subject ?? []),
      ...story.told.filter(({ span }) => span[1] <= clause.span[0]),
    ]).some((word) => word.class === 'open' && !is(word, OF_MEASURES)),
  );
  if (isOfOther) return undefined;
  if (
    !asked ||
    !linked.every((each) => each !== undefined) ||
    !said.every((each) => each !== undefined) ||
    sizes.some(({ per }) => per)
  )
    return undefined;
  const shape = shapeOf(ofFigure, [...said, ...linked, ...listed, asked]);
  // A door that is so wide and so tall has its height for a length.
  const named = (measure: Measure): Measure =>
    shape === 'rectangle' && measure === 'height'
      ? [...said, ...linked].includes('length')
        ? 'width'
        : 'length'
      : shape === 'square' && /length|width/.test(measure)
        ? 'side'
        : measure;
  const letters: Partial<Record<Measure, string>> = shape ? LETTERS[shape] : {};
  const measures = said.map(named);
  const wanted = (listed.length > 0 ? listed : [asked]).map(named);
  const isWallForFloor = shape === 'rectangle' && said.includes('height') && has(story.words, 'room|floor|carpet');
  const isPaid = query.sought === 'money' || has(query.words, 'cost|pay|spend');
  if (
    !shape ||
    isWallForFloor ||
    !isOneThing(ofFigure, sizes, shape) ||
    new Set([...measures, ...wanted]).size < measures.length + wanted.length ||
    links.some(([left, right]) => left === right) ||
    ![...measures, ...wanted, ...linked.map(named)].every((each) => letters[each])
  )
    return undefined;
  if (
    isPaid !== (rate !== undefined) ||
    (laps && asked !== 'perimeter') ||
    (query.per && !is(query.per.noun[0], 'side|edge') && query.per.unit !== rate?.per?.unit)
  )
    return undefined;

  const unit = (rate?.per?.unit ?? (piece?.isLaid ? piece.mention.unit : query.unit) ?? sizes[0]?.unit ?? '').replace(
    /[²³]$/,
    '',
  );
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
  const sizeOf = (name: Measure | undefined): Expr => quantities.get(named(name as Measure)) as Expr;
  for (const [at, comparing] of story.comparings.entries())
    model.compare(comparing, sizeOf(links[at]?.[0]), sizeOf(links[at]?.[1]), unit);
  const measure = sizeOf(asked);
  if (shape === 'square' || shape === 'cube')
    model.cover(query.words.filter((word, at) => is(word, 'each') && is(query.words[at + 1], 'side|edge')));
  model.know(
    `${GOES_ROUND}|${COVERS}|${NOUNS.map(([, nouns]) => nouns).join('|')}|diagonally|path|brace|square|cubic|whole|entire|hold|fill|buy|pay|spend|run|walk|jog`,
  );
  // What it is covered or edged with, and its floor, need not have been spoken of.
  model.cover([...query.noun, ...query.words.filter((word) => is(word, 'floor'))]);
  if (asked === 'area' && has(query.words, 'path|border|fence')) return undefined;
  if (piece) return withPiece(story, model, piece, measure, unit, sizes);
  const factor = rate ?? laps;
  if (!factor) return model.know('dimension').find(...wanted.map(sizeOf));
  const total = model
    .allow('each', 'scaling')
    .unknown(rate ? { label: 'cost', unit: rate.unit } : { label: 'distance', unit }, 'T');
  return model
    .use(factor)
    .state({ kind: 'rate', total, rate: factor.value, count: measure, span: factor.span })
    .find(total);
};
