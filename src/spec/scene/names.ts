import { functionNamed, GREEK } from '../../expr/functions.js';
import type { Expr } from '../../expr/tree.js';
import { childrenOf } from '../../expr/walk.js';
import { closestWord } from '../../support/text.js';
import { Mistake, suggestion } from '../faults.js';

const RESERVED = new Set(['and', 'or', 'not', 'in', 'iff', 'on', 'true', 'false', 'pi', 'infinity', 'oo', '__proto__']);
const MOST_NODES = 20_000;
const MOST_LEVELS = 600;

export function nameFault(name: string): string | undefined {
  if (RESERVED.has(name)) return `"${name}" is a word of the claim language.`;
  return /^[A-Za-z][A-Za-z\d]*(_[A-Za-z\d]+)*'*$/.test(name) ? undefined : `"${name}" is not a name.`;
}

/** The scene's names, and each pair of one-letter capitals, so that `AB^2` is read as one segment squared. */
export function knownNames(params: Iterable<string>, objects: readonly string[]): Set<string> {
  const capitals = objects.filter((name) => /^[A-Z]$/.test(name));
  const pairs = capitals.flatMap((first) => capitals.filter((other) => other !== first).map((other) => first + other));
  return new Set([...params, ...objects, ...pairs]);
}

export const unknownObject = (name: string, names: Iterable<string>): Mistake =>
  new Mistake('unknown-object', `Nothing in the scene is called "${name}".`, suggestion(name, names), name);

/** The words of an expression that are neither the scene's nor the language's. */
export function strangeWords(source: string, known: ReadonlySet<string>): string[] {
  const unquoted = source.replace(/"(?:\\.|[^"\\])*"|\\[A-Za-z]+|\.[A-Za-z]\w*/g, ' ');
  return [...unquoted.matchAll(/[A-Za-z]\w*'*(\s*\()?/g)]
    .filter(
      ([word, bracket]) =>
        !bracket && !known.has(word) && !RESERVED.has(word) && !functionNamed(word) && !GREEK.has(word),
    )
    .map(([word]) => word)
    .filter((word) => !(/^[A-Za-z]+$/.test(word) && [...word].every((letter) => known.has(letter))));
}

/** A word that would be read as a free letter, or as several, but is surely a slip for a name in the scene. */
export function slipIn(source: string, known: ReadonlySet<string>): string | undefined {
  const longNames = [...known].filter((name) => name.length >= 3);
  if (longNames.length === 0) return undefined;
  return strangeWords(source, known).find((word) => word.length >= 3 && closestWord(word, longNames));
}

const sizes = new WeakMap<Expr, readonly [nodes: number, levels: number]>();

function sizeOf(expr: Expr): readonly [nodes: number, levels: number] {
  const children = childrenOf(expr);
  if (children.length === 0) return [1, 1];
  const size =
    sizes.get(expr) ??
    children.map(sizeOf).reduce(([n, l], [nodes, levels]) => [n + nodes, Math.max(l, levels + 1)], [1, 1]);
  sizes.set(expr, size);
  return size;
}

export const nodesIn = (exprs: readonly Expr[]): number => exprs.reduce((all, expr) => all + sizeOf(expr)[0], 0);

/** Names let a short scene double an expression again and again. */
export function limitGrowth(exprs: readonly Expr[]): void {
  if (exprs.map(sizeOf).every(([nodes, levels]) => nodes <= MOST_NODES && levels <= MOST_LEVELS)) return;
  const message = `Written out in the parameters, this is past the limit of ${MOST_NODES} terms or ${MOST_LEVELS} levels.`;
  throw new Mistake('limit-exceeded', message, 'Define it more directly.');
}
