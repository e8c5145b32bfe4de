// A ladder, a wire or a line of sight, with the ground and one upright thing.

import { comparison } from '../../comparisons.js';
import type { Meaning } from '../../meaning.js';
import { anyOf, type Input, maybe, type Parser, token } from '../../parser.js';
import { say, words } from '../../pattern.js';
import { commonClauses, idle } from './clauses.js';
import { mapMeasures } from './corners.js';
import { type Measure, type Note, rowReader } from './notes.js';
import { determiner } from './phrases.js';
import { figureProblem } from './problem.js';
import { asking, is } from './questions.js';
import { size } from './sizes.js';

export const SLANTS = ['ladder', 'wire', 'rope', 'cable', 'ramp', 'string', 'slide'];
const UPRIGHTS =
  'wall house building pole flagpole tree tower mast cliff lighthouse kite post platform antenna chimney monument statue skyscraper'.split(
    ' ',
  );
const PEOPLE = ['man', 'woman', 'person', 'observer', 'boy', 'girl'];

const [rise, run, slope, angle, lean] = [
  ['a', 'height'],
  ['b', 'distance along the ground'],
  ['c', 'slanted length'],
  ['theta', 'angle with the ground'],
  ['phi', 'angle with the wall'],
].map(([letter, label]): Measure => ({ key: '', letter, label })) as [Measure, Measure, Measure, Measure, Measure];

const slant = say`[guy|extension|support] ${words(SLANTS.join('|'))} [of lights]`;
const theSlant = say`${determiner} ${slant}`;
const upright = say`[vertical|flag|radio|telephone] ${words(`${UPRIGHTS.join('|')}|window`)}`;
const theUpright = say`${determiner} ${upright}`;
const foot = anyOf(say`[the|its] base|foot|bottom ${maybe(say`of ${anyOf(theSlant, theUpright)}`)}`);
const ground = say`[the] [level] ground|horizontal|floor`;
const ofAngle = anyOf(say`[an] angle of ${size}`, say`[a|an] ${size} angle`).map(([own]) => own);
const sight = say`[the|an] angle of elevation|depression`;
/** What is looked at must be the top, or a thing on the ground. */
const sighted = say`${sight} ${maybe(anyOf(say`of|to the top ${maybe(say`of ${theUpright}`)}`, say`of|to (the sun | a|the boat|ship|car|kite)`))}`;

const topOrSight = (input: Input): boolean => input.has('top', 'roof', 'elevation', 'depression', 'shadow', 'kite');

const isOnlySight = (input: Input): boolean =>
  input.has('elevation') !== input.has('depression') &&
  !input.has('with', 'vertical', ...SLANTS) &&
  input.tokens.filter(({ text }) => text === 'angle').length === 1;

const side: Parser<Measure> = anyOf<Measure>(
  say`[the] length of ${theSlant}`.means(slope),
  say`[the] distance between the end of the shadow and the top of ${theUpright}`.means(slope),
  // Only what reaches the top of a wall tells how tall the wall is.
  say`[the] height|length of ${theUpright}`.as((_, { input }) => (topOrSight(input) ? rise : undefined)),
  say`[the] (distance|height [of|that] the top of the ladder reaches up the [side of the] wall|building)`.means(rise),
  say`[the] [horizontal] distance of|from|between ${anyOf<unknown>(foot, say`the boat|ship|car`)} from|to|and ${anyOf(theUpright, foot)}`.means(
    run,
  ),
  say`[the] length of the|its shadow`.means(run),
  sighted.map(() => angle),
);

const given =
  (measure: Measure) =>
  (own: NonNullable<Note['givens']>[number]['sizes'][number]): Note => ({ givens: [{ measure, sizes: [own] }] });
const asks = (...asked: Measure[]): Note => ({ asked });

