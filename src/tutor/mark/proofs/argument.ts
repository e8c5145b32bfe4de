// A pupil's proof as it grows. Pupils cite no lines and leave small steps unspoken, so those are looked for here. The
// kernel's checker accepts each of them.
import { Ground, type Instance } from '../../../check/euclid/ground.js';
import { provesAlgebra } from '../../../check/euclid/review.js';
import { attempt } from '../../../kernel/budget.js';
import { Checker, type Citation, type Line } from '../../../kernel/euclid/check.js';
import { type Fact, renamed, renamedStatement } from '../../../kernel/euclid/facts.js';
import type { Sketch } from '../../../kernel/euclid/gaps.js';
import { statementOf } from '../../../kernel/euclid/statements.js';
import { formsOf, theoremNamed } from '../../../kernel/euclid/theorems.js';

/** What a marker lets a pupil leave unsaid. */
const UNSPOKEN = [
  'midpoint',
  'bisector',
  'radii',
  'same-ray',
  'segment-addition',
  'angle-addition',
  'equilateral',
  'parallelogram',
  'rectangle',
  'rhombus',
  'square',
];
const WORK = 3_000_000;
const MOST_INSTANCES = 60;

export class Argument {
  readonly ground: Ground;
  private readonly lines: Line[];
  private readonly checker: Checker;

  /** `stated` is all that the proof will speak of. */
  constructor(given: readonly Fact[], goal: readonly Fact[], sketch: Sketch, stated: readonly Fact[]) {
    this.lines = [{ facts: given, reason: 'given', from: [] }];
    this.checker = new Checker({ given, goal, sketch, lines: this.lines }, provesAlgebra);
    this.ground = new Ground(sketch, this.checker.diagram, [...given, ...stated]);
    this.addUnspoken();
  }

  knows(fact: Fact): boolean {
    const claim = this.ground.claimOf(fact);
    return (
      this.checker.diagram.shows(fact) ||
      this.lines.some(({ facts }) => facts.some((each) => this.ground.claimOf(each) === claim))
    );
  }

  /** Takes facts as known from now on, whether or not they were justified, as follow-through marks do. */
  grant(facts: readonly Fact[]): void {
    this.lines.push({ facts, reason: 'given', from: [] });
    this.addUnspoken();
  }

  /** Whether the facts follow from what is known by these reasons and algebra. Undefined if that is too much work. */
  followBy(facts: readonly Fact[], reasons: readonly string[]): boolean | undefined {
    const count = this.lines.length;
    const follows = attempt(WORK, () => {
      const isDirect = (fact: Fact): boolean =>
        reasons.some((reason) => this.instancesFor(fact, reason).some((instance) => this.apply(instance)));
      const open = facts.filter((fact) => !this.knows(fact) && !isDirect(fact));
      if (open.length > 0) for (const reason of reasons) this.applyAll(reason, true);
      return open.every((fact) => this.knows(fact) || this.accepts([fact], 'algebra'));
    });
    this.lines.length = count;
    return typeof follows === 'boolean' ? follows : undefined;
  }

  /** Whether a theorem speaks of such a fact in this figure, whatever is known. */
  concludes(reason: string, fact: Fact): boolean {
    return this.instancesFor(fact, reason).length > 0;
  }

  /** The fewest premises that a theorem still needs to give a fact. Undefined if it does not give such a fact here. */
  lacking(fact: Fact, reason: string): Fact[] | undefined {
    const lacks = this.instancesFor(fact, reason).map(({ form, binding }) =>
      form.premises
        .map((each) => ({ ...renamed(each, binding), says: renamedStatement(statementOf(each), binding) }))
        .filter((each) => !this.knows(each)),
    );
    return lacks.sort((a, b) => a.length - b.length)[0]?.filter((each) => !this.followBy([each], []));
  }

  private instancesFor(fact: Fact, reason: string): Instance[] {
    const theorem = theoremNamed(reason);
    return theorem ? this.ground.concluding(theorem, fact).slice(0, MOST_INSTANCES) : [];
  }

  private accepts(facts: readonly Fact[], reason: string, citations: readonly Citation[] = []): boolean {
    const line = { facts, reason, from: this.lines.map((_, at) => at + 1) };
    const isSound = !this.checker.faultInLine(this.lines.length, citations, line);
    if (isSound) this.lines.push(line);
    return isSound;
  }

  private apply(instance: Instance, mayDerive = true): boolean {
    const has = ({ fact }: Instance['premises'][number]): boolean =>
      this.knows(fact) || (mayDerive && this.accepts([fact], 'algebra'));
    const facts = instance.conclusions.map(({ fact }) => fact);
    return (
      instance.premises.every(has) &&
      (facts.every((fact) => this.knows(fact)) || this.accepts(facts, instance.form.theorem.id, [instance]))
    );
  }

  private applyAll(reason: string, mayDerive: boolean): void {
    const theorem = theoremNamed(reason);
    const instances = theorem ? formsOf(theorem).flatMap((form) => this.ground.instancesOf(form)) : [];
    for (const instance of instances) this.apply(instance, mayDerive && instances.length <= MOST_INSTANCES);
  }

  private addUnspoken(): void {
    // A shape is not taken to be one until the pupil says so.
    for (const reason of UNSPOKEN) {
      const theorem = theoremNamed(reason);
      const forms = (theorem ? formsOf(theorem) : []).filter(({ conclusions }) =>
        conclusions.some(({ kind }) => kind === 'equation' || kind === 'parallel'),
      );
      attempt(WORK, () => {
        for (const instance of forms.flatMap((form) => this.ground.instancesOf(form))) this.apply(instance, false);
      });
    }
  }
}
