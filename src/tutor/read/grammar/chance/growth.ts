import { neg, num } from '../../../../expr/build.js';
import { Rational } from '../../../../expr/rational.js';
import { literalValue } from '../../../../expr/walk.js';
import type { Span } from '../../../problem.js';
import type { Wanted } from '../../../solve/chance/ids.js';
import { type Amount, price } from '../../amounts.js';
import type { Construction, Meaning } from '../../meaning.js';
import { count, ordinal } from '../../numbers.js';
import { anyOf, type Input, maybe, several } from '../../parser.js';
import { lexicon, say } from '../../pattern.js';
import { stemOf } from '../../stories/lexicon/inflection.js';
import { sequenceWith, termsFrom } from './sequences.js';
import { notebook, openWord } from './words.js';

/** An amount of things for each `place`, such as a row or a week: the first, or how it changes from one to the next. */
interface Told extends Amount {
  readonly is: 'first' | 'step';
  readonly place: string;
  readonly placeSpan: Span;
  readonly things?: string;
  /** Who does what, as stems. */
  readonly deed: readonly string[];
}

const { note, notesIn } = notebook<Told>('growth');

export const mentionsGrowth = (input: Input): boolean => input.has('first', 'front') && input.has('before', 'previous');

const deed = say`[a|an|the] ${maybe(several(openWord))} ${maybe(say`he|she|it|they`)} [has|have|are | there are]`.as(
  (words = []) => words.map(stemOf),
);
const verbs = anyOf(
  deed,
  say`he|she|it|they ${openWord}`.as((verb) => [stemOf(verb)]),
);
const size = anyOf<Amount>(
  price,
  count.map((value) => ({ value: num(value) })),
);
const place = openWord.map((name, { span }) => ({ place: name, placeSpan: span }));
const earlier = anyOf(
  say`previous ${anyOf(openWord, say`one`.means(''))}`,
  say`${anyOf(openWord, say`one`.means(''))} before [it]`,
);

function finding(
  wanted: Wanted,
  last: number,
  where: string,
  things: string | undefined,
  doing: readonly string[],
): Meaning {
  return {
    wants: [
      {
        id: '',
        uses: ['notes'],
        ask(scope) {
          const [first, step, more] = notesIn(scope) ?? [];
          if (first?.is !== 'first' || step?.is !== 'step' || more || first.unit !== step.unit) return undefined;
          const isOneStory =
            step.place === first.place &&
            where === first.place &&
            (step.things ?? first.things) === first.things &&
            things === first.things &&
            [...step.deed, ...doing].every((word) => first.deed.includes(word));
          const end = literalValue(step.value)
            ?.mul(Rational.of(last - 1))
            .add(literalValue(first.value) as Rational);
          if (!isOneStory || end?.sign !== 1) return undefined;
          const facts = [
            { ...termsFrom([first.value]), span: first.span },
            { ...sequenceWith({ type: 'arithmetic', step: step.value }), span: step.span },
          ];
          return {
            kind: 'of-sequence',
            wanted: [wanted],
            facts,
            conventions: [{ id: 'terms-are-rows', span: first.placeSpan }],
          };
        },
      },
    ],
  };
}

const asking = anyOf(
  say`how many ${openWord} are [there]`.as((things) => ({ things, doing: [] })),
  say`how ${anyOf(
    say`much`.means(''),
    say`many ${openWord}`.as((things) => things),
  )} does|will|did ${verbs}`.as((things, doing) => ({ things: things || undefined, doing })),
);

/** Stories of an amount that changes by the same each time: rows of seats, growing savings. */
export const growthClauses = (): Construction[] => [
  say`${verbs} ${size} ${maybe(openWord)} [in|on] the|its first|front ${place}`.as((doing, own, things, where) =>
    note({ is: 'first', ...own, ...where, things, deed: doing }),
  ),
  say`each [following|next|subsequent] ${place} [after that] ${verbs} ${size} ${lexicon({ more: 'more', fewer: 'fewer|less' })} ${maybe(openWord)} than the ${earlier}`.as(
    (where, doing, own, way, things, [before]) =>
      (before || where.place) === where.place
        ? note({
            is: 'step',
            ...own,
            value: way === 'more' ? own.value : neg(own.value),
            ...where,
            things,
            deed: doing,
          })
        : undefined,
  ),
  say`${asking} in|on the ${ordinal} ${openWord}`.as(({ things, doing }, at, where) =>
    finding({ for: 'terms', positions: [at] }, at, where, things, doing),
  ),
  say`${asking} in the first ${count} ${openWord}`.as(({ things, doing }, last, where) =>
    finding({ for: 'sum', count: last }, last, where, things, doing),
  ),
];