const read = rowReader<Note>(() => [
  ...commonClauses(),
  idle(
    `leans|leaning|leaned|lean|rests|resting|against|placed|places|set~|puts|vertically|level|ground|base|foot|bottom|top|reach|reaches|reaching|go|goes|touch|touches|attached|anchored|tied|fastened|stake|point|stands|standing|boat|ship|sea|end|sun|casts|flying|over|runs|stretches|shadow|be|will|should|does|from|to|on|at|he|she|his|her|borrowed|paint|for|holiday|display|up|roof|car|seen|observed|${PEOPLE.join('|')}`,
  ),
  anyOf(slant, upright).map(() => ({})),
  token(({ kind, written }) => (kind === 'word' && /^\p{Lu}/u.test(written) ? {} : undefined)).where(
    (_, { input, to }) => /^(?:puts|places|leans|sets|borrowed|has)$/.test(input.tokens[to]?.text ?? ''),
  ),
  say`${side} ${anyOf(is, say`of`)} ${size}`.as((measure, _, own) => given(measure)(own)),
  say`${side} ${is} ${comparison} ${side}`.as((left, _, compared, right) => ({
    ties: [{ left: [left], comparison: compared, right }],
  })),
  say`[at|makes|making|forms|forming] ${ofAngle} with|to ${ground}`.as(given(angle)),
  say`[at|makes|making|forms|forming] ${ofAngle} with|to [the] wall|vertical`.as(given(lean)),
  say`${size} angle of elevation|depression`.as(given(angle)),
  // However far from its name, the one angle of such a story is the angle of sight.
  say`is|be|as ${size}`.as((own, { input }) =>
    own.unit === '°' && isOnlySight(input) ? given(angle)(own) : undefined,
  ),
  sight.map((_, { input }) => (isOnlySight(input) ? {} : undefined)),
  say`${asking} the (sun 's [angle of] elevation|altitude | elevation|altitude of the sun)`.means(asks(angle)),
  say`sun is [at] ${size} above the horizon`.as(given(angle)),
  say`${sighted} from a point [on the ground] [,] [which|that is] ${size} [away] ${maybe(say`from ${foot}`)} [,] is ${size}`.as(
    (_, distance, __, own) => ({
      givens: [
        { measure: run, sizes: [distance] },
        { measure: angle, sizes: [own] },
      ],
    }),
  ),
  say`${size} [long] ${slant}`.as(given(slope)),
  say`${slant} [that|which] [is|measures | of [length]] ${size} (long | in length)`.as((_, own) => given(slope)(own)),
  say`${slant} (of [length] | measures) ${size}`.as((_, own) => given(slope)(own)),
  say`${size} (up|high|tall | above|off|from [the] [level] ground)`.as(given(rise)),
  say`(a height of | rises) ${size} [above the ground]`.as(given(rise)),
  say`${size} ${upright}`.as(given(rise)),
  say`${size} [away|out] from ${anyOf(foot, theUpright)}`.as(given(run)),
  say`(shadow [that is | of length | of | is] | a horizontal distance of) ${size} [long]`.as(given(run)),
  say`${size} [long] shadow`.as(given(run)),
  say`${asking} ${side} ${maybe(say`and ${side}`)}`.as((_, first, second) => asks(first, ...(second ?? []))),
  say`${asking} the lengths of all three sides of the triangle [formed by the ladder]`.means(asks(run, rise, slope)),
  say`(how far up | how high [up] | what height)`.means(asks(rise)),
  say`how tall is ${theUpright}`.as((_, { input }) => (topOrSight(input) ? asks(rise) : undefined)),
  say`how far [away] ${maybe(say`is ${anyOf(foot, say`the boat|ship|car`, say`it`)}`)} from ${anyOf(foot, theUpright)}`.means(
    asks(run),
  ),
  say`how long is|must|should|will ${theSlant}`.means(asks(slope)),
  say`how long is the|its shadow`.means(asks(run)),
  say`${anyOf(say`what angle does`, say`${asking} the angle [that|between]`)} ${anyOf(theSlant, say`it`)} (make~ with | and) ${anyOf(ground.means(angle), say`[the] wall`.means(lean))}`.as(
    (_, __, measure) => asks(measure),
  ),
]);

