import { pretty } from '../../expr/print.js';
import type { Caption } from '../figure.js';

// Estimates for text 14 units tall, drawn on one line. They err on the large side, so that a diagram leaves room.
const LINE = 16;
const RAISED_LINE = 18;
const LIVE_WIDTH = 36;
const RAISED = /[⁰¹²³⁴-⁹⁻^]/;

function charWidth(char: string): number {
  if (/[ .,:;|()il'/·]/.test(char)) return 5;
  if (RAISED.test(char)) return 6;
  return /[mwMW%+−=×÷√∛]/.test(char) ? 10.5 : 8.6;
}

/** An exponent such as (n + 1) is drawn small and raised. */
const withExponentsRaised = (text: string): string =>
  text.replace(/\^\(([\w +−/]*)\)/g, (_, exponent: string) => '²'.repeat(exponent.replaceAll(' ', '').length));

function textOf(part: Caption[number]): string | undefined {
  if (typeof part === 'string') return part;
  if (!('math' in part)) return undefined;
  return part.math.kind === 'text' ? part.math.text : withExponentsRaised(pretty(part.math));
}

export function captionWidth(caption: Caption): number {
  const widths = caption.map(textOf).flatMap((text) => (text === undefined ? LIVE_WIDTH : [...text].map(charWidth)));
  return Math.ceil(widths.reduce((all, width) => all + width, 0));
}

export const captionHeight = (caption: Caption): number =>
  caption.some((part) => RAISED.test(textOf(part) ?? '')) ? RAISED_LINE : LINE;
