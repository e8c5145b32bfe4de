import type { Convention } from '../problem.js';
import { hasUnknown, isMathsToken, isOperator, isRelationSign, nesting } from './maths/signs.js';
import type { Token } from './tokens.js';

/** Tokens with what had to be settled to get them. */
export interface Settled {
  readonly tokens: readonly Token[];
  readonly conventions: readonly Convention[];
}

export type Range = readonly [from: number, to: number];

/** The tokens outside the ranges. The one after a range stands apart from the one before it. */
export function without(tokens: readonly Token[], ranges: readonly Range[], gap: Token['gap'] = ' '): readonly Token[] {
  if (ranges.length === 0) return tokens;
  const gone = new Set(ranges.flatMap(([from, to]) => Array.from({ length: to - from }, (_, at) => from + at)));
  return tokens.flatMap((token, at) => {
    if (gone.has(at)) return [];
    const first = ranges.find(([, to]) => to === at)?.[0];
    return first === undefined || token.gap === '\n'
      ? token
      : { ...token, gap: tokens[first]?.gap === '\n' ? '\n' : gap };
  });
}

const LABEL = /^(?:\((?:[1-3]|i{1,3})\)|\[[1-3]\]|eq(?:uation)?\.?\(?[1-3]\)?[:.]|[1-3][.)]|[①②③])$/;

/** The (1), (2) that number the rows of a system, if each row has the next one. */
function rowLabels(tokens: readonly Token[], rows: number): Range[] {
  const labels: Range[] = [];
  for (let at = 0; at < tokens.length && rows > 1 && rows < 4; at++) {
    const isLeader = /^(?:\.{3,}|…|-+>|→)$/.test(tokens[at]?.text ?? '');
    const from = at + Number(isLeader);
    if (!isLeader && at > 0 && (tokens[at]?.gap === '' || (isOperator(tokens[at - 1]) && tokens[at]?.gap !== '\n')))
      continue;
    const place = labels.length + 1;
    const length = [5, 4, 3, 2, 1].find((count) => {
      const words = tokens.slice(from, from + count);
      const written = words.map(({ text }) => text).join('');
      const name = written.normalize('NFKC').replace(/^eq(?:uation)?|\W/g, '');
      const next = tokens[from + count];
      if (!LABEL.test(written) || (name !== `${place}` && name !== 'i'.repeat(place)) || words.length < count)
        return false;
      if (/^\d[.)]$/.test(written) && (!next || (place === 1 && tokens.slice(0, at).some(isRelationSign))))
        return false;
      return !next || next.kind === 'mark' || (next.gap !== '' && (next.text === '-' || !isOperator(next)));
    });
    if (!length) continue;
    labels.push([at, from + length]);
    at = from + length - 1;
  }
  return labels.length === rows ? labels : [];
}

/** A dash or a dot in front of every row. */
function bullets(tokens: readonly Token[], rows: number): Range[] {
  const found = tokens.flatMap((token, at): Range[] => {
    const opensRow = at === 0 || token.gap === '\n' || !isMathsToken(tokens[at - 1]) || /[•▪◦]/.test(token.text);
    return /^[-*•▪◦]$/.test(token.text) && opensRow && tokens[at + 1]?.gap === ' ' ? [[at, at + 1]] : [];
  });
  return found.length === rows ? found : [];
}

/** The brace in front of a system, and its partner if it has one. */
function braces(tokens: readonly Token[]): Range[] {
  return tokens.flatMap((token, at): Range[] => {
    if (!/^\\?\{$/.test(token.text) || (isMathsToken(tokens[at - 1]) && token.gap === '')) return [];
    let depth = 0;
    const end = tokens.findIndex((other, place) => {
      depth += place >= at ? nesting(other) : 0;
      return place > at && depth === 0;
    });
    const inside = tokens.slice(at, end < 0 ? undefined : end);
    if (inside.filter(isRelationSign).length < 2 || inside.some(({ text }) => text === ':')) return [];
    return [at, end].filter((place) => place >= 0).map((place) => [place, place + 1]);
  });
}

const endsTerm = (token: Token | undefined): boolean => isMathsToken(token) && !isOperator(token) && nesting(token) < 1;

/** Where the next statement starts between two relation signs: at the one gap between two terms. */
function cutBetween(tokens: readonly Token[], from: number, to: number): number | undefined {
  const middle = tokens.slice(from + 1, to);
  const stop = middle.findIndex((token) => !isMathsToken(token));
  // After a number, a full stop could have been a decimal point.
  if (
    middle[stop]?.text === '.' &&
    middle[stop - 1]?.kind === 'number' &&
    middle[stop + 1]?.gap === ' ' &&
    middle.slice(stop + 1).every(isMathsToken)
  )
    return from + stop + 2;
  if (!middle.every(isMathsToken) || middle.some(({ gap }) => gap === '\n')) return undefined;
  const gaps = middle.flatMap((token, index) => {
    const at = from + 1 + index;
    if (token.gap === '' || index === 0 || !endsTerm(tokens[at - 1])) return [];
    const [next, after] = [tokens[at + 1], tokens[at + 2]];
    const opensNegative =
      token.text === '-' && next?.gap === '' && (next.kind === 'letters' || (after?.kind === 'letters' && !after.gap));
    return token.kind === 'number' || (token.kind === 'letters' && token.text.length < 2) || opensNegative ? [at] : [];
  });
  const wide = gaps.filter((at) => (tokens[at]?.span[0] ?? 0) - (tokens[at - 1]?.span[1] ?? 0) > 1);
  return [wide, gaps].find(({ length }) => length === 1)?.[0];
}

/** `2x+y=7 x-y=2` is a system whose line break was lost. */
function runOns(tokens: readonly Token[], signs: readonly number[]): number[] {
  const letters = new Set(tokens.filter(({ kind }) => kind === 'letters').map(({ text }) => text));
  const ops = signs.map((at) => tokens[at]?.text[0]).join('');
  // In `1 < 2 x < 7` the space is inside a product.
  if (letters.size < 2 && /^(?:[<≤]{2}|[>≥]{2}|=+)$/.test(ops)) return [];
  const cuts = signs.slice(1).flatMap((to, at) => cutBetween(tokens, signs[at] as number, to) ?? []);
  const starts = [0, ...cuts];
  return starts.every((from, at) => hasUnknown(tokens.slice(from, starts[at + 1]))) ? cuts : [];
}

/** Puts each row of a system on a line of its own, without its label, bullet or brace. */
export function withRowsApart(given: readonly Token[]): Settled {
  const rows = given.filter(isRelationSign).length;
  if (rows < 2) return { tokens: given, conventions: [] };
  const marks = bullets(given, rows);
  const tokens = without(given, [...rowLabels(given, rows), ...marks, ...braces(given)], '\n');
  const signs = tokens.flatMap((token, at) => (isRelationSign(token) ? [at] : []));
  const cuts = runOns(tokens, signs);
  const conventions = cuts.map((at): Convention => {
    const sign = signs.find((place) => place > at) as number;
    return { id: 'run-on', span: [tokens[at]?.span[0] ?? 0, tokens[sign - 1]?.span[1] ?? 0] };
  });
  return {
    tokens: tokens.map((token, at) => (cuts.includes(at) ? { ...token, gap: '\n' } : token)),
    conventions: marks.some(([at]) => given[at]?.text === '-') ? [{ id: 'bullets' }, ...conventions] : conventions,
  };
}
