import { call, equation, iff, num, relation, symbol, ZERO } from '../../expr/build.js';
import { approximate } from '../../expr/numeric.js';
import { print } from '../../expr/print.js';
import type { Expr } from '../../expr/tree.js';
import { literalValue, sameTree, symbolsOf } from '../../expr/walk.js';
import { plainText } from '../../spec/markup.js';
import type { MathSpec, Scene, Step, Task } from '../../spec/schema.js';
import { accuracyInWords, type Result, type Rounded, roundAsAsked, toAnswer } from './answer.js';
import { shortUnit } from './reading/units.js';
import type { Demand, Request } from './request.js';
import { blank, choice } from './tasks.js';
import { inWords, isStatement, math } from './wording.js';

type SceneObject = NonNullable<Scene['objects']>[string];
type SceneParam = NonNullable<Scene['params']>[string];
/** A diagram call such as `balance(…)`, or the name of an object added with `object`. */
export type Picture = Expr | string;

export interface Outline {
  readonly title: string;
  /** As the MathSpec's `problem`. Leave out `round`: `finish` adds it. */
  readonly problem: Expr;
  /** Where the chained working starts. By default the problem, or the first argument of `solve(…)` and its like. */
  readonly start?: Expr;
  /** What the student will learn. */
  readonly aim?: string;
}

export interface StepPlan extends Pick<Step, 'show' | 'hide' | 'highlight' | 'move' | 'controls' | 'set' | 'task'> {
  readonly title: string;
  /** Marked-up text: use `math(expr)` for maths and `plainText` for the user's words. */
  readonly text: string;
  /** The next lines of the working. Each claims `line before = to`, or `line before <=> to` for statements. */
  readonly to?: Expr | readonly Expr[];
  /** Claims beside the chain, shown after it. */
  readonly claims?: readonly Expr[];
  /** All that is visible in this step. Without it the last picture stays. */
  readonly picture?: Picture | readonly Picture[];
}

export interface Mistake {
  readonly to: Expr;
  readonly feedback: string;
}

const WRAPPERS = new Set(['solve', 'simplify', 'expand', 'factor', 'evaluate', 'find', 'decide']);
const ROUNDABLE = new Set(['value', 'expression', 'roots', 'system', 'point', 'list']);
const demandsMet = new WeakMap<MathSpec, ReadonlySet<Demand>>();

/** The demands of a request that a lesson has ignored. */
export const unmetDemands = (spec: MathSpec, request: Request): Demand[] =>
  [...request.phrases.keys()].filter((demand) => !demandsMet.get(spec)?.has(demand));

const many = <Item>(items: Item | readonly Item[] | undefined): readonly Item[] =>
  items === undefined ? [] : Array.isArray(items) ? items : [items as Item];

const link = (from: Expr, to: Expr): Expr => (isStatement(from) ? iff(from, to) : equation(from, to));

function isInUnit(unit: string | undefined, wanted: string | undefined): boolean {
  if (wanted === undefined) return true;
  if (unit === undefined) return wanted !== '%';
  const short = shortUnit(unit.replace(/^(?:square|cubic) |[²³]$/, ''));
  return short === wanted || (short === '£' && wanted === 'pounds');
}

function differInValue(first: Expr, second: Expr): boolean {
  const values = new Map(symbolsOf(first, second).map((name, at) => [name, 1.37 + 0.61 * at]));
  const [a, b] = [approximate(first, values), approximate(second, values)];
  return Math.abs(a - b) > 1e-9 * Math.max(Math.abs(a), Math.abs(b));
}

/** Collects a lesson: `open`, then a `step` for each idea, then `finish`. */
export class LessonBuilder {
  private readonly steps: Step[] = [];
  private readonly objects = new Map<string, SceneObject>();
  private readonly params = new Map<string, SceneParam>();
  private readonly assumptions: Expr[] = [];
  private readonly notices: string[];
  private readonly met = new Set<Demand>();
  private readonly start: Expr;
  /** The latest line of the working. Set it to begin a new chain. */
  line: Expr;

  constructor(
    readonly request: Request,
    private readonly outline: Outline,
  ) {
    const { problem } = outline;
    const inner = problem.kind === 'call' && WRAPPERS.has(problem.name) ? problem.args[0] : undefined;
    this.start = outline.start ?? inner ?? problem;
    this.line = this.start;
    this.notices = [...request.notices];
  }

  /** Records that the lesson uses the method, or gives the form, that was asked for. */
  honour(...demands: Demand[]): this {
    for (const demand of demands) this.met.add(demand);
    return this;
  }

  assume(...statements: Expr[]): this {
    this.assumptions.push(...statements);
    return this;
  }

  /** Takes on "assume all variables are positive" and its like, if the request says so. */
  assumeAsAsked(): this {
    if (!this.request.variables) return this;
    const op = ({ positive: '>', nonnegative: '>=', nonzero: '!=' } as const)[this.request.variables];
    return this.honour('variables').assume(...symbolsOf(this.start).map((name) => relation(symbol(name), op, ZERO)));
  }

  notice(text: string): this {
    this.notices.push(text);
    return this;
  }

  param(name: string, param: SceneParam): Expr {
    this.params.set(name, param);
    return symbol(name);
  }

  object(name: string, definition: SceneObject): string {
    this.objects.set(name, definition);
    return name;
  }

  /** Adds a diagram, once however often it is drawn, and gives its name for `[words](name.part)`. */
  draw(picture: Picture): string {
    if (typeof picture === 'string') return picture;
    const written = print(picture);
    for (const [name, definition] of this.objects) if (definition === written) return name;
    return this.object(`${picture.kind === 'call' ? picture.name : 'picture'}${this.objects.size + 1}`, written);
  }

