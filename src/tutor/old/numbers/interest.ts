import { decimal, equation, num, power, symbol } from '../../../expr/build.js';
import { Rational } from '../../../expr/rational.js';
import type { Expr } from '../../../expr/tree.js';
import type { MathSpec } from '../../../spec/schema.js';
import { LessonBuilder } from '../lesson-builder.js';
import { NUMBER } from '../reading/words.js';
import type { Request } from '../request.js';
import { blank } from '../tasks.js';
import { math } from '../wording.js';
import { hasTwoPeople } from './cast.js';
import { HUNDRED, minus, over, percent, plus, shortAmount, times, UNKNOWN } from './numerals.js';
import { amountResult, finding } from './percent-lessons.js';
import {
  addPartSteps,
  addPercentCheck,
  addRateSteps,
  addWholeSteps,
  percentLine,
  rateOf,
  type Share,
  said,
  shareOf,
} from './percent-steps.js';
import { doubleLine } from './pictures.js';
import { isUsedUp, numberIn, pattern, QUANTITY, quantityFrom, RATE, splitStory, storyWords } from './story.js';

const BANKING =
  'when where simple interest rate principal invest invests invested investment deposit deposits deposited borrow borrows borrowed loan lent puts put account savings bank earn earns earned earning pay pays paid paying charged after over into time total amount balance value worth owe owed repay back end money long take years accrued certificate including';
const MOST_YEARS = 40n;
const AIM = 'See interest as a percent of the principal for each year.';

const yearLine = (
  unit: string | undefined,
  ...pairs: (readonly [Rational | undefined, Rational | undefined])[]
): Expr =>
  doubleLine(
    'years',
    `interest${unit ? ` (${unit})` : ''}`,
    ...pairs.map((pair) => pair.map((value) => (value ? decimal(value) : UNKNOWN))),
  );

function teachSimple(request: Request, share: Share, years: Rational, wantsTotal: boolean): MathSpec {
  const { rate, whole, part, unit } = share;
  const interest = part.mul(years);
  const within = (line: Expr): Expr => (wantsTotal ? plus(decimal(whole), line) : line);
  const overTime = (line: Expr): Expr =>
    within(times(...(line.kind === 'product' ? line.factors : [line]), decimal(years)));
  const problem = overTime(times(rateOf(rate), decimal(whole)));
  const lesson = new LessonBuilder(request, {
    title: `Simple interest on ${shortAmount(whole, unit)} at ${shortAmount(rate, '%')}`,
    problem,
    aim: AIM,
  });
  lesson.open({
    text: `Simple interest is the same every year: rate × principal × years. So this asks for ${math(problem)}.`,
    picture: percentLine(unit, [HUNDRED, whole], [rate, undefined]),
  });
  addPartSteps(lesson, share, overTime);
  lesson.step({
    title: 'Multiply by the time',
    text: `One year earns ${said(part, unit)}. The time in years is ${math(decimal(years))}, so the interest is ${said(interest, unit)}.`,
    to: within(decimal(interest)),
    picture: yearLine(unit, [Rational.ONE, part], ...(years.isOne ? [] : [[years, interest] as const])),
  });
  if (wantsTotal)
    lesson.step({
      title: 'Add the principal',
      text: 'The total is the principal with its interest.',
      to: decimal(whole.add(interest)),
    });
  addPercentCheck(lesson, shareOf(rate.mul(years), whole, unit));
  return lesson.finish(amountResult(wantsTotal ? whole.add(interest) : interest, unit));
}

export function teachCompound(
  request: Request,
  { rate, whole, unit }: Share,
  years: Rational,
  wantsTotal: boolean,
  name = 'Compound interest',
): MathSpec | undefined {
  if (!years.isInteger || years.top > MOST_YEARS) return undefined;
  const growth = Rational.ONE.add(rate.div(HUNDRED));
  const multiplier = (rate.sign < 0 ? minus : plus)(num(1), rateOf(rate.abs()));
  const within = (line: Expr): Expr =>
    wantsTotal ? line : { kind: 'sum', terms: [line, { kind: 'neg', arg: decimal(whole) }] };
  const grown = (factor: Expr): Expr => within(times(decimal(whole), power(factor, num(years))));
  const total = whole.mul(growth.pow(years.top));
  const lesson = new LessonBuilder(request, {
    title: `${name} on ${shortAmount(whole, unit)} at ${shortAmount(rate.abs(), '%')}`,
    problem: grown(multiplier),
    aim: 'See a yearly percent change as repeated multiplying.',
  });
  lesson.open({
    text: "Each year's change is a percent of what there is at the start of that year, not of the first amount.",
    picture: percentLine(unit, [HUNDRED, whole], [HUNDRED.add(rate), undefined]),
  });
  lesson.step({
    title: 'Find the multiplier',
    text: `A year turns 100% into ${math(rateOf(HUNDRED.add(rate)))}, which multiplies the amount by ${math(decimal(growth))}.`,
    to: grown(decimal(growth)),
    picture: percentLine(unit, [HUNDRED, whole], [HUNDRED.add(rate), whole.mul(growth)]),
    task: blank('What number is the amount multiplied by each year?', decimal(growth), multiplier),
  });
  lesson.step({
    title: 'Multiply once for each year',
    text: `Multiplying ${years} times over gives about ${said(total.round(2), unit)}.`,
    to: within(decimal(total)),
    picture: percentLine(unit, [HUNDRED, whole], [undefined, total.round(2)]),
  });
  if (!wantsTotal)
    lesson.step({
      title: 'Take away the principal',
      text: 'What is left is the interest.',
      to: decimal(total.sub(whole)),
    });
  const answer = wantsTotal ? total : total.sub(whole);
  return lesson.finish(amountResult(answer, unit));
}

