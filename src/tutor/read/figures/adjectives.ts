// What can stand before a noun, or after "is" with nothing more.
import { anyOf, type Parser } from '../parser.js';
import { lexicon, words } from '../pattern.js';
import { overlapping } from './layout.js';
import { inGroups, type Predicate } from './phrase.js';
import * as Relations from './relations.js';
import { sayIsosceles, sayRightAngled } from './shapes.js';
import type { Sketch } from './sketch.js';
import { all, anglesOf, MEASURED, measureOf, misfit, type Sort, type Thing } from './things.js';

export const together = (of: readonly Sort[], relation: Relations.Relation): Predicate => ({
  of,
  apply(sketch, things, inTwos) {
    for (const group of inGroups(things, inTwos)) relation(sketch, group);
  },
});

export const each = (of: readonly Sort[], say: (sketch: Sketch, thing: Thing) => void): Predicate => ({
  of,
  apply(sketch, things) {
    for (const thing of things) say(sketch, thing);
  },
});

const ofPolygon = (say: (sketch: Sketch, corners: string) => void): Predicate =>
  each(['polygon'], (sketch, thing) => say(sketch, all('polygon', [thing])[0]?.corners as string));

const comparedToRight = (sign: '<' | '>' | '='): Predicate =>
  each(['angle', 'polygon'], (sketch, thing) => {
    if (thing.sort !== 'polygon') sketch.say(`${measureOf(thing)} ${sign} 90°`);
    else if (sign === '=') sayRightAngled(sketch, thing.corners);
    else sketch.say(...anglesOf(sign === '<' ? thing.corners : misfit()).map((name) => `angle(${name}) < 90°`));
  });

const ORDERS = ['012', '021', '102', '120', '201', '210'];

/** "Triangles ABD and CBD are congruent" need not name the corners in matching order, as a sign would. */
const inSomeOrder =
  (relation: Relations.Relation): Relations.Relation =>
  (sketch, things) => {
    const [first, second, third] = things;
    if (!sketch.isClaiming || !first || second?.sort !== 'polygon' || second.corners.length > 3 || third)
      return relation(sketch, things);
    const order = sketch.choose(ORDERS.length);
    if (order > 0) sketch.conventions.add('corners-matched');
    const corners = [...(ORDERS[order] as string)].map((at) => second.corners[Number(at)]).join('');
    relation(sketch, [first, { sort: 'polygon', corners }]);
  };

/** The relations that can also be said with "to": "is parallel to CD". */
export const RELATIONS: readonly (readonly [words: string, of: readonly Sort[], relation: Relations.Relation])[] = [
  [
    '(equal|congruent|identical [in length|size|measure] | [of] the same length|size|measure | of equal length|size|measure)',
    [...MEASURED, 'polygon', 'circle'],
    Relations.equal,
  ],
  ['similar', ['polygon'], Relations.similar],
  ['parallel|∥', ['line'], Relations.parallel],
  ['([mutually] perpendicular|⊥ | at right angle~)', ['line'], Relations.perpendicular],
  ['supplementary', ['angle', 'amount'], Relations.supplementary],
  ['complementary', ['angle', 'amount'], Relations.complementary],
];

const NOTHING_NEW: Predicate = {
  of: ['point', 'line', 'angle', 'polygon', 'circle'],
  apply: (sketch) => sketch.isClaiming && misfit(),
};

const ALONE: readonly (readonly [words: string, predicate: Predicate])[] = [
  ['isosceles', ofPolygon(sayIsosceles)],
  [
    'equilateral',
    ofPolygon((sketch, corners) => sketch.say(corners.length === 3 ? `equilateral(${corners})` : misfit())),
  ],
  [
    'equiangular',
    ofPolygon((sketch, corners) =>
      Relations.equal(
        sketch,
        anglesOf(corners).map((name) => ({ sort: 'angle', name })),
      ),
    ),
  ],
  ['regular', ofPolygon((sketch, corners) => sketch.say(`regular(${corners})`))],
  [
    'cyclic|inscribed',
    ofPolygon((sketch, corners) => sketch.say(corners.length > 3 ? `concyclic(${corners})` : misfit())),
  ],
  ['right [angled|angle]', { ...comparedToRight('='), of: ['polygon'] }],
  ['right', { ...comparedToRight('='), of: ['angle'] }],
  ['acute [angled]', comparedToRight('<')],
  ['obtuse', comparedToRight('>')],
  [
    'straight',
    each(['angle'], (sketch, thing) => sketch.say(`between(${[...measureOf(thing).slice(6, -1)].join(', ')})`)),
  ],
  ['(collinear | in [a] [straight] line | aligned)', together(['point'], Relations.collinear)],
  ['(concyclic | con cyclic)', together(['point'], Relations.concyclic)],
  ['concurrent', together(['line'], Relations.concurrent)],
  ['overlapping', overlapping],
  [
    'common|shared',
    each(['line', 'angle'], (sketch, thing) => sketch.isClaiming && Relations.equal(sketch, [thing, thing])),
  ],
  ['intersecting', together(['line'], Relations.concurrent)],
  ['(convex|distinct|different|arbitrary|given|fixed|scalene|separate | non collinear)', NOTHING_NEW],
];

/** It says something of what the noun picks out. */
export const adjective: Parser<Predicate> = anyOf<Predicate>(
  ...RELATIONS.map(([source, of, relation]) => words(source).means(together(of, inSomeOrder(relation)))),
  ...ALONE.map(([source, predicate]) => words(source).means(predicate)),
);

/** It changes what the noun picks out. */
export const kind = lexicon({
  opposite: 'opposite|opposing',
  adjacent: 'adjacent|consecutive|adjoining',
  other: 'other|third|remaining',
  interior: 'interior|internal|inner',
  exterior: 'exterior|external|outside',
  base: 'base',
  vertex: 'vertex|apex|vertical',
  concentric: 'concentric',
  larger: 'larger|bigger|outer',
  smaller: 'smaller',
  minor: 'minor',
  major: 'major',
});
