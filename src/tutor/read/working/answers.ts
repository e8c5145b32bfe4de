// The ways of writing an answer that are not plain maths.
import { and, equation, FALSE, list, or, relation, symbol, TRUE, tuple } from '../../../expr/build.js';
import { approximate } from '../../../expr/numeric.js';
import type { Expr } from '../../../expr/tree.js';
import { contains, literalValue, sameTree, symbolsOf } from '../../../expr/walk.js';
import { isStatement } from '../../../spec/statements.js';
import { UNNAMED } from '../../problem/working.js';

type Read = (text: string) => Expr | undefined;

const NOTHING =
  /^(?:there (?:is|are) |it has |the equation has |(?:x|[a-z]) (?:=|∈|has) ?)?(?:no (?:real )?(?:solutions?|roots?|answers?|sol'?ns?)|none|no|∅|ø|\\emptyset|\\varnothing|\{ ?\}|(?:the )?empty set|impossible|inconsistent|contradiction|false)$/i;
const EVERYTHING =
  /^(?:there are |it has |true for |[a-z] (?:=|∈|is|can be) ?)?(?:(?:all|any|every) (?:real )?(?:numbers?|values?(?: of [a-z])?|reals|[a-z])|infinite(?:ly many| number of)?(?: solutions)?|always true|identity|yes|ℝ|\\mathbb\{R\})$/i;

const INTERVAL = /^([([])\s*([^,;]+?)\s*[,;]\s*([^,;]+?)\s*([)\]])$/;
const ENDLESS = /^[-+−]?(?:∞|\\infty|inf|infinity|oo)$/i;

function intervalOf(text: string, unknown: Expr, read: Read): Expr | undefined {
  const [, opening, low = '', high = '', closing] = INTERVAL.exec(text.trim()) ?? [];
  const [from, to] = [low, high].map((end) => (ENDLESS.test(end) ? null : read(end)));
  if (!opening || from === undefined || to === undefined) return undefined;
  const [above, below] = [opening === '[' ? '<=' : '<', closing === ']' ? '<=' : '<'] as const;
  if (from && to) return { kind: 'relation', ops: [above, below], sides: [from, unknown, to] };
  return from ? relation(unknown, above === '<' ? '>' : '>=', from) : to ? relation(unknown, below, to) : TRUE;
}

const allRead = (items: readonly (Expr | undefined)[]): Expr[] | undefined =>
  items.every((item) => item !== undefined) ? [...items] : undefined;

/** The parts of a text between the separators that stand outside all brackets. */
export function splitOutside(text: string, separator: RegExp): string[] {
  const parts: string[] = [];
  let from = 0;
  for (const { 0: found, index } of text.matchAll(new RegExp(separator, 'gi'))) {
    const before = text.slice(0, index);
    if ((before.match(/[([{]/g)?.length ?? 0) > (before.match(/[)\]}]/g)?.length ?? 0)) continue;
    parts.push(text.slice(from, index));
    from = index + found.length;
  }
  return [...parts, text.slice(from)].map((part) => part.trim()).filter(Boolean);
}

/** A comma that is not inside a number such as 1,200 or 0,5. */
export const COMMA = /,(?!\d)|(?<!\d),|,(?=[\d./]*[a-z(] ?.*[=<>≤≥])/;
const JOINT = new RegExp(`,? (?:or|and|&) |;|${COMMA.source}`);

/** The letter and the value of `x = 2`, `x₁ = 2` or `x = 4/2 = 2`. */
function rootIn(item: Expr): { letter: string; value: Expr } | undefined {
  if (item.kind !== 'relation' || !item.ops.every((op) => op === '=' || op === '≈')) return undefined;
  const [first, ...rest] = item.sides;
  return first?.kind === 'symbol' && symbolsOf(...rest).length === 0
    ? { letter: first.name, value: rest.at(-1) as Expr }
    : undefined;
}

function joinedItems(items: readonly Expr[], text: string): Expr[] {
  const [first] = items as [Expr];
  const [isOr, isAnd] = [/ or /i.test(text), / (?:and|&) /i.test(text)];
  if (items.every((item) => item.kind === 'list')) return [or(...items)];
  if (!items.some(isStatement)) return [list(items)];
  const letter = rootIn(first)?.letter;
  const named = items.map((item) => (letter && !isStatement(item) ? equation(symbol(letter), item) : item));
  if (!named.every(isStatement)) return [];
  const roots = named.map(rootIn);
  if (roots.every((root) => root && root.letter === letter)) {
    const values = roots.map((root) => root?.value as Expr);
    // "x = 8/2, x = 4" is two steps, and "x = 2, x = 3" two roots.
    const isStep =
      Math.abs(approximate(values[0] as Expr) - approximate(values[1] as Expr)) < 0.05 ||
      (!isTidy(values[0]) && isTidy(values[1]));
    return isStep && !isOr && !isAnd && named[1] === items[1] ? [] : [or(...named)];
  }
  if (isOr) return [or(...named)];
  const areBounds = named.every((item) => item.kind === 'relation' && /^(?:[<>]=?|!=)$/.test(item.ops.join()));
  if (!areBounds || symbolsOf(...named).length > 1) return [];
  const isSolved = named.every((item) => item.kind === 'relation' && item.sides.some(({ kind }) => kind === 'symbol'));
  return isAnd ? [and(...named)] : isSolved ? [and(...named), or(...named)] : [];
}

const isTidy = (value: Expr | undefined): boolean =>
  value !== undefined &&
  literalValue(value) !== undefined &&
  !(literalValue(value)?.isInteger && contains(value, ({ kind }) => kind === 'quotient'));

/** "No solution", "x = 2 or 3", "x ∈ (2, ∞)", "{2, 3}", "(2, 3)". Several readings if it can be read in several ways. */
export function answersIn(text: string, read: Read): Expr[] {
  if (NOTHING.test(text)) return [FALSE];
  if (EVERYTHING.test(text)) return [TRUE];
  const [, name = UNNAMED, rest = ''] = /^(?:([a-z]) ?(?:∈|\\in|in|=(?= ?\\?\{)) ?)?(.*)$/is.exec(text) ?? [];
  const unknown = symbol(name);
  const builder = /^\\?\{ ?[a-z](?: ?∈ ?\S)? ?[|:](.*?)\\?\}$/.exec(rest)?.[1];
  if (builder) return [read(builder) ?? []].flat();
  const members = /^\\?\{([^{}]*?)\\?\}$/.exec(rest)?.[1]?.split(/[,;]/).map(read);
  if (members) return allRead(members) ? [or(...members.map((each) => equation(unknown, each as Expr)))] : [];
  const intervals = allRead(splitOutside(rest, /∪|\\cup| U /).map((part) => intervalOf(part, unknown, read)));
  const pair = /^(?:\([a-z, ]+\) ?= ?)?\(([^()]*,[^()]*)\)$/.exec(text)?.[1];
  const coordinates = pair === undefined ? undefined : allRead(pair.split(',').map(read));
  const isPoint = coordinates && !coordinates.some((each) => contains(each, (node) => sameTree(node, INFINITY)));
  if (isPoint || intervals?.length)
    return [...(isPoint ? [tuple(...coordinates)] : []), ...(intervals?.length ? [or(...intervals)] : [])];
  const parts = splitOutside(text.replace(/\b([a-z])(?:_?[12]|[₁₂])(?= ?=)/g, '$1'), JOINT);
  const items = parts.length > 1 ? allRead(parts.map((part) => answersIn(part, read)[0] ?? read(part))) : undefined;
  return items ? joinedItems(items, text) : [];
}

const INFINITY: Expr = { kind: 'constant', name: 'infinity' };
