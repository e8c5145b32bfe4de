import { pose, type Scene, shapesOf } from './pose.js';
import { AXES, type Panel, type Param, type Picture } from './program.js';
import { type Box, boundsOf, clamp, cornersOf, max, min, type Point, range } from './vectors.js';

/** Where a panel is on the screen: the box it may draw in, and the map from its units to pixels. */
export type View = readonly [area: Box, project: (point: Point) => Point];

export interface Layout {
  readonly width: number;
  readonly height: number;
  /** The size of text in pixels. Marks and strokes are measured in it. */
  readonly em: number;
  readonly views: ReadonlyMap<number, View>;
}

const sizeOf = ([left, bottom, right, top]: Box): Point => [right - left || 1e-9, top - bottom || 1e-9];
const union = (boxes: Box[]): Box => boundsOf(boxes.flatMap(cornersOf));
const planeShapes = (scene: Scene, visible: readonly number[]) =>
  shapesOf(scene, visible).filter(([, , panel]) => !panel);

/** All that a picture can cover in the plane, wherever its handles are and while its pieces move. */
function reachOf(scene: Scene, [visible, , controls]: Picture, step: number): Box | undefined {
  const shapes = planeShapes(scene, visible);
  const hasAxes = shapes.some(([[kind]]) => kind === AXES);
  const held = controls.map((param) => scene.read([param]));
  const stops = [1, 13, 5, 3][controls.length] ?? 2;
  const times = scene.steps[step]?.moves ? [0, 0.35, 0.5, 0.65, 1] : [1];
  const boxes: Box[] = [];
  for (const sample of range(min(stops ** controls.length, 64))) {
    controls.forEach((param, at) => {
      const [, low, high] = scene.params[param] as Param;
      scene.write(param, low + ((high - low) * (Math.floor(sample / stops ** at) % stops)) / (stops - 1));
    });
    for (const [shape, object] of shapes) {
      for (const time of hasAxes && shape[4]?.extend ? [] : times) {
        const points = pose(scene, object, shape, step + time);
        if (points?.length) boxes.push(boundsOf(points));
      }
    }
  }
  for (const [at, param] of controls.entries()) scene.write(param, held[at] as number);
  return boxes.length ? union(boxes) : undefined;
}

/** Neighbouring steps share one frame for as long as that leaves none of them much smaller than it could be. */
function frameOf(scene: Scene, picture: Picture, step: number): Box {
  const span = (box: Box): number => max(...sizeOf(box));
  let run: Box[] = [];
  for (const [at, { picture: own }] of scene.steps.entries()) {
    const reach = reachOf(scene, own, at);
    if (!reach) continue;
    const longer = [...run, reach];
    const fits = span(union(longer)) < 1.3 * min(...longer.map(span));
    if (!fits && at > step) break;
    run = fits ? longer : [reach];
  }
  const reach = reachOf(scene, picture, step);
  if (reach) run.push(reach);
  return run.length ? union(run) : [-5, -5, 5, 5];
}

/**
 * Stacks the panels of a picture in a drawing of the given width. It is as tall as `room` if it must `fill` that,
 * and otherwise as tall as it needs. Either way it grows rather than shrink a diagram's text.
 */
export function layOut(
  scene: Scene,
  picture: Picture,
  step: number,
  [width, room]: Point,
  fill: boolean,
  textScale = 1,
): Layout {
  const panels = [...new Set(shapesOf(scene, picture[0]).map(([, , panel]) => panel))].sort((a, b) => a - b);
  const diagrams = panels.filter(Boolean).map((panel) => scene.panels[panel] as Panel);
  const hasPlane = panels[0] === 0;
  const stacked = diagrams.reduce((sum, [, height]) => sum + height + 12, 0);
  const widest = max(...diagrams.map(([wide]) => wide + 8), 1);
  const zoom = min(width / widest, clamp((hasPlane ? 0.42 * room : room - 16) / stacked, 1, fill ? 2.6 : 1.25));
  const comfortable = clamp(min(width, room * 1.3) / 33, 15, 28) * textScale;
  const em = max(stacked ? min(14 * zoom, comfortable * 1.1) : comfortable, min(14, 14 * zoom));

  const views = new Map<number, View>();
  let top = 0;
  if (hasPlane) {
    const frame = frameOf(scene, picture, step);
    const axes = planeShapes(scene, picture[0]).find(([[kind]]) => kind === AXES)?.[0];
    const [wide, tall] = sizeOf(frame);
    const margin = em * 3.6;
    const stretch = axes && !axes[4]?.closed;
    top = max(room - stacked * zoom, 210);
    let [scaleX, scaleY] = [(width - margin) / wide, (top - margin) / tall];
    if (!stretch) scaleX = scaleY = min(scaleX, scaleY);
    if (!fill) top = max(tall * scaleY + margin, 120);
    const middle = top / 2;
    const project = ([x, y]: Point): Point => [
      width / 2 + (x - frame[0] - wide / 2) * scaleX,
      middle - (y - frame[1] - tall / 2) * scaleY,
    ];
    views.set(0, [axes ? boundsOf(cornersOf(frame).map(project)) : [6, 6, width - 6, top - 6], project]);
  }
  const height = max(top + stacked * zoom + (stacked && 8), fill ? room : 0);
  if (!hasPlane) top = (height - stacked * zoom) / 2;
  for (const panel of panels.filter(Boolean)) {
    const [wide, tall] = scene.panels[panel] as Panel;
    const [left, above] = [(width - wide * zoom) / 2, top + 6 * zoom];
    top += (tall + 12) * zoom;
    views.set(panel, [
      [left, above, width - left, above + tall * zoom],
      ([x, y]) => [left + x * zoom, above + y * zoom],
    ]);
  }
  return { width, height, em, views };
}
