import { parse } from '../../expr/parse.js';
import type { CallNode, Expr } from '../../expr/tree.js';
import { contains, substitute, symbolsOf } from '../../expr/walk.js';
import { workMeter } from '../../kernel/budget.js';
import { StepwiseError } from '../../support/errors.js';
import type { DiagramKind } from '../diagram.js';
import { AlreadyReported, childPath, type Faults, Mistake } from '../faults.js';
import type { Premises } from '../obligations/premises.js';
import type { SceneObject, StyledObject } from '../schema.js';
import { computable, isStatement } from '../statements.js';
import { evaluate, type Scope, withLetters } from './evaluate.js';
import { knownNames, limitGrowth, nameFault, nodesIn, slipIn, strangeWords, unknownObject } from './names.js';
import { amountsOf, asMaths, type Letter, maths, point, pointOf, type Value } from './values.js';
import { diagramNamed } from './vocabulary.js';

/** Something that must be proved for a value to mean anything. */
export type Need = { readonly holds: Expr; readonly otherwise: string } | { readonly defined: Expr };

/** A result, with what it rests on. */
export interface Reading<Result> {
  readonly result: Result;
  readonly needs: readonly Need[];
  readonly granted: readonly string[];
  /** The parameters that it depends on. */
  readonly params: ReadonlySet<string>;
}

export interface Placed extends Reading<Value> {
  readonly name: string;
  readonly path: string;
  readonly style: StyledObject;
  readonly written: Expr;
}

/** Where the objects are that steps have moved. */
export type Moved = ReadonlyMap<string, Reading<Value>>;

const LONGEST_CHAIN = 150;
/** For all the objects and moves together, in the kernel's units of work. */
const MOST_WORK = 600_000;
const WORK_PER_NODE = 10;
const WORK_PER_SHAPE = 5;
const LOOKS_LIKE_A_VALUE = /^(?!.*(?:\p{L}{3}|[=,]))(?:[^\p{L}]*\d|.*[-−+×*/^²³√])/u;

/** The objects of a scene, each worked out as expressions in the parameters. */
export class SceneModel {
  readonly known: Set<string>;
  private readonly styles = new Map<string, StyledObject>();
  private readonly paths = new Map<string, string>();
  private readonly placed = new Map<string, Placed | undefined>();
  private readonly underWay: string[] = [];
  private readonly parsed = new Map<string, Expr>();
  private letters: ReadonlyMap<string, Letter> = new Map();
  private work = 0;

  constructor(
    private readonly definitions: Readonly<Record<string, SceneObject>>,
    readonly premises: Premises,
    readonly faults: Faults,
  ) {
    const checkName = (name: string, path: string, clash?: string): void => {
      const message = clash ?? nameFault(name);
      if (message)
        faults.add({ code: 'bad-name', path, message, fix: 'Choose another name, of letters and digits, such as t1.' });
    };
    for (const name of premises.ranges.keys()) checkName(name, childPath('scene.params', name));
    for (const [name, object] of Object.entries(definitions)) {
      const path = childPath('scene.objects', name);
      checkName(name, path, premises.ranges.has(name) ? `"${name}" is also a parameter.` : undefined);
      // A name such as "7" or "a + b" would make a true claim read as a false one.
      if (typeof object === 'object' && object.name !== undefined && LOOKS_LIKE_A_VALUE.test(object.name)) {
        const message = 'A name is words or one letter, not a value.';
        faults.add({ code: 'bad-name', path: `${path}.name`, message, fix: 'For a measurement, use "label".' });
      }
      if (premises.ranges.has(name)) continue;
      this.styles.set(name, typeof object === 'object' ? object : { is: String(object) });
      this.paths.set(name, path);
    }
    this.known = knownNames(premises.ranges.keys(), [...this.styles.keys()]);
  }

  /** The same scene with other ranges for its parameters. */
  under(premises: Premises, faults: Faults): SceneModel {
    const scene = new SceneModel(this.definitions, premises, faults);
    for (const name of this.known) scene.known.add(name);
    scene.bind(this.letters);
    return scene;
  }

  /** From now on these letters mean, in every claim, what they label. */
  bind(letters: ReadonlyMap<string, Letter>): void {
    this.letters = letters;
  }

  /** Whether a name has its value from the scene. */
  fixes = (name: string): boolean => this.known.has(name) || this.letters.has(name);

