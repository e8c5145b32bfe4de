import type { Lesson } from '../spec/checked.js';
import type * as Written from '../spec/figure.js';
import { compileCaption } from './captions.js';
import { NumericProgram } from './numeric.js';
import * as Player from './player/program.js';
import { WORDS } from './words.js';

const NO_FIGURE: Written.Figure = { params: [], panels: [], shapes: [], steps: [] };
const ENDS = { end: 1, both: 2 };

/** Numbers distinct values in the order they are first seen. */
export class Numbering<Value> {
  readonly values: Value[] = [];
  private readonly indices = new Map<string, number>();

  indexOf(value: Value): number {
    const key = typeof value === 'string' ? `"${value}` : JSON.stringify(value);
    if (!this.indices.has(key)) this.indices.set(key, this.values.push(value) - 1);
    return this.indices.get(key) as number;
  }
}

/** A lesson's figure as data for the player, with what the text needs in order to refer to it. */
export interface CompiledDrawing {
  readonly drawing: Player.Drawing;
  readonly numbers: NumericProgram;
  /** The player's number for an object or a `diagram.part`, if that is ever drawn. */
  idOf(name: string): number | undefined;
}

function lookOf(shape: Written.Shape): string {
  const { color, fill, stroke } = shape;
  const isOpen = shape.kind === 'dot' && shape.open;
  const classes = [color !== 'ink' && color, fill === 'none' ? 'hollow' : fill, stroke, isOpen && 'open'];
  return [...classes, shape.kind === 'text' && shape.bold && 'bold'].filter(Boolean).join(' ');
}

type Outline = [kind: number, amounts: readonly Written.Amount[], extras?: Player.Extras];

function outlineOf(shape: Exclude<Written.Shape, { kind: 'curve' }>): Outline {
  switch (shape.kind) {
    case 'dot':
      return [Player.DOT, shape.at];
    case 'text':
      return [Player.TEXT, shape.at, { side: shape.align && (shape.align === 'start' ? 1 : -1) }];
    case 'angle':
      return [
        Player.ANGLE,
        [...shape.from, ...shape.vertex, ...shape.to],
        { ticks: shape.arcs, side: shape.isReflex ? -1 : undefined, closed: shape.isUnknown ? 1 : undefined },
      ];
    case 'axes': {
      const [left, right, bottom, top] = shape.box;
      return [Player.AXES, [left, bottom, right, top], { closed: shape.square ? 1 : undefined }];
    }
    case 'arc': {
      const span = shape.from === undefined || shape.to === undefined ? [] : [shape.from, shape.to];
      const closed = shape.sector ? 1 : undefined;
      return [
        Player.ARC,
        [...shape.center, shape.radius, shape.radiusY ?? shape.radius, ...span],
        { closed, arrows: shape.arrows && ENDS[shape.arrows] },
      ];
    }
    case 'path': {
      const { arrows, extend, ticks, chevrons } = shape;
      const extras = { arrows: arrows && ENDS[arrows], extend: extend && ENDS[extend], ticks, chevrons };
      return [shape.closed ? Player.POLYGON : Player.PATH, ([] as Written.Amount[]).concat(...shape.points), extras];
    }
  }
}

/** The opposite corners of a polygon that is an upright rectangle, and otherwise all its corners. */
function asRectangle(terms: Player.Term[]): Player.Term[] {
  if (terms.length !== 8) return terms;
  const [left, top, , , right, bottom] = terms;
  const isRectangle = [left, top, right, top, right, bottom, left, bottom].every((term, at) => term === terms[at]);
  return isRectangle ? ([left, top, right, bottom] as Player.Term[]) : terms;
}

function motionOf(motion: Written.Motion): [kind: number, ...amounts: Written.Amount[]] {
  if (motion.kind === 'slide') return [Player.SLIDE, ...motion.by];
  if (motion.kind === 'turn') return [Player.TURN, ...motion.about, motion.angle];
  return motion.kind === 'flip'
    ? [Player.FLIP, ...motion.line.flat()]
    : [Player.SHEAR, ...motion.line.flat(), motion.factor];
}

