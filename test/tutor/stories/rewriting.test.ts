import fc from 'fast-check';
import { expect, test } from 'vitest';
import { approximate } from '../../../src/expr/numeric.js';
import { parse } from '../../../src/expr/parse.js';
import { StepwiseError } from '../../../src/support/errors.js';
import { teach } from '../../../src/tutor/teach.js';

interface Cast {
  readonly ann: string;
  readonly bob: string;
  readonly things: string;
  readonly others: string;
  /** Three different numbers, the first the smallest. */
  readonly a: number;
  readonly b: number;
  readonly c: number;
}

/** What a story tells, what it may be asked with each one's answer, and a change of words with what it does to the first. */
interface Story {
  readonly told: readonly string[];
  readonly asked: readonly (readonly [question: string, answer: number])[];
  readonly turned: readonly [from: string, to: string, answer: number];
}

const STORIES: readonly ((cast: Cast) => Story)[] = [
  ({ ann, bob, things, a, c }) => ({
    told: [`${ann} has ${a} more ${things} than ${bob}.`, `${bob} has ${c} ${things}.`],
    asked: [
      [`How many ${things} does ${ann} have?`, c + a],
      [`How many ${things} do they have altogether?`, 2 * c + a],
    ],
    turned: ['more', 'fewer', c - a],
  }),
  ({ ann, bob, a, c }) => ({
    told: [`${ann} is ${a} years older than ${bob}.`, `The sum of their ages is ${2 * c + a}.`],
    asked: [
      [`How old is ${ann}?`, c + a],
      [`How old is ${bob}?`, c],
    ],
    turned: ['older', 'younger', c],
  }),
  ({ things, others, a, b, c }) => ({
    told: [`The ratio of ${things} to ${others} is ${a}:${b}.`, `There are ${a * b * c} ${things}.`],
    asked: [
      [`How many ${others} are there?`, b * b * c],
      [`How many more ${others} than ${things} are there?`, (b - a) * b * c],
    ],
    turned: [`${a}:${b}`, `${b}:${a}`, a * a * c],
  }),
  ({ ann, things, others, a, b, c }) => ({
    told: [
      `The ${things} cost $${a} each and the ${others} cost $${b} each.`,
      `${ann} bought ${a + c} items for $${a * a + b * c}.`,
    ],
    asked: [
      [`How many ${things} did ${ann} buy?`, a],
      [`How many ${others} did ${ann} buy?`, c],
    ],
    turned: [`The ${things} cost $${a} each and the ${others}`, `The ${others} cost $${a} each and the ${things}`, c],
  }),
  ({ ann, things, a, c }) => ({
    told: [`${ann} had ${c} ${things}.`, `${ann} lost ${a} ${things}.`],
    asked: [
      [`How many ${things} does ${ann} have now?`, c - a],
      [`How many ${things} did ${ann} lose?`, a],
    ],
    turned: ['lost', 'found', c + a],
  }),
  ({ things, a, c }) => ({
    told: [`There are ${100 * c} ${things}.`, `${a}% of the ${things} are green.`],
    asked: [
      [`How many ${things} are green?`, a * c],
      [`How many ${things} are not green?`, (100 - a) * c],
    ],
    turned: ['are green.', 'are not green.', (100 - a) * c],
  }),
  ({ things, a, c }) => ({
    told: [`A box of ${things} costs $${100 * c}.`, `The price is increased by ${a}%.`],
    asked: [
      ['What is the new price?', (100 + a) * c],
      ['What is the increase?', a * c],
    ],
    turned: ['increased', 'decreased', (100 - a) * c],
  }),
  ({ ann, bob, a, b, c }) => ({
    told: [
      `${ann} and ${bob} leave home at the same time.`,
      `${ann} rides north at ${a} mph.`,
      `${bob} rides south at ${b} mph.`,
    ],
    asked: [[`How long will it take them to be ${(a + b) * c} miles apart?`, c]],
    turned: ['south', 'north', ((a + b) * c) / (b - a)],
  }),
];

