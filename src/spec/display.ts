import { call, quoted, symbol } from '../expr/build.js';
import { pretty } from '../expr/print.js';
import type { CallNode, Expr } from '../expr/tree.js';
import { mapChildren } from '../expr/walk.js';
import { isAngular } from '../kernel/geometry/angles.js';
import { StepwiseError } from '../support/errors.js';
import type { Inline, Live, Markup } from './checked.js';
import { recoloured } from './diagram.js';
import type { Color } from './figure.js';
import type { Placed, SceneModel } from './scene/scene.js';
import { usualName } from './scene/vocabulary.js';

const PALETTE: readonly Color[] = ['blue', 'orange', 'green', 'purple'];
const COPYING = new Set(['slide', 'turn', 'flip', 'shear', 'scale']);
const TINTED = new Set(['polygon', 'circle', 'sector', 'angle', 'graph']);

const isSize = (node: Expr): boolean =>
  node.kind === 'call' && /^(?:length|area|perimeter)$/.test(usualName(node.name));

/** An arc's length is an angle times a radius, so only the way that it was `written` shows that it is no angle. */
export const liveValue = (expr: Expr, written = expr): Live => ({
  kind: 'live',
  expr,
  ...(isAngular(expr) && !isSize(written) && { format: 'degrees' }),
});

