// What to tell of a request that was not read, or not met.
import { parse } from '../../expr/parse.js';
import { StepwiseError } from '../../support/errors.js';
import type { Demand, Span } from '../problem.js';
import { rowsOfClauses } from './clauses.js';
import { withoutFurniture } from './furniture.js';
import { isMathsToken } from './maths/signs.js';
import { Input } from './parser.js';
import { type Token, tokenise } from './tokens.js';

const tokensOf = (text: string): readonly Token[] => withoutFurniture(tokenise(text), text).tokens;

/** The words that ask for a method, a form or a rounding. */
export function wordsDemanding(text: string, demands: readonly Demand[]): Span[] {
  const [row = []] = rowsOfClauses(new Input(tokensOf(text)));
  return row.filter(({ meaning }) => demands.some((demand) => meaning.demands?.[demand])).map(({ span }) => span);
}

/** The piece of maths that all the unread tokens lie in, and what is wrong with its notation. */
export function notationFault(
  text: string,
  unread: readonly Span[],
): { maths: string; fault: StepwiseError } | undefined {
  const tokens = tokensOf(text);
  const isUnread = ({ span }: Token): boolean => unread.some(([from, to]) => from <= span[0] && span[1] <= to);
  let [from, to] = [tokens.findIndex(isUnread), tokens.findLastIndex(isUnread)];
  const isSigns = (token: Token | undefined): boolean => token?.text === '!' || isMathsToken(token);
  if (from < 0 || !tokens.slice(from, to + 1).every(isSigns)) return undefined;
  while (isSigns(tokens[from - 1])) from--;
  while (isSigns(tokens[to + 1])) to++;
  const maths = text.slice(...new Input(tokens).spanOf(from, to + 1));
  try {
    parse(maths);
    return undefined;
  } catch (fault) {
    if (!(fault instanceof StepwiseError)) throw fault;
    return { maths, fault };
  }
}

const MOST_TAILS = 3;

/** The last few clauses that hold no maths, each with all that follows it, the shortest first. */
export function tailsInWords(text: string): Span[] {
  const from = text.search(/[\d=][^\d=]*$/);
  const starts = [...text.matchAll(/(?<=[.?,]) +(?=[a-z])| (?=and )/gi)].map(({ index }) => index + 1);
  return starts
    .filter((start) => from >= 0 && start > from)
    .slice(-MOST_TAILS)
    .reverse()
    .map((start) => [start, text.search(/[.?!]*$/)]);
}

/** The word that asks for a reason or a proof. A sum is no answer to that. */
export const proofWordIn = (tokens: readonly Token[]): Token | undefined =>
  tokens.find(({ text }) => /^(?:why|prove|proof|derive)$/.test(text));

export const proofWordOf = (text: string): string | undefined => proofWordIn(tokensOf(text))?.written;
