import { symbol } from '../../expr/build.js';
import { print } from '../../expr/print.js';
import type { Expr } from '../../expr/tree.js';
import type { Step as LessonStep, Scene, SceneObject, SceneParam, StyledObject } from '../../spec/schema.js';
import type { RuleId } from '../solve/ids.js';
import type { StepOf } from '../solve/step.js';
import type { Context } from './wording.js';

/** A diagram call such as `balance(…)`, or the name of an object added with `Canvas.object`. */
export type Picture = Expr | string;

/** What a step shows. Without `only` the last picture stays. */
export interface Staging extends Pick<LessonStep, 'show' | 'hide' | 'highlight' | 'move' | 'controls' | 'set'> {
  readonly only?: readonly Picture[];
  /** Claims about the figure, and a task on it, which no solver can know of. */
  readonly claims?: readonly Expr[];
  readonly task?: LessonStep['task'];
}

export type Painter<Id extends RuleId> = (
  step: StepOf<Id>,
  canvas: Canvas,
  context: Omit<Context, 'shown' | 'isPlayed' | 'wordsAt'>,
) => readonly Picture[] | Staging | undefined;

/** How to picture a step, by rule id. */
export type Pictures = { readonly [Id in RuleId]?: Painter<Id> };

/** Something to move: pictures that take a `Canvas.handle`, and the words that say what to do with it. */
export interface Play extends Pick<Staging, 'task'> {
  readonly only: readonly Picture[];
  readonly text: string;
  /** For a closing step, if it has a better title than "Try other numbers". */
  readonly title?: string;
}

/** By rule id. A player gives nothing for numbers that its picture cannot take, before it asks for a handle. */
export type Plays = {
  readonly [Id in RuleId]?: (step: StepOf<Id>, canvas: Canvas, context: Parameters<Painter<Id>>[2]) => Play | undefined;
};

const MOST_HANDLES = 4;

/** The scene of a lesson. Its parts share one, so always use the name that a method gives back. */
export class Canvas {
  private readonly objects = new Map<string, SceneObject>();
  private readonly params = new Map<string, SceneParam>();
  private readonly drawn = new Map<string, string>();
  private suffix = '';
  /** Nothing is drawn on it, as no picture can take the lesson's numbers. */
  readonly isBlank: boolean;

  constructor({ isBlank = false } = {}) {
    this.isBlank = isBlank;
  }

  /** Keeps the names of a later part apart from those before it. */
  startPart(index: number): void {
    this.suffix = index === 0 ? '' : `_${index + 1}`;
  }

  /** The name that an object or parameter of this part has in the scene. */
  named(name: string): string {
    return name + this.suffix;
  }

  param(name: string, param: SceneParam): Expr {
    this.params.set(this.named(name), param);
    return symbol(this.named(name));
  }

  get hasHandles(): boolean {
    return this.params.size > 0;
  }

  /** In a lesson of many parts only the first few get something to move, which keeps the page small. */
  get hasRoomForHandles(): boolean {
    return this.params.size < MOST_HANDLES;
  }

  /** A new parameter, under a name that no problem uses. With a step of 1 between whole ends it is a whole number. */
  handle(label: string, min: number, max: number, value: number, step = 1, unit?: string): Expr {
    const stops = step === 1 && Number.isInteger(min) ? { integer: true } : { step };
    return this.param(`knob${this.params.size + 1}`, {
      min,
      max,
      value: Math.min(max, Math.max(min, value)),
      ...stops,
      label,
      ...(unit && { unit }),
    });
  }

  object(name: string, definition: SceneObject): string {
    this.objects.set(this.named(name), definition);
    return this.named(name);
  }

  /** For a name that the working already uses, and that the solver has kept apart from those of other parts. */
  define(name: string, definition: SceneObject): void {
    this.objects.set(name, definition);
  }

  /** Adds a diagram, once however often it is drawn. */
  draw(picture: Picture): string {
    if (typeof picture === 'string') return picture;
    return this.once(picture, print(picture));
  }

  /** The same for an object of the plane, with its look. */
  styled(shape: Expr, look: Omit<StyledObject, 'is'>): string {
    return this.once(shape, { is: print(shape), ...look });
  }

  private once(picture: Expr, definition: SceneObject): string {
    const key = this.named(JSON.stringify(definition));
    const kind = picture.kind === 'call' ? picture.name : 'picture';
    const name = this.drawn.get(key) ?? this.object(`${kind}${this.objects.size + 1}`, definition);
    this.drawn.set(key, name);
    return name;
  }

  get scene(): Scene | undefined {
    if (this.objects.size === 0) return undefined;
    return {
      ...(this.params.size > 0 && { params: Object.fromEntries(this.params) }),
      objects: Object.fromEntries(this.objects),
    };
  }
}
