// What can be said of things after "is", or straight after their noun: "on AB", "parallel to CD", "inscribed in it".
import { anyOf, later, maybe, type Parser } from '../parser.js';
import { lexicon, say, words } from '../pattern.js';
import { adjective, each, RELATIONS, together } from './adjectives.js';
import { distanceBetween } from './heads/amounts.js';
import { angleBetween } from './heads/angles.js';
import { circleRound, circleWithin } from './heads/circles.js';
import { circleFor } from './heads/points.js';
import { sayTangents } from './heads/tangents.js';
import { inCommon, lying, runsInside } from './layout.js';
import { innerList } from './nouns.js';
import { fits, type Noun, type Predicate } from './phrase.js';
import { liesOn, mayBeInOrder } from './places.js';
import * as Relations from './relations.js';
import { rightAngleAt } from './shapes.js';
import type { Sketch } from './sketch.js';
import {
  all,
  circleText,
  type Line,
  MEASURED,
  measureOf,
  misfit,
  namesOf,
  only,
  paired,
  type Sort,
  type Thing,
  two,
  without,
} from './things.js';

/** A noun phrase that can be of these sorts. */
export const object = (...sorts: Sort[]): Parser<(sketch: Sketch) => readonly Thing[]> =>
  later(() => say`${innerList} [[,] respectively]`).map(([noun]: [Noun]) =>
    fits(noun, sorts) ? (sketch: Sketch) => noun.mention(sketch, { wanted: sorts }) : undefined,
  );

export const points = object('point');
export const lines = object('line');
const circles = object('circle');
const polygons = object('polygon');
const measured = object(...MEASURED);
export const curves = object('line', 'circle', 'arc');

export const saidOf = (of: readonly Sort[], apply: Predicate['apply']): Predicate => ({ of, apply });

const related = anyOf<Predicate>(
  ...RELATIONS.map(([source, of, relation]) =>
    say`${words(source)} to|with|as ${object(...of)}`.as((_, others) =>
      saidOf(of, (sketch, things) => {
        for (const pair of paired(things, others(sketch))) relation(sketch, pair);
      }),
    ),
  ),
);

/** "Perpendicular to BC at D" also says where the two meet. */
const perpendicularAt = say`perpendicular|⊥ to ${lines} at ${points}`.as((others, at) =>
  saidOf(['line'], (sketch, things) => {
    const pair = [only(things), only(others(sketch))];
    Relations.meetAt(sketch, pair, at(sketch));
    Relations.perpendicular(sketch, pair);
  }),
);

const on = say`on|along ${curves}`.as((places) =>
  saidOf(['point'], (sketch, things) => {
    const found = places(sketch);
    for (const [name, place] of paired(namesOf(things), found)) liesOn(sketch, name, place);
    if (things.length > 3 && found.length === 1 && found[0]?.sort === 'circle')
      mayBeInOrder(sketch, namesOf(things).join(''));
  }),
);

const regionOf = (thing: Thing): string =>
  thing.sort === 'circle' ? circleText(thing) : thing.sort === 'polygon' ? thing.corners : measureOf(thing);

export const within =
  say`${lexicon({ inside: '(inside [of] | within | in [the interior of] | interior to)', outside: '(outside [of] | in the exterior of | external|exterior to)' })} ${object('polygon', 'circle', 'angle')}`.as(
    (place, regions) =>
      saidOf(['point'], (sketch, things) => {
        const region = regionOf(only(regions(sketch)));
        sketch.say(...namesOf(things).map((name) => `${place}(${name}, ${region})`));
      }),
  );

const between = say`[on the line] between ${points}`.as((ends) =>
  each(['point'], (sketch, thing) => {
    const [from, to] = two(ends(sketch));
    Relations.inOrder(sketch, [from, thing, to]);
  }),
);

const sideOf = lexicon({
  sameSide: '[the] same side',
  oppositeSides: '([the] opposite|opposing|different sides | either side)',
});

const sides = say`on ${sideOf} of ${lines}`.as((relation, divide) =>
  saidOf(['point'], (sketch, things) =>
    sketch.say(`${relation}(${two(namesOf(things)).join(', ')}, ${only(all('line', divide(sketch))).ends})`),
  ),
);