  /** The objects that an expression is built on, directly or through others, as far as `follows` allows. */
  behind(expr: Expr, follows = (_: Placed): boolean => true): Placed[] {
    const found = new Set<Placed>();
    const gather = (part: Expr): void => {
      for (const name of symbolsOf(part)) {
        const owner = name.split('.')[0] ?? name;
        for (const each of this.has(owner) || !/^[A-Z]+$/.test(name) ? [owner] : [...name]) {
          const object = this.object(each);
          if (object && !found.has(object) && follows(object) && found.add(object)) gather(object.written);
        }
      }
    };
    gather(withLetters(expr, this.letters));
    return [...found];
  }

  /** The parameters that an expression depends on. */
  paramsOf(expr: Expr): Set<string> {
    const written = [withLetters(expr, this.letters), ...this.behind(expr).map((object) => object.written)];
    return new Set(symbolsOf(...written).filter((name) => this.premises.ranges.has(name)));
  }

  get names(): string[] {
    return [...this.styles.keys()];
  }

  has(name: string): boolean {
    return this.styles.has(name);
  }

  /** Undefined if there is no such object, or if it has a fault. */
  object(name: string): Placed | undefined {
    const style = this.styles.get(name);
    if (!style || this.placed.has(name)) return this.placed.get(name);
    if (this.underWay.includes(name)) {
      const circle = [...this.underWay.slice(this.underWay.indexOf(name)), name].join(' → ');
      throw new Mistake(
        'cycle',
        `These objects are defined in a cycle: ${circle}.`,
        'Define one of them without the others.',
        name,
      );
    }
    if (this.underWay.length > LONGEST_CHAIN) {
      throw new Mistake(
        'limit-exceeded',
        `Definitions are past the limit of ${LONGEST_CHAIN} deep.`,
        'List each object after those it uses.',
        name,
      );
    }
    const path = this.paths.get(name) ?? '';
    this.underWay.push(name);
    const placed = this.faults.attempt(path, style.is, () => {
      const written = this.parse(style.is);
      return { name, path, style, written, ...this.build(style.is, (scope) => this.define(written, style, scope)) };
    });
    this.underWay.pop();
    this.placed.set(name, placed);
    return placed;
  }

  objects(): Placed[] {
    return this.names.flatMap((name) => this.object(name) ?? []);
  }

  parse(source: string): Expr {
    const expr = this.parsed.get(source) ?? parse(source, { known: this.known });
    this.parsed.set(source, expr);
    return expr;
  }

  /** Works something out in the scene, and gathers what it rests on. `source` is for finding a misspelt name. */
  read<Result>(source: string, work: (scope: Scope) => Result, moved?: Moved): Reading<Result> {
    const [needs, granted, params] = [[] as Need[], new Set<string>(), new Set<string>()];
    const scope: Scope = {
      judge: this.premises,
      require: (holds, otherwise) => needs.push({ holds, otherwise }),
      requireDefined: (defined) => needs.push({ defined }),
      grant: (fact) => granted.add(fact),
      isObject: (name) => this.styles.has(name),
      shownName: (name) => this.styles.get(name)?.name ?? name,
      isParam: (name) => this.premises.ranges.has(name) && Boolean(params.add(name)),
      lookUp: (name) => {
        if (!this.styles.has(name)) return undefined;
        const object = this.object(name);
        if (!object) throw new AlreadyReported();
        const reading = moved?.get(name) ?? object;
        // An object's needs are checked once, at the object, unless that is only where it is drawn.
        if (object.style.when !== undefined) needs.push(...object.needs);
        for (const fact of reading.granted) granted.add(fact);
        for (const param of reading.params) params.add(param);
        return reading.result;
      },
    };
    try {
      return { result: work(scope), needs: [...new Set(needs)], granted: [...granted], params };
    } catch (error) {
      const isAboutType = error instanceof Mistake && /^wrong-|^free-letter/.test(error.code);
      const strangers = isAboutType ? strangeWords(source, this.known) : [];
      const stranger = strangers.find((word) => word.length > 1 || word === (error as Mistake).word);
      throw stranger ? unknownObject(stranger, [...this.names, ...this.premises.ranges.keys()]) : error;
    }
  }