export function compileDrawing(lesson: Lesson): CompiledDrawing {
  const figure = lesson.figure ?? NO_FIGURE;
  const numbers = new NumericProgram(figure.params);
  const shown = new Set(figure.steps.flatMap((step) => step.visible));
  const drawn = figure.shapes.filter((shape) => shown.has(shape.object));
  const ids = new Map([...new Set(drawn.map((shape) => shape.object))].map((name, id) => [name, id]));
  const objects = [...ids].map((): [number, ...number[]] => [0]);
  const [looks, keys, shapes] = [new Numbering<string>(), new Numbering<string>(), new Numbering<Player.Shape>()];
  const params = new Map(figure.params.map(({ name }, index) => [name, index]));

  // Parts with the same name in different diagrams share a number, so that their shapes can be shared too.
  const parts = new Numbering<string>();
  const partId = (part: string): number => objects.length + parts.indexOf(part);
  for (const { object, part } of drawn) if (part) ids.set(`${object}.${part}`, partId(part));

  const among = (known: ReadonlyMap<string, number>, names: readonly string[]): number[] =>
    names.flatMap((name) => known.get(name) ?? []);
  const settings = (values: Readonly<Record<string, number>>): Player.Setting[] =>
    Object.entries(values).flatMap(([name, value]) =>
      among(params, [name]).map((param): Player.Setting => [param, value]),
    );

  function geometryOf(shape: Written.Shape): [kind: number, terms: Player.Term[], extras?: Player.Extras] {
    if (shape.kind === 'curve') {
      return [
        Player.CURVE,
        numbers.functionOf(shape.variable, shape.y),
        { side: shape.shade && (shape.shade === 'above' ? 1 : -1) },
      ];
    }
    const [kind, amounts, extras] = outlineOf(shape);
    const terms = amounts.map((amount, at) => {
      const term = numbers.term(amount);
      if (typeof term !== 'number') return term;
      const inPixels = shape.panel > 0 && (kind !== Player.ARC || at < 4);
      return inPixels ? Math.round(term * 10) / 10 : Number(term.toPrecision(8));
    });
    return [kind, terms, extras];
  }

  for (const shape of drawn) {
    const [kind, terms, own] = geometryOf(shape);
    const written = shape.kind === 'text' ? shape.caption : shape.label;
    const caption =
      shape.kind === 'axes'
        ? shape.names.map((name) => compileCaption([name], numbers).join(''))
        : written && compileCaption(written, numbers);
    const extras: Player.Extras = {
      key: shape.key === undefined ? undefined : keys.indexOf(shape.key) + 1,
      part: shape.part ? partId(shape.part) : undefined,
      repeat: shape.repeat?.map((amount) => numbers.term(amount)),
      drag: shape.drag && among(params, shape.drag),
      ...own,
    };
    const compiled: Player.Shape = [
      kind,
      looks.indexOf(lookOf(shape)),
      kind === Player.POLYGON ? asRectangle(terms) : terms,
      (caption?.length === 1 && typeof caption[0] === 'string' ? caption[0] : caption) ?? 0,
      shape.when ? numbers.term(shape.when) : 1,
      extras,
    ];
    const isNeeded = [
      true,
      true,
      true,
      caption,
      shape.when,
      Object.values(extras).some((value) => value !== undefined),
    ];
    const object = objects[ids.get(shape.object) as number] as number[];
    object[0] = shape.panel;
    object.push(shapes.indexOf(compiled.slice(0, isNeeded.findLastIndex(Boolean) + 1) as unknown as Player.Shape));
  }

  const pictures = lesson.steps.map((_, at): Player.Picture => {
    const { visible = [], highlighted = [], controls = [] } = figure.steps[at] ?? {};
    return [among(ids, visible).sort((a, b) => a - b), among(ids, highlighted), among(params, controls)];
  });

  const steps = lesson.steps.map(({ task }, at): Player.Step => {
    const { moves = [], set = {} } = figure.steps[at] ?? {};
    const picture = pictures[at] as Player.Picture;
    const compiled = moves.flatMap(({ object, motions }) =>
      among(ids, [object]).map((id): Player.Move => {
        const compiledMotions = motions
          .map(motionOf)
          .map(([kind, ...amounts]): Player.Motion => [kind, ...amounts.map((amount) => numbers.term(amount))]);
        return [id, ...compiledMotions];
      }),
    );
    const step = {
      picture,
      moves: compiled.length ? compiled : undefined,
      set: Object.keys(set).length ? settings(set) : undefined,
    };
    if (!task) return step;
    if (task.kind === 'match')
      return { ...step, task: [Player.MATCH, numbers.term(task.target), settings(task.solution)] };

    // The question is asked of the picture so far, unless there is none or it speaks of something new.
    const earlier = pictures[at - 1];
    const named = task.prompt.flatMap((part) => (part.kind === 'reference' ? [part.object] : []));
    const isOld = (name: string): boolean =>
      figure.steps[at - 1]?.visible.some((old) => name === old || name.startsWith(`${old}.`)) ?? false;
    // Of what joins a figure, only that which the question names comes early: the rest may hold the answer.
    const kept = picture[0].filter((id) => earlier?.[0].includes(id));
    const early = picture[0].filter((id) => kept.length === 0 || [...kept, ...among(ids, named)].includes(id));
    const before: Player.Picture =
      earlier?.[0].length && named.every(isOld)
        ? [earlier[0], among(ids, named), earlier[2]]
        : [named.some((name) => name.includes('.')) ? picture[0] : early, among(ids, named), picture[2]];
    const right = task.kind === 'blank' ? numbers.term(task.answer) : task.options.findIndex((option) => option.right);
    return { ...step, before, task: [task.kind === 'blank' ? Player.BLANK : Player.CHOICE, right] };
  });

  const { grid } = lesson.spec.theme ?? {};
  const drawing: Player.Drawing = {
    code: numbers.code,
    params: figure.params.map(({ label, min, max, step, unit }) => [label, min, max, step, unit ?? '']),
    looks: looks.values,
    shapes: shapes.values,
    panels: figure.panels.map((panel) =>
      panel.kind === 'plane' ? [0, 0, WORDS.figure] : [panel.width, panel.height, panel.description],
    ),
    objects,
    steps,
    grid: grid === undefined ? undefined : grid ? 1 : 0,
  };
  return { drawing, numbers, idOf: (name) => ids.get(name) };
}
