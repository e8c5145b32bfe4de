import fc from 'fast-check';
import { expect, test } from 'vitest';
import { exercisesIn } from './read.js';
import { type Piece, plain, WRITERS } from './writers.js';

interface Known {
  maths: string;
  answer: string;
}
interface Section {
  verb: string;
  items: Known[];
}

const digit = fc.integer({ min: 2, max: 9 });
const section = (verb: string, make: (a: number, b: number, c: number) => Known): fc.Arbitrary<Section> =>
  fc
    .uniqueArray(
      fc.tuple(digit, digit, digit).map((numbers) => make(...numbers)),
      { minLength: 4, maxLength: 4, selector: ({ answer }) => answer },
    )
    .map((items) => ({ verb, items }));
const SECTIONS = [
  section('Solve', (a, b, c) => ({ maths: `${a}x + ${b} = ${a * c + b}`, answer: `x = ${c}` })),
  section('Expand', (a, b) => ({ maths: `${a}(y + ${b})`, answer: `${a}y + ${a * b}` })),
  section('Factorise', (a, b) => ({ maths: `x^2 + ${a + b}x + ${a * b}`, answer: `(x + ${a})(x + ${b})` })),
  section('Work out', (a, b, c) => ({ maths: `${a * b} - ${c} + {1/2}`, answer: `${a * b - c + 0.5}` })),
];

const inPairs = <Item>(items: readonly Item[]): Item[][] => [items.slice(0, 2), items.slice(2)];
const numbered = ({ items }: Section): string[] => items.map(({ maths }, at) => `${at + 1}) ${maths}`);
const whole = ({ verb, items }: Section): string[] => items.map(({ maths }) => `${verb} ${maths}`);
const under = ({ verb }: Section, ...pieces: Piece[]): Piece[] => [
  { line: `${verb} each of the following.` },
  ...pieces,
];

/** Each lays a section out, and says whether it shows the answers. */
const LAYOUTS: Record<string, [(section: Section) => Piece[], boolean]> = {
  'a list under an instruction': [(it) => under(it, { list: it.items.map(({ maths }) => maths) }), false],
  'a list of whole questions': [(it) => [{ list: whole(it) }], false],
  'lines with no numbers': [(it) => under(it, ...it.items.map(({ maths }) => ({ line: maths }))), false],
  boxes: [(it) => under(it, ...numbered(it).map((box) => ({ box }))), false],
  'two to a line': [(it) => under(it, ...inPairs(numbered(it)).map((pair) => ({ line: pair.join('\t') }))), false],
  'a grid numbered across': [(it) => under(it, { table: inPairs(numbered(it)) }), false],
  'a grid numbered down': [
    (it) => under(it, { table: [0, 1].map((row) => numbered(it).filter((_, at) => at % 2 === row)) }),
    false,
  ],
  'a grid with no numbers': [(it) => under(it, { table: inPairs(it.items.map(({ maths }) => maths)) }), false],
  'a table with ids and answers': [
    (it) => [
      {
        table: [
          ['No.', 'Question', 'Answer'],
          ...whole(it).map((question, at) => [`${at + 1}`, question, it.items[at]!.answer]),
        ],
      },
    ],
    true,
  ],
  'a table with no header': [
    (it) => [{ table: whole(it).map((question, at) => [question, it.items[at]!.answer]) }],
    true,
  ],
  'a table with two question columns': [
    (it) => [
      {
        table: [
          ['Question', 'Answer', 'Question', 'Answer'],
          ...inPairs(whole(it).map((question, at) => [question, it.items[at]!.answer])).map((pair) => pair.flat()),
        ],
      },
    ],
    true,
  ],
  'a table with options': [
    (it) => [
      {
        table: [
          ['Question', 'A', 'B', 'Answer'],
          ...whole(it).map((question, at) => [question, '0', it.items[at]!.answer, 'B']),
        ],
      },
    ],
    true,
  ],
  'a list and its key': [
    (it) => [
      ...under(it, { list: it.items.map(({ maths }) => maths) }),
      { heading: 'Answers' },
      { list: it.items.map(({ answer }) => answer) },
    ],
    true,
  ],
};

const squeezed = (text = ''): string => text.replace(/[\s:]/g, '');

test.each(Object.keys(WRITERS).flatMap((ending) => Object.keys(LAYOUTS).map((layout) => [ending, layout] as const)))(
  'known exercises come back from .%s as %s',
  (ending, layout) =>
    fc.assert(
      fc.asyncProperty(
        fc.tuple(...SECTIONS).chain((all) => fc.shuffledSubarray(all, { minLength: 2, maxLength: 3 })),
        async (sections) => {
          const [lay, hasAnswers] = LAYOUTS[layout]!;
          const pieces = sections.flatMap((it, at) => [{ heading: `Part ${'ABC'[at]}` }, ...lay(it)]);
          const found = await exercisesIn(`sheet.${ending}`, WRITERS[ending]!(pieces));
          expect(
            found.map(({ problem, answer, doubt, skip }) => [squeezed(problem), squeezed(answer), doubt ?? skip]),
          ).toEqual(
            sections.flatMap(({ verb, items }) =>
              items.map(({ maths, answer }) => [
                squeezed(verb + plain(maths)),
                hasAnswers ? squeezed(answer) : '',
                undefined,
              ]),
            ),
          );
        },
      ),
      { seed: 17, numRuns: 4, endOnFailure: true },
    ),
);
