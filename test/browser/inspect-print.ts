/**
 * Lays the page out as it is printed on A4, and returns its figures and its faults. Not every driver can emulate
 * print, so the media rules are swapped by hand. This runs inside the page, and can use nothing from outside its body.
 */
export function inspectPrint(): { figures: string; faults: string[] } {
  const root = document.documentElement;
  const rules = [...(document.styleSheets[0]?.cssRules ?? [])].filter((rule) => rule instanceof CSSMediaRule);
  const media = rules.map((rule) => rule.media.mediaText);
  const shown = (selector: string, within: ParentNode = document): Element[] =>
    [...within.querySelectorAll(selector)].filter((element) => element.getClientRects().length > 0);
  dispatchEvent(new Event('beforeprint'));
  for (const { media: list } of rules) list.mediaText = list.mediaText === 'print' ? 'all' : 'not all';
  root.style.width = '190mm';

  const faults: string[] = [];
  const edge = root.getBoundingClientRect().right;
  if (shown('.task,input,button').length > 0) faults.push('a task box or a control is printed');
  for (const row of shown('.working tr')) {
    const wraps = (cell: Element): boolean => {
      const pieces = shown(':scope > math', cell).map((piece) => piece.getBoundingClientRect());
      return pieces.some((piece, at) => piece.left < (pieces[at - 1]?.right ?? 0) - 2);
    };
    const { left, right } = row.getBoundingClientRect();
    // Only a line that is wider than the paper may wrap, and never before its sign.
    const mayWrap = right - left > 0.9 * root.offsetWidth;
    if (shown(mayWrap ? 'td:first-child:not([colspan])' : 'td', row).some(wraps))
      faults.push(`an equation is broken: ${row.textContent?.slice(0, 40)}`);
    if (right > edge + 1) faults.push(`an equation runs off the paper: ${row.textContent?.slice(0, 40)}`);
  }
  const figures = shown('.printed').map((figure) => figure.innerHTML);

  root.style.width = '';
  for (const [at, rule] of rules.entries()) rule.media.mediaText = media[at] as string;
  dispatchEvent(new Event('afterprint'));
  return { figures: figures.join(), faults };
}
