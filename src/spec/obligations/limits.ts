import { equation, ONE, quotient, symbol } from '../../expr/build.js';
import type { Expr } from '../../expr/tree.js';
import { childrenOf, symbolsOf } from '../../expr/walk.js';
import { tidy } from '../../kernel/geometry/arithmetic.js';
import { Faults, ifReadable } from '../faults.js';
import type { Range } from '../scene/params.js';
import type { Placed, SceneModel } from '../scene/scene.js';
import { isStatement } from '../statements.js';
import { type Debt, debtOfClaim, debtOfNeeds } from './claims.js';
import { Premises, type Search } from './premises.js';

const anyNumber = (range: Range): Range => ({ ...range, min: -Infinity, max: Infinity, integer: false });

const sameSign = (range: Range): Range => ({
  ...range,
  min: range.min >= 0 ? 0 : -Infinity,
  max: range.max <= 0 ? 0 : Infinity,
  isOpen: range.min > 0 || range.max < 0,
});

/** One over each factor of a quotient's divisor. */
const reciprocalsIn = (part: Expr): Expr[] =>
  part.kind === 'quotient'
    ? (part.bottom.kind === 'product' ? part.bottom.factors : [part.bottom]).map((factor) => quotient(ONE, factor))
    : [];

/** A slider's range is a hypothesis. This finds how much of it a claim has to state. */
export class Limits {
  private readonly wider = new Map<typeof sameSign, SceneModel>();

  constructor(
    private readonly scene: SceneModel,
    private readonly search: Search,
  ) {}

  private sceneWith(widen: typeof sameSign): SceneModel {
    const ranges = [...this.scene.premises.ranges].map(([name, range]) => [name, widen(range)] as const);
    const scene = this.wider.get(widen) ?? this.scene.under(new Premises(this.search, new Map(ranges)), new Faults());
    this.wider.set(widen, scene);
    return scene;
  }

  private holdsIn(scene: SceneModel, claim: Expr, assumed: readonly Expr[]): boolean {
    const premises = scene.premises.assuming(assumed);
    // A claim with free letters is proved only where it is defined, which would hide that r - 1 must not be 0.
    const isDefined = (part: Expr): boolean =>
      premises.covers(part) && !isStatement(part)
        ? symbolsOf(part).length === 0 || premises.meets(premises.definedness(part))
        : [...childrenOf(part), ...reciprocalsIn(part).filter((each) => premises.covers(each))].every(isDefined);
    const isPaid = ({ owed }: Debt): boolean =>
      owed.every(
        ({ obligation }) =>
          premises.meets(obligation) && (obligation.scope !== 'whereDefined' || isDefined(obligation.claim)),
      );
    const exists = scene.behind(claim).every((object) => isPaid(debtOfNeeds(object, premises)));
    return exists && isPaid(debtOfClaim(scene, '', claim, premises));
  }

  /** Nothing if the claim is proved for all numbers; else the signs of its parameters if those will do; else their ranges. */
  of(claim: Expr, assumed: readonly Expr[]): Range[] {
    const { ranges } = this.scene.premises;
    const params = ranges.size > 0 ? this.scene.paramsOf(claim) : new Set();
    const used = [...ranges.values()].filter(({ name }) => params.has(name));
    const holds = (widen: typeof sameSign) => ifReadable(() => this.holdsIn(this.sceneWith(widen), claim, assumed));
    if (used.length === 0 || holds(anyNumber)) return [];
    const signed = used.map(sameSign).filter(({ min, max, integer }) => integer || min === 0 || max === 0);
    return signed.length > 0 && holds(sameSign) ? signed : used;
  }

  /** A letter that the scene gives a number or a formula is a hypothesis too, unless it varies with the figure. */
  definitionsIn(claim: Expr): Expr[] {
    const { scene } = this;
    const isNumber = ({ result, written }: Placed): boolean =>
      result.kind === 'maths' && !scene.mentionsFigure(written);
    const named = scene
      .behind(claim, isNumber)
      .filter(({ style }) => (style.name ?? '').length <= 2 || symbolsOf(claim).length > 1)
      .map(({ name, written }) => equation(symbol(name), written));
    const labelled = symbolsOf(claim).flatMap((name) => {
      const { result } = scene.fixes(name) && !scene.known.has(name) ? scene.value('', symbol(name)) : {};
      return result?.kind === 'maths' && symbolsOf(result.expr).length === 0
        ? equation(symbol(name), tidy(result.expr))
        : [];
    });
    return [...named, ...labelled];
  }
}
