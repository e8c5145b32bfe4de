import { call, equation, num, quoted, symbol } from '../../../../expr/build.js';
import { approximate } from '../../../../expr/numeric.js';
import { pretty, print } from '../../../../expr/print.js';
import type { Expr } from '../../../../expr/tree.js';
import type { StyledObject } from '../../../../spec/schema.js';
import { put } from '../../../solve/algebra/trees.js';
import type { Range } from '../../../solve/ranges.js';
import type { Canvas } from '../../canvas.js';
import { math } from '../../english/phrases.js';

type Look = Omit<StyledObject, 'is'>;

export const SIDE_COLORS = ['blue', 'orange', 'green'] as const;
const LONGEST_LABEL = 26;
/** A label is one line of text, on which such an exponent cannot be raised. */
const NESTED_EXPONENT = /\^\([^)]*[(²³.]/;

/** A label, unless it would crowd the figure. */
export const labelFor = (expr: Expr, otherwise: string): string =>
  print(expr).replace(/[ *]/g, '').length <= LONGEST_LABEL && !NESTED_EXPONENT.test(pretty(expr))
    ? math(expr)
    : otherwise;

/** Draws on a pair of axes. Each thing is added to the scene once, however many steps show it. */
export class Sketch {
  constructor(private readonly canvas: Canvas) {}

  add(shape: Expr, look: Look = {}): string {
    return this.canvas.styled(shape, look);
  }

  axes(across: Range, up: Range, names: readonly string[]): string {
    const box = [across.low, across.high, up.low, up.high].map(num);
    return this.add(call('axes', ...box, ...(names.join() === 'x,y' ? [] : names.map(quoted))));
  }

  /** The graph of an expression in `letter`. */
  curve(height: Expr, letter: string, look: Look): string {
    return this.add(call('graph', equation(symbol('y'), put(height, letter, symbol('x')))), look);
  }

  upright(at: Expr, look: Look): string {
    return this.add(call('graph', equation(symbol('x'), at)), { stroke: 'dashed', ...look });
  }

  dot(x: Expr, y: Expr, look: Look): string {
    return this.add(call('point', x, y), { label: '', ...look });
  }
}

export const valueNear = (expr: Expr, letter: string, value: number): number =>
  approximate(expr, new Map([[letter, value]]));
