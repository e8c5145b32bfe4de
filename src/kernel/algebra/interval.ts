import { absBig, bitLength, floorRoot, type Rational } from '../../expr/rational.js';
import { spend, TOO_LARGE, wordsOf } from '../budget.js';

/** Encloses a real number between two multiples of 2^-bits. Every operation rounds outwards. */
export type Interval = readonly [low: bigint, high: bigint];

const least = (a: bigint, b: bigint): bigint => (a < b ? a : b);
const most = (a: bigint, b: bigint): bigint => (a > b ? a : b);
const floorDivide = (a: bigint, positive: bigint): bigint =>
  a >= 0n ? a / positive : -((positive - 1n - a) / positive);
const ceilDivide = (a: bigint, positive: bigint): bigint => -floorDivide(-a, positive);
const magnitude = ([low, high]: Interval): bigint => most(-low, high);

export const plus = (a: Interval, b: Interval): Interval => [a[0] + b[0], a[1] + b[1]];
export const minus = (a: Interval, b: Interval): Interval => [a[0] - b[1], a[1] - b[0]];
export const absolute = (a: Interval): Interval => [most(0n, most(a[0], -a[1])), magnitude(a)];

/** Multiplies by the fraction `top / bottom`, whose bottom is positive. */
export const scaled = (a: Interval, top: bigint, bottom = 1n): Interval =>
  top < 0n
    ? [floorDivide(a[1] * top, bottom), ceilDivide(a[0] * top, bottom)]
    : [floorDivide(a[0] * top, bottom), ceilDivide(a[1] * top, bottom)];

const quarterTurns = new Map<number, Interval>();

/** Interval arithmetic at one precision. A result of `undefined` means that no finite enclosure was found. */
export class Precision {
  readonly unit: bigint;
  readonly one: Interval;
  private readonly shift: bigint;
  private readonly cost: number;

  constructor(readonly bits: number) {
    this.shift = BigInt(bits);
    this.unit = 1n << this.shift;
    this.one = [this.unit, this.unit];
    this.cost = 1 + bits / 128 + (bits / 512) ** 2;
  }

  of(value: Rational): Interval {
    return scaled(this.one, value.top, value.bottom);
  }

  times(a: Interval, b: Interval): Interval {
    spend(this.cost);
    const [p, q, r, s] = [a[0] * b[0], a[0] * b[1], a[1] * b[0], a[1] * b[1]];
    return [least(least(p, q), least(r, s)) >> this.shift, -(-most(most(p, q), most(r, s)) >> this.shift)];
  }

  over(a: Interval, b: Interval): Interval | undefined {
    if (b[1] < 0n) return this.over(scaled(a, -1n), scaled(b, -1n));
    if (b[0] <= 0n) return undefined;
    spend(this.cost);
    const [low, high] = [a[0] << this.shift, a[1] << this.shift];
    return [floorDivide(low, low < 0n ? b[0] : b[1]), ceilDivide(high, high < 0n ? b[1] : b[0])];
  }

  power(a: Interval, exponent: number): Interval {
    if (exponent <= 1) return exponent === 1 ? a : this.one;
    const half = absolute(this.power(a, exponent >> 1));
    if (wordsOf(half[1]) > 1000) throw TOO_LARGE;
    const square = this.times(half, half);
    return exponent % 2 === 0 ? square : this.times(square, a);
  }

  /** The root of the absolute value. */
  root(a: Interval, degree: number): Interval | undefined {
    const [low, high] = absolute(a);
    if (degree > 6) {
      const logarithm = this.ln([most(low, 1n), most(high, 1n)]);
      const root = logarithm && this.exp(scaled(logarithm, 1n, BigInt(degree)));
      return root && [low === 0n ? 0n : root[0], root[1]];
    }
    spend(8 * this.cost * degree + wordsOf(high) ** 2);
    const shift = this.shift * BigInt(degree - 1);
    return [floorRoot(low << shift, degree), floorRoot(high << shift, degree) + 1n];
  }

  /** Sums `term / weight` over a series whose terms at least halve once they are tiny. */
  private series(first: Interval, next: (term: Interval, index: bigint) => Interval, odd = false): Interval {
    let [sum, term]: [Interval, Interval] = [[0n, 0n], first];
    for (let index = 1n; magnitude(term) > 8n; index++) {
      sum = plus(sum, odd ? scaled(term, 1n, 2n * index - 1n) : term);
      term = next(term, index);
    }
    return plus(sum, [-16n, 16n]);
  }

  /** x + ratio·x/3 + ratio²·x/5 + …, for |ratio| ≤ 1/4. */
  private oddSeries(x: Interval, ratio: Interval): Interval {
    return this.series(x, (term) => this.times(term, ratio), true);
  }

