import { unbracketed } from '../expr/build.js';
import { pretty } from '../expr/print.js';
import type { Expr } from '../expr/tree.js';
import { mapChildren } from '../expr/walk.js';
import { type LiveNumber, SLOT, slotNumber, type Caption as WrittenCaption } from '../spec/figure.js';
import { escapeHtml } from '../support/text.js';
import type { NumericProgram } from './numeric.js';
import { formatNumber } from './player/numbers.js';
import { RAISED as AS_EXPONENT, DECIMAL, DEGREES, FRACTION, type Live, OPERAND } from './player/program.js';
import { withRaised } from './raised.js';

const FORMATS = { decimal: DECIMAL, fraction: FRACTION, degrees: DEGREES, operand: OPERAND, raised: AS_EXPONENT };
const STARTS_WITH_VARIABLE = /^[A-Za-zα-ορ-ω]['′₀-₉²³]?($| [=≈<>≤≥])/;
const ENDS_IN_SIGN = /[=≈][^\S\n\t]*$/;

const italicLetters = (text: string): string =>
  text.replace(/&\w+;|\b(?:a?(?:sin|cos|tan)|log|ln|[a-z]{4,})\b|[A-Za-zα-ορ-ω]/g, (found) =>
    found.length > 1 ? found : `\`${found}`,
  );

const oneLine = (expr: Expr): string =>
  withRaised(pretty(expr))
    .split(/"((?:\\.|[^"\\])*)"/)
    .map((part, at) =>
      at % 2 && !/^[α-ω]$/.test(part) ? wordsText(part.replace(/\\(.)/g, '$1')) : italicLetters(escapeHtml(part)),
    )
    .join('');

const wordsText = (text: string): string =>
  escapeHtml(text)
    .replaceAll('`', '&#96;')
    .replace(/[\t\n]/g, ' ');

const PLACEHOLDER = '\ue000';
const isFraction = (expr: Expr): boolean => expr.kind === 'quotient' && !expr.style;

/** Maths for SVG text, with its outermost fractions stacked. */
function mathText(expr: Expr): string {
  const fractions: string[] = [];
  const lift = (node: Expr): Expr => {
    if (node.kind === 'quotient' && isFraction(node)) {
      fractions.push(`\n${oneLine(unbracketed(node.top))}\t${oneLine(unbracketed(node.bottom))}\n`);
      return { kind: 'symbol', name: PLACEHOLDER, parens: node.parens };
    }
    if (node.kind === 'power' || node.kind === 'call') return node;
    // Without a sign, 2 × ⅓ would read as a mixed number.
    const needsSign =
      node.kind === 'product' && node.factors.slice(1).some((factor) => isFraction(factor) && !factor.parens);
    return mapChildren(needsSign ? { ...node, style: node.style ?? 'times' } : node, lift);
  };
  return oneLine(lift(expr)).replaceAll(PLACEHOLDER, () => fractions.shift() ?? '');
}

/** A live number, which takes over an = or ≈ that ends the words `before` it. Returns what is left of those. */
export function liveAfter(
  before: string,
  value: { readonly expr: Expr } & Pick<LiveNumber, 'format'>,
  numbers: NumericProgram,
): [string, Live] {
  const live = [numbers.term(value.expr), FORMATS[value.format ?? 'decimal']] as const;
  return ENDS_IN_SIGN.test(before) ? [before.replace(ENDS_IN_SIGN, ''), [...live, 1]] : [before, live];
}

export function compileCaption(caption: WrittenCaption, numbers: NumericProgram): (string | Live)[] {
  const parts: (string | Live)[] = [];
  let text = '';
  const addLive = ({ live: expr, format }: LiveNumber): void => {
    const [before, live] = liveAfter(text, { expr, format }, numbers);
    const [value, style, equated] = live;
    text = typeof value === 'number' ? before + formatNumber(value, style, equated) : '';
    if (typeof value !== 'number') parts.push(before, live);
  };
  for (const part of caption) {
    if (typeof part === 'string')
      text += (part === caption[0] && STARTS_WITH_VARIABLE.test(part) ? '`' : '') + wordsText(part);
    else if ('live' in part) addLive(part);
    else if (!part.values) text += mathText(part.math);
    else
      for (const [at, piece] of mathText(part.math).split(SLOT).entries()) {
        const value = at % 2 ? part.values[slotNumber(piece)] : undefined;
        if (value) addLive(value);
        else text += piece;
      }
  }
  return [...parts, text].filter((part) => part !== '');
}
