import type { Token } from '../tokens.js';

const RELATION = /^(?:[=<>≤≥≠⩽⩾]|[<>!]=|=[<>]|\\(?:[lg]eq?|neq?|[lg]t|[lg]eqslant))$/;
const OPERATOR = /^(?:[-+*/×÷·⋅^±]|\\(?:times|div|cdot|pm))$/;
/** Signs that prose has, and maths has not. */
const PROSE_SIGN = /^(?:[$£€¥₹¢&#@□▪◦→ⓐ-ⓩ①-⑨]|-+>|_{2,}|\.{4,})$/;

export const isRelationSign = (token: Token | undefined): boolean => RELATION.test(token?.text ?? '');
/** It needs something on its right. */
export const isOperator = (token: Token | undefined): boolean =>
  OPERATOR.test(token?.text ?? '') || isRelationSign(token);

export const isMathsToken = (token: Token | undefined): token is Token =>
  token !== undefined && token.kind !== 'word' && token.kind !== 'mark' && !PROSE_SIGN.test(token.text);

/** +1 for a bracket that opens, and −1 for one that closes. */
export const nesting = ({ text }: Token): number => (/^\\?[([{]$/.test(text) ? 1 : /^\\?[)\]}]$/.test(text) ? -1 : 0);

/** A letter that is neither the word "a" or "I" nor a times sign. */
export const isUnknownAt = (tokens: readonly Token[], at: number): boolean => {
  const [before, token, after] = [tokens[at - 1], tokens[at], tokens[at + 1]];
  if (token?.kind !== 'letters' || token.text.length > 1) return false;
  if (token.text === 'x') return !(before?.kind === 'number' && after?.kind === 'number');
  return !(/^[ai]$/.test(token.text) && after?.kind === 'word' && !isOperator(before) && token.gap !== '');
};

export const hasUnknown = (tokens: readonly Token[]): boolean => tokens.some((_, at) => isUnknownAt(tokens, at));
