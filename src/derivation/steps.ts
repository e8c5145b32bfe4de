import { symbol } from '../expr/build.js';
import { plain } from '../expr/print.js';
import type { Expr } from '../expr/tree.js';
import { contains, literalValue, sameTree, symbolsOf, transform } from '../expr/walk.js';
import { presupposedBy } from '../kernel/inference-facts.js';
import type { Background } from './background.js';
import { type Conditions, labelOf, labelsOf, merged, namesIn, relevantTo } from './conditions.js';
import { isKnownCall } from './functions.js';
import { equivalence, implication, isIdentity, necessary } from './implication.js';
import { type Failure, Judge, type Success } from './judge.js';
import { type Fact, type Inheritance, type Known, type Match, matchWith, relationKey, writtenKey } from './known.js';
import type { Meaning } from './meaning.js';
import { type Equation, FormatFault, type Step, type Theorem } from './model.js';
import { Operators, type Premise } from './operators.js';
import type { Findings } from './report.js';

/** What the checks of one file share. */
export interface Setting {
  readonly findings: Findings;
  readonly meaning: Meaning;
  readonly known: Known;
  readonly background: Background;
  readonly assumed: Conditions;
  readonly strict: boolean;
  readonly incomplete: boolean;
  /** Throws once the time is up. */
  readonly tick: () => void;
}

const NOTHING: Inheritance = { conditions: [], presupposed: [], hypotheses: [] };
const NO_CONDITIONS: Success = { status: 'proved', conditions: [], derived: [] };
const TOO_LARGE: Failure = { status: 'unproved', explanation: 'Its derivatives or integrals are too large to check.' };

const joined = (a: Inheritance, b: Inheritance): Inheritance => ({
  conditions: merged(a.conditions, b.conditions),
  presupposed: merged(a.presupposed, b.presupposed),
  hypotheses: merged(a.hypotheses, b.hypotheses),
  restsOn: a.restsOn ?? b.restsOn,
});

class StepCheck {
  private readonly line: number;
  private fault?: FormatFault;
  private inherited = NOTHING;
  private readonly parents: Fact[] = [];
  /** What the rearranged forms of known equations need. */
  private needed: Conditions = [];

  constructor(
    private readonly step: Step,
    private readonly local: Conditions,
    private readonly setting: Setting,
  ) {
    this.line = setting.findings.source.place(step.at).line;
  }

  private breaks(code: string, message: string, at: number, fix?: string): void {
    this.fault ??= new FormatFault(code, message, at, fix);
  }

  private premise(equation: Equation, meaning: Expr, previous?: Fact): Premise {
    const { known, incomplete } = this.setting;
    const match: Match | undefined = previous ? matchWith(previous, meaning) : known.match(meaning);
    if (match) {
      this.inherited = this.parents.length === 0 ? match.fact : joined(this.inherited, match.fact);
      this.parents.push(match.fact);
      this.needed = merged(this.needed, match.conditions);
      return { written: equation.expr, meaning, fact: match.fact };
    }
    this.inherited = { ...this.inherited, restsOn: this.inherited.restsOn ?? this.line };
    const near = previous ?? known.nearest(meaning);
    const fix = near && `Line ${near.line} has ${near.written.text}`;
    if (previous)
      this.breaks(
        'broken-chain',
        `The source "${equation.text}" is not the result of the step before.`,
        equation.at,
        fix,
      );
    else if (!incomplete)
      this.breaks('unknown-equation', `"${equation.text}" is not an axiom or an earlier result.`, equation.at, fix);
    return { written: equation.expr, meaning };
  }

