// Titles that are made from other titles, or from the problem's own words.
import { sentenceAround } from '../../../support/text.js';
import type { Span } from '../../problem.js';
import { capitalised, inWords, titleOr } from './phrases.js';

const COUNTS = ['two', 'three', 'four', 'five', 'six', 'seven', 'eight', 'nine', 'ten'];
const LONGEST_QUESTION = 80;

/** The words, and no maths, with which all the titles start. */
function sharedStart(titles: readonly string[]): string {
  const words = /^(?:(?:[A-Z]?[a-z]{2,}|[A-Z]{3}) )*/.exec(titles[0] ?? '')?.[0].split(/(?<= )/) ?? [];
  const starts = words.map((_, at) => words.slice(0, at + 1).join(''));
  return starts.findLast((start) => titles.every((title) => title.startsWith(start))) ?? '';
}

/** "Simplify x⁻³ and (2x)⁰", or where that is too long "Four problems like: Simplify x⁻³". */
export function partsTitle(titles: readonly string[]): string {
  const distinct = [...new Set(titles)];
  const [first = '', start = ''] = [distinct[0], sharedStart(distinct)];
  const count = capitalised(COUNTS[titles.length - 2] ?? `${titles.length}`);
  const general = titleOr(`${count} problems, starting with “${first}”`, `A problem in ${count.toLowerCase()} parts`);
  if (distinct.length === 1) return first;
  const rests = distinct.map((title) => title.slice(start.length));
  // "the volume of a box and the surface area of a box" names the box once.
  const end = / (?:of an?|as an?|to) [\w ]+$/.exec(first)?.[0] ?? '';
  const shared = rests.every((rest) => rest.endsWith(end)) ? end : '';
  const items = rests.map((rest) => rest.slice(0, rest.length - shared.length));
  const isPlainList = start !== '' && !items.some((item) => /,| and |\?/.test(item));
  return titleOr(isPlainList ? start + inWords(items) + shared : distinct.join('; '), general);
}

/** A story's own question, if it is short and says by itself what it is about. */
export function questionTitle(text: string, asked: Span | undefined): string | undefined {
  const sentence = asked
    ? sentenceAround(text, ...asked)
        .replace(/\s+/g, ' ')
        .replace(' ?', '?')
    : '';
  const question =
    /(?:^|, )((?:how|what|which|when|find|convert)\b[^.?!;]*(?:\.\d[^.?!;]*)*\??)\.?$/i.exec(sentence)?.[1] ?? '';
  const isVague = /\b(?:of each|them)\b(?! [a-z]+ of)/.test(question) || question.split(' ').length < 4;
  // Two dollar signs in a title would be read as maths, and a question in parts has a title for each.
  return isVague || question.length > LONGEST_QUESTION || /\$.*\$|[ⓐ-ⓩ]|\([a-z]\)/.test(question)
    ? undefined
    : capitalised(question);
}
