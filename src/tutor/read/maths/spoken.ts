import { print } from '../../../expr/print.js';
import type { Expr } from '../../../expr/tree.js';
import { count, numberInWords, ordinal } from '../numbers.js';
import { anyOf, maybe, NOTHING, Parser, type Phrase, token } from '../parser.js';
import { lexicon, say } from '../pattern.js';
import type { Token } from '../tokens.js';
import { isMathsToken, isOperator, isRelationSign, nesting } from './signs.js';
import { parsed, SPOKEN } from './source.js';

export const spokenRelation = lexicon({
  '<=': '([is] (less|smaller than or equal to) | is (at most | no|not more|greater than))',
  '>=': '([is] (greater|more|bigger|larger than or equal to) | is (at least | no|not less|fewer than))',
  '<': 'is less|smaller than',
  '>': 'is greater|more|bigger|larger than',
  '!=': '(is not equal to | does not equal)',
  '=': '([is] equal to | equal~)',
});

/** Without its "is", "less than" subtracts, unless there is nothing else to solve. */
const bareOrder = lexicon({ '<': 'less than', '>': 'greater than', '<=': 'at most', '>=': 'at least' }).where(
  (_, { input, to }) =>
    input.has('solve') &&
    !input.has('is', 'equals') &&
    !input.tokens.some(isRelationSign) &&
    input.tokens[to]?.kind !== 'letters',
);

const operator = lexicon({
  '+': 'plus',
  '-': '(minus | take away)',
  '×': '(times [by] | multiplied by)',
  '÷': 'divide|divided by',
  '/': 'over',
  [`÷${SPOKEN}`]: 'all divided by',
  [`/${SPOKEN}`]: 'all over',
});

const exponent = anyOf(
  say`squared`.means('2'),
  say`cubed`.means('3'),
  say`[raised] to the power [of] ${maybe(say`-|negative|minus`)} ${anyOf(
    count,
    token(({ kind, written }) => (kind === 'letters' || kind === 'number' ? written : undefined)),
  )}`.as((minus, size) => (minus ? `(-${size})` : `${size}`)),
  say`[raised] to the ${ordinal} [power]`.as((size) => `${size}`),
  say`[raised] to the ${count} power`.as((size) => `${size}`),
);

const inSigns = (value: Expr): string =>
  value.kind === 'number' ? print(value) : value.kind === 'sum' ? print(value) : `{${print(value)}}`;

/** What is typed as one lump after a root's name: `50x^2`, `2x+1`, `(x + 4)`. */
const lump = new Parser<string>(({ tokens }, at) => {
  let [text, depth, end] = ['', 0, at];
  for (let next = tokens[end]; isMathsToken(next) && !isRelationSign(next); next = tokens[++end]) {
    if (end > at && depth === 0 && (next.gap !== '' || nesting(next) < 0)) break;
    text += (end > at ? next.gap : '') + next.written;
    depth += nesting(next);
  }
  return end > at && depth === 0 ? [{ value: text, end }] : NOTHING;
});

const rootName = anyOf<(inside: string) => string>(
  say`(square root [of] | sqrt [of] | root | rad|radical)`.means((inside: string) => `sqrt(${inside})`),
  say`(cube|cubed root [of] | cbrt [of])`.means((inside: string) => `cbrt(${inside})`),
  say`(absolute value [of] | abs [of])`.means((inside: string) => `abs(${inside})`),
  say`${ordinal.where((index) => index > 2)} root [of]`.as((index) => (inside: string) => `root(${inside}, ${index})`),
);

/** "The square root of 50x^2" is the root of all of it, and so is `sqrt 2x+1`, where the sum has no spaces. */
const radical = say`[the] ${rootName} ${anyOf(lump, numberInWords.map(inSigns))}`
  .as((root, inside, { input: { tokens }, from, to }) => {
    const isTyped = tokens[from]?.kind === 'letters' && tokens[from + 1]?.text !== 'of';
    // In "the square root √84" the words only name the sign that follows.
    const named = tokens.findIndex(({ text }, at) => at >= from && at < to && /^(?:root|radical)$/.test(text));
    if (named >= 0 && /^(?:sqrt|cbrt|\\sqrt|[√∛])$/.test(tokens[named + 1]?.text ?? '')) return undefined;
    const isGlued = tokens[from + 1]?.gap === '' && !/^(?:root|rad)/.test(tokens[from]?.text ?? '');
    if (isTyped && (isGlued || inside.startsWith('('))) return undefined;
    const goesOn = /^(?:[-+]|plus|minus|squared|cubed)$/.test(tokens[to]?.text ?? '');
    const isGuess = /[a-z]/i.test(inside) && !inside.startsWith('(') && (inside.length > 1 || goesOn);
    const isNumbers = !/[a-z(]/i.test(inside) && /[\d.][-+*]/.test(inside);
    return { signs: root(inside), isGuess: isGuess || isNumbers };
  })
  .by(({ signs, isGuess }) => (isGuess ? { id: 'reach', read: parsed(signs) } : undefined));

/** "2 and 3/4" is one number only inside a calculation, and "1/6 and 3/8" never has one in it. */
function standsAlone(_: Expr, { input: { tokens }, from, to }: Phrase): boolean {
  const isOperation = (token: Token | undefined): boolean =>
    isOperator(token) || /^(?:x|plus|minus|times|divided|by)$/.test(token?.text ?? '');
  if (tokens[from]?.kind === 'number' && /^[/^]$/.test(tokens[from - 1]?.text ?? '')) return false;
  return (
    tokens[to - 1]?.kind === 'word' ||
    [tokens[from - 1], tokens[to]].some((token) => isOperation(token) && !isRelationSign(token))
  );
}

/** Words that stand for signs, and those signs with the spaces that they need. */
export const spoken: Parser<string> = anyOf(
  spokenRelation.map((sign) => ` ${sign} `),
  bareOrder.map((sign) => ` ${sign} `),
  operator.map((sign) => ` ${sign}${SPOKEN} `),
  exponent.map((size) => `^${size}`),
  radical.map(({ signs }) => ` ${signs}`),
  say`negative`.means(' -'),
  say`(percent | per cent | pct)`.means('%'),
  numberInWords.where(standsAlone).map((value) => ` ${inSigns(value)}`),
);
