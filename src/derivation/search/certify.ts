import { STANDARD } from '../../check/strategy.js';
import { call, equation, ONE, product, relation, ZERO } from '../../expr/build.js';
import type { Expr } from '../../expr/tree.js';
import { childrenOf, literalValue, sameTree, symbolsOf } from '../../expr/walk.js';
import { attempt, GiveUp } from '../../kernel/budget.js';
import { allowedBy, sidesOf } from '../../kernel/comparisons.js';
import type { Obligation } from '../../kernel/obligation.js';
import { type Plan, type Proof, prove } from '../../kernel/proof.js';
import { ZERO as EQUAL } from '../../kernel/signs.js';

const WORK = { asAlgebra: 20_000, byLemmas: 60_000, last: 250_000 };

const isSmallPower = (node: Expr): boolean => {
  const exponent = node.kind === 'power' ? literalValue(node.exponent) : undefined;
  return exponent?.isInteger === true && exponent.abs().top <= 4n;
};

/** The outermost parts that pass a test, each once. */
function partsIn(exprs: readonly Expr[], test: (node: Expr) => boolean): Expr[] {
  const found: Expr[] = [];
  const gather = (node: Expr): void => {
    if (!test(node)) childrenOf(node).forEach(gather);
    else if (!found.some((other) => sameTree(other, node))) found.push(node);
  };
  exprs.forEach(gather);
  return found;
}

const isFunction = (node: Expr): boolean => node.kind === 'call' || (node.kind === 'power' && !isSmallPower(node));
const isBulky = (node: Expr): boolean =>
  (node.kind === 'power' &&
    symbolsOf(node.exponent).length === 0 &&
    !(Number(literalValue(node.exponent)?.abs().top) <= 12)) ||
  (node.kind === 'product' && node.factors.filter(({ kind }) => kind === 'sum').length > 6);

const isOpposite = (a: Expr, b: Expr): boolean => {
  const [first, second] = [a, b].map(literalValue);
  return first !== undefined && second?.add(first).isZero === true;
};

const PLAIN: Plan = { strategy: STANDARD };

/** High powers as symbols, of which it is known that they are not 0, and which of them are reciprocals. */
function* byPowers(bulky: readonly Expr[], assume: readonly Expr[]): Generator<Plan> {
  const powers = bulky.filter((node) => node.kind === 'power');
  if (powers.length === 0) return;
  const only = assume.filter((each) => partsIn([each], isBulky).length === 0);
  const bases = powers.map(({ base }) => relation(base, '!=', ZERO));
  const pairs = powers.flatMap((one, at) =>
    powers
      .slice(0, at)
      .filter(({ base, exponent }) => sameTree(base, one.base) && isOpposite(exponent, one.exponent))
      .map((other) => equation(product(one, other), ONE)),
  );
  const ofBases: Plan = { ...PLAIN, only: bases, opaque: powers.map(({ base }) => base) };
  const facts = [...powers.map((each) => relation(each, '!=', ZERO)), ...pairs];
  yield {
    ...PLAIN,
    lemmas: [
      ...bases.map((each) => [each, { ...PLAIN, only }] as const),
      ...facts.map((each) => [each, ofBases] as const),
    ],
    opaque: bulky,
  };
}

/** From sin u = sin v to u = v, by way of the inverse function. */
function* byInverses(equations: readonly Expr[]): Generator<Plan> {
  for (const given of equations) {
    const [left, right] = sidesOf(given);
    if (left.kind !== 'call' || right.kind !== 'call' || left.name !== right.name) continue;
    if (!/^(sin|cos|tan)$/.test(left.name)) continue;
    const [u, v] = [left, right].map((side) => side.args[0]) as [Expr, Expr];
    const undone = [equation(u, call(`a${left.name}`, left)), equation(v, call(`a${left.name}`, right))];
    const same = equation(call(`a${left.name}`, left), call(`a${left.name}`, right));
    const lemmas = [...undone.map((each) => [each, PLAIN] as const), [same, { ...PLAIN, rewrites: [given] }] as const];
    yield { ...PLAIN, lemmas, opaque: sidesOf(same) };
  }
}

/** Most steps only rearrange, and are quickest with their functions left unopened. */
function* plansFor({ claim, assume }: Obligation): Generator<[Plan, number]> {
  const exprs = [claim, ...assume];
  const bulky = partsIn(exprs, isBulky);
  const functions = partsIn(exprs, (node) => isFunction(node) || isBulky(node));
  const equations = assume.filter((each) => allowedBy(each) === EQUAL);
  const rewrites = equations.filter((each) => sidesOf(each)[0].kind === 'symbol');
  if (functions.length > 0) {
    yield [{ ...PLAIN, opaque: functions }, WORK.asAlgebra];
    if (rewrites.length > 0) yield [{ ...PLAIN, rewrites }, WORK.asAlgebra];
    for (const plan of [...byPowers(bulky, assume), ...byInverses(equations)]) yield [plan, WORK.byLemmas];
  }
  yield [{ ...PLAIN, opaque: bulky.length > 0 ? bulky : undefined }, WORK.last];
}

/** Has the kernel prove what the steps of one derivation owe. */
export class Certifier {
  readonly proofs: Proof[] = [];
  private readonly tried = new Map<Obligation, boolean>();

  private proves(obligation: Obligation): boolean {
    for (const [plan, work] of plansFor(obligation)) {
      const proof = attempt(work, () => prove(obligation, plan));
      if (proof && !(proof instanceof GiveUp)) return this.proofs.push(proof) > 0;
    }
    return false;
  }

  certifies(obligations: readonly Obligation[]): boolean {
    return obligations.every((obligation) => {
      const isProved = this.tried.get(obligation) ?? this.proves(obligation);
      this.tried.set(obligation, isProved);
      return isProved;
    });
  }
}
