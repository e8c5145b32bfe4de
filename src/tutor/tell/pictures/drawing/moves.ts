import { call, equation, num, ONE, product, tuple } from '../../../../expr/build.js';
import { approximate } from '../../../../expr/numeric.js';
import { print } from '../../../../expr/print.js';
import type { Expr } from '../../../../expr/tree.js';
import { childrenOf, sameTree } from '../../../../expr/walk.js';
import type { Move } from '../../../problem/drawing.js';
import type { Named } from '../../../solve/chance/ids.js';
import type { Point } from '../../../solve/coordinates/ids.js';
import type { Moving } from '../../../solve/drawing/ids.js';
import { moved } from '../../../solve/drawing/moves.js';
import { figured } from '../../../solve/formula.js';
import type { Canvas, Pictures, Staging } from '../../canvas.js';
import { MOVE_CAPTIONS, primed } from '../../english/drawing/moves.js';
import { math } from '../../english/phrases.js';
import { axesAround, defineNames, handle, type Look } from '../board.js';

const COLORS = ['blue', 'orange', 'purple'] as const;
const GUIDE: Look = { color: 'green', stroke: 'dashed' };
const paired = ({ x, y }: Point): Expr => tuple(x, y);
const sizesOf = (point: Expr) => childrenOf(point).map((part) => approximate(part)) as [number, number];

/** The axes, and what a move is made about. */
class Plane {
  readonly axes: string;

  constructor(
    readonly canvas: Canvas,
    readonly moving: Moving,
  ) {
    this.axes = axesAround(canvas, moving.landmarks.map(paired).map(sizesOf), true).axes;
  }

  join(kind: string, from: Expr, to: Expr, look = GUIDE): string[] {
    return sameTree(from, to) ? [] : [this.canvas.styled(call(kind, from, to), look)];
  }

  /** `only` leaves out the outline and the other corners. */
  figure(corners: readonly Expr[], stage: number, only?: number): string[] {
    const color = COLORS[stage];
    const dots = corners.flatMap((corner, at) =>
      (only ?? at) === at
        ? this.canvas.styled(corner, { color, label: primed(this.moving.letters.charAt(at), stage) })
        : [],
    );
    if (only !== undefined || corners.length < 2) return dots;
    return [this.canvas.styled(call(corners.length > 2 ? 'polygon' : 'segment', ...corners), { color }), ...dots];
  }

  get before(): string[] {
    return [this.axes, ...this.figure(this.moving.from.map(paired), this.moving.stage)];
  }

  after(only?: number): string[] {
    return this.figure(this.moving.to.map(paired), this.moving.stage + 1, only);
  }

  get pivot(): string[] {
    const { move } = this.moving;
    if (move.is === 'translation') return [];
    return [
      move.is === 'reflection'
        ? this.canvas.styled(call('graph', move.line), { color: 'red', label: math(move.line) })
        : this.canvas.styled(move.centre, { color: 'red', label: '' }),
    ];
  }

  /** The way from a point to its image. With `inSteps`, it is counted across and up. */
  way(from: Expr, to: Expr, move: Move, inSteps = false): string[] {
    const steps = (start: Expr, end: Expr, isUpFirst = false): string[] => {
      const [[x, y], [toX, toY]] = [childrenOf(start), childrenOf(end)] as [Expr[], Expr[]];
      const turn = isUpFirst ? tuple(x as Expr, toY as Expr) : tuple(toX as Expr, y as Expr);
      return [
        ...this.join('arrow', start, turn, { color: 'green' }),
        ...this.join('arrow', turn, end, { color: 'green' }),
      ];
    };
    if (sameTree(from, to)) return [];
    if (move.is === 'translation') return inSteps ? steps(from, to) : this.join('arrow', from, to);
    if (move.is === 'reflection') return this.join('segment', from, to);
    if (move.is === 'enlargement') return [from, to].flatMap((end) => this.join('segment', move.centre, end));
    const degrees = approximate(move.degrees);
    const sweep = this.canvas.styled(call('arc', move.centre, ...(degrees < 0 ? [to, from] : [from, to])), GUIDE);
    return inSteps ? [sweep, ...steps(move.centre, from), ...steps(move.centre, to, degrees % 180 !== 0)] : [sweep];
  }

  get ways(): string[] {
    const { from, to, move } = this.moving;
    return from.flatMap((point, at) => this.way(paired(point), paired(to[at] as Point), move));
  }
}

