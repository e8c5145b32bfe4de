import { enforceLimit } from '../support/limits.js';
import { Cursor } from './cursor.js';
import { ExpressionError } from './expression-error.js';
import { Grammar } from './grammar.js';
import { resolveNames } from './names.js';
import { tokenize } from './tokens.js';
import type { Expr } from './tree.js';
import { type OnAmbiguity, settleReadings } from './two-readings.js';
import { childrenOf } from './walk.js';

export { ExpressionError };

export interface ParseOptions {
  /** Names that are symbols whatever they look like, such as a scene's objects, or `e` as an unknown. */
  readonly known?: ReadonlySet<string>;
  /** Reads every run of letters as one name, and every name before a bracket as a call. */
  readonly words?: boolean;
  /** Told of each place, as in `1/2x`, `6 ÷ 2(3)`, `e^2x` or `5!=120`, that people read in two ways. */
  readonly onAmbiguity?: OnAmbiguity;
}

const NO_NAMES: ReadonlySet<string> = new Set();
/** One pair of brackets can hold a sum of negated products of powers, and so on. */
const NODES_PER_LEVEL = 5;

// `a/b/c/…` nests without brackets, and would overflow the stack of whatever walks the tree.
function limitHeight(expr: Expr, height: number): void {
  enforceLimit('nesting', height / NODES_PER_LEVEL);
  for (const child of childrenOf(expr)) limitHeight(child, height + 1);
}

function failAtLeftover(cursor: Cursor): never {
  const { text, type } = cursor.peek();
  if (type === 'operator' && /^[)\]}]$/.test(text)) cursor.fail(`This ${text} closes nothing.`);
  if (text === ',') cursor.fail('A comma has no meaning here. Write 1200 or 1.5, and join statements with "and".');
  return cursor.fail(`"${text}" was not expected here.`);
}

/** Reads a value or a statement, written in plain text, Unicode or LaTeX. */
export function parse(text: string, options: ParseOptions = {}): Expr {
  enforceLimit('expression', text.length);
  const { known = NO_NAMES, words = false, onAmbiguity = () => {} } = options;
  const named = resolveNames(tokenize(text, known, words, onAmbiguity), known, words);
  const tokens = settleReadings(named, text, onAmbiguity);
  if (tokens.length === 1) throw new ExpressionError('The expression is empty.', text, 0);

  const read = (nestBars: boolean): Expr => {
    const cursor = new Cursor(text, tokens);
    const expr = new Grammar(cursor, { known, words, nestBars, onAmbiguity }).statement();
    if (cursor.peek().type !== 'end') failAtLeftover(cursor);
    if (tokens.length > 200) limitHeight(expr, 0);
    return expr;
  };
  try {
    return read(false);
  } catch (error) {
    if (error instanceof ExpressionError && tokens.filter((token) => token.text === '|').length >= 4) return read(true);
    throw error;
  }
}
