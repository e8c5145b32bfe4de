import { equation, num, quoted, symbol } from '../../../../expr/build.js';
import type { Expr } from '../../../../expr/tree.js';
import type { Ask, Span } from '../../../problem.js';
import type { Law } from '../../../solve/chance/ids.js';
import { letter } from '../../maths/index.js';
import type { Construction, Meaning } from '../../meaning.js';
import { count, number } from '../../numbers.js';
import { anyOf, maybe, type Parser, several, token } from '../../parser.js';
import { lexicon, say } from '../../pattern.js';
import { singular, stemOf } from '../../stories/lexicon/inflection.js';
import { noun } from './devices.js';
import { COLOURS, chanceWord, not, notebook, openWord, said, take, toss } from './words.js';

/** An event that is only named. Two phrases name the same one if they have the same stems. */
interface Happening {
  readonly stems: readonly string[];
  readonly isDenied: boolean;
}

interface Told {
  readonly chance?: Happening & { readonly value: Expr; readonly unit?: string };
  readonly tie?: { readonly how: 'independent' | 'exclusive'; readonly names: readonly string[] };
  /** So many tries, of things of this name. */
  readonly tries?: { readonly count: number; readonly noun: string };
  readonly seen?: { readonly count: number; readonly face: string };
}
type Placed = Told & { readonly span: Span };

const { note, notesIn } = notebook<Told>('stated chances');

export const usingLaw = (law: Law, given: Record<string, readonly [value: Expr, span: Span]>, unit?: string): Ask => ({
  kind: 'use-law',
  law,
  ...(unit && { unit }),
  facts: Object.entries(given).map(([name, [value, span]]) => ({ kind: 'is', measure: symbol(name), value, span })),
});

/** With these, putting in a "not" need not give the opposite event. */
const QUANTIFIERS =
  /^(?:alway|always|often|usually|ever|nobody|someone|somebody|everyone|anyone|twice|once|two|three|one)$/;
const DAYS = /^(?:today|tomorrow)$/;
const PRONOUN = 'it';

const part = anyOf<string>(
  openWord.where((word, { input, from }) => !QUANTIFIERS.test(word) && not.at(input, from).length === 0).map(stemOf),
  letter.where((_, { input, from }) => input.tokens[from + 1]?.text === ')'),
  say`it|he|she|him|her|them|they`.means(PRONOUN),
  say`(there | is|be|being|will|does|to | the|a|an|any)`.means(''),
  not.means('not'),
  say`on time`.means('not late'),
);
const happening: Parser<Happening> = anyOf(
  several(part),
  // "No rain" denies "rain", but "no bus is late" speaks of more than one bus.
  say`no ${openWord}`.as((word) => ['not', stemOf(word)]),
).map((parts, { input, from, to }) => {
  const words = parts.join(' ').split(' ').filter(Boolean);
  const denials = words.filter((word) => word === 'not').length;
  const isOfMany = input.tokens.slice(from, to).some(({ text }) => text === 'are' || text === 'do');
  return denials < 2 && words.length > denials && !isOfMany
    ? {
        stems: words.map((word) => (word === 'late' ? stemOf(word) : word)).filter((word) => word !== 'not'),
        isDenied: denials === 1,
      }
    : undefined;
});

/** Whether a question is about the event that was stated. It may say "it" for its subject, or leave that and its day out. */
function isSame(stated: Happening, asked: Happening): boolean {
  const own = ({ stems }: Happening): string[] => stems.filter((stem) => stem !== PRONOUN);
  const [full, short] = [own(stated), own(asked)];
  const told = short.some((stem) => DAYS.test(stem)) ? full : full.filter((stem) => !DAYS.test(stem));
  return (
    told.join() === short.join() ||
    (asked.stems[0] === PRONOUN &&
      !stated.stems.includes(PRONOUN) &&
      short.length > 0 &&
      told.slice(1).join() === short.join())
  );
}

const chanceOf = anyOf(
  say`[the] ${chanceWord} [of|that] ${happening}`.as((_, event) => event),
  say`p \( ${happening} \)`.as((event) => event),
);
const face = say`[on] [a|an] ${anyOf(openWord, count.map(String))}`.as((name) => name);
const colour = token(({ text }) => (COLOURS.has(text) ? text : undefined));

/** An instruction that reads exactly so many notes. */
const reading = (size: number, ask: (notes: readonly Placed[]) => Ask | Ask[] | false | undefined): Meaning => ({
  wants: [
    {
      id: '',
      uses: ['notes'],
      ask(scope) {
        const notes = notesIn(scope);
        return (notes?.length === size && ask(notes)) || undefined;
      },
    },
  ],
});

/** The stated chance, and the tries of the things that it is about. */
function chanceAndTries(notes: readonly Placed[], things: string | undefined) {
  const [stated, repeated] = [notes.find(({ chance }) => chance), notes.find(({ tries }) => tries)];
  if (
    !stated?.chance ||
    stated.chance.unit ||
    !repeated?.tries ||
    (things ?? repeated.tries.noun) !== repeated.tries.noun
  )
    return undefined;
  const { stems } = stated.chance;
  const given = { p: [stated.chance.value, stated.span], n: [num(repeated.tries.count), repeated.span] } as const;
  return {
    given,
    isDenied: stated.chance.isDenied,
    isOfThings: stems.includes(stemOf(repeated.tries.noun)),
    rest: stems.filter((stem) => stem !== stemOf(repeated.tries?.noun ?? '')),
  };
}

