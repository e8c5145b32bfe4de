import { axesOf, sizeOf } from './frame.js';
import { type Scene, shapesOf } from './pose.js';
import type { Panel, Picture } from './program.js';
import { type Box, boundsOf, clamp, cornersOf, max, min, type Point } from './vectors.js';

/** Where a panel is on the screen: the box it may draw in, and the map from its units to pixels. */
export type View = readonly [area: Box, project: (point: Point) => Point];

export interface Layout {
  readonly width: number;
  readonly height: number;
  /** The size of text in pixels. Marks and strokes are measured in it. */
  readonly em: number;
  readonly views: ReadonlyMap<number, View>;
}

/**
 * Stacks the panels of a picture in a drawing of the given width. It is as tall as `room` if it must `fill` that,
 * and otherwise as tall as it needs. Either way it grows rather than shrink a diagram's text.
 */
export function layOut(
  scene: Scene,
  picture: Picture,
  frame: Box,
  [width, room]: Point,
  fill: boolean,
  textScale = 1,
): Layout {
  const panels = [...new Set(shapesOf(scene, picture[0]).map(([, , panel]) => panel))].sort((a, b) => a - b);
  const diagrams = panels.filter(Boolean).map((panel) => scene.panels[panel] as Panel);
  const hasPlane = panels[0] === 0;
  const stacked = diagrams.reduce((sum, [, height]) => sum + height + 12, 0);
  const widest = max(...diagrams.map(([wide]) => wide + (fill ? 16 : 8)), 1);
  const zoom = min(width / widest, clamp((hasPlane ? 0.42 * room : room - 16) / stacked, 1, fill ? 2.6 : 1.7));
  const comfortable = clamp(min(width, room * 1.3) / 30, 16, 32) * textScale;
  const em = max(stacked ? min(14 * zoom, comfortable * 1.1) : comfortable, min(14, 14 * zoom));

  const views = new Map<number, View>();
  let top = 0;
  if (hasPlane) {
    const axes = axesOf(scene, picture);
    const [wide, tall] = sizeOf(frame);
    const margin = em * (fill ? 4 : 3.2);
    top = max(room - stacked * zoom - (stacked && 8), 200);
    let [scaleX, scaleY] = [(width - margin) / wide, (top - margin) / tall];
    if (!axes || axes[5]?.closed) scaleX = scaleY = min(scaleX, scaleY);
    // Where there are controls the height stays put, or they would slide from under the reader's finger.
    if (!fill && !picture[2].length) top = max(tall * scaleY + margin, 120);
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
