// The page of a marked piece of working: its marks, why the slip fails, the right way on, and problems on that slip.
import { thumbnail } from '../../../page/thumbnail.js';
import type { MathSpec } from '../../../spec/schema.js';
import { escapeHtml } from '../../../support/text.js';
import type { SolvedProblem } from '../../../tutor/agree.js';
import type { MarkedWorking } from '../../../tutor/mark.js';
import { readLine } from '../../../tutor/read/working/line.js';
import { tell } from '../../../tutor/tell/lesson.js';
import type { Marking } from '../../../tutor/tell/marking.js';
import { topicFor, topicForProof } from '../../../tutor/vary/topics.js';
import { solvedOrNot } from '../../../tutor/vary.js';
import { SUMMARIES } from '../../mark-report.js';
import { firstMistake, pictureOf, problemOf, requestFrom } from '../mistake.js';
import { type Exercise, gather, like, likeProof, provedLesson } from '../problems.js';
import { ofTopic } from '../sources.js';
import { WORDS } from '../words.js';
import { workingOf } from '../working.js';
import { figureOf, rowsHtml, typeset } from './html.js';
import { lineItem, shownAsText } from './line-item.js';
import { shownLine } from './marked-lines.js';
import { practicePage } from './practice-page.js';

const PROBLEMS = 3;

const section = (heading: string, html: string): string => html && `<section><h2>${heading}</h2>${html}</section>`;

function linesHtml({ judged, givens }: MarkedWorking, { lines }: Marking): string {
  const items = lines.map((line, at) => {
    const shown = shownLine(line, readLine(line.text), judged.lines[at] ?? []);
    return lineItem(at < givens && line.verdict === 'given' ? { ...shown, html: typeset(line.text) } : shown, true);
  });
  return `<ol class=marked>${items.join('')}</ol>`;
}

/** Problems like the line in which the slip was made, or else like the whole problem. */
async function exercisesLike(problems: readonly SolvedProblem[]): Promise<Exercise[]> {
  const topics = problems.flatMap(({ problem }) => topicFor(problem) ?? []).map((topic) => ofTopic(topic).sources);
  for (const sources of [...problems.map((problem) => [like(problem)]), ...topics]) {
    const exercises = await gather(sources, PROBLEMS, 'mark');
    if (exercises.length === PROBLEMS) return exercises;
  }
  return [];
}

const titleOf = ({ status }: Marking): string => SUMMARIES[status].replace(/\.$/, '');
const lead = (exercises: readonly Exercise[]): string =>
  exercises.length > 0 ? `<h2 class=lead>${WORDS.tryThese}</h2>` : '';

async function proofPage(problem: string, spec: MathSpec, marking: Marking): Promise<string> {
  const lesson = provedLesson(() => spec);
  const own = await gather([likeProof(problem, spec)], PROBLEMS, 'mark');
  const exercises = own.length > 0 ? own : await gather(ofTopic(topicForProof(problem)).sources, PROBLEMS, 'mark');
  const before = [
    section(
      WORDS.marked,
      `<ol class=marked>${marking.lines.map((line) => lineItem(shownAsText(line), true)).join('')}</ol>`,
    ),
    section(WORDS.figure, lesson ? figureOf({ lesson }) : ''),
    section(WORDS.onward, lesson && marking.status !== 'right' ? rowsHtml(workingOf(lesson)) : ''),
  ];
  return practicePage(titleOf(marking), exercises, before.join('') + lead(exercises));
}

export async function markedPage(marked: MarkedWorking, marking: Marking): Promise<string> {
  if (marked.lesson) return proofPage(marked.problem ?? '', marked.lesson, marking);
  const mistake = firstMistake(marked);
  const picture = mistake && pictureOf(mistake);
  const from = mistake
    ? mistake.diagnosis?.above
    : marking.status === 'unfinished'
      ? marked.judged.ending.at
      : undefined;
  const [whole, part] = [problemOf(marked), from && requestFrom(from, marked)].map((text) =>
    text ? solvedOrNot(text) : undefined,
  );
  // One line of a story or a system does not lead to its answer, and a line alone forgets a form that was asked for.
  const isEnough =
    (marked.task.kind === 'solve' || marked.task.kind === 'rewrite') && !marked.task.form && !marked.task.rounding;
  const onward = marking.status === 'right' ? undefined : ((isEnough ? part : undefined) ?? whole ?? part);
  const lesson = onward && provedLesson(() => tell(onward.problem, onward.parts));
  const answer = lesson?.spec.answer ? `<p><b>${WORDS.answer}:</b> ${typeset(lesson.spec.answer.text)}</p>` : '';
  const exercises = await exercisesLike(
    [mistake?.diagnosis?.slip ? part : undefined, whole].flatMap((each) => each ?? []),
  );
  const before = [
    section(WORDS.marked, linesHtml(marked, marking)),
    section(
      WORDS.why,
      picture
        ? `<figure>${thumbnail(picture.lesson)}<figcaption>${escapeHtml(picture.caption)}</figcaption></figure>`
        : '',
    ),
    section(
      WORDS.onward,
      lesson ? `<p>${typeset(onward.problem.text)}</p>${rowsHtml(workingOf(lesson))}${answer}` : '',
    ),
  ];
  return practicePage(titleOf(marking), exercises, before.join('') + lead(exercises));
}
