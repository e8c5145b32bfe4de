import type { Claim } from '../../../check/euclid/ground.js';
import { provesAlgebra } from '../../../check/euclid/review.js';
import { call, difference, equation, neg, num, power, product, quotient, sum, symbol } from '../../../expr/build.js';
import { approximate } from '../../../expr/numeric.js';
import { Rational } from '../../../expr/rational.js';
import type { Expr } from '../../../expr/tree.js';
import { spend } from '../../../kernel/budget.js';
import { followsByAlgebra, isFixed, valueIn } from '../../../kernel/euclid/algebra.js';
import { type Fact, measuresIn } from '../../../kernel/euclid/facts.js';
import { gaugeOf } from '../../../kernel/euclid/gaps.js';
import { factsOf } from '../../../kernel/euclid/statements.js';
import {
  added,
  constantSum,
  factorsOf,
  isAngle,
  isLength,
  type Measure,
  multiplied,
  type Sum,
  sidesOf,
  written,
} from '../../../kernel/euclid/sums.js';
import { exactNear, writtenSum } from './exact.js';
import { type Knowledge, type Known, knownBy } from './knowledge.js';

const [MOST_MIXED, MOST_CHECKS] = [8, 12];

export const valueStatement = (amount: Expr, value: Expr, inDegrees: boolean): Expr =>
  equation(amount, inDegrees && value.kind !== 'call' ? call('degrees', value) : value);

/** Carries the values of lengths and letters, and simple ratios, from one kind of algebra to another. */
export class Amounts {
  private readonly says = new Map<Claim, Expr>();
  private readonly values: ReadonlySet<Claim>;
  private readonly guesses = new Map<Measure, { value: Expr; claim: Claim } | undefined>();
  private open: Claim[];
  private readonly tried = new Set<string>();
  private readonly solved = new Map<Measure, { value: Expr; known: Known }>();
  private checks = 0;

  constructor(
    private readonly knowledge: Knowledge,
    private readonly hasScale: boolean,
  ) {
    const { sketch } = knowledge.ground;
    const points = Object.keys(sketch.spots);
    const lengths = points.flatMap((a, at) => points.slice(at + 1).map((b) => a + b));
    const sizes = new Map([...lengths, ...sketch.letters.keys()].map((measure) => [measure, gaugeOf(measure)(sketch)]));
    const values = [...sizes].flatMap(([measure, size]) => {
      const value = this.hasScale || !isLength(measure) ? exactNear(size, 200) : undefined;
      return value ? equation(symbol(measure), value) : [];
    });
    const ratios = lengths.flatMap((a, at) =>
      lengths.slice(at + 1).flatMap((b) => {
        const [long, short] = [a, b].sort((p, q) => (sizes.get(q) as number) - (sizes.get(p) as number) - 1e-9) as [
          string,
          string,
        ];
        const ratio = (sizes.get(long) as number) / (sizes.get(short) as number);
        const times =
          Math.abs(12 * ratio ** 2 * 3 - Math.round(36 * ratio ** 2)) < 1e-7 ? exactNear(ratio, 6) : undefined;
        return times ? equation(symbol(long), ratio < 1.001 ? symbol(short) : product(times, symbol(short))) : [];
      }),
    );
    spend(lengths.length ** 2 / 4);
    this.values = new Set(values.map((statement) => this.claimOf(statement)));
    this.open = [...this.values, ...ratios.map((statement) => this.claimOf(statement))];
  }

  /** Learns what follows in one system, for the sake of the others. */
  carry(): boolean {
    const { knowledge } = this;
    const before = knowledge.facts.length;
    this.open = this.open.filter((claim) => {
      const systems = knowledge.systemsWith(claim);
      const way = systems.length > 0 && (systems.length === 1 || this.values.has(claim)) && knowledge.wayTo(claim);
      if (way) knowledge.learn({ ...way, says: way.says ?? this.wording });
      return systems.length === 0;
    });
    return knowledge.facts.length > before;
  }

