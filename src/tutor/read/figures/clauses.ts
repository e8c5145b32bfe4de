// The clauses of a problem, and the words between them that say which are given and which are to be proved.
import { rounding } from '../grammar/requests/demands.js';
import { anyOf, maybe, type Parser, several } from '../parser.js';
import { lexicon, say } from '../pattern.js';
import { inCommon, runsInside } from './layout.js';
import { capitals, thingCalled } from './names.js';
import { inner, innerList, outerList } from './nouns.js';
import { type Act, fits, type Noun, type Predicate } from './phrase.js';
import { lines, onTo, points, property } from './predicates.js';
import * as Relations from './relations.js';
import { declare } from './shapes.js';
import type { Mode, Sketch } from './sketch.js';
import {
  all,
  isSame,
  line,
  MEASURED,
  measureOf,
  misfit,
  namesOf,
  only,
  polygon,
  type Sort,
  type Thing,
} from './things.js';
import { verbPhrase } from './verbs.js';

/** Says something of a noun. Bare letters are whatever a naming predicate makes them. */
function predicated(noun: Noun, predicate: Predicate): Act | undefined {
  const [sort] = predicate.of as [Sort];
  const renamed = predicate.isNaming && noun.letters;
  if (!renamed && !fits(noun, predicate.of)) return undefined;
  return (sketch) => {
    const things = renamed
      ? renamed.map((letters) => thingCalled(sketch, letters, sort === 'arc' ? 'line' : sort))
      : noun.mention(sketch, { wanted: predicate.of });
    predicate.apply(sketch, things, noun.inTwos);
    sketch.mentions.push({ things });
  };
}

const sentence = say`${outerList} [,] ${verbPhrase('finite')}`.as(predicated);

const unequal =
  (sign: string): Relations.Relation =>
  (sketch, things) =>
    sketch.say(things.map(measureOf).join(` ${sign} `));

const SIGNS: Readonly<Record<string, readonly [of: readonly Sort[], relation: Relations.Relation]>> = {
  '=': [MEASURED, Relations.equal],
  '≅': [[...MEASURED, 'polygon', 'circle'], Relations.equal],
  '∼': [['polygon'], Relations.similar],
  '∥': [['line'], Relations.parallel],
  '⊥': [['line'], Relations.perpendicular],
  '<': [MEASURED, unequal('<')],
  '>': [MEASURED, unequal('>')],
};

/** "AB = BC = CA", "△ABC ≅ △DEF", "AD ⊥ BC at D". */
export const chain = anyOf<Act>(
  ...Object.entries(SIGNS).map(([sign, [of, relation]]) =>
    say`${several(inner, lexicon({ [sign]: sign }))} ${maybe(say`at ${points}`)}`.as((sides, at): Act | undefined => {
      if (sides.length < 2 || !sides.every((side) => fits(side, of)) || (at && sign !== '⊥')) return undefined;
      return (sketch) => {
        const things = sides.map((side) => only(side.mention(sketch, { wanted: of })));
        if (at) sketch.presupposing(() => Relations.meetAt(sketch, things, at[0](sketch)));
        relation(sketch, things);
      };
    }),
  ),
);

const introduce = (sketch: Sketch, things: readonly Thing[]): readonly Thing[] => {
  for (const thing of things) {
    if (thing.sort !== 'polygon' || sketch.polygons.some(({ corners }) => isSame(corners, thing.corners))) continue;
    declare(sketch, thing.corners);
    if (thing.corners.length > 3) sketch.give(`polygon(${thing.corners})`);
  }
  return things;
};

/** A noun by itself, as in "Given: rhombus ABCD with diagonal AC". */
const introduction = outerList.map((noun): Act | undefined => {
  const isNothing =
    noun.sorts.length === 0 || noun.sorts.includes('amount') || (noun.letters && noun.sorts[0] !== 'polygon');
  return isNothing
    ? undefined
    : (sketch) => void introduce(sketch, sketch.mode === 'goal' ? misfit() : noun.mention(sketch));
});

const FRONTED = lexicon({ from: 'from', through: 'through', at: 'at' });

