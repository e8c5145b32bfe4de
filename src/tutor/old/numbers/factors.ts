import { literalValue } from '../../../expr/walk.js';
import { splitList } from '../reading/command.js';
import { readMaths } from '../reading/maths.js';
import { withDigits } from '../reading/number-words.js';
import type { Request, Topic } from '../request.js';
import { type Common, teachBothCommon } from './both-common.js';
import { asCommon } from './common-stories.js';
import { divisorsOf, teachAllFactors, teachCommon, teachIsPrime, teachPrimeFactors } from './factor-lessons.js';
import { teachCommonFactors, teachMultiples, teachPrimesFrom } from './number-lists.js';
import { pattern, withNotice } from './story.js';

/** Up to here trial division finds every prime. */
const LARGEST = 10n ** 10n;
const ASK =
  '^(?:(?:find|calculate|work out|compute|evaluate|determine|list|give|state|write(?: down)?|what (?:is|are)):? )?(?:all (?:of )?)?(?:the )?';
const COMMON =
  '(gc[fd]|hcf|lc[md]|(?:greatest|highest|largest|biggest) common (?:factor|divisor)|(?:least|lowest|smallest) common (?:multiple|denominator))(?: \\([a-z]{3}\\))?';
const PRIME_FACTORS = [
  `${ASK}prime (?:factor(?:s|i[sz]ation| decomposition)|decomposition)(?: of| for)?:? (\\d+)`,
  `${ASK}(?:draw |make )?(?:a )?factor tree(?: of| for)?:? (\\d+)`,
  '^(?:write|express|factori?[sz]?e?|break(?: down)?|decompose)? ?(\\d+) (?:as (?:a |the )?product of|into) (?:its )?(?:powers of (?:its )?)?prime(?:s| factors| numbers)(?: in index form)?',
  '^(?:prime )?factor(?:i[sz]e)?:? (\\d+)',
];

function readCommon(request: Request): ReturnType<Topic['teach']> {
  const [, name = '', second, listed = ''] =
    pattern(
      `${ASK}${COMMON}(?: and (?:the )?${COMMON})?(?: of| for| between)?(?: the (?:fractions|numbers))?:? ?(.+?)(?: ?=)?$`,
    ).exec(request.text) ?? [];
  const items = splitList(
    listed.replace(/^\((.*)\)$/, '$1').replace(/^[\d ]+$/, (run) => run.replaceAll(' ', ',')),
  ).map(readMaths);
  const isDenominator = /lcd|denominator/i.test(name);
  const wholes = items.map((item) => {
    const value = item && literalValue(isDenominator && item.kind === 'quotient' ? item.bottom : item);
    return value?.isInteger && value.sign > 0 && value.top <= LARGEST ? value.top : undefined;
  });
  if (wholes.length < 2 || wholes.length > 6 || !wholes.every((whole) => whole !== undefined)) return undefined;
  const first = commonNamed(name);
  if (second === undefined) return teachCommon(request, wholes, first.isGcf, first.name);
  const other = commonNamed(second);
  return other.isGcf === first.isGcf || isDenominator ? undefined : teachBothCommon(request, wholes, [first, other]);
}

function commonNamed(words: string): Common {
  const isGcf = /^[gh]|factor|divisor/i.test(words) && !/multiple|denominator/i.test(words);
  const usual = isGcf ? (/^h/i.test(words) ? 'HCF' : 'GCF') : /denominator/i.test(words) ? 'LCD' : 'LCM';
  return { isGcf, name: words.length === 3 ? words.toUpperCase() : usual };
}

function wholeIn(text: string, forms: readonly string[]): bigint | undefined {
  const digits = forms.map((form) => pattern(`${form}$`).exec(text)?.[1]).find(Boolean);
  return digits && BigInt(digits) > 0n && BigInt(digits) <= LARGEST ? BigInt(digits) : undefined;
}

/** Multiples, common factors, and the primes in a range. */
function readList(request: Request): ReturnType<Topic['teach']> {
  const numbersIn = (form: string): bigint[] =>
    pattern(`${ASK}${form}$`).exec(withDigits(request.text))?.slice(1).map(BigInt) ?? [];
  const [count, whole] = numbersIn('first (\\d{1,2}) multiples of (\\d{1,6})');
  if (count && whole) return teachMultiples(request, Number(count), whole);
  const [first, second] = numbersIn('common factors of (\\d{1,6}) and (\\d{1,6})');
  if (first && second) return teachCommonFactors(request, first, second);
  const [below] = numbersIn('prime(?:s| numbers) (?:less than|below|under) (\\d{1,3})');
  if (below) return teachPrimesFrom(request, 2n, below - 1n);
  const [from, to] = numbersIn('prime(?:s| numbers) between (\\d{1,3}) and (\\d{1,3})');
  // "Between" does not say whether the ends count, which matters only if one is prime.
  const isClear = from && to && [from, to].every((end) => divisorsOf(end).length !== 2);
  return isClear ? teachPrimesFrom(request, from + 1n, to - 1n) : undefined;
}

/** Prime factors, all factors, primes, and common factors and multiples of whole numbers. */
export const factors: Topic = {
  name: 'factors',
  teach(request) {
    const { text } = request;
    const story = /divi[ds]|together|same time|pieces/i.test(text) ? asCommon(text) : undefined;
    if (story) return readCommon(withNotice({ ...request, text: story.asked }, story.notice));
    if (!/factor|prime|composite|multiples|common|divisor|\b(?:gc[fd]|hcf|lc[md])\b/i.test(text)) return undefined;
    const toFactor = wholeIn(text, PRIME_FACTORS);
    if (toFactor) return toFactor > 1n ? teachPrimeFactors(request, toFactor) : undefined;
    const toList = wholeIn(text, [`${ASK}(?:factors|divisors|factor pairs) of:? (\\d+)`]);
    if (toList) return teachAllFactors(request, toList);
    const toTest = wholeIn(text, [
      '^(?:is|identify|classify|(?:determine|check|decide) (?:whether|if)) (\\d+) (?:is |as )?(?:a )?(?:prime(?: or composite| or not)?|composite)(?: number)?',
    ]);
    const asksComposite = !/prime/i.test(text);
    if (toTest) return asksComposite && toTest === 1n ? undefined : teachIsPrime(request, toTest, asksComposite);
    return readList(request) ?? readCommon(request);
  },
};
