import type { Lesson } from '../spec/checked.js';
import { escapeHtml } from '../support/text.js';
import { compileDrawing } from './drawing.js';
import { heading } from './heading.js';
import type { Program } from './player/program.js';
import { proofContent } from './proof/content.js';
import { Prose } from './prose.js';
import { writeOpening, writeReminder } from './question.js';
import { type Content, writeNotices, writePage } from './shell.js';
import { CARD_WORDS, writeTask } from './task-card.js';
import { writeTryNext } from './try-next.js';
import { writeHeader, writeResult, writeSmallPrint } from './verdict.js';
import { WORDS } from './words.js';
import { writeWorking } from './working.js';

function writeSteps(lesson: Lesson, prose: Prose): string {
  const working = writeWorking(lesson, prose);
  const sections = lesson.steps.map(({ title, instruction, visualFocus, task }, at) => {
    const focus = escapeHtml(visualFocus ?? '');
    return [
      `<section${task ? ' class=asking' : ''}>`,
      // The tutor heads a step with its move, which would settle a choice between moves.
      `<h2${task?.kind === 'choice' && lesson.spec.reading ? ' class=method' : ''}>${heading(title.trim() || WORDS.stepOf(`${at + 1}`, lesson.steps.length))}</h2>`,
      at === 0 ? writeOpening(lesson.spec) : '',
      task ? writeReminder(lesson, at) + writeTask(task, prose) : '',
      `<p>${prose.markup(instruction)}</p>`,
      focus && !lesson.figure ? `<p><small><b>${WORDS.lookAt}:</b> ${focus}</small></p>` : '',
      at === 0 ? writeNotices(lesson.spec) : '',
      working[at],
      writeResult(lesson, at, prose),
      at === lesson.steps.length - 1 ? writeTryNext(lesson, prose) : '',
      '</section>',
    ].join('');
  });
  return sections.join('\n');
}

function contentOf(lesson: Lesson): Content {
  const { spec, figure } = lesson;
  const compiled = compileDrawing(lesson);
  const prose = new Prose(lesson.names, compiled);
  if (lesson.proof) return proofContent(lesson, lesson.proof, prose);
  const header = writeHeader(lesson, prose);
  const article = writeSteps(lesson, prose);
  const footer = writeSmallPrint(lesson, prose);
  const program: Program = {
    ...compiled.drawing,
    lives: prose.lives.values,
    names: [...prose.named.values()],
    textScale: spec.theme?.textScale ?? 1,
    words: [CARD_WORDS, WORDS.notAValue, WORDS.earlierLines],
  };
  const hasGraphs = spec.theme?.grid || figure?.shapes.some(({ kind }) => kind === 'axes' || kind === 'curve');
  return {
    player: hasGraphs ? 'graphing-player' : 'player',
    header,
    article,
    steps: lesson.steps.length,
    footer,
    hasMotion: figure?.steps.some(({ moves }) => moves.length > 0) ?? false,
    program,
  };
}

/** A checked lesson as one HTML file that needs nothing else. The same lesson always gives the same bytes. */
export const compilePage = (lesson: Lesson): string => writePage(lesson.spec, contentOf(lesson));
