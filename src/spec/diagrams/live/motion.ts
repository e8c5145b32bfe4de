import { call, symbol, ZERO } from '../../../expr/build.js';
import { approximate, clean } from '../../../expr/numeric.js';
import { pretty } from '../../../expr/print.js';
import type { CallNode, Expr, RelationNode } from '../../../expr/tree.js';
import { contains, mapChildren, substitute, symbolsOf, transform } from '../../../expr/walk.js';
import type { Diagram, DiagramContext, DiagramKind } from '../../diagram.js';
import {
  type Amount,
  type Caption,
  type Color,
  type Drawn,
  type LiveNumber,
  type Param,
  type Position,
  slotFor,
  slotNumber,
} from '../../figure.js';
import { isNumeral } from '../operations.js';

const SAMPLES = [0, 12, 4, 2];
/** Past this the page cannot write a number exactly, nor fit it in a picture. */
const LONGEST_NUMBER = 12;
const MOST_COPIES = 150;

export type Lowering = (args: readonly Expr[], motion: Motion) => Diagram;

/** Every choice of values for these parameters, with each at its ends and at some stops between. */
function positionsOf(params: readonly Param[]): Map<string, number>[] {
  const parts = SAMPLES[params.length] ?? 1;
  return params.reduce(
    (positions, { name, min, max, step }) => {
      const stops = Array.from(
        { length: parts + 1 },
        (_, at) => min + step * Math.round(((max - min) * at) / parts / step),
      );
      return positions.flatMap((position) => [...new Set(stops)].map((stop) => new Map(position).set(name, stop)));
    },
    [new Map<string, number>()],
  );
}

/** What a diagram needs to know of the handles that it follows. */
export class Motion {
  readonly fail: DiagramContext['fail'];

  constructor(
    private readonly context: DiagramContext,
    /** The letters that stand for amounts in the parameters, as in `x = t`. */
    readonly letters: ReadonlyMap<string, Expr>,
  ) {
    this.fail = context.fail;
  }

  /** An expression with the parameters in place of its letters. */
  valued(expr: Expr): Expr {
    return transform(substitute(expr, this.letters), (node) => (isWorked(node) ? (node.args[0] ?? ZERO) : node));
  }

  /** The parameters that some expressions follow. */
  handlesIn(...exprs: Expr[]): string[] {
    const names = symbolsOf(...exprs.map((expr) => this.valued(expr)));
    return names.filter((name) => this.context.params.some((param) => param.name === name));
  }

  param(name: string): Param {
    return this.context.params.find((param) => param.name === name) as Param;
  }

  private valuesOf(amount: Amount): number[] {
    if (typeof amount === 'number') return [amount];
    const [expr, names] = [this.valued(amount), this.handlesIn(amount)];
    const positions = positionsOf(this.context.params.filter(({ name }) => names.includes(name)));
    const values = positions.map((position) => approximate(expr, position)).filter(Number.isFinite);
    return values.length > 0 ? values : this.fail(`${pretty(amount)} has no value here.`, 'Use only parameters in it.');
  }

  /** About the least and the most that the amounts come to. */
  reach(...amounts: Amount[]): [low: number, high: number] {
    const values = amounts.flatMap((amount) => this.valuesOf(amount));
    return [Math.min(...values), Math.max(...values)];
  }

  /** The diagram, unless it would draw too many copies of something. */
  checked(diagram: Diagram): Diagram {
    const isCrowded = diagram.shapes.some(({ repeat }) => repeat && this.reach(repeat[0])[1] > MOST_COPIES);
    return isCrowded ? this.fail(`It would need over ${MOST_COPIES} pieces.`, 'Narrow the ranges.') : diagram;
  }

  /** A dot that drags the parameters of `exprs`, if they have one or two. */
  knob(at: Position, exprs: readonly Expr[], color: Color = 'purple'): Drawn[] {
    const drag = this.handlesIn(...exprs);
    return drag.length === 1 || drag.length === 2 ? [{ kind: 'dot', at, drag, color }] : [];
  }

