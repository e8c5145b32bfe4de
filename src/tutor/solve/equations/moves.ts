import { approximate } from '../../../expr/numeric.js';
import { print } from '../../../expr/print.js';
import type { Expr } from '../../../expr/tree.js';
import { sameTree, symbolsOf } from '../../../expr/walk.js';
import { toPolynomial } from '../algebra/polynomial.js';
import type { RuleArgs, RuleId } from '../ids.js';
import { applied, isStep, type Mistake, type Rule, type Step } from '../step.js';
import type { Setting } from './rules/rule.js';
import { clearDecimals, clearFractions, openBrackets, openInnerBrackets, tidySides } from './rules/tidying.js';
import { isEquation, type Relation, sidesOf } from './statements.js';

const DEEPEST_BRACKETS = 4;

/** Linear statements, and formulas for one thing, have the same key exactly when they have the same solutions. */
export function solutionKey(line: Expr): string | undefined {
  if (line.kind !== 'relation') return undefined;
  const sides = line.sides.map(toPolynomial);
  const keys = line.ops.map((op, at) => {
    const [left, right] = sides.slice(at);
    const gap = left && right && (op.startsWith('>') ? right.sub(left) : left.sub(right));
    if (!gap || gap.degree() > 1) return undefined;
    if (gap.value) return String(op === '=' ? gap.isZero : gap.value.sign < 0 || (gap.isZero && op.endsWith('=')));
    const lead = gap.leading.coefficient;
    return `${print(gap.scale((op === '=' ? lead : lead.abs()).inverse()).toExpr())} ${op.replace('>', '<')}`;
  });
  return keys.includes(undefined) ? undefined : keys.sort().join();
}

/** Whether two rearrangements of a formula give different values to the same thing. */
function givesOtherValue(right: Expr, wrong: Expr): boolean {
  if (!isEquation(right) || !isEquation(wrong)) return false;
  const [[subject, value], [same, other]] = [sidesOf(right), sidesOf(wrong)];
  const values = new Map(symbolsOf(right).map((name, at) => [name, 1.37 + 0.61 * at]));
  const isComparable = sameTree(subject, same) && (subject.kind === 'symbol' || values.size > 1);
  return isComparable && Math.abs(approximate(value, values) - approximate(other, values)) > 1e-6;
}

/** The mistakes that surely have other solutions than the right line, and than each other. */
export function reallyWrong(right: Expr, mistakes: readonly Mistake[]): Mistake[] {
  const keys = [solutionKey(right)];
  return mistakes.filter(({ after }) => {
    const key = keys[0] && solutionKey(after);
    return key ? !keys.includes(key) && keys.push(key) > 0 : givesOtherValue(right, after);
  });
}

/** Rules applied one after another to a line. */
export class Moves {
  private readonly made: { step: Step; mistakes?: () => readonly Mistake[] | undefined }[] = [];

  constructor(
    public line: Relation,
    readonly setting: Setting,
  ) {}

  get count(): number {
    return this.made.length;
  }

  /** Applies a rule where it finds work, or with these `args`. False if it did nothing. */
  apply<Id extends RuleId>(rule: Rule<Id, Setting>, args?: RuleArgs[Id]): boolean {
    const { line, setting } = this;
    const match = args ? { line, at: [], args } : rule.find(line, setting)[0];
    if (!match) return false;
    const step = applied({ ...rule, slips: [] }, match, setting);
    const canSlip = rule.slips.length > 0 && !args;
    this.made.push({ step, mistakes: canSlip ? () => applied(rule, match, setting).mistakes : undefined });
    this.line = step.after as Relation;
    return true;
  }

  /** Clears fractions, multiplies out and collects like terms, as far as each is needed. */
  tidy(): this {
    for (let depth = 0; depth < DEEPEST_BRACKETS && this.apply(openInnerBrackets); depth++);
    const clear = (): boolean => this.apply(clearFractions) || this.apply(clearDecimals);
    clear();
    if (this.apply(openBrackets)) clear();
    this.apply(tidySides);
    return this;
  }

  /** The steps without their slips. */
  get steps(): Step[] {
    return this.made.map(({ step }) => step);
  }

  /** The steps, with the slips of those worth a question: the first, the last, and any that turns a sign round. */
  get questioned(): Step[] {
    const askable = this.made.filter(({ mistakes }) => mistakes);
    return this.made.map((move) => {
      const { step, mistakes } = move;
      const isAsked = move === askable[0] || move === askable.at(-1) || turnsSign(step);
      return isAsked && mistakes ? { ...step, mistakes: reallyWrong(step.after, mistakes() ?? []) } : step;
    });
  }
}

export const turnsSign = (step: Step): boolean => isStep(step, 'scale-both-sides') && step.args.flips;
