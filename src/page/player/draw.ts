import type { Canvas } from './canvas.js';
import type { GraphedScene } from './graphs.js';
import { type Anchor, placeLabel, type Wish } from './labels.js';
import type { Layout, View } from './layout.js';
import { letter, type Measure } from './lettering.js';
import { besideLine, drawAngle, drawMarks, middleOf } from './marks.js';
import { formatNumber } from './numbers.js';
import { pose, shapesOf } from './pose.js';
import { ANGLE, ARC, AXES, type Caption, CURVE, DOT, type Picture, POLYGON, type Shape, TEXT } from './program.js';
import {
  type Box,
  boundsOf,
  clip,
  distance,
  heading,
  meanOf,
  mix,
  PI,
  type Point,
  pathOf,
  range,
  toward,
} from './vectors.js';

/** Where each shape is on the screen, by its identity from one step to the next. */
export type Places = ReadonlyMap<string, readonly Point[]>;
export type Handle = readonly [at: Point, params: readonly number[], look: string, locate: () => Point | undefined];

export interface Moment {
  /** As in `pose`. */
  readonly time: number;
  /** The objects and parts that the reader is pointing at. The rest is dimmed. */
  readonly lit?: readonly number[];
  /** Shapes are this share of the way from their earlier places, and new ones this far faded in. */
  readonly glide?: readonly [from: Places, share: number];
}

const captionText = (scene: GraphedScene, caption: Caption): string =>
  [caption]
    .flat()
    .map((part) => (typeof part === 'string' ? part : formatNumber(scene.read(part[0]), part[1], part[2])))
    .join('')
    // One ≈ before the result does for its rounded factors too.
    .replace(/([×÷] )≈\xa0(?=.*≈)/g, '$1');

export const isClosed = ([kind, , terms, , , extras]: Shape): boolean =>
  kind === POLYGON || (kind === ARC && (!!extras?.closed || terms.length < 5));

/** Draws one shape that is neither a dot nor axes, adds it to `outlines`, and returns where its label belongs. */
function drawOutline(
  canvas: Canvas,
  scene: GraphedScene,
  view: View,
  shape: Shape,
  points: Point[],
  centre: Point,
  outlines: Point[][],
): Wish | undefined {
  const [kind, , , , , extras = {}] = shape;
  if (kind === ANGLE) return drawAngle(canvas, points, extras, 0, !extras.closed);
  if (isClosed(shape)) {
    const outline = [...points, points[0] as Point];
    canvas.stroke([outline], 'area');
    outlines.push(outline);
    const middle = kind === POLYGON && points.length > 4 ? middleOf(outline) : meanOf(points);
    const [, top, , bottom] = boundsOf(points);
    const inside = points.slice(0, 6).map((corner): Anchor => [mix(middle, corner, 0.3), 0]);
    return {
      anchors: [[middle, bottom - top < canvas.em * 2 ? -PI / 2 : heading(centre, middle)], ...inside],
      inside: points,
    };
  }
  let lines = [points];
  if (kind === CURVE) lines = scene.graphs?.traceCurve(canvas, scene, view, shape, points[0] as Point) ?? [];
  else if (extras.extend) {
    const piece = clip(points[0] as Point, points[1] as Point, view[0], extras.extend > 1 ? -1e6 : 0, 1e6);
    lines = piece ? [piece] : [];
  }
  const [longest] = lines.sort((a, b) => b.length - a.length);
  if (!longest?.[1]) return undefined;
  canvas.stroke(lines);
  outlines.push(...lines);
  const beside = [longest, outlines] as const;
  drawMarks(canvas, longest, extras);
  const gap = canvas.em * (extras.ticks || extras.chevrons ? 0.45 : 0.3);
  return kind === CURVE || extras.extend
    ? { anchors: besideLine(longest, [0.88, 0.12, 0.75, 0.25, 0.6, 0.4], centre), gap, beside, own: longest }
    : { anchors: besideLine(longest, [0.5, 0.38, 0.62, 0.25, 0.75], centre), gap, beside };
}

