import { pretty } from '../../../../expr/print.js';
import type { Expr } from '../../../../expr/tree.js';
import { contains, literalValue } from '../../../../expr/walk.js';
import type { Quantity } from '../../../problem.js';
import { asMixed } from '../../../solve/numbers/numerals.js';
import type { Rules } from '../../../solve/stories/ids.js';
import { isCurrencySign, knownUnits } from '../../../units.js';
import { amountOf, nameOf, quantityOf } from './quantities.js';

type Answered = Rules['answer-story'];

const LIMITS = {
  most: ['can be', 'at most'],
  least: ['must be', 'at least'],
  under: ['must be', 'less than'],
  over: ['must be', 'more than'],
};

/** No one measures 17/4 cups. */
function asMeasured(value: Expr): Expr {
  const size = value.kind === 'quotient' ? literalValue(value) : undefined;
  return size && size.floor() >= 1n ? asMixed(size) : value;
}

/** One answer as a clause: in the words of its question where the reader kept them, and else by its quantity's name. */
export function answerInWords(
  { measure, value, about }: Answered['answers'][number],
  quantities: readonly Quantity[],
  limit: Answered['limit'],
  isRounded = false,
): string {
  const quantity = quantityOf(measure, quantities);
  const { sentence = '', unit: own } = quantity ?? {};
  // "1 stickers are left" would need other words.
  const frame =
    sentence.split(/[#_]/).length === 2 && !(sentence.includes('#') && pretty(value) === '1') ? sentence : undefined;
  const [top = ''] = own?.split('/') ?? [];
  const isNamed =
    frame &&
    /^\p{L}+$/u.test(top) &&
    !knownUnits().has(top) &&
    frame.includes(top) &&
    (top === own || frame.includes(' per '));
  const unit = frame?.includes('#') || isNamed ? undefined : frame?.includes(' per ') ? own?.split('/')[0] : own;
  const isUnwieldy = (literalValue(value)?.bottom ?? 1n) > 12n || (value.kind === 'number' && isCurrencySign(own));
  const isFormula = contains(value, (node) => node.kind === 'call' && node.name !== 'sqrt');
  const amount =
    about && isUnwieldy
      ? `${amountOf(value, unit)} ≈ ${amountOf(about, unit)}`
      : about && isFormula
        ? `about ${amountOf(about, unit)}`
        : `${isRounded && !limit ? 'about ' : ''}${amountOf(own && own !== '%' ? asMeasured(value) : value, unit, !!frame)}`;
  const [verb, bound] = limit ? LIMITS[limit] : ['is', ''];
  const isBoundSaid = /\b(?:maximum|minimum|greatest|least|most|fewest|smallest|largest)\b/.test(sentence);
  if (frame) return frame.replace(/[#_]/, () => (bound && !isBoundSaid ? `${bound} ${amount}` : amount));
  return [quantity ? `the ${nameOf(quantity)}` : pretty(measure), verb, bound, amount].filter(Boolean).join(' ');
}