  /** Maths with each parameter shown as its value, and each `value(part)` worked out to one number. */
  filled(expr: Expr): Extract<Caption[number], { math: Expr }> {
    const values: LiveNumber[] = [];
    const slot = (live: Expr, place: LiveNumber['format']): Expr => {
      const samples = (live.kind === 'call' && live.name === 'count' ? [99] : this.valuesOf(live)).map((value) =>
        clean(value),
      );
      const isEndless = samples.some((value) => Number(value.toFixed(4)) !== value);
      const isFraction = contains(live, (node) => node.kind === 'quotient' && isNumeral(node)) && !isSurd(live);
      const lengths = samples.map((value) =>
        isEndless
          ? Math.trunc(value).toString().length + 5
          : `${value}`.length + (place === 'operand' && value < 0 ? 1 : 0),
      );
      values.push({ live, format: isFraction ? 'fraction' : place });
      return symbol(slotFor(values.length - 1, Math.min(LONGEST_NUMBER, Math.max(...lengths))));
    };
    const fill = (node: Expr, place?: LiveNumber['format']): Expr => {
      if (isWorked(node) || (node.kind === 'symbol' && this.handlesIn(node).length > 0))
        return slot(this.valued(node), place);
      const inner = node.parens ? undefined : place;
      const shown = mapChildren(node, (child, at) => {
        if (node.kind === 'power') return fill(child, at === 0 ? 'operand' : 'raised');
        if (node.kind === 'neg') return fill(child, 'operand');
        const isRow = node.kind === 'sum' || node.kind === 'product' || (node.kind === 'quotient' && node.style);
        return fill(child, isRow ? (at > 0 ? 'operand' : inner) : undefined);
      });
      const needsSign = shown.kind === 'product' && shown.factors.slice(1).some(startsWithSlot);
      return needsSign ? { ...shown, style: 'times' } : shown;
    };
    const math = fill(expr);
    return { math, values };
  }

  worked(expr: Expr): Caption[number] {
    return this.filled(call('value', expr));
  }

  /** The value of an expression, or its words if it is quoted. */
  valueOf(expr: Expr): Caption {
    if (expr.kind === 'text') return [expr.text];
    return [this.handlesIn(expr).length > 0 ? this.worked(expr) : { math: expr }];
  }
}

const isWorked = (node: Expr): node is CallNode => node.kind === 'call' && node.name === 'value';

const isSurd = (expr: Expr): boolean =>
  contains(
    expr,
    (node) => node.kind === 'constant' || (node.kind === 'call' && /^(?:sqrt|sin|cos|tan)$/.test(node.name)),
  );

const startsWithSlot = (factor: Expr): boolean =>
  factor.kind === 'power' ? startsWithSlot(factor.base) : factor.kind === 'symbol' && slotNumber(factor.name) >= 0;

const isBinding = (arg: Expr, { params }: DiagramContext): arg is RelationNode =>
  arg.kind === 'relation' &&
  arg.ops.join() === '=' &&
  arg.sides[0]?.kind === 'symbol' &&
  symbolsOf(arg).some((name) => params.some((param) => param.name === name)) &&
  !params.some(({ name }) => name === symbolsOf(arg)[0]);

/** A diagram's own arguments, and the motion that those after them describe: `"live"`, or bindings such as `x = t`. */
export function inMotion(args: readonly Expr[], context: DiagramContext): [own: Expr[], motion: Motion] {
  const isLive = (arg: Expr): boolean => arg.kind === 'text' && arg.text === 'live';
  const count = args.findLastIndex((arg, at) => at === 0 || !(isLive(arg) || isBinding(arg, context))) + 1;
  const bindings = args.slice(count).flatMap((arg) => (arg.kind === 'relation' ? [arg.sides] : []));
  const letters = new Map(bindings.map(([letter, value]) => [symbolsOf(letter as Expr)[0] as string, value as Expr]));
  return [args.slice(0, count), new Motion(context, letters)];
}

/**
 * A diagram that can also follow the handles. One that draws only numbers does so as soon as it is given a
 * parameter. One that can show letters must be told to, as a parameter may be meant as a letter.
 */
export const movable = (kind: DiagramKind, live: Lowering, draws: 'numbers' | 'letters'): DiagramKind => ({
  ...kind,
  lower(args, context) {
    if (context.params.length === 0) return kind.lower(args, context);
    const [own, motion] = inMotion(args, context);
    const moves = own.length < args.length || (draws === 'numbers' && motion.handlesIn(...own).length > 0);
    return moves ? motion.checked(live(own, motion)) : kind.lower(args, context);
  },
});
