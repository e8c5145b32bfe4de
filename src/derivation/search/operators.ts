import { planFor } from '../../check/witness/plan.js';
import { equation, relation, symbol, ZERO } from '../../expr/build.js';
import type { CallNode, Expr } from '../../expr/tree.js';
import { mapChildren, substitute } from '../../expr/walk.js';
import { simplified } from '../../kernel/algebra/to-expr.js';
import { attempt, GiveUp } from '../../kernel/budget.js';
import { variableOf } from '../../kernel/calculus/calculus.js';
import { structureKey } from '../../kernel/calculus/structure.js';
import { requiredBy, sidesOf } from '../../kernel/comparisons.js';
import {
  applied,
  atMoment,
  evaluated,
  isLaw,
  limitsOf,
  owedByRange,
  replaced,
  untransformed,
} from '../obligations/calculus-rules.js';
import { type Conditions, labelOf, namesIn } from '../obligations/conditions.js';
import { follow, type Line } from '../obligations/lines.js';
import type { Meaning } from '../obligations/meaning.js';
import { callsIn, isOperator } from '../obligations/signatures.js';
import { implication, isEntailed, isIdentity, necessary, unmet } from './implication.js';
import { choicesFor, conservedBy, openConstants, type Point } from './integrating.js';
import type { Fact } from './known.js';
import { arbitraryFunctionsIn } from './samples.js';
import { solvedFor } from './solving.js';
import { differentiated, type Undoing, withoutTransforms, withoutUnknowns, withTransform } from './undoing.js';

/** A way to read a step. The search works with `premises` and `goal`, and the kernel with `support`. */
export interface Reading {
  readonly premises: readonly Expr[];
  readonly goal: Expr;
  /** The equations that came by calculus. */
  readonly derived: readonly Expr[];
  readonly conditions: Conditions;
  readonly support: readonly Line[];
  /** The constants of integration that it chooses. */
  readonly choices?: readonly Line[];
}

/** An equation as a step writes it, with the known one that it matches. */
export interface Premise {
  readonly written: Expr;
  readonly line: Line;
  readonly fact?: Fact;
}

const MOST_OPERATORS = 4;
const WORK = 200_000;

function rootsOf(fact: Fact | undefined): Expr[] {
  const ancestors = new Set(fact ? [fact] : []);
  for (const { parents } of ancestors) for (const parent of parents) ancestors.add(parent);
  return [...ancestors].filter(({ parents }) => parents.length === 0).map(({ meaning }) => meaning);
}

const equationsOf = (lines: readonly Line[]): Expr[] => lines.map((line) => line.equation);
const tidied = (each: Expr): Expr => mapChildren(each, simplified);

/** The equations that a step's derivatives, integrals, transforms and values add to its premises. */
export class Operators {
  /** Why an equation was not differentiated or transformed. */
  readonly obstacles = new Set<string>();
  readonly openConstants: readonly string[];
  readonly operators: readonly CallNode[];
  private readonly values: readonly CallNode[];
  private readonly points: readonly Point[];
  private derived: readonly Line[] = [];

  constructor(
    private readonly premises: readonly Premise[],
    private readonly result: Expr,
    private readonly meaning: Meaning,
    taken: ReadonlyMap<string, Line>,
  ) {
    const written = [result, ...premises.map((part) => part.written)];
    this.operators = callsIn(written, isOperator);
    this.values = callsIn(written, (name) => meaning.signatures.get(name)?.length === 1).filter((value) =>
      namesIn(meaning.of(value)?.expr ?? value).some((name) => meaning.calculus.isUnknown(name)),
    );
    const points = this.values.flatMap(({ name, args: [point = ZERO] }): Point[] => {
      const [variable = '', at = meaning.of(point)?.expr] = [meaning.signatures.get(name)?.[0]];
      return at ? [{ variable, at }] : [];
    });
    this.points = [...new Map(points.map((point) => [point.variable + structureKey(point.at), point])).values()].slice(
      0,
      MOST_OPERATORS,
    );
    const goal = this.isNeeded ? meaning.of(result)?.expr : undefined;
    this.openConstants = goal
      ? openConstants(
          premises.map(({ line }) => line.equation),
          goal,
          taken,
          meaning,
        )
      : [];
  }

  get isNeeded(): boolean {
    return this.operators.length + this.values.length > 0;
  }

  /** Whether the result has a derivative or integral that is worked out, so that it no longer reads as written. */
  get rewritesResult(): boolean {
    return callsIn([this.result], isOperator).some((operator) => this.meaning.of(operator)?.expr.kind !== 'symbol');
  }

  /** The equations that calculus gives from the premises. Call it after `readings`. */
  get implied(): Expr[] {
    return equationsOf(this.derived);
  }

  /** The conventions that a counterexample depends on, as sentences. */
  get conventions(): string[] {
    const hasFourier = this.operators.some(({ name }) => name === 'fourier_transform');
    return hasFourier ? ['The Fourier transform is the integral of f(t)·exp(−2πikt).'] : [];
  }

