import { Rational } from '../../expr/rational.js';
import {
  add,
  atomsOf,
  coefficientsIn,
  degreeIn,
  multiply,
  NOUGHT,
  negate,
  type Polynomial,
  power,
  powersOf,
  primitive,
  scale,
  subtract,
  total,
  UNIT,
  variable,
} from '../algebra/polynomial.js';
import { cross, distance, dot, minus, type Spot, turnAt } from './construction.js';
import { type Fact, isOrder, pointsOf } from './facts.js';
import { holdsIn, partsOf, type Sketch } from './gaps.js';
import { factorsOf, isAngle, isLength, type Sum, subtracted } from './sums.js';

type Vector = readonly [Polynomial, Polynomial];
const crossed = (u: Vector, v: Vector): Polynomial => subtract(multiply(u[0], v[1]), multiply(u[1], v[0]));
const dotted = (u: Vector, v: Vector): Polynomial => add(multiply(u[0], v[0]), multiply(u[1], v[1]));
/** The product as complex numbers, which adds their directions. */
const turnedBy = (u: Vector, v: Vector): Vector => [dotted(u, [v[0], negate(v[1])]), dotted(u, [v[1], v[0]])];

/** The points of a figure as unknowns, with the first at the origin and the second on the x-axis. */
class Plane {
  /** Of each unknown in the sketch. */
  readonly values: number[] = [];
  private readonly places = new Map<string, Vector>();

  constructor(
    points: readonly string[],
    private readonly sketch: Sketch,
  ) {
    const [origin, next] = points.map((point) => sketch.spots[point]) as [Spot, Spot];
    for (const [at, point] of points.entries()) {
      const along = [dot, cross].map((by, axis) => {
        if (at <= axis) return NOUGHT;
        const value = by(minus(next, origin), minus(sketch.spots[point] as Spot, origin)) / distance(next, origin);
        return variable(this.values.push(value) - 1);
      });
      this.places.set(point, along as [Polynomial, Polynomial]);
    }
  }

  /** Whether it is clearly not zero in the sketch, and so in all figures but special ones. */
  isNonZero(p: Polynomial): boolean {
    const terms = [...p].map(([term, times]) =>
      powersOf(term).reduce(
        (all, [atom, exponent]) => all * (this.values[atom] as number) ** exponent,
        times.toNumber(),
      ),
    );
    return Math.abs(terms.reduce((a, b) => a + b, 0)) > 1e-7 * terms.reduce((a, b) => a + Math.abs(b), 0);
  }

  coordinates(axis: number): Polynomial[] {
    return [...this.places.values()].map((place) => place[axis] as Polynomial);
  }

  /** Polynomials that are zero where a fact holds. Near the sketch the converse is true too, if it holds there. */
  polynomialsOf(part: Fact): Polynomial[] | undefined {
    const [a = '', b = '', c = '', d = '', e = '', f = ''] = part.points;
    const from = (...others: string[]): Polynomial[] =>
      [0, 1].map((axis) => total(others.map((to) => this.vector(a, to)[axis] as Polynomial)));
    switch (part.kind) {
      case 'collinear':
        return [crossed(this.vector(a, b), this.vector(a, c))];
      case 'parallel':
        return [crossed(this.vector(a, b), this.vector(c, d))];
      case 'perpendicular':
        return [dotted(this.vector(a, b), this.vector(c, d))];
      case 'midpoint':
        return from(b, c);
      case 'centroid':
        return from(b, c, d);
      case 'concyclic':
        return [crossed(this.turn(a, c, b), this.turn(a, d, b))];
      case 'concurrent': {
        const term = (p: string, q: string, r: string, s: string): Polynomial =>
          multiply(crossed(this.vector(p, q), this.vector(p, a)), crossed(this.vector(a, b), this.vector(r, s)));
        return [subtract(term(c, d, e, f), term(e, f, c, d))];
      }
      case 'equation':
        return this.ofLengths(subtracted(part.left, part.right)) ?? this.ofAngles(subtracted(part.left, part.right));
      default:
        return undefined;
    }
  }

  private vector(from: string, to: string): Vector {
    const [p, q] = [this.places.get(from), this.places.get(to)] as [Vector, Vector];
    return [subtract(q[0], p[0]), subtract(q[1], p[1])];
  }

  private turn(a: string, b: string, c: string): Vector {
    return [dotted(this.vector(b, a), this.vector(b, c)), crossed(this.vector(b, a), this.vector(b, c))];
  }

  /** Squares of lengths are polynomials, and an equation between two positive products may be squared. */
  private ofLengths(zero: Sum): Polynomial[] | undefined {
    const terms = [...zero].map(([term, times]) => ({ lengths: factorsOf(term), times }));
    if (!terms.every(({ lengths }) => lengths.every(isLength))) return undefined;
    const squares = (lengths: readonly string[]): Polynomial =>
      lengths.map(([p = '', q = '']) => dotted(this.vector(p, q), this.vector(p, q))).reduce(multiply, UNIT);
    if (terms.every(({ lengths: [first, second, third] }) => first === second && !third))
      return [total(terms.map(({ lengths, times }) => scale(squares(lengths.slice(1)), times)))];
    if (terms.length !== 2 || terms[0]?.times.sign === terms[1]?.times.sign) return undefined;
    return [total(terms.map(({ lengths, times }) => scale(squares(lengths), times.mul(times.abs()))))];
  }