  /** The source as an instance of a law. Its conditions get the suffix too. */
  private instance(suffix: string, goal: Expr): Expr | undefined {
    const { meaning } = this.setting;
    const { source, result } = this.step;
    const suffixed = (expr: Expr): Expr =>
      transform(expr, (node) => {
        if (node.kind === 'symbol') return symbol(node.name + suffix);
        return node.kind === 'call' && !isKnownCall(node.name) ? { ...node, name: node.name + suffix } : node;
      });
    const written = suffixed(source.expr);
    const instance = meaning.of(written)?.expr;
    const { conditions, presupposed, restsOn } = this.inherited;
    this.inherited = {
      conditions: conditions.map(suffixed),
      presupposed: presupposed.map(suffixed),
      hypotheses: instance ? [instance] : [],
      restsOn,
    };
    this.needed = this.needed.map(suffixed);
    this.parents.length = 0;
    const allowed = symbolsOf(written, instance ?? written);
    const stray = symbolsOf(result.expr).find((name) => !allowed.includes(name));
    const isFaithful = () =>
      instance &&
      (writtenKey(instance) === writtenKey(goal) ||
        !implication([instance], goal, this.inherited.conditions) ||
        equivalence(instance, goal, this.inherited.conditions, relationKey(instance) === relationKey(goal)));
    if (stray !== undefined || !isFaithful()) {
      const message = `The result must be the source with "${suffix}" after every symbol${stray ? `, and ${stray} does not fit` : ', and no more'}.`;
      this.breaks('bad-suffix', message, result.at, `That gives ${plain(written)}`);
    }
    return stray === undefined ? instance : undefined;
  }

  /** The rules that a true step can still break. */
  private houseRules(source: Expr, using: Expr | undefined, goal: Expr): void {
    const { result } = this.step;
    const dividesByZero = contains(goal, (node) => node.kind === 'quotient' && !!literalValue(node.bottom)?.isZero);
    if (sameTree(result.left, result.right) || (!dividesByZero && isIdentity(goal) && !isIdentity(source))) {
      const fix = this.step.text.includes('diff') ? 'Write a symbol that varies with x as y(x).' : undefined;
      this.breaks('identity-result', 'The result is an identity, which says nothing about the source.', result.at, fix);
    }
    const key = using && relationKey(source);
    if (!using || (writtenKey(source) !== writtenKey(goal) && (!key || key !== relationKey(goal)))) return;
    if (namesIn(using).some((name) => namesIn(source).includes(name))) {
      this.breaks('idle-substitution', 'The substitution was not made: the result is still the source.', result.at);
    } else
      this.setting.findings.note(this.step.at, `Line ${this.line} substitutes an equation that has nothing to change.`);
  }

  private judge(premises: Premise[], goal: Expr, converges: Conditions, startsTheorem: boolean): Success | Failure {
    const { meaning, background, assumed, strict, findings } = this.setting;
    const { inherited, local, needed, step } = this;
    const found = new Operators(premises, { written: step.result.expr, meaning: goal }, meaning, background);
    const operators = found.isNeeded && step.suffix === undefined ? found : undefined;
    const plain = { premises: premises.map((premise) => premise.meaning), goal, derived: [], conditions: converges };
    const trial = { plain, inherited, stated: merged(assumed, local), local, background, meaning, operators };
    const judge = new Judge(trial);
    const joinsLines = this.parents.length !== 1 || (startsTheorem && local.length > 0);
    const isRestated = premises.length === 1 && writtenKey(plain.premises[0] ?? goal) === writtenKey(goal);
    let verdict = isRestated
      ? (judge.objection(NO_CONDITIONS, joinsLines) ?? NO_CONDITIONS)
      : judge.verdict(strict, joinsLines);
    if (verdict.status !== 'proved') return verdict;
    if (needed.length > 0) {
      verdict = { ...verdict, conditions: merged(needed, verdict.conditions) };
      const objection = judge.objection(verdict, joinsLines);
      if (objection) return objection;
    }
    for (const note of found.constantsIn(verdict.derived)) findings.note(step.at, note);
    if (found.hasIndefiniteIntegral) findings.note(step.at, 'Constants of integration are taken as 0.');
    const unstated = strict ? judge.unstated(verdict.conditions, needed).map(labelOf) : [];
    if (unstated.length === 0) return verdict;
    this.needed = verdict.conditions;
    return {
      status: 'unproved',
      explanation: `This step relies on ${unstated.join(' and ')}, which "assume" does not state.`,
      suggestion: `Add to the file: assume: ${JSON.stringify(unstated)}`,
    };
  }