  private get written(): [Expr[], Expr, Meaning] {
    return [this.premises.map(({ written }) => written), this.result, this.meaning];
  }

  /** The step with its result transformed, if it undoes a transform. */
  inverse(): Undoing | undefined {
    return withTransform(...this.written);
  }

  /** Forms of the step without the transforms or integrals that have no formula. Call it after `readings`. */
  undone(plain: Reading): Undoing[] {
    // An unknown that is left could be tied to the other symbols in a way that no equation here shows.
    return [
      withoutTransforms(...this.written),
      this.obstacles.size === 0 ? differentiated(...this.written) : undefined,
      withoutUnknowns(plain.premises, equationsOf(this.derived), plain.goal, this.meaning),
    ].filter(
      (undoing): undoing is Undoing =>
        undoing !== undefined &&
        ![undoing.goal, ...undoing.given].flatMap(namesIn).some((name) => this.meaning.calculus.isUnknown(name)),
    );
  }

  /** Equal functions have equal transforms, and continuous ones only they. */
  private byUniqueness(plain: Reading): Reading[] {
    const [transform] = this.operators.filter(({ name }) => name.endsWith('_transform'));
    const inverse = transform && this.inverse();
    const { given, goal, range, converse } = inverse ?? (transform && withoutTransforms(...this.written)) ?? {};
    if (!transform || !given || !goal || !range || !converse) return [];
    const found = implication(given, goal, range);
    const own = found && necessary(found, [...given, ...range]);
    if (!own || own.some((each) => this.meaning.calculus.varies(each, converse.variable))) return [];
    const line = inverse
      ? untransformed(plain.support, plain.goal, transform, own, this.meaning)
      : applied(follow(plain.support, goal, [...own, ...range], this.meaning), transform, this.meaning);
    if (!line) return [];
    const conditions = [...plain.conditions, ...own, ...converse.needs];
    return [{ premises: [plain.goal], goal: plain.goal, derived: [plain.goal], conditions, support: [line] }];
  }

  private covers(line: Line, operator: CallNode): boolean {
    const broken = owedByRange(limitsOf(line), operator, this.meaning).find(
      ({ claim, assume }) => !isEntailed(claim, assume),
    );
    if (broken)
      this.obstacles.add(`The source holds only if ${labelOf(broken.claim)}, which is not so over the whole range.`);
    return !broken;
  }

  /** Whether equations fix a variable in terms of constants, although no one of them does. */
  private fix(equations: readonly Expr[], variable: string): boolean {
    const plain = equations.filter((each) => arbitraryFunctionsIn([each]).length === 0);
    const kept = plain
      .flatMap(namesIn)
      .filter((name) => name === variable || !this.meaning.calculus.varies(symbol(name), variable));
    const plan = attempt(WORK, () => planFor(plain, () => 0, new Set(kept)));
    return (
      plan instanceof GiveUp ||
      plan.leftovers.some(
        (left) =>
          namesIn(
            simplified({ kind: 'sum', terms: [sidesOf(left)[0], { kind: 'neg', arg: sidesOf(left)[1] }] }),
          ).includes(variable) && !isIdentity(left),
      )
    );
  }

  /** Whether an equation that changes with `variable` can be taken to hold as it runs. */
  private holdsThroughout({ line, fact }: Premise, variable: string): boolean {
    if (!this.meaning.calculus.varies(line.equation, variable)) return false;
    const roots = rootsOf(fact);
    if (isLaw(line, variable, this.meaning) && (roots.length < 2 || !this.fix(roots, variable))) return true;
    const isAlone = namesIn(line.equation).every(
      (name) => name === variable || !this.meaning.calculus.varies(symbol(name), variable),
    );
    this.obstacles.add(
      isAlone
        ? `No symbol in the source is written as a function of ${variable}, as y(${variable}) would be.`
        : `Beside the other axioms, the source holds for some values of ${variable} only, so nothing in it can vary with ${variable}.`,
    );
    return false;
  }

  /** An operator, and it applied after those inside it, as in `diff(diff(y(x), x), x)`. */
  private chains(): CallNode[][] {
    const chainFrom = (operator: CallNode): CallNode[] => {
      const inner = callsIn(operator.args.slice(0, 1), isOperator)[0];
      return inner ? [...chainFrom(inner), operator] : [operator];
    };
    const once = (operator: CallNode): CallNode => ({ ...operator, args: operator.args.slice(0, 2) });
    const slopes = [...this.operators.filter(({ name }) => name === 'diff')].map((operator) => [once(operator)]);
    const all = [...this.operators.flatMap((operator) => [[operator], chainFrom(operator)]), ...slopes];
    const keyOf = (chain: CallNode[]): string =>
      chain.map(({ name, args }) => name + args.slice(1).map(structureKey)).join();
    return [...new Map(all.map((chain) => [keyOf(chain), chain])).values()].slice(0, MOST_OPERATORS);
  }

