import { ORDINAL, positionFrom } from '../reading/lists.js';
import { withDigits } from '../reading/number-words.js';

const ROWS = new RegExp(
  `^(?:an? [a-z ]+ has|there are) (?<first>\\d+) (?<things>[a-z]+) in (?:the|its) (?:first|front) row(?:,? and|\\.) each (?:following |next |subsequent )?row(?: after that)? has (?<step>\\d+) (?:more|(?<falls>fewer))(?: \\k<things>)? than the (?:previous (?:row|1)|(?:row|1) before(?: it)?)\\. how many \\k<things> are (?:there )?in the (?:(?<place>${ORDINAL}) row|first (?<count>\\d+) rows)$`,
);
const SAVINGS = new RegExp(
  `^(?<who>[a-z]+) saves [$£€₹](?<first>\\d+) (?:in )?the first (?<period>week|month)(?:,? and|\\.) each \\k<period> (?:he |she )?saves [$£€₹](?<step>\\d+) more than the (?:previous \\k<period>|\\k<period> before)\\. how much (?:does|will) (?:he|she|\\k<who>) save in the (?:(?<place>${ORDINAL}) \\k<period>|first (?<count>\\d+) \\k<period>s)$`,
);
const DIGITS = /^how many ([23])[- ]digit numbers are (?:divisible by|multiples of) (\d{1,2})$/;

/** A story of rows of seats or of growing savings, or a count of multiples, as a question about a sequence. */
export function asSequence(written: string): { text: string; notice: string } | undefined {
  const text = withDigits(written.toLowerCase());
  const rows = (ROWS.exec(text) ?? SAVINGS.exec(text))?.groups;
  if (rows) {
    const [first, step] = [Number(rows.first), Number(rows.step) * (rows.falls ? -1 : 1)];
    const last = rows.place ? positionFrom(rows.place) : Number(rows.count);
    const asked = rows.place ? `${rows.place} term` : `sum of the first ${last} terms`;
    return first + (last - 1) * step > 0
      ? {
          text: `find the ${asked} of the arithmetic sequence with a1 = ${first} and d = ${step}`,
          notice: `Each term is ${rows.period ? `what is saved in one ${rows.period}` : `the number of ${rows.things} in one row`}.`,
        }
      : undefined;
  }
  const [digits = 0, step = 0] = DIGITS.exec(text)?.slice(1).map(Number) ?? [];
  const [first, last] = [Math.ceil(10 ** (digits - 1) / step) * step, Math.floor((10 ** digits - 1) / step) * step];
  return step > 0 && last > first + 2 * step
    ? {
        text: `how many terms are there in ${first}, ${first + step}, ${first + 2 * step}, ..., ${last}`,
        notice: `The smallest such number is ${first} and the largest is ${last}.`,
      }
    : undefined;
}
