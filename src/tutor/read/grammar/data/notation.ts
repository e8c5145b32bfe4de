// Two sets or events in signs: P(A ∩ B) = 0.2, A = {1, 2, 3}.
import { num } from '../../../../expr/build.js';
import type { Expr } from '../../../../expr/tree.js';
import type { Fact } from '../../../problem.js';
import { isPrime } from '../../../solve/chance/events.js';
import { span } from '../../../solve/chance/experiment.js';
import type { Asked } from '../../meaning.js';
import { count, number } from '../../numbers.js';
import { anyOf, type Input, maybe, type Parser } from '../../parser.js';
import { lexicon, say } from '../../pattern.js';
import { idle, keyWords, type Row, wholeRequest } from '../../whole.js';
import { family, wholeList } from '../chance/lists.js';
import { capitals, prime } from '../drawing/points.js';
import { ALL, FIRST, regionsOf, SECOND } from './events.js';

const MOST_FACTORED = 200;

/** An event, once it is known which letter is the first set. */
type Event = { readonly letters: string; bits(names: string): number };

const opposite = (event: Event): Event => ({ ...event, bits: (names) => ALL ^ event.bits(names) });
const one = capitals(1).map(
  (letter): Event => ({ letters: letter, bits: (names) => (names.indexOf(letter) ? SECOND : FIRST) }),
);
const single = anyOf(one, say`${one} ${prime}`.as(opposite), say`not ${one}`.as(opposite));
const sign = lexicon({ and: '(and|∩|n|intersect | \\\\cap)', or: '(or|∪|u|union | \\\\cup)' });
const joined = say`${single} ${sign} ${single}`.as(
  (first, joint, second): Event => ({
    letters: first.letters + second.letters,
    bits: (names) =>
      joint === 'and' ? first.bits(names) & second.bits(names) : first.bits(names) | second.bits(names),
  }),
);
const event: Parser<Event> = anyOf(single, joined, say`\( ${joined} \) ${prime}`.as(opposite));

const extent = anyOf<readonly [number, number]>(
  say`[numbers|integers] [from] ${count} to ${count}`.as((from, to) => [from, to] as const),
  say`up to ${count}`.as((to) => [1, to] as const),
);

interface Said {
  known: { event: Event; given?: Event; count: Expr };
  sought: { event: Event; given?: Event };
  set: { name: string; members: readonly Expr[] };
  listed: Event;
}

function onChances(row: Row<Said>, input: Input): Asked | undefined {
  const [known, sought] = [row.all('known'), row.all('sought')];
  const names = [...new Set([...known, ...sought].map((each) => each.event.letters).join(''))].sort().join('');
  const letters = [...known, ...sought].map(({ given }) => given?.letters ?? '').join('');
  if (names.length !== 2 || known.length < 2 || [...letters].some((letter) => !names.includes(letter)))
    return undefined;
  const facts = row.pieces.flatMap(({ known: fact, span: place }): Fact[] =>
    fact
      ? [
          {
            kind: 'set-count',
            regions: regionsOf(fact.event.bits(names)),
            count: fact.count,
            among: fact.given && regionsOf(fact.given.bits(names)),
            names: [...names],
            span: place,
          },
        ]
      : [],
  );
  const wanted = sought.map(({ event: own, given }) => ({
    regions: regionsOf(own.bits(names)),
    isChance: true,
    ...(given && { given: regionsOf(given.bits(names)) }),
  }));
  const isAsked = row.saysOnly('known', 'sought', 'venn') && (wanted.length > 0 || row.has('venn'));
  const asked = row.pieces.findLast((piece) => piece.sought)?.span ?? input.spanOf(0, 0);
  return isAsked
    ? { kind: 'two-sets', names: [...names], view: 'venn', wanted, areChances: true, facts, span: asked }
    : undefined;
}

function onMembers(row: Row<Said>): Asked[] | undefined {
  const all = row.all('set').map((set, at) => ({ ...set, name: set.name || 'AB'.charAt(at) }));
  const [own, [universe, another]] = [all.filter(({ name }) => name !== 'U'), all.filter(({ name }) => name === 'U')];
  const names = own.map(({ name }) => name).join('');
  const listed = row.all('listed').filter(({ letters }) => letters);
  const bits = [
    ...listed.map((each) => each.bits(names)),
    ...(row.has('intersection') ? [FIRST & SECOND] : []),
    ...(row.has('union') ? [FIRST | SECOND] : []),
  ];
  if (own.length !== 2 || another || !row.saysOnly('set', 'listed', 'venn', 'union', 'intersection')) return undefined;
  if (listed.some(({ letters }) => [...letters].some((letter) => !names.includes(letter)))) return undefined;
  const ask = {
    kind: 'list-sets',
    names: [...names],
    sets: [...own, ...(universe ? [universe] : [])].map(({ members }) => members),
  } as const;
  return bits.length > 0
    ? bits.map((each) => ({ ...ask, regions: regionsOf(each) }))
    : row.has('venn')
      ? [ask]
      : undefined;
}

export const setNotation = wholeRequest<Said>(
  /^(?:p|venn|∩|∪|union|intersection|\\cap|\\cup)$/,
  () => [
    keyWords({ venn: 'venn diagram', union: 'union', intersection: 'intersection' }),
    say`p|pr \( ${event} ${maybe(say`\||given ${event}`)} \) =|is ${number}`.as((own, given, count) => ({
      known: { event: own, given: given?.[0], count },
    })),
    say`p|pr \( ${event} ${maybe(say`\||given ${event}`)} \)`.as((own, given) => ({
      sought: { event: own, given: given?.[0] },
    })),
    say`${anyOf(capitals(1), say`ξ|ε|ℰ`.means('U'))} = { ${wholeList(number)} }`.as((name, members) => ({
      set: { name, members },
    })),
    say`factors of ${count}`.as((whole) =>
      whole > 1 && whole <= MOST_FACTORED
        ? {
            set: {
              name: '',
              members: span(1, whole)
                .filter((each) => whole % each === 0)
                .map(num),
            },
          }
        : undefined,
    ),
    say`${family}`.as(({ start, step, arePrime }, { input }) => {
      const [from, to] = input.tokens.flatMap((_, at) => extent.at(input, at)).at(0)?.value ?? [0, 0];
      const members = span(from, Math.min(to, MOST_FACTORED)).filter(
        (each) => each >= start && (arePrime ? isPrime(each) : (each - start) % step === 0),
      );
      return to <= MOST_FACTORED && members.length > 1 ? { set: { name: '', members: members.map(num) } } : undefined;
    }),
    extent.map(([from, to]) =>
      from < to && to <= MOST_FACTORED ? { set: { name: 'U', members: span(from, to).map(num) } } : undefined,
    ),
    // Between listed sets, "A and B" only names the two.
    event.map((listed, { input, from, to }) => {
      const words = input.tokens.slice(from, to).map(({ text }) => text);
      return words.length === 1 || words.includes('and') ? {} : { listed };
    }),
    idle('if when where let set~ event~ put sort into two list members elements suppose'),
  ],
  (row, input) => (row.all('set').length > 0 ? onMembers(row) : onChances(row, input)),
);