/** The same move with its numbers on sliders. */
function freed(move: Exclude<Move, { is: 'reflection' }>, canvas: Canvas): Move {
  const upTo = (name: string, size: Expr, label: string, step: number, spare = step): Expr => {
    const value = approximate(size);
    const [min, max] = [Math.min(0, value) - (value > 0 ? 0 : spare), Math.max(0, value) + (value > 0 ? spare : 0)];
    return handle(canvas, name, { min, max, value, step, label })[0];
  };
  if (move.is === 'rotation') return { ...move, degrees: upTo('turned', move.degrees, MOVE_CAPTIONS.angle, 5, 0) };
  if (move.is === 'translation') {
    const [across, up] = childrenOf(move.by) as [Expr, Expr];
    return {
      ...move,
      by: tuple(upTo('across', across, MOVE_CAPTIONS.across, 0.5, 1), upTo('up', up, MOVE_CAPTIONS.up, 0.5, 1)),
    };
  }
  const value = approximate(move.factor);
  const [near, far] = [Math.min(Math.abs(value), 1) / 2, Math.max(Math.abs(value), 1)];
  const [min, max] = value > 0 ? [near, far] : [-far, -near];
  return { ...move, factor: handle(canvas, 'k', { min, max, value, step: near / 2, label: MOVE_CAPTIONS.factor })[0] };
}

function exploring(moving: Moving, canvas: Canvas): Staging {
  const plane = new Plane(canvas, moving);
  const { move, stage, letters } = moving;
  const from = moving.from.map(paired);
  const [first, second] = from as [Expr, Expr?];
  if (move.is === 'reflection') {
    const [along, name] = handle(canvas, 'along', { min: 0, max: 1, value: 0.4, step: 0.05 });
    const [x, y] = sizesOf(first);
    const point = call(
      'along',
      first,
      (second && from.at(-1)) ?? tuple(num(Math.round(x) + 1), num(Math.round(y) - 1)),
      along,
    );
    const mirrored = moved(point, move);
    const join = canvas.styled(call('segment', point, mirrored), {
      ...GUIDE,
      when: print(figured`length(${point}, ${mirrored}) > 0`),
    });
    const dots = [{ drag: name }, {}].map((look, at) =>
      canvas.styled(at ? mirrored : point, { color: 'green', label: '', ...look }),
    );
    return { only: [...plane.before, ...plane.after(), ...plane.pivot, join, ...dots] };
  }
  const free = freed(move, canvas);
  const images = from.map((point) => moved(point, free));
  const lengthOf = (ends: readonly Expr[], times: number): Expr => {
    const name = primed(letters.slice(0, 2), times);
    return figured`${canvas.object(`side${times}`, { is: print(call('length', ...ends.slice(0, 2))), name })}`;
  };
  const scale =
    free.is === 'enlargement' &&
    (approximate(move.is === 'enlargement' ? move.factor : ONE) < 0 ? call('abs', free.factor) : free.factor);
  const kept = second && [lengthOf(images, stage + 1), lengthOf(from, stage)];
  return {
    only: [
      ...plane.before,
      ...(move.is === 'translation' ? [] : plane.ways),
      ...plane.figure(images, stage + 1),
      ...plane.pivot,
    ],
    claims: kept ? [equation(kept[0] as Expr, scale ? product(scale, kept[1] as Expr) : (kept[1] as Expr))] : [],
  };
}

function nameImages(canvas: Canvas, names: readonly Named[], { letters }: Moving): void {
  defineNames(canvas, names, (at) => primed(letters.charAt(at % letters.length), 1 + Math.floor(at / letters.length)));
}

export const moves: Pictures = {
  'pose-moves'({ args }, canvas) {
    nameImages(canvas, args.names, args);
    const plane = new Plane(canvas, args);
    return [...plane.before, ...plane.pivot];
  },
  'move-one-corner'({ args }, canvas) {
    const plane = new Plane(canvas, args);
    const [from, to] = [args.from, args.to].map((figure) => paired(figure[args.corner] as Point)) as [Expr, Expr];
    return [...plane.before, ...plane.way(from, to, args.move, true), ...plane.pivot, ...plane.after(args.corner)];
  },
  'move-every-corner'({ args }, canvas) {
    const plane = new Plane(canvas, args);
    return [...plane.before, ...plane.ways, ...plane.pivot, ...plane.after()];
  },
  'free-the-move': ({ args }, canvas) => exploring(args, canvas),
  'pose-unknown-move'({ args }, canvas) {
    const plane = new Plane(canvas, args);
    return [...plane.before, ...plane.after()];
  },
  'tell-kind-of-move'({ args }, canvas) {
    const plane = new Plane(canvas, args);
    const joins = args.from.flatMap((point, at) => plane.join('arrow', paired(point), paired(args.to[at] as Point)));
    return [...plane.before, ...joins, ...plane.after()];
  },
  'fix-the-move'({ args }, canvas) {
    nameImages(canvas, args.names, args);
    const plane = new Plane(canvas, args);
    return [...plane.before, ...plane.ways, ...plane.pivot, ...plane.after()];
  },
};
