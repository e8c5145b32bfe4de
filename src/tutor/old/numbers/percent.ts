import type { MathSpec } from '../../../spec/schema.js';
import { withDigits } from '../reading/number-words.js';
import type { Request, Topic } from '../request.js';
import { teachChangeStory } from './changes/story.js';
import { teachGroupStory } from './group-stories.js';
import { teachInterest } from './interest.js';
import { unitsIn } from './measures.js';
import { shortAmount } from './numerals.js';
import {
  teachNewAmount,
  teachOriginalAmount,
  teachPart,
  teachPercentChange,
  teachRate,
  teachWhole,
} from './percent-lessons.js';
import { shareOf } from './percent-steps.js';
import { teachPercentStory } from './percent-stories.js';
import {
  agreeInUnit,
  numberIn,
  pattern,
  QUANTITY,
  quantityFrom,
  RATE,
  withAmountsSpelled,
  withNotice,
} from './story.js';
import { teachYearlyChange } from './yearly-change.js';

const ASK =
  '(?:(?:find|calculate|work out|compute|evaluate|determine|solve|what (?:number |amount )?is|how much is):? )?';
const WHAT = '(?:what(?: number| amount)?|which number|how much|[xn?])';
const IS = '(?:is|equals|=)';
const PERCENT = '(?:percent(?:age)?|%)';
const IS_WHAT = `(?: ${IS}(?: ${WHAT})?)?`;
const A_NUMBER = '(?:a|an|some|the) (?:certain )?(?:number|amount)';
const FIND_IT = '[.,;]? (?:what is|find|work out) (?:it|(?:the|that) (?:number|amount|whole))';

type Reader = (request: Request, first: string, second: string) => MathSpec | undefined;

const withRate =
  (teach: typeof teachPart): Reader =>
  (request, first, second) => {
    const [rate, amount] = [numberIn(first), quantityFrom(second)];
    return rate && amount && teach(request, rate, amount.value, amount.unit);
  };
const swapped =
  (read: Reader): Reader =>
  (request, first, second) =>
    read(request, second, first);

const asRate: Reader = (request, first, second) => {
  const [part, whole] = [quantityFrom(first), quantityFrom(second)];
  if (!part || !whole) return undefined;
  if (agreeInUnit(part, whole)) return teachRate(request, part.value, whole.value, whole.unit ?? part.unit);
  const size = unitsIn(whole.unit, part.unit);
  if (!size) return undefined;
  const all = whole.value.mul(size);
  const notice = `${shortAmount(whole.value, whole.unit)} is ${shortAmount(all, part.unit)}.`;
  return teachRate(withNotice(request, notice), part.value, all, part.unit);
};
const changed = (name: string, falls: boolean): Reader =>
  withRate((request, rate, whole, unit) => teachNewAmount(request, shareOf(rate, whole, unit), { name, falls }));

/** A calculator's reading of `80 + 15%`, with a notice of the other. */
const keyed =
  (falls: boolean): Reader =>
  (request, amount, rate) => {
    const notices = [...request.notices, `${rate}% is read as ${rate}% of ${amount}, as a calculator reads it.`];
    return changed(falls ? 'decrease' : 'increase', falls)({ ...request, notices }, rate, amount);
  };

const asChange: Reader = (request, first, second) => {
  const [from, to] = [quantityFrom(first), quantityFrom(second)];
  const [asFall, asRise] = [/decrease|reduction/i, /increase/i].map((word) =>
    word.test(request.text.replace(/increase or decrease/i, '')),
  );
  if (!from || !to || !agreeInUnit(from, to)) return undefined;
  const order = to.value.compare(from.value);
  return (asFall && order > 0) || (asRise && order < 0)
    ? undefined
    : teachPercentChange(request, from.value, to.value, asFall ?? false, from.unit ?? to.unit);
};

const undone = (name: string, falls: boolean): Reader =>
  swapped(withRate((request, rate, after, unit) => teachOriginalAmount(request, rate, after, { name, falls }, unit)));

/** "50 is what percent more than 40": the amount after "than" is the 100%. */
const compared =
  (falls: boolean): Reader =>
  (request, first, second) => {
    const [to, from] = [quantityFrom(first), quantityFrom(second)];
    return from && to && agreeInUnit(from, to) && to.value.compare(from.value) === (falls ? -1 : 1)
      ? teachPercentChange(request, from.value, to.value, falls, from.unit ?? to.unit)
      : undefined;
  };

