import { resolve } from 'node:path';
import { expect, test } from 'vitest';
import { mark } from '../../src/index.js';
import { answers } from '../support/chat-stand-in.js';
import { scratchFolder, stepwise } from '../support/cli.js';
import { says } from '../support/gemini-stand-in.js';
import { chat, gemini } from './setup.js';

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