const SOUGHT = /\b(?:total|balance|value|worth|principal|rate|time|interest)\b/i;

/** Whether one thing is asked, of the person whose loan or savings the facts describe. */
function isOneQuestion(facts: string, question: string, asks: string): boolean {
  const [isLoan, isSaving] = [/borrow/i.test(facts), /invest|deposit|savings/i.test(facts)];
  const afterFacts = question.replace(/^.*\d/, '');
  const isSecond =
    (question.match(/\b(?:find|what|how|calculate|work out)\b/gi) ?? []).length > 1 ||
    pattern(`\\band (?:the )?${SOUGHT.source}`).test(afterFacts);
  const isGiven = /\b(?:did \w+ (?:invest|deposit|borrow)|amount of the (?:loan|deposit))\b/i.test(asks);
  const isOthers = /\bbank have\b/i.test(asks) || (isLoan && /\b(?:earn|have(?! to| paid))\b/i.test(asks));
  return (
    !isSecond &&
    !(isGiven && pattern(`(?:invest|deposit|borrow)(?:s|ed)? ${QUANTITY}`).test(facts)) &&
    !isOthers &&
    !(isSaving && /\b(?:owe|repay)\b/i.test(asks)) &&
    !hasTwoPeople(`${facts} ${question}`)
  );
}

/** The rate, the principal or the time, from the interest and the other two. */
function teachBackwards(
  request: Request,
  share: Share,
  years: Rational,
  wanted: 'rate' | 'principal' | 'time',
): MathSpec {
  const { rate, whole, part, unit } = share;
  const unknown = symbol({ rate: 'p', principal: 'x', time: 't' }[wanted]);
  const yearly = [
    wanted === 'rate' ? percent(unknown) : rateOf(rate),
    wanted === 'principal' ? unknown : decimal(whole),
  ];
  const interest = part.mul(years);
  const statement = equation(times(...yearly, wanted === 'time' ? unknown : decimal(years)), decimal(interest));
  const lesson = finding(request, `Find the ${wanted} from simple interest`, unknown, statement);
  const text = `Interest is rate × principal × years. Call the ${wanted} ${math(unknown)}. Then ${math(statement)}.`;
  if (wanted === 'time') {
    lesson.open({ text, picture: percentLine(unit, [HUNDRED, whole], [rate, undefined]) });
    addPartSteps(lesson, share, (line) => equation(times(line, unknown), decimal(interest)));
    lesson.step({
      title: 'Count the years',
      text: `Each year earns ${said(part, unit)}. Divide to see how many years earn ${said(interest, unit)}.`,
      to: [over(decimal(interest), decimal(part)), decimal(years)].map((side) => equation(unknown, side)),
      picture: yearLine(unit, [Rational.ONE, part], [years, interest]),
    });
  } else {
    lesson.open({ text, picture: yearLine(unit, [years, interest], [Rational.ONE, undefined]) });
    lesson.step({
      title: 'Find the interest for one year',
      text: `Every year earns the same, so divide by ${math(decimal(years))}.`,
      to: equation(times(...yearly), decimal(part)),
      picture: yearLine(unit, [years, interest], [Rational.ONE, part]),
    });
    (wanted === 'rate' ? addRateSteps : addWholeSteps)(lesson, share, unknown);
  }
  addPercentCheck(lesson, shareOf(rate.mul(years), whole, unit));
  return lesson.finish(
    wanted === 'rate'
      ? amountResult(rate, '%')
      : wanted === 'time'
        ? amountResult(years, 'years')
        : amountResult(whole, unit),
  );
}

