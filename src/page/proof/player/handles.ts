// The points that can be dragged. Each is placed anew from its handle, so the givens always hold.
import {
  type Construction,
  locusOf,
  nearestOn,
  place,
  pointOn,
  type Spots,
} from '../../../kernel/euclid/construction.js';
import { keepsOrder, marginOf, spacingOf } from '../../../kernel/euclid/order.js';
import { create, setAttributes } from '../../player/dom.js';
import { sheet } from '../../player/sheet.js';
import { boundsOf, clamp, distance, max, min, mix, type Point, round } from '../../player/vectors.js';
import { spanOf, type View } from './frame.js';
import type { ProofProgram } from './program.js';

const [MOST_STRIDES, STRIDE_PX] = [6, 10];
const ARROWS = ['ArrowLeft', 'ArrowRight', 'ArrowDown', 'ArrowUp'];

export interface Handles {
  spots(): Spots;
  /** Puts a handle on each point that has freedom at this step, and gives their letters. */
  show(view: View, step: number): string;
}

/** `moved` is told whether the reader has let go. */
export function createHandles(program: ProofProgram, moved: (settled: boolean) => void): Handles {
  let construction: Construction = program.figure;
  let spots = place(construction);
  let view: View;
  const order = program.keeps.map(([kind, points]) => ({ kind, points }));
  // A figure stops short of collapsing, but never so short that it could not be where it began.
  const room = min(0.06, 0.8 * min(...order.map((fact) => marginOf(fact, spots)), spacingOf(spots)));
  const largest = spanOf(boundsOf(Object.values(spots))) * 2;

  /** Goes in short strides, so that it cannot jump over a place where the order would break. */
  const moveTo = (index: number, target: Point): void => {
    const { point, on } = construction[index] as Construction[number];
    const locus = on[0] && locusOf(on[0], spots);
    const start = spots[point] as Point;
    const end = locus ? pointOn(locus, nearestOn(locus, target)) : target;
    const strides = clamp(round((distance(start, end) * view.scale) / STRIDE_PX), 1, MOST_STRIDES);
    for (let stride = 1; stride <= strides; stride++) {
      const spot = mix(start, end, stride / strides);
      const next = construction.map((each, at) =>
        at === index ? { point, on, at: locus ? [nearestOn(locus, spot)] : spot } : each,
      );
      const placed = place(next);
      if (!keepsOrder(placed, order, room) || spanOf(boundsOf(Object.values(placed))) > largest) return;
      [construction, spots] = [next, placed];
    }
  };

  const knobs = construction.flatMap(({ point, on }, index) => {
    if (on.length > 1) return [];
    const knob = sheet.appendChild(
      create('<div class="knob blue" role=slider tabindex=0 aria-valuemin=0 aria-valuemax=100>'),
    );
    const here = (): Point => view.project(spots[point] as Point);
    const pull = ([x, y]: Point): void =>
      moveTo(
        index,
        view.unproject([clamp(x, view.em, view.width - view.em), clamp(y, view.em, view.height - view.em)]),
      );
    let grip: Point = [0, 0];
    knob.onpointerdown = ({ pointerId, clientX, clientY }) => {
      grip = [here()[0] - clientX, here()[1] - clientY];
      knob.setPointerCapture(pointerId);
    };
    knob.onpointermove = ({ pointerId, clientX, clientY }) => {
      if (!knob.hasPointerCapture(pointerId)) return;
      pull([grip[0] + clientX, grip[1] + clientY]);
      moved(false);
    };
    knob.onpointerup = () => moved(true);
    knob.onkeydown = (event) => {
      const key = ARROWS.indexOf(event.key);
      if (key < 0) return;
      event.preventDefault();
      const from = here();
      const stride = (key % 2 ? 8 : -8) * (event.shiftKey ? 5 : 1);
      const push = (isAcross: boolean): void =>
        pull(isAcross ? [from[0] + stride, from[1]] : [from[0], from[1] - stride]);
      push(key < 2);
      // On a line that lies across the key's direction, the key works along the line.
      if (on[0] && distance(from, here()) < 2) push(key > 1);
      moved(false);
    };
    return [[point, knob] as const];
  });

  return {
    spots: () => spots,
    show(next, step) {
      view = next;
      for (const [point, knob] of knobs) {
        const [x, y] = view.project(spots[point] as Point);
        const [across, up] = [x / view.width, 1 - y / view.height].map((share) => max(round(share * 100), 0)) as [
          number,
          number,
        ];
        knob.hidden = (program.added[point] ?? 0) > step;
        knob.style.translate = `${x}px ${y}px`;
        setAttributes(knob, {
          'aria-label': program.words.point + point,
          'aria-valuenow': across,
          'aria-valuetext': `${across}, ${up}`,
        });
      }
      return knobs.map(([point]) => point).join('');
    },
  };
}