  /** Learns what follows only when sums and products are mixed, as with Pythagoras' theorem. */
  mix(goal: readonly Claim[]): boolean {
    const open = this.open.filter((claim) => !this.hasScale || this.values.has(claim));
    const options = [...new Set([...goal, ...open])].flatMap((claim) => {
      const premises = this.knowledge.has(claim) ? undefined : this.knowledge.mightGive(claim);
      return premises && premises.length <= MOST_MIXED ? { claim, premises } : [];
    });
    const size = ({ claim, premises }: (typeof options)[number]): number =>
      premises.length +
      (goal.includes(claim) ? -0.5 : measuresIn(claim.fact).filter((measure) => !isFixed(measure)).length - 1);
    return options.sort((a, b) => size(a) - size(b)).some(({ claim, premises }) => this.learnIfSound(claim, premises));
  }

  /** Solves the equations that have one unknown left, although its value is no fraction or root. */
  solve(wanted: readonly Measure[]): boolean {
    const { diagram, sketch } = this.knowledge.ground;
    const options = this.knowledge.facts.flatMap((known) => {
      if (![';', ...wanted].some((part) => known.claim.key.includes(part))) return [];
      spend(30);
      const zero = known.claim.fact.kind === 'equation' && diagram.sumOf(known.claim.fact);
      const bases = new Set(
        measuresIn(known.claim.fact).flatMap((measure) =>
          isFixed(measure) ? [] : diagram.nameOf(measure).replace(/^\w+</, '<'),
        ),
      );
      if (!zero || bases.size < 2 || [...zero.keys()].some(isAngle)) return [];
      const values = new Map([...bases].map((base) => [base, this.valueOf(base)]));
      const [unknown, another] = [...bases].filter((base) => !values.get(base));
      const premises = [known, ...[...values.values()].flatMap((each) => each?.known ?? [])];
      return unknown && !another
        ? {
            zero,
            unknown,
            values,
            premises,
            cost: premises.reduce((all, { cost }) => all + cost, wanted.includes(unknown) ? -9 : 0),
          }
        : [];
    });
    return options
      .sort((a, b) => a.cost - b.cost)
      .some(({ zero, unknown, values, premises }) => {
        const size = gaugeOf(unknown)(sketch);
        const value =
          exactNear(size, 200) ?? solutionOf(zero, unknown, (base) => values.get(base)?.value as Expr, size);
        const claim = value && this.claimOf(valueStatement(written(unknown), value, isAngle(unknown)));
        if (!value || !claim || !this.learnIfSound(claim, premises)) return false;
        this.solved.set(unknown, { value, known: this.knowledge.stated(claim) as Known });
        return true;
      });
  }

  /** The value of a length, an angle or a letter, if that is known. */
  valueOf(measure: Measure): { value: Expr; known: Known } | undefined {
    const { knowledge } = this;
    if (!this.guesses.has(measure)) {
      const value = exactNear(gaugeOf(measure)(knowledge.ground.sketch), 200);
      this.guesses.set(
        measure,
        value && { value, claim: this.claimOf(valueStatement(written(measure), value, isAngle(measure))) },
      );
    }
    const guess = this.guesses.get(measure);
    const way = guess && knowledge.has(guess.claim) && knowledge.wayTo(guess.claim);
    if (guess && way) return { value: guess.value, known: way.says ? way : { ...way, says: this.wording } };
    return this.solved.get(measure) ?? this.stated(measure);
  }

  /** A value that is given, and is too long to be guessed. */
  private stated(measure: Measure): { value: Expr; known: Known } | undefined {
    const { facts, ground } = this.knowledge;
    for (const known of facts) {
      const { fact } = known.claim;
      if (known.reason !== 'given') break;
      const found =
        fact.kind === 'equation' && fact.points.length <= 3 ? valueIn(ground.diagram.sumOf(fact)) : undefined;
      if (found?.measure === measure) return { value: found.value, known };
    }
    return undefined;
  }

  private readonly wording = (claim: Claim): Expr => this.says.get(claim) as Expr;