const sideAs =
  say`on ${lexicon({ sameSide: 'the same side', oppositeSides: 'the opposite|other side' })} of ${lines} as|from|to ${points}`.as(
    (relation, divide, other) =>
      each(['point'], (sketch, thing) =>
        sketch.say(
          `${relation}(${namesOf([thing, only(other(sketch))]).join(', ')}, ${only(all('line', divide(sketch))).ends})`,
        ),
      ),
  );

const equidistant = say`(equidistant | [at] the same distance | at equal distances) from ${object('point', 'line')}`.as(
  (others) =>
    saidOf(['point', 'line'], (sketch, things) => {
      const places = others(sketch);
      const groups = places.length > 1 ? things.map((thing) => paired([thing], places)) : [paired(things, places)];
      for (const group of groups)
        Relations.equal(
          sketch,
          group.map(([thing, place]) => ({ sort: 'amount', text: distanceBetween(sketch, thing, place) })),
        );
    }),
);

/** "Tangent to the circle at A", "touches it at A". */
export const touching = (circle: Parser<((sketch: Sketch) => readonly Thing[]) | undefined>): Parser<Predicate> =>
  say`${circle} ${maybe(say`at ${points}`)}`.as((named, at) =>
    saidOf(['line'], (sketch, things) =>
      sayTangents(sketch, all('line', things), circleFor(sketch, named?.(sketch)), namesOf(at?.[0](sketch) ?? [])),
    ),
  );

const inscribed = anyOf(
  say`inscribed in ${circles}`.as((circle) =>
    saidOf(['polygon'], (sketch, things) => {
      const round = only(all('circle', circle(sketch)));
      for (const { corners } of all('polygon', things)) circleRound(sketch, corners, round);
    }),
  ),
  say`inscribed in ${polygons}`.as((owner) =>
    saidOf(
      ['circle'],
      (sketch, things) =>
        void circleWithin(sketch, only(all('polygon', owner(sketch))).corners, only(all('circle', things))),
    ),
  ),
  say`(circumscribed about|around | circumscribing | drawn to circumscribe) ${object('circle', 'polygon')}`.as(
    (other) =>
      saidOf(['circle', 'polygon'], (sketch, things) => circumscribe(sketch, only(things), only(other(sketch)))),
  ),
);

export function circumscribe(sketch: Sketch, outer: Thing, inner: Thing): void {
  if (outer.sort === 'circle' && inner.sort === 'polygon') circleRound(sketch, inner.corners, outer);
  else if (outer.sort === 'polygon' && inner.sort === 'circle') circleWithin(sketch, outer.corners, inner);
  else misfit();
}

const rightAngled = say`right [angled] at ${points}`.as((at) =>
  saidOf(['polygon'], (sketch, things) => {
    for (const [{ corners }, vertex] of paired(all('polygon', things), namesOf(at(sketch)))) {
      sketch.lopsided.add(corners);
      sketch.say(rightAngleAt(corners, vertex));
    }
  }),
);

/** Which way a side is produced is in the order of its letters, unless the text says. */
export const onTo: Parser<Predicate> = say`${maybe(say`beyond|through|past ${points}`)} [up] to ${points}`.as(
  (beyond, to) =>
    saidOf(['line'], (sketch, things) => {
      const [end] = namesOf(beyond?.[0](sketch) ?? []);
      for (const [{ ends }, name] of paired(all('line', things), namesOf(to(sketch)))) {
        const way: Line = { sort: 'line', ends: end === ends[0] ? `${ends[1]}${end}` : ends, extent: 'produced' };
        liesOn(sketch, name, ends.includes(name) || (end && !ends.includes(end)) ? misfit() : way);
      }
    }),
);

const compared =
  say`${lexicon({ '>': 'greater|longer|larger|bigger|more', '<': 'less|shorter|smaller' })} than ${measured}`.as(
    (sign, others) =>
      saidOf(MEASURED, (sketch, things) =>
        sketch.say(...paired(things, others(sketch)).map((pair) => pair.map(measureOf).join(` ${sign} `))),
      ),
  );

const inLine = anyOf(
  say`on [the circumference of] (a|one [common|single] | the same) circle`.means(
    saidOf(['point'], (sketch, things) => (sketch.isClaiming ? Relations.concyclic(sketch, things) : misfit())),
  ),
  say`(on|in|along (a|one | the same) [straight] line | collinear) [,] in [that | this | the given] order`.means(
    together(['point'], Relations.inOrder),
  ),
  say`(sequentially|consecutively aligned|collinear | aligned sequentially | aligned in [that] order|sequence)`.means(
    together(['point'], Relations.inOrder),
  ),
  say`on|in|along (a|one | the same) [straight] line`.as(({ input, to }) =>
    /^[A-Z]|^[k-t]$|^(?:through|segment|parallel|perpendicular)$/.test(input.tokens[to]?.text ?? '')
      ? undefined
      : together(['point'], Relations.collinear),
  ),
);

