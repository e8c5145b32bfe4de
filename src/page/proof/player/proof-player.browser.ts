// The player of a two-column proof.
import { isAsking, outcomes, pass, runCard } from '../../player/card.js';
import { all, matches, one, setAttributes } from '../../player/dom.js';
import { navigate, report, sections } from '../../player/navigation.js';
import { fillSvg, fitSheet, measureText, scrubber, sheet } from '../../player/sheet.js';
import { type Box, boundsOf, clamp, cornersOf, type Point } from '../../player/vectors.js';
import { drawProof, type Light, type Moment } from './draw.js';
import { boxOf, viewOf } from './frame.js';
import { createHandles } from './handles.js';
import type { Item, ProofProgram } from './program.js';
import { isAngle, isSameAngle, sizeOf } from './shapes.js';
import { colorOf, itemsAt, showRows, writeSteps } from './table.js';

/** When the conclusion starts to show after the premises, when its triangle sets off, and when that arrives. */
const [SHOWS_MS, LEAVES_MS, ARRIVES_MS] = [450, 900, 2500];

const program: ProofProgram = JSON.parse(one('#program').innerHTML);
const { rows, goal } = program;
const svg = one<SVGElement>('svg', sheet);
const timeline = one<HTMLInputElement>('input', scrubber);
const last = sections.length - 1;
let [step, time, animation] = [0, ARRIVES_MS, 0];
let pointedAt: readonly Item[] | undefined;
let room: Point;

const handles = createHandles(program, (settled) => {
  const needed = boxOf(program, handles.spots());
  // The frame only gives way while a point is held, so that the rest does not swim.
  box = settled ? needed : boundsOf([box, needed].flatMap(cornersOf));
  redraw();
});
let box: Box = boxOf(program, handles.spots());
const shape = (0.8 * (box[3] - box[1])) / (box[2] - box[0]);

/** Two triangles, or two things that differ, are told apart by colour. */
const concluded = (items: readonly Item[], opacity?: number): Light[] =>
  items.map((item, at) => [item, at === 1 && item[0] === '#' ? 'new yellow' : 'new orange', opacity]);

function lightsNow(): Light[] {
  const [items = goal, from = []] = rows[step - 1] ?? [];
  if (pointedAt) return concluded(pointedAt);
  const premises = from.flatMap((line, at) =>
    (rows[line - 1]?.[0] ?? []).flatMap((item): Light[] =>
      // Two tints on one angle would make a third colour.
      isAngle(item) && time > SHOWS_MS && items.some((own) => isSameAngle(own, item, handles.spots()))
        ? []
        : [[item, `old ${colorOf(at)}`]],
    ),
  );
  return [...premises, ...concluded(items, from[0] ? clamp((time - SHOWS_MS) / (LEAVES_MS - SHOWS_MS), 0, 1) : 1)];
}

function redraw(size = room, shown = step, lights = lightsNow()): void {
  const view = viewOf(program, box, size, program.textScale);
  const spots = handles.spots();
  const [[from, to] = [], , , moves] = rows[shown - 1] ?? [];
  const share = clamp((time - LEAVES_MS) / (ARRIVES_MS - LEAVES_MS), 0, 1);
  const moving: Moment['moving'] = moves && from && to ? [from, to, share] : undefined;
  fillSvg(
    svg,
    view,
    drawProof(program, spots, view, { step: shown, lights, moving, handles: handles.show(view, shown) }, measureText),
  );
  timeline.value = `${share * 100}`;
  for (const place of all('[data-size]')) {
    const item = place.dataset.size as string;
    place.textContent = sizeOf(item, spots).toFixed(item[2] ? 1 : 2) + (item[2] ? '°' : '');
  }
}

function play(start: number): void {
  cancelAnimationFrame(animation);
  const end = rows[step - 1]?.[3] && !isAsking(step) ? ARRIVES_MS : LEAVES_MS;
  const began = performance.now() - (matches('prefers-reduced-motion') ? end : start);
  const tick = (): void => {
    time = clamp(performance.now() - began, 0, end);
    if (time < end) animation = requestAnimationFrame(tick);
    redraw();
  };
  tick();
}

function resize(): void {
  fitSheet(([width, height], beside) => {
    // Above the text, a low figure leaves the room that it cannot use.
    room = [width, beside ? height : clamp(width * shape + 76, 190, height)];
    redraw();
  });
  showRows(program, step, isAsking(step));
}

function present(from: number): void {
  report(step + 1, isAsking(step), outcomes, Object.keys(program.answers).length);
  scrubber.className = rows[step - 1]?.[3] && !isAsking(step) ? '' : 'idle';
  box = boxOf(program, handles.spots());
  resize();
  play(from);
  setAttributes(svg, { 'aria-label': program.words.figure + (one('h2', sections[step]).textContent ?? '') });
}

writeSteps(program, sections);
for (const [asked, right] of Object.entries(program.answers))
  runCard(+asked, right, program.words.card, () => present(LEAVES_MS));

one('button', scrubber).onclick = () => play(LEAVES_MS);
timeline.oninput = () => {
  cancelAnimationFrame(animation);
  time = LEAVES_MS + (+timeline.value / 100) * (ARRIVES_MS - LEAVES_MS);
  redraw();
};
addEventListener('pointerover', ({ target }) => {
  const items = itemsAt(target as Element, program);
  if (`${items}` === `${pointedAt}`) return;
  pointedAt = items;
  redraw();
});
addEventListener('resize', () => matchMedia('print').matches || resize());
// On paper the figure has all its marks, and lights only what fails if the statement is false.
function prepare(isPrinting: boolean): void {
  if (isPrinting) {
    showRows(program, last, false);
    redraw([420, 330], last, rows[0] ? [] : concluded(goal));
  } else resize();
}
matchMedia('print').onchange = (query) => prepare(query.matches);
addEventListener('beforeprint', () => prepare(true));
addEventListener('afterprint', () => prepare(false));

navigate(program.textScale, (entered, left) => {
  if (entered > left) pass(left);
  step = entered;
  pointedAt = undefined;
  present(entered === left + 1 && left >= 0 ? 0 : ARRIVES_MS);
});
