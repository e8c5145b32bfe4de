import { approximate } from '../../expr/numeric.js';
import type { Expr } from '../../expr/tree.js';
import { contains, mapChildren, symbolsOf } from '../../expr/walk.js';
import type { RuleArgs, RuleId, SlipId } from './ids.js';

/** The way from a line down to one of its nodes, child by child. */
export type Path = readonly number[];

/** What a slip gives in place of the right line. */
export interface Mistake {
  readonly slip: SlipId;
  readonly after: Expr;
}

/** Something to ask before the step is told, other than which line comes next. */
export type Quiz =
  | { readonly kind: 'blank'; readonly answer: Expr; readonly equals: Expr }
  | { readonly kind: 'root'; readonly answer: Expr; readonly solves: Expr }
  /** Claims, of which only `right` is true. */
  | { readonly kind: 'choice'; readonly right: Expr; readonly wrong: readonly { claim: Expr; slip: SlipId }[] };

/** What a step may have besides its rule and its lines. */
export interface Detail {
  /** Lines of working between `before` and `after`. */
  readonly via?: readonly Expr[];
  /** `after` follows from `before`, but may have more solutions, as after squaring. */
  readonly isOneWay?: boolean;
  /** What else the step shows, beside the chain of lines. */
  readonly claims?: readonly Expr[];
  /** They become the wrong options of "which line comes next?". */
  readonly mistakes?: readonly Mistake[];
  readonly quiz?: Quiz;
}

export interface StepOf<Id extends RuleId> extends Detail {
  readonly rule: Id;
  readonly args: RuleArgs[Id];
  readonly at: Path;
  /** Whole lines. They are the same in a step that only explains or checks. */
  readonly before: Expr;
  readonly after: Expr;
  /** The smaller steps that this one sums up. The lesson shows only their lines that are listed in `via`. */
  readonly substeps: readonly Step[];
}

/** One move of a solution. It has no words and no pictures, and it is not trusted: the kernel checks its lines. */
export type Step<Id extends RuleId = RuleId> = { [Each in Id]: StepOf<Each> }[Id];

export interface Match<Id extends RuleId> {
  readonly line: Expr;
  readonly at: Path;
  readonly args: RuleArgs[Id];
}

/** A rewriting that can be looked for in any line. `Setting` is what was decided once for the whole problem. */
export interface Rule<Id extends RuleId = RuleId, Setting = void> {
  readonly id: Id;
  find(line: Expr, setting: Setting): readonly Match<Id>[];
  /** The whole next line. */
  apply(match: Match<Id>, setting: Setting): Expr;
  via?(match: Match<Id>, setting: Setting): readonly Expr[];
  /** The same rule as pupils misapply it. Each gives the whole next line, or nothing where it cannot happen. */
  readonly slips: readonly { readonly id: SlipId; apply(match: Match<Id>, setting: Setting): Expr | undefined }[];
}

export function applied<Id extends RuleId, Setting>(rule: Rule<Id, Setting>, match: Match<Id>, setting: Setting): Step {
  const mistakes = rule.slips.flatMap((slip) => {
    const after = slip.apply(match, setting);
    return after ? [{ slip: slip.id, after }] : [];
  });
  const { line: before, at, args } = match;
  const [after, via] = [rule.apply(match, setting), rule.via?.(match, setting)];
  return { rule: rule.id, args, at, before, after, via, mistakes, substeps: [] } as Step;
}

/** Whether two expressions plainly differ, as the wrong options of a quiz must from the right one. */
export function differInValue(first: Expr, second: Expr): boolean {
  const values = new Map(symbolsOf(first, second).map((name, at) => [name, 1.37 + 0.61 * at]));
  const [a, b] = [approximate(first, values), approximate(second, values)];
  // Terms that cancel leave rounding errors of their own size, not of the size of their sum.
  const noise = contains(first, ({ kind }) => kind === 'sum') ? 1e-11 : 0;
  return Math.abs(a - b) > 1e-9 * Math.max(Math.abs(a), Math.abs(b)) + noise;
}

export const replacedAt = (line: Expr, [index, ...rest]: Path, node: Expr): Expr =>
  index === undefined ? node : mapChildren(line, (child, at) => (at === index ? replacedAt(child, rest, node) : child));

export const isStep = <Id extends RuleId>(step: Step | undefined, rule: Id): step is Extract<Step, { rule: Id }> =>
  step?.rule === rule;