  /** A sum of angles is a multiple of 90° where a product of turns lies along an axis. The sketch says which way each turns. */
  private ofAngles(zero: Sum): Polynomial[] | undefined {
    const quarters = (zero.get('') ?? Rational.ZERO).div(Rational.of(90));
    let product: Vector = [UNIT, NOUGHT];
    for (const [term, times] of zero) {
      if (term === '') continue;
      if (!isAngle(term) || term.length !== 4 || !times.isInteger || times.abs().top > 3n) return undefined;
      const [, a = '', b = '', c = ''] = term;
      const isAnticlockwise = turnAt(...([a, b, c].map((point) => this.sketch.spots[point]) as [Spot, Spot, Spot])) > 0;
      const turn = isAnticlockwise === times.sign > 0 ? this.turn(a, b, c) : this.turn(c, b, a);
      for (let count = 0n; count < times.abs().top; count++) product = turnedBy(product, turn);
    }
    return quarters.isInteger ? [product[quarters.top % 2n === 0n ? 1 : 0]] : undefined;
  }
}

const lastAtom = (p: Polynomial): number => Math.max(-1, ...atomsOf(p));
const initial = (p: Polynomial): Polynomial => coefficientsIn(p, lastAtom(p)).at(-1) as Polynomial;

/** What is left of `p`, times a power of the initial of `by`, when multiples of `by` are taken away. */
function pseudoRemainder(p: Polynomial, by: Polynomial): Polynomial {
  const [atom, lead] = [lastAtom(by), initial(by)];
  let rest = p;
  for (
    let over = degreeIn(rest, atom) - degreeIn(by, atom);
    over >= 0 && rest.size > 0;
    over = degreeIn(rest, atom) - degreeIn(by, atom)
  ) {
    const top = coefficientsIn(rest, atom).at(-1) as Polynomial;
    rest = subtract(multiply(rest, lead), multiply(multiply(top, power(variable(atom), over)), by));
  }
  return rest.size > 0 ? primitive(rest).part : rest;
}

/** Wu's method: the givens as a chain with one polynomial for each unknown that they fix. */
class Chain {
  private readonly links: (Polynomial | undefined)[] = [];

  constructor(private readonly plane: Plane) {}

  reduced(p: Polynomial): Polynomial {
    return this.links.reduceRight((rest: Polynomial, link) => (link ? pseudoRemainder(rest, link) : rest), p);
  }

  add(zero: Polynomial): void {
    const atom = lastAtom(zero);
    if (atom < 0) return;
    if (!this.plane.isNonZero(initial(zero))) {
      // A term that vanishes in the sketch may go only if the givens make it vanish.
      const top = multiply(initial(zero), variable(atom, degreeIn(zero, atom)));
      if (this.reduced(initial(zero)).size === 0) this.add(subtract(zero, top));
      return;
    }
    const rival = this.links[atom];
    if (rival && degreeIn(rival, atom) <= degreeIn(zero, atom)) this.add(pseudoRemainder(zero, rival));
    else {
      this.links[atom] = this.withoutTakenRoot(zero, atom);
      if (rival) this.add(rival);
    }
  }

  /** Where a curve meets another again, the point that is already there is the other root of the quadratic. */
  private withoutTakenRoot(zero: Polynomial, atom: number): Polynomial {
    const [c, b, a, higher] = coefficientsIn(zero, atom);
    if (!c || !b || !a || higher) return zero;
    const taken = [...this.plane.coordinates(0), ...this.plane.coordinates(1)].find((root) => {
      if (lastAtom(root) >= atom || !this.plane.isNonZero(subtract(variable(atom), root))) return false;
      const value = add(multiply(add(multiply(a, root), b), root), c);
      return !this.plane.isNonZero(value) && this.reduced(value).size === 0;
    });
    return taken ? add(multiply(a, add(variable(atom), taken)), b) : zero;
  }
}

/** Whether algebra in coordinates shows that a fact holds near the sketch, and so wherever the figure can be dragged. */
export function followsInCoordinates(fact: Fact, given: readonly Fact[], sketch: Sketch): boolean {
  const used = pointsOf([...given, fact]);
  const plane = new Plane(
    Object.keys(sketch.spots).filter((point) => used.includes(point)),
    sketch,
  );
  const polynomials = (each: Fact) =>
    partsOf(each).flatMap((part) => (isOrder(part) ? [] : (plane.polynomialsOf(part) ?? undefined)));
  const chain = new Chain(plane);
  const zeros = given.flatMap(polynomials).filter((zero) => zero !== undefined);
  for (const zero of zeros.sort((a, b) => lastAtom(a) - lastAtom(b))) chain.add(zero);
  return holdsIn(fact, sketch) && polynomials(fact).every((zero) => zero && chain.reduced(zero).size === 0);
}
