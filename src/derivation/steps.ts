import { plain } from '../expr/print.js';
import type { Expr } from '../expr/tree.js';
import { contains, literalValue, sameTree, symbolsOf } from '../expr/walk.js';
import { type Equation, FormatFault, type Step, type Theorem } from './model.js';
import { noteConstants } from './notes.js';
import { type Conditions, labelOf, labelsOf, merged, namesIn } from './obligations/conditions.js';
import type { Docket } from './obligations/docket.js';
import { follow, instance, type Line, suffixed, supposed, writtenKey } from './obligations/lines.js';
import type { Meaning } from './obligations/meaning.js';
import type { Findings } from './report.js';
import type { Background } from './search/background.js';
import type { Certifier } from './search/certify.js';
import { equivalence, implication, isIdentity, necessary } from './search/implication.js';
import { type Failure, Judge, type Success } from './search/judge.js';
import { type Fact, type Inheritance, type Known, type Match, matchWith, relationKey } from './search/known.js';
import { Operators, type Premise } from './search/operators.js';
import { relevantTo } from './search/relevance.js';

/** What the checks of one file share. */
export interface Setting {
  readonly findings: Findings;
  readonly meaning: Meaning;
  readonly known: Known;
  readonly background: Background;
  readonly axioms: readonly Line[];
  /** The constants of integration that steps have chosen. */
  readonly constants: Map<string, Line>;
  readonly docket: Docket;
  readonly certifier: Certifier;
  readonly assumed: Conditions;
  readonly strict: boolean;
  readonly incomplete: boolean;
  /** Throws once the time is up. */
  readonly tick: () => void;
}

const NOTHING: Inheritance = { conditions: [], presupposed: [], hypotheses: [] };
const NO_CONDITIONS: Success = { status: 'proved', conditions: [], derived: [] };
const TOO_LARGE: Failure = { status: 'unproved', explanation: 'Its derivatives or integrals are too large to check.' };