  /** Step 1: the problem as it was read, as in "Solve $2x = 8$.", then `text`. With no `ask` it is quoted in words. */
  open({ ask, text, ...plan }: Omit<StepPlan, 'title' | 'text'> & { ask?: string; text?: string }): this {
    const { original } = this.request;
    const question =
      ask ??
      plainText(
        original
          .trim()
          .replace(/\s+/g, ' ')
          .replace(/^(?!sqrt|cbrt|sin\b|cos\b|tan\b)[a-z](?=[a-z]{3,} )/, (first) => first.toUpperCase())
          .replace(/(?<![.?!])$/, '.'),
      );
    return this.step({ ...plan, title: 'The problem', text: text ? `${question} ${text}` : question });
  }

  step({ title, text, to, claims = [], picture, ...rest }: StepPlan): this {
    const chain: Expr[] = [];
    for (const next of many(to)) {
      if (print(next) !== print(this.line)) chain.push(link(this.line, next));
      this.line = next;
    }
    const stated = [...chain, ...claims].map((claim) => print(claim));
    this.steps.push({
      stepTitle: title,
      instruction: text,
      ...(picture !== undefined && { only: many(picture).map((item) => this.draw(item)) }),
      ...(stated.length > 0 && { claims: stated }),
      ...Object.fromEntries(Object.entries(rest).filter(([, value]) => value !== undefined)),
    });
    return this;
  }

  get stepCount(): number {
    return this.steps.length;
  }

  get hasTask(): boolean {
    return this.steps.some((step) => step.task);
  }

  /**
   * Asks which line comes next. A mistake that happens to give the right value is dropped (between statements the
   * caller must see to that). Undefined if no mistake is left.
   */
  chooseNext(prompt: string, right: Expr, mistakes: readonly Mistake[], hint?: string): Task | undefined {
    const wrong = mistakes
      .filter(({ to }) => (isStatement(to) ? !sameTree(to, right) : differInValue(to, right)))
      .map(({ to, feedback }) => ({ claim: link(this.line, to), feedback }));
    return wrong.length > 0 ? choice(prompt, { claim: link(this.line, right) }, wrong, hint) : undefined;
  }

  /**
   * Ends the lesson on its exact result, adding a last step that rounds it if that was asked for.
   * The goal is by default that the start of the working equals, or is equivalent to, its last line.
   */
  finish(exact: Result, goal: readonly Expr[] = [link(this.start, this.line)]): MathSpec {
    const { request, outline } = this;
    const result = { unit: request.command?.unit, ...exact };
    const rounded = this.round(result);
    const wrapper = request.figures === undefined ? 'round' : 'significant';
    const problem = rounded
      ? call(wrapper, outline.problem, num(request.figures ?? request.places ?? 0))
      : outline.problem;
    const spec: MathSpec = {
      formatVersion: 1,
      conceptTitle: outline.title,
      ...(outline.aim && { educationalGoal: outline.aim }),
      author: 'builtin',
      source: { mode: 'Text', data: request.original },
      problem: print(problem),
      ...(symbolsOf(problem, ...goal).includes('e') && { letters: ['e'] }),
      ...(this.assumptions.length > 0 && { assume: this.assumptions.map((statement) => print(statement)) }),
      ...(this.notices.length > 0 && { notices: this.notices }),
      goal: goal.map((claim) => print(claim)),
      answer: rounded ? toAnswer({ ...result, text: undefined, values: rounded }, '≈') : toAnswer(result),
      ...(this.objects.size > 0 && {
        scene: {
          ...(this.params.size > 0 && { params: Object.fromEntries(this.params) }),
          objects: Object.fromEntries(this.objects),
        },
      }),
      steps: this.steps,
    };
    demandsMet.set(spec, this.met);
    return spec;
  }

  private round({ kind, values, unit }: Result): Expr[] | undefined {
    if (!this.request.phrases.has('rounding') || this.met.has('rounding')) return undefined;
    if (kind === 'none' || kind === 'all') this.honour('rounding');
    if (!ROUNDABLE.has(kind) || !isInUnit(unit, this.request.roundingUnit)) return undefined;
    const partsOf = (value: Expr): readonly Expr[] => (value.kind === 'list' ? value.items : [value]);
    const all = values.flatMap(partsOf).map((value) => roundAsAsked(value, this.request));
    if (!all.every((item) => item !== undefined)) return undefined;
    const [first] = all;
    const accuracy = accuracyInWords(this.request);
    const results = all.map(({ rounded }) => rounded);
    this.honour('rounding').step({
      title: 'Round',
      text: `Round only now, at the end. To ${accuracy} that is ${inWords(results.map(math))}.`,
      claims: all.map(roundingClaim),
      task:
        this.hasTask || !first
          ? undefined
          : blank(
              `What is ${math(first.exact)} to ${accuracy}?`,
              first.rounded,
              call('round', first.exact, num(first.places)),
            ),
    });
    return values.map((value) =>
      value.kind === 'list' ? { ...value, items: results.splice(0, value.items.length) } : (results.shift() as Expr),
    );
  }
}

/** `≈` takes its precision from the digits written, which cannot say "to the nearest ten". */
export function roundingClaim({ exact, places, rounded }: Rounded): Expr {
  const [before, after] = [literalValue(exact), literalValue(rounded)];
  if (before && after?.equals(before)) return equation(exact, rounded);
  return places >= 0 ? relation(exact, '≈', rounded) : equation(call('round', exact, num(places)), rounded);
}
