import { ExpressionError } from './expression-error.js';
import type { Token } from './tokens.js';

/** Told of a place that people read in two ways, perhaps with how to write the other reading. */
export type OnAmbiguity = (offset: number, advice?: string) => void;

const isSign = (token: Token | undefined, ...texts: string[]): boolean =>
  token?.type === 'operator' && texts.includes(token.text);
const isWhole = (token: Token | undefined): boolean => token?.type === 'number' && /^\d+$/.test(token.text);
const isTight = (token: Token | undefined, type: Token['type']): boolean => token?.type === type && !token.spaced;

const STARTS_A_SIDE = ['=', '!=', '<', '<=', '>', '>=', 'and', 'or', 'not', '=>', '<=>', '(', ','];

/** Each check looks at the token at `at`. It refuses, tells of a doubt, or gives tokens to stand in its place. */
interface Place {
  readonly tokens: readonly Token[];
  readonly at: number;
  readonly source: string;
  doubt(advice: string): void;
  refuse(one: string, other: string): never;
}

/** `5!=120` has a factorial in it, and `x!=3` has none. */
function bangEquals({ tokens, at, source, doubt, refuse }: Place): Token[] | undefined {
  const [before, token] = [tokens[at - 1], tokens[at] as Token];
  if (token.spaced || !source.startsWith('!=', token.offset) || !before) return undefined;
  if (before.type === 'operator' && before.text !== ')') return undefined;
  const isLoneNumber = isWhole(before) && (at === 1 || isSign(tokens[at - 2], ...STARTS_A_SIDE));
  if (before.type === 'number' && !isWhole(before)) return undefined;
  if (isLoneNumber || tokens.some((other) => isSign(other, '!'))) {
    doubt('For "is not equal to", write ≠ or put a space before !=.');
    return [
      { ...token, text: '!' },
      { ...token, text: '=', offset: token.offset + 1 },
    ];
  }
  if (!tokens.some(({ type }) => type === 'name')) {
    const [left, right] = [source.slice(0, token.offset).trim(), source.slice(token.offset + 2).trim()];
    refuse(`${left}! = ${right}`, `${left} != ${right}`);
  }
  if (before.text === ')' || /^[kmn]$/.test(before.text)) doubt('For a factorial, put a space between ! and =.');
  return undefined;
}

function doubleBang({ tokens, at, refuse }: Place): undefined {
  if (!isSign(tokens[at + 1], '!', '!=') || tokens[at + 1]?.spaced) return;
  const n = tokens[at - 1]?.type === 'operator' ? 'n' : tokens[at - 1]?.text;
  refuse(`the double factorial ${n}*(${n} - 2)*(${n} - 4)*…`, `(${n}!)!`);
}

/** In programs `10 % 3` is a remainder. */
function percent({ tokens, at, doubt, refuse }: Place): undefined {
  const [before, token, after] = [tokens[at - 1], tokens[at] as Token, tokens[at + 1]];
  if (!before || !after || !(after.type === 'number' || after.type === 'name' || isSign(after, '('))) return;
  const [a, b] = [before, after].map(({ type, text }) => (type === 'operator' ? '(…)' : text));
  if (after.type === 'number' || (token.spaced && after.spaced)) refuse(`mod(${a}, ${b})`, `${a}% * ${b}`);
  if (before.type !== 'number') doubt(`For a remainder, write mod(${a}, ${b}).`);
}

/** An exponent without brackets ends at its first number or letter, although `e^2x` is often meant to go on. */
function exponent({ tokens, at, doubt }: Place): undefined {
  const start = isSign(tokens[at + 1], '-') ? at + 2 : at + 1;
  const [base, first, next] = [tokens[at - 1], tokens[start], tokens[start + 1]];
  if (!base || !first || first.type === 'operator' || next?.spaced) return;
  const isFixedBase = base.type === 'number' || base.text === 'e';
  const runsOn = next?.type === 'name' && (isFixedBase || first.type === 'name' || next.text === 'n');
  const isRoot = first.text === '1' && isSign(next, '/') && isTight(tokens[start + 2], 'number');
  if (runsOn || isRoot) doubt('Put brackets round the whole exponent if it is meant to go on.');
  else if (isSign(next, '^')) doubt('Powers are worked out from the top. Add brackets if you meant the other way.');
}

function number({ tokens, at, doubt }: Place): undefined {
  const { text } = tokens[at] as Token;
  const [, digits, sign, tens] = /^(\d{1,2})e([-+])(\d)$/.exec(text) ?? [];
  if (digits)
    doubt(`${text} is ${digits} × 10^${sign}${tens}. With Euler's number, write ${digits}*e ${sign} ${tens}.`);
  const [opens, inside, closes] = tokens.slice(at + 1, at + 4);
  if (/^\d*\.\d+$/.test(text) && isSign(opens, '(') && !opens?.spaced && isWhole(inside) && isSign(closes, ')'))
    doubt(`For a repeating decimal, write ${text}\\overline{${inside?.text}}.`);
}

const CHECKS = new Map<string, (place: Place) => Token[] | undefined>([
  ['!=', bangEquals],
  ['!', doubleBang],
  ['%', percent],
  ['^', exponent],
]);

/** Gives notation that people read in two ways its usual meaning and tells of it, or refuses it with both readings. */
export function settleReadings(tokens: readonly Token[], source: string, onAmbiguity: OnAmbiguity): Token[] {
  const settled: Token[] = [];
  tokens.forEach((token, at) => {
    const check = token.type === 'number' ? number : token.type === 'operator' ? CHECKS.get(token.text) : undefined;
    const others = check?.({
      tokens,
      at,
      source,
      doubt: (advice) => onAmbiguity(token.offset, advice),
      refuse(one, other) {
        const message = `This can be read as ${one} or as ${other}. Write out the one that you mean.`;
        throw new ExpressionError(message, source, token.offset);
      },
    });
    if (others) settled.push(...others);
    else settled.push(token);
  });
  return settled;
}
