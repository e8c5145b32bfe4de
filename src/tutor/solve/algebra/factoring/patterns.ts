import { difference, num, sum } from '../../../../expr/build.js';
import type { Expr } from '../../../../expr/tree.js';
import { termRoot } from '../factorise.js';
import { scaled } from '../monomial.js';
import { move } from '../move.js';
import { multiplyTerms, Polynomial } from '../polynomial.js';
import { dotted, signed, squared } from '../trees.js';
import { type FactorMethod, isNegative, negated, sizeOf, type Terms } from './writer.js';

/** a² − b² → (a − b)(a + b) */
export const differenceOfSquares: FactorMethod = ([first, second, more], writer) => {
  const [a, b] = first && second && !more ? [termRoot(first, 2), termRoot(negated(second), 2)] : [];
  if (!first || !second || !a || !b) return undefined;
  const minus = [a, negated(b)];
  const plus = [a, b];
  const grid = writer.grid(minus, plus);
  const slips = {
    'squares-as-one-square': squared(writer.sum(minus)),
    'squares-not-rooted': writer.product([a, second], [a, negated(second)]),
  };
  const moves = [
    move('spot-two-squares', { grid }, { to: difference(writer.raised(a, 2), writer.raised(b, 2)) }),
    move('factor-two-squares', { grid }, { to: writer.product(minus, plus), slips }),
  ];
  return { moves, factors: [minus, plus] };
};

/** a³ ± b³ → (a ± b)(a² ∓ ab + b²) */
export const cubes: FactorMethod = ([first, second, more], writer) => {
  const [a, b] = first && second && !more ? [termRoot(first, 3), termRoot(second, 3)] : [];
  if (!first || !second || !a || !b) return undefined;
  const longer = (middle: number): Terms => [
    multiplyTerms(a, a),
    scaled(multiplyTerms(a, b), middle),
    multiplyTerms(b, b),
  ];
  const withMiddle = (middle: number): Expr => writer.product([a, b], longer(middle));
  const [isDifference, size] = [isNegative(b), sizeOf(b)];
  const cubed = [writer.term(first), writer.term(sizeOf(second))] as const;
  const moves = [
    move(
      'spot-two-cubes',
      { cubes: cubed, roots: [writer.term(a), writer.term(size)], isDifference },
      {
        to: sum(writer.raised(a, 3), signed(isDifference, writer.raised(size, 3))),
      },
    ),
    move(
      'factor-two-cubes',
      { grid: writer.grid([a, b], longer(-1)) },
      {
        to: withMiddle(-1),
        slips: { 'cubes-middle-sign': withMiddle(1), 'cubes-middle-doubled': withMiddle(-2) },
      },
    ),
  ];
  return { moves, factors: [[a, b], longer(-1)] };
};

/** a² + 2ab + b² → (a + b)² */
export const perfectSquare: FactorMethod = ([first, middle, last, more], writer) => {
  const [a, size] = first && last && !more ? [termRoot(first, 2), termRoot(last, 2)] : [];
  if (!first || !middle || !last || !a || !size) return undefined;
  const b = isNegative(middle) ? negated(size) : size;
  if (!Polynomial.of([scaled(multiplyTerms(a, b), 2)]).equals(Polynomial.of([middle]))) return undefined;
  const twice = signed(isNegative(b), dotted(num(2), writer.term(a), writer.term(size)));
  const side = [a, b];
  const grid = writer.grid(side, side);
  const slips = {
    'factored-with-wrong-sign': squared(writer.sum([a, negated(b)])),
    'square-as-conjugates': writer.product([a, size], [a, negated(size)]),
  };
  const moves = [
    move('spot-perfect-square', { grid }, { to: sum(writer.raised(a, 2), twice, writer.raised(size, 2)) }),
    move('factor-perfect-square', { grid }, { to: squared(writer.sum(side)), slips }),
  ];
  return { moves, factors: [side, side] };
};
