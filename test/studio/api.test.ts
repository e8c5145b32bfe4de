import { afterAll, beforeAll, expect, test } from 'vitest';
import { packagePath } from '../../src/support/package-files.js';
import { startStudio } from './server.js';

const IMAGE = packagePath('test', 'fixtures', 'input', 'exponent.png');

let studio: Awaited<ReturnType<typeof startStudio>>;
beforeAll(async () => {
  studio = await startStudio();
});
afterAll(() => studio.close());

test.each([
  ['gallery', {}, { origin: 'null' }, /other sites/],
  ['open', { origin: 'saved', name: packagePath('package.json') }, {}, /no lesson called/],
  ['make', { problem: { image: IMAGE } }, {}, /not a PNG/],
  ['make', { problem: { file: IMAGE } }, {}, /"usage"/],
  ['constructor', {}, {}, /no job called/],
])('the API refuses %s with %j %j', async (job, body, headers, refusal) => {
  const response = await fetch(`${studio.url}api/${job}`, { method: 'POST', headers, body: JSON.stringify(body) });
  expect(await response.text()).toMatch(refusal);
});
