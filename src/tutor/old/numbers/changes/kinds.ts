import type { Change } from '../percent-lessons.js';

export interface Kind extends Change {
  /** Patterns for what the change is called, and for what happens in it. */
  readonly noun: string;
  readonly verb?: string;
}

export const KINDS: readonly Kind[] = [
  {
    name: 'discount',
    falls: true,
    noun: 'discount(?: coupon)?|off(?: coupon)?|mark-?down|coupon|savings?',
    verb: 'discount(?:ed|s)|mark(?:ed|s) (?:it |them )?down|sav(?:es?|ed)',
  },
  {
    name: 'decrease',
    falls: true,
    noun: 'decrease|reduction|fall|drop|loss|cut|depreciation',
    verb: 'decrease[sd]?|reduce[sd]?|f[ae]ll(?:s|en)?|drop(?:s|ped)?|depreciate[sd]?|los(?:es?|t)|(?:go|goes|went|gone) down|cuts?',
  },
  { name: 'tax', falls: false, noun: '(?:sales )?tax|vat|gst' },
  { name: 'tip', falls: false, noun: 'tip|gratuity|service charge', verb: 'tip(?:s|ped)?' },
  { name: 'markup', falls: false, noun: 'mark[- ]?up|profit|gain', verb: 'mark(?:ed|s)? (?:it |them |price )?up' },
  {
    name: 'increase',
    falls: false,
    noun: 'increase|raise|rise|growth',
    verb: 'increase[sd]?|raise[sd]?|r[io]se[sn]?|gr[eo]w[sn]?|(?:go|goes|went|gone) up',
  },
];

export const NOUN = `(?:(?:pay |price )?(?:${KINDS.map(({ noun }) => noun).join('|')}))`;
export const VERB = `(?:${KINDS.flatMap(({ verb }) => verb ?? []).join('|')})`;
export const CUE = `(?:${NOUN}|${VERB})`;

/** What it is that changes. */
export const AMOUNT =
  '(?:price|cost|bill|value|amount|salary|wage|pay|rent|population|fare|fee|weight|number|enroll?ment|attendance|membership)';
export const ORIGINAL = '(?:original|regular|normal|usual|old|full|marked|wholesale|pre-?tax|cost(?= price))';
export const FINAL = '(?:sales?|selling|discounted|reduced|new|final|current)';

/** The amount `before` a change and `after` it, the `change` itself, and its `rate` as a percent. */
export type Role = 'before' | 'after' | 'change' | 'rate';