  /** Reads an object or a move. Each may be small enough, and a long chain of them still far too much. */
  build(source: string, work: (scope: Scope) => Value, moved?: Moved): Reading<Value> {
    const [before, since] = [this.work, workMeter()];
    const reading = this.read(source, work, moved);
    const { result } = reading;
    const amounts = result.kind === 'maths' ? [result.expr] : result.kind === 'diagram' ? [] : amountsOf(result);
    const shapes = result.kind === 'diagram' ? result.diagram.shapes.length : 0;
    this.work = Math.max(this.work, before + since()) + WORK_PER_NODE * nodesIn(amounts) + WORK_PER_SHAPE * shapes;
    if (this.work <= MOST_WORK) return reading;
    throw new StepwiseError('limit-exceeded', 'The scene is past the limit of work. Define its objects more directly.');
  }

  /** A claim or a value, with its geometry reduced to algebra. */
  value(source: string, expr: Expr, moved?: Moved): Reading<Value> {
    const slip = slipIn(source, this.known);
    if (slip) throw unknownObject(slip, this.known);
    const work = (scope: Scope): Value => {
      const value = evaluate(withLetters(expr, this.letters), scope);
      const result =
        value.kind === 'tiling' ? value : maths(asMaths(value, scope, expr.kind === 'symbol' ? expr.name : undefined));
      if (result.kind === 'maths' && result.expr !== expr) limitGrowth([result.expr]);
      return result;
    };
    return this.read(source, work, moved);
  }

  /** A number or a statement that a page works out from the parameters. */
  formula(source: string, want: 'number' | 'statement', moved?: Moved): Reading<Expr> {
    const written = this.parse(source);
    const work = (scope: Scope): Expr => {
      const expr = asMaths(
        evaluate(withLetters(written, this.letters), scope),
        scope,
        written.kind === 'symbol' ? written.name : undefined,
      );
      if (isStatement(expr) !== (want === 'statement') || expr.kind === 'list')
        throw new Mistake('wrong-type', `A ${want} is needed here.`);
      return this.drawable([expr])[0] as Expr;
    };
    return this.read(source, work, moved);
  }

  /** Checks that a page can work the amounts out. */
  drawable(amounts: readonly Expr[]): Expr[] {
    limitGrowth(amounts);
    const free = symbolsOf(...amounts).find((name) => !this.premises.ranges.has(name));
    if (free) throw new Mistake('free-letter', `${free} has no value here.`, 'Make it a parameter.', free);
    return amounts.map((amount) => {
      const result = computable(amount);
      if (result) return result;
      throw new Mistake(
        'not-computable',
        'A page cannot work out sum, count, probability, prime or f(x).',
        'Use a formula, and claim that the two are equal.',
      );
    });
  }

  private define(written: Expr, style: StyledObject, scope: Scope): Value {
    const kind = written.kind === 'call' ? diagramNamed(written.name) : undefined;
    if (kind) return this.diagram(kind, written as CallNode, style, scope);
    const found = evaluate(written, scope);
    const at = found.kind === 'maths' && found.expr.kind === 'list' && found.expr.style ? pointOf(found) : undefined;
    if (at) for (const coordinate of [at.x, at.y]) scope.requireDefined(coordinate);
    const value = at ? point(at) : found;
    if (value.kind === 'tiling')
      throw new Mistake('wrong-type', 'tiles(…) is a claim, not an object.', 'Put it in a step\'s "claims".');
    if (value.kind === 'maths') limitGrowth([value.expr]);
    else this.drawable(amountsOf(value));
    return value;
  }

  private diagram(kind: DiagramKind, { args }: CallNode, { color }: StyledObject, scope: Scope): Value {
    const numbers = new Map<string, Expr>();
    for (const name of symbolsOf(...args)) {
      const value = scope.isParam(name) ? undefined : scope.lookUp(name);
      if (value) numbers.set(name, asMaths(value, scope, name));
    }
    const fail = (message: string, fix = `Write ${kind.signature}.`): never => {
      throw new Mistake('bad-diagram', message, fix, kind.name);
    };
    const filled = numbers.size > 0 ? args.map((arg) => substitute(arg, numbers)) : args;
    return {
      kind: 'diagram',
      diagram: kind.lower(filled, { params: [...this.premises.ranges.values()], color, fail }),
    };
  }

  /** Whether an expression speaks of the figure, and not only of letters and numbers. */
  mentionsFigure(expr: Expr): boolean {
    const isFigure = (name: string): boolean => {
      const owner = name.split('.')[0] ?? name;
      return this.has(owner)
        ? this.object(owner)?.result.kind !== 'maths'
        : /^[A-Z]{2}$/.test(name) && this.known.has(name);
    };
    return contains(expr, (node) => node.kind === 'symbol' && isFigure(node.name));
  }
}
