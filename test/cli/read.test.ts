import { expect, test } from 'vitest';
import { analyze, problemSchema, read } from '../../src/index.js';
import { scratchFolder, stepwise } from '../support/cli.js';

const solving = (ask: object) => ({ text: 'Solve it', asks: [{ kind: 'solve', statements: ['2x = 8'], ...ask }] });

test.each(['Q3. Solve 2x + 3 = 11, please', 'prove pythagoras'])('the reading of %j gives its lesson', async (text) =>
  expect(await analyze({ reading: JSON.stringify(await read(text)) })).toEqual(await analyze(text)),
);

test('read pipes into analyze', async () => {
  const cwd = scratchFolder();
  const reading = await stepwise(['read', '-2x = 8'], { cwd });
  const lesson = await stepwise(['analyze', '--reading', '-'], { cwd, stdin: reading.stdout });
  expect(JSON.parse(lesson.stdout).answer.values).toEqual(['-4']);
});

test('the schema names the kinds of ask', async () =>
  expect(JSON.stringify(await problemSchema())).toContain('"solve"'));

test.each([
  [solving({ statements: ['2x + = 8'] }), 'asks[0].statements[0]'],
  [solving({ methd: 'factoring' }), 'asks[0].methd'],
  [solving({ method: 'magic' }), 'asks[0].method'],
  [solving({ kind: 'wish' }), 'asks[0].kind'],
  [{ text: '', asks: [] }, 'asks'],
  [{ asks: solving({}).asks }, 'text'],
  [{ text: 'x', asks: [], lesson: 'no-such-lesson' }, 'lesson'],
])('a faulty reading is refused with its place: %#', (reading, path) =>
  expect(analyze({ reading: JSON.stringify(reading) })).rejects.toMatchObject({
    code: 'bad-input',
    faults: [{ path }],
  }),
);

test.each([
  ['{"text": ', 'bad-json'],
  ['null', 'bad-input'],
  [JSON.stringify(solving({ statements: ['1+'.repeat(60_000)] })), 'limit-exceeded'],
])('what is no reading is refused: %#', (reading, code) =>
  expect(analyze({ reading })).rejects.toMatchObject({ code }),
);
