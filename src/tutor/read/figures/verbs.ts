// Verb phrases: "bisects angle A", "meet at P", "is the midpoint of AB and lies on CD".
import { anyOf, later, maybe, type Parser, several, token } from '../parser.js';
import { say, words } from '../pattern.js';
import { together } from './adjectives.js';
import { subtended } from './heads/angles.js';
import { sayTangent } from './heads/tangents.js';
import { inCommon, sharing } from './layout.js';
import { CURVES, type Form, meeting, verb } from './meeting.js';
import { and } from './names.js';
import { innerList, outerList } from './nouns.js';
import { fits, inGroups, type Predicate } from './phrase.js';
import { liesOn } from './places.js';
import { circumscribe, lines, object, points, property, saidOf, touching } from './predicates.js';
import * as Relations from './relations.js';
import type { Sketch } from './sketch.js';
import {
  all,
  amount,
  line,
  MEASURED,
  measureOf,
  misfit,
  namesOf,
  only,
  paired,
  polygon,
  type Thing,
  two,
  without,
} from './things.js';

function splitInTwo(sketch: Sketch, diagonals: readonly Thing[], whole: Thing): void {
  const { corners } = only(all('polygon', [whole]));
  for (const { ends } of all('line', diagonals)) {
    const [one, other] = without(corners, ends);
    if (corners.length !== 4 || !other || without(corners, ends).length > 2) misfit();
    const match = sketch.choose(2) ? `${ends[0]}${other}${ends[1]}` : `${ends[1]}${other}${ends[0]}`;
    sketch.say(`congruent(${ends[0]}${one}${ends[1]}, ${match})`);
  }
}

function others(form: Form): Parser<Predicate>[] {
  const ratioPart = token(({ kind, written }) => (kind === 'number' ? written : undefined));
  return [
    say`${verb(form, 'share')} ${sharing}`.as((_, predicate) => predicate),
    say`${verb(form, 'lie')} ${property}`.as((_, predicate) =>
      predicate.of.includes('point') ? predicate : undefined,
    ),
    say`${anyOf(say`${verb(form, 'pass go')} through`, verb(form, 'contain'))} ${points}`.as((_, spots) =>
      saidOf(CURVES, (sketch, things) => {
        for (const [curve, name] of paired(things, namesOf(spots(sketch))))
          liesOn(
            sketch,
            name,
            curve.sort === 'line' && sketch.isClaiming
              ? { ...curve, extent: 'line' }
              : Relations.crossing(sketch, curve, true),
          );
      }),
    ),
    say`${verb(form, 'touch')} ${touching(object('circle'))}`.as((_, predicate) => predicate),
    say`${verb(form, 'touch')} ${several(say`${lines} at ${points}`, and)}`.as((_, targets) =>
      saidOf(['circle'], (sketch, things) => {
        for (const [touched, at] of targets)
          for (const [own, name] of paired(all('line', touched(sketch)), namesOf(at(sketch))))
            sayTangent(sketch, own, only(all('circle', things)), name);
      }),
    ),
    say`${verb(form, 'touch')} [each other] externally at ${points}`.as((_, at) =>
      saidOf(['circle'], (sketch, things) => {
        const [one, other] = two(all('circle', things));
        const contact = sketch.isClaiming ? misfit() : at(sketch);
        Relations.meetAt(sketch, [one, other, line(one.centre + other.centre)], [only(contact)]);
      }),
    ),
    say`${verb(form, 'stand')} on ${lines}`.as((_, base) =>
      saidOf(['line'], (sketch, things) => {
        for (const { ends } of all('line', things)) liesOn(sketch, ends[0] as string, only(base(sketch)));
      }),
    ),
    say`${verb(form, 'subtend')} [an angle of] ${object('amount')} at ${points}`.as((_, size, at) =>
      saidOf(['line', 'arc'], (sketch, things) => {
        for (const each of subtended({ joining: things, at: at(sketch) }))
          Relations.equal(sketch, [each, only(size(sketch))]);
      }),
    ),
    say`${verb(form, 'circumscribe')} ${object('circle', 'polygon')}`.as((_, inner) =>
      saidOf(['circle', 'polygon'], (sketch, things) => circumscribe(sketch, only(things), only(inner(sketch)))),
    ),
    say`${verb(form, 'equal measure')} ${object(...MEASURED)}`.as((_, size) =>
      saidOf(MEASURED, (sketch, things) => {
        for (const pair of paired(things, size(sketch))) Relations.equal(sketch, pair);
      }),
    ),
    say`${anyOf(say`${verb(form, 'add sum')} [up] to`, verb(form, 'total'))} ${object('amount')}`.as((_, total) =>
      saidOf(MEASURED, (sketch, things, inTwos) => {
        for (const group of inGroups(things, inTwos))
          Relations.equal(sketch, [amount(group.map(measureOf).join(' + ')), only(total(sketch))]);
      }),
    ),
    say`${verb(form, 'divide')} ${lines} [internally] in [the|a] ratio [of] ${ratioPart} :|to ${ratioPart}`.as(
      (_, whole, first, second) =>
        saidOf(['point'], (sketch, things) => {
          for (const [name, { ends }] of paired(namesOf(things), all('line', whole(sketch)))) {
            if (!sketch.isClaiming) liesOn(sketch, name, { sort: 'line', ends, extent: 'segment' });
            sketch.say(`${ends[0]}${name} : ${name}${ends[1]} = ${first} : ${second}`);
          }
        }),
    ),
    say`${verb(form, 'divide split cut separate')} ${object('polygon')} into two congruent triangles`.as((_, whole) =>
      saidOf(['line'], (sketch, things) => splitInTwo(sketch, things, only(whole(sketch)))),
    ),
    say`${verb(form, 'form make')} a linear pair`.means(
      together(['angle'], (sketch, things) => {
        const [one = '', other = ''] = all('angle', things).map(({ name }) => name);
        sketch.say(
          one[1] === other[1] && things.length === 2
            ? `between(${only([...without(one, other)])}, ${one[1]}, ${only([...without(other, one)])})`
            : misfit(),
        );
      }),
    ),
    say`${anyOf(verb(form, 'form make'), words(form === 'finite' ? 'are [the] [consecutive] vertices|corners of' : 'being vertices of'))} ${innerList}`.as(
      (_, shape) =>
        fits(shape, ['polygon'])
          ? saidOf(['point'], (sketch, things) => {
              const corners = namesOf(things).join('');
              if (shape.describe) shape.describe(sketch, [polygon(corners)]);
              else if (sketch.isClaiming || without(corners, only(all('polygon', shape.mention(sketch))).corners))
                misfit();
            })
          : undefined,
    ),
  ];
}

