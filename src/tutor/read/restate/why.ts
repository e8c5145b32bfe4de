// "Why" questions about the asker's own numbers or letters.
import { difference, num, ZERO } from '../../../expr/build.js';
import { approximate } from '../../../expr/numeric.js';
import { plain } from '../../../expr/print.js';
import { Rational } from '../../../expr/rational.js';
import type { Expr } from '../../../expr/tree.js';
import { literalValue, symbolsOf } from '../../../expr/walk.js';
import { toPolynomial } from '../../solve/algebra/polynomial.js';
import { mathsOf } from '../maths/index.js';
import { lookAlike } from '../maths/phrases.js';

/** A rule that working the sum out would only use, and not explain. Each is in the words of the lesson that does. */
function ruleBehind(maths: Expr): string | undefined {
  const isNegative = (part: Expr | undefined): boolean => !!part && literalValue(part)?.sign === -1;
  if (maths.kind === 'product' && maths.factors.length === 2 && maths.factors.every(isNegative))
    return 'a negative times a negative';
  const taken = maths.kind === 'sum' && maths.terms.length === 2 ? maths.terms[1] : undefined;
  if (taken?.kind === 'neg' && isNegative(taken.arg)) return 'subtracting a negative';
  const exponent = maths.kind === 'power' ? literalValue(maths.exponent) : undefined;
  if (!exponent || (exponent.isInteger && exponent.sign > 0)) return undefined;
  return exponent.isZero ? 'zero exponent' : exponent.isInteger ? 'negative exponents' : 'fractional exponents';
}

/** "6 ÷ 1/2 is bigger than 6", as the rule that it is a case of, if it is one. */
function ruleOfSize(claim: string): string | undefined {
  const [, typed = '', way, than] =
    /^(.+?) (?:(?:is|gives?|makes?|gets?) )?(?:an? (?:answer |number )?)?(bigger|larger|greater|more|smaller|less)(?: number| answer)?(?: than (.+))?$/i.exec(
      claim,
    ) ?? [];
  const maths = mathsOf(typed);
  const parts = maths?.kind === 'quotient' ? [maths.top, maths.bottom] : maths?.kind === 'product' ? maths.factors : [];
  const [start, by] = parts.map(literalValue);
  const compared = than === undefined ? start : literalValue(mathsOf(than) ?? ZERO);
  if (parts.length !== 2 || start?.sign !== 1 || by?.sign !== 1 || by.toNumber() >= 1 || !compared?.equals(start))
    return undefined;
  const isSmaller = /smaller|less/i.test(way ?? '');
  if (maths?.kind === 'product') return isSmaller ? 'multiplying by a number less than 1 makes it smaller' : undefined;
  return isSmaller ? undefined : 'dividing by a number less than 1 makes it bigger';
}

function areEqual(left: Expr, right: Expr): boolean {
  const values = new Map(symbolsOf(left, right).map((name, at) => [name, 1.37 + 0.61 * at]));
  const [a, b] = [approximate(left, values), approximate(right, values)];
  return Math.abs(a - b) <= 1e-12 * Math.abs(a);
}

const EQUALS =
  ' (?=(?:one|a) (?:half|third|quarter)$)| ?= ?| (?:is )?(?:equal to|the same as|equivalent to) | (?:equals?|is|makes?|gives?) ';
const NOT = " (?:is |does )?(?:not|isn['’]?t|doesn['’]?t)(?: equal(?: to)?| the same as| just)? | ?(?:≠|!=) ?";

/** Two pieces of maths with these words between them, and nothing else. */
function sidesOf(text: string, joint: string): [string, string] | undefined {
  for (const { index, 0: words } of text.matchAll(new RegExp(joint, 'gi'))) {
    const sides: [string, string] = [text.slice(0, index).trim(), text.slice(index + words.length).trim()];
    if (sides.every((side) => mathsOf(side))) return sides;
  }
  return undefined;
}

const isRecurring = (typed: string): boolean => /^0?\.\d+(?:\.\.\.|…| recurring| repeating)$/.test(typed);

const mistake = ([left, right]: [string, string]): string[] => [
  `why isn't ${left} equal to ${right}`,
  `A student says ${left} = ${right}. What went wrong?`,
  `Is ${left} = ${right}?`,
];

/** "My students think that 1/2 + 1/3 = 2/5. Show them why not." */
function onMisconception(text: string): string[] {
  const [, claim = ''] =
    /\b(?:keeps? (?:writ|say|gett|think)ing|thinks?|writes?|says?|believes?|insists?)(?: that)? (.+?)(?:[.,?!] |[.?!]?$| (?:and |so )?(?=can you|show|help|why|how))/i.exec(
      text,
    ) ?? [];
  const sides = sidesOf(claim, EQUALS);
  const [left, right] = sides?.map((side) => mathsOf(side)) ?? [];
  const isAlone = !/\d/.test(text.replace(claim, '').replace(/\b(?:year|grade) \d+|\d+th\b/gi, ''));
  return sides && left && right && isAlone && !areEqual(left, right) ? mistake(sides) : [];
}

