// Runs the page audit in Firefox, over WebDriver BiDi: on the examples and a few of the tutor's pages, or on the
// examples and problems that are given as arguments.
import { existsSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { launch } from 'puppeteer-core';
import { teach } from '../src/tutor/teach.js';
import { walkPage } from '../test/browser/audit.js';
import { placesOnPath } from '../test/browser/launch.js';
import { DESKTOP, PHONE } from '../test/browser/open.js';
import { EXAMPLES, pageOf } from '../test/page/lessons.js';

const PROBLEMS = [
  'A right triangle has legs of 3 cm and 4 cm. Find the hypotenuse.',
  'Solve 3x + 4y = 10, x - y = 1 by elimination',
  'Graph y = x^2 - 4x + 3',
  '-19/24 + 17/32',
  'In triangle ABC, AB = AC and D is the midpoint of BC. Prove that AD is perpendicular to BC.',
];

const chosen = process.env.STEPWISE_FIREFOX;
const places = chosen
  ? [chosen]
  : [...placesOnPath('firefox-esr'), ...placesOnPath('firefox'), '/Applications/Firefox.app/Contents/MacOS/firefox'];
const executablePath = places.find((place) => existsSync(place));
if (!executablePath) {
  console.error('Firefox was not found, so no page was audited. Install it (on Debian: apt-get install firefox-esr),');
  console.error('or set STEPWISE_FIREFOX to its path.');
  process.exit(1);
}

const examples = new Map(EXAMPLES);
const inputs = process.argv.length > 2 ? process.argv.slice(2) : [...examples.keys(), ...PROBLEMS];
// As on a phone, scroll bars take no room.
const browser = await launch({
  browser: 'firefox',
  executablePath,
  extraPrefsFirefox: { 'ui.prefersReducedMotion': 1, 'ui.useOverlayScrollbars': 1 },
});
const folder = mkdtempSync(join(tmpdir(), 'stepwise-firefox-'));
let [loaded, faulty] = [0, 0];
try {
  const page = await browser.newPage();
  const complaints: string[] = [];
  page.on('pageerror', (error) => complaints.push(`script error: ${error}`));
  const load = async (html: string): Promise<void> => {
    const file = join(folder, `${loaded++}.html`);
    writeFileSync(file, html);
    await page.goto(pathToFileURL(file).href);
    // tsx wraps named functions in a helper, which those that are sent to the page need to find there.
    await page.evaluate('void (globalThis.__name = (value) => value)');
  };
  const evaluate = <Result>(inPage: () => Result) => page.evaluate(inPage) as Promise<Result>;
  for (const input of inputs) {
    const html = pageOf(examples.get(input) ?? teach(input));
    const faults: string[] = [];
    for (const viewport of [PHONE, DESKTOP]) {
      await page.setViewport(viewport);
      faults.push(...(await walkPage({ width: viewport.width, complaints, load, evaluate }, html)));
    }
    console.log([`${faults.length > 0 ? '✗' : '✓'} ${input}`, ...faults].join('\n    '));
    if (faults.length > 0) faulty++;
  }
  console.log(`${await browser.version()}: ${faulty} of ${inputs.length} pages have faults.`);
} finally {
  await browser.close();
  rmSync(folder, { recursive: true, force: true });
}
process.exitCode = faulty > 0 ? 1 : 0;
