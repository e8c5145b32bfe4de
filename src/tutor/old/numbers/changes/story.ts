import { decimal } from '../../../../expr/build.js';
import type { Rational } from '../../../../expr/rational.js';
import type { MathSpec } from '../../../../spec/schema.js';
import type { Request } from '../../request.js';
import { teachCalculation } from '../arithmetic.js';
import { HUNDRED, minus, plus, shortAmount } from '../numerals.js';
import {
  teachNewAmount,
  teachOriginalAmount,
  teachPart,
  teachPercentChange,
  teachRate,
  teachWhole,
} from '../percent-lessons.js';
import { shareOf } from '../percent-steps.js';
import { agreeInUnit, pattern, type Quantity, withNotice } from '../story.js';
import { KINDS, type Kind, NOUN, type Role, VERB } from './kinds.js';
import { isRateOfChange, mayBeOutcome, roleOf, rolesAsked } from './roles.js';
import { tell } from './telling.js';

const ANY_CHANGE: Kind = { name: 'change', falls: false, noun: 'change' };

/** The one change that a story tells of. "Reduced" may go with "discount", but a tax may not go with a tip. */
function kindIn(text: string): Kind | undefined {
  const named = KINDS.filter(({ noun, verb = noun }) => pattern(`\\b(?:${noun}|${verb})\\b`).test(text));
  const [kind = ANY_CHANGE] = named;
  const isReduced = named.map(({ name }) => name).join() === 'discount,decrease';
  // In "the discount fell by 5%" it is the discount that changes.
  if (named.length > 1 && (!isReduced || pattern(`(?:${kind.noun})(?: rate)?(?: is| was)? (?:${VERB}|#)`).test(text)))
    return undefined;
  // Tax is added to a price but taken from an income, and saving part of an income is no discount.
  const isIncome = /earn|salary|wage/.test(text);
  const isPrice = /cost|price|bu(?:y|ght)|bought|bill|purchase|total|paid|plus|sales|vat|gst|tax on/.test(text);
  return (isIncome && /tax|discount|tip/.test(kind.name)) || (kind.name === 'tax' && !isPrice) ? undefined : kind;
}

/** A discount is taken from the marked price, and a profit or loss is made on the cost price. Neither tells of the other. */
function isOnOtherPrice(text: string, kind: Kind): boolean {
  const isTrade = /\b(?:profit|gain|loss)\b/.test(text) || kind.name === 'markup';
  if (isTrade) return /\b(?:marked|regular|normal|usual) price/.test(text);
  return kind.name === 'discount' && /\bcost price|wholesale/.test(text);
}

