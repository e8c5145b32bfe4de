import { gcdBig, lcmBig, Rational } from '../../expr/rational.js';
import type { Expr } from '../../expr/tree.js';
import { GiveUp, spend } from '../budget.js';
import { ANY_SIGN, type Signs } from '../signs.js';
import { type Factor, factorise } from './factoring.js';
import type { Interval } from './interval.js';
import { atomsOf, keyOf, type Polynomial } from './polynomial.js';

/** The normal form of a value. Wherever the value is defined, no base of `bottom` is zero and the two are equal. */
export interface Fraction {
  readonly top: Polynomial;
  readonly bottom: readonly Factor[];
}

/** Thrown on building a value that is defined nowhere, such as 1/0. */
export class Undefined extends GiveUp {
  constructor() {
    super('Part of it is not defined.');
  }
}

export type AtomKind =
  | 'symbol'
  | 'pi'
  | 'abs'
  | 'sign'
  | 'floor'
  /** The `degree`-th root of the absolute value of its argument. */
  | 'root'
  /** The logarithm of the absolute value of its argument. */
  | 'ln'
  | 'exp'
  | 'sin'
  | 'cos'
  | 'asin'
  | 'atan'
  /** A variable power of a base whose sign is not known. */
  | 'power'
  /** −1 to the power of its argument. */
  | 'parity'
  | 'call';

export type NumberSet = 'real' | 'rational' | 'oddDenominator' | 'integer';

/** A value that polynomials treat as a variable. Its arguments hold earlier atoms only. */
export interface Atom {
  readonly id: number;
  readonly kind: AtomKind;
  readonly name: string;
  readonly args: readonly Fraction[];
  readonly set: NumberSet;
  /** The signs that it can have at all. */
  readonly signs: Signs;
  /** With `reducesTo`: this power of the atom is that polynomial. */
  readonly degree: number;
  readonly reducesTo?: Polynomial;
  /** Whether it is a fixed number. */
  readonly closed: boolean;
  /** The atoms inside it, at any depth. */
  readonly inner: ReadonlySet<number>;
}

type AtomSpec = Pick<Atom, 'kind'> & Partial<Pick<Atom, 'name' | 'args' | 'set' | 'signs' | 'degree' | 'reducesTo'>>;

/** Multiples of one quantity that are all written in one unit, so that x and x/2 are related. */
export interface Family {
  unit: Rational;
  largest: Rational;
  members: number[];
}

export const fractionKey = ({ top, bottom }: Fraction): string =>
  keyOf(top) +
  bottom
    .map(({ base, power }) => `/${power}(${keyOf(base)})`)
    .sort()
    .join('');

export const atomsOfFraction = ({ top, bottom }: Fraction): number[] =>
  bottom.length === 0 ? atomsOf(top) : [top, ...bottom.map(({ base }) => base)].flatMap(atomsOf);

/** The atoms of one problem, and what has been worked out about them. Normal forms compare only within one. */
export class Algebra {
  private readonly atoms: Atom[] = [];
  private readonly byKey = new Map<string, Atom>();
  private readonly families = new Map<string, Family[]>();
  private readonly factorings = new Map<string, ReturnType<typeof factorise>>();
  /** Atoms whose family has moved to a finer unit. They are still valid, but should be rebuilt. */
  readonly stale = new Set<number>();
  /** Every angle whose sine or cosine was taken, before it was expanded. */
  readonly angles = new Map<string, Fraction>();
  readonly normalForms = new Map<Expr, Fraction>();
  /** Enclosures of closed atoms, by precision. */
  readonly enclosures = new Map<number, Map<number, Interval | undefined>>();
  hasRelations = false;
  hasExponentials = false;

  at(id: number): Atom {
    return this.atoms[id] as Atom;
  }

  intern(spec: AtomSpec): Atom {
    const { kind, name = '', args = [], set = 'real', signs = ANY_SIGN, degree = 0, reducesTo } = spec;
    const key = args.length === 0 ? `${kind} ${name}` : `${kind} ${name} ${degree} ${args.map(fractionKey).join(' ')}`;
    const known = this.byKey.get(key);
    if (known) return known;
    const inner = new Set(this.within(args.flatMap(atomsOfFraction)).map(({ id }) => id));
    spend(10 + inner.size);
    const closed = kind !== 'symbol' && kind !== 'call' && [...inner].every((id) => this.at(id).closed);
    const atom: Atom = { id: this.atoms.length, kind, name, args, set, signs, degree, reducesTo, closed, inner };
    this.atoms.push(atom);
    this.byKey.set(key, atom);
    if (reducesTo) this.hasRelations = true;
    if (kind === 'exp') this.hasExponentials = true;
    return atom;
  }

  /** A new symbol, which no claim can name. */
  freshSymbol(set: NumberSet): Atom {
    return this.intern({ kind: 'symbol', name: `#${this.atoms.length}`, set });
  }

  /** These atoms and all that are inside them, the earliest first. */
  within(ids: Iterable<number>): Atom[] {
    const found = new Set<number>();
    for (const id of ids) {
      if (found.has(id)) continue;
      found.add(id);
      for (const inner of this.at(id).inner) found.add(inner);
    }
    return [...found].sort((a, b) => a - b).map((id) => this.at(id));
  }

  atomsIn(p: Polynomial): Atom[] {
    return atomsOf(p).map((id) => this.at(id));
  }

  isClosed(p: Polynomial): boolean {
    return this.atomsIn(p).every((atom) => atom.closed);
  }

  factors(p: Polynomial): ReturnType<typeof factorise> {
    const factoring = this.factorings.get(keyOf(p)) ?? factorise(p);
    this.factorings.set(keyOf(p), factoring);
    return factoring;
  }

  /** A family whose unit divides the positive `amount`, and no member of which is more than `most` units. */
  familyFor(key: string, amount: Rational, most: number): Family {
    const families = this.families.get(key) ?? [];
    this.families.set(key, families);
    for (const family of families) {
      const unit = Rational.of(gcdBig(family.unit.top, amount.top), lcmBig(family.unit.bottom, amount.bottom));
      const largest = family.largest.compare(amount) > 0 ? family.largest : amount;
      if (largest.div(unit).top > most) continue;
      if (!unit.equals(family.unit)) for (const id of family.members.splice(0)) this.stale.add(id);
      return Object.assign(family, { unit, largest });
    }
    const family = { unit: amount, largest: amount, members: [] };
    families.push(family);
    return family;
  }

  /** The atom for the current unit of a family. */
  member(family: Family, spec: AtomSpec): Atom {
    const atom = this.intern(spec);
    if (!family.members.includes(atom.id)) family.members.push(atom.id);
    this.stale.delete(atom.id);
    return atom;
  }
}
