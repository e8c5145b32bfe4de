import { expect, test } from 'vitest';
import { analyze } from '../../src/commands/analyze.js';
import { checkLesson } from '../../src/spec/lesson.js';
import { teach } from '../../src/tutor/teach.js';

test.each([
  ['1 7/8', 'is its own answer'],
  ['A class has 100 pupils. 6 of them are absent. What percent are absent?', 'needs no dividing'],
  ['Simplify x/5', 'is a plain fraction at a number'],
  ['Simplify -1/a', 'is a plain fraction at a number'],
  ['x^2 = 2 to the nearest ten', 'has two roots that round alike'],
  ['Simplify 5st - 2ts', 'ends like an ordinal'],
  ['solve -2 <= 1 - 0x < 6', 'loses its letter'],
  ['solve 2 <= 1 - 0x < 6', 'loses its letter and is false'],
  ['Tom walks 3 km north and then 4 km east. How far is Tom from the start?', 'names its walker twice'],
])('%s, which %s, is proved', (problem) => expect(checkLesson(teach(problem)).report.status).toBe('proved'));

test.each([
  'x^2 = 1 (0sf)',
  'Her wage was $500 last year this year her wage was cut to $400. Find the percent change.',
  'Tom walks 3 km north and then 4 km east. How far is Ann from the start?',
  'Three coins are tossed. What is the probability that all are not heads?',
])('%s is declined', (problem) => expect(() => teach(problem)).toThrow(expect.objectContaining({ code: 'declined' })));

test.each([
  ['Convert 100°F to Celsius', '(340/9)°C ≈ 37.78°C'],
  ['pie chart: bus 2, walk 9', 'bus (720/11)°; walk (3240/11)°'],
  ['Write -2/7919 as a percent', '(−200/7919)% ≈ −0.03%'],
  ['√2 to 20 decimal places', '1.41421356237309504880'],
  ['volume of a sphere with radius 1000000 to 2 dp', 'The volume is about 4188790204786390984.62.'],
  ['Solve P = 1e3L + 2W for W', 'W = (P − 1e3L)/2'],
  ['domain and range of y = sqrt(x - 1/3) + 1', 'Domain: x ≥ 1/3; range: y ≥ 1'],
])('%s is proved to be %s', (problem, text) => {
  const spec = teach(problem);
  expect([spec.answer?.text, checkLesson(spec).report.status]).toEqual([text, 'proved']);
});

test.each([
  ['Round 123456789012345678901234567890 to the nearest hundred', false],
  ['Solve 2(x + 1) = 123456789012345678901234567890', false],
  ['Write 0.00000000000052 in scientific notation', true],
])('%s is proved, and keeps its pictures only if they can take its numbers', (problem, isDrawn) => {
  const spec = teach(problem);
  expect(checkLesson(spec).report.status).toBe('proved');
  expect([spec.scene !== undefined, /no pictures/.test(`${spec.notices}`)]).toEqual([isDrawn, !isDrawn]);
});

test('what is wanted may be named with no verb', async () =>
  expect((await analyze('simple interest on $500 at 4% for 3 years', { engine: 'builtin' })).answer?.values).toEqual([
    '60',
  ]));

test.each([
  ['is 170141183460469231731687303715884105727 prime?', /with smaller numbers/, 'is 170 prime?'],
  ['2^1000', /with smaller numbers, but not with 1000\./, '2^100'],
  ['probability of 50 heads in 100 tosses', /not with 100\./, 'probability of 5 heads in 10 tosses'],
  ['sqrt(2) to 500 dp', /at most 100 digits/, 'sqrt(2) to 50 dp'],
  ['Solve x + 3000 = 5000 in Spanish', /did not understand/, 'Solve x + 3000 = 5000'],
])('the decline of %s names its cause and a request that works', async (problem, cause, nearest) => {
  const error = await analyze(problem, { engine: 'builtin' }).catch((thrown) => thrown);
  expect(error.message).toMatch(cause);
  expect(error.hint.split('\n')[0]).toBe(`Try: ${nearest}`);
});
