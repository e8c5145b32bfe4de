import type { Claim, Ground } from '../../../check/euclid/ground.js';
import { type Fact, isOrder, measuresIn } from '../../../kernel/euclid/facts.js';
import { statementOf } from '../../../kernel/euclid/statements.js';
import { isLength, type Measure } from '../../../kernel/euclid/sums.js';
import { type Form, formsOf, THEOREMS, type Theorem } from '../../../kernel/euclid/theorems.js';
import { Amounts } from './amounts.js';
import { movesByCoordinates } from './coordinates.js';
import { costOf, Knowledge, type Known, knownBy } from './knowledge.js';
import { ANGLE_SUMS, CHASE_ENDINGS, type Move, moveOf, TRIGONOMETRY } from './moves.js';

/** A fact to prove, or an amount whose value could not be guessed from the figure. */
export type Aim = Fact | Measure;

export interface Setting {
  readonly ground: Ground;
  readonly given: readonly Fact[];
  /** Known from the start, by the reason `construction`. */
  readonly constructed: readonly Known[];
  readonly barred: readonly Theorem[];
}

/** A move whose premises are known, with the length of the proof that it would end. */
interface Ready {
  readonly move: Move;
  readonly premises: readonly Known[];
  readonly cost: number;
}

/** Facts of these kinds come only from a line that states them, so a theorem that needs one can wait for it. */
const NAMED =
  /^(congruent|similar|midpoint|bisects|tangent|centroid|equilateral|regular|parallelogram|rectangle|rhombus|square)$/;
/** And these are not worth reaching unless they are the goal. */
const ENDS = /^(isosceles|equilateral|concurrent|centroid)$/;

/** Chains forward over the theorems, cheapest conclusions first, until the aims are met or nothing new follows. */
export class Deduction {
  readonly knowledge: Knowledge;
  private readonly amounts: Amounts;
  private readonly goal: readonly Claim[];
  private dormant: Form[];
  private waiting: Move[];
  private readonly all: Move[] = [];
  private readonly hasScale: boolean;
  private readonly done = new Set<Move>();
  private readonly priced = new Map<Move, Ready>();

  constructor(
    private readonly setting: Setting,
    private readonly aims: readonly Aim[],
  ) {
    const { ground, given, constructed, barred } = setting;
    const facts = aims.filter((aim) => typeof aim !== 'string');
    this.knowledge = new Knowledge(ground);
    for (const fact of given.filter((each) => !isOrder(each) && !ground.diagram.shows(each)))
      this.knowledge.learn(
        knownBy({
          claim: ground.claimOf(fact),
          reason: 'given',
          premises: [],
          weight: 1,
          says: () => statementOf(fact),
        }),
      );
    for (const known of constructed) this.knowledge.learn(known);
    this.hasScale = given.some(
      (fact) =>
        fact.kind === 'at' ||
        (fact.kind === 'equation' &&
          measuresIn(fact).some(isLength) &&
          [...fact.left.keys(), ...fact.right.keys()].some((term) => !/[A-Z]/.test(term))),
    );
    this.amounts = new Amounts(this.knowledge, this.hasScale);
    this.goal = facts.map((fact) => ground.claimOf(fact));
    const isChased = ({ id }: Theorem): boolean => id === 'common' || ANGLE_SUMS.has(id) || CHASE_ENDINGS.has(id);
    const isWanted = ({ kind }: Fact): boolean =>
      !ENDS.test(kind) || facts.some((fact) => fact.kind === kind) || (kind === 'centroid' && this.hasMedians());
    this.dormant = THEOREMS.filter((theorem) => !isChased(theorem) && !barred.includes(theorem))
      .flatMap(formsOf)
      .filter(({ conclusions }) => conclusions.some(isWanted));
    this.waiting = movesByCoordinates(ground, given, facts);
  }

