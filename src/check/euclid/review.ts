import { pretty } from '../../expr/print.js';
import { attempt, GiveUp, workMeter } from '../../kernel/budget.js';
import type { Proves } from '../../kernel/euclid/algebra.js';
import { type Argument, Checker, type Citation, isDrawn, type Line } from '../../kernel/euclid/check.js';
import { type Fact, isOrder, renamedStatement } from '../../kernel/euclid/facts.js';
import { holdsIn } from '../../kernel/euclid/gaps.js';
import type { Order } from '../../kernel/euclid/order.js';
import { factsOf, statementOf } from '../../kernel/euclid/statements.js';
import { CONSTRUCTION, formsOf, reasonNamed, THEOREMS, theoremNamed } from '../../kernel/euclid/theorems.js';
import { prove } from '../../kernel/proof.js';
import { STANDARD } from '../strategy.js';
import { failsIn } from './draw.js';
import { Ground, type Instance } from './ground.js';

const WORK = { algebra: 60_000, review: 900_000 };

export const provesAlgebra: Proves = (obligation) =>
  attempt(WORK.algebra, () => !!prove(obligation, { strategy: STANDARD })) === true;

export interface Flaw {
  /** False in the figure, and not merely without a good reason. */
  readonly isFalse: boolean;
  /** What is wrong, and how to mend it. */
  readonly why: string;
}

/** Reasons that pupils give and that are none. */
const FALLACIES: Readonly<Record<string, string>> = {
  aaa: 'Equal angles make triangles similar ("aa"), not congruent: one may be an enlargement of the other.',
  ssa: 'Two sides and an angle that is not between them can make two different triangles.',
  ass: 'Two sides and an angle that is not between them can make two different triangles.',
};

const shown = (fact: Fact): string => pretty(statementOf(fact));

/** Goes through an argument line by line: finds how each theorem applies, asks the kernel, and says what is wrong. */
export class Review {
  readonly checker: Checker;
  readonly ground: Ground;
  readonly citations: Citation[][] = [];
  readonly flaws: (Flaw | undefined)[];
  readonly unreached: readonly Fact[];
  /** What the lines take from the picture. */
  readonly order: readonly Order[];

  constructor(readonly argument: Argument) {
    const { given, lines, sketch } = argument;
    this.checker = new Checker(argument, provesAlgebra);
    this.ground = new Ground(sketch, this.checker.diagram, [...given, ...lines.flatMap(({ facts }) => facts)]);
    const spent = workMeter();
    const within = (check: () => Flaw | undefined): Flaw | undefined => {
      const flaw = attempt(Math.max(0, WORK.review - spent()), check);
      return flaw instanceof GiveUp ? { isFalse: false, why: flaw.why } : flaw;
    };
    this.flaws = lines.map((line, at) => within(() => this.flawIn(line, at)));
    this.unreached = this.checker.unreached();
    this.order = this.checker.order;
    const unfinished = within(() => void this.markCircles());
    if (unfinished) this.flaws[0] ??= unfinished;
  }

  get isSound(): boolean {
    return isDrawn(this.argument) && !this.flaws.some(Boolean) && this.unreached.length === 0;
  }

  /** Whether a theorem would do as the reason for a line, with any of the lines before it as premises. */
  justifies(reason: string, index: number): boolean {
    const theorem = theoremNamed(reason);
    const { facts } = this.argument.lines[index] as Line;
    const earlier = Array.from({ length: index }, (_, at) => at + 1);
    return (
      !!theorem && facts.every((fact) => isOrder(fact) || this.nearest(reason, fact, earlier)?.missing.length === 0)
    );
  }

  /** The instance of a theorem that concludes a fact with the fewest premises outside the lines `from`. */
  private nearest(
    reason: string,
    fact: Fact,
    from: readonly number[],
  ): { instance: Instance; missing: Fact[] } | undefined {
    const { ground } = this;
    const theorem = theoremNamed(reason);
    const known = new Set(
      from.flatMap((number) => this.argument.lines[number - 1]?.facts ?? []).map((each) => ground.claimOf(each)),
    );
    const lacks = ({ premises }: Instance): number => premises.filter((claim) => !known.has(claim)).length;
    const [instance] = theorem ? ground.concluding(theorem, fact).toSorted((a, b) => lacks(a) - lacks(b)) : [];
    const isMissing = (pattern: Fact): boolean => {
      const claim = instance && ground.claimAt(pattern, instance.binding);
      return !!claim && !known.has(claim);
    };
    const missing = (instance?.form.premises ?? []).filter(isMissing);
    return (
      instance && {
        instance,
        missing: missing.map((each) => ({ ...each, says: renamedStatement(statementOf(each), instance.binding) })),
      }
    );
  }

