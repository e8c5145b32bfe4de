import { ZERO } from '../../../expr/build.js';
import { pretty } from '../../../expr/print.js';
import { literalValue } from '../../../expr/walk.js';
import { digitCells, hop, MOST_DIGITS, paddedDigits } from '../point-shift.js';
import { applied, plus, times } from './amounts.js';
import type { Lowering } from './motion.js';

/** The digits of a number, with a point to drag along them. */
export const livePointShift: Lowering = ([number = ZERO, places = ZERO], motion) => {
  const text = literalValue(number)?.toDecimal();
  const [least, most] = motion.reach(places, 0);
  if (!text || most - least > MOST_DIGITS) return motion.fail('Give a decimal, and a parameter for the places.');
  const padded = paddedDigits(text, Math.floor(least));
  const { shapes, xOf } = digitCells({ ...padded, digits: padded.digits.padEnd(padded.point + most, '0') });
  const [start, cell] = [xOf(padded.point), xOf(1) - xOf(0)];
  const stride = times(cell, applied('sign', places));
  shapes.push(
    { ...hop(plus(start, times(0.5, stride)), cell), repeat: [applied('abs', places), stride, 0] },
    { kind: 'dot', at: [start, 46], open: true, color: 'grey' },
    ...motion.knob([plus(start, times(cell, places)), 46], [places], 'orange'),
  );
  return { width: 320, height: 70, description: `The digits of ${pretty(number)}, with a point that moves.`, shapes };
};