  private isOneWay([source, ...others]: readonly Expr[], goal: Expr, all: Inheritance): boolean {
    if (!source || writtenKey(source) === writtenKey(goal)) return false;
    const lists = [all.conditions, all.presupposed, this.setting.assumed, this.local];
    const known = lists.flatMap((list) => relevantTo([source, goal, ...others], list));
    const back = implication([goal, ...others], source, known);
    return !back || necessary(back, [goal, ...others, ...known]).length > 0;
  }

  run(entry: string, previous: Fact | undefined): Fact | undefined {
    const { step, setting, line } = this;
    const [source, using, result] = [step.source, step.using, step.result].map(
      (part) => part && setting.meaning.of(part.expr),
    );
    const premises = source ? [this.premise(step.source, source.expr, previous)] : [];
    if (step.using && using) premises.push(this.premise(step.using, using.expr));
    let verdict: Success | Failure = TOO_LARGE;
    if (source && result && (using || !step.using)) {
      const instance = step.suffix === undefined ? undefined : this.instance(step.suffix, result.expr);
      if (instance) premises.splice(0, 1, { written: instance, meaning: instance });
      // A formula for an integral in the source holds only where that integral converges.
      const converges = [result, ...(instance ? [] : [source, using])].flatMap((part) => part?.conditions ?? []);
      if (instance || step.suffix === undefined) verdict = this.judge(premises, result.expr, converges, !previous);
      this.houseRules(source.expr, using?.expr, result.expr);
    }
    const status = this.fault && verdict.status !== 'refuted' ? 'malformed' : verdict.status;
    const { restsOn } = this.inherited;
    const own = verdict.status === 'proved' ? verdict : { conditions: this.needed, derived: [] };
    const meanings = premises.map((premise) => premise.meaning);
    const all = joined(this.inherited, {
      conditions: own.conditions,
      presupposed: presupposedBy(...meanings),
      hypotheses: own.derived,
    });
    if (this.fault) setting.findings.fault('steps', this.fault);
    const isContinued = previous?.conditions === this.inherited.conditions && previous.restsOn === undefined;
    const fresh = isContinued ? own.conditions : all.conditions;
    if (status === 'proved') for (const condition of fresh) setting.findings.conditions.add(labelOf(condition));
    const failure =
      status === 'malformed' ? { explanation: this.fault?.message } : verdict.status === 'proved' ? {} : verdict;
    setting.findings.claim(
      step.at,
      {
        claim: step.text,
        kind: 'step',
        entry,
        conditions: labelsOf(all.conditions),
        oneWay:
          status === 'proved' &&
          result !== undefined &&
          (step.suffix !== undefined || this.isOneWay(meanings, result.expr, all)),
        ...failure,
        status,
        restsOn: restsOn === line ? undefined : restsOn,
      },
      step.result.at,
    );
    if (!result) return undefined;
    const basis = status === 'proved' ? all : { ...NOTHING, conditions: all.conditions, restsOn: restsOn ?? line };
    return {
      ...basis,
      written: step.result,
      meaning: result.expr,
      line,
      parents: status === 'proved' ? this.parents : [],
    };
  }
}

/** Checks each step in turn. A result is known from then on, even a wrong one, so that one slip is reported once. */
export function checkTheorem({ name, steps }: Theorem, local: Conditions, setting: Setting): void {
  let previous: Fact | undefined;
  for (const step of steps) {
    setting.tick();
    previous = step && new StepCheck(step, local, setting).run(name, previous);
    if (previous) setting.known.add(previous);
  }
}
