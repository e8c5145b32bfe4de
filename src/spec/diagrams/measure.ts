import { unbracketed } from '../../expr/build.js';
import { pretty } from '../../expr/print.js';
import type { Expr, QuotientNode } from '../../expr/tree.js';
import { childrenOf } from '../../expr/walk.js';
import type { Caption } from '../figure.js';

// Estimates for text 14 units tall. They err on the large side, so that a diagram leaves room.
const LINE = 16;
const RAISED_LINE = 18;
const BAR_OVERHANG = 6;
const LIVE_WIDTH = 36;
const RAISED = /[⁰¹²³⁴-⁹⁻^]/;

function charWidth(char: string): number {
  if (/[ .,:;|()il'/·]/.test(char)) return 5;
  if (RAISED.test(char)) return 6;
  return /[mwMW%+−=×÷√∛∜]/.test(char) ? 10.5 : 8.6;
}

/** An exponent such as (n + 1) is drawn small and raised. */
const withExponentsRaised = (text: string): string =>
  text.replace(/\^\(([\w +−/]*)\)/g, (_, exponent: string) => '²'.repeat(exponent.replaceAll(' ', '').length));

function textWidth(text: string): number {
  let width = 0;
  for (const char of text.includes('^') ? withExponentsRaised(text) : text) width += charWidth(char);
  return width;
}

/** The fractions that the page stacks: the outermost ones, unless they are in a power or a call. */
function stackedIn(expr: Expr): QuotientNode[] {
  if (expr.kind === 'quotient' && !expr.style) return [expr];
  return expr.kind === 'power' || expr.kind === 'call' ? [] : childrenOf(expr).flatMap(stackedIn);
}

function partWidth(part: Caption[number]): number {
  if (typeof part === 'string') return textWidth(part);
  if (!('math' in part)) return LIVE_WIDTH;
  if (part.math.kind === 'text') return textWidth(part.math.text);
  const saved = stackedIn(part.math).map((fraction) => {
    const rows = [fraction.top, fraction.bottom].map((row) => textWidth(pretty(unbracketed(row))));
    return textWidth(pretty(unbracketed(fraction))) - Math.max(...rows) - BAR_OVERHANG;
  });
  return saved.reduce((width, less) => width - less, textWidth(pretty(part.math)));
}

function partHeight(part: Caption[number]): number {
  const math = typeof part !== 'string' && 'math' in part ? part.math : undefined;
  const line = RAISED.test(math ? pretty(math) : typeof part === 'string' ? part : '') ? RAISED_LINE : LINE;
  return math && stackedIn(math).length > 0 ? 2 * line + 2 : line;
}

export const captionWidth = (caption: Caption): number =>
  Math.ceil(caption.reduce((all, part) => all + partWidth(part), 0));

export const captionHeight = (caption: Caption): number => Math.max(LINE, ...caption.map(partHeight));
