import { all, create, one, setAttributes } from './dom.js';

/** Starts each table of working with the lines that earlier steps gave to the same chain. */
export function carryWorkingForward(): void {
  const latest = new Map<string | undefined, HTMLElement[]>();
  for (const table of all<HTMLTableElement>('table')) {
    const { chain } = table.dataset;
    const copies = ((chain && latest.get(chain)) || []).map((row) => row.cloneNode(true) as HTMLElement);
    for (const copy of copies) copy.classList.add('old');
    table.tBodies[0]?.prepend(...copies);
    if (one('.old,.given', table)) table.parentElement?.classList.add('begun');
    latest.set(chain, all('tr:not(.now)', table));
  }
  // Stretchy brackets are spaced for their largest size, which looks loose on a plain line.
  for (const sign of all('mo'))
    setAttributes(sign, { stretchy: `${!!one('mfrac,munderover', sign.parentNode as Element)}` });
}

/** Tucks the oldest lines of a long working away behind a button, so that the newest is on the screen. */
export function foldWorking(section: HTMLElement, label: string): void {
  const unfold = (): void => {
    one('.unfold')?.remove();
    for (const row of all('.folded')) row.classList.remove('folded');
  };
  unfold();
  const isTooLong = (): boolean =>
    parent === self && section.offsetTop + section.offsetHeight > innerHeight - 2 * one('nav').offsetHeight;
  const rows = all('.old', section).slice(0, -1);
  if (rows.length < 3 || !isTooLong()) return;
  const button = create(`<button class=unfold>${label}`);
  button.onclick = unfold;
  rows[0]?.closest('table')?.before(button);
  for (const row of rows) row.classList.toggle('folded', isTooLong());
}

/** Makes formulas fit their width: first a little smaller, then wrapped, then smaller again, and at last scrolled. */
export function fitFormulas(): void {
  for (const box of all('.goal,.on .fit,.on p')) {
    const overflows = (): boolean => box.scrollWidth > box.clientWidth + 1;
    box.style.fontSize = '';
    for (const fit of ['', 'small', 'wrap', 'small wrap']) {
      box.dataset.fit = fit;
      if (!overflows()) break;
    }
    for (let size = 0.8; size > 0.65 && overflows(); size -= 0.06) box.style.fontSize = `${size}em`;
    if (!overflows()) continue;
    box.classList.add('fit');
    box.tabIndex = 0;
  }
}