/** The question without the facts that it carries along, as "on a $250 bike if the rate is 6%". */
function questionIn(text: string): string | undefined {
  const at =
    /(?:^|(?<=[.,;:] )|(?<=[#\d%] |off ))(?:(?:so|then) )?(?=what|how|find|calculate|work out|determine|compute|by what)/.exec(
      text,
    );
  const asked = at ? text.slice(at.index + at[0].length) : undefined;
  return asked?.replace(/ (?:if|when) .*[#%].*| (?:on|for|of) #\d.*| from #\d to #\d$/, '').replace(/% (?=\w)/, '');
}

/** With no question, "15% tip on $40" asks for the tip, and "$40 plus 15% tip" for the total. */
function impliedBy(text: string): Role[] | undefined {
  const bare = text.replace(/^(?:what is|how much is|find|calculate|work out) /, '');
  if (pattern(`^% (?!off)${NOUN} (?:on|for|of) #0(?: @| bill| purchase)?$`).test(bare)) return ['change'];
  return pattern(
    `^(?:#0(?: @| bill)?,? (?:(?:plus|with) % ${NOUN}|% off)|% off(?: of)? #0(?: @)?|add % ${NOUN} to #0)$`,
  ).test(bare)
    ? ['after']
    : undefined;
}

const taking = (request: Request, { value, unit }: Quantity, role: Role, { name }: Kind): Request =>
  withNotice(request, `${shortAmount(value, unit)} is taken to be the amount ${role} the ${name}.`);

function teachFromRate(
  request: Request,
  kind: Kind,
  rate: Rational,
  { value, unit }: Quantity,
  role: Role,
  asked: string,
): MathSpec | undefined {
  switch (`${role}: ${asked}`) {
    case 'before: change':
      return teachPart(request, rate, value, unit);
    case 'before: after':
    case 'before: change,after':
      return teachNewAmount(request, shareOf(rate, value, unit), kind, asked !== 'after');
    case 'after: before':
    case 'after: change':
      return teachOriginalAmount(request, rate, value, kind, unit, asked === 'change');
    case 'change: before':
      return teachWhole(request, rate, value, unit);
    default:
      return undefined;
  }
}

function teachFromAmounts(
  request: Request,
  kind: Kind,
  known: ReadonlyMap<Role, Rational>,
  asked: string,
  unit?: string,
): MathSpec | undefined {
  const [before, after, change] = (['before', 'after', 'change'] as const).map((role) => known.get(role));
  const isSigned = kind === ANY_CHANGE || /(?:percent(?:age)?|%) (?:of )?change/i.test(request.text);
  if (before && after) {
    const falls = after.compare(before) < 0;
    if ((kind !== ANY_CHANGE && kind.falls !== falls) || (asked !== 'rate' && (asked !== 'change,rate' || isSigned)))
      return undefined;
    return teachPercentChange(request, before, after, falls && !isSigned, unit, asked !== 'rate');
  }
  const base = before ?? after;
  if (change && base && kind !== ANY_CHANGE && asked === (before ? 'after' : 'before')) {
    const isTaken = kind.falls === (before !== undefined);
    const notice = `The ${kind.name} is an amount, not a percent, so ${isTaken ? 'subtract' : 'add'} it.`;
    return isTaken && change.compare(base) >= 0
      ? undefined
      : teachCalculation(withNotice(request, notice), (isTaken ? minus : plus)(decimal(base), decimal(change)), unit);
  }
  if (!change || asked !== 'rate' || kind === ANY_CHANGE || (isSigned && kind.falls)) return undefined;
  if (before) return teachRate(request, change, before, unit);
  const start = after?.[kind.falls ? 'add' : 'sub'](change);
  if (!after || !start) return undefined;
  const sum = `${shortAmount(after, unit)} ${kind.falls ? '+' : '−'} ${shortAmount(change, unit)} = ${shortAmount(start, unit)}`;
  return teachPercentChange(
    withNotice(request, `Before the ${kind.name} it was ${sum}.`),
    start,
    after,
    kind.falls,
    unit,
  );
}

/** A discount, tax, tip, markup, rise or fall. Two of its four numbers are given, and the question asks for others. */
export function teachChangeStory(request: Request): MathSpec | undefined {
  const { text = '', rate, amounts: [first, second] = [] } = tell(request.text) ?? {};
  const kind = first && kindIn(text);
  if (!first || !kind || isOnOtherPrice(text, kind)) return undefined;
  const implied = impliedBy(text);
  const asked = (implied ?? rolesAsked(questionIn(text) ?? '', kind))?.join();
  const role = implied ? 'before' : roleOf(text, 0, kind);
  if (!asked || !role) return undefined;
  // Only a question about the new amount shows that a plain price is the old one.
  const isUnsettled = (own: string | undefined, at: number): boolean =>
    own === 'price' && !asked.includes('after') && mayBeOutcome(text, at, kind);
  if (rate) {
    if (isUnsettled(role, 0)) return undefined;
    if (!isRateOfChange(text) || (kind.falls && rate.compare(HUNDRED) > 0)) return undefined;
    if (role !== 'open') return teachFromRate(request, kind, rate, first, role === 'price' ? 'before' : role, asked);
    const taken = asked === 'before' ? 'after' : 'before';
    const isSettled = asked === 'before' || /total|sale|new|final|pay/.test(questionIn(text) ?? '');
    return !isSettled || asked === 'change'
      ? undefined
      : teachFromRate(taking(request, first, taken, kind), kind, rate, first, taken, asked);
  }
  const other = roleOf(text, 1, kind);
  if (!second || !other || role === 'open' || other === 'open' || !agreeInUnit(first, second)) return undefined;
  if ((other === 'change' && isUnsettled(role, 0)) || (role === 'change' && isUnsettled(other, 1))) return undefined;
  // A plain price is whichever of the two the other amount is not.
  const settled = (own: Role | 'price', beside: Role | 'price'): Role =>
    own !== 'price' ? own : beside === 'before' ? 'after' : 'before';
  const known = new Map([
    [settled(role, other), first.value],
    [settled(other, role), second.value],
  ]);
  // A plain price is not known to be the one before a discount "with" which it is sold.
  if (/with #\d (?:discount|off)/.test(text) && !asked.includes('rate')) return undefined;
  const price = [role, other].includes('price') && known.has('change') ? known.get('before') : undefined;
  return teachFromAmounts(
    price ? taking(request, { ...first, value: price }, 'before', kind) : request,
    kind,
    known,
    asked,
    first.unit ?? second.unit,
  );
}
