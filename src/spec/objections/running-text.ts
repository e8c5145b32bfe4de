import { functionNamed, GREEK } from '../../expr/functions.js';
import type { Piece } from '../markup.js';
import { doubts } from './hedges.js';

/** A comparison that stands in a sentence without `$` signs round it. */
export interface Run {
  readonly source: string;
  readonly sentence: string;
  /** Whether that sentence, or one next to it, denies something. */
  readonly isDoubted: boolean;
  /** The words next to it, or '' at a stop. */
  readonly before: string;
  readonly after: string;
  /** Whether it has letters of its own, apart from those in its live numbers. */
  readonly hasLetters: boolean;
}

const SIGN = /[=<>≤≥≠≈]/;
const MAY_EQUAL = /(?:^|\d) (?:is|equals|is equal to) (?:$|[−-]?[\d./]+(?:\.|$))/;
/** "So 3 + 4 is 7." Only a whole clause will do: not "the first step in 3 + 4 × 2 is 8". */
const EQUAL_IN_WORDS =
  /(?<=^|[.?!] |\b(?:[Ss]o|[Tt]hen|because|[Ss]ince) )([\ue000-\uf8ff]|\d[\d.²³ +−×÷*/-]{1,60}?) (?:is equal to|equals|is) ([\ue000-\uf8ff]|[−-]?\d[\d./]{0,30}?)(?=\.(?!\d)|$)/g;
/** Each live number and typeset value is held as one private-use character while the text is cut up. */
const FIRST_HELD = 0xe000;
const HELD = /[\ue000-\uf8ff]/g;
const MOST_HELD = 6400;
const MATHS_WORD = /^[\p{L}\p{N}\ue000-\uf8ff.+\-−×·*/÷^=<>≤≥≠≈()|√∛∜°%:±_'⁺⁻]+$/u;
const ENGLISH = /^(?:a[mnst]|b[ey]|do|go|he|i[fnst]|m[ey]|no|o[fhnr]|so|to|up|us|we|and|the|are|all|has|add)$/i;
const ENDS_OPERAND = /[\p{L}\p{N}\ue000-\uf8ff)°%']$/u;
const STARTS_OPERAND = /^[\p{L}\p{N}\ue000-\uf8ff(√∛∜]/u;

function flattened(pieces: readonly Piece[], held: Piece[]): string {
  const parts = pieces.map((piece) => {
    if (piece.kind === 'text') return piece.text.replace(HELD, '#');
    if ('content' in piece) return flattened(piece.content, held);
    const isValue = !SIGN.test(piece.source) && held.length < MOST_HELD;
    return isValue ? String.fromCharCode(FIRST_HELD + held.push(piece) - 1) : '#';
  });
  return parts.join('');
}

const hasSign = (pieces: readonly Piece[]): boolean =>
  pieces.some((piece) =>
    piece.kind === 'text'
      ? SIGN.test(piece.text) || MAY_EQUAL.test(piece.text)
      : 'content' in piece && hasSign(piece.content),
  );

function isMaths(word: string, lettersOf: () => ReadonlySet<string>): boolean {
  const isName = (run: string): boolean =>
    run.length === 1 ||
    GREEK.has(run) ||
    functionNamed(run) === run ||
    (run.length <= 3 &&
      !ENGLISH.test(run) &&
      (lettersOf().has(run) || [...run].every((letter) => lettersOf().has(letter))));
  return MATHS_WORD.test(word) && (word.match(/[A-Za-z]+/g) ?? []).every(isName);
}

/** Two values side by side, as in "5 m" or "3 r 1", are not one expression. "2 1/3" and "sin x" are. */
const isBroken = (words: readonly string[]): boolean =>
  words.slice(1).some((word, at) => {
    const last = words[at] as string;
    const isMixed = /\d$/.test(last) && /^\d+\/\d/.test(word);
    return ENDS_OPERAND.test(last) && STARTS_OPERAND.test(word) && !isMixed && functionNamed(last) !== last;
  });

/** Without the bracket of a remark, as in "(since 3 + 4 = 7)". */
function balanced(source: string): string {
  const excess = source.split('(').length - source.split(')').length;
  if (excess !== 0) return excess > 0 ? source.replace(/^\(/, '') : source.replace(/\)$/, '');
  return source;
}

/** The comparisons in the words of a text. `letters` are the names that the lesson uses. */
export function runsIn(pieces: readonly Piece[], lettersOf: () => ReadonlySet<string>): Run[] {
  if (!hasSign(pieces)) return [];
  const held: Piece[] = [];
  const pieceAt = (mark: string): Piece | undefined => held[mark.charCodeAt(0) - FIRST_HELD];
  const filled = (mark: string): string => {
    const piece = pieceAt(mark);
    return piece && 'source' in piece ? `(${piece.source})` : mark;
  };
  const text = flattened(pieces, held)
    .replace(/(?<![\d.,])\d{1,3}(?:,\d{3})+(?!\d)/g, (digits) => digits.replaceAll(',', ''))
    .replace(/(?<=\d) x (?=\d)/g, ' × ')
    .replace(EQUAL_IN_WORDS, (clause, left: string, right: string) =>
      /[+×÷*^²³]| [-−] /.test(left.replace(HELD, filled)) ? `${left} = ${right}` : clause,
    );
  const sentences = text.split(/(?<=[.?!])\s+|\n/);
  return sentences.flatMap((sentence, at) => {
    if (!SIGN.test(sentence)) return [];
    const isDoubted = sentences.slice(Math.max(0, at - 1), at + 2).some(doubts);
    const words = sentence.replace(/(?<=\S)([,;:?]|\.$|(?<=\D)!$)(?=\s|$)/g, ' $1$1#').split(/\s+/);
    const runs: Run[] = [];
    const isPart = (place: number): boolean =>
      place >= 0 && place < words.length && isMaths(words[place] as string, lettersOf);
    for (let end = 0; end < words.length; end++) {
      if (!SIGN.test(words[end] as string) || !isPart(end)) continue;
      let start = end;
      while (isPart(start - 1)) start--;
      while (isPart(end)) end++;
      // In "Area = 3 × 4 = 12" the maths starts after the first sign.
      const run = words.slice(words[start] === '=' ? ++start : start, end);
      const written = balanced(run.join(' '));
      if (!SIGN.test(written) || isBroken(run)) continue;
      const [before = '', after = ''] = [words[start - 1], words[end]].map((word) => word?.replace(/^(.)\1#$/, '$1'));
      const spelled = written.replace(HELD, (mark) => (pieceAt(mark)?.kind === 'live' ? '1' : filled(mark)));
      const hasLetters = /[A-Za-zα-ορ-ω]/.test(spelled.replace(/[a-z]{2,}(?=\()/g, ''));
      runs.push({ source: written.replace(HELD, filled), sentence, isDoubted, before, after, hasLetters });
    }
    return runs;
  });
}
