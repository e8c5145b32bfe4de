// Tells answers from questions. The arithmetic here only sorts text: nothing that is shown rests on it.
import { approximate } from '../../expr/numeric.js';
import { parse } from '../../expr/parse.js';
import type { Expr } from '../../expr/tree.js';
import { symbolsOf } from '../../expr/walk.js';
import { unboxed } from '../blocks.js';
import { asks, asksForProof, hasFormula, hasQuantity, hasWords } from './wording.js';

const NUMBER = String.raw`[-+±]? ?[$£€]?(?:\d+ \d+/\d+|\(?\d+/\d+\)?|\d{1,3}(?:,\d{3})+(?:\.\d+)?|\d*[.,]?\d+)[½¼¾%°π]?`;
const UNIT = String.raw`(?: (?:[a-z]{2,8}|[mgsl])(?:\^?[23²³])?)?`;
const SOLVED = new RegExp(
  String.raw`^(?:(?:so|therefore|hence|∴|⇒),? ?)?([a-zA-Z]) ?(?:[=≈<>≤≥]|[<>]=) ?(${NUMBER})(?:(?:,? or |,? and |, )(?:\1 ?= ?)?${NUMBER})*\.?$`,
  'i',
);
const VALUE = new RegExp(
  String.raw`^(?:${NUMBER}${UNIT}|\(${NUMBER}, ?${NUMBER}\)|true|false|yes|no|no solutions?)\.?$`,
  'i',
);

/** The letter and the first value of a line such as `x = 4` or `x < 3`. */
export function solvedForm(text: string): { letter: string; value: string } | undefined {
  const [, letter, value] = (text.length < 80 && SOLVED.exec(text)) || [];
  return letter && value ? { letter, value } : undefined;
}

/** Whether the text is no more than a result: a number, a quantity, a point or `x = 4`. */
export const isValue = (text: string): boolean =>
  text.length < 80 && (VALUE.test(text) || text.split(/[,;] (?=[a-z] ?=)/).every(solvedForm));

/** Whether the text could be a problem all by itself. */
export function isPosed(text: string): boolean {
  // "Round brackets leave the end out" starts with a verb of ours, and asks nothing.
  const isTold =
    /^\w+ [a-z]+s (are|is|\w+) (?![\d(])/.test(text) &&
    !text.includes('?') &&
    !hasFormula(text) &&
    !/^\w+ (this|its)\b/.test(text);
  if (asksForProof(text) || (asks(text) && hasQuantity(text) && !isTold)) return true;
  if (isTold || /^(A|An|The|This) [^?]*\.$/.test(text) || /(?<![\d.,:])0\d+[a-z]/.test(text)) return false;
  const isName = /^[\w./-]*[a-z]{3}[\w./-]*$|^\d{4}-\d\d-\d\d/i.test(text);
  return !isName && !isValue(text) && (hasFormula(text) || (hasWords(text) && /\d.* \d/.test(text)));
}

/** The formula in a line, without the words before and after it. */
function formulaIn(text: string): Expr | undefined {
  if (text.length > 200) return undefined;
  const formula = unboxed(text)
    .replace(/^.*(?<![\w^)])(?!sqrt|root)[A-Za-z]{2,}(?: [a-z](?=:))?[.:]? (?=.*\d)/, '')
    .replace(/ (?:for [a-z]|[A-Za-z]{3,}\b.*)$|[\s=_?.]+$/, '')
    .replace(/(?<=\d) x (?=\d)/g, '*');
  try {
    return parse(formula);
  } catch {
    return undefined;
  }
}

const near = (a: number, b: number): boolean => Math.abs(a - b) <= 1e-9 * Math.max(1, Math.abs(a));

/** The one unknown of an equation or inequality, if it has just one. */
export function unknownOf(text: string): string | undefined {
  const formula = formulaIn(text);
  const letters = formula?.kind === 'relation' ? symbolsOf(formula) : [];
  return letters.length === 1 ? letters[0] : undefined;
}

/** Whether `answer` solves the equation in `problem`, or equals its expression. */
export function answers(problem: string, answer: string): boolean {
  const [asked, given] = [formulaIn(problem), formulaIn(solvedForm(answer)?.value ?? answer)];
  if (!asked || !given || given.kind === 'relation') return false;
  const letters = symbolsOf(asked, given);
  if (asked.kind === 'relation') {
    const values = new Map(letters.map((letter) => [letter, approximate(given)]));
    const [left = Number.NaN, right = Number.NaN] = asked.sides.map((side) => approximate(side, values));
    return letters.length === 1 && near(left, right);
  }
  return [1.37, 2.91].every((seed) => {
    const values = new Map(letters.map((letter, at) => [letter, seed + 0.53 * at]));
    return near(approximate(asked, values), approximate(given, values));
  });
}

/** Where the working starts in lines that end with a solved equation, or -1. The line before it is the problem. */
export function workingStart(lines: readonly string[]): number {
  const last = lines.at(-1) ?? '';
  const letter = solvedForm(last)?.letter;
  let start = lines.length - 1;
  const isStep = (line: string | undefined): line is string =>
    line !== undefined && !solvedForm(line) && unknownOf(line) === letter;
  if (!letter || !isStep(lines[start - 1])) return -1;
  const goesOn = (at: number): boolean => {
    const [line = '', above] = [lines[at], lines[at - 1]];
    return !hasWords(line) && answers(line, last) && isStep(above) && answers(above, last);
  };
  while (goesOn(start - 1)) start--;
  return start;
}
