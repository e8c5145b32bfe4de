import { functionNamed, GREEK } from '../../expr/functions.js';
import { ExpressionError, parse } from '../../expr/parse.js';
import { pretty } from '../../expr/print.js';
import type { Expr } from '../../expr/tree.js';
import { childrenOf, symbolsOf } from '../../expr/walk.js';

const BREAK = '\n';
const SMALL_WORDS = /^(or|and|is|to|of|at|so|no|by|as|on|in|if|it|per|are|the|for|all|any|not)$/i;
const REJECTED =
  /(?:[a-z] ?= ?)?[-−]?[\d./√]{1,40} (?:is (?:extraneous|rejected|not a solution)|does not (?:work|fit))/gi;
export const raised = (text: string): string =>
  text.replace(
    /\b([cmk]?m|ft|in|yd|units)\^([23])\b/g,
    (_, unit: string, power: string) => unit + (power === '2' ? '²' : '³'),
  );
const COMPARISONS = Object.entries({
  '≤': '(?:less|smaller) than or equal to|at most',
  '≥': '(?:greater|more|larger|bigger) than or equal to|at least',
  '<': '(?:less|smaller) than',
  '>': '(?:greater|more|larger|bigger) than',
  '≠': 'not(?: equal to)?',
});

/** The text with typeset maths, and comparisons in words, as signs. Candidates that it turns down are left out. */
export function inSigns(text: string, letters: ReadonlySet<string>): string {
  const typeset = (found: string, source: string): string => {
    try {
      return pretty(parse(source, { known: letters }));
    } catch (error) {
      if (error instanceof ExpressionError) return found;
      throw error;
    }
  };
  return COMPARISONS.reduce(
    (all, [sign, words]) => all.replace(new RegExp(`(?<=\\b[a-z]) is (?:${words}) (?=[-−\\d√])`, 'g'), ` ${sign} `),
    text.replace(/\$([^$\\]{0,200}\\[^$]{1,500})\$/g, typeset).replace(REJECTED, BREAK),
  );
}

/** The text with its words and units turned into breaks, so that only maths is left. */
export function withoutWords(text: string, unit: string | undefined, letters: ReadonlySet<string>): string {
  // "at" is a word in "6 at most", but a product in "v − at".
  const isOperand = (run: string, at: number, whole: string): boolean =>
    /[-−+=×·/(√]\s?$|\d$/.test(whole.slice(Math.max(0, at - 2), at)) ||
    /^(\s?[+=×·/)]|\s[-−]\s|[²³^]|$)/.test(whole.slice(at + run.length));
  const isMaths = (run: string, at: number, whole: string): boolean =>
    (!SMALL_WORDS.test(run) || isOperand(run, at, whole)) &&
    (letters.has(run) ||
      /^\de[-−+]?\d/i.test(whole.slice(at - 1)) ||
      letters.has(/^.\d+/.exec(whole.slice(at))?.[0] ?? '') ||
      GREEK.has(run) ||
      functionNamed(run) === run ||
      (run.match(/.(?:_\w+)?/g) ?? []).every((letter) => letters.has(letter)));
  const unitless = unit && /^[A-Za-z]/.test(unit) ? text.replaceAll(` ${unit}`, BREAK) : text;
  const spelled = (_: string, letter: string, small: string): string => {
    const subscript = small.normalize('NFKC');
    return `${letter}${letters.has(letter + subscript) ? '' : '_'}${subscript} `;
  };
  return unitless
    .replace(/([A-Za-z])([₀-₉ₐ-ₜᵢ-ᵥ]+)/g, spelled)
    .replace(
      /\((?:to |correct to )?(?:the nearest [\w .]+|\d+ (?:d\.?p\.?|s\.?f\.?|decimal places?|significant figures?))\)|to \d+ (?:d\.?p|s\.?f|decimal|significant)/gi,
      BREAK,
    )
    .replace(/\b\d+(st|nd|rd|th)\b/g, (found, ending: string) =>
      [...ending].every((letter) => letters.has(letter)) && !/\b(term|value)\b/.test(text) ? found : ' ',
    )
    .replace(/[$£€¥]/g, ' ')
    .replace(/(?<![\d.,(])\d{1,3}(?:,\d{3})+(?!\d)/g, (digits) => digits.replaceAll(',', ''))
    .replace(/([A-Za-z]+(?:_\w+)?)([²³](?!\S))?/g, (found, run: string, _, at: number, whole: string) =>
      isMaths(run, at, whole) ? found : BREAK,
    )
    .replace(/[;!?∪]|:(?!\s*[\d(√])|\.(?!\d)/g, BREAK);
}

/** The pieces of maths in a text. Where a piece cannot be read whole, it is cut at its commas, then into numbers. */
export function fragmentsOf(
  text: string,
  known: ReadonlySet<string>,
  cuts = [/\n/, /,| [([]|[)\]] /, /[^\d./−-]+/],
): Expr[] {
  const [cut, ...finer] = cuts;
  return (cut ? text.split(cut) : []).flatMap((piece) => {
    const source = piece.replace(/^[\s,:=≈/)]+|[\s,:=≈/(-]+$/g, '');
    if (!/[\dπ¼-¾⅐-⅞A-Za-z]/.test(source)) return [];
    try {
      return [parse(source, { known })];
    } catch (error) {
      if (error instanceof ExpressionError) return fragmentsOf(source, known, finer);
      throw error;
    }
  });
}

/** The bare numbers that a text lists side by side, as in "2 or 5". */
export function listedBeside(text: string, unit: string | undefined, letters: ReadonlySet<string>): Expr[] {
  const items = (unit ? text.replaceAll(unit, '') : text)
    .replace(/(?<=\d),(?=\d{3}\b)/g, '')
    .split(/,? (?:or|and|&) |[,;] ?/)
    .map((item) => /^(?:(?:.* (?:is|are|be)|.*:|[A-Za-z] ?=) ?)?[{ ]?([-−]?[\d√][\d./√]*?)[ }.]*$/.exec(item)?.[1]);
  return items.flatMap((item, at) => (item && (items[at - 1] ?? items[at + 1]) ? fragmentsOf(item, letters) : []));
}

/** The values that a text puts together: in a pair, in a ratio, or as a run such as "x = 2, y = 1". */
export function groupsIn(fragments: readonly Expr[], unknowns: readonly string[]): (readonly Expr[])[] {
  const groups: (readonly Expr[])[] = [];
  let run = new Map<string, Expr>();
  const gather = (part: Expr): void => {
    const [name, value] = part.kind === 'relation' ? part.sides : [];
    if (name?.kind === 'symbol' && value && unknowns.includes(name.name)) run.set(name.name, value);
    else if (part.kind === 'list' || (part.kind === 'call' && part.name === 'ratio')) {
      if (symbolsOf(part).every((letter) => !unknowns.includes(letter))) groups.push(childrenOf(part));
    } else if (part.kind === 'relation' || part.kind === 'logic') childrenOf(part).forEach(gather);
    if (run.size < Math.max(2, unknowns.length)) return;
    groups.push(unknowns.map((unknown) => run.get(unknown) as Expr));
    run = new Map();
  };
  fragments.forEach(gather);
  return groups;
}
