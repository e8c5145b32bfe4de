// Writes a contact sheet of every step of a lesson, at phone and at desktop width, and prints the page's faults.
import { existsSync, mkdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { parseArgs } from 'node:util';
import type { Browser } from 'playwright-core';
import { compilePage } from '../src/page/compile.js';
import { checkLesson } from '../src/spec/lesson.js';
import { readSpec } from '../src/spec/read.js';
import { asStepwiseError, describeError } from '../src/support/errors.js';
import { slugify } from '../src/support/text.js';
import { auditPage } from '../test/browser/audit.js';
import { launchBrowser } from '../test/browser/launch.js';
import { DESKTOP, PHONE } from '../test/browser/open.js';

const USAGE = `Usage: npx tsx scripts/screenshots.ts (SPEC.json | PAGE.html | "problem text")... OUTDIR
  --phone, --desktop  only that width
  --dark              the dark theme
  --axe               also run the accessibility check
  --step N            only this step, at full size`;

async function pageFor(input: string): Promise<string> {
  const text = existsSync(input) ? readFileSync(input, 'utf8') : undefined;
  if (text && /\.html?$/.test(input)) return text;
  const json = text && JSON.parse(text);
  const spec = json ? readSpec(json.concept ?? json) : (await import('../src/tutor/teach.js')).teach(input);
  const lesson = checkLesson(spec);
  if (lesson.report.status !== 'proved') console.log(`  ${lesson.report.status}: ${lesson.report.reasons.join(' ')}`);
  return compilePage(lesson);
}

async function writeSheet(browser: Browser, shots: Buffer[], isPhone: boolean, path: string): Promise<void> {
  const columns = Math.min(shots.length, isPhone ? 5 : shots.length > 6 ? 3 : 2);
  const width = isPhone ? PHONE.width : Math.min(DESKTOP.width, 1920 / columns - 8);
  const images = shots.map((shot) => `<img width=${width} src="data:image/png;base64,${shot.toString('base64')}">`);
  const page = await browser.newPage({ viewport: { width: columns * (width + 8) - 8, height: 100 } });
  await page.setContent(
    `<body style="margin:0;background:#888;display:flex;flex-wrap:wrap;gap:8px;align-items:start">${images.join('')}`,
  );
  await page.screenshot({ path, fullPage: true });
  await page.close();
}

const flag = { type: 'boolean' } as const;
const { values, positionals } = parseArgs({
  // A problem may start with a minus sign.
  args: process.argv.slice(2).map((arg) => arg.replace(/^-(?!-)/, '−')),
  allowPositionals: true,
  options: { phone: flag, desktop: flag, dark: flag, axe: flag, step: { type: 'string' } },
});
const folder = positionals.pop();
if (!folder || positionals.length === 0) {
  console.error(USAGE);
  process.exit(2);
}
mkdirSync(folder, { recursive: true });

const browser = await launchBrowser();
for (const input of positionals) {
  console.log(input);
  try {
    const html = await pageFor(input);
    console.log(`  ${html.length} characters`);
    for (const viewport of values.phone ? [PHONE] : values.desktop ? [DESKTOP] : [PHONE, DESKTOP]) {
      const shots: Buffer[] = [];
      const faults = await auditPage(browser, html, {
        viewports: [viewport],
        colorScheme: values.dark ? 'dark' : 'light',
        axe: values.axe ? 'all' : 'none',
        async onView(page, { step }) {
          if (values.step && step !== Number(values.step)) return;
          // The buttons stay at the foot of the screen, where they would hide part of a taller page.
          await page.evaluate(() => document.querySelector('nav')?.style.setProperty('position', 'static'));
          shots.push(await page.screenshot({ fullPage: true }));
        },
      });
      const name = slugify(existsSync(input) ? basename(input).replace(/\.\w+$/, '') : input);
      const path = join(folder, `${name}-${viewport.width}.png`);
      await writeSheet(browser, shots, viewport === PHONE, path);
      for (const line of [path, ...faults]) console.log(`  ${line}`);
    }
  } catch (error) {
    console.error(describeError(asStepwiseError(error)));
    process.exitCode = 1;
  }
}
await browser.close();
