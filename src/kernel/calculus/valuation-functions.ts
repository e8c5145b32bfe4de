import { absolute, type Interval, minus, type Precision, plus, scaled } from '../algebra/interval.js';

const LARGEST_GAMMA_ARGUMENT = 200n;

/** Sums positive terms. Past the `settled`-th each is at most half the one before, which bounds the rest. */
function positiveSeries(first: Interval, settled: bigint, next: (term: Interval, index: bigint) => Interval): Interval {
  let [sum, term] = [first, first];
  for (let index = 1n; index <= settled || term[1] > 8n; index++) {
    term = next(term, index);
    sum = plus(sum, term);
  }
  return plus(sum, [0n, 16n]);
}

/** Γ(x) for 1 ≤ x ≤ 3: the integral up to N by its series. What lies beyond N is less than 2N²/eᴺ. */
function gammaNearOne(x: Interval, precision: Precision): Interval | undefined {
  const cut = BigInt(precision.bits >> 1);
  const whole = (value: bigint): Interval => scaled(precision.one, value);
  const divided = (top: Interval, by: Interval): Interval => precision.over(top, by) as Interval;
  const sum = positiveSeries(divided(precision.one, x), 2n * cut, (term, index) =>
    divided(scaled(term, cut), plus(x, whole(index))),
  );
  const logarithm = precision.ln(whole(cut));
  const divisor = logarithm && precision.exp(minus(whole(cut), precision.times(x, logarithm)));
  const growth = precision.exp(whole(cut));
  return divisor && growth && plus(divided(sum, divisor), [0n, divided(whole(2n * cut * cut), growth)[1]]);
}

export function gamma(x: Interval, precision: Precision): Interval | undefined {
  const { one, unit } = precision;
  if (absolute(x)[1] > LARGEST_GAMMA_ARGUMENT * unit || x[1] - x[0] > unit) return undefined;
  if (x[0] >= 2n * unit) {
    const below = gamma(minus(x, one), precision);
    return below && precision.times(below, minus(x, one));
  }
  if (x[0] >= unit) return gammaNearOne(x, precision);
  const above = gamma(plus(x, one), precision);
  return above && precision.over(above, x);
}

/** erf x = 2x·exp(−x²)/√π × Σ (2x²)ⁿ/(2n + 1)!!. */
export function erf(x: Interval, precision: Precision): Interval | undefined {
  const { one, unit } = precision;
  if (absolute(x)[0] > 12n * unit) return scaled([unit - (unit >> 200n) - 1n, unit], x[0] < 0n ? -1n : 1n);
  if (absolute(x)[1] > 13n * unit) return undefined;
  const square = precision.power(x, 2);
  const sum = positiveSeries(one, 2n * (square[1] / unit + 1n), (term, index) =>
    scaled(precision.times(term, square), 2n, 2n * index + 1n),
  );
  const [growth, rootOfPi] = [precision.exp(square), precision.root(precision.pi, 2)];
  return growth && rootOfPi && precision.over(precision.times(scaled(x, 2n), sum), precision.times(growth, rootOfPi));
}
