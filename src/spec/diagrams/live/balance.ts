import { difference, equation, not, symbol } from '../../../expr/build.js';
import { pretty } from '../../../expr/print.js';
import type { Amount, Drawn, Position } from '../../figure.js';
import { drawStack, fillPan, PAN_CENTRES, scalesAt, stackHeight, TILT } from '../balance.js';
import { stroke } from '../terms.js';
import { applied, clamped, plus, scaled, times, words } from './amounts.js';
import type { Lowering } from './motion.js';

const WIDTH = 320;
/** However small the difference, the beam tips by this much. */
const LEAST_TILT = 3;

function lowered(shape: Drawn, by: Amount): Drawn {
  const move = ([x, y]: Position): Position => [x, plus(y, by)];
  if (shape.kind === 'path') return { ...shape, points: shape.points.map(move) };
  if (shape.kind === 'arc') return { ...shape, center: move(shape.center) };
  return shape.kind === 'text' ? { ...shape, at: move(shape.at) } : shape;
}

/** A balance that tips as its letter is dragged along a track, with what each pan comes to. */
export const liveBalance: Lowering = ([statement], motion) => {
  const [[letter, value] = []] = motion.letters;
  const [left, right, more] = statement?.kind === 'relation' ? statement.sides : [];
  if (!statement || !left || !right || more || !letter || !value)
    return motion.fail('Give an equation, and a value for its letter.', 'Write balance(2x + 3 = 11, x = t).');
  const gap = motion.valued(difference(left, right));
  const widest = Math.max(...motion.reach(gap).map(Math.abs)) || 1;
  const tilt = plus(
    times(LEAST_TILT, applied('sign', gap)),
    clamped(times((2 * TILT) / widest, gap), LEAST_TILT - TILT, TILT - LEAST_TILT),
  );
  const stacks = [left, right].map((side) => fillPan(side, undefined).rows);
  const panY = Math.max(40, ...stacks.map(stackHeight)) + TILT + 4;
  const [level, track] = [motion.valued(equation(left, right)), panY + 96];
  const knob = scaled(motion.reach(value), 44, WIDTH - 44)(value);
  const shapes: Drawn[] = [
    ...scalesAt(panY, tilt),
    ...stacks.flatMap((rows, side) =>
      drawStack(rows, side, panY).map((shape) => lowered(shape, times(1 - 2 * side, tilt))),
    ),
    words(WIDTH / 2, panY - 14, ['='], { bold: true, color: 'green', when: level }),
    words(WIDTH / 2, panY - 14, ['≠'], { bold: true, color: 'red', when: not(level) }),
    ...[left, right].map((side, at) =>
      words(PAN_CENTRES[at] as number, panY + 42, [motion.worked(side)], { bold: true }),
    ),
    stroke(44, track, WIDTH - 44, track, { color: 'grey' }),
    words(knob, track - 22, [{ math: symbol(letter) }, ' = ', motion.worked(value)], { color: 'blue' }),
    ...motion.knob([knob, track], [value], 'blue'),
  ];
  const description = `A balance that is level when ${pretty(statement)}.`;
  return { width: WIDTH, height: track + 12, description, shapes, lines: [statement] };
};