export const lawClauses = (): Construction[] => [
  say`${chanceOf} is|= ${number} ${maybe(say`%|percent`)}`.as((event, value, percent) =>
    note({ chance: { ...event, value, unit: percent && '%' } }),
  ),
  say`[the] ${chanceWord} of ${take} [a|an] ${colour} ${maybe(noun)} [at random] is ${number}`.as(
    (_, __, name, thing, value) =>
      note({ chance: { stems: [name, ...(thing ? [stemOf(thing)] : [])], isDenied: false, value } }),
  ),
  say`${anyOf(
    say`[events] ${letter} and ${letter}`.as((a, b) => [a, b]),
    say`(the events | they)`.means([]),
  )} are [two] ${lexicon({ independent: 'independent', exclusive: 'mutually exclusive' })} [events]`.as((names, how) =>
    note({ tie: { how, names } }),
  ),
  say`(out of | there are | in a batch of | a|the bag|box|jar has|contains | he|she|it|they play~) ${count} ${noun} [in a|the bag|box|jar]`.as(
    (size, name) => note({ tries: { count: size, noun: name } }),
  ),
  say`${count} ${noun} are planted|sown|made|produced|tested|checked|sold|chosen`.as((size, name) =>
    note({ tries: { count: size, noun: name } }),
  ),
  say`a|an ${lexicon({ coin: 'coin', die: 'die|dice', spinner: 'spinner' })} is|was ${toss} ${count} times`.as(
    (name, _, size) => note({ tries: { count: size, noun: name } }),
  ),
  say`(i|we|he|she|they) ${toss} a|an ${lexicon({ coin: 'coin', die: 'die|dice', spinner: 'spinner' })} ${count} times`.as(
    (_, name, size) => note({ tries: { count: size, noun: name } }),
  ),
  say`[i|we|he|she|they] got|get|gets ${count} ${lexicon({ head: 'heads', tail: 'tails', 6: 'sixes' })}`.as(
    (size, name) => note({ seen: { count: size, face: name } }),
  ),
  say`[i|we|he|she|they] got|get|gets ${face} ${count} times`.as((name, size) =>
    note({ seen: { count: size, face: name } }),
  ),
  say`[it] (land~|landed|show~|showed | comes|came up) ${face} ${count} times`.as((name, size) =>
    note({ seen: { count: size, face: name } }),
  ),

  chanceOf.map((asked) =>
    reading(1, (notes) => {
      const { chance, span } = notes[0] as Placed;
      return (
        chance &&
        chance.isDenied !== asked.isDenied &&
        isSame(chance, asked) &&
        usingLaw('opposite', { p: [chance.value, span] }, chance.unit)
      );
    }),
  ),
  say`p \( ${letter} ${lexicon({ both: 'and|∩', either: 'or|∪' })} ${letter} \)`.as((first, joint, second) =>
    reading(3, (notes) => {
      const [tie] = said(notes, 'tie');
      const [p, q] = [first, second].map((name) =>
        notes.find(({ chance }) => chance?.stems.join() === name && !chance.isDenied && !chance.unit),
      );
      if (!tie?.names.every((name) => name === first || name === second) || !p?.chance || !q?.chance || p === q)
        return undefined;
      const law =
        tie.how === 'independent' ? (`${joint}-independent` as const) : joint === 'either' && 'either-exclusive';
      return law && usingLaw(law, { p: [p.chance.value, p.span], q: [q.chance.value, q.span] });
    }),
  ),
  say`how many ${maybe(noun)} (would|should|do you expect | are expected) ${happening}`.as((things, asked) =>
    reading(2, (notes) => {
      const found = chanceAndTries(notes, things);
      const isAbout = found?.isOfThings && isSame({ stems: found.rest, isDenied: false }, asked);
      return isAbout && usingLaw(found.isDenied === asked.isDenied ? 'expected-count' : 'expected-misses', found.given);
    }),
  ),
  say`how many ${colour} ${noun} are (there | in the bag|box|jar)`.as((name, things) =>
    reading(2, (notes) => {
      const found = chanceAndTries(notes, things);
      return found?.rest.join() === name && !found.isDenied && usingLaw('count-from-chance', found.given);
    }),
  ),
  say`compare [the] experimental (and|with|to | probability and|with|to) [the] theoretical probability|probabilities ${maybe(say`of [getting] ${face}`)}`.as(
    (asked) =>
      reading(2, (notes) => {
        const [all, some] = [notes.find(({ tries }) => tries), notes.find(({ seen }) => seen)];
        if (!all?.tries || !some?.seen || (asked && asked[0] !== some.seen.face)) return undefined;
        const { face: shown, count: times } = some.seen;
        const isCoin = all.tries.noun === 'coin' && /^(?:head|tail)$/.test(shown);
        const event = equation(symbol('a'), isCoin ? quoted(shown) : num(Number(shown) || 0));
        const trial = { kind: 'trials', device: isCoin ? 'coin' : 'die', count: 1 } as const;
        return (
          (isCoin || (all.tries.noun === 'die' && /^[1-6]$/.test(shown))) && [
            {
              ...usingLaw('relative-frequency', { n: [num(all.tries.count), all.span], t: [num(times), some.span] }),
              form: 'decimal',
            },
            { kind: 'probability', event, name: shown, facts: [trial], form: 'decimal' },
          ]
        );
      }),
  ),
  say`(experimental probability | relative frequency) of [getting|landing|rolling] ${face}`.as((asked) =>
    reading(2, (notes) => {
      const [all, some] = [notes.find(({ tries }) => tries), notes.find(({ seen }) => seen)];
      if (!all?.tries || !some?.seen) return undefined;
      const isOtherSide = all.tries.noun === 'coin' && [some.seen.face, singular(asked)].sort().join() === 'head,tail';
      const given = { n: [num(all.tries.count), all.span], t: [num(some.seen.count), some.span] } as const;
      return (
        (isOtherSide || some.seen.face === asked) &&
        usingLaw(isOtherSide ? 'relative-misses' : 'relative-frequency', given)
      );
    }),
  ),
];
