import type { Neighbours } from '../../library/course-links.js';

/** Each page's neighbours, by its key, for pages in the order of the course. */
export const neighboursOf = (pages: readonly { key: string; path: string }[]): Map<string, Neighbours> =>
  new Map(pages.map(({ key }, at) => [key, { previous: pages[at - 1]?.path, next: pages[at + 1]?.path }]));

export const areSame = (a: Neighbours | undefined, b: Neighbours): boolean =>
  a !== undefined && a.previous === b.previous && a.next === b.next;
