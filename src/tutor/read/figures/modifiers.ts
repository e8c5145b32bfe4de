// What can stand after a noun, to say which one is meant.
import { anyOf, later, maybe, type Parser } from '../parser.js';
import { say } from '../pattern.js';
import { adjective } from './adjectives.js';
import { chain } from './clauses.js';
import { inCommon } from './layout.js';
import { innerList, outerList } from './nouns.js';
import { fits, type Predicate } from './phrase.js';
import { curves, phrase, saidOf } from './predicates.js';
import * as Relations from './relations.js';
import { joined, verbPhrase } from './verbs.js';

/** What can follow a noun. One that `isOuter` is about the subject, and not about a noun inside it. */
export const modifier: Parser<Predicate & { readonly isOuter?: boolean; readonly isAside?: boolean }> = later(() =>
  anyOf(
    say`[,] [respectively|and] [[is|are] drawn|lying|located|taken|chosen|marked|situated] ${phrase}`.as(
      (predicate) => predicate,
    ),
    say`[,] [and] ${verbPhrase('participle')}`.as((predicate) => ({ ...predicate, isOuter: true })),
    say`[,] which|that ${verbPhrase('finite')}`.as((predicate) => predicate),
    say`[,] with|having ${inCommon}`.as((predicate) => predicate),
    say`(where | at|in which) ${outerList} meet~|intersect~|cut~|cross|crosses ${maybe(curves)} [again]`.as(
      (subject, others) =>
        saidOf(['point'], (sketch, things) =>
          Relations.meetAt(sketch, [...subject.mention(sketch), ...(others?.(sketch) ?? [])], things, !others),
        ),
    ),
    say`[,] (with | in which) ${chain}`.as((act) => ({ ...saidOf(['polygon'], act), isAside: true })),
    say`[both] ${adjective} and ${adjective}`.as((one, other, { input, to }) =>
      input.tokens[to]?.text === 'to' ? undefined : joined([one, other]),
    ),
    ...owned(),
  ),
);

/** "Whose diagonals are equal", "with a right angle". */
const owned = (): Parser<Predicate>[] => [
  say`(whose | in which [the]) ${innerList} ${verbPhrase('finite')}`.as((noun, predicate) =>
    !noun.letters && noun.describe && fits(noun, predicate.of)
      ? saidOf(['polygon', 'circle'], (sketch, things) =>
          predicate.apply(sketch, noun.mention(sketch, { links: { of: things } }), noun.inTwos),
        )
      : undefined,
  ),
  say`with|having ${innerList}`.as((noun) =>
    noun.describe && fits(noun, ['line', 'angle'])
      ? saidOf(['polygon'], (sketch, things) => void noun.mention(sketch, { links: { of: things }, isNews: true }))
      : undefined,
  ),
];
