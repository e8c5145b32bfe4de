import { decimal, symbol } from '../../../expr/build.js';
import type { Expr } from '../../../expr/tree.js';
import { transform } from '../../../expr/walk.js';
import { exactValue } from '../../../kernel/exact.js';
import type { Method } from '../../problem/demands.js';
import { toPolynomial } from '../algebra/polynomial.js';
import { hasDecimals, isClosed } from '../algebra/trees.js';
import type { SlipId } from '../ids.js';
import { Working } from '../solution.js';
import type { Mistake, Step } from '../step.js';
import type { EquationKind, Pair, View } from './ids.js';
import { Moves } from './moves.js';
import { Notation } from './notation.js';
import type { Setting } from './rules/rule.js';
import type { Relation } from './statements.js';

export interface SolveOptions {
  readonly method?: Method;
  /** By default, as the problem has them. */
  readonly decimals?: boolean;
}

/** The working of one equation or inequality in one letter. */
export class Solving extends Working {
  readonly unknown: Expr;
  readonly notation: Notation;
  /** It fills up as the working goes on. The steps share it, because a picture's scale depends on the answer. */
  readonly view: View & { readonly landmarks: Expr[]; readonly excluded: Expr[] };
  readonly methods = new Set<Method>();
  /** What sort of problem it has turned out to be, unless it is linear. */
  kind: EquationKind | undefined;
  /** The case or part that the next step turns to. */
  taking: Expr | undefined;
  private readonly asked: Method | undefined;

  constructor(
    line: Expr,
    readonly letter: string,
    { method, decimals }: SolveOptions,
  ) {
    super(line);
    this.unknown = symbol(letter);
    this.notation = new Notation(decimals ?? hasDecimals(line));
    this.view = { letter, landmarks: [], excluded: [] };
    this.asked = method;
  }

  /** The method that was asked for, until it has been used. */
  get method(): Method | undefined {
    return this.asked && !this.methods.has(this.asked) ? this.asked : undefined;
  }

  get setting(): Setting {
    const alwaysClears = this.method === 'clearing-fractions' || this.method === 'common-denominator';
    return { letter: this.letter, notation: this.notation, expands: true, alwaysClears };
  }

  /** Whether a step may have brought in solutions that the problem does not have. */
  get needsSifting(): boolean {
    return this.steps.some(({ isOneWay }) => isOneWay);
  }

  /** Starts some moves from the latest line. */
  moves(setting: Partial<Setting> = {}): Moves {
    return new Moves(this.line as Relation, { ...this.setting, ...setting });
  }

  override take(...steps: readonly Step[]): this {
    const [first] = steps;
    if (!first || !this.taking) return super.take(...steps);
    super.take(withArgs(first, { taking: this.taking }), ...steps.slice(1));
    this.taking = undefined;
    return this;
  }

  /** Takes steps that are to be seen as graphs, rather than on the balance. */
  takeGraphed(...steps: readonly Step[]): this {
    return this.take(...steps.map((step) => withArgs(step, { view: this.view })));
  }

  uses(...methods: Method[]): this {
    for (const method of methods) this.methods.add(method);
    return this;
  }

  /** Numbers that the pictures must show. */
  mark(...landmarks: readonly Expr[]): this {
    this.view.landmarks.push(...landmarks);
    return this;
  }

  /** Works out any part, such as `√9` or `20%`, that is a plain number in disguise. */
  workOutNumbers(): this {
    const facts: Pair[] = [];
    const after = transform(this.line, (node) => {
      const isDisguised = (node.kind === 'call' || node.kind === 'power') && isClosed(node) && !toPolynomial(node);
      const value = isDisguised ? exactValue(node) : undefined;
      if (!value) return node;
      const number = node.kind === 'call' && node.name === 'percent' ? decimal(value) : this.notation.number(value);
      facts.push([node, number]);
      return number;
    });
    return facts.length > 0 ? this.add('work-out-numbers', { facts }, { after }) : this;
  }
}

export const withArgs = (step: Step, more: object): Step => ({ ...step, args: { ...step.args, ...more } }) as Step;

/** The wrong lines of a step, by the slip that gives each. */
export const slipping = (lines: Partial<Record<SlipId, Expr | false>>): Mistake[] =>
  Object.entries(lines).flatMap(([slip, after]) => (after ? [{ slip: slip as SlipId, after }] : []));