const statement: Parser<Act> = anyOf<Act>(
  sentence,
  chain,
  introduction,
  say`(there is|are|exists [also] | we have | consider | draw | construct | take | choose | mark | drop) ${introduction}`.as(
    (act) => act,
  ),
  say`${outerList} is|are|be drawn|given|constructed|shown|joined|taken`.as(
    (noun) => (sketch: Sketch) => void introduce(sketch, noun.mention(sketch)),
  ),
  say`join|draw|connect ${lines}`.as((joined) => (sketch: Sketch) => void joined(sketch)),
  say`${points} is joined to ${points}`.as(() => () => undefined),
  say`join|connect ${points} to|and|with ${points}`.means(() => undefined),
  say`${capitals(1)} is joined to ${capitals(1)} and produced|extended ${onTo}`.as(
    (from, to, produce) => (sketch: Sketch) => produce.apply(sketch, [line(from + to)]),
  ),
  say`extend|produce ${innerList} ${onTo}`.as(predicated),
  say`${FRONTED} ${outerList} [,] [draw] ${outerList} [is|are drawn]`.as((link, place, noun) =>
    fits(place, ['point']) && !noun.letters
      ? (sketch: Sketch) => void noun.mention(sketch, { links: { [link]: place.mention(sketch) } })
      : undefined,
  ),
  say`[the] vertices of ${innerList} are [at] ${points}`.as((shape, corners) => (sketch: Sketch) => {
    const named = namesOf(corners(sketch)).join('');
    if (sketch.mode === 'goal') misfit();
    if (shape.describe) shape.describe(sketch, [polygon(named)]);
    else if (!isSame(only(all('polygon', introduce(sketch, shape.mention(sketch)))).corners, named)) misfit();
  }),
  say`inside|within ${innerList} [,] there is|are ${lines}`.as((region, inside) => (sketch: Sketch) => {
    region.mention(sketch);
    runsInside(sketch, inside(sketch));
  }),
  say`with ${inCommon}`.as((shared) => (sketch: Sketch) => shared.apply(sketch, sketch.polygons.slice(-2))),
  // "With A and C on the same side of it", "with D the midpoint of BC".
  say`with|and ${innerList} ${property}`.as(predicated),
  say`with|and ${innerList} [as|being] ${outerList}`.as((noun, other) =>
    other.describe && noun.letters
      ? predicated(noun, { of: other.sorts, apply: other.describe, isNaming: true })
      : undefined,
  ),
  say`${innerList} being ${outerList}`.as((noun, other) =>
    other.describe ? predicated(noun, { of: other.sorts, apply: other.describe, isNaming: true }) : undefined,
  ),
);

const setting = anyOf(say`in|for ${outerList}`, say`${outerList} (has|have | is|are such that)`).map(
  ([noun]): Act | undefined =>
    noun.sorts.length > 0 && fits(noun, ['polygon', 'circle'])
      ? (sketch) => void introduce(sketch, noun.mention(sketch))
      : undefined,
);

const seek =
  (noun: Noun): Act =>
  (sketch) => {
    sketch.sought.push(...noun.mention(sketch, { wanted: MEASURED }).map(measureOf));
    sketch.mode = 'asked';
  };

const label = say`[\(] a|b|c|d|i|ii|iii|iv|v|1|2|3|4 \)`;
const question =
  say`(find|calculate|determine|compute|evaluate|obtain|state | work out | write down | solve for | what is|are | how long|big|large is) [:] ${maybe(label)} ${several(
    outerList.where((noun) => fits(noun, MEASURED)),
    say`[,|;] [and] ${label}`,
  )}`.as(
    (_, nouns): Act =>
      (sketch) => {
        for (const noun of nouns) seek(noun)(sketch);
      },
  );

const into =
  (mode: Mode, from?: readonly Mode[]): Act =>
  (sketch) => {
    if (from && !from.includes(sketch.mode)) misfit();
    sketch.mode = mode;
  };
const idle: Act = () => undefined;
const namesDiagram: Act = (sketch) => void sketch.conventions.add('no-diagram');

const diagram = say`[the|this] [given|following|adjoining|accompanying|above] (diagram|figure|picture|sketch | fig [.]) [[shown|given] below|above|alongside|opposite | shown]`;

