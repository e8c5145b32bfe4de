import { createHash } from 'node:crypto';
import type { Lesson } from '../spec/checked.js';
import { readAsset } from '../support/package-files.js';
import { escapeHtml } from '../support/text.js';
import { compileDrawing } from './drawing.js';
import { scriptJson, specScript } from './embedded.js';
import { heading } from './heading.js';
import type { Program } from './player/program.js';
import { Prose } from './prose.js';
import { writeQuestion } from './question.js';
import { writeTask } from './task-card.js';
import { writeHeader, writeResult, writeSmallPrint } from './verdict.js';
import { WORDS } from './words.js';
import { writeWorking } from './working.js';

interface Player {
  readonly script: string;
  readonly style: string;
  readonly policy: string;
}

const players = new Map<string, Player>();

function playerFor({ figure, spec }: Lesson): Player {
  const hasGraphs = spec.theme?.grid || figure?.shapes.some(({ kind }) => kind === 'axes' || kind === 'curve');
  const name = hasGraphs ? 'graphing-player.js' : 'player.js';
  const known = players.get(name);
  if (known) return known;
  const [script, style] = [readAsset(name).trim(), readAsset('player.css').trim()];
  const only = (text: string): string => `'sha256-${createHash('sha256').update(text).digest('base64')}'`;
  const policy = `default-src 'none';script-src ${only(script)};style-src ${only(style)};img-src data:;base-uri 'none';form-action 'none'`;
  players.set(name, { script, style, policy });
  return { script, style, policy };
}

function writeFigure({ figure }: Lesson): string {
  const hidden = figure?.steps.some(({ moves }) => moves.length > 0) ? '' : ' hidden';
  const scrubber = `<div id=scrub${hidden}><button>↻ ${WORDS.replay}</button><input type=range aria-label="${WORDS.scrub}"></div>`;
  return `<figure><div id=sheet><svg class=drawing role=img></svg></div><div id=sliders>${scrubber}</div></figure>`;
}

function writeSteps(lesson: Lesson, prose: Prose): string {
  const working = writeWorking(lesson, prose);
  const notices = (lesson.spec.notices ?? []).map((notice) => `<p class=notice>${escapeHtml(notice)}</p>`).join('');
  const sections = lesson.steps.map(({ title, instruction, visualFocus, task }, at) => {
    const focus = escapeHtml(visualFocus ?? '');
    return [
      `<section${task ? ' class=asking' : ''}>`,
      `<h2>${heading(title.trim() || WORDS.stepOf(`${at + 1}`, lesson.steps.length))}</h2>`,
      at === 0 && lesson.spec.question ? writeQuestion(lesson.spec.question, lesson.spec.conceptTitle) : '',
      task ? writeTask(task, prose) : '',
      `<p>${prose.markup(instruction)}</p>`,
      focus && !lesson.figure ? `<p><small><b>${WORDS.lookAt}:</b> ${focus}</small></p>` : '',
      at === 0 ? notices : '',
      working[at],
      writeResult(lesson, at, prose),
      '</section>',
    ].join('');
  });
  return sections.join('\n');
}

function writeNavigation(total: number): string {
  const range = `aria-valuemin=${total > 1 ? 1 : 0} aria-valuemax=${total} aria-valuenow=1`;
  const progress = `<div role="progressbar" aria-label="${WORDS.progress}" ${range}>${'<i></i>'.repeat(total)}</div>`;
  const count = `<small id=count>${WORDS.stepOf('<b>1</b>', total)}</small>`;
  return `<nav aria-label="${WORDS.steps}"><button>${WORDS.previous}</button><div>${count}${progress}</div><button id=next>${WORDS.next}</button></nav>`;
}

/** A checked lesson as one HTML file that needs nothing else. The same lesson always gives the same bytes. */
export function compilePage(lesson: Lesson): string {
  const player = playerFor(lesson);
  const { spec } = lesson;
  const figure = compileDrawing(lesson);
  const prose = new Prose(lesson.names, figure);
  const header = writeHeader(lesson, prose);
  const steps = writeSteps(lesson, prose);
  const program: Program = {
    ...figure.drawing,
    lives: prose.lives.values,
    names: [...prose.named.values()],
    textScale: spec.theme?.textScale ?? 1,
    words: [WORDS.right, WORDS.wrong, WORDS.notANumber, WORDS.showAnswer, WORDS.earlierLines],
  };
  return [
    '<!DOCTYPE html>',
    `<html lang="${WORDS.language}"${spec.theme?.mode ? ` data-mode=${spec.theme.mode}` : ''}><head><meta charset="utf-8">`,
    `<meta http-equiv="Content-Security-Policy" content="${player.policy}">`,
    '<meta name="viewport" content="width=device-width,initial-scale=1"><link rel=icon href="data:,">',
    `<title>${heading(spec.conceptTitle)}</title>`,
    `<style>${player.style}</style></head>`,
    `<body>${header}<main>${writeFigure(lesson)}<article aria-live=polite>`,
    steps,
    `</article></main>${writeSmallPrint(lesson)}${writeNavigation(lesson.steps.length)}`,
    specScript(spec),
    `<script type="application/json" id=program>${scriptJson(program)}</script>`,
    `<script>${player.script}</script></body></html>\n`,
  ].join('\n');
}
