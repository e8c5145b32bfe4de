import { createControls } from './controls.js';
import { all, matches, one, setAttributes } from './dom.js';
import { drawPicture, type Moment, type Places } from './draw.js';
import { coveredBy, frameOf, union } from './frame.js';
import { type Layout, layOut } from './layout.js';
import { ease } from './pose.js';
import { figure, fillSvg, fitSheet, measureText, scrubber, sheet } from './sheet.js';
import { isHeld, pictureAt, program, scene, stepAt } from './state.js';
import { type Box, clamp, max, min, type Point } from './vectors.js';

const GLIDE_MS = 450;
const specSteps: { visualFocus?: string }[] = JSON.parse(one('#mathspec').innerHTML).steps;

export interface Stage {
  /** Shows a step's picture. Pieces move on from where they stand at time `from`, as `pose` counts it. */
  show(step: number, from?: number): void;
  light(objects?: readonly number[]): void;
  redraw(): void;
}

/** The figure: its size, its movement between steps, and its controls. */
export function createStage(changed: (settled: boolean) => void): Stage {
  const svg = one<SVGElement>('svg', sheet);
  const timeline = one<HTMLInputElement>('input', scrubber);
  const updateControls = createControls((settled) => {
    // A reader who takes hold of the figure should not have to chase it.
    if (animation) show(step);
    changed(settled);
  });
  let step = 0;
  let animation = 0;
  let frame: Box;
  let room: Point;
  let beside: boolean;
  let layout: Layout;
  let places: Places = new Map();
  let moment: Moment = { time: 0 };

  const redraw = (change?: Partial<Moment>): void => {
    moment = { ...moment, ...change };
    const picture = pictureAt(step);
    const [markup, drawn, handles] = drawPicture(scene, picture, layout, moment, measureText);
    places = drawn;
    fillSvg(svg, layout, markup);
    timeline.value = `${(moment.time - step) * 100}`;
    updateControls(picture[2], handles);
  };

  const stop = (): void => {
    cancelAnimationFrame(animation);
    animation = 0;
  };

  const arrange = (): void => {
    layout = layOut(scene, pictureAt(step), frame, room, beside, program.textScale);
    redraw();
  };

  const resize = (): void =>
    fitSheet((...fitted) => {
      [room, beside] = fitted;
      arrange();
    });

  const show = (next: number, from?: number): void => {
    stop();
    step = next;
    const to = step + +!isHeld(step);
    const earlier = places;
    figure.hidden = !pictureAt(step)[0].length;
    document.body.classList.toggle('plain', figure.hidden);
    scrubber.className = !stepAt(step).moves || isHeld(step) ? 'idle' : '';
    moment = { time: to };
    frame = frameOf(scene, pictureAt(step), `${pictureAt(step)[0]}` === `${stepAt(step).picture[0]}` ? step : step - 1);
    resize();
    if (from === undefined || matches('prefers-reduced-motion')) return;

    const moves = from === to ? undefined : stepAt(min(from, to)).moves;
    const motions = max(...(moves ?? []).map((move) => move.length - 1), 0);
    const [wait, span] =
      from > to ? [0, 600] : [GLIDE_MS, motions && 700 + 600 * min(motions, 3) + (moves?.[1] ? 500 : 0)];
    const start = performance.now();
    const tick = (): void => {
      const elapsed = performance.now() - start;
      animation = elapsed < wait + span ? requestAnimationFrame(tick) : 0;
      redraw({
        time: animation ? from + (to - from) * clamp((elapsed - wait) / (span || 1), 0, 1) : to,
        glide: elapsed < GLIDE_MS ? [earlier, ease(elapsed / GLIDE_MS)] : undefined,
      });
    };
    tick();
  };

  one('button', scrubber).onclick = () => {
    redraw({ time: step });
    show(step, step);
  };
  timeline.oninput = () => {
    stop();
    redraw({ time: step + +timeline.value / 100, glide: undefined });
  };
  addEventListener('resize', resize);

  return {
    show,
    light: (lit) => redraw({ lit }),
    redraw() {
      frame = union([frame, ...coveredBy(scene, pictureAt(step), step - +isHeld(step))]);
      arrange();
      const words = [...layout.views.keys()].map((panel) => scene.panels[panel]?.[2]);
      const labels = layout.views.size < 2 && layout.views.has(0) ? all('text:not(.tick)', svg) : [];
      const summary = [
        isHeld(step) ? '' : specSteps[step]?.visualFocus,
        ...words,
        labels.map((label) => label.textContent).join(', '),
      ];
      setAttributes(svg, { 'aria-label': summary.filter(Boolean).join(' ') });
    },
  };
}
