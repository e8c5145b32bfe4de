import { or } from '../../../expr/build.js';
import type { Expr } from '../../../expr/tree.js';
import { isStatement } from '../../../spec/statements.js';
import { unit } from '../amounts.js';
import { anyOf, Input, type Parser, several, token } from '../parser.js';
import { say } from '../pattern.js';
import { tokenise } from '../tokens.js';
import { asTyped, phrasesOver } from './phrases.js';
import { run } from './run.js';

const cases = several(run.where(isStatement), say`[,] or`).map((all) => (all.length > 1 ? or(...all) : undefined));

/** One value or statement, in signs or in words. */
export const maths: Parser<Expr> = anyOf(run, phrasesOver(run).map(asTyped), cases);
export const expression: Parser<Expr> = maths.where((item) => !isStatement(item));
export const statement: Parser<Expr> = maths.where(isStatement);

/** The name of an unknown, as it was typed. */
export const letter: Parser<string> = token(({ kind, written }) =>
  kind === 'letters' && written.length === 1 ? written : undefined,
);

const comma = say`(,|; [and] | and|&)`;

/** "a, b and c", or just one. */
export const listed = <Item>(item: Parser<Item>): Parser<readonly Item[]> => several(item, comma);

/** A text that is one value or statement and nothing else. With `mayHaveUnit`, a unit after it is passed over. */
export function mathsOf(text: string, mayHaveUnit = false): Expr | undefined {
  const input = new Input(tokenise(text));
  const whole = (parser: Parser<Expr>) => parser.at(input, 0).find(({ end }) => end === input.tokens.length)?.value;
  const named = unit.where((_, { from }) => input.tokens[from]?.kind === 'word' && input.tokens[from]?.gap === ' ');
  return whole(maths) ?? (mayHaveUnit ? whole(say`${maths} ${named}`.as((value) => value)) : undefined);
}
