import { create, one, setAttributes } from './dom.js';
import type { Handle } from './draw.js';
import { formatNumber } from './numbers.js';
import type { Param } from './program.js';
import { sheet } from './sheet.js';
import { scene } from './state.js';
import { clamp, distance, type Point, range, round } from './vectors.js';

const paramAt = (index: number): Param => scene.params[index] as Param;
const shownValue = (index: number): string =>
  formatNumber(scene.read([index])) + paramAt(index)[4].replace(/^[^°%]/, ' $&');

/** The one rule that pointer, keys and sliders share: a value is on its parameter's grid and in its range. */
function setParam(index: number, value: number): void {
  const [, low, high, step] = paramAt(index);
  scene.write(index, clamp(+(low + round((value - low) / step) * step).toFixed(10), low, high));
}

/** Gives a handle's parameters the values that bring it nearest to the pointer. */
function dragTo([, params, , locate]: Handle, pointer: Point): void {
  const miss = (): number => distance(locate() ?? [1e9, 0], pointer);
  let least = miss();
  for (const param of range(params.length * 2).flatMap(() => params)) {
    const [, low, high, step] = paramAt(param);
    const attempt = (value: number): void => {
      const before = scene.read([param]);
      setParam(param, value);
      const now = miss();
      if (now < least - 1e-6) least = now;
      else scene.write(param, before);
    };
    for (const at of range(17)) attempt(low + ((high - low) * at) / 16);
    for (let stride = (high - low) / 16; stride > step / 2; stride /= 1.5) {
      for (const way of [stride, -stride]) attempt(scene.read([param]) + way);
    }
  }
}

/** Sliders, and handles over the drawing. `changed` is told whether the reader has let go. */
export function createControls(
  changed: (settled: boolean) => void,
): (controls: readonly number[], handles: Handle[]) => void {
  const sliders = scene.params.map(([label, min, max, step]) => {
    const slider = create(`<label><input type=range min=${min} max=${max} step=${step}><b aria-hidden=true>`);
    slider.prepend(label);
    return one('#sliders').appendChild(slider);
  });
  const knobs: HTMLElement[] = [];
  let current: Handle[] = [];

  sliders.forEach((slider, param) => {
    const input = one<HTMLInputElement>('input', slider);
    input.oninput = input.onchange = ({ type }) => {
      setParam(param, +input.value);
      changed(type === 'change');
    };
  });

  // Handles are HTML, because browsers ignore touch-action on the parts of an SVG.
  const createKnob = (index: number): HTMLElement => {
    const knob = sheet.appendChild(create('<div role=slider tabindex=0>'));
    let grip: Point = [0, 0];
    knob.onpointerdown = ({ pointerId, clientX, clientY }) => {
      const [[x, y]] = current[index] as Handle;
      grip = [x - clientX, y - clientY];
      knob.setPointerCapture(pointerId);
    };
    knob.onpointermove = ({ pointerId, clientX, clientY }) => {
      const handle = current[index];
      if (!handle || !knob.hasPointerCapture(pointerId)) return;
      dragTo(handle, [grip[0] + clientX, grip[1] + clientY]);
      changed(false);
    };
    knob.onpointerup = () => changed(true);
    knob.onkeydown = (event) => {
      const key = ['ArrowLeft', 'ArrowRight', 'ArrowDown', 'ArrowUp', 'Home', 'End'].indexOf(event.key);
      if (key < 0) return;
      event.preventDefault();
      const [, params] = current[index] as Handle;
      for (const param of key > 3 ? params : [params.at(key > 1 ? -1 : 0) as number]) {
        const stride = key > 3 ? 1e15 : paramAt(param)[3] * (event.shiftKey ? 5 : 1);
        setParam(param, scene.read([param]) + (key % 2 ? stride : -stride));
      }
      changed(true);
    };
    return knob;
  };

  return (controls, handles) => {
    current = handles;
    for (const knob of knobs.splice(handles.length)) knob.remove();
    handles.forEach(([[x, y], params, look], index) => {
      knobs[index] ??= createKnob(index);
      const knob = knobs[index];
      const [first] = params as [number];
      knob.style.translate = `${x}px ${y}px`;
      setAttributes(knob, {
        class: `knob ${look}`,
        'aria-label': params.map((param) => paramAt(param)[0]).join(', '),
        'aria-valuemin': paramAt(first)[1],
        'aria-valuemax': paramAt(first)[2],
        'aria-valuenow': scene.read([first]),
        'aria-valuetext': params.map(shownValue).join(', '),
      });
    });
    sliders.forEach((slider, param) => {
      slider.hidden = !controls.includes(param) || handles.some(([, params]) => params.includes(param));
      one<HTMLInputElement>('input', slider).value = `${scene.read([param])}`;
      one('b', slider).textContent = shownValue(param);
    });
  };
}
