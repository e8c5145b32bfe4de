import { equation } from '../expr/build.js';
import { pretty } from '../expr/print.js';
import type { Expr } from '../expr/tree.js';
import { literalValue } from '../expr/walk.js';
import type { CheckedClaim, Lesson } from '../spec/checked.js';
import { escapeHtml } from '../support/text.js';
import { heading } from './heading.js';
import type { Prose } from './prose.js';
import { WORDS } from './words.js';
import { TICKS } from './working.js';

/** The givens and the result of a goal that reads `a and b => c`. */
function partsOf(expr: Expr): { givens: readonly Expr[]; result: Expr } | undefined {
  const [premise, result] = expr.kind === 'logic' && expr.op === 'implies' ? expr.args : [];
  const givens = premise?.kind === 'logic' && premise.op === 'and' ? premise.args : [];
  return result && givens.length > 1 && givens.every(({ kind }) => kind === 'relation')
    ? { givens, result }
    : undefined;
}

/** A problem's givens are listed as in a sentence: "If a, b, then c". */
function statementHtml({ spec }: Lesson, prose: Prose, expr: Expr): string {
  const parts = spec.answer && partsOf(expr);
  if (!parts) return prose.math(expr);
  const givens = parts.givens.map((given) => `${prose.math(given)},`);
  return `<small>${WORDS.if}</small> ${givens.join(' ')} <small>${WORDS.itFollows}</small> ${prose.math(parts.result)}`;
}

const goalHtml = (lesson: Lesson, prose: Prose): string =>
  lesson.goal
    .map(({ words, expr }) => (words ? prose.markup(words) : statementHtml(lesson, prose, expr)))
    .join(',&ensp; ');

/** A claim's conditions, but for those that its own givens settle, as `c = 12` settles `c ≠ 0`. */
function openConditions({ expr, conditions }: CheckedClaim): readonly string[] {
  const settled = (partsOf(expr)?.givens ?? []).flatMap((given) => {
    const [letter, value] = given.kind === 'relation' && given.ops.join() === '=' ? given.sides : [];
    if (letter?.kind === 'call' && letter.name === 'tan') return `${pretty({ ...letter, name: 'cos' })} ≠ 0`;
    return letter?.kind === 'symbol' && value && literalValue(value)?.isZero === false ? `${pretty(letter)} ≠ 0` : [];
  });
  return conditions.filter((condition) => !settled.includes(condition));
}

function conditionsHtml({ assume, goal, spec }: Lesson, prose: Prose): string {
  // An answer is proved to be the whole solution set, which leaves out by itself where the problem is undefined.
  const limited = goal.filter(({ expr }) => !(spec.answer && expr.kind === 'logic' && expr.op === 'iff'));
  const conditions = prose.conditions([...assume, ...limited.flatMap(openConditions)]);
  return conditions && ` <small>${conditions}</small>`;
}

/** The goal of a problem with its result left open. */
function questionOf({ expr }: CheckedClaim): Expr | undefined {
  const open: Expr = { kind: 'text', text: '?' };
  const result = partsOf(expr)?.result;
  const [sought] = result?.kind === 'relation' && result.ops.join() === '=' ? result.sides : [];
  if (expr.kind === 'logic' && sought) return { ...expr, args: [expr.args[0] as Expr, equation(sought, open)] };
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
    stated = `<span class=veil>${question ? statementHtml(lesson, prose, question) : ''}${assumed}</span><span class=spoiler>${stated}</span>`;
  }
  const badge = `<b class="badge ${report.status}">${TICKS[report.status]} ${WORDS[report.status]}</b>`;
  return `<header><h1>${heading(spec.conceptTitle)}</h1><div class="goal fit">${badge}${stated}</div></header>`;
}

/** Fractions, roots and powers are typeset. Anything simpler stays text that can be copied. */
function answerHtml(text: string, prose: Prose): string {
  if (/[/√∛∜^⁰¹²³⁴-⁹]/.test(text))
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