/** One frame of a picture as SVG markup. It needs no browser, so it also serves for print and thumbnails. */
export function drawPicture(
  scene: GraphedScene,
  [visible, highlighted, controls]: Picture,
  layout: Layout,
  { time, lit, glide }: Moment,
  measureEms: Measure,
): [markup: string, places: Places, handles: Handle[]] {
  const { em, views, width, height } = layout;
  const places = new Map<string, Point[]>();
  const handles: Handle[] = [];
  const strokes: (readonly Point[])[] = [];
  const labels: [text: string, wish: Wish, attributes: string][] = [];
  const taken: Box[] = [];
  const outlines: Point[][] = [];
  const dots: Point[] = [];
  const measure = (text: string): number => letter(text, em, measureEms)[0][0];
  let markup = '';

  const canvasFor = (classes: string, opacity = 1, shape = -1): Canvas => {
    const attributes = (look = ''): string =>
      `class="${classes} ${look}" data-shape="${shape}"${opacity < 1 ? ` opacity="${opacity}"` : ''}`;
    return {
      ...layout,
      taken,
      measure,
      stroke(lines, look, faint) {
        markup += `<path ${attributes(look)} d="${lines.map(pathOf).join('')}"/>`;
        if (!faint && !classes.includes('none')) strokes.push(...lines);
      },
      label: (text, wish, look) => labels.push([text, wish, attributes(look)]),
    };
  };

  const slots = [...views.keys()].filter(Boolean);
  const posed = shapesOf(scene, visible).flatMap(([shape, object, panel, index]) => {
    const view = views.get(panel) as View;
    const locate = (): Point[] | undefined => pose(scene, object, shape, time)?.map(view[1]);
    let points = locate();
    if (!points) return [];
    const [kind, look, , , , { key, part = object, drag = [], repeat = [1, 0, 0] } = {}] = shape;
    const identity = `${panel ? slots.indexOf(panel) : key ? '' : `o${object}`}:${key ? -key : index}`;
    const earlier = glide?.[0].get(identity);
    if (glide && earlier?.length === points.length)
      points = points.map((to, at) => mix(earlier[at] as Point, to, glide[1]));
    places.set(identity, points);
    const among = (list?: readonly number[]) => list?.includes(object) || list?.includes(part);
    const classes = scene.looks[look] + (among(lit ?? highlighted) ? ' lit' : lit ? ' dim' : '');
    const params = drag.filter((param) => controls.includes(param));
    if (kind === DOT) {
      const [x, y] = points[0] as Point;
      const radius = em * (params.length ? 0.64 : 0.28);
      dots.push([x, y]);
      taken.push([x - radius, y - radius, x + radius, y + radius]);
      if (params.length) handles.push([[x, y], params, classes, () => locate()?.[0]]);
    }
    // In the plane, regions lie under lines and lines under points. A diagram keeps its own order.
    const layer = panel ? TEXT : kind === ARC && isClosed(shape) ? POLYGON : kind;
    const canvas = canvasFor(classes, glide && !earlier ? glide[1] : 1, index);
    const [copies, ...shift] = repeat.map(scene.read) as [number, number, number];
    const [[fromX, fromY], [toX, toY]] = [view[1]([0, 0]), view[1](shift)];
    return range(copies).map((copy) => {
      const moved = points.map(([x, y]): Point => [x + copy * (toX - fromX), y + copy * (toY - fromY)]);
      return [layer, shape, moved, view, canvas, panel, params.length] as const;
    });
  });

  const plane = views.get(0);
  const centre = meanOf(
    posed.flatMap(([layer, , points, , , panel]) => (panel || layer === CURVE || !points[0] ? [] : [meanOf(points)])),
  );
  if (scene.grid && plane && !posed.some(([layer]) => layer === AXES))
    scene.graphs?.drawGrid(canvasFor(''), plane, em * 1.2);
  for (const [, shape, points, view, canvas, panel, draggable] of posed.sort(([a], [b]) => a - b)) {
    const [kind, look, , caption, , extras] = shape;
    const text = caption ? captionText(scene, caption) : '';
    const at = points[0] as Point;
    let wish: Wish | undefined;
    if (kind === AXES) scene.graphs?.drawAxes(canvas, view, caption as string[], scene.grid !== 0);
    else if (kind === TEXT) {
      wish = { anchors: [[toward(at, 0, ((extras?.side ?? 0) * measure(text)) / 2), -PI / 2]], fixed: panel > 0 };
    } else if (kind === DOT) {
      canvas.stroke([[at, at]], 'dot', true);
      if (scene.looks[look]?.includes('open')) canvas.stroke([[at, at]], 'dot hole', true);
      wish = {
        anchors: [[at, panel ? -PI / 2 : heading(centre, at)]],
        gap: em * (draggable ? 0.75 : 0.42),
        rivals: dots.filter((dot) => distance(dot, at) > em / 2),
      };
    } else wish = drawOutline(canvas, scene, view, shape, points, panel ? [centre[0], 1e5] : centre, outlines);
    if (wish && text) canvas.label(text, wish);
  }

  // Fixed text goes first and may cover dots. Then come the labels that have the least freedom.
  const fixed: Box[] = [];
  const freedom = ([, wish]: (typeof labels)[number]): number => (wish.fixed ? 0 : wish.anchors.length);
  for (const [text, wish, attributes] of labels.sort((a, b) => freedom(a) - freedom(b))) {
    taken.push(...(wish.fixed ? [] : fixed.splice(0)));
    const [[wide, tall], write] = letter(
      text,
      em,
      (words) => measureEms(words) * (attributes.includes('bold') ? 1.08 : 1),
    );
    const size: Point = [wide, tall + (wish.fixed ? 0 : em * 0.13)];
    const [place, leader] = placeLabel(wish, size, [width, height], wish.fixed ? fixed : taken, strokes);
    if (leader) markup += `<path ${attributes.replace('"', '"thin leader ')} d="${leader}"/>`;
    markup += write(place, attributes);
  }
  return [markup, places, handles];
}
