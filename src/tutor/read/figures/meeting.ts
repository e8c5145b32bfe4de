// The verbs for lines and circles that meet or bisect each other.
import { anyOf, maybe, type Parser, several } from '../parser.js';
import { say, words } from '../pattern.js';
import { together } from './adjectives.js';
import { and } from './names.js';
import type { Predicate } from './phrase.js';
import { lines, object, points, saidOf, within } from './predicates.js';
import * as Relations from './relations.js';
import { all, measureOf, misfit, namesOf, only, paired, point, type Sort } from './things.js';

export type Form = 'finite' | 'participle';

/** The forms of some verbs, each given by its stem. */
export function verb(form: Form, stems: string): Parser<unknown> {
  const forms = stems.split(' ').flatMap((stem) =>
    form === 'finite'
      ? [stem, `${stem}${/(?:ss|ch|o)$/.test(stem) ? 'es' : 's'}`]
      : [
          `${stem
            .replace(/ie$/, 'y')
            .replace(/e$/, '')
            .replace(/^(cut|sum)$/, (short) => short + short.at(-1))}ing`,
        ],
  );
  // "Is drawn to meet" says what "meeting" does.
  return words(
    form === 'finite'
      ? `[both|also|all|each] ${forms.join('|')}`
      : `(${forms.join('|')} | [so as] to ${stems.replaceAll(' ', '|')})`,
  );
}

const MEET = 'meet intersect cut cross';
export const CURVES: Sort[] = ['line', 'circle'];

export function meeting(form: Form): Parser<Predicate>[] {
  const meet = verb(form, MEET);
  const at = say`[again] at|in ${points}`.as((found) => found);
  const squarely = say`(at right angle~ | at a right angle | at 90 °|degrees | perpendicularly)`;
  const target = say`[with] ${object(...CURVES)} ${at}`;
  return [
    say`${meet} [each other | one another] ${maybe(within)} ${maybe(squarely)} ${maybe(at)} ${maybe(anyOf(within, squarely))}`
      .as((_, before, isSquare, where, after) => {
        const place = before ?? (after && 'apply' in after ? after : undefined);
        const isRight = isSquare || (after && !('apply' in after));
        return saidOf(CURVES, (sketch, things) => {
          const spots = where?.(sketch) ?? (place || !isRight ? [point(sketch.somePoint('PO'))] : []);
          if (sketch.isClaiming && spots.length > 0 && !where) misfit();
          if (spots.length > 0) Relations.meetAt(sketch, things, spots);
          place?.apply(sketch, spots);
          if (isRight) Relations.perpendicular(sketch, things);
        });
      })
      .where((_, { input, to }) => !/^(?:at|in)$/.test(input.tokens[to]?.text ?? '')),
    say`${anyOf(meet, verb(form, 'pass go'))} at|in|through (a|one [single|common] | the same) point`.as(
      (_, { input, to }) =>
        /^[A-Z]$|^(?:on|inside|outside)$/.test(input.tokens[to]?.written ?? '')
          ? undefined
          : together(['line'], Relations.concurrent),
    ),
    say`${meet} ${several(target, and)}`.as((_, targets, { input, from }) =>
      saidOf(CURVES, (sketch, things) => {
        const isWithin = !input.tokens.slice(from, from + 2).some(({ text }) => text.startsWith('meet'));
        const own = things.map((thing) => Relations.crossing(sketch, thing, isWithin));
        for (const [others, where] of targets) {
          const [crossed, spots] = [others(sketch), where(sketch)];
          const pairs = paired(own, crossed);
          const shares =
            pairs.length === 1 ? [spots] : spots.length === pairs.length ? spots.map((spot) => [spot]) : misfit();
          for (const [place, pair] of pairs.entries()) Relations.meetAt(sketch, pair, shares[place] ?? [], isWithin);
        }
      }),
    ),
    say`${meet} ${lines} ${squarely} ${maybe(at)}`.as((_, others, __, where) =>
      saidOf(['line'], (sketch, things) => {
        const pair = [only(things), only(others(sketch))];
        if (where) Relations.meetAt(sketch, pair, where(sketch));
        Relations.perpendicular(sketch, pair);
      }),
    ),
    say`${verb(form, 'bisect')} (each other | one another) ${maybe(squarely)} ${maybe(at)} ${maybe(squarely)}`.as(
      (_, before, where, after) =>
        saidOf(['line'], (sketch, things) => {
          Relations.bisectEachOther(sketch, things, where && only(namesOf(where(sketch))));
          if (before ?? after) Relations.perpendicular(sketch, things);
        }),
    ),
    say`${verb(form, 'bisect halve')} ${object('line', 'angle')} ${maybe(squarely)} ${maybe(at)}`.as(
      (_, halved, isSquare, where) =>
        saidOf(['line'], (sketch, things) => {
          const others = halved(sketch);
          const spots = where?.(sketch);
          if (spots) Relations.meetAt(sketch, [only(things), only(all('line', others))], spots);
          if (spots) sketch.say(`${only(namesOf(spots))} = midpoint(${measureOf(only(others))})`);
          else Relations.bisect(sketch, all('line', things), others);
          for (const pair of isSquare ? paired(things, others) : []) Relations.perpendicular(sketch, pair);
        }),
    ),
  ];
}
