import type { Browser } from 'playwright-core';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { EXAMPLES, pageOf, TRIANGLE } from '../page/lessons.js';
import { auditInTab } from './audit.js';
import { inspectLabels } from './inspect-labels.js';
import { launchBrowser } from './launch.js';
import { DESKTOP, type OpenPage, openTab, PHONE } from './open.js';

let browser: Browser;
let phone: OpenPage;
let desktop: OpenPage;

beforeAll(async () => {
  browser = await launchBrowser();
  phone = await openTab(browser, { viewport: PHONE, colorScheme: 'dark' });
  desktop = await openTab(browser, { viewport: DESKTOP });
});

afterAll(async () => {
  await Promise.all([phone?.close(), desktop?.close()]);
  await browser?.close();
});

/** The rest are walked only on the phone, where labels have least room, to keep the run short. */
const WALKED_TWICE = 30;

// axe is the slow part, so the examples take turns at it on the dark phone and on the light desktop.
test.each(EXAMPLES.slice(0, WALKED_TWICE).map(([name, spec], at) => [name, spec, at % 2 === 0] as const))(
  '%s has no fault in any step, at any extreme of its handles',
  async (_, spec, axeOnPhone) => {
    const html = pageOf(spec);
    const faults = await Promise.all([
      auditInTab(phone, html, { axe: axeOnPhone ? 'sample' : 'none' }),
      auditInTab(desktop, html, { axe: axeOnPhone ? 'none' : 'sample' }),
    ]);
    expect(faults.flat()).toEqual([]);
  },
);

test.each(EXAMPLES.slice(WALKED_TWICE))('%s has no fault on a phone', async (_, spec) => {
  expect(await auditInTab(phone, pageOf(spec), { axe: 'none' })).toEqual([]);
});

test('the audit does find faults', async () => {
  const spoiled = pageOf(TRIANGLE)
    .replace(/<meta http-equiv[^>]*>/, '')
    .replace('</style>', 'text{font-size:9px;translate:900px}h1{color:#eee}.task{display:block!important}</style>');
  const faults = (await auditInTab(desktop, spoiled)).join('\n');
  for (const fault of ['leaves the drawing', 'px tall', 'axe color-contrast', 'a task box'])
    expect(faults).toContain(fault);
  await desktop.page.evaluate(() => {
    const [first, second] = document.querySelectorAll('figure text');
    for (const axis of ['x', 'y']) first?.setAttribute(axis, second?.getAttribute(axis) ?? '');
  });
  expect(await desktop.page.evaluate(inspectLabels)).toEqual([
    'label "O" is nearer to something that it does not name',
  ]);
});
