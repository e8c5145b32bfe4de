import { expect, onTestFinished, test } from 'vitest';
import { generate, refine } from '../../src/index.js';
import { launchBrowser } from '../browser/launch.js';
import { openTab } from '../browser/open.js';
import { says } from '../support/gemini-stand-in.js';
import { serve } from '../support/web-server.js';
import { gemini, PLAN } from './setup.js';

const page = (script = '') =>
  `<!doctype html><html><body><p>1</p><button>Previous</button><button onclick="document.querySelector('p').textContent=2">Next</button><script>${script}</script></body></html>`;

test('a free-form page must have navigation, runs its scripts, and reaches nothing', async () => {
  const target = await serve('text/plain', 'reached');
  const script = `
    const url = '${target.url}';
    new Image().src = url;
    navigator.sendBeacon(url);
    open(url);
    for (const tag of ['script', 'iframe']) document.body.append(Object.assign(document.createElement(tag), { src: url }));
    document.body.append(Object.assign(document.createElement('a'), { href: url, textContent: 'away' }));
    fetch(url, { mode: 'no-cors' }).catch(() => document.body.append('blocked'));`;
  const { requests } = await gemini(says('<html><p>Hi</p></html>'), says(page(script)));
  const { html, code, report } = await generate(PLAN, { freeform: true });
  expect([code, report.status, requests.length]).toEqual([page(script), 'unproved', 2]);
  const browser = await launchBrowser();
  onTestFinished(() => browser.close());
  const tab = await openTab(browser);
  await tab.load(html);
  const frame = tab.page.frameLocator('#unverified');
  await frame.getByText('Next').click();
  await frame.getByText('blocked').waitFor();
  expect(await frame.locator('p').textContent()).toBe('2');
  await Promise.all([tab.page.waitForEvent('framenavigated'), frame.getByText('away').click()]);
  expect(target.paths).toEqual([]);
  await tab.close();
});

test('an imported page is refined from its HTML', async () => {
  const { requests } = await gemini(says(page('const dark = true')));
  const refined = await refine({ spec: PLAN, code: page() }, 'dark mode');
  expect(refined).toMatchObject({ code: page('const dark = true'), kind: 'cosmetic', status: 'unproved' });
  expect(requests[0]?.prompt).toContain(page());
});
