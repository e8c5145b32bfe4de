import type { Expr } from '../expr/tree.js';
import type { CheckedClaim, Lesson } from '../spec/checked.js';
import { escapeHtml } from '../support/text.js';
import type { Prose } from './prose.js';
import { WORDS } from './words.js';
import { TICKS } from './working.js';

const claimHtml = (prose: Prose, claim: CheckedClaim): string =>
  claim.words ? prose.markup(claim.words) : prose.math(claim.expr);
const goalHtml = (lesson: Lesson, prose: Prose): string =>
  lesson.goal.map((claim) => claimHtml(prose, claim)).join(',&ensp; ');

function conditionsHtml({ assume, goal, spec }: Lesson, prose: Prose): string {
  // An answer is proved to be the whole solution set, which leaves out by itself where the problem is undefined.
  const limited = goal.filter(({ expr }) => !(spec.answer && expr.kind === 'logic' && expr.op === 'iff'));
  const conditions = prose.conditions([...assume, ...limited.flatMap((claim) => claim.conditions)]);
  return conditions && ` <small>${conditions}</small>`;
}

/** The goal of a problem with its result left open. */
function questionOf({ expr }: CheckedClaim): Expr | undefined {
  const open: Expr = { kind: 'text', text: '?' };
  if (expr.kind === 'logic' && (expr.op === 'iff' || expr.op === 'implies'))
    return { ...expr, args: [expr.args[0] as Expr, open] };
  return expr.kind === 'relation'
    ? { ...expr, ops: expr.ops.slice(0, 1), sides: [expr.sides[0] as Expr, open] }
    : undefined;
}

/** The title, and the badge with the goal that it vouches for. A problem's result appears once the lesson reaches it. */
export function writeHeader(lesson: Lesson, prose: Prose): string {
  const { spec, report, goal } = lesson;
  let stated = goal.length ? goalHtml(lesson, prose) : `<small>${escapeHtml(spec.educationalGoal ?? '')}</small>`;
  stated += conditionsHtml(lesson, prose);
  if (spec.answer && goal[0]) {
    const assumed = conditionsHtml({ ...lesson, goal: [] }, prose);
    const question = questionOf(goal[0]);
    stated = `<span class=veil>${question ? prose.math(question) : ''}${assumed}</span><span class=spoiler>${stated}</span>`;
  }
  const badge = `<b class="badge ${report.status}">${TICKS[report.status]} ${WORDS[report.status]}</b>`;
  return `<header><h1>${escapeHtml(spec.conceptTitle)}</h1><div class="goal fit">${badge}${stated}</div></header>`;
}

/** Fractions, roots and powers are typeset. Anything simpler stays text that can be copied. */
function answerHtml(text: string, prose: Prose): string {
  if (/[/√∛^⁰¹²³⁴-⁹]/.test(text))
    return text
      .split(/(, | or | and )/)
      .map((part, at) => (at % 2 ? part : prose.written(part)))
      .join('');
  return `<strong>${escapeHtml(text).replace(/(?<=^|[\d(−]|[^\d] )[a-z](?= [=≈≤≥≠&+−])/g, '<var>$&</var>')}</strong>`;
}

/** What the last step ends on. */
export function writeResult(lesson: Lesson, prose: Prose): string {
  const { spec, report, goal } = lesson;
  if (!spec.answer && goal.length === 0) return spec.explanation ? `<p>${escapeHtml(spec.explanation)}</p>` : '';
  const caveat = report.status === 'proved' ? '' : ` (${WORDS[report.status].toLowerCase()})`;
  const stated = spec.answer ? answerHtml(spec.answer.text, prose) : goalHtml(lesson, prose);
  const heading = `<small>${spec.answer ? WORDS.answer : WORDS.result}${caveat}</small>`;
  return `<div class="result ${report.status}">${heading}<div class=fit>${stated}${conditionsHtml(lesson, prose)}</div></div>`;
}

/** What was checked, and what was not. */
export function writeSmallPrint({ report, figure }: Lesson): string {
  const proved = !figure ? WORDS.checkedMaths : figure.params.length ? WORDS.checkedHandles : WORDS.checkedFigure;
  const unproved = report.claims.length ? [WORDS.partlyChecked, ...report.reasons.slice(0, 3)] : [WORDS.checkedNothing];
  const facts = escapeHtml(report.granted.map((fact) => fact.replace(/\.?$/, '.')).join(' '));
  const granted = facts && ` <span class=spoiler>${WORDS.granted} ${facts}</span>`;
  return `<footer>${escapeHtml(report.status === 'proved' ? proved : unproved.join(' '))}${granted}</footer>`;
}