  private claimOf(statement: Expr): Claim {
    const claim = this.knowledge.ground.claimOf(factsOf(statement)[0] as Fact);
    if (!this.says.has(claim)) this.says.set(claim, statement);
    return claim;
  }

  private learnIfSound(claim: Claim, premises: readonly Known[]): boolean {
    const id = [claim, ...premises.map((each) => each.claim)].map(({ key }) => key).join('|');
    if (this.tried.has(id) || this.checks > MOST_CHECKS) return false;
    this.tried.add(id);
    spend(2000);
    const { diagram, sketch } = this.knowledge.ground;
    const sums = ({ fact }: Claim): Sum[] => diagram.equationsOf(fact).map((each) => diagram.sumOf(each));
    const isAcute = (angle: Measure): boolean => gaugeOf(angle)(sketch) < 90;
    const isSound = followsByAlgebra(
      sums(claim),
      premises.flatMap((each) => sums(each.claim)),
      provesAlgebra,
      isAcute,
    );
    if (!isSound) this.checks++;
    else
      this.knowledge.learn(
        knownBy({
          claim,
          reason: 'algebra',
          premises,
          weight: 1,
          says: this.says.has(claim) ? this.wording : undefined,
        }),
      );
    return isSound;
  }
}

/** The root of an equation, in a length or in the sine, cosine or tangent of an angle, that is about `size`. */
function solutionOf(zero: Sum, unknown: Measure, knownValue: (base: Measure) => Expr, size: number): Expr | undefined {
  const asSum = (value: Expr): Sum => sidesOf(exactNear(approximate(value), 200) ?? value, num(1))[0];
  const multiples = new Map<string, Sum>();
  for (const [term, times] of zero) {
    const own = factorsOf(term).filter((factor) => (isAngle(unknown) ? factor.endsWith(unknown) : factor === unknown));
    const rest = factorsOf(term)
      .filter((factor) => !own.includes(factor))
      .map((factor) => {
        if (isFixed(factor)) return new Map([[factor, Rational.ONE]]);
        const angle = /^\w+</.test(factor) && knownValue(factor.slice(3));
        return asSum(angle ? call(factor.slice(0, 3), call('degrees', angle)) : knownValue(factor));
      });
    const key = own.map((factor) => factor.replace(unknown, '') || 'u').join('');
    multiples.set(key, added(multiples.get(key) ?? new Map(), rest.reduce(multiplied, constantSum(times))));
  }
  if ([...multiples.values()].some((each) => [...each.keys()].some((term) => /\bpi\b/.test(term)))) return undefined;
  const of = (key: string, times = 1): Expr =>
    writtenSum(added(new Map(), multiples.get(key) ?? new Map(), Rational.of(times)));
  const over = (top: string, bottom: string): Expr => {
    const sign = Math.sign(approximate(of(bottom)));
    const whole = approximate(of(bottom, sign)) === 1 ? of(top, -sign) : quotient(of(top, -sign), of(bottom, sign));
    const near = exactNear(approximate(whole));
    return near?.kind === 'number' && !near.value.isInteger ? num(near.value) : (near ?? whole);
  };
  const root = call('sqrt', difference(power(of('u'), num(2)), product(num(4), of('uu'), of(''))));
  const roots: Record<string, () => Expr[]> = {
    u: () => [over('', 'u')],
    uu: () => [call('sqrt', over('', 'uu'))],
    'u uu': () => [root, neg(root)].map((each) => quotient(sum(of('u', -1), each), of('uu', 2))),
    cos: () => [call('acos', over('', 'cos'))],
    sin: () => [call('asin', over('', 'sin'))],
    'cos sin': () => [call('atan', over('cos', 'sin'))],
  };
  const scale = isAngle(unknown) ? 180 / Math.PI : 1;
  return roots[[...multiples.keys()].filter(Boolean).sort().join(' ')]?.().find(
    (each) => Math.abs(approximate(each) * scale - size) < 1e-7 * size,
  );
}
