import { unbracketed } from '../expr/build.js';
import { pretty } from '../expr/print.js';
import type { Expr } from '../expr/tree.js';
import { mapChildren } from '../expr/walk.js';
import type { Live as LiveValue } from '../spec/checked.js';
import type { Caption as WrittenCaption } from '../spec/figure.js';
import { escapeHtml } from '../support/text.js';
import type { NumericProgram } from './numeric.js';
import { formatNumber } from './player/numbers.js';
import { DECIMAL, DEGREES, FRACTION, type Live } from './player/program.js';

const FORMATS = { decimal: DECIMAL, fraction: FRACTION, degrees: DEGREES };
const PLAIN = '0123456789+−abcdefghijklmnoprstuvwxyz';
const RAISED = '⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻ᵃᵇᶜᵈᵉᶠᵍʰⁱʲᵏˡᵐⁿᵒᵖʳˢᵗᵘᵛʷˣʸᶻ';
const STARTS_WITH_VARIABLE = /^[A-Za-zα-ορ-ω]['′₀-₉²³]?($| [=≈<>≤≥])/;
const ENDS_IN_SIGN = /[=≈]\s*$/;

function raise(written: string, inBrackets?: string, bare?: string): string {
  const raised = [...(inBrackets ?? bare ?? '').replaceAll(' ', '')].map((sign) =>
    sign === '/' ? 'ᐟ' : sign === '×' || sign === '·' ? '˙' : RAISED[PLAIN.indexOf(sign)],
  );
  return raised.includes(undefined) ? written : raised.join('');
}

const italicLetters = (text: string): string =>
  text.replace(/&\w+;|\b(?:a?(?:sin|cos|tan)|log|ln|[a-z]{4,})\b|[A-Za-zα-ορ-ω]/g, (found) =>
    found.length > 1 ? found : `\`${found}`,
  );

const oneLine = (expr: Expr): string =>
  pretty(expr)
    .replace(/\^(?:\(([^()]*)\)|(\w+))/g, raise)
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
export function liveAfter(before: string, value: Omit<LiveValue, 'kind'>, numbers: NumericProgram): [string, Live] {
  const live = [numbers.term(value.expr), FORMATS[value.format ?? 'decimal']] as const;
  return ENDS_IN_SIGN.test(before) ? [before.replace(ENDS_IN_SIGN, ''), [...live, 1]] : [before, live];
}

export function compileCaption(caption: WrittenCaption, numbers: NumericProgram): (string | Live)[] {
  const parts: (string | Live)[] = [];
  let text = '';
  for (const part of caption) {
    if (typeof part === 'string')
      text += (part === caption[0] && STARTS_WITH_VARIABLE.test(part) ? '`' : '') + wordsText(part);
    else if ('math' in part) text += mathText(part.math);
    else {
      const [before, live] = liveAfter(text, { expr: part.live, format: part.format }, numbers);
      const [value, format, equated] = live;
      if (typeof value === 'number') text = before + formatNumber(value, format, equated);
      else {
        parts.push(before, live);
        text = '';
      }
    }
  }
  return [...parts, text].filter((part) => part !== '');
}