/** Whether one upright thing, the ground and one slanted line make the story's only triangle. */
function isOneTriangle(input: Input): boolean {
  const uprights = UPRIGHTS.filter(
    (thing) =>
      input.has(thing) &&
      !(thing === 'wall' && input.has('house', 'building')) &&
      !(thing === 'pole' && input.has('flagpole')),
  );
  const texts = input.tokens.map(({ text }) => text).join(' ');
  // A person is neither at the foot of a ladder nor at the end of a shadow, and what is in the air may be far along the line of sight.
  const isDoubtful =
    (input.has(...PEOPLE) &&
      (input.has('ladder', 'sun') ||
        new RegExp(
          `(?:tall|high) (?:${PEOPLE.join('|')})|(?:${PEOPLE.join('|')}) (?:who )?(?:is )?\\S+ \\S+ (?:tall|high)`,
        ).test(texts))) ||
    (input.has('kite') && /from (?:the|a) kite|is the kite from/.test(texts)) ||
    (input.has('window') && /(?:tall is|height of) the (?!window)/.test(texts));
  return uprights.length <= 1 && SLANTS.filter((thing) => input.has(thing)).length <= 1 && !isDoubtful;
}

const LADDER_LABELS: Readonly<Record<string, string>> = { a: 'height up the wall', c: 'length of the ladder' };

export function leaning(input: Input): Meaning | undefined {
  const named = (measure: Measure): Measure => ({
    ...measure,
    label: LADDER_LABELS[measure.letter ?? ''] ?? measure.label,
  });
  const notes = isOneTriangle(input)
    ? read(input)?.map((note) => (input.has('ladder') ? mapMeasures(note, named) : note))
    : undefined;
  const isWallGiven =
    input.has('ladder') &&
    input.tokens.some(
      ({ kind }, at) =>
        kind === 'number' &&
        input.tokens.slice(at + 2, at + 4).some(({ text }) => text === 'wall') &&
        !/^(?:from|up)$/.test(input.tokens[at + 2]?.text ?? ''),
    );
  const conventions = [{ id: 'level-ground' }, ...(isWallGiven ? [{ id: 'reaches-the-top' }] : [])];
  return (
    notes && figureProblem([...notes, { mentions: [{ called: 'right triangle' }], conventions, span: [0, 0] }], input)
  );
}

const way = (names: string, measure: Measure): Parser<Note> =>
  say`${size} [blocks] [due] ${words(names)}`.as((own, _, { input }) =>
    // Blocks are no unit that another could be turned into.
    own.unit && input.has('blocks')
      ? undefined
      : given({ ...measure, label: `distance ${names.replace('|', ' or ')}` })(own),
  );
const traveller = token(({ kind, text }) => (kind === 'word' || text === 'i' ? text : undefined));

const readJourney = rowReader<Note>(() => [
  ...commonClauses(),
  idle(
    'walk~|drive~|sail~|fly|flies|run~|cycle~|travel~|ride~|hike~|go|goes|swim~|turn~|walked|drove|he|she|they|i|you|we',
  ),
  way('north|south', rise),
  way('east|west', run),
  say`[a|an|the] ${traveller}`.as((_, { from }) => (from === 0 ? {} : undefined)),
  // The one asked about must be the one who travelled.
  say`how far is|are|am [the] ${traveller} [now|away] from (the|its|his|her|their|my|your|our start|starting [point] | where he|she|it|they|i|you|we started|began | home)`.as(
    (who, { input }) =>
      /^(?:he|she|it|they|you|i|we)$/.test(who) || input.tokens.slice(0, 2).some(({ text }) => text === who)
        ? asks({ ...slope, label: 'distance from the start' })
        : undefined,
  ),
]);

/** The two parts of a journey at right angles. */
export function journey(input: Input): Meaning | undefined {
  const notes = readJourney(input);
  return notes && figureProblem([...notes, { mentions: [{ called: 'right triangle' }], span: [0, 0] }], input);
}
