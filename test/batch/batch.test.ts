import { cpSync, existsSync, mkdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { progressLine } from '../../src/cli/progress-bar.js';
import { batch } from '../../src/commands/batch/batch.js';
import { readManifest } from '../../src/commands/batch/manifest.js';
import { stepwise } from '../support/cli.js';
import { equations, manifestIn, stamps, textbook } from './setup.js';

const SHEET = `Solve each equation.

1. 2x = 8
2. x + 5 = 2
3. Which method do you prefer?
4. Find the area of the triangle shown below.

Answers
1. 4
2. 3
`;

test('a folder becomes a course, with an account of all that was left out', async () => {
  const { cwd, course } = textbook({
    'ch10/rows.csv': 'id,problem\n../../up,1/2 + 1/3\nCON,2 + 2\ncon,3 + 3\n',
    'ch2/sheet.md': SHEET,
    'ch2/sheet.txt': 'Show that 2 + 2 = 5',
    'damaged.pdf': '%PDF-1.4 and no more',
    'falling.yaml': readFileSync('proofs/falling-body.yaml'),
    'index.json': readFileSync('test/fixtures/formats/v1-mathspec-equation.json'),
    'old.doc': 'x',
    'style.css': 'p {}',
    '.hidden.txt': '1 + 1',
  });
  const { status, stdout, stderr } = await stepwise(['batch', 'book', '-o', 'course'], { cwd });
  const lines = manifestIn(course);
  expect(
    lines.map(({ source, line, status, html, flags }) => [source, line, status, html, flags].join(' ').trim()),
  ).toEqual([
    'ch2/sheet.md 3 done ch2/sheet/1.html',
    'ch2/sheet.md 4 done ch2/sheet/2.html answer-differs',
    'ch2/sheet.md 5 skipped',
    'ch2/sheet.md 6 declined  figure-not-read',
    'ch2/sheet.txt 1 failed',
    'ch10/rows.csv 2 done ch10/rows/up.html',
    'ch10/rows.csv 3 done ch10/rows/lesson-con.html',
    expect.stringMatching(/^ch10\/rows.csv 4 done ch10\/rows\/lesson-con-\w{6}.html$/),
    'damaged.pdf  failed',
    'falling.yaml 1 done falling.html',
    'index.json 1 done index-json.html',
    'old.doc  failed',
    'style.css  skipped',
  ]);
  expect(lines[0]).toMatchObject({
    id: '1',
    problem: 'Solve: 2x = 8',
    answer: 'x = 4',
    proof: 'proved',
    answerCheck: 'same',
  });
  expect(lines.filter(({ status, reason }) => status !== 'done' && !reason)).toEqual([]);
  const written = lines.flatMap(({ html, spec }) => (html ? [html, spec] : []));
  expect([...stamps(course).keys()]).toEqual([...written, 'index.html', 'manifest.jsonl'].sort());
  expect([status, stdout]).toEqual([1, `${join(course, 'index.html')}\n`]);
  expect(stderr).toContain('7 done (7 proved), 1 declined, 3 failed, 2 skipped');
  expect(stderr).toMatch(/ch2\/sheet.md:4: .*it gives 3, and ours is x = −3/);
});

test.each([
  ['1. 2x = 8\n2. Which method do you prefer?', 0],
  ['1. 2x = 8\n2. Solve the heat equation on 2 tori', 3],
])('%j exits with %i', async (text, status) => {
  expect((await textbook({ 'a.md': text }).run()).exitStatus).toBe(status);
});

test('a line that was not read with certainty is declined, and costs no other', async () => {
  const { lines } = await textbook({ 'a.jsonl': '{"problem": "2x = 8"\n{"problem": "3x = 9"}' }).run();
  expect(lines).toMatchObject([
    { status: 'declined', reason: expect.stringContaining('not JSON') },
    { status: 'done' },
  ]);
});

test.each([
  ['[{"problem": "2x = 8"}, "3x = 9"]', 'done done'],
  ['{"title": "Week 2", "problems": ["2x = 8", {"question": "3x = 9", "steps": 2}]}', 'done done'],
  ['{"problem": "2x = 8"}\n{"problem": "3x = 9"}', 'done done'],
  ['{"name": "a package"}', 'skipped'],
  ['{"conceptTitle": "No steps"}', 'failed'],
  ['{cut', 'failed'],
])('the JSON file %j gives: %s', async (text, statuses) => {
  const { lines } = await textbook({ 'a.json': text }).run();
  expect(lines.map(({ status }) => status).join(' ')).toBe(statuses);
});

test('a second run redoes only what changed', async () => {
  const { course, write, run } = textbook({ 'a.txt': '2x = 8\n3x = 9\n4x = 4', 'b.md': '1. 5x = 5\n2. 6x = 6' });
  const [first, , third] = (await run()).lines;
  const before = stamps(course);
  expect((await run()).reused).toBe(5);
  expect(stamps(course)).toEqual(before);

  write('a.txt', '7x = 7\n2x = 8\n3x = 9');
  write('b.md', '1. 5x = 10\n2. 6x = 6');
  rmSync(join(course, 'b/2.json'));
  const { reused, lines } = await run();
  const after = stamps(course);
  expect(reused).toBe(2);
  expect(lines[1]).toEqual({ ...first, line: 2 });
  expect([...after.keys()].filter((name) => after.get(name) !== before.get(name))).toEqual([
    // These two have new neighbours to link to.
    lines[1]?.html,
    lines[2]?.html,
    lines[0]?.html,
    lines[0]?.spec,
    'b/1.html',
    'b/1.json',
    'b/2.json',
    'index.html',
    'manifest.jsonl',
  ]);
  expect(after.has(third?.html ?? '')).toBe(false);
});

test('a change that is undone brings back its own page, even with no tidying between', async () => {
  const { course, write, run } = textbook({});
  for (const total of [10, 15, 10]) {
    write('a.md', `1. 5x = ${total}`);
    for (const shard of ['1/2', '2/2']) await run({ shard });
    expect(readFileSync(join(course, 'a/1.html'), 'utf8')).toContain(`5x = ${total}`);
  }
});

test('a page that was cut short is written again', async () => {
  const { course, run } = textbook({ 'a.md': '1. 5x = 5' });
  await run();
  const [path, page] = [join(course, 'a/1.html'), readFileSync(join(course, 'a/1.html'), 'utf8')];
  writeFileSync(path, page.slice(0, 900));
  await run();
  expect(readFileSync(path, 'utf8')).toBe(page);
});

test("nobody else's file is replaced or removed", async () => {
  const { cwd, course, write, run } = textbook({ 'a.md': '1. 2x = 8\n2. 3x = 9\n3. 4x = 4' });
  mkdirSync(join(course, 'a'), { recursive: true });
  const mine = ['a/1.html', 'a/2.html', 'a/3.html'].map((name) => join(course, name));
  writeFileSync(join(course, 'index.html'), 'mine');
  await expect(run()).rejects.toMatchObject({ code: 'file-exists' });
  writeFileSync(join(course, 'a/1.html'), 'mine');
  expect((await run({ force: true })).lines[0]?.html).toBe('a/1_2.html');

  for (const path of mine) writeFileSync(path, 'mine</html>');
  write('a.md', '1. 2x = 8\n2. 3x = 12');
  expect((await run()).lines.map(({ html }) => html)).toEqual(['a/1_2.html', 'a/2_2.html']);
  for (const path of mine) expect(readFileSync(path, 'utf8')).toBe('mine</html>');

  writeFileSync(join(cwd, 'a.md'), '2. 9x = 9');
  const page = stamps(course).get('a/2_2.html');
  expect((await batch(join(cwd, 'a.md'), { output: course, engine: 'builtin' })).lines[0]?.html).toBe('a/2_3.html');
  expect(stamps(course).get('a/2_2.html')).toBe(page);
});

test('a file that cannot be read today keeps its pages', async () => {
  const { course, write, run } = textbook({ 'a.md': '1. 2x = 8' });
  await run();
  write('a.md', '\0\0\0\0\x01');
  expect((await run()).counts.failed).toBe(1);
  expect(existsSync(join(course, 'a/1.html'))).toBe(true);
});

test('a course inside its input is not read back, and links do not go round', async () => {
  const { book, run } = textbook({ 'unit/a.txt': '2x = 8' });
  symlinkSync(book, join(book, 'unit', 'loop'), 'junction');
  symlinkSync(join(book, 'unit'), join(book, 'alias'), 'junction');
  await run({ output: join(book, 'earlier') });
  for (const _ of [1, 2]) {
    expect((await run({ output: join(book, 'course') })).lines.map(({ source }) => source)).toEqual(['unit/a.txt']);
  }
  await expect(run({ output: book })).rejects.toMatchObject({ code: 'usage' });
});

test('a dry run lists the problems, counts the model calls and writes nothing', async () => {
  const { cwd, course } = textbook({ 'a.md': '1. 2x = 8\n2. Solve the heat equation on 2 tori' });
  const { status, stdout } = await stepwise(['batch', 'book', '-o', 'course', '--dry-run'], { cwd });
  expect(stdout).toMatch(/ready +a.md:1 +2x = 8\ndeclined +a.md:2 .*\n2 problems.*\n.* 2 model calls/);
  expect([status, existsSync(course)]).toEqual([0, false]);
});

test('shards split a job, and give the same course in one folder or merged', async () => {
  const { cwd, course, run } = textbook({ 'a.jsonl': equations(9), 'b.md': SHEET, 'c.doc': 'x' });
  const whole = (await run()).lines.length;
  const [shared, merged] = [join(cwd, 'shared'), join(cwd, 'merged')];
  await Promise.all(['1/2', '2/2'].map((shard) => run({ shard, output: shared })));
  expect(manifestIn(shared)).toEqual(manifestIn(course));

  const sizes: number[] = [];
  for (const part of [1, 2]) {
    await run({ shard: `${part}/2`, output: join(cwd, `${part}`) });
    sizes.push(manifestIn(join(cwd, `${part}`)).length);
    cpSync(join(cwd, `${part}`), merged, { recursive: true });
  }
  expect([Math.min(...sizes) > 0, (sizes[0] ?? 0) + (sizes[1] ?? 0)]).toEqual([true, whole]);
  expect((await run({ output: merged })).reused).toBe(12);
  expect(manifestIn(merged)).toEqual(manifestIn(course));
});

test.each(['0/2', '3/2', '2', 'a/b'])('%s is no shard', (shard) =>
  expect(textbook({ 'a.txt': '2x = 8' }).run({ shard })).rejects.toMatchObject({ code: 'usage' }),
);

test('a manifest of version 1 is still read and written, and a newer one is refused', async () => {
  const stored = readFileSync('test/fixtures/formats/v1-manifest.jsonl', 'utf8');
  const lasting = ({ reason, title, ...fields }: { reason?: string; title?: string }) => fields;
  const { course, run } = textbook({ 'sheet.md': SHEET });
  await run();
  expect(manifestIn(course).map(lasting)).toEqual(readManifest(stored).map(lasting));
  expect(() => readManifest(stored.replace('"formatVersion":1', '"formatVersion":2'))).toThrow(/newer/);
});

test('the progress bar gives the time left, and fits a narrow terminal', () => {
  const progress = { phase: 'solving', finished: 250, total: 1000 } as const;
  expect(progressLine(progress, 5)).toMatch(/^Solving █{6}░{18} 250\/1000 {2}ETA 3 min$/);
  expect(progressLine(progress, 5, 20)).toHaveLength(19);
});
