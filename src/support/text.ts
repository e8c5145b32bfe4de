/** Text without a byte-order mark and with `\n` line ends. */
export const cleanText = (text: string): string => text.replace(/^\uFEFF+/, '').replace(/\r\n?/g, '\n');

export const escapeHtml = (text: string): string =>
  text.replace(/&/g, '&amp;').replace(/</g, '&lt;').replace(/>/g, '&gt;').replace(/"/g, '&quot;');

/** Edits needed to turn one word into another, counting a swap of neighbours as one. */
export function editDistance(from: string, to: string): number {
  let older: number[] = [];
  let previous = Array.from({ length: to.length + 1 }, (_, column) => column);
  for (let row = 1; row <= from.length; row++) {
    const current = [row];
    for (let column = 1; column <= to.length; column++) {
      const swapped = from[row - 1] === to[column - 2] && from[row - 2] === to[column - 1];
      current[column] = Math.min(
        (previous[column] ?? 0) + 1,
        (current[column - 1] ?? 0) + 1,
        (previous[column - 1] ?? 0) + (from[row - 1] === to[column - 1] ? 0 : 1),
        swapped ? (older[column - 2] ?? Infinity) + 1 : Infinity,
      );
    }
    [older, previous] = [previous, current];
  }
  return previous[to.length] ?? 0;
}

/** The candidate that `word` is most likely a slip for, if any is near. */
export function closestWord(word: string, candidates: Iterable<string>): string | undefined {
  let best: string | undefined;
  let bestDistance = word.length > 5 ? 3 : 2;
  for (const candidate of candidates) {
    if (Math.abs(candidate.length - word.length) >= bestDistance) continue;
    const distance = editDistance(word.toLowerCase(), candidate.toLowerCase());
    if (distance < bestDistance) [best, bestDistance] = [candidate, distance];
  }
  return best;
}

/** A name that is safe as a file name on every system. */
export function slugify(title: string, longest = 60): string {
  const slug = title
    .normalize('NFKD')
    .replace(/\p{M}/gu, '')
    .toLowerCase()
    .replace(/[^a-z0-9]+/g, '-')
    .slice(0, longest)
    .replace(/^-+|-+$/g, '');
  return slug === '' || /^(con|prn|aux|nul|com\d|lpt\d)$/.test(slug) ? `lesson${slug && `-${slug}`}` : slug;
}

export const counted = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? '' : 's'}`;

export const shortened = (text: string, most: number): string => {
  const letters = [...text.replace(/\s+/g, ' ')];
  return letters.length > most ? `${letters.slice(0, most - 1).join('')}…` : letters.join('');
};

/** By code unit, so that the order is the same in every locale. */
export const compareText = (a: string, b: string): number => Number(a > b) - Number(a < b);

/** The words of a list that is parted by spaces and line breaks. */
export const wordSet = (words: string): ReadonlySet<string> => new Set(words.split(/\s+/));

/** Not the stop of a title, or of a unit in the middle of a sentence. */
const SENTENCE_END = /(?<!\b(?:Mrs?|Ms|Dr|St|Mt))[.?!]["”)]?\s+(?![a-z])|\n/g;

/** The sentence, or sentences, in which a piece of a text lies. */
export function sentenceAround(text: string, from: number, to: number): string {
  const ends = [...text.matchAll(SENTENCE_END)].map(({ 0: mark, index }) => index + mark.length);
  return text
    .slice(
      ends.findLast((end) => end <= from) ?? 0,
      ends.find((end) => end >= to),
    )
    .trim();
}
