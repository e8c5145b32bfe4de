import { readFileSync } from 'node:fs';
import { decode } from 'fast-png';
import { expect, test } from 'vitest';
import { READING, STORY } from '../model/setup.js';
import { sharedServer } from './fixtures.js';

const server = sharedServer('stdio');

test('a declined problem asks first for a reading, with an example that is taught', async () => {
  const { text, isError } = await server.call('make_lesson', { problem: STORY });
  expect([isError, text]).toEqual([true, expect.stringMatching(/`reading`.*Example:.*`spec`/s)]);
  expect(text.length).toBeLessThan(6500);
  const reading = /Example:\n(.+)/.exec(text)?.[1];
  expect((await server.call('make_lesson', { reading })).data.status).toBe('proved');
  expect((await server.call('guide', { topic: 'reading' })).text).toMatch(/"text".*^probability: event/ms);
});

test("an agent's reading is checked, and the page says who read", async () => {
  const wrong = await server.call('make_lesson', { reading: { ...READING, text: STORY, expect: ['90'] } });
  expect([wrong.isError, wrong.text]).toEqual([true, expect.stringContaining('expects 90, but its reading gives 84')]);
  const { data } = await server.call('make_lesson', { reading: { ...READING, text: STORY } });
  expect(readFileSync(String(data.path), 'utf8')).toContain('<p class=notice>A model read this problem');
  const { reading } = (await server.call('read', { problem: 'Solve 2x = 8' })).data;
  expect((await server.call('make_lesson', { reading })).text).not.toContain('A model');
});

test.each([
  ['prove pythagoras', 4],
  ['In triangle ABC, AB = AC and D is the midpoint of BC. Prove that AD ⊥ BC.', 9],
])('each step of "%s" can be seen as a PNG', async (problem, later) => {
  const { name: lesson } = (await server.call('make_lesson', { problem })).data;
  const pictures = [];
  for (const step of [1, later]) {
    const { content, text } = await server.call('view_step', { lesson, step });
    expect(text).toMatch(new RegExp(`^Step ${step} of`));
    const { width, data } = decode(Buffer.from((content[1] as { data: string }).data, 'base64'));
    expect([width, data.some((value) => value < 100)]).toEqual([800, true]);
    pictures.push(Buffer.from(data));
  }
  expect(pictures[0]?.equals(pictures[1]!)).toBe(false);
  expect((await server.call('view_step', { lesson, step: 99 })).text).toMatch(/numbered from 1 to \d/);
});
