import { withoutLinks } from './course-links.js';

const textsOf = (html: string): string[] =>
  html
    .replace(/<(script|style|footer)\b.*?<\/\1>/gis, '')
    .split(/<[^<>]*>/)
    .map((text) => text.replace(/\s+/g, ' ').trim());

/** What to tell of a page that is not the one its MathSpec builds, and was built again. Nothing, if they are the same. */
export function droppedEdits(given: string, rebuilt: string): string | undefined {
  if (withoutLinks(given).trim() === rebuilt.trim()) return undefined;
  const known = textsOf(rebuilt).join(' ');
  const added = textsOf(withoutLinks(given)).find((text) => /\w/.test(text) && !known.includes(text));
  const example = added ? `, such as "${added.length > 60 ? `${added.slice(0, 59)}…` : added}"` : '';
  return (
    'The page was edited by hand, or made by another version. It was built again from its MathSpec, ' +
    `so any edits to its HTML were dropped${example}. To keep them, as not verified, add --keep-html.`
  );
}
