import { call, list, quoted } from '../../../../expr/build.js';
import { pretty, print } from '../../../../expr/print.js';
import type { Expr } from '../../../../expr/tree.js';
import type { Hinged, Unfolding } from '../../../solve/drawing/ids.js';
import { figured } from '../../../solve/formula.js';
import type { Question } from '../../../solve/solution.js';
import { withUnit } from '../../answer.js';
import type { Canvas, Pictures, Staging } from '../../canvas.js';
import { FIGURE_CAPTIONS } from '../../english/drawing/figures.js';
import { defineNames, handle } from '../board.js';
import { compass } from './compass.js';
import { moves } from './moves.js';

/** A base with a side hinged at each end. */
function hinges({ base, left, right, letters }: Hinged, canvas: Canvas, { ask }: Question) {
  const ends = [figured`point(0, 0)`, figured`point(${base}, 0)`] as const;
  const labelOf = (size: Expr): string => withUnit(pretty(size), ask.unit);
  const isLettered = ask.kind === 'three-sides' && ask.isConstructed;
  const corner = (at: Expr, index: number): string =>
    canvas.styled(at, { label: isLettered ? letters.charAt(index) : '' });
  const side = (index: 0 | 1, tip: Expr): string =>
    canvas.styled(call('segment', ends[index], tip), {
      color: index ? 'orange' : 'blue',
      label: labelOf(index ? right : left),
    });
  const arm = (index: 0 | 1, [min, max] = [0, 120]) => {
    const [angle, name] = handle(canvas, `swing${index + 1}`, {
      min,
      max,
      value: 100,
      step: 1,
      label: FIGURE_CAPTIONS.angle,
    });
    const tip = index
      ? figured`polar(${ends[1]}, ${right}, (180 - ${angle})°)`
      : figured`polar(${ends[0]}, ${left}, ${angle}°)`;
    return {
      tip,
      name,
      shapes: [side(index, tip), canvas.styled(tip, { color: index ? 'orange' : 'blue', drag: name, label: '' })],
    };
  };
  const arc = (index: 0 | 1): string =>
    canvas.styled(figured`arc(${ends[index]}, ${index ? right : left}, ${index ? 20 : 0}°, ${index ? 180 : 160}°)`, {
      color: index ? 'orange' : 'blue',
      stroke: 'dashed',
    });
  const floor = [canvas.styled(call('segment', ...ends), { label: labelOf(base) }), ...ends.map(corner)];
  return { ends, floor, corner, side, arm, arc };
}

function thirdSide(args: Hinged, canvas: Canvas, question: Question, angle: number): Staging {
  const { ends, floor, arm } = hinges(args, canvas, question);
  const { tip, name, shapes } = arm(0, [5, 175]);
  const third = canvas.object('third', {
    is: print(call('segment', tip, ends[1])),
    color: 'orange',
    label: `{length(${print(tip)}, ${print(ends[1])})}`,
  });
  return { only: [...floor, third, ...shapes], set: { [name]: angle } };
}

function net({ solid, sizes, isMeasured }: Unfolding, canvas: Canvas, folded: number): Staging {
  const [fold, name] = handle(canvas, 'fold', { min: 0, max: 1, value: 1, step: 0.02, label: FIGURE_CAPTIONS.fold });
  return {
    only: [
      call('net', quoted(solid.replace('-', ' ')), list(sizes), fold, ...(isMeasured ? [quoted('measured')] : [])),
    ],
    set: { [name]: folded },
  };
}

export const pictures: Pictures = {
  ...moves,
  ...compass,
  'pose-three-sides'({ args }, canvas, { question }) {
    const { floor, arm } = hinges(args, canvas, question);
    return args.isConstructed ? floor : [...floor, ...arm(0).shapes, ...arm(1).shapes];
  },
  'lay-sides-flat'({ args }, canvas, { question }) {
    const { floor, arm } = hinges(args, canvas, question);
    const [left, right] = [arm(0), arm(1)];
    return { only: [...floor, ...left.shapes, ...right.shapes], set: { [left.name]: 8, [right.name]: 8 } };
  },
  'swing-one-side'({ args }, canvas, { question }) {
    const { floor, arm, arc } = hinges(args, canvas, question);
    return [...floor, arc(0), ...(args.isLeft ? arm(0).shapes : [arc(1), ...arm(1).shapes])];
  },
  'see-sides-meet'({ args }, canvas, { question }) {
    const { ends, floor, corner, side, arm, arc } = hinges(args, canvas, question);
    if (!args.closes) {
      const [left, right] = [arm(0), arm(1)];
      return {
        only: [...floor, arc(0), arc(1), ...left.shapes, ...right.shapes],
        set: { [left.name]: 30, [right.name]: 30 },
      };
    }
    const apex = figured`intersection(circle(${ends[0]}, ${args.left}), circle(${ends[1]}, ${args.right}), 1)`;
    return [...floor, arc(0), arc(1), side(0, apex), side(1, apex), corner(apex, 2)];
  },
  'pose-third-side': ({ args }, canvas, { question }) => thirdSide(args, canvas, question, 70),
  'open-the-hinge': ({ args }, canvas, { question }) => thirdSide(args, canvas, question, args.isWide ? 165 : 15),
  'bound-third-side': ({ args }, canvas, { question }) => thirdSide(args, canvas, question, 70),

  'pose-net': ({ args }, canvas) => net(args, canvas, 1),
  'count-faces'({ args }, canvas) {
    defineNames(canvas, args.names, () => FIGURE_CAPTIONS.pieces);
    return net(args, canvas, 0);
  },
  'count-parts'({ args }, canvas) {
    defineNames(canvas, args.names, () => args.part);
    return net(args, canvas, args.part === 'edges' ? 0.5 : 1);
  },
  'measure-faces': ({ args }, canvas) => net(args, canvas, 0),
  'add-faces'({ args }, canvas) {
    defineNames(canvas, args.names, () => FIGURE_CAPTIONS.area);
    return net(args, canvas, 0);
  },
};
