import type { Retelling } from './stories.js';
import { SIMILAR } from './triangle-shapes.js';

const AMOUNT = '(#\\d+)';
const THREE = `${AMOUNT}, ${AMOUNT},? (?:and )?${AMOUNT}`;
const FIRST = `(?:(?:lengths of )?sides of triangle (?:are|measure)|triangle has sides(?: of)?(?: lengths?)?) ${THREE}\\.? `;
const PLACE = '(shortest|smallest|longest|largest)';
const ASK = '(?:find|what is|calculate|work out|how long is) (?:length of )?';
const BY_SIDE = new RegExp(
  `^${FIRST}(?:${PLACE} side of similar triangle (?:is|measures)|similar triangle has ${PLACE} side(?: of)?) ${AMOUNT}[.,]? ${ASK}(?:${PLACE} side|(other (?:2 )?sides))(?: of (?:similar|second) triangle)?$`,
);
const BY_FACTOR = new RegExp(
  `^${FIRST}it is enlarged (?:by|with) scale factor(?: of)? ${AMOUNT}\\. ${ASK}(?:new )?(?:${PLACE} side|(sides))(?: of (?:new|enlarged) triangle)?$`,
);
const SIZE = '(smaller|larger|bigger)(?: triangle| 1)?';
const BY_PAIR = new RegExp(
  `^(?:2 )?similar triangles have corresponding sides(?: of)? ${AMOUNT} and ${AMOUNT}\\.? (?:(?:if )?(?:another |second )?side of ${SIZE} is ${AMOUNT}[.,]? ${ASK}corresponding side of ${SIZE})$`,
);

const told = (text: string): Retelling => ({ text: `similar triangles, ${text}`, shape: SIMILAR });
const letterAt = (place = ''): string => (/^s/.test(place) ? 'p' : 'r');

/** Similar triangles whose corners have no letters, so that sides are matched by size. */
export function unnamedSimilar(text: string, sizeOf: (amount: string) => number): Retelling | undefined {
  const inOrder = (amounts: string[]): string[] => amounts.toSorted((a, b) => sizeOf(a) - sizeOf(b));
  const sides = (match: RegExpExecArray): string =>
    inOrder(match.slice(1, 4))
      .map((amount, at) => `${'abc'[at]} = ${amount}`)
      .join(', ');
  const [bySide, byFactor, byPair] = [BY_SIDE, BY_FACTOR, BY_PAIR].map((form) => form.exec(text));
  if (bySide) {
    const [stated, place = stated, length, asked] = bySide.slice(4);
    const sought = asked ? letterAt(asked) : [...'pqr'].filter((letter) => letter !== letterAt(place)).join(' and ');
    return told(`${sides(bySide)}, ${letterAt(place)} = ${length}, find ${sought}`);
  }
  if (byFactor) {
    const [factor, asked] = byFactor.slice(4);
    return told(`${sides(byFactor)}, scale factor = ${factor}, find ${asked ? letterAt(asked) : 'p, q and r'}`);
  }
  if (!byPair) return undefined;
  const [small, large] = inOrder(byPair.slice(1, 3));
  const [owner, length, asked] = byPair.slice(3);
  const [from, to] = owner === 'smaller' ? [small, large] : [large, small];
  return (owner === 'smaller') === (asked === 'smaller')
    ? undefined
    : told(`a = ${from}, b = ${length}, p = ${to}, find q`);
}
