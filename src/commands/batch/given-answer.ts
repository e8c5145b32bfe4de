import { and, or, relation, symbol } from '../../expr/build.js';
import type { Expr } from '../../expr/tree.js';
import { contains } from '../../expr/walk.js';
import { isStatement } from '../../spec/statements.js';
import { mathsOf } from '../../tutor/read/maths/index.js';

/** One value of a source's answer. */
export interface GivenValue {
  readonly value: Expr;
  /** The unknown that it is given for. */
  readonly name?: string;
  readonly isRounded: boolean;
}

const ROUNDED = /≈|~|\b(about|approx(imately|\.)?|roughly|nearest|rounded)\b/i;

/** An answer that is a word, and no value. */
export function verdictIn(text: string): 'none' | 'all' | 'many' | 'true' | 'false' | undefined {
  if (
    /\bno (real )?(number )?(solution|root)s?\b|\b(contradiction|inconsistent|empty set)\b|^(none|∅|Ø|\{ ?\})\.?$/i.test(
      text,
    )
  )
    return 'none';
  if (
    /\b(all|any|every) (real )?(numbers?|reals|values?)\b(?! (?:except|but|less|greater))|\bidentity\b|^(all|ℝ|\(-∞, ?\+?∞\))\.?$/i.test(
      text,
    )
  )
    return 'all';
  if (/\binfinite(ly)?\b.*\bsolutions\b|^infinitely many/i.test(text)) return 'many';
  if (/^(yes|true)\b/i.test(text)) return 'true';
  return /^(no|false)($|[.,;])/i.test(text) ? 'false' : undefined;
}

/** The ways to take an answer: a comma may group thousands or be a decimal point, and working may come before a `;`. */
export function spellingsOf(given: string): string[] {
  const text = given
    .replace(/[−–]/g, '-')
    .replace(/[$£€]/g, '')
    .replace(/^(answer|ans|solution)s?[.:]\s*|\.$/gi, '')
    .trim();
  const wholes = [text, text.slice(text.lastIndexOf(';') + 1).trim()];
  const spellings = wholes.flatMap((whole) => [
    whole.replace(/(?<=\d)[, ](?=\d{3}(?!\d))/g, ''),
    whole,
    whole.replace(/(?<=\d),(?=\d)/g, '.'),
  ]);
  return [...new Set(spellings)];
}

/** Splits at commas, semicolons, "and" and "or" outside brackets. */
function piecesOf(text: string): string[] {
  const pieces = [''];
  let depth = 0;
  for (const part of text.split(/([()[\]{},;]|\b(?:and|or)\b)/)) {
    if (/^[([{]$/.test(part)) depth++;
    else if (/^[)\]}]$/.test(part)) depth--;
    if (depth === 0 && /^([,;]|and|or)$/.test(part)) pieces.push('');
    else pieces[pieces.length - 1] += part;
  }
  return pieces.map((piece) => piece.trim()).filter(Boolean);
}

const withBothSigns = (text: string): string[] =>
  /±|\+\/?-/.test(text) ? ['+', '-'].map((sign) => text.replace(/±|\+\/?-/, sign)) : [text];

/** A list of values such as `x = 3 or x = -1/2`, `(4, 2)`, `{1 ± √2}` or `12 cm`. Undefined if any of it is not one. */
export function readValues(text: string): GivenValue[] | undefined {
  const unnamed = text.replace(/^\([a-z](?:, ?[a-z])+\) ?= ?|^[a-z] ?∈ ?/i, '');
  const inside = /^[({[](.*)[)}\]]$/.exec(unnamed)?.[1] ?? '';
  const isWrapped = unnamed.startsWith('{') || (piecesOf(unnamed).length === 1 && piecesOf(inside).length > 1);
  const values: GivenValue[] = [];
  for (const piece of piecesOf(isWrapped ? inside : unnamed).flatMap(withBothSigns)) {
    const sides = piece.split(/(?<![<>!])=|≈/);
    const last = (sides.at(-1) ?? '').replace(ROUNDED, '').trim();
    const value = mathsOf(last, true);
    if (!value || isStatement(value) || contains(value, ({ kind }) => kind === 'list')) return undefined;
    values.push({ value, name: sides.length > 1 ? sides[0]?.trim() : undefined, isRounded: ROUNDED.test(piece) });
  }
  return values.length > 0 ? values : undefined;
}

/** The numbers in a sentence. */
export function numbersIn(text: string): GivenValue[] {
  if (/[\^√π=<>]|sqrt|\bpi\b/.test(text.replace(/(?<=[a-z])\^[23]\b/g, ''))) return [];
  return [...text.matchAll(/(?<![\w^.])-?(?:\d+ \d+\/\d+|\d+\/\d+|\d*\.?\d+%?)/g)].flatMap(([number]) => {
    const value = mathsOf(number);
    return value ? { value, isRounded: ROUNDED.test(text) } : [];
  });
}

function readInterval(text: string, letter: string): Expr | undefined {
  const [, opening, from = '', to = '', closing] = /^([([])(.+?)[,;](.+)([)\]])$/.exec(text.trim()) ?? [];
  const bounds: Expr[] = [];
  for (const [end, op] of [
    [from, opening === '(' ? '>' : '>='],
    [to, closing === ')' ? '<' : '<='],
  ] as const) {
    if (/∞|inf/i.test(end)) continue;
    const value = end && mathsOf(end);
    if (!value) return undefined;
    bounds.push(relation(symbol(letter), op, value));
  }
  return and(...bounds);
}

/** An inequality or an equation, in signs or as intervals of `letter`. */
export function readStatement(text: string, letter: string): Expr | undefined {
  const intervals = text
    .replace(/^[a-z] ?∈ ?/i, '')
    .split(/∪| U /)
    .map((piece) => readInterval(piece, letter));
  if (intervals.every((interval) => interval !== undefined)) return or(...intervals);
  const body = text.replace(/^\{ ?[a-z] ?[|:](.*)\}$/i, '$1');
  const pieces = piecesOf(body).map((piece) => mathsOf(piece));
  if (pieces.length === 0 || !pieces.every((piece) => piece !== undefined && isStatement(piece))) return undefined;
  const statements = pieces as Expr[];
  if (/\band\b/.test(body)) return /\bor\b/.test(body) ? undefined : and(...statements);
  return or(...statements);
}