const ALREADY_CHOSEN: Failure = {
  status: 'unproved',
  explanation: 'It does not hold with the constant of integration that an earlier step chose.',
};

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
      const { fact, conditions } = match;
      if (writtenKey(fact.meaning) === writtenKey(meaning))
        return { written: equation.expr, line: follow([fact.established], meaning, [], this.setting.meaning), fact };
      const using = [fact.conditions, fact.presupposed].flatMap((list) => relevantTo([meaning], list));
      return {
        written: equation.expr,
        line: follow([fact.established], meaning, [...using, ...conditions], this.setting.meaning),
        fact,
      };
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
    return { written: equation.expr, line: supposed(meaning) };
  }

  /** The source as an instance of a law. Its conditions get the suffix too. */
  private instance(law: Line, suffix: string, goal: Expr): Line | undefined {
    const { source, result } = this.step;
    const inCase = (expr: Expr): Expr => suffixed(expr, suffix);
    const [written, line] = [inCase(source.expr), instance(law, source.expr, suffix, this.setting.meaning)];
    const special = line?.equation;
    const { conditions, restsOn } = this.inherited;
    this.inherited = {
      conditions: conditions.map(inCase),
      presupposed: line?.presupposed ?? [],
      hypotheses: special ? [special] : [],
      restsOn,
    };
    this.needed = this.needed.map(inCase);
    this.parents.length = 0;
    const allowed = symbolsOf(written, special ?? written);
    const stray = symbolsOf(result.expr).find((name) => !allowed.includes(name));
    const isFaithful = () =>
      special &&
      (writtenKey(special) === writtenKey(goal) ||
        !implication([special], goal, this.inherited.conditions) ||
        equivalence(special, goal, this.inherited.conditions, relationKey(special) === relationKey(goal)));
    if (stray !== undefined || !isFaithful()) {
      const message = `The result must be the source with "${suffix}" after every symbol${stray ? `, and ${stray} does not fit` : ', and no more'}.`;
      this.breaks('bad-suffix', message, result.at, `That gives ${plain(written)}`);
    }
    return stray === undefined ? line : undefined;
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
    const { meaning, assumed, strict, findings, constants } = this.setting;
    const { inherited, local, needed, step } = this;
    const found = new Operators(premises, step.result.expr, meaning, constants);
    const operators = found.isNeeded && step.suffix === undefined ? found : undefined;
    const written = premises.map(({ line }) => line);
    const names = constants.size > 0 ? new Set([goal, ...written.map((line) => line.equation)].flatMap(namesIn)) : [];
    const chosen = operators
      ? [...names].flatMap((name) => (meaning.calculus.isUnknown(name) && constants.get(name)) || [])
      : [];
    const support = [...written, ...chosen];
    const plain = { premises: support.map((line) => line.equation), goal, derived: [], conditions: converges, support };
    const judge = new Judge({ ...this.setting, plain, inherited, stated: merged(assumed, local), local, operators });
    const joinsLines = this.parents.length !== 1 || (startsTheorem && local.length > 0);
    const isRestated = premises.length === 1 && writtenKey(plain.premises[0] ?? goal) === writtenKey(goal);
    let verdict = isRestated
      ? (judge.objection(NO_CONDITIONS, joinsLines) ?? judge.certified(NO_CONDITIONS))
      : undefined;
    verdict ??= judge.verdict(strict, joinsLines);
    if (verdict.status === 'refuted' && chosen.length > 0) return ALREADY_CHOSEN;
    if (verdict.status !== 'proved') return verdict;
    if (needed.length > 0) {
      verdict = { ...verdict, conditions: merged(needed, verdict.conditions) };
      const objection = judge.objection(verdict, joinsLines);
      if (objection) return objection;
    }
    noteConstants(
      step.at,
      [step.result.expr, ...premises.map((premise) => premise.written)],
      verdict.derived,
      meaning,
      findings,
    );
    for (const choice of verdict.reading?.choices ?? []) {
      constants.set(namesIn(choice.equation)[0] ?? '', choice);
      findings.assume(step.at, `Line ${this.line} chooses the constant of integration.`);
    }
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
    const { step, setting } = this;
    const [source, using, result] = [step.source, step.using, step.result].map(
      (part) => part && setting.meaning.of(part.expr),
    );
    const premises = source ? [this.premise(step.source, source.expr, previous)] : [];
    if (step.using && using) premises.push(this.premise(step.using, using.expr));
    let verdict: Success | Failure = TOO_LARGE;
    if (source && result && (using || !step.using)) {
      const [law] = premises;
      const special = step.suffix === undefined || !law ? undefined : this.instance(law.line, step.suffix, result.expr);
      if (special) premises.splice(0, 1, { written: special.equation, line: special });
      // A formula for an integral in the source holds only where that integral converges.
      const converges = [result, ...(special ? [] : [source, using])].flatMap((part) => part?.conditions ?? []);
      if (special || step.suffix === undefined) verdict = this.judge(premises, result.expr, converges, !previous);
      this.houseRules(source.expr, using?.expr, result.expr);
    }
    const status = this.fault && verdict.status !== 'refuted' ? 'malformed' : verdict.status;
    const { restsOn } = this.inherited;
    const own = verdict.status === 'proved' ? verdict : { conditions: this.needed, derived: [] };
    const meanings = premises.map((premise) => premise.line.equation);
    const line = status === 'proved' && verdict.status === 'proved' ? verdict.line : undefined;
    const established = setting.docket.enter(step, line, line ? [] : merged(this.inherited.conditions, own.conditions));
    const { conditions, presupposed } = established;
    const all = { conditions, presupposed, hypotheses: merged(this.inherited.hypotheses, own.derived), restsOn };
    if (this.fault) setting.findings.fault('steps', this.fault);
    const isContinued = previous && previous.restsOn === undefined && step.suffix === undefined;
    const fresh = conditions.slice(isContinued ? previous.conditions.length : 0);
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
        restsOn: restsOn === this.line ? undefined : restsOn,
      },
      step.result.at,
    );
    if (!result) return undefined;
    const basis = status === 'proved' ? all : { ...NOTHING, conditions: all.conditions, restsOn: restsOn ?? this.line };
    return {
      ...basis,
      written: step.result,
      meaning: result.expr,
      established,
      line: this.line,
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