/** What parts two clauses. */
const joint: Parser<Act> = anyOf<Act>(
  say`(in which | and that)`.means(idle),
  say`,|;|:|and|&|with|while|also|whereas|but|\(|\)`.means(idle),
  label.means((sketch: Sketch) => {
    if (sketch.mode === 'asked' && sketch.goal.length > 0) sketch.mode = 'goal';
  }),
  say`.|?|!`.means((sketch: Sketch) => {
    if (sketch.mode === 'supposed') misfit();
    if (sketch.mode === 'goal') sketch.mode = 'asked';
  }),
  say`(such that | so that | in such a way that)`.means((sketch: Sketch) => sketch.mode === 'goal' && misfit()),
  say`(given [that] | let | suppose|assume [that] | it is given|known that | we know that | you are given that | where | provided [that] | now)`.means(
    (sketch: Sketch) => {
      sketch.mode =
        sketch.mode === 'goal' && sketch.goal.length === 0
          ? 'supposed'
          : sketch.mode === 'supposed'
            ? 'supposed'
            : 'given';
    },
  ),
  say`if|when|whenever`.means((sketch: Sketch) => {
    const isOpen = sketch.mode === 'supposed' || (sketch.mode === 'goal' && sketch.goal.length === 0);
    sketch.mode = isOpen ? 'supposed' : 'given';
  }),
  say`then`.means((sketch: Sketch) => {
    if (sketch.mode === 'supposed') sketch.mode = 'goal';
  }),
  // With no "then", the last comma of "if A, B" is where the goal begins.
  say`,`.as(({ input: { tokens }, to }) =>
    tokens.slice(to).some(({ text }) => /^(?:then|prove|show|find)$/.test(text))
      ? undefined
      : into('goal', ['supposed']),
  ),
  say`[hence|then] ([required | you need | we want] [to] prove|show|verify|demonstrate|establish|deduce [that] | rtp | goal|conclusion : | explain|justify why | is it true that | true or false)`.means(
    into('goal'),
  ),
  say`(write|give|construct|provide a [two column | paragraph | flow | formal | coordinate] proof [that | of | to show that | showing that])`.as(
    ({ input, to }) => (input.tokens[to - 1]?.text === 'proof' ? idle : into('goal')),
  ),
  say`complete the [two column] proof [that | of]`.as(({ input, to }) => (sketch: Sketch) => {
    namesDiagram(sketch);
    if (input.tokens[to - 1]?.text !== 'proof') sketch.mode = 'goal';
  }),
  say`(in|from|use|using | refer to | as shown in | see) ${diagram}`.means(namesDiagram),
  say`${diagram} shows`.means(namesDiagram),
  say`as shown [below|above]`.means(namesDiagram),
  say`(the|these|they [two] [triangles|lines|points] are positioned|arranged|placed|located [such|so that | in such a way that])`.means(
    idle,
  ),
  say`([and] [you must] give|giving|state|stating|with|show|showing [a|your|full|clear|all|geometrical|geometric] reason~ [for (each|every step|stage|statement [of|in your working] | your answer~|working)] | justify|justifying|explain|explaining your answer~|reasoning | justify|justifying each step | show [all] your work|working)`.means(
    idle,
  ),
  say`(by|using|use|with (coordinates | coordinate|analytic geometry | the distance|slope|midpoint formula | slopes) [to] | analytically)`.as(
    ({ input }) => (input.has('(') ? idle : undefined),
  ),
  say`(please | respectively | diagram not [drawn] to scale | diagram not accurately drawn)`.means(idle),
  rounding.map((wanted) => (sketch: Sketch) => {
    sketch.rounding = wanted;
  }),
);

export interface Clause {
  readonly act: Act;
  /** Two of these need a joint or a new line between them. */
  readonly isStatement: boolean;
  /** As how many statements it counts, if not as itself. */
  readonly cost?: number;
  /** It brings its own joint. */
  readonly isJoined?: boolean;
  /** "In triangle ABC" needs no comma after it. */
  readonly isSetting?: boolean;
}

export const clause: Parser<Clause> = anyOf<Clause>(
  anyOf(statement, question).map((act, { input, from }) => ({
    act,
    isStatement: true,
    isJoined: /^(?:with|and|find|calculate)$/.test(input.tokens[from]?.text ?? ''),
  })),
  setting.map((act) => ({ act, isStatement: true, isJoined: true, isSetting: true })),
  joint.map((act) => ({ act, isStatement: false })),
);
