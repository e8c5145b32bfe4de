import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { expect, test } from 'vitest';
import { analyze, mark, problemSchema, refine, verify } from '../../src/index.js';
import { EXAMPLES } from '../../src/tutor/guide/examples.js';
import { answers } from '../support/chat-stand-in.js';
import { scratchFolder, stepwise } from '../support/cli.js';
import { says } from '../support/gemini-stand-in.js';
import { chat, gemini, PLAN, READING, STORY } from './setup.js';

const [DAYS, TOTAL] = READING.facts;
const withTotal = (change: object) => ({ ...READING, facts: [DAYS, { ...TOTAL, ...change }] });

test.each(['story', 'known', 'figure'] as const)("the guide's %s example is proved", async (name) => {
  const { text, reading } = EXAMPLES[name];
  expect((await verify(await analyze({ reading: { text, ...reading } }))).status).toBe('proved');
});

test('quotations become spans, and what is known or unused is shown', async () => {
  await gemini(says(withTotal({ words: 'Polishes  6 … each day.' })));
  const { question, notices } = await analyze(STORY);
  expect(question?.marks.map(({ role, from, to }) => `${role}: ${STORY.slice(from, to)}`)).toEqual([
    'aside: 16',
    'given: polishes 6 lamps each day',
    'given: a fortnight',
    'asked: What is the tally',
  ]);
  expect(notices).toEqual([
    expect.stringContaining('A model (Gemini) read this problem'),
    'Not in the problem, but taken as known: A fortnight has 14 days.',
  ]);
});

/** The faults in a reading whose one fact quotes these words. */
async function faultsOf(words: string, holds: string): Promise<string[]> {
  const reading = {
    text: `Take ${words} today.`,
    quantities: [{ name: 'x', label: 'amount' }],
    facts: [{ kind: 'relation', words, holds }],
    asks: [{ kind: 'find', measures: ['x'] }],
  };
  return analyze({ reading }).then(
    () => [],
    (error) => error.faults.map(({ code }: { code: string }) => code),
  );
}

test.each([
  ['$1,250.50', 'x = 1250.5', 'x = 1250'],
  ['3 1/2 cups', 'x = 3.5', 'x = 3.2'],
  ['two-thirds of forty-two', 'x = 2/3*42', 'x = 28'],
  ['15% off 80', 'x = 80*(1 - 0.15)', 'x = 80*0.85'],
  ['75¢', 'x = 0.75', 'x = 7.5'],
  ['2.5 million', 'x = 2500000', 'x = 250000'],
  ['twice 9', 'x = 2*9', 'x = 3*9'],
  ['3 weeks', 'x = 3', 'x = 3*7'],
  ['7 below zero', 'x = -7', 'x = -17'],
])('"%s" gives %s, and not %s', async (words, tied, invented) => {
  expect(await faultsOf(words, tied)).toEqual([]);
  expect(await faultsOf(words, invented)).toContain('invented-number');
});

test.each([
  ['words that are not there', withTotal({ words: 'cleans 6 lamps' }), /does not have the words/],
  ['a number from other words', withTotal({ rate: '16' }), /do not give 16/],
  ['a number within another', withTotal({ words: 'number 1' }), /does not have the words/],
  ['an invented number', { ...READING, facts: [{ ...DAYS, known: undefined }, TOTAL] }, /do not give 14/],
  ['a dropped number', { ...READING, unused: [] }, /the 16 in/],
  ['a fact with no source', { ...READING, facts: [DAYS, TOTAL, { kind: 'relation', holds: 't > d' }] }, /neither/],
  ['another answer', { ...READING, expect: ['90'] }, /another answer/],
])('%s goes back once, and gives no lesson if it stays', async (_, faulty, said) => {
  const { requests } = await chat(answers(faulty), answers(READING), answers(faulty));
  expect((await analyze(STORY, { cache: false })).answer?.values).toEqual(['84']);
  const faults = requests[1]?.prompt.split('the faults that')[1]?.replace(/DATA \w+/, '');
  expect(faults).toMatch(said);
  expect(faults).not.toContain('84');
  await expect(analyze(STORY)).rejects.toMatchObject({ code: 'declined' });
  expect(requests).toHaveLength(4);
});

test.each([
  [['15', '21'], true],
  [['21', '15'], false],
  [['21'], false],
])('of two amounts, %j is expected rightly: %s', async (expected, isRight) => {
  const { text, reading } = EXAMPLES.story;
  const both = { ...reading, text, asks: [{ kind: 'find', measures: ['s', 'p'] }], expect: expected };
  expect(await analyze({ reading: both }).catch((error) => error.code)).toEqual(
    isRight ? expect.any(Object) : 'declined',
  );
});

