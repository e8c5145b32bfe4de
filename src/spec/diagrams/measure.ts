import { LEVEL, levelOf } from '../../expr/precedence.js';
import { pretty } from '../../expr/print.js';
import type { Expr } from '../../expr/tree.js';
import type { Caption } from '../figure.js';

/** Estimates for text 14 units tall. They err on the large side, so that a diagram leaves enough room. */
type Size = readonly [width: number, height: number];

const LINE = 16;
const SCRIPT = 0.78;
const LIVE_WIDTH = 36;

const textWidth = (text: string): number =>
  [...text].reduce((all, char) => all + (/[ .,:;|()il']/.test(char) ? 5 : /[mwMW%+−=×÷]/.test(char) ? 12 : 8.6), 0);

const beside = (sizes: readonly Size[], extra: number): Size => [
  sizes.reduce((all, [width]) => all + width, extra),
  Math.max(LINE, ...sizes.map(([, height]) => height)),
];

const sizeAt = (level: number, expr: Expr): Size =>
  beside([bareSize(expr)], expr.parens || levelOf(expr) < level ? 12 : 0);

function bareSize(expr: Expr): Size {
  switch (expr.kind) {
    case 'neg':
      return beside([sizeAt(LEVEL.product, expr.arg)], 11);
    case 'sum': {
      const terms = expr.terms.map((term, at) => (at > 0 && term.kind === 'neg' ? term.arg : term));
      return beside(
        terms.map((term) => sizeAt(LEVEL.negative, term)),
        (expr.style ? 2 : 19) * (terms.length - 1),
      );
    }
    case 'product': {
      const signs = expr.factors.slice(1).filter((factor) => expr.style || /^[\d−]/.test(pretty(factor))).length;
      return beside(
        expr.factors.map((factor) => sizeAt(LEVEL.product, factor)),
        (expr.style === 'dot' ? 12 : 18) * signs,
      );
    }
    case 'quotient': {
      if (expr.style) return beside([sizeAt(LEVEL.negative, expr.top), sizeAt(LEVEL.power, expr.bottom)], 19);
      const [top, bottom] = [bareSize(expr.top), bareSize(expr.bottom)];
      return [Math.max(top[0], bottom[0]) + 5, top[1] + bottom[1] + 2];
    }
    case 'power': {
      const [base, exponent] = [sizeAt(LEVEL.atom, expr.base), bareSize(expr.exponent)];
      return [base[0] + SCRIPT * exponent[0], base[1] + SCRIPT * exponent[1] - 10];
    }
    case 'relation':
      return beside(expr.sides.map(bareSize), 20 * expr.ops.length);
    case 'call': {
      if (!expr.args[0] || !['sqrt', 'cbrt', 'root'].includes(expr.name)) return [textWidth(pretty(expr)), LINE];
      const [width, height] = bareSize(expr.args[0]);
      return [width + (expr.name === 'sqrt' ? 13 : 17), height + 3];
    }
    case 'text':
      return [textWidth(expr.text), LINE];
    default:
      return [textWidth(pretty({ ...expr, parens: false })), LINE];
  }
}

function partSize(part: Caption[number]): Size {
  if (typeof part === 'string') return [textWidth(part), LINE];
  return 'math' in part ? sizeAt(0, part.math) : [LIVE_WIDTH, part.format === 'fraction' ? 2 * LINE + 2 : LINE];
}

export const captionWidth = (caption: Caption): number => Math.ceil(beside(caption.map(partSize), 0)[0]);
export const captionHeight = (caption: Caption): number => Math.ceil(beside(caption.map(partSize), 0)[1]);
