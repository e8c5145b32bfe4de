import { Rational } from '../../../expr/rational.js';
import type { MathSpec } from '../../../spec/schema.js';
import { withDigits } from '../reading/number-words.js';
import { shortUnit, UNIT } from '../reading/units.js';
import type { Request, Topic } from '../request.js';
import { MORE_UNITS, unitNamed, unitsIn } from './measures.js';
import { shortAmount } from './numerals.js';
import { teachRate } from './rate-lesson.js';
import { pattern, QUANTITY, type Quantity, quantityFrom, splitStory, storyWords } from './story.js';

const ANY_UNIT = `(${UNIT}|${MORE_UNITS}|[mg]\\b)`;
const MEASURE = `(${QUANTITY.slice(1, -1)}(?: ?${MORE_UNITS})?)`;
const DRAWN = 'map|model|drawing|plan|blueprint';
const SCALE_WORDS = `${DRAWN.replaceAll('|', ' ')} scale uses drawn on in to for at how many much far long wide tall high apart between distance length width height real actual life ground measures measure does do will would they them there represent represents represented by towns town cities city villages places points road river lake path room wall garden field building car house`;

const MEASURED = /\b(?:town|cit|village|road|river|lake|path|room|wall|garden|field|building|car|house)/g;
const DIRECTIONS = [/\b(?:long|length)\b/, /\b(?:wide|width)\b/, /\b(?:tall|high|height)\b/];

/** Whether the question is about the thing that was measured, in the same direction. */
function isOneLength(text: string): boolean {
  const story = text.toLowerCase();
  const { facts, question } = splitStory({ text: story });
  const [told = [], asked = []] = [facts, question].map(
    (part): string[] | undefined => part.match(MEASURED) ?? undefined,
  );
  return (
    (told.length === 0 || asked.every((thing) => told.includes(thing))) &&
    DIRECTIONS.filter((words) => words.test(story)).length <= 1
  );
}

const count = ({ value, unit = '' }: Quantity) => ({ value, noun: unit });

function teachScaling(
  request: Request,
  from: Quantity,
  to: Quantity,
  amount: Rational,
  notice?: string,
  isConversion = false,
): MathSpec | undefined {
  if ([from.value, to.value, amount].some((value) => value.sign <= 0)) return undefined;
  const notices = notice ? [...request.notices, notice] : request.notices;
  return teachRate({ ...request, notices }, count(to), count(from), amount, isConversion);
}

/** "Convert 3.5 km to m", and money at a stated rate of exchange. */
function readConversion(request: Request, text: string): MathSpec | undefined {
  const [, left, right, question = ''] =
    pattern(`^(?:(?:if |the exchange rate is )?${QUANTITY} ?(?:=|is|equals) ?${QUANTITY}[.,;] )?(.+)$`).exec(text) ??
    [];
  const direct = pattern(`^(?:(?:convert|change|write|express|what is) )?${MEASURE} (?:to|into|in) ${ANY_UNIT}$`).exec(
    question,
  );
  const turned = pattern(`^how many ${ANY_UNIT} (?:are (?:there )?in|is|in) ${MEASURE}$`).exec(question);
  const written = quantityFrom(direct?.[1] ?? turned?.[2]);
  const amount = written && { ...written, unit: unitNamed(written.unit ?? '') };
  const rate = [left, right].flatMap((side) => quantityFrom(side) ?? []);
  const named = unitNamed(direct?.[2] ?? turned?.[1] ?? '');
  const unit = named === 'pounds' ? (rate.some((side) => side.unit === '£') ? '£' : 'lb') : named;
  if (!amount?.unit || amount.unit === unit) return undefined;
  if (rate.length > 0) {
    const [from, to] = [amount.unit, unit].map((wanted) => rate.find((side) => side.unit === wanted));
    return from && to && teachScaling(request, from, to, amount.value);
  }
  const size = unitsIn(amount.unit === 'pounds' ? 'lb' : amount.unit, unit);
  if (!size) return undefined;
  const from = { value: Rational.of(size.bottom), unit: amount.unit };
  const to = { value: Rational.of(size.top), unit };
  return teachScaling(
    request,
    from,
    to,
    amount.value,
    [from.unit, unit].includes('tons') ? 'A ton is taken to be the US ton of 2000 lb.' : undefined,
    true,
  );
}

