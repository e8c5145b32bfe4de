import type { MathSpec } from '../spec/schema.js';

const OPENING = '<script type="application/json" id="mathspec">';

/** JSON that is safe inside a script element: nothing in it can look like a tag or a comment. */
export const scriptJson = (value: unknown): string => JSON.stringify(value).replace(/<(?=[/!a-z])/gi, '\\u003c');

/** The element that carries a page's MathSpec. A source image is left out, as it would dwarf the page. */
export function specScript(spec: MathSpec): string {
  const embedded = spec.source?.mode === 'Image' ? { ...spec, source: { ...spec.source, data: '' } } : spec;
  return `${OPENING}${scriptJson(embedded)}</script>`;
}

/** The MathSpec of one of our pages, as JSON text. A page that a browser has saved again still gives it. */
export function embeddedSpec(html: string): string | undefined {
  const opening = /<script\b[^<>]*\sid=["']?mathspec\b[^<>]*>/i.exec(html);
  if (!opening) return undefined;
  const start = opening.index + opening[0].length;
  const length = html.slice(start).search(/<\/script/i);
  return length < 0 ? undefined : html.slice(start, start + length);
}
