// The line of links at the top of a course's lesson. It is no part of the lesson: whatever compares or packs pages leaves it out.
import { posix } from 'node:path';
import { escapeHtml } from '../support/text.js';

/** Paths within the course. */
export interface Neighbours {
  readonly previous?: string;
  readonly next?: string;
}

const LINKS = /<p id=course role=navigation [^\n]*?<\/p>/;

export const withoutLinks = (html: string): string => html.replace(LINKS, '');

export const addressOf = (path: string): string => escapeHtml(path.split('/').map(encodeURIComponent).join('/'));

/** The page at `path`, linked to the index and to its neighbours. */
export function withLinks(html: string, path: string, index: string, { previous, next }: Neighbours): string {
  const link = (target: string | undefined, words: string, rel: string): string =>
    target
      ? `<a rel=${rel} href="${addressOf(posix.relative(`/${posix.dirname(path)}`, `/${target}`))}">${words}</a>`
      : '';
  const links =
    link(index, 'All lessons', 'index') +
    link(previous, '‹ Previous lesson', 'prev') +
    link(next, 'Next lesson ›', 'next');
  return withoutLinks(html).replace(
    /\n<body>/,
    (body) => `${body}<p id=course role=navigation aria-label=Course>${links}</p>`,
  );
}