  private atPoints(law: Line): Line[] {
    return this.points.flatMap(({ variable, at }) => evaluated(law, variable, at, this.meaning) ?? []);
  }

  private derivedFrom(premise: Premise): Line[] {
    const { line } = premise;
    const apply = (law: Line | undefined, operator: CallNode): Line | undefined =>
      law && this.holdsThroughout(premise, variableOf(operator)) && this.covers(line, operator)
        ? applied(law, operator, this.meaning)
        : undefined;
    const isRunning = this.points.some(({ variable }) => this.holdsThroughout(premise, variable));
    const now = this.values.flatMap(({ name }) => {
      const [variable = ''] = this.meaning.signatures.get(name) ?? [];
      const moment = !isLaw(line, variable, this.meaning) && this.solved(line, variable);
      return (moment && atMoment(moment, name, this.meaning)) || [];
    });
    return [
      ...this.chains().flatMap((chain) => chain.reduce(apply, line) ?? []),
      ...(isRunning ? this.atPoints(line) : []),
      ...now,
    ];
  }

  /** A line as `name = …`. */
  private solved(line: Line, name: string): Line | undefined {
    const found = solvedFor(line.equation, name);
    const needs = found && unmet([relation(found.coefficient, '!=', ZERO)], [line.equation]);
    return found && needs && follow([line], equation(symbol(name), found.value), needs, this.meaning);
  }

  /** With `y = u` given, the readings in which `u` stands for `y` inside every operator and value. */
  private substituted(used: Premise, plain: Reading): Reading[] {
    const others = [this.result, ...this.premises.filter((part) => part !== used).map(({ written }) => written)];
    const targets = [...callsIn(others, isOperator), ...this.values];
    const inside = new Set(
      targets.flatMap(({ args }) =>
        args.flatMap((arg) => [
          ...namesIn(this.meaning.of(arg)?.expr ?? arg),
          ...callsIn([arg], () => true).map(({ name }) => name),
        ]),
      ),
    );
    if (!callsIn(others, isOperator).every((operator) => this.covers(used.line, operator))) return [];
    return namesIn(used.line.equation)
      .filter((name) => inside.has(name))
      .flatMap((name) => {
        const known = this.solved(used.line, name);
        const lines = targets.flatMap((target) => (known && replaced(known, target, this.meaning)) ?? []);
        const changes = lines.filter((line) =>
          namesIn(sidesOf(line.equation)[0]).some((each) => this.meaning.calculus.isUnknown(each)),
        );
        const rest = plain.support.filter((line) => line !== used.line);
        return changes.length > 0
          ? [rest, plain.support].map((kept) => this.using(changes.slice(0, 2), kept, plain))
          : [];
      });
  }

  private using(more: readonly Line[], kept: readonly Line[], plain: Reading, tidy = (each: Expr) => each): Reading {
    const own = more.flatMap((line) => [
      ...line.conditions.filter((each) => !plain.support.some(({ conditions }) => conditions.includes(each))),
      ...line.needs,
    ]);
    return {
      premises: [...equationsOf(more).map(tidy), ...equationsOf(kept)],
      goal: plain.goal,
      derived: equationsOf(more),
      conditions: [...plain.conditions, ...own],
      support: [...more, ...kept],
    };
  }

  /** With values for the constants of integration. */
  private choosing(plain: Reading): Reading[] {
    return choicesFor(plain.support, plain.goal, this.openConstants, this.meaning).map((choices) => {
      const values = equationsOf(choices).map(
        (each) => [namesIn(sidesOf(each)[0])[0] ?? '', sidesOf(each)[1]] as const,
      );
      const filled = (expr: Expr): Expr => values.reduce((all, value) => substitute(all, new Map([value])), expr);
      const { conditions, support, derived } = this.using(choices, plain.support, plain);
      return {
        premises: plain.premises.map(filled),
        goal: filled(plain.goal),
        derived,
        conditions: [...conditions, ...requiredBy(plain.goal)],
        support,
        choices,
      };
    });
  }

  /** The readings to try in turn. */
  readings(plain: Reading): Reading[] {
    const each = this.premises.map((premise) => this.derivedFrom(premise));
    const derived = each.flat();
    this.derived = derived;
    const timeless = plain.support.filter(
      ({ equation }) => !this.points.some(({ variable }) => this.meaning.calculus.varies(equation, variable)),
    );
    const solutions = conservedBy(plain.support, plain.goal, this.points, this.meaning).flatMap((line) => [
      line,
      ...this.atPoints(line),
    ]);
    return [
      ...each.flatMap((own, at) => own.map((one) => this.using([one], plain.support.toSpliced(at, 1), plain))),
      ...this.premises.flatMap((premise) => this.substituted(premise, plain)),
      ...derived.map((one) => this.using([one], plain.support, plain)),
      ...(derived.length > 1 && derived.length <= 3 ? [this.using(derived, [], plain)] : []),
      ...solutions.map((line) => this.using([line], timeless, plain, tidied)),
      ...this.byUniqueness(plain),
      ...this.choosing(plain),
    ];
  }
}
