import { equation, unbracketed } from '../expr/build.js';
import { pretty, print } from '../expr/print.js';
import type { Expr } from '../expr/tree.js';
import { childrenOf, sameTree, symbolsOf } from '../expr/walk.js';
import type { CheckedClaim, Conclusion, Lesson, LessonPart } from '../spec/checked.js';
import { joinedBy } from '../spec/statements.js';
import { escapeHtml } from '../support/text.js';
import { answerHtml } from './answer.js';
import { heading } from './heading.js';
import { type Prose, withStopsInside } from './prose.js';
import { assumedHtml, givensOf, provisosHtml } from './provisos.js';
import { askedIn } from './question.js';
import { WORDS } from './words.js';
import { TICKS } from './working.js';

/** A problem's givens are listed as in a sentence: "If a, b, then c". Those that stand by the badge are not repeated. */
function statementHtml({ answer, formulas }: Conclusion, prose: Prose, expr: Expr): string {
  const parts = (answer || formulas.length > 0) && givensOf(expr);
  if (!parts) return prose.math(expr);
  const others = parts.givens.filter((given) => !formulas.some((formula) => sameTree(formula, given)));
  if (others.length === 0) return prose.math(parts.result);
  const givens = others.map((given) => `${prose.math(given)},`);
  return `<small>${WORDS.if}</small> ${givens.join(' ')} <small>${WORDS.itFollows}</small> ${prose.math(parts.result)}`;
}

const goalHtml = (conclusion: Conclusion, prose: Prose): string =>
  withStopsInside(
    conclusion.goal
      .map(({ words, expr }) => (words ? prose.markup(words) : statementHtml(conclusion, prose, expr)))
      .join(',&ensp; '),
  );

/** The goal of a problem with its result left open. */
function questionOf({ expr }: CheckedClaim): Expr | undefined {
  const open: Expr = { kind: 'text', text: '?' };
  const result = givensOf(expr)?.result;
  const [sought] = result?.kind === 'relation' && result.ops.join() === '=' ? result.sides : [];
  if (expr.kind === 'logic' && sought) return { ...expr, args: [expr.args[0] as Expr, equation(sought, open)] };
  if (expr.kind === 'logic' && (expr.op === 'iff' || expr.op === 'implies'))
    return { ...expr, args: [expr.args[0] as Expr, open] };
  return expr.kind === 'relation'
    ? { ...expr, ops: expr.ops.slice(0, 1), sides: [expr.sides[0] as Expr, open] }
    : undefined;
}

/** The question, as it stands beside the badge until the lesson reaches its answer. */
function questionHtml(lesson: Lesson, prose: Prose): string | undefined {
  const question = lesson.goal[0] && !isYesOrNo(lesson) ? questionOf(lesson.goal[0]) : undefined;
  if (question && isInTitle(lesson, question)) return '';
  return question && statementHtml(lesson, prose, question) + provisosHtml(lesson, prose, false);
}

/** Whether a goal starts from the maths that was asked about. If the tutor made it up, it shows the method or the answer. */
const isAsAsked = ({ spec }: Lesson, question: Expr): boolean => isInReading(spec, childrenOf(question)[0] ?? question);

function isInReading({ reading }: Lesson['spec'], maths: Expr): boolean {
  const { asks } = (reading ?? {}) as { asks?: unknown };
  const isGiven = (part: Expr): boolean => JSON.stringify(asks).includes(JSON.stringify(print(unbracketed(part))));
  return !asks || joinedBy('and', maths).every(isGiven);
}

/** Under "Solve 2x = 8", "2x = 8 ⇔ ?" would add only a sign that the pupil has not met. */
const isInTitle = ({ spec }: Lesson, question: Expr): boolean =>
  !!spec.reading &&
  question.kind === 'logic' &&
  joinedBy('and', question.args[0] as Expr).every((part) => spec.conceptTitle.includes(pretty(unbracketed(part))));

const isYesOrNo = ({ answer }: Lesson): boolean =>
  answer?.printed?.kind === 'true' || answer?.printed?.kind === 'false';

const LONGEST_ASKED = 60;

/** A long statement, a list of tests or a test of the tutor's own is the method and not the question. */
const isPlainlyAsked = ({ spec }: Lesson, asked: Expr): boolean =>
  isInReading(spec, asked) &&
  pretty(asked).length <= LONGEST_ASKED &&
  !(asked.kind === 'logic' && (asked.op === 'implies' || (asked.op === 'and' && asked.args.length > 2)));

/** What stands in for the badge where it could be taken to vouch for the statement in question. */
function waitingHtml(lesson: Lesson, prose: Prose): string {
  const { problem, parts } = lesson;
  const [asked] = problem?.kind === 'call' && problem.name === 'decide' ? problem.args : [];
  if (asked && isYesOrNo(lesson) && isPlainlyAsked(lesson, asked))
    return `<small>${WORDS.trueOrFalse}</small> ${prose.math(asked)}`;
  return `<small>${parts.length > 0 ? WORDS.answersToCome : WORDS.answerToCome}</small>`;
}

const formulasOf = (lesson: Lesson): Expr[] => [lesson, ...lesson.parts].flatMap((each) => each.formulas);

/** Whether the tutor made up the goal, as `mod(17, 5) = 2` for a remainder. That is for the small print, not for a class. */
function isMadeUp(lesson: Lesson): boolean {
  const { spec, answer, goal, problem } = lesson;
  if (!spec.reading || spec.proof || spec.question || goal.length === 0) return false;
  if (!answer || goal.some(({ expr }) => expr.kind === 'logic' && expr.op === 'implies')) return true;
  if (isYesOrNo(lesson)) return !(problem && childrenOf(problem).some((asked) => isPlainlyAsked(lesson, asked)));
  const question = questionOf(goal[0] as CheckedClaim);
  return !question || !isAsAsked(lesson, question);
}

