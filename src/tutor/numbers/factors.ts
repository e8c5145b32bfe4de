import { literalValue } from '../../expr/walk.js';
import { splitList } from '../reading/command.js';
import { readMaths } from '../reading/maths.js';
import type { Request, Topic } from '../request.js';
import { type Common, teachBothCommon } from './both-common.js';
import { teachAllFactors, teachCommon, teachIsPrime, teachPrimeFactors } from './factor-lessons.js';
import { pattern } from './story.js';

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
    pattern(`${ASK}${COMMON}(?: and (?:the )?${COMMON})?(?: of| for| between)?:? ?(.+?)(?: ?=)?$`).exec(request.text) ??
    [];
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

/** Prime factors, all factors, primes, and common factors and multiples of whole numbers. */
export const factors: Topic = {
  name: 'factors',
  teach(request) {
    const { text } = request;
    if (!/factor|prime|composite|common|divisor|\b(?:gc[fd]|hcf|lc[md])\b/i.test(text)) return undefined;
    const toFactor = wholeIn(text, PRIME_FACTORS);
    if (toFactor) return toFactor > 1n ? teachPrimeFactors(request, toFactor) : undefined;
    const toList = wholeIn(text, [`${ASK}(?:factors|divisors|factor pairs) of:? (\\d+)`]);
    if (toList) return teachAllFactors(request, toList);
    const toTest = wholeIn(text, [
      '^(?:is|(?:determine|check|decide) (?:whether|if)) (\\d+) (?:is )?(?:a )?(?:prime(?: or composite| or not)?|composite)(?: number)?',
    ]);
    const asksComposite = !/prime/i.test(text);
    if (toTest) return asksComposite && toTest === 1n ? undefined : teachIsPrime(request, toTest, asksComposite);
    return readCommon(request);
  },
};
