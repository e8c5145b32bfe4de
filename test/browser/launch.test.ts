import { basename, dirname } from 'node:path';
import { expect, test } from 'vitest';
import { findBrowsers } from './launch.js';

test('STEPWISE_BROWSER may be a path or a command, and nothing else is then tried', () => {
  expect(findBrowsers({ STEPWISE_BROWSER: process.execPath })).toEqual([process.execPath]);
  const env = { STEPWISE_BROWSER: basename(process.execPath), PATH: dirname(process.execPath) };
  expect(findBrowsers(env)).toEqual([process.execPath]);
});

test('a STEPWISE_BROWSER that does not exist is an error, not a skipped test', () => {
  expect(() => findBrowsers({ STEPWISE_BROWSER: 'no-such-browser' })).toThrow(/STEPWISE_BROWSER is "no-such-browser"/);
});