  /** The way to each aim, if all are met. */
  run(): Known[] | undefined {
    const wanted = this.aims.flatMap((aim) =>
      typeof aim === 'string' ? aim : measuresIn(aim).map(this.setting.ground.diagram.nameOf),
    );
    const mayUseTrigonometry =
      this.hasScale ||
      this.goal.some(({ key }) => /(sin|cos)</.test(key)) ||
      this.knowledge.facts.some(({ claim }) => /(sin|cos)</.test(claim.key));
    let usesTrigonometry = false;
    for (;;) {
      this.wake(usesTrigonometry);
      const ready = this.ready();
      const least = ready.reduce((all, { cost }) => Math.min(all, cost), Infinity);
      const ways = this.ways();
      if (ways && least >= Math.max(...ways.map(({ cost }) => cost)) - 0.5) return ways;
      for (const { move, premises, cost } of ready.sort((a, b) => a.cost - b.cost)) {
        if (cost > 1.15 * least + 0.5) break;
        for (const claim of move.conclusions) {
          const isRival = (other: Ready): boolean =>
            other.move !== move && other.cost < cost + 3 && other.move.conclusions.includes(claim);
          const rivals =
            /^(congruent|similar)/.test(claim.key) && !this.knowledge.stated(claim) ? ready.filter(isRival) : [];
          const wayBy = ({ move: { reason, weight, says }, premises }: Ready) => ({
            claim,
            reason,
            premises,
            weight,
            says,
          });
          this.knowledge.learn(knownBy({ ...wayBy({ move, premises, cost }), rivals: rivals.map(wayBy).map(knownBy) }));
        }
        this.done.add(move);
      }
      if (this.amounts.carry() || ready.length > 0 || this.amounts.mix(this.goal)) continue;
      if (!usesTrigonometry && mayUseTrigonometry) usesTrigonometry = true;
      else if (!this.hasScale || !this.amounts.solve(wanted)) return undefined;
    }
  }

  /** The moves that have been found to conclude a claim. */
  movesTo = (claim: Claim): readonly Move[] => this.all.filter(({ conclusions }) => conclusions.includes(claim));

  private hasMedians(): boolean {
    return this.setting.given.filter(({ kind }) => kind === 'midpoint').length >= 2;
  }

  private ways(): Known[] | undefined {
    if (!this.goal.every(this.knowledge.has)) return undefined;
    const ways = this.aims.map((aim) =>
      typeof aim === 'string'
        ? this.amounts.valueOf(this.setting.ground.diagram.nameOf(aim))?.known
        : this.knowledge.wayTo(this.setting.ground.claimOf(aim), true),
    );
    return ways.every((way) => way !== undefined) ? ways : undefined;
  }

  private wake(usesTrigonometry: boolean): void {
    const { ground } = this.setting;
    this.dormant = this.dormant.filter((form) => {
      const isEarly = form.premises.some(({ kind }) => NAMED.test(kind) && !this.knowledge.kinds.has(kind));
      if (isEarly || (!usesTrigonometry && TRIGONOMETRY.has(form.theorem.id))) return true;
      const seen = new Set<string>();
      for (const instance of ground.instancesOf(form)) {
        const { premises, conclusions } = instance;
        const id = `${premises.map(({ key }) => key).sort()}=>${conclusions.map(({ key }) => key)}`;
        if (seen.has(id)) continue;
        seen.add(id);
        const move = moveOf(instance, ground);
        this.waiting.push(move);
        this.all.push(move);
      }
      return false;
    });
  }

  /** The moves whose premises are all known, and that would add something. */
  private ready(): Ready[] {
    const { knowledge } = this;
    const ready: Ready[] = [];
    const isSettled = (claim: Claim): boolean =>
      (knowledge.stated(claim)?.reason ?? 'algebra') !== 'algebra' || claim.key.startsWith('same');
    this.waiting = this.waiting.filter((move) => {
      if (this.done.has(move) || move.conclusions.every(isSettled)) return false;
      let priced = this.priced.get(move);
      if (!priced) {
        if (!move.premises.every(knowledge.has)) return true;
        // What already follows is worth stating only if that takes no further algebra.
        const isNews = move.conclusions.some((claim) => !knowledge.has(claim) || this.goal.includes(claim));
        if (!isNews && !move.premises.every(knowledge.stated)) return true;
      }
      const premises = move.premises.flatMap((claim) => knowledge.wayTo(claim) ?? []);
      if (premises.length < move.premises.length) return true;
      if (!priced || priced.premises.some((each, at) => each !== premises[at]))
        priced = { move, premises, cost: costOf(premises).cost + move.weight };
      this.priced.set(move, priced);
      return ready.push(priced);
    });
    return ready;
  }
}
