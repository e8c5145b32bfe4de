import { or } from '../../../expr/build.js';
import type { Expr } from '../../../expr/tree.js';
import { isStatement } from '../../../spec/statements.js';
import { anyOf, type Parser, several, token } from '../parser.js';
import { say } from '../pattern.js';
import { phrasesOver } from './phrases.js';
import { run } from './run.js';

const cases = several(run.where(isStatement), say`[,] or`).map((all) => (all.length > 1 ? or(...all) : undefined));

/** One value or statement, in signs or in words. */
export const maths: Parser<Expr> = anyOf(run, phrasesOver(run), cases);
export const expression: Parser<Expr> = maths.where((item) => !isStatement(item));
export const statement: Parser<Expr> = maths.where(isStatement);

/** The name of an unknown, as it was typed. */
export const letter: Parser<string> = token(({ kind, written }) =>
  kind === 'letters' && written.length === 1 ? written : undefined,
);

const comma = say`(,|; [and] | and|&)`;

/** "a, b and c", or just one. */
export const listed = <Item>(item: Parser<Item>): Parser<readonly Item[]> => several(item, comma);