/** `AB` for the arguments `A, B`. */
function lettersOf(args: readonly Expr[]): string | undefined {
  const names = args.map((arg) => (arg.kind === 'symbol' ? arg.name : '?'));
  return names.length > 1 && names.every((name) => /^[A-Z]'*$/.test(name)) ? names.join('') : undefined;
}

const text = (words: string): Inline => ({ kind: 'text', text: words });

const listed = (items: readonly Inline[]): Inline[] =>
  items.flatMap((item, at) => (at === 0 ? [item] : [text(at === items.length - 1 ? ' and ' : ', '), item]));

/** How the scene's objects appear in words and formulas: their colours and their names. */
export class Display {
  readonly names = new Map<string, { object: string; color: Color }>();
  private readonly colors = new Map<string, Color>();
  private readonly moved?: ReadonlyMap<string, unknown>;

  constructor(private readonly scene: SceneModel) {
    const objects = scene.objects();
    let unnamed = 0;
    for (const { name, style, written, result } of objects) {
      const [original] = written.kind === 'call' && COPYING.has(usualName(written.name)) ? written.args : [];
      const inherited = original?.kind === 'symbol' ? this.colors.get(original.name) : undefined;
      // A bare outline frames the coloured pieces, so it must not take the colour of one.
      const isOutline = style.fill === 'none' && (result.kind === 'polygon' || result.kind === 'circle');
      const usual = () => inherited ?? (TINTED.has(result.kind) ? PALETTE[unnamed++ % PALETTE.length] : undefined);
      const color = style.color ?? (isOutline ? 'ink' : usual());
      if (color) this.colors.set(name, color);
    }
    for (const object of objects) this.register(object);
  }

  private register({ name, style, written, result }: Placed): void {
    const color = this.colors.get(name);
    if (!color || color === 'ink' || result.kind === 'diagram') return;
    const letters = written.kind === 'call' ? lettersOf(written.args) : undefined;
    const spellings = letters ? [letters, [...letters].reverse().join('')] : [];
    const isMeasured =
      result.kind === 'line' || result.kind === 'angle' || (result.kind === 'point' && style.drag !== undefined);
    const labelLetter = isMeasured ? /^\$?([A-Za-z]\w*)\$?(?:$|\s*[=≈])/.exec(style.label ?? '')?.[1] : undefined;
    const prefix = result.kind !== 'angle' ? '' : result.isReflex ? 'reflex ∠' : '∠';
    for (const key of [name, style.name, labelLetter, ...spellings.map((spelling) => prefix + spelling)]) {
      if (key && !this.names.has(key)) this.names.set(key, { object: name, color });
    }
  }

  /** The same display, for a step in which these objects have left their places. */
  after(moved: ReadonlyMap<string, unknown> | undefined): Display {
    return moved?.size ? Object.assign(Object.create(this), { moved }) : this;
  }

  colorOf(name: string): Color | undefined {
    return this.colors.get(name);
  }

  /** The object that words about `name` point at, and its colour. A parameter points at what it labels. */
  referenceTo(name: string): { object: string; color: Color } {
    const isDrawn =
      this.scene.object(name.split('.')[0] ?? name)?.result.kind !== 'maths' && !this.scene.premises.ranges.has(name);
    return (
      (isDrawn ? undefined : this.names.get(name)) ?? {
        object: name,
        color: this.partColor(name) ?? this.colors.get(name) ?? 'ink',
      }
    );
  }

  private partColor(name: string): Color | undefined {
    const [owner = '', part] = name.split('.');
    const value = this.scene.object(owner)?.result;
    if (value?.kind !== 'diagram' || !part) return undefined;
    const shape = value.diagram.shapes.find((shape) => shape.part === part && shape.color);
    return shape ? recoloured(shape, this.scene.object(owner)?.style.colors).color : this.colors.get(owner);
  }

  /** The expression as a textbook would write it. */
  shown(expr: Expr): Expr {
    if (expr.kind === 'symbol') {
      const name = this.scene.object(expr.name)?.style.name;
      const [, owner, axis] = /^([^._]+)\.([xy])$/.exec(expr.name) ?? [];
      // "Triangle ABC" would be false of the points that stayed behind.
      if (name && this.moved?.has(expr.name) && /[A-Z]{2}/.test(name)) return quoted(`${name} (moved)`);
      return name ? quoted(name) : owner ? symbol(`${axis}_${owner}`) : expr;
    }
    const letters = expr.kind === 'call' ? lettersOf(expr.args) : undefined;
    if (letters && expr.kind === 'call' && expr.args.every((arg) => this.scene.mentionsFigure(arg))) {
      const name = usualName(expr.name);
      if (['length', 'segment', 'line', 'ray', 'polygon', 'triangle'].includes(name)) return symbol(letters);
      if (name === 'angle') return symbol(`∠${letters}`);
      if (['area', 'perimeter', 'slope'].includes(name)) return call(name, symbol(letters));
    }
    if (expr.kind === 'product' && this.isPolygonName(expr.factors)) return symbol(expr.factors.map(pretty).join(''));
    const result = mapChildren(expr, (child) => this.shown(child));
    const [only] = result.kind === 'call' && result.name === 'angle' && result.args.length === 1 ? result.args : [];
    return only?.kind === 'symbol' ? symbol(`∠${only.name}`) : result;
  }

  private isPolygonName(factors: readonly Expr[]): boolean {
    const [first] = factors;
    if (first?.kind !== 'symbol' || this.scene.object(first.name)?.result.kind !== 'point') return false;
    return factors.every(
      (factor) => factor.kind === 'symbol' && /^[A-Z]+$/.test(factor.name) && this.scene.mentionsFigure(factor),
    );
  }

  /** A graph or a piece without a name goes by its typeset label, since the figure does not show its key. */
  private labelled(arg: Expr): Expr {
    const object = arg.kind === 'symbol' ? this.scene.object(arg.name) : undefined;
    const label = /^\$([^${}]+)\$$/.exec(object?.style.label ?? '')?.[1];
    if (!label || object?.style.name || !['polygon', 'graph'].includes(object?.result.kind ?? ''))
      return this.shown(arg);
    try {
      return this.shown(this.scene.parse(label));
    } catch (error) {
      // The fault is reported where the label is read.
      if (error instanceof StepwiseError) return this.shown(arg);
      throw error;
    }
  }

  private mention(arg: Expr, expr = this.shown(arg)): Inline {
    const content = expr.kind === 'text' ? text(expr.text) : ({ kind: 'math', expr } as const);
    if (arg.kind !== 'symbol' || !this.scene.has(arg.name)) return content;
    return { kind: 'reference', ...this.referenceTo(arg.name), content: [content] };
  }

  /** Neighbours with the same name are counted, as in "4 × triangle". */
  private mentions(args: readonly Expr[], called = (arg: Expr) => this.shown(arg)): Inline[] {
    const groups: Expr[][] = [];
    for (const arg of args) {
      const last = groups.at(-1);
      if (last?.[0] && pretty(called(last[0])) === pretty(called(arg))) last.push(arg);
      else groups.push([arg]);
    }
    return groups.map(([first, ...others]) => {
      const mention = this.mention(first as Expr, called(first as Expr));
      if (others.length === 0 || mention.kind !== 'reference') return mention;
      return { ...mention, content: [text(`${others.length + 1} × `), ...mention.content] };
    });
  }

  /** Pairs of points stand for lines. */
  private lines({ args }: CallNode): Expr[] {
    const lines: Expr[] = [];
    for (let at = 0; at < args.length; at++) {
      const letters = lettersOf(args.slice(at, at + 2));
      lines.push(letters ? symbol(letters) : (args[at] as Expr));
      if (letters) at++;
    }
    return lines;
  }

  /** A geometric claim as a sentence. */
  words(expr: Expr): Markup | undefined {
    if (expr.kind !== 'call') return undefined;
    const each = (args: readonly Expr[]): Inline[] => args.map((arg) => this.mention(arg));
    const [first, ...others] = each(expr.args);
    if (!first) return undefined;
    switch (expr.name) {
      case 'tiles':
        return [
          ...listed(this.mentions(expr.args.slice(1), (arg) => this.labelled(arg))),
          text(others.length > 1 ? ' exactly fill ' : ' exactly fills '),
          first,
        ];
      case 'on':
        return [first, text(' lies on '), ...expr.args.slice(1).map((arg) => this.mention(arg, this.labelled(arg)))];
      case 'collinear':
        return [...listed([first, ...others]), text(' lie on one line')];
      case 'congruent':
      case 'similar':
        return [...listed(this.mentions(expr.args)), text(` are ${expr.name}`)];
      case 'parallel':
      case 'perpendicular':
        return [...listed(each(this.lines(expr))), text(` are ${expr.name}`)];
      default:
        return undefined;
    }
  }
}