const NAMES = ['Amara', 'Bruno', 'Chen', 'Dalia', 'Emeka', 'Farid', 'Greta'];
const NOUNS = ['marbles', 'lanterns', 'barrels', 'zorps', 'badges', 'figs', 'sprockets'];
const IDLE = ['It is a sunny day.', 'The shop is near the park.', 'Everyone is happy.', 'A neighbour is 41 years old.'];
const two = <Item>(items: Item[]) =>
  fc.shuffledSubarray(items, { minLength: 2, maxLength: 2 }) as fc.Arbitrary<[Item, Item]>;

const stories = fc
  .tuple(
    fc.constantFrom(...STORIES),
    two(NAMES),
    two(NOUNS),
    fc.integer({ min: 2, max: 9 }),
    fc.integer({ min: 1, max: 9 }),
    fc.integer({ min: 21, max: 40 }),
  )
  .map(([story, [ann, bob], [things, others], a, gap, c]) => story({ ann, bob, things, others, a, b: a + gap, c }));

function answerTo(sentences: readonly string[]): number | 'declined' {
  try {
    const values = teach(sentences.join(' ')).answer?.values ?? [];
    return values.length === 1 ? approximate(parse(values[0]!)) : Number.NaN;
  } catch (error) {
    if (error instanceof StepwiseError && error.code === 'declined') return 'declined';
    throw error;
  }
}

function expectRightOrDeclined(sentences: readonly string[], expected: number | undefined): void {
  const answer = answerTo(sentences);
  if (answer !== 'declined') expect(answer, sentences.join(' ')).toBeCloseTo(expected ?? Number.NaN, 9);
}

const holds = <Values extends [unknown, ...unknown[]]>(property: fc.IProperty<Values>): void =>
  fc.assert(property, { seed: 11, numRuns: 120 });

test('other names, nouns and numbers keep a story answered', () =>
  holds(
    fc.property(stories, ({ told, asked: [first] }) => {
      expect(answerTo([...told, first![0]]), told.join(' ')).toBeCloseTo(first![1], 9);
    }),
  ));

test('an idle sentence, anywhere, keeps the answer or is declined', () =>
  holds(
    fc.property(stories, fc.constantFrom(...IDLE), fc.nat(2), ({ told, asked: [first] }, idle, at) =>
      expectRightOrDeclined([...told.toSpliced(at, 0, idle), first![0]], first![1]),
    ),
  ));

test('sentences in another order keep the answer or are declined', () =>
  holds(
    fc.property(stories, ({ told, asked: [first] }) =>
      expectRightOrDeclined([...told.toReversed(), first![0]], first![1]),
    ),
  ));

test('the opposite word changes the answer rightly, or is declined', () =>
  holds(
    fc.property(stories, ({ told, asked: [first], turned: [from, to, answer] }) =>
      expectRightOrDeclined([told.join(' ').replace(from, () => to), first![0]], answer),
    ),
  ));

test('another question gets its own answer, or is declined', () =>
  holds(
    fc.property(stories, ({ told, asked }) => {
      for (const [question, answer] of asked) expectRightOrDeclined([...told, question], answer);
      for (const stray of ['How many candles are there?', 'How much does Yusuf weigh?'])
        expectRightOrDeclined([...told, stray], undefined);
    }),
  ));

test('a fact that is denied is declined', () =>
  holds(
    fc.property(stories, fc.nat(2), ({ told, asked: [first] }, at) => {
      const sentence = told[at % told.length]!;
      const denied = sentence
        .replace(/\b(is|are)\b(?! green)/, '$1 not')
        .replace(/\b(has|had|costs?|bought|lost|rides|leave)\b/, 'never $1');
      if (denied !== sentence) expectRightOrDeclined([...told.with(at % told.length, denied), first![0]], undefined);
    }),
  ));
