const CHECK = 'Check its reading: the proof is of that.';

/** What the page says of a lesson that the tutor taught from a model's reading. */
export const readByModel = (name?: string, isCopied = false): string =>
  `A model${name ? ` (${name})` : ''} ${isCopied ? 'copied out and ' : ''}read this problem. ${CHECK}`;

export const isReadByModel = (notice: string): boolean => notice.endsWith(CHECK);
