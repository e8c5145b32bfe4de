import { expect, test } from 'vitest';
import { approximate } from '../../../src/expr/numeric.js';
import { parse } from '../../../src/expr/parse.js';
import { compilePage } from '../../../src/page/compile.js';
import { checkLesson } from '../../../src/spec/lesson.js';
import { apartFromTalk } from '../../../src/tutor/read/restate/talk.js';
import { teach, teachReading } from '../../../src/tutor/teach.js';
import { provedLesson } from '../proved-lesson.js';
import { SITUATIONS } from './situations.js';
import { TURNS, WITH_NEAR_MISSES } from './turns.js';
import { MISREAD, TWINS } from './twins.js';
import { TRAPS, WORKSHEET_STORIES } from './worksheet-stories.js';

const sizes = (values: readonly string[]): number[] =>
  values.map((value) => Number(approximate(parse(value)).toFixed(9))).sort((a, b) => a - b);

test.each([...SITUATIONS, ...TURNS, ...WORKSHEET_STORIES])('%s is %s', (story, answers) =>
  expect(sizes(provedLesson(story).answer?.values ?? [])).toEqual(sizes(answers.split(','))),
);

test.each([...WITH_NEAR_MISSES, ...TWINS])(
  '%s is %s, but not with "%s" changed to "%s"',
  (story, answers, words, changed) => {
    expect(sizes(provedLesson(story).answer?.values ?? [])).toEqual(sizes(answers.split(',')));
    expect(() => teach(story.replace(words, () => changed))).toThrow(expect.objectContaining({ code: 'declined' }));
  },
);

test.each(MISREAD)('declines %s', (story) =>
  expect(() => teach(story)).toThrow(expect.objectContaining({ code: 'declined' })),
);

test.each(TRAPS)('%s gets no wrong answer', (story, answers) => {
  let values: readonly string[];
  try {
    values = teach(story).answer?.values ?? [];
  } catch (error) {
    return expect(error).toMatchObject({ code: 'declined' });
  }
  expect(sizes(values)).toEqual(answers && sizes(answers.split(',')));
});

const TICKETS =
  'Adult tickets cost $8 and child tickets cost $5. It was a sunny day. 100 tickets were sold for $680. How many of each were sold?';

test('step 1 ties each given to its words, and sets aside what does not matter', () => {
  const { text, marks } = teach(TICKETS).question!;
  expect(marks.map(({ role, from, to, says }) => [role, text.slice(from, to), says])).toEqual([
    ['given', '$8', 'Price of one adult ticket: $8'],
    ['given', '$5', 'Price of one child ticket: $5'],
    ['aside', 'It was a sunny day', undefined],
    ['given', '100 tickets', 'Total number of tickets: 100'],
    ['given', '$680', 'Total amount of money: $680'],
    ['asked', 'How many of each were sold', 'Find the number of adult tickets and the number of child tickets'],
  ]);
});

test('the lesson names, builds, solves, checks and answers, in that order', () => {
  const { steps, answer } = teach(TICKETS);
  const titles = steps.map(({ stepTitle }) => stepTitle);
  expect([titles[1], ...titles.slice(-2)]).toEqual([
    'Name the unknown',
    'Check against the story',
    'Answer the question',
  ]);
  expect(steps.map(({ instruction }) => instruction).join()).toContain('The story says “\\$680”');
  expect(answer).toMatchObject({
    values: ['60', '40'],
    text: 'The number of adult tickets is 60 and the number of child tickets is 40.',
  });
});

test('the header has the question, and a badge for this reading', () => {
  const [header] = /<header>.*<\/header>/.exec(compilePage(checkLesson(teach(TICKETS))))!;
  expect(header).toContain('Proved for this reading');
  expect(header).toContain('How many of each were sold?');
  expect(header).not.toContain('<math>');
});

test("a story's words stay text on the page", () => {
  const spec = teach(TICKETS);
  const text = '<img src=x onerror=alert(1)> costs $8';
  const marks = [{ role: 'given', from: 0, to: 28, says: '</ol><script>' }] as const;
  const page = compilePage(checkLesson({ ...spec, question: { text, marks: [...marks] } }));
  expect(page).not.toMatch(/<img src=x|<\/ol><script>/);
});

test('both pairs are given where two roots fit', () =>
  expect(provedLesson('The product of two consecutive odd integers is 63. Find the integers.').answer?.values).toEqual([
    '(-9, -7)',
    '(7, 9)',
  ]));

test.each([
  ['If y varies directly with x and y = 6 when x = 4, find the equation that relates x and y.', '3/2'],
  ['If y varies inversely with x and y = 6 when x = 4, find the equation that relates x and y.', '24'],
])('%s', (problem, atOne) => {
  const spec = teach(problem);
  expect(checkLesson(spec).report.reasons).toEqual([]);
  expect(approximate(parse(spec.answer!.values[0]!), new Map([['x', 1]]))).toBe(approximate(parse(atOne)));
});

const apples = { name: 'a', label: 'apples', measure: 'count', values: 'whole' };
const pears = { name: 'p', label: 'pears', measure: 'count', values: 'whole' };
const total = { kind: 'total', parts: ['a', 'p'], whole: '11' };

test.each([
  ['too few facts', [apples, pears], [total], /do not fix the number of apples/],
  ['half an apple', [apples, pears], [total, { kind: 'compare', left: 'a', right: 'p', plus: '2' }], /whole number/],
  ['a stray letter', [apples], [total], /letter p/],
  [
    'unlike units',
    [
      { ...apples, unit: 'kg' },
      { ...pears, unit: 'm' },
    ],
    [total],
    /kilograms|meters/,
  ],
  [
    'facts that clash',
    [apples],
    [
      { kind: 'is', measure: 'a', value: '3' },
      { kind: 'relation', holds: '2a = 8' },
    ],
    /contradict/,
  ],
])('a reading from elsewhere with %s is declined', (_, quantities, facts, message) =>
  expect(() => teachReading({ text: '', quantities, facts, asks: [{ kind: 'find', measures: ['a'] }] })).toThrow(
    message,
  ),
);

test('a story keeps its days when the talk round a request is dropped', () => {
  const story = 'Today, Al has 20 stamps. He bought 5 stamps yesterday. How many stamps does he have?';
  expect(apartFromTalk(story).request).toBe(story);
  expect(apartFromTalk('Solve 2x = 6 for tomorrow').request).toBe('Solve 2x = 6');
});