const FORMS: readonly (readonly [string, Reader])[] = [
  [`${ASK}${RATE} of ${QUANTITY}${IS_WHAT}`, withRate(teachPart)],
  [`${RATE} of ${WHAT} ${IS} ${QUANTITY}`, withRate(teachWhole)],
  [`${QUANTITY} ${IS} ${RATE} of(?: ${WHAT}| ${A_NUMBER}${FIND_IT})?`, swapped(withRate(teachWhole))],
  [`(?:if )?${RATE} of ${A_NUMBER} ${IS} ${QUANTITY}${FIND_IT}`, withRate(teachWhole)],
  [
    `(?:find|what is) the (?:number|whole|amount) (?:if|when) ${RATE}(?: of (?:it|the number))? is ${QUANTITY}`,
    withRate(teachWhole),
  ],
  [`what ${PERCENT} of ${QUANTITY} ${IS} ${QUANTITY}`, swapped(asRate)],
  [`${QUANTITY} (?:${IS} )?what ${PERCENT} of ${QUANTITY}`, asRate],
  [`what ${PERCENT} is ${QUANTITY} (?:out )?of ${QUANTITY}`, asRate],
  [`(?:(?:write|express|convert) |${ASK})${QUANTITY} as an? ${PERCENT} of ${QUANTITY}`, asRate],
  [`${QUANTITY} out of ${QUANTITY} (?:${IS} |as an? |in )?(?:what )?${PERCENT}`, asRate],
  [`${ASK}the ${PERCENT} (?:of|for) ${QUANTITY} out of ${QUANTITY}`, asRate],
  [`(?:increase|raise|mark up) ${QUANTITY} by ${RATE}`, swapped(changed('increase', false))],
  [`(?:decrease|reduce|lower|discount) ${QUANTITY} by ${RATE}`, swapped(changed('decrease', true))],
  [`${ASK}${QUANTITY} increased by ${RATE}${IS_WHAT}`, swapped(changed('increase', false))],
  [`${ASK}${QUANTITY} (?:decreased|reduced) by ${RATE}${IS_WHAT}`, swapped(changed('decrease', true))],
  [`${ASK}${RATE} (?:more|greater) than ${QUANTITY}`, changed('increase', false)],
  [`${ASK}${RATE} less than ${QUANTITY}`, changed('decrease', true)],
  [`${QUANTITY} is ${RATE} (?:more|greater) than ${WHAT}`, undone('increase', false)],
  [`${QUANTITY} is ${RATE} less than ${WHAT}`, undone('decrease', true)],
  [`${WHAT},? increased by ${RATE},? ${IS} ${QUANTITY}`, swapped(undone('increase', false))],
  [`${WHAT},? (?:decreased|reduced) by ${RATE},? ${IS} ${QUANTITY}`, swapped(undone('decrease', true))],
  [`${QUANTITY} is what ${PERCENT} (?:more|greater) than ${QUANTITY}`, compared(false)],
  [`${QUANTITY} is what ${PERCENT} less than ${QUANTITY}`, compared(true)],
  [`add ${RATE} (?:on )?to ${QUANTITY}`, changed('increase', false)],
  [`(?:take |${ASK})${RATE} off(?: of)? ${QUANTITY}`, changed('discount', true)],
  [`${ASK}${QUANTITY} ?(?:\\+|plus) ?${RATE}(?: ?=)?`, keyed(false)],
  [`${ASK}${QUANTITY} ?(?:-|minus) ?${RATE}(?: ?=)?`, keyed(true)],
  [
    `${ASK}(?:the )?${PERCENT} (?:of )?(?:change|increase or decrease|increase|decrease|reduction):? (?:from )?${QUANTITY} to ${QUANTITY}`,
    asChange,
  ],
  [
    `(?:from )?${QUANTITY} to ${QUANTITY}[,.]? (?:is what |${ASK}(?:the )?)${PERCENT} (?:change|increase|decrease)`,
    asChange,
  ],
];

export const percents: Topic = {
  name: 'percent',
  teach(asking) {
    const request = withAmountsSpelled(asking);
    if (!request.command && /^[^%]*\d\/\d[^%]* how many/i.test(request.text)) return teachGroupStory(request);
    if (!/%|percent|interest|commission|\brate\b/i.test(request.text) && request.form !== 'percent')
      return !request.command && /[$£€₹].*[$£€₹]/.test(request.text) ? teachChangeStory(request) : undefined;
    const text = withDigits(request.text)
      .replace(/^translate and solve[:.]? /i, '')
      .replace(/% ?of ?(?=[\d$£€])/i, '% of ');
    const outOf =
      request.form === 'percent'
        ? [[`(?:(?:write|express|convert) |${ASK})${QUANTITY} out of ${QUANTITY}`, asRate] as const]
        : [];
    for (const [form, read] of [...FORMS, ...outOf]) {
      const [, first, second] = pattern(`^${form}$`).exec(text) ?? [];
      if (first && second) return read(request, first, second);
    }
    if (request.command) return undefined;
    return /interest|compounded/i.test(text)
      ? teachInterest(request)
      : (teachYearlyChange(request) ?? teachPercentStory(request));
  },
};