/** Simple interest, and compound interest added once a year. */
export function teachInterest(request: Request): MathSpec | undefined {
  const spelled = {
    ...request,
    text: request.text
      .replace(/\bt ?= ?([\d./]+)(?! ?[\d./]| (?:year|month))/i, '$1 years')
      .replace(/\b[prt] ?= ?/gi, '')
      .replace(/\bI ?= ?/, 'interest is ')
      .replace(
        /^at what rate(?: of (?:simple )?interest)? will (\S+) earn (\S+)( in .*)/i,
        'He invests $1 and earns $2 interest$3. Find the rate',
      )
      .replace(
        /^(?:in how many years|in what time|how long) will (?:it take (?:for )?)?(\S+) (?:to )?earn /i,
        'Find the time if he invests $1 and earns ',
      )
      .replace(
        /^what (?:sum|principal)(?: of money)? will earn (\S+) (?:as |in )?/i,
        'Find the principal if he earns $1 ',
      ),
  };
  const { facts, question } = splitStory(spelled);
  const words = storyWords(request, spelled.text);
  const isCompound = words.takeAll(/\bcompound(?:ed)?\b/i).length > 0;
  const rate = numberIn(words.take(pattern(RATE))?.[1]);
  words.takeAll(/\b(?:(?:per|a|each) (?:year|annum)|p\.a\b\.?|annual(?:ly)?|yearly)/i);
  const time = words.take(pattern(`(${NUMBER})[ -](?:(years?|yrs?)|months?)\\b`));
  const years = numberIn(time?.[1])?.div(Rational.of(time?.[2] ? 1 : 12));
  const earned =
    words.take(pattern(`${QUANTITY} (?:in |of )?(?:simple )?interest\\b`)) ??
    words.take(pattern(`interest (?:earned |paid )?(?:of|is|was) ${QUANTITY}`)) ??
    words.take(pattern(`\\bearn(?:s|ed)? ${QUANTITY}`));
  const lent =
    words.take(
      pattern(
        `\\b(?:invest(?:s|ed)?|deposit(?:s|ed)?|borrow(?:s|ed)?|lends|lent|puts?|on|take|(?:loan|investment|deposit|principal)(?: of| is)?|interest[:,]?|when|where|if) ${QUANTITY}`,
      ),
    ) ??
    words.take(
      pattern(`${QUANTITY} (?=(?:is |was )?(?:invested|deposited|borrowed|lent|loan|investment|deposit)\\b)`),
    ) ??
    words.take(
      pattern(`(?<!\\b(?:ha[sd]|have|pa(?:ys?|id)|back|owe[sd]?|repay|worth) [$£€₹]?[\\d.]*)${QUANTITY} (?=at\\b)`),
    );
  const [interest, principal] = [quantityFrom(earned?.[1]), quantityFrom(lent?.[1])];
  const known = [rate, years, interest?.value, principal?.value].filter((value) => value !== undefined);
  if (known.length !== 3 || known.some((value) => value.sign <= 0) || !isUsedUp(words, facts || question, BANKING))
    return undefined;
  if (isCompound && /simple/i.test(request.text)) return undefined;
  // "Each year" may describe the rate. Anywhere else it changes the question.
  if (
    /\b(?:(?:per|a|each) year|annual|yearly)/i.test(
      spelled.text.replace(/%[a-z ]*|(?:annual|yearly)(?: simple)?(?: interest)? rate/gi, ''),
    )
  )
    return undefined;
  const unit = principal?.unit ?? interest?.unit;
  const asks = (question || facts).split(/\d| on /)[0] ?? '';
  if (!isOneQuestion(facts, question, asks)) return undefined;
  const notices =
    isCompound || /simple/i.test(request.text)
      ? request.notices
      : [...request.notices, 'The interest is taken to be simple interest.'];
  const noted = { ...request, notices };

  if (rate && years && principal) {
    // What is earned is the interest, even "in total". A balance "after interest" is the whole amount.
    const wantsInterest =
      /interest|\bearn/i.test(asks) && !/\b(?:with|including|plus|and|after) (?:the )?interest/i.test(asks);
    const wantsTotal = /\b(?:total|amount|balance|value|worth|owe|repay|back|have|in the account)\b/i.test(asks);
    const isMixed = wantsInterest && /\b(?:balance|worth|value|repay|back)\b/i.test(asks);
    const asksOtherwise = isMixed || /\b(?:principal|rate|invested|borrowed|deposited|lent|long|and)\b/i.test(asks);
    if ((!wantsInterest && !wantsTotal) || asksOtherwise || /\b(?:balance|worth|total)\b/i.test(facts))
      return undefined;
    return (isCompound ? teachCompound : teachSimple)(
      noted,
      shareOf(rate, principal.value, unit),
      years,
      !wantsInterest,
    );
  }
  if (!interest || isCompound) return undefined;
  if (years && principal && /rate/i.test(asks)) {
    return teachBackwards(
      noted,
      shareOf(interest.value.div(years).div(principal.value).mul(HUNDRED), principal.value, unit),
      years,
      'rate',
    );
  }
  if (
    years &&
    rate &&
    /principal|invest|borrow|deposit/i.test(asks) &&
    !/total|value|worth|after|balance/i.test(asks)
  ) {
    return teachBackwards(
      noted,
      shareOf(rate, interest.value.div(years).div(rate).mul(HUNDRED), unit),
      years,
      'principal',
    );
  }
  const share = rate && principal && shareOf(rate, principal.value, unit);
  return share && /how long|how many years|time/i.test(asks)
    ? teachBackwards(noted, share, interest.value.div(share.part), 'time')
    : undefined;
}