test('a false statement is refuted only if the reader finds it false too', async () => {
  const reading = { asks: [{ kind: 'show', statement: '(a + b)^2 = a^2 + b^2' }] };
  await chat(answers({ ...reading, expect: ['false'] }), answers({ ...reading, expect: ['true'] }));
  const claim = 'My uncle swears that (a + b)^2 = a^2 + b^2 whatever the weather.';
  await expect(analyze(claim)).rejects.toMatchObject({
    code: 'refuted',
    message: expect.stringMatching(/^As stand-in read/),
  });
  await expect(analyze(claim)).rejects.toMatchObject({ code: 'declined' });
});

const KITE =
  'A kite-maker ties spars PQ and PR of one length, and a string QR. Convince her that the angles at Q and R match.';
const spars = { kind: 'figure', words: 'spars PQ and PR of one length', holds: ['triangle(PQR)', 'PQ = PR'] };
const matching = { kind: 'prove', words: 'the angles at Q and R match', goal: ['angle(PQR) = angle(PRQ)'] };

test.each([
  ['lacks a given', ['triangle(PQR)'], /As read, the statement is false/],
  ['assumes its goal', [...spars.holds, ...matching.goal], /stated as a given/],
])('a figure that %s goes back, and is then proved', async (_, holds, said) => {
  const reading = { facts: [spars], asks: [matching], expect: ['true'] };
  const { requests } = await chat(answers({ ...reading, facts: [{ ...spars, holds }] }), answers(reading));
  const spec = await analyze(KITE);
  expect(requests[1]?.prompt).toMatch(said);
  expect([(await verify(spec)).status, spec.notices?.[0]]).toEqual(['proved', expect.stringContaining('A model')]);
});

test('a reading with no expected answer is not taught', async () => {
  await chat(answers({ ...READING, expect: [] }));
  await expect(analyze(STORY)).rejects.toThrow(/"expect" is missing/);
});

test('the model cannot change the words of a typed problem', async () => {
  await chat(
    answers({ ...withTotal({ words: '7 lamps', rate: '7' }), text: STORY.replace(' 6', ' 7'), expect: ['98'] }),
  );
  await expect(analyze(STORY)).rejects.toMatchObject({ code: 'declined' });
});

test('what the tutor cannot teach falls back to a plan', async () => {
  const untaught = { ...READING, asks: [{ kind: 'integrate' }] };
  const { requests } = await chat(answers(untaught), answers(untaught), answers(PLAN));
  expect(await analyze(STORY)).toMatchObject({ author: 'model', conceptTitle: 'Sails' });
  expect(requests[2]?.system).toMatch(/^You plan/);
});

test('a photograph is copied out and read in one request', async () => {
  const { requests } = await chat(answers({ ...READING, text: STORY }));
  const spec = await analyze({ image: readFileSync('test/fixtures/input/fraction.png') });
  expect([spec.question?.text, spec.notices?.[0]]).toEqual([STORY, expect.stringContaining('copied out')]);
  expect(JSON.stringify(requests.map(({ body }) => body.messages[1]))).toContain('"url":"data:image/png;base64,');
});

test('the request for the longest problem has at most 24,000 characters, and covers geometry', async () => {
  const { requests } = await chat(answers(PLAN));
  await analyze('A sail luffs. '.repeat(142), { engine: 'model' });
  expect(requests[0]?.size).toBeLessThanOrEqual(24_000);
  expect(requests[0]?.system).toMatch(/^figure: holds.*^prove: goal/ms);
});

test('a changed number keeps the notices of the reading', async () => {
  await chat(answers(READING));
  const before = await analyze(STORY);
  const { spec } = await refine(before, 'change 6 to 5', { engine: 'builtin' });
  expect([spec.answer?.values, spec.notices]).toEqual([['70'], before.notices]);
});

test("one field's description in the schema is not every field's", async () => {
  expect(JSON.stringify(await problemSchema())).toMatch(
    /"the quotient".*"its size in degrees, or its letter"|"its size in degrees, or its letter".*"the quotient"/,
  );
});

const image = resolve('test/fixtures/input/fraction.png');
const lines = ['Solve 2x + 3 = 11', '2x = 14', 'x = 7'];

test('a model copies out handwriting, and the marking is ours and says who read it', async () => {
  const { env, requests } = await chat(answers({ lines, unsure: [] }));
  const run = await stepwise(['mark', '--image', image, '--engine', 'model', '--json'], { cwd: scratchFolder(), env });
  expect([run.status, requests.length]).toEqual([1, 1]);
  expect(JSON.parse(run.stdout).lines).toMatchObject([
    { verdict: 'given', note: expect.stringContaining('A model (stand-in) copied') },
    { verdict: 'wrong' },
    { verdict: 'follows' },
  ]);
});

test('a line that the model had to guess is not marked', async () => {
  await gemini(says({ lines, unsure: ['2x = 14'] }));
  await expect(mark({ file: image })).rejects.toMatchObject({ code: 'unreadable', excerpt: lines.join('\n') });
});

test('typed working is never sent', async () => {
  const { requests } = await chat(answers({ lines }));
  expect([(await mark(lines.join('\n'), { engine: 'model' })).status, requests]).toEqual(['wrong', []]);
});