/** "Is the midpoint of AB", "is 5 cm", "is twice CD". */
const predicateNoun: Parser<Predicate> = later(() =>
  say`[respectively] [,] ${outerList} [[,] respectively]`.as((noun): Predicate | undefined => {
    if (fits(noun, ['amount']) && noun.sorts.length > 0)
      return saidOf(MEASURED, (sketch, things) => {
        for (const pair of paired(things, noun.mention(sketch))) Relations.equal(sketch, pair);
      });
    return noun.describe && { of: noun.sorts, apply: noun.describe, isNaming: true };
  }),
);

const be = say`is|are|be [both|also|all|each|always|respectively]`;

const copular = later(() =>
  anyOf(
    say`${be} [drawn|taken|chosen|marked|located|placed] ${several(anyOf(property, predicateNoun), say`[,] and [also]`)} [long|each]`.as(
      (_, said) => joined(said),
    ),
    say`has|have (the same | equal) length~|measure~|size~`.means(together(MEASURED, Relations.equal)),
    say`has|have [a] length|measure [of] ${predicateNoun}`.as((predicate) => predicate),
    say`has|have ${inCommon}`.as((predicate) => predicate),
    say`has|have ${outerList}`.as((noun) =>
      saidOf(['polygon', 'circle'], (sketch, things) => {
        const parts = noun.mention(sketch, { links: { of: things }, isNews: true });
        sketch.mentions.push({ things: parts });
      }),
    ),
    say`${be} bisected by ${lines}`.as((_, by) =>
      saidOf(['line', 'angle'], (sketch, things) => Relations.bisect(sketch, all('line', by(sketch)), things)),
    ),
  ),
);

export function joined(predicates: readonly Predicate[]): Predicate | undefined {
  const [first] = predicates as [Predicate];
  if (predicates.length === 1) return first;
  const of = first.of.filter((sort) => predicates.every((each) => each.of.includes(sort)));
  if (of.length === 0) return undefined;
  return saidOf(of, (sketch, things, inTwos) => {
    for (const predicate of predicates) predicate.apply(sketch, things, inTwos);
  });
}

const built = new Map<Form, Parser<Predicate>>();

export function verbPhrase(form: Form): Parser<Predicate> {
  const one = (): Parser<Predicate> =>
    anyOf(...meeting(form), ...others(form), ...(form === 'finite' ? [copular] : []));
  if (!built.has(form))
    built.set(
      form,
      form === 'finite'
        ? say`${several(one(), say`[,] and`)} ${maybe(say`, [and] ${several(verbPhrase('participle'), say`[,] and`)}`)}`.as(
            (said, more) => joined([...said, ...(more?.[0] ?? [])]),
          )
        : one(),
    );
  return built.get(form) as Parser<Predicate>;
}
