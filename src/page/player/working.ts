import { all, setAttributes } from './dom.js';

/** Starts each table of working with the lines that earlier steps gave to the same chain. */
export function carryWorkingForward(): void {
  const latest = new Map<string | undefined, HTMLTableElement>();
  for (const table of all<HTMLTableElement>('table')) {
    const earlier = [...(latest.get(table.dataset.chain)?.rows ?? [])].filter((row) => !row.matches('.now'));
    const copies = earlier.map((row) => row.cloneNode(true) as HTMLElement);
    for (const copy of copies) copy.classList.add('old');
    table.tBodies[0]?.prepend(...copies);
    latest.set(table.dataset.chain, table);
  }
}

/** Makes formulas fit their width: first a little smaller, then wrapped, then smaller again, and at last scrolled. */
export function fitFormulas(): void {
  for (const box of all('header .fit,.on .fit')) {
    const overflows = (): boolean => box.scrollWidth > box.clientWidth + 1;
    for (const fit of ['', 'small', 'wrap', 'small wrap', 'tiny wrap']) {
      box.dataset.fit = fit;
      if (!overflows()) break;
    }
    if (overflows()) setAttributes(box, { tabindex: 0 });
  }
}
