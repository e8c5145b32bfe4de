// Two sets or events in signs: P(A ∩ B) = 0.2, A = {1, 2, 3}.
import type { Expr } from '../../../../expr/tree.js';
import type { Fact } from '../../../problem.js';
import type { Asked } from '../../meaning.js';
import { number } from '../../numbers.js';
import { anyOf, type Input, maybe, type Parser } from '../../parser.js';
import { lexicon, say } from '../../pattern.js';
import { idle, keyWords, type Row, wholeRequest } from '../../whole.js';
import { wholeList } from '../chance/lists.js';
import { capitals, prime } from '../drawing/points.js';
import { ALL, FIRST, regionsOf, SECOND } from './events.js';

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
  const facts = row.pieces.flatMap(({ known: fact, span }): Fact[] =>
    fact
      ? [
          {
            kind: 'set-count',
            regions: regionsOf(fact.event.bits(names)),
            count: fact.count,
            among: fact.given && regionsOf(fact.given.bits(names)),
            names: [...names],
            span,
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
  const span = row.pieces.findLast((piece) => piece.sought)?.span ?? input.spanOf(0, 0);
  return isAsked
    ? { kind: 'two-sets', names: [...names], view: 'venn', wanted, areChances: true, facts, span }
    : undefined;
}

function onMembers(row: Row<Said>): Asked[] | undefined {
  const all = row.all('set');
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
    // Between listed sets, "A and B" only names the two.
    event.map((listed, { input, from, to }) => {
      const words = input.tokens.slice(from, to).map(({ text }) => text);
      return words.length === 1 || words.includes('and') ? {} : { listed };
    }),
    idle('if let set~ event~ two list members elements suppose'),
  ],
  (row, input) => (row.all('set').length > 0 ? onMembers(row) : onChances(row, input)),
);
