import { pose, type Scene, shapesOf } from './pose.js';
import { ANGLE, AXES, CURVE, type Param, type Picture, type Shape } from './program.js';
import { type Box, boundsOf, cornersOf, max, min, mix, type Point, range } from './vectors.js';

export const sizeOf = ([left, bottom, right, top]: Box): Point => [right - left || 1e-9, top - bottom || 1e-9];
// The drawing is wider than it is tall.
const spanOf = (box: Box): number => max(sizeOf(box)[0] * 0.8, sizeOf(box)[1]);
export const union = (boxes: Box[]): Box => boundsOf(boxes.flatMap(cornersOf));

export const axesOf = (scene: Scene, [visible]: Picture): Shape | undefined =>
  shapesOf(scene, visible).find(([[kind]]) => kind === AXES)?.[0];

/** What the shapes of a picture cover in the plane as they are now, before, during and after the step's moves. */
export function coveredBy(scene: Scene, picture: Picture, step: number): Box[] {
  const hasAxes = axesOf(scene, picture);
  const times = scene.steps[step]?.moves ? range(7) : [6];
  return shapesOf(scene, picture[0]).flatMap(([shape, object, panel]) =>
    (panel || shape[0] === CURVE || (hasAxes && shape[5]?.extend) ? [] : times).flatMap((sixths) => {
      const points = pose(scene, object, shape, step + sixths / 6);
      // The arms of an angle are not drawn, and a turning one would sweep them far outside the figure.
      return points?.length ? [boundsOf(shape[0] === ANGLE ? points.slice(1, 2) : points)] : [];
    }),
  );
}

/**
 * The room that a picture needs wherever its handles go. If that would leave it small, it gets only a margin
 * on the sides where it can grow, and the frame gives way when a handle is taken further.
 */
function reachOf(scene: Scene, picture: Picture, step: number): Box | undefined {
  const boxes = coveredBy(scene, picture, step);
  if (!boxes.length) return undefined;
  const now = union(boxes);
  const [, , controls] = picture;
  const held = controls.map((param) => scene.read([param]));
  const stops = [0, 9, 3][controls.length] ?? 2;
  for (const sample of range(min(stops ** controls.length, 16))) {
    controls.forEach((param, at) => {
      const [, low, high] = scene.params[param] as Param;
      scene.write(param, low + ((high - low) * (Math.floor(sample / stops ** at) % stops)) / (stops - 1));
    });
    boxes.push(...coveredBy(scene, picture, step));
  }
  for (const [at, param] of controls.entries()) scene.write(param, held[at] as number);
  const most = cornersOf(union(boxes));
  const growth = spanOf(boundsOf(most)) / spanOf(now) - 1;
  const share = growth < 0.25 || growth > 1e6 ? 1 : 0.15 / growth;
  return boundsOf(cornersOf(now).map((corner, at) => mix(corner, most[at] as Point, share)));
}

/**
 * The part of the plane to show. Axes bring their own. Otherwise neighbouring steps share one frame for as long as
 * that leaves none of them much smaller than it could be.
 */
export function frameOf(scene: Scene, picture: Picture, step: number): Box {
  let run: Box[] = [];
  for (const [at, { picture: own }] of axesOf(scene, picture) ? [] : scene.steps.entries()) {
    const reach = !axesOf(scene, own) && reachOf(scene, own, at);
    if (!reach) continue;
    const longer = [...run, reach];
    const fits = spanOf(union(longer)) < 1.25 * min(...longer.map(spanOf));
    if (!fits && at > step) break;
    run = fits ? longer : [reach];
  }
  const frame = union([...run, ...coveredBy(scene, picture, step)]);
  // A lone point, or nothing at all, has no size to go by.
  return spanOf(frame) > 1e-8 ? frame : union([[-5, -5, 5, 5], ...run]);
}
