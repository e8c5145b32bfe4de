import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Browser, BrowserContextOptions, Page } from 'playwright-core';

export const PHONE = { width: 360, height: 640 };
export const DESKTOP = { width: 1280, height: 720 };

export interface OpenPage {
  readonly page: Page;
  /** Script errors, breaches of the content policy, and requests. */
  readonly complaints: string[];
  /** Loads a page from a file, as a reader would. */
  load(html: string, hash?: string): Promise<void>;
  close(): Promise<void>;
}

/** A tab at desktop size, with reduced motion unless the options say otherwise. */
export async function openTab(browser: Browser, options: BrowserContextOptions = {}): Promise<OpenPage> {
  const context = await browser.newContext({ viewport: DESKTOP, reducedMotion: 'reduce', ...options });
  // tsx wraps named functions in a helper, which those that are sent to the page need to find there.
  await context.addInitScript('globalThis.__name = (value) => value');
  const page = await context.newPage();
  const folder = mkdtempSync(join(tmpdir(), 'stepwise-page-'));
  const complaints: string[] = [];
  page.on('pageerror', (error) => complaints.push(`script error: ${error.message}`));
  page.on('console', (message) => message.type() === 'error' && complaints.push(`console: ${message.text()}`));
  page.on('request', (request) => !request.isNavigationRequest() && complaints.push(`request: ${request.url()}`));
  let loaded = 0;
  return {
    page,
    complaints,
    async load(html, hash = '') {
      const file = join(folder, `${loaded++}.html`);
      writeFileSync(file, html);
      await page.goto(pathToFileURL(file).href + hash);
    },
    async close() {
      await context.close();
      rmSync(folder, { recursive: true, force: true });
    },
  };
}
