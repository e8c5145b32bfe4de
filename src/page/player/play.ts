import { isAsking, outcomes, pass } from './card.js';
import { all, setAttributes } from './dom.js';
import type { Graphs } from './graphs.js';
import { navigate, report, sections } from './navigation.js';
import { formatNumber } from './numbers.js';
import { preparePrinting } from './print.js';
import type { Live } from './program.js';
import { drawMiniatures, linkWords } from './references.js';
import { createStage } from './stage.js';
import { apply, isHeld, program, scene, stepAt } from './state.js';
import { createQuestion } from './tasks.js';
import { range } from './vectors.js';
import { carryWorkingForward, fitFormulas, fitWorking } from './working.js';

let current = -1;

const section = (): HTMLElement => sections[current] as HTMLElement;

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
  report(step, isAsking(current), outcomes, all('.task').length);
  writeNumbers(section());
  drawMiniatures(section(), step);
  stage.show(current, from);
  stage.redraw();
  fitWorking(section(), program.words[2]);
}

const questions = sections.map((part, step) => createQuestion(part, step, () => present(step)));

function enter(step: number, left: number): void {
  if (step > left) pass(left);
  // A step that is jumped to starts from the same values as one that is walked to.
  for (const passed of range(step + 1).slice(step > left ? left + 1 : 0)) apply(stepAt(passed).set);
  current = step;
  if (left < 0) present();
  else
    present(step === left + 1 ? step : step + +!isHeld(step) + +(step === left - 1 && !isHeld(left) && !isHeld(step)));
}

export function play(graphs?: Graphs): void {
  scene.graphs = graphs;
  addEventListener('resize', fitFormulas);
  linkWords(stage.light);
  carryWorkingForward();
  preparePrinting(sections, writeNumbers);
  navigate(program.textScale, enter, () => questions[current]?.submitDraft?.());
}