  private citationsFor({ facts, reason, from }: Line, at: number): Citation[] {
    if (reason !== CONSTRUCTION.id) return facts.flatMap((fact) => this.nearest(reason, fact, from)?.instance ?? []);
    const X = this.checker.added[at];
    const kinds = facts.flatMap((fact) => (isOrder(fact) ? [] : fact.kind));
    const forms = formsOf(CONSTRUCTION).filter(({ conclusions }) =>
      kinds.every((kind) => conclusions.some((each) => each.kind === kind)),
    );
    const isNamed = (point: string): boolean => facts.some(({ points }) => points.includes(point));
    return forms.flatMap((form) =>
      (X ? this.ground.matcher.instances(form, { X }) : [])
        .filter((binding) => Object.values(binding).every(isNamed))
        .map((binding) => ({ form, binding })),
    );
  }

  private flawIn(line: Line, at: number): Flaw | undefined {
    const { sketch } = this.argument;
    const stranger = [...line.facts.flatMap(({ points }) => [...points])].find((point) => !sketch.spots[point]);
    const citations = stranger ? [] : this.citationsFor(line, at);
    this.citations[at] = citations;
    const fault = stranger
      ? ({ is: 'unknown-point', point: stranger } as const)
      : this.checker.faultInLine(at, citations);
    if (!fault) return undefined;
    if (fault.is === 'not-earlier')
      return { isFalse: false, why: `It cites line ${fault.line}, but a line may rest only on lines before it.` };
    if (fault.is === 'unknown-point')
      return {
        isFalse: false,
        why: `${fault.point} is not yet in the figure. Add it first, with the reason "construction".`,
      };
    if (!holdsIn(fault.fact, sketch) && failsIn(fault.fact, sketch))
      return { isFalse: true, why: `${shown(fault.fact)} fails in the figure.` };
    return {
      isFalse: false,
      why: [this.whyNot(line, fault.fact, at), this.otherReason(line, fault.fact)].join(' ').trim(),
    };
  }

  private whyNot({ reason, from }: Line, fact: Fact, at: number): string {
    const lines = from.length === 0 ? 'nothing' : `line${from.length > 1 ? 's' : ''} ${from.join(', ')}`;
    const named = reasonNamed(reason);
    if (!named) return FALLACIES[reason.toLowerCase()] ?? `"${reason}" is not in the list of reasons.`;
    if (reason === 'given') return `${shown(fact)} is not among the givens.`;
    if (reason === CONSTRUCTION.id)
      return `A construction adds one new point X, as in: ${CONSTRUCTION.forms.map((form) => form.split(' => ').at(-1)).join('; ')}.`;
    if (!theoremNamed(reason)) return `${shown(fact)} does not follow by "${reason}" from ${lines}.`;
    const { missing } = this.nearest(reason, fact, from) ?? {};
    if (!missing?.length) return `"${reason}" does not give ${shown(fact)} here. ${named.says}`;
    const needs = missing.map((each) => {
      const claim = this.ground.claimOf(factsOf(statementOf(each))[0] as Fact);
      const index = this.argument.lines
        .slice(0, at)
        .findIndex(({ facts }) => facts.some((own) => this.ground.claimOf(own) === claim));
      return `${shown(each)} (${index < 0 ? 'prove it first' : `add ${index + 1} to "from"`})`;
    });
    return `"${reason}" also needs ${needs.join(' and ')}.`;
  }

  private otherReason({ reason, from }: Line, fact: Fact): string {
    const other = THEOREMS.find(({ id }) => id !== reason && this.nearest(id, fact, from)?.missing.length === 0);
    return other ? `With these premises the reason is "${other.id}".` : '';
  }

  /** A theorem may not be used in its own proof, nor in that of one before it. */
  private markCircles(): void {
    const { given, goal, lines } = this.argument;
    for (const fact of goal.filter((each) => !isOrder(each))) {
      const claim = this.ground.claimOf(fact);
      const last = lines.findIndex(({ facts }) => facts.some((each) => this.ground.claimOf(each) === claim));
      const used = new Set([last + 1]);
      for (const number of used) for (const earlier of lines[number - 1]?.from ?? []) used.add(earlier);
      const citing = [...used].filter(
        (number) => theoremNamed(lines[number - 1]?.reason ?? '')?.standing === 'theorem',
      );
      const barred = citing.length > 0 ? this.ground.barredFor(fact, given) : [];
      for (const number of citing) {
        const theorem = barred.find(({ id }) => id === lines[number - 1]?.reason);
        const how =
          theorem === barred[0]
            ? 'is the very theorem to be proved'
            : `comes after "${barred[0]?.id}", which is to be proved`;
        if (theorem)
          this.flaws[number - 1] ??= {
            isFalse: false,
            why: `The argument is circular: "${theorem.id}" ${how}. Use earlier theorems.`,
          };
      }
    }
  }
}