  private increasing(a: Interval, at: (point: bigint) => Interval | undefined): Interval | undefined {
    const [low, high] = [at(a[0]), at(a[1])];
    return low && high && [low[0], high[1]];
  }

  exp(a: Interval): Interval | undefined {
    return this.increasing(a, (x) => {
      if (x < -this.shift * this.unit) return [0n, 1n];
      if (x > 20_000n * this.unit) return undefined;
      const halvings = Math.max(0, bitLength(x) - this.bits + 2);
      const small = scaled([x, x], 1n, 1n << BigInt(halvings));
      const root = this.series(this.one, (term, index) => scaled(this.times(term, small), 1n, index));
      return this.power(root, 2 ** halvings);
    });
  }

  ln(a: Interval): Interval | undefined {
    if (a[0] <= 0n) return undefined;
    // ln m = 2 artanh((m − 1)/(m + 1)), for m from 1 to 2.
    const near = (m: Interval): Interval => {
      const z = this.over(minus(m, this.one), plus(m, this.one)) as Interval;
      return scaled(this.oddSeries(z, this.times(z, z)), 2n);
    };
    const ofTwo = near(scaled(this.one, 2n));
    return this.increasing(a, (x) => {
      const doublings = BigInt(bitLength(x) - 1 - this.bits);
      const m = doublings >= 0n ? scaled([x, x], 1n, 1n << doublings) : scaled([x, x], 1n << -doublings);
      return plus(near(m), scaled(ofTwo, doublings));
    });
  }

  /** tan(θ/2) from the sine of θ and the square of its cosine, both scaled by `radius`. */
  private halfTangent(rise: Interval, radius: Interval, runSquared: Interval): Interval {
    return this.over(rise, plus(radius, this.root(runSquared, 2) as Interval)) as Interval;
  }

  atan(a: Interval): Interval | undefined {
    return this.increasing(a, (x) => {
      let tangent: Interval = [x, x];
      for (let halved = 0; halved < 3; halved++) {
        tangent = this.halfTangent(tangent, this.one, plus(this.one, this.power(tangent, 2)));
      }
      return scaled(this.oddSeries(tangent, scaled(this.power(tangent, 2), -1n)), 8n);
    });
  }

  asin(a: Interval): Interval | undefined {
    return this.increasing(a, (x) => {
      const inside = most(-this.unit, least(this.unit, x));
      const sine: Interval = [inside, inside];
      const half = this.atan(this.halfTangent(sine, this.one, minus(this.one, this.power(sine, 2))));
      return half && scaled(half, 2n);
    });
  }

  get pi(): Interval {
    let quarter = quarterTurns.get(this.bits);
    if (!quarter) {
      // Machin's formula. It is cached, so it must not spend: a verdict may not depend on earlier ones.
      const inverseTangent = (n: bigint): Interval =>
        this.series(scaled(this.one, 1n, n), (term) => scaled(term, -1n, n * n), true);
      quarter = minus(scaled(inverseTangent(5n), 4n), inverseTangent(239n));
      quarterTurns.set(this.bits, quarter);
    }
    return scaled(quarter, 4n);
  }

  private sinNear(x: bigint): Interval {
    const square = this.times([x, x], [x, x]);
    return this.series([x, x], (term, n) => scaled(this.times(term, square), -1n, 2n * n * (2n * n + 1n)));
  }

  sin(a: Interval): Interval {
    const turn = scaled(this.pi, 2n);
    const [low, high] = minus(a, scaled(turn, floorDivide(a[0] + turn[0] / 2n, turn[0])));
    if (high - low > 6n * this.unit || absBig(low) > 4n * this.unit) return [-this.unit, this.unit];
    // The angle now lies between −4 and 10. The extremes are at its ends, or at a quarter turn inside it.
    const passes = (quarters: bigint): boolean => {
      const at = scaled(this.pi, quarters, 2n);
      return low <= at[1] && at[0] <= high;
    };
    const first = this.sinNear(low);
    // The sine changes no faster than its angle, which saves a series for a narrow one.
    const last = high - low < 1024n ? plus(first, [low - high, high - low]) : this.sinNear(high);
    return [
      passes(-1n) || passes(3n) ? -this.unit : most(-this.unit, least(first[0], last[0])),
      passes(1n) || passes(5n) ? this.unit : least(this.unit, most(first[1], last[1])),
    ];
  }

  cos(a: Interval): Interval {
    return this.sin(plus(a, scaled(this.pi, 1n, 2n)));
  }

  floor(a: Interval): Interval {
    return [(a[0] >> this.shift) << this.shift, (a[1] >> this.shift) << this.shift];
  }
}
