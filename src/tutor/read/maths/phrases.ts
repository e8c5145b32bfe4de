import { call, difference, dividedBy, neg, num, power, product, quotient, sum } from '../../../expr/build.js';
import { plain, print } from '../../../expr/print.js';
import type { Expr } from '../../../expr/tree.js';
import { literalValue, symbolsOf } from '../../../expr/walk.js';
import { isStatement } from '../../../spec/statements.js';
import { anyOf, later, type Parser, several } from '../parser.js';
import { say } from '../pattern.js';
import { parsed } from './source.js';

export const times = (...factors: Expr[]): Expr => ({ kind: 'product', factors, style: 'times' });
const multiplied = (a: Expr, b: Expr): Expr =>
  literalValue(a) && symbolsOf(b).length > 0 && b.kind !== 'product' ? product(a, b) : times(a, b);

/** Of `2x` and `x²`, which are written with the same signs, "the difference" is seldom what is left of one. */
export function lookAlike(a: Expr, b: Expr): boolean {
  const marksOf = (item: Expr): string => [...new Set(plain(item).match(/\w/g))].sort().join();
  return (
    marksOf(a) === marksOf(b) && !(literalValue(a) && literalValue(b) && ![a, b].some((item) => /\^/.test(plain(item))))
  );
}

function gapBetween(a: Expr, b: Expr): Expr {
  const [first, second] = [literalValue(a), literalValue(b)];
  return first && second && first.compare(second) < 0 ? difference(b, a) : difference(a, b);
}

type Binary = (a: Expr, b: Expr) => Expr | undefined;
const isPart = (a: Expr): boolean => literalValue(a)?.isInteger === false;

const ofTwo = anyOf<Binary>(
  say`difference of`.means(difference),
  say`difference between`.as(
    ({ input }): Binary =>
      input.has('what', 'explain', 'show') ? (a, b) => (lookAlike(a, b) ? undefined : gapBetween(a, b)) : gapBetween,
  ),
  say`product of`.means(multiplied),
  say`quotient of`.means(dividedBy),
);
const ofOne = anyOf<(a: Expr) => Expr>(
  say`absolute value of`.means((a: Expr) => call('abs', a)),
  say`(opposite | additive inverse) of`.means(neg),
  say`(reciprocal | multiplicative inverse) of`.means((a: Expr) => quotient(num(1), a)),
  say`square of`.means((a: Expr) => power(a, num(2))),
  say`cube of`.means((a: Expr) => power(a, num(3))),
);
const multiple = anyOf(say`twice|double`.means(num(2)), say`thrice|triple`.means(num(3)));
const between = anyOf<Binary>(
  say`(subtracted from | less|fewer than)`.means((a: Expr, b: Expr) =>
    literalValue(a) || a.kind === 'symbol' ? difference(b, a) : undefined,
  ),
  say`(added to | more than)`.means((a: Expr, b: Expr) =>
    literalValue(a) || a.kind === 'symbol' ? sum(b, a) : undefined,
  ),
  say`[,] increased by`.means(sum),
  say`[,] decreased by`.means(difference),
  say`of`.means((a: Expr, b: Expr) =>
    isPart(a) && (b.kind !== 'sum' || b.style || b.parens) ? times(a, b) : undefined,
  ),
);
/** After a run, these join it only to a phrase, as the run takes the rest itself. */
const spokenSign = anyOf<Binary>(
  say`[,] plus`.means(sum),
  say`[,] minus`.means(difference),
  say`[,] (times | multiplied by)`.means(multiplied),
  say`[,] divided by`.means(dividedBy),
);

const isAmount = (value: Expr): boolean => !isStatement(value) && value.kind !== 'list';
const isPercent = (value: Expr): boolean => value.kind === 'call' && value.name === 'percent';
const MOST_NESTED = 4;

/** "The sum of a and b", "4 less than twice x": maths whose words give its brackets. */
export function phrasesOver(run: Parser<Expr>, depth = 0): Parser<Expr> {
  const plain = run.where(isAmount);
  const operand = depth < MOST_NESTED ? later(() => anyOf(plain, phrasesOver(run, depth + 1))) : plain;
  const named = anyOf(
    say`[the] sum|total of ${several(operand, say`(, [and] | and)`)}`.as((terms) =>
      terms.length > 1 ? sum(...terms) : undefined,
    ),
    say`[the] ${ofTwo} ${operand} [,] and ${operand}`.as((build, a, b) => build(a, b)),
    say`[the] ${ofOne} ${operand}`.as((build, a) => build(a)),
    say`${multiple} ${operand}`.as((by, a, { input, from }) => {
      const isLoose = a.kind === 'sum' && !a.parens && !a.style && input.tokens[from + 1]?.kind !== 'word';
      const [first, ...rest] = isLoose ? a.terms : [a];
      return isLoose && input.tokens[from + 2]?.gap === '' ? undefined : sum(multiplied(by, first as Expr), ...rest);
    }),
  );
  const afterComma = spokenSign.where((_, { input, from }) => input.tokens[from]?.text === ',');
  return anyOf(
    named,
    // In "the product of 7 and x, decreased by 4" the comma closes the product.
    say`${anyOf(plain, named)} ${between} ${operand}`.as((a, build, b, { input, from, to }) => {
      const isCutOff =
        depth > 0 &&
        input.tokens
          .slice(from, to)
          .some(({ text }, at, own) => text === ',' && /^(?:in|de)creased$/.test(own[at + 1]?.text ?? ''));
      return isPercent(b) || isCutOff ? undefined : build(a, b);
    }),
    say`${plain} ${spokenSign} ${named}`.as((a, build, b) => (a.kind === 'sum' && !a.parens ? undefined : build(a, b))),
    say`${named} ${afterComma} ${operand}`.as((a, build, b) => build(a, b)),
  );
}

/** With the brackets that its words stood for, as it would have been typed. */
export const asTyped = (phrase: Expr): Expr => parsed(print(phrase)) ?? phrase;
