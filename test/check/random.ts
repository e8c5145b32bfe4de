import { parse } from '../../src/expr/parse.js';
import type { Expr } from '../../src/expr/tree.js';

const LEAVES = ['x', 'y', 'x', 'y', 'x', '1', '2', '3', '(1/2)', '(-1)'];
export const POLYNOMIAL = ['(A + B)', '(A - B)', '(A*B)', '(A)^2', '(A + B)', '(-A)'];
export const ALGEBRAIC = [
  ...POLYNOMIAL,
  '(A/B)',
  'sqrt(A)',
  'abs(A)',
  'cbrt(A)',
  'root(A, 4)',
  'max(A, B)',
  'sign(A)',
  '(A)^(2/3)',
];
export const EXPONENTIAL = [...POLYNOMIAL, '(A/B)', 'exp(A)', 'ln(A)', '2^(A)', '(A)^(B)', 'sqrt(A)'];
export const CIRCULAR = [
  ...POLYNOMIAL,
  'sin(A)',
  'cos(A)',
  'sin(pi*A/6)',
  'cos((20*A)°)',
  'asin(A)',
  'atan(A)',
  'acos(A)',
  'pi',
];
export const STEPPED = [...POLYNOMIAL, '(A/2)', '(A/3)', 'floor(A)', 'ceil(A)', 'mod(A, 3)', '(-1)^(A)', 'round(A)'];
export const FAMILIES = { POLYNOMIAL, ALGEBRAIC, EXPONENTIAL, CIRCULAR, STEPPED };

/** Seeded choices of expressions in x and y. */
export class Random {
  constructor(private seed: number) {}

  pick<T>(items: readonly T[]): T {
    this.seed = (this.seed * 48_271) % 2_147_483_647;
    return items[(this.seed >> 4) % items.length]!;
  }

  text(shapes: readonly string[], depth: number): string {
    if (depth === 0 || this.pick([0, 0, 0, 0, 0, 1])) return this.pick(LEAVES);
    return this.pick(shapes).replace(/[AB]/g, () => this.text(shapes, depth - 1));
  }

  expr(shapes: readonly string[], depth: number): Expr {
    return parse(this.text(shapes, depth));
  }
}
