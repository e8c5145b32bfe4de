import { and, equation, implies, symbol } from '../../../expr/build.js';
import { parse } from '../../../expr/parse.js';
import { print } from '../../../expr/print.js';
import type { Expr } from '../../../expr/tree.js';
import { contains, symbolsOf } from '../../../expr/walk.js';
import { sidesOf } from '../equations/statements.js';
import { type Values, withValues } from '../equations/truth.js';
import { differInValue, type Quiz } from '../step.js';
import type { Slips } from './ids.js';
import type { Law } from './laws.js';

/** How pupils misremember a law: a piece of it as it is printed, and what they put there. */
const CONFUSIONS: readonly (readonly [piece: RegExp, instead: string, slip: Slips])[] = [
  [/= (?:180|540|720)$/, '= 360', 'other-angle-total'],
  [/= (?:90|360)$/, '= 180', 'other-angle-total'],
  [/= 180$/, '= 90', 'other-angle-total'],
  [/^(\w)\^2 \+ (\w)\^2 = (\w)\^2$/, '$1 + $2 = $3', 'sides-for-squares'],
  [/^(\w)\^2 = (\w)\^2 \+ (\w)\^2$/, '$1 = $2 + $3', 'sides-for-squares'],
  [/^(\w\^2) \+ (\w\^2) = (\w\^2)$/, '$1 + $3 = $2', 'leg-for-hypotenuse'],
  [/^(?:cos|tan)/, 'sin', 'other-ratio'],
  [/^(?:sin|tan)/, 'cos', 'other-ratio'],
  [/^(?:sin|cos)/, 'tan', 'other-ratio'],
  [/^(A = [^^]*)\/2$/, '$1', 'fraction-left-out'],
  [/^V = \d\/3\*/, 'V = ', 'fraction-left-out'],
  [/^([AV] = .*)r\^2/, '$012*r', 'doubled-for-squared'],
  [/^([AV] = )s\^(\d)$/, '$1$2*s', 'doubled-for-squared'],
  [/^([AV] = )(\w)\*(\w)\*(\w)$/, '$1$2 + $3 + $4', 'edge-for-inside'],
  [/^A = (\w)\*(\w)$/, 'A = 2*$1 + 2*$2', 'edge-for-inside'],
  [/^C = 2\*(.*)\*r$/, 'C = $1*r^2', 'inside-for-edge'],
  [/^P = 2\*(\w) \+ 2\*(\w)$/, 'P = $1*$2', 'inside-for-edge'],
  [/^P = 4\*s$/, 'P = s^2', 'inside-for-edge'],
  [/^([PS] = )2\*([\w*]+) \+ 2\*([\w*]+)$/, '$1$2 + $3', 'some-left-out'],
  [/^S = 2\*(.*) \+ 2\*(.*) \+ 2\*(.*)$/, 'S = $1 + $2 + $3', 'some-left-out'],
];

const isHardToCompare = (node: Expr): boolean =>
  node.kind === 'call' && /^(?:asin|acos|atan|cbrt|root)$/.test(node.name);

/** Which equation is true of a figure with these sizes: its law, or one that pupils take for it. */
export function lawQuiz({ rule }: Law, sizes: Values): Quiz | undefined {
  const letters = symbolsOf(rule);
  if (letters.some((letter) => !sizes[letter] || contains(sizes[letter], isHardToCompare))) return undefined;
  const figure = and(...letters.map((letter) => equation(symbol(letter), sizes[letter] as Expr)));
  const written = print(rule);
  const wrong = CONFUSIONS.filter(([piece]) => piece.test(written))
    .map(([piece, instead, slip]) => ({ taken: parse(written.replace(piece, instead)), slip }))
    .filter(({ taken }) => differInValue(...sidesOf(withValues(taken, sizes))))
    .slice(0, 2)
    .map(({ taken, slip }) => ({ claim: implies(figure, taken), slip }));
  return wrong.length > 0 ? { kind: 'choice', right: implies(figure, rule), wrong } : undefined;
}