/** A length on a map or a model from the real one, or the other way round. */
function readScale(request: Request, text: string): MathSpec | undefined {
  const words = storyWords(request, text.replace(/\b2 (?=towns|cities|villages|places|points)/i, ''));
  const stated = words.take(
    pattern(
      `${QUANTITY}(?: on (?:the|a) (?:${DRAWN}))? ?(?:=|:|to|represents?|stands for|equals|for(?: every)?) ?${QUANTITY}`,
    ),
  );
  const [drawn, real] = [quantityFrom(stated?.[1]), quantityFrom(stated?.[2])];
  const measured = words.take(pattern(QUANTITY));
  const amount = quantityFrom(measured?.[1]);
  const named = words.take(pattern(`\\b(?:(?:give your answer )?in|how many) ${ANY_UNIT}`))?.[1];
  if (!drawn || !real || !measured || !amount?.unit || !words.finished(SCALE_WORDS)) return undefined;
  if (!isOneLength(text)) return undefined;
  const isDrawn = drawn.unit ? amount.unit === drawn.unit : /^(?:mm|cm|in)$/.test(amount.unit);
  // The unit says which length was given. The wording must not say otherwise.
  const before = text.slice(0, text.lastIndexOf(measured[0])).split(/[.?] /).at(-1) ?? '';
  const after = text.slice(text.lastIndexOf(measured[0])).split(/[.,?] /)[0] ?? '';
  const saysDrawn = pattern(`on (?:the|a) (?:${DRAWN})|(?:the|a) model\\b`).test(
    /^(?:how|what|find|work)/i.test(before) ? after : before + after,
  );
  const saysReal = /\b(?:real|actual)\b/i.test(/^(?:how|what|find|work)/i.test(before) ? after : before + after);
  if (isDrawn ? saysReal || (!drawn.unit && !saysDrawn) : saysDrawn && !saysReal && !drawn.unit) return undefined;
  if (isDrawn && pattern(`[.] [^.\\d]* on the (?:${DRAWN})$`).test(text)) return undefined;
  const unit = named && shortUnit(named);
  if (drawn.unit && real.unit) {
    const [from, to] = isDrawn ? [drawn, real] : [real, drawn];
    const fits = drawn.unit !== real.unit && from.unit === amount.unit && (unit ?? to.unit) === to.unit;
    return fits ? teachScaling(request, from, to, amount.value) : undefined;
  }
  if (drawn.unit || real.unit || drawn.value.sign <= 0 || real.value.compare(drawn.value) <= 0) return undefined;
  const isMetric = /m$/.test(amount.unit);
  const isFar = real.value.div(drawn.value).toNumber() >= 10_000;
  const usual = isDrawn ? (isMetric ? (isFar ? 'km' : 'm') : isFar ? 'mi' : 'ft') : isMetric ? 'cm' : 'in';
  const [small, large] = isDrawn ? [amount.unit, unit ?? usual] : [unit ?? usual, amount.unit];
  const size = unitsIn(small, large);
  if (!size || small === large) return undefined;
  const pair = [
    { value: drawn.value, unit: small },
    { value: real.value.mul(size), unit: large },
  ] as const;
  const notice = `The scale says that ${shortAmount(drawn.value, small)} stands for ${shortAmount(real.value, small)}, which is ${shortAmount(pair[1].value, large)}.`;
  return teachScaling(request, pair[isDrawn ? 0 : 1], pair[isDrawn ? 1 : 0], amount.value, notice);
}

/** Map scales, units of measure and exchange rates: each is a fixed rate between two units. */
export const scales: Topic = {
  name: 'scale',
  teach(request) {
    if (request.command || !/[a-z]{2}.* .*\d|\d.* [a-z]{2}/i.test(request.text)) return undefined;
    const text = withDigits(request.text);
    return pattern(`\\b(?:scale|${DRAWN})\\b`).test(text) ? readScale(request, text) : readConversion(request, text);
  },
};
