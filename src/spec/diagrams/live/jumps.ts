import { call, product, relation, sum, ZERO } from '../../../expr/build.js';
import type { Drawn } from '../../figure.js';
import { drawAxis, scaleOver } from '../number-line.js';
import { itemsOf } from '../terms.js';
import { applied, plus, scaled, times, words } from './amounts.js';
import type { Lowering } from './motion.js';

const [WIDTH, AXIS] = [320, 62];

/** `numberJumps([start], [jump], count?)`: one jump, or so many equal ones. A negative count goes the other way. */
export const liveJumps: Lowering = ([stops, jumps, repeats], motion) => {
  const [start, jump] = [stops, jumps].map((items) => items && itemsOf(items).map((item) => motion.valued(item))[0]);
  if (!start || !jump) return motion.fail('Give a start and a jump.', 'Write numberJumps([a], [b]).');
  const count = repeats && motion.valued(repeats);
  const end = sum(start, count ? product(count, jump) : jump);
  const [low, high] = motion.reach(start, end);
  const scale = scaleOver(low, high, AXIS);
  const x = scaled([low, high], scale.x(low), scale.x(high));
  const stride = times((scale.x(high) - scale.x(low)) / (high - low || 1), jump, count ? applied('sign', count) : 1);
  const middle = plus(x(start), times(0.5, stride));
  const arch: Drawn = {
    kind: 'arc',
    center: [middle, AXIS - 8],
    // A negative radius draws the arc from the left, so that its arrow is always at the landing.
    radius: times(-0.5, stride),
    radiusY: 22,
    from: 0,
    to: Math.PI,
    arrows: 'end',
    color: 'blue',
    when: relation(count ? product(count, jump) : jump, '!=', ZERO),
    ...(count && { repeat: [applied('abs', count), stride, 0] as const }),
  };
  const size = count ? product(call('sign', count), jump) : jump;
  const labels = [['+', '>'] as const, ['', '<'] as const].map(([sign, op]) =>
    words(middle, AXIS - 44, [sign, ...motion.valueOf(size)], { color: 'blue', when: relation(size, op, ZERO) }),
  );
  return {
    width: WIDTH,
    height: AXIS + 34,
    description: 'Jumps along a number line.',
    shapes: [
      ...drawAxis(scale, []),
      arch,
      ...labels,
      { kind: 'dot', at: [x(start), AXIS], color: 'ink' },
      ...motion.knob([x(end), AXIS], [count ?? jump]),
    ],
  };
};
