import axe from 'axe-core';
import type { Browser, Page } from 'playwright-core';
import { inspectStep } from './inspect.js';
import { inspectLabels } from './inspect-labels.js';
import { inspectPrint } from './inspect-print.js';
import { inspectTask } from './inspect-task.js';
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

/** What the audit needs of a tab, whichever library drives it. */
export interface AuditedTab extends Pick<OpenPage, 'load' | 'complaints'> {
  readonly width: number;
  evaluate<Result>(inPage: () => Result): Promise<Result>;
}

/** Is shown each step, and before that its task if it has one, and may add faults. */
type Onlooker = (view: { step: number; asking: boolean; isSample: boolean }) => Promise<string[]>;

/** Walks every step of a page, tries its tasks, prints it, and returns what is wrong with it. */
export async function walkPage(tab: AuditedTab, html: string, onlooker?: Onlooker): Promise<string[]> {
  const faults: string[] = [];
  const note = (where: string, found: string[]): unknown => faults.push(...found.map((fault) => `${where}: ${fault}`));
  await tab.load(html);
  const untouched = await tab.evaluate(inspectPrint);
  const total = await tab.evaluate(() => document.querySelectorAll('section').length);
  let asked = false;
  for (let step = 1; step <= total; step++) {
    const look = async (asking: boolean, isSample: boolean): Promise<void> =>
      void note(`step ${step}${asking ? ' (task)' : ''}`, [
        ...((await onlooker?.({ step, asking, isSample })) ?? []),
        ...(await tab.evaluate(inspectStep)),
        ...(await tab.evaluate(inspectLabels)),
        ...(asking ? await tab.evaluate(inspectTask) : []),
      ]);
    if (step > 1) await tab.evaluate(() => document.querySelector<HTMLElement>('#next')?.click());
    const { reached, asking } = await tab.evaluate(() => ({
      reached: Number(document.querySelector('[role=progressbar]')?.getAttribute('aria-valuenow')),
      asking: !!document.querySelector('.on.asking'),
    }));
    if (reached !== step) faults.push(`Next led to step ${reached}, not ${step}`);
    if (asking) await look(true, !asked);
    asked ||= asking;
    await look(false, step === total);
  }
  await tab.evaluate(() => {
    for (const slider of document.querySelectorAll<HTMLInputElement>('#sliders label input')) {
      slider.value = slider.max;
      slider.dispatchEvent(new Event('input'));
    }
  });
  const { figures, faults: printed } = await tab.evaluate(inspectPrint);
  note('print', figures === untouched.figures ? printed : [...printed, 'the figures follow what the reader moved']);
  return [...faults, ...tab.complaints.splice(0)].map((fault) => `${tab.width} px, ${fault}`);
}

/** `walkPage` in an open tab of Chromium, with axe. */
export function auditInTab(
  tab: OpenPage,
  html: string,
  { axe: scope = 'sample', onView }: AuditOptions = {},
): Promise<string[]> {
  const { page } = tab;
  const width = page.viewportSize()?.width ?? 0;
  return walkPage({ ...tab, width, evaluate: (inPage) => page.evaluate(inPage) }, html, async (view) => {
    await onView?.(page, { ...view, width });
    return scope === 'all' || (scope === 'sample' && view.isSample) ? axeViolations(page) : [];
  });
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
