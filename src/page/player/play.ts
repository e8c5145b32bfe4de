import { all, one, setAttributes } from './dom.js';
import type { Graphs } from './graphs.js';
import { formatNumber } from './numbers.js';
import { preparePrinting } from './print.js';
import type { Live } from './program.js';
import { drawMiniatures, linkWords } from './references.js';
import { createStage } from './stage.js';
import { apply, isAsking, isHeld, outcomes, program, scene, stepAt } from './state.js';
import { createQuestion } from './tasks.js';
import { clamp, range } from './vectors.js';
import { carryWorkingForward, fitFormulas, fitWorking } from './working.js';

const { body, documentElement: root } = document;
const sections = all('section');
const total = sections.length;
const progress = one('[role=progressbar]');
const [previous, next] = all('nav button') as [HTMLButtonElement, HTMLButtonElement];
let current = -1;
let completed = false;

const section = (): HTMLElement => sections[current] as HTMLElement;
const post = (message: object): void => parent.postMessage({ source: 'stepwise', ...message }, '*');

function writeNumbers(within: HTMLElement): void {
  for (const place of all('[data-live]', within)) {
    const [value, format, equated] = program.lives[+(place.dataset.live as string)] as Live;
    const text = formatNumber(scene.read(value), format, equated);
    if (place.textContent === text) continue;
    // A screen reader then hears the whole sentence, and not the number alone.
    setAttributes(place.parentElement as Element, { 'aria-atomic': 'true' });
    place.textContent = text;
  }
}

const stage = createStage((settled) => {
  stage.redraw();
  writeNumbers(section());
  questions[current]?.check(settled);
  if (!settled) return;
  drawMiniatures(section(), current + 1);
});

/** Brings the whole page up to date with the current step, its pieces moving on from time `from`. */
function present(from?: number): void {
  const step = current + 1;
  completed ||= step === total && !isAsking(current);
  body.classList.toggle('revealed', completed);
  writeNumbers(section());
  drawMiniatures(section(), step);
  stage.show(current, from);
  stage.redraw();
  fitWorking(section(), program.words[4]);
  const right = [...outcomes.values()].filter(Boolean).length;
  const score = { right, asked: outcomes.size, total: questions.filter(Boolean).length };
  post({ type: 'progress', step, total, completed, score });
}

const questions = sections.map((part, step) =>
  createQuestion(part, step, () => {
    present(step);
    // The control that had the focus may have gone.
    if (!(document.activeElement as HTMLElement).matches('input,.knob')) next.focus({ preventScroll: true });
  }),
);

function go(wanted: number): void {
  const step = clamp(wanted, 0, total - 1);
  const left = current;
  if (step === left) return;
  if (step > left) questions[left]?.skip();
  // A step that is jumped to starts from the same values as one that is walked to.
  for (const passed of range(step + 1).slice(step > left ? left + 1 : 0)) apply(stepAt(passed).set);
  current = step;
  for (const [at, part] of sections.entries()) part.classList.toggle('on', at === step);
  for (const [at, segment] of all('i', progress).entries()) segment.className = at > step ? '' : 'done';
  const count = one('#count b');
  count.textContent = `${step + 1}`;
  setAttributes(progress, { 'aria-valuenow': step + 1, 'aria-valuetext': one('#count').textContent as string });
  previous.disabled = !step;
  next.disabled = step === total - 1;
  if (left < 0) {
    present();
    return;
  }
  present(step === left + 1 ? step : step + +!isHeld(step) + +(step === left - 1 && !isHeld(left) && !isHeld(step)));
  if (scrollY > one('main').offsetTop) scrollTo(0, one('main').offsetTop);
  try {
    history.replaceState(null, '', `#step-${step + 1}`);
  } catch {
    // A sandboxed frame may have no address to change.
  }
}

const followLink = (): void => go(+(/^#step-(\d+)$/.exec(location.hash)?.[1] ?? 1) - 1);

const scheme = matchMedia('(prefers-color-scheme:dark)');
const followScheme = (): unknown =>
  root.classList.toggle('dark', root.dataset.mode ? root.dataset.mode === 'dark' : scheme.matches);
scheme.onchange = followScheme;
followScheme();
root.classList.add('live', parent === self ? 'top' : 'framed');
root.style.setProperty('--scale', `${program.textScale}`);

previous.onclick = () => go(current - 1);
next.onclick = () => go(current + 1);
all('i', progress).forEach((segment, step) => {
  segment.onclick = () => go(step);
});
addEventListener('keydown', (event) => {
  if (event.defaultPrevented || event.altKey || event.ctrlKey || event.metaKey) return;
  const key = ['PageUp', 'PageDown', 'ArrowLeft', 'ArrowRight'].indexOf(event.key);
  if (key < 0 || (key > 1 && (event.target as Element).matches('input:not([readonly]),.fit'))) return;
  event.preventDefault();
  go(current + (key % 2 ? 1 : -1));
});
addEventListener('hashchange', followLink);
addEventListener('resize', fitFormulas);

export function play(graphs?: Graphs): void {
  scene.graphs = graphs;
  linkWords(stage.light);
  carryWorkingForward();
  followLink();
  preparePrinting(sections, writeNumbers);
  new ResizeObserver(() => post({ type: 'height', height: Math.ceil(root.getBoundingClientRect().height) })).observe(
    root,
  );
}