const onInOrder = say`${on} [,] in [that|this] order`.as((lying) =>
  saidOf(['point'], (sketch, things) => {
    const before = sketch.given.length;
    lying.apply(sketch, things);
    const isRound = sketch.given.slice(before).some((fact) => fact.includes('circle('));
    if (isRound) sketch.say(`polygon(${namesOf(things).join('')})`);
    else if (things.length > 2) Relations.inOrder(sketch, things);
    else misfit();
  }),
);

const outwards = say`(externally|outwards|outwardly | outside [it | of it | the triangle|square])`;

/** "Squares are drawn externally on the sides AB and AC": each lies across its side from the rest of the figure. */
const builtOutside = anyOf(
  say`${outwards} on ${lines}`.as((_, sides) => sides),
  say`on ${lines} [,] ${outwards}`.as((sides) => sides),
).map((sides) =>
  saidOf(['polygon'], (sketch, things) => {
    for (const [{ corners }, { ends }] of paired(all('polygon', things), all('line', sides(sketch)))) {
      const owner = sketch.polygons.find((each) => each.corners !== corners && !without(ends, each.corners));
      const far = [corners, owner?.corners ?? misfit()].map((letters) => without(letters, ends)[0]);
      sketch.say(without(ends, corners) ? misfit() : `oppositeSides(${far.join(', ')}, ${ends})`);
    }
  }),
);

const ofLength = say`of length|measure|size ${object('amount')}`.as((size) =>
  saidOf(['line', 'angle'], (sketch, things) => {
    for (const pair of paired(things, size(sketch))) Relations.equal(sketch, pair);
  }),
);

export const phrase: Parser<Predicate> = anyOf(
  related,
  perpendicularAt,
  on,
  onInOrder,
  within,
  between,
  sides,
  sideAs,
  equidistant,
  inscribed,
  rightAngled,
  compared,
  inLine,
  ofLength,
  say`[at a distance of] ${object('amount')} [away] from ${object('point', 'line')}`.as((size, place) =>
    each(['point', 'line'], (sketch, thing) =>
      sketch.say(`${distanceBetween(sketch, thing, only(place(sketch)))} = ${measureOf(only(size(sketch)))}`),
    ),
  ),
  say`inclined [to (each other | one another)] at [an angle of] ${object('amount')}`.as((size) =>
    saidOf(['line'], (sketch, things) =>
      sketch.say(`${measureOf(angleBetween(things))} = ${measureOf(only(size(sketch)))}`),
    ),
  ),
  say`${lexicon({ sameSide: 'inside|within', oppositeSides: 'outside' })} ${polygons}`.as((relation, owner) =>
    each(['polygon'], (sketch, thing) => {
      const [own, other] = all('polygon', [thing, only(owner(sketch))]).map(({ corners }) => corners) as [
        string,
        string,
      ];
      const side = without(own, without(own, other));
      sketch.say(
        side.length === 2 ? `${relation}(${without(own, side)[0]}, ${without(other, side)[0]}, ${side})` : misfit(),
      );
    }),
  ),
  say`(cut|crossed|intersected) by ${lines} at ${points}`.as((by, at) =>
    saidOf(['line'], (sketch, things) => {
      const transversal = only(by(sketch));
      for (const [own, spot] of paired(things, at(sketch))) Relations.meetAt(sketch, [transversal, own], [spot]);
    }),
  ),
  builtOutside,
  lying,
  say`inside|within ${polygons}`.as(() => saidOf(['line'], runsInside)),
  say`on ${inCommon}`.as((predicate) => predicate),
  say`tangent|tangential ${touching(maybe(say`to ${circles}`.as((circle) => circle)))}`.as((predicate) => predicate),
  say`produced|extended|prolonged ${onTo}`.as((predicate) => predicate),
);

/** What can follow "is". */
export const property: Parser<Predicate> = anyOf(
  phrase,
  say`${adjective} [to|with (each other | one another)]`.as((predicate) => predicate),
);
