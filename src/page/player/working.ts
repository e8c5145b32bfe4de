import { all, one, setAttributes } from './dom.js';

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

/** Fits a step's formulas, and tucks the middle of a long working away so that its newest line is on the screen. */
export function fitWorking(section: HTMLElement, label: string): void {
  const rows = all('.old:not(.unfold)', section).slice(1, -1);
  const unfold = (): void => {
    one('.unfold')?.remove();
    for (const row of rows) row.hidden = false;
  };
  unfold();
  fitFormulas();
  const isTooLong = (): boolean =>
    parent === self && section.offsetTop + section.offsetHeight > innerHeight - 1.6 * one('nav').offsetHeight;
  if (!rows[1] || !isTooLong()) return;
  const gap = (rows[0] as HTMLElement).cloneNode() as HTMLElement;
  gap.className = 'old unfold';
  gap.innerHTML = `<td colspan=3><button>${label}</button>`;
  gap.onclick = unfold;
  rows[0]?.before(gap);
  for (const row of rows) row.hidden = isTooLong();
}

/** Makes formulas fit their width: first a little smaller, then wrapped, then smaller again, and at last scrolled. */
export function fitFormulas(): void {
  for (const box of all('.goal,.on .fit,.on p')) {
    const overflows = (): boolean => box.scrollWidth > box.clientWidth + 1 || box.scrollHeight > box.clientHeight + 12;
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
