import axe from 'axe-core';
import type { Browser, Page } from 'playwright-core';
import { inspectStep } from './inspect.js';
import { DESKTOP, type OpenPage, openTab, PHONE } from './open.js';

export interface AuditOptions {
  /** Phone and desktop by default. */
  readonly viewports?: readonly { width: number; height: number }[];
  readonly colorScheme?: 'light' | 'dark';
  /** Where to run axe, which is slow: on the first task and the last step (the default), everywhere or nowhere. */
  readonly axe?: 'sample' | 'all' | 'none';
  /** Called for each step, and before that for its task if it has one. */
  readonly onView?: (page: Page, view: { step: number; width: number; asking: boolean }) => Promise<void>;
}

export async function axeViolations(page: Page): Promise<string[]> {
  if (!(await page.evaluate('"axe" in window'))) await page.evaluate(`${axe.source};0`);
  const { violations } = await page.evaluate<axe.AxeResults>(
    'axe.run({ resultTypes: ["violations"] }).then(({ violations }) => ({ violations }))',
  );
  return violations.map(({ id, nodes }) => `axe ${id}: ${nodes[0]?.html.slice(0, 90)}`);
}

/** Walks every step of a page in an open tab, and returns what is wrong with it. */
export async function auditInTab(
  tab: OpenPage,
  html: string,
  { axe: scope = 'sample', onView }: AuditOptions = {},
): Promise<string[]> {
  const { page } = tab;
  const width = page.viewportSize()?.width ?? 0;
  const faults: string[] = [];
  await tab.load(html);
  const total = await page.evaluate(() => document.querySelectorAll('section').length);
  let asked = false;
  for (let step = 1; step <= total; step++) {
    const look = async (asking: boolean, sampled: boolean): Promise<void> => {
      await onView?.(page, { step, width, asking });
      const found = await page.evaluate(inspectStep);
      if (scope === 'all' || (scope === 'sample' && sampled)) found.push(...(await axeViolations(page)));
      faults.push(...found.map((fault) => `${width} px, step ${step}${asking ? ' (task)' : ''}: ${fault}`));
    };
    const { reached, asking } = await page.evaluate((advance) => {
      if (advance) document.querySelector<HTMLElement>('#next')?.click();
      const reached = Number(document.querySelector('[role=progressbar]')?.getAttribute('aria-valuenow'));
      return { reached, asking: !!document.querySelector('.on.asking') };
    }, step > 1);
    if (reached !== step) faults.push(`${width} px: Next led to step ${reached}, not ${step}`);
    if (asking) {
      await look(true, !asked);
      asked = true;
      await page.evaluate(() => document.querySelector<HTMLElement>('.on .skip')?.click());
    }
    await look(false, step === total);
  }
  return [...faults, ...tab.complaints.splice(0).map((complaint) => `${width} px: ${complaint}`)];
}

/** Walks every step of a page at each width, with its controls at their extremes, and returns what is wrong. */
export async function auditPage(browser: Browser, html: string, options: AuditOptions = {}): Promise<string[]> {
  const faults: string[] = [];
  for (const viewport of options.viewports ?? [PHONE, DESKTOP]) {
    const tab = await openTab(browser, { viewport, colorScheme: options.colorScheme });
    try {
      faults.push(...(await auditInTab(tab, html, options)));
    } finally {
      await tab.close();
    }
  }
  return faults;
}