/** "(n + 1)² − (n − 1)² is a multiple of 4" as the identity that shows it. */
function asMultiple(text: string): string | undefined {
  const [, typed = '', claim = '', factor = '2'] =
    /^(?:prove|show)(?: algebraically)? that (.+?) is (?:always )?(even|odd|(?:a multiple of|divisible by) (\d+))(?: for (?:all|any|every) (?:positive )?(?:integers?|whole numbers?)(?: values of)?(?: [a-z])?)?\.?$/i.exec(
      text,
    ) ?? [];
  const [maths, rest] = [mathsOf(typed), claim === 'odd' ? 1 : 0];
  const part =
    maths && Number(factor) > 1
      ? toPolynomial(difference(maths, num(rest)))?.scale(Rational.of(1, Number(factor)))
      : undefined;
  return part && symbolsOf(maths as Expr).length > 0 && part.terms.every(({ coefficient }) => coefficient.isInteger)
    ? `Show that ${typed} = ${factor}(${plain(part.toExpr())})${rest ? ' + 1' : ''}`
    : undefined;
}

export interface Explaining {
  readonly text: string;
  /** It names a rule, of which the request is one case. */
  readonly isGeneral?: boolean;
}

/** "What is the difference between 2x and x²?" asks whether they are the same. */
function asContrast(text: string): string | undefined {
  const [, pair = ''] = /^(?:what(?: is|['’]s) |explain |show )?the difference between (.+?)[.?]?$/i.exec(text) ?? [];
  const sides = sidesOf(pair, ' and ');
  const [left, right] = sides?.map((side) => mathsOf(side)) ?? [];
  if (!left || !right || !lookAlike(left, right)) return undefined;
  return symbolsOf(left).length > 0 ? `Are ${pair} equivalent?` : `Compare ${pair}`;
}

/** Requests whose lessons would answer a question that begins with "why". */
export function waysToExplain(request: string): Explaining[] {
  const restated = asMultiple(request) ?? asContrast(request);
  if (restated) return [{ text: restated }];
  const [, sum = ''] = /^what does (.+?) (?:really |actually )?mean\??$/i.exec(request) ?? [];
  const meant = mathsOf(sum);
  if (meant)
    return [ruleBehind(meant) ? { text: ruleBehind(meant) as string, isGeneral: true } : { text: `Work out ${sum}` }];
  const text = request
    .replace(/^(?:show|explain) (?=why )/i, '')
    .replace(/^(?:show|prove) that (?=0?\.\d+(?:\.\.\.|…))/i, 'why ')
    .replace(/^use (\D+?) to (?:show|explain) (why .+?)[.?]?$/i, '$2 using $1');
  const [, denial, claim] = /^(?:why|how come)(?: (?:is|are|does|do)(n['’]?t)?)? (.+?)[.?!]*$/i.exec(text) ?? [];
  if (!claim) return onMisconception(text).map((each) => ({ text: each }));
  const [, solved, count] = /^(.*=.*) (?:have|has) ((?:no|infinitely many) solutions?)$/.exec(claim) ?? [];
  if (count && !denial) return [{ text: `Show that ${solved} has ${count}` }];
  const ofSize = denial ? undefined : ruleOfSize(claim);
  if (ofSize) return [{ text: ofSize, isGeneral: true }];
  // "Why is 2^0 = 1 and not 0?"
  const affirmed = claim.replace(/,? (?:(?:and|but) not|instead of|rather than|and not just) .*$|, not .*$/i, '');
  const denied = denial ? sidesOf(claim, `${EQUALS}| just `) : affirmed === claim ? sidesOf(claim, NOT) : undefined;
  const sides = denied ?? (denial ? undefined : sidesOf(affirmed, EQUALS));
  const [left, right] = sides?.map((side) => mathsOf(side)) ?? [];
  if (denial && !sides) return [];
  if (!sides || !left || !right) {
    const [, typed = '', said] = /^(.+?) (?:is )?(positive|a fraction)$/.exec(affirmed) ?? [];
    const own = mathsOf(typed);
    const fits =
      own?.kind === 'power'
        ? said !== 'positive' && literalValue(own.exponent)?.sign === -1
        : own?.kind === 'product' && said === 'positive';
    const rule = own && fits ? ruleBehind(own) : undefined;
    if (rule) return [{ text: rule, isGeneral: true }];
    return [`why ${affirmed}`, ...asStatements(text, affirmed)].map((each) => ({ text: each }));
  }
  if (denied) return areEqual(left, right) ? [] : mistake(sides).map((each) => ({ text: each }));
  if (isRecurring(sides[0]) && areEqual(left, right)) return [{ text: `Write ${sides[0]} as a fraction` }];
  const shown = { text: `Show that ${sides.join(' = ')}` };
  if (!areEqual(left, right)) return [];
  const rule = ruleBehind(left);
  if (rule) return [{ text: rule, isGeneral: true }];
  const isWorkedOut =
    symbolsOf(left).length === 0 && literalValue(right) && (!literalValue(left) || /[÷×]/.test(sides[0]));
  return isWorkedOut ? [{ text: `Work out ${sides[0]}` }, shown] : [{ text: `why ${sides.join(' = ')}` }, shown];
}

/** "Why are the diagonals of a rectangle equal?" with its verb put back, in each place where it might go. */
function asStatements(question: string, claim: string): string[] {
  if (!/angle|circle|chord|tangent|parallel|quadrilateral|rhombus|kite|trapez|diagonal|bisect|square/i.test(claim))
    return [];
  const verb = /^why (is|are) /i.exec(question)?.[1];
  const bare = claim.replace(/ always\b/, '');
  if (!verb) return [`Prove that ${bare}`];
  const places = bare.matchAll(
    / (?=(?:equal|congruent|perpendicular|parallel|supplementary|similar|the same|twice|half|equidistant|a right angle|90|180|60)\b)/g,
  );
  return [...places].map(({ index }) => `Prove that ${bare.slice(0, index)} ${verb}${bare.slice(index)}`);
}
