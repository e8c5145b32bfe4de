import type { CheckedProof, Lesson } from '../spec/checked.js';
import type { Color } from '../spec/figure.js';
import { escapeHtml } from '../support/text.js';
import { compileDrawing } from './drawing.js';
import { drawPicture } from './player/draw.js';
import { coveredBy, union } from './player/frame.js';
import { graphs } from './player/graphs.js';
import { type Layout, layOut } from './player/layout.js';
import { createMachine } from './player/machine.js';
import { shapesOf } from './player/pose.js';
import type { Picture } from './player/program.js';
import type { Point } from './player/vectors.js';
import { proofFigure } from './proof/figure.js';
import { Lines } from './proof/items.js';
import { drawProof } from './proof/player/draw.js';
import { boxOf, viewOf } from './proof/player/frame.js';
import { tracesOf } from './proof/traces.js';

const [WIDTH, HEIGHT] = [340, 255];

// The page's light palette. A thumbnail is embedded in other pages, so it brings attributes and no style sheet.
const PALETTE: Record<Color, [line: string, tint: string]> = {
  blue: ['#0f5fb8', '#2f8ff5'],
  orange: ['#ab4a00', '#ff9420'],
  green: ['#00704f', '#0fb583'],
  purple: ['#7a3eb5', '#a66be6'],
  red: ['#bb1850', '#f2457a'],
  yellow: ['#7d6200', '#f5cf14'],
  grey: ['#5a6272', '#8b93a3'],
  ink: ['#1d2433', '#8b93a3'],
};

function attributesFor(element: string, classes: string[]): string {
  const has = (...names: string[]): boolean => names.some((name) => classes.includes(name));
  const color =
    classes.find((name): name is Color => Object.hasOwn(PALETTE, name)) ?? (has('axis', 'tick') ? 'grey' : 'ink');
  const [line, tint] = PALETTE[color];
  if (element === 'text') return `fill="${line}"`;
  const fill =
    has('area') && !has('hollow') ? `fill="${tint}" fill-opacity="${has('strong') ? 0.5 : 0.25}"` : 'fill="none"';
  if (has('none') && !has('rule')) return fill;
  const stroke = has('hole') ? '#fff' : has('grid') ? '#ebe8e1' : line;
  const width = has('hole')
    ? 4
    : has('dot')
      ? 8
      : has('thick', 'lit')
        ? 3
        : has('thin', 'grid', 'axis', 'rule')
          ? 1
          : 1.5;
  return `${fill} stroke="${stroke}" stroke-width="${width}"${has('dashed') && !has('solid', 'dot') ? ' stroke-dasharray="5"' : ''}`;
}

const roughWidth = (text: string): number => text.length * 0.55;

const sceneOf = (lesson: Lesson) => {
  const { drawing } = compileDrawing(lesson);
  return { ...drawing, ...createMachine(drawing.code), graphs };
};

const sizesIn = (scene: ReturnType<typeof sceneOf>): number[] =>
  scene.steps.map(({ picture }) => shapesOf(scene, picture[0]).length);

/** The lesson's fullest picture as a static SVG on white, or its title if it has no figure. */
export function thumbnail(lesson: Lesson): string {
  if (lesson.proof) return proofDrawing(lesson, lesson.proof, [WIDTH, HEIGHT]);
  const scene = sceneOf(lesson);
  const sizes = sizesIn(scene);
  return drawn(lesson, scene, sizes.indexOf(Math.max(...sizes)), [WIDTH, HEIGHT]);
}

/** One step's picture as a static SVG, if it has one. Its labels suit the `size`, by default that on a desktop. */
export function stepDrawing(lesson: Lesson, step: number, size: Point = [600, 450]): string | undefined {
  if (lesson.proof) return proofDrawing(lesson, lesson.proof, size, step);
  const scene = sceneOf(lesson);
  return sizesIn(scene)[step] ? drawn(lesson, scene, step, size, true) : undefined;
}

function drawn(
  lesson: Lesson,
  scene: ReturnType<typeof sceneOf>,
  step: number,
  [width, height]: Point,
  isLit = false,
): string {
  for (const [param, value] of scene.steps.slice(0, step + 1).flatMap(({ set }) => set ?? []))
    scene.write(param, value);

  const [shown = [], lit = []] = scene.steps[step]?.picture ?? [];
  const picture: Picture = [shown, isLit ? lit : [], []];
  const layout = layOut(scene, picture, union(coveredBy(scene, picture, step)), [width, height], true);
  const [markup] = drawPicture(scene, picture, layout, { time: step + 1 }, roughWidth);
  return standalone(lesson, markup, layout);
}

/** The figure of a proof, with the marks of its lines up to a step. */
function proofDrawing(lesson: Lesson, proof: CheckedProof, size: Point, step = proof.lines.length + 1): string {
  const lines = new Lines(proof);
  const figure = proofFigure(lesson, proof, lines, tracesOf(proof, lines).traces);
  const view = viewOf(figure, boxOf(figure, lines.spots), size);
  const moment = { step, lights: [], handles: '' };
  return standalone(lesson, drawProof(figure, lines.spots, view, moment, roughWidth), view);
}

function standalone(lesson: Lesson, markup: string, { width, height, em }: Omit<Layout, 'views'>): string {
  const title = lesson.spec.conceptTitle;
  const shortTitle = escapeHtml(title.length > 36 ? `${[...title].slice(0, 35).join('')}…` : title);
  const content = markup
    .replace(
      /<(path|text) class="([^"]*)"/g,
      (_, element: string, classes: string) => `<${element} ${attributesFor(element, classes.split(' '))}`,
    )
    .replaceAll('<tspan>', '<tspan font-style="italic">');
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${width} ${Math.ceil(height)}" role="img" aria-label="${escapeHtml(title)}"`,
    ` font-family="Arial,sans-serif" font-size="${em.toFixed(1)}" text-anchor="middle" stroke-linecap="round" stroke-linejoin="round">`,
    '<rect width="100%" height="100%" fill="#fff"/>',
    content || `<text x="${width / 2}" y="${height / 2}" fill="${PALETTE.grey[0]}">${shortTitle}</text>`,
    '</svg>',
  ].join('');
}