/** The title, and the badge with the goal that it vouches for. A problem's result appears once the lesson reaches it. */
export function writeHeader(lesson: Lesson, prose: Prose): string {
  const { spec, report, goal, parts } = lesson;
  const scope = spec.question && report.status === 'proved' ? ` ${WORDS.forThisReading}` : '';
  const mark = `<b class="badge ${report.status}">${TICKS[report.status]} ${WORDS[report.status]}${scope}</b>`;
  const assumed = spec.question ? '' : assumedHtml(formulasOf(lesson), prose);
  // What the tutor's goal assumes is a part of its working, and waits with the goal.
  const badge = spec.reading ? mark : mark + assumed;
  const aim = parts.length > 0 ? WORDS.everyPart : (spec.educationalGoal ?? '');
  const stated =
    (spec.reading ? assumed : '') +
    (goal.length ? goalHtml(lesson, prose) : `<small>${escapeHtml(aim)}</small>`) +
    provisosHtml(lesson, prose);
  const veiled = (before: string, after: string): string =>
    `<span class=veil>${before}</span><span class=spoiler>${after}</span>`;
  // A theorem would answer the questions that lead up to it, so it is out of sight while one is open.
  let line = `${badge}<span class=told>${stated}</span>`;
  if (spec.question) line = `${badge}<span>${askedIn(spec.question, spec.conceptTitle)}</span>`;
  // Beside a question that may be answered No, the badge waits.
  else if (isMadeUp(lesson)) line = isYesOrNo(lesson) ? veiled(waitingHtml(lesson, prose), badge) : badge;
  else if ((lesson.answer && goal.length > 0) || parts.length > 0) {
    const question = questionHtml(lesson, prose);
    const waits = question === undefined && report.status === 'proved';
    line = waits ? veiled(waitingHtml(lesson, prose), line) : badge + veiled(question ?? '', stated);
  }
  return `<header><h1>${heading(spec.conceptTitle)}</h1><div class="goal fit">${line}</div></header>`;
}

function resultHtml(conclusion: Conclusion | LessonPart, prose: Prose, isTutors: boolean): string {
  const label =
    'label' in conclusion ? `<small>(${escapeHtml(conclusion.label.replace(/^\(|[).]$/g, ''))})</small> ` : '';
  const stated = conclusion.answer ? answerHtml(conclusion.answer, prose, isTutors) : goalHtml(conclusion, prose);
  // The tutor's own letters and names for its working mean nothing beside a number.
  const isFound = conclusion.goal.some(({ expr }) => givensOf(expr)) && !conclusion.assume.length;
  const { printed } = conclusion.answer ?? {};
  const isNumber = printed?.kind === 'values' && symbolsOf(...printed.options.flat()).length === 0;
  const own =
    isTutors && printed ? { ...conclusion, definitions: [], ...(isFound && isNumber && { goal: [] }) } : conclusion;
  const provisos = provisosHtml(own, prose);
  const [first, sentence = ''] = stated.split(/(?=<p>)/);
  return `<div class=fit>${label}${first}${provisos}${sentence}</div>`;
}

/** What a step ends on: the answer to the part that it closes, and after the last step all that was found. */
export function writeResult(lesson: Lesson, step: number, prose: Prose): string {
  const { spec, report, goal, parts } = lesson;
  if (step > 0 && spec.steps[step]?.afterAnswer) return '';
  const isLast =
    step ===
    Math.max(
      0,
      spec.steps.findLastIndex(({ afterAnswer }) => !afterAnswer),
    );
  const found = parts.length > 0 ? parts.filter(({ to }) => isLast || to === step + 1) : isLast ? [lesson] : [];
  if (found.length === 0) return '';
  const isAnswer = found.some(({ answer }) => answer);
  if (!isAnswer && isMadeUp(lesson)) return '';
  if (!isAnswer && goal.length === 0) return spec.explanation ? `<p>${escapeHtml(spec.explanation)}</p>` : '';
  const caveat = report.status === 'proved' ? '' : ` (${WORDS[report.status].toLowerCase()})`;
  const heading = `<small>${isAnswer ? WORDS.answer : WORDS.result}${caveat}</small>`;
  return `<div class="result ${report.status}">${heading}${found.map((each) => resultHtml(each, prose, !!spec.reading)).join('')}</div>`;
}

/** What was checked, and what was not. */
export function writeSmallPrint(lesson: Lesson, prose: Prose): string {
  const { spec, report, figure } = lesson;
  const proved = !figure ? WORDS.checkedMaths : figure.params.length ? WORDS.checkedHandles : WORDS.checkedFigure;
  const unproved = report.claims.length ? [WORDS.partlyChecked, ...report.reasons.slice(0, 3)] : [WORDS.checkedNothing];
  const facts = escapeHtml(report.granted.map((fact) => fact.replace(/\.?$/, '.')).join(' '));
  // A story's equations are its reading, which the badge already answers for.
  const read = spec.question ? formulasOf(lesson).map(pretty).join(', ') : '';
  const goal =
    isMadeUp(lesson) && assumedHtml(formulasOf(lesson), prose) + goalHtml(lesson, prose) + provisosHtml(lesson, prose);
  const notes = [
    goal && `${WORDS.goal} ${goal}.`,
    read && `${WORDS.readAs} ${escapeHtml(read)}.`,
    facts && `${WORDS.granted} ${facts}`,
  ].filter(Boolean);
  const granted = notes.length > 0 ? ` <span class=spoiler>${notes.join(' ')}</span>` : '';
  return `<footer>${escapeHtml(report.status === 'proved' ? proved : unproved.join(' '))}${granted}</footer>`;
}
