import { pretty } from '../expr/print.js';
import type { Expr, LogicNode } from '../expr/tree.js';
import { childrenOf, sameTree, symbolsOf } from '../expr/walk.js';
import type { CheckedClaim, Conclusion, Lesson, Status } from '../spec/checked.js';
import { escapeHtml } from '../support/text.js';
import { changesBetween, type Marks } from './changes.js';
import { isGiven } from './givens.js';
import { signOf } from './mathml.js';
import type { Prose } from './prose.js';
import { limitsHtml } from './provisos.js';
import { WORDS } from './words.js';

/** One move in a claim: from a value to a value, or from a statement to a statement. */
interface Link {
  readonly from: Expr;
  readonly op: string;
  readonly to: Expr;
}

/** Claims that carry on from one another, with the rows that each step adds. */
interface Chain {
  tail: Expr | undefined;
  readonly rows: Map<number, string>;
  readonly conditions: Set<string>;
}

export const TICKS: Record<Status, string> = { proved: '✓', unproved: '?', refuted: '✗' };
const isArrow = (op: string): boolean => op === 'iff' || op === 'implies';
const SHORT_CLAIM = 28;

function linksOf(expr: Expr): Link[] {
  if (expr.kind === 'logic' && isArrow(expr.op))
    return [{ from: expr.args[0] as Expr, op: expr.op, to: expr.args[1] as Expr }];
  if (expr.kind === 'logic' && expr.op === 'and' && expr.args.every((arg) => arg.kind === 'logic' && isArrow(arg.op))) {
    return expr.args.flatMap(linksOf);
  }
  if (expr.kind !== 'relation' || (expr.ops.length > 1 && !expr.ops.every((op) => op === '=' || op === '≈'))) return [];
  return expr.ops.map((op, at) => ({ from: expr.sides[at] as Expr, op, to: expr.sides[at + 1] as Expr }));
}

const markOf = (status: Status): string =>
  `<td ${status === 'proved' ? '' : `class=${status} `}title="${WORDS[status]}">${TICKS[status]}`;

const isSystem = (expr: Expr): expr is LogicNode & { op: 'and' } =>
  expr.kind === 'logic' && expr.op === 'and' && expr.args.every((arg) => arg.kind === 'relation' && arg.ops[0] === '=');

/** A statement's two cells, which meet at its sign where it has just one. */
function statementCells(prose: Prose, expr: Expr, marked?: Marks, lead = ''): string {
  if (expr.kind === 'relation' && expr.ops.length === 1) {
    const [left, right] = expr.sides as [Expr, Expr];
    const rest = prose.math(right, marked, expr.ops[0]);
    return `<td>${lead}${prose.math(left, marked)}<td>${marked?.get(expr) === 'sign' ? rest.replace('<mo>', '<mo class=new>') : rest}`;
  }
  if (expr.kind === 'constant')
    return `<td colspan=2>${lead}${expr.name === 'true' ? WORDS.alwaysTrue : WORDS.neverTrue}`;
  if (!isSystem(expr)) return `<td colspan=2>${lead}${prose.math(expr, marked)}`;
  return `<td colspan=2>${lead}<div class=system>${expr.args.map((arg) => `<div>${prose.math(arg, marked)}</div>`).join('')}</div>`;
}

/** The place of the only equation of a system that a move changes. */
function onlyChange({ from, op, to }: Link): number | undefined {
  if (op !== 'iff' || !isSystem(from) || !isSystem(to) || from.args.length !== to.args.length) return undefined;
  const changed = [...from.args.keys()].filter((at) => !sameTree(from.args[at] as Expr, to.args[at] as Expr));
  return changed.length === 1 ? changed[0] : undefined;
}

/** While one equation of a system is worked on line after line, the others are not copied out until its last line. */
function passingRow([link, more]: readonly Link[], [next]: readonly Link[]): Link | undefined {
  const at = link && !more ? onlyChange(link) : undefined;
  if (!link || at === undefined || !next || !sameTree(link.to, next.from) || onlyChange(next) !== at) return undefined;
  return { ...link, from: childrenOf(link.from)[at] as Expr, to: childrenOf(link.to)[at] as Expr };
}

/** A problem's lines follow from it wherever it has a meaning, and its whole solution set needs no proviso. */
const needsNoProviso = ({ expr }: CheckedClaim, { answer, goal }: Conclusion): boolean =>
  answer !== undefined &&
  expr.kind === 'logic' &&
  goal.some(
    ({ expr: result }) =>
      result.kind === 'logic' &&
      result.op === 'iff' &&
      (sameTree(expr, result) || (expr.op === 'implies' && sameTree(expr.args[0] as Expr, result.args[0] as Expr))),
  );

function rowsOf(
  prose: Prose,
  claim: CheckedClaim,
  links: readonly Link[],
  continues: boolean,
  isSolving: boolean,
  next?: CheckedClaim,
): string {
  const mark = markOf(claim.status);
  const passing = continues && isSolving && next ? passingRow(links, linksOf(next.expr)) : undefined;
  if (passing) {
    const { expr, marked } = changesBetween(passing.from, passing.to);
    return `<tr>${statementCells(prose, expr, marked)}${mark}`;
  }
  if (claim.words) return `<tr><td colspan=2>${prose.markup(claim.words)}${mark}`;
  const fitsOneLine =
    links.length > 1 && !continues && claim.expr.kind === 'relation' && pretty(claim.expr).length < SHORT_CLAIM;
  if (links.length === 0 || fitsOneLine) return `<tr>${statementCells(prose, claim.expr)}${mark}`;
  const rows = links.map(({ from, op, to }, at) => {
    const opens = at === 0 && !continues;
    const { expr, marked } = changesBetween(from, to);
    if (
      !isArrow(op) &&
      opens &&
      isSolving &&
      pretty(from).length > 10 &&
      pretty(from).length + pretty(to).length > SHORT_CLAIM
    ) {
      return `<tr class=given><td colspan=2>${prose.math(from)}<td><tr><td><td>${prose.math(expr, marked, op)}${mark}`;
    }
    if (!isArrow(op)) return `<tr><td>${opens ? prose.math(from) : ''}<td>${prose.math(expr, marked, op)}${mark}`;
    // In solving an equation, one line under another is understood to say the same thing.
    const lead = claim.isSupposed ? `<small>${WORDS.if}</small> ` : '';
    const given = opens ? `<tr class=given>${statementCells(prose, from, undefined, lead)}<td>` : '';
    const arrow = op === 'iff' && isSolving && !claim.isSupposed ? '' : `${signOf(op)} `;
    return `${given}<tr>${statementCells(prose, expr, marked, arrow)}${mark}`;
  });
  return rows.join('');
}

const note = (html: string, kind = ''): string => `<tr${kind && ` class=${kind}`}><td colspan=3><small>${html}</small>`;

function liveNote(prose: Prose, { live, expr, status }: CheckedClaim): string {
  if (!live?.[0] || expr.kind !== 'relation' || live.some((side) => symbolsOf(side.expr).length === 0)) return '';
  if (status === 'proved' && expr.ops.every((op) => op === '='))
    return note(prose.live(live[0], `${live.length > 2 ? WORDS.allSides : WORDS.bothSides} `), 'now');
  const sides = live.map((side, at) => `${at ? ` ${signOf(expr.ops[at - 1] as string)} ` : ''}${prose.live(side)}`);
  return note(`${WORDS.rightNow} ${sides.join('')}`, 'now');
}

/** The ranges that a line holds in, unless the goal states them already. */
function limitsNote({ limits = [] }: CheckedClaim, { limits: stated }: Conclusion, prose: Prose): string {
  const isStated = ({ name, min, max }: (typeof limits)[number]): boolean =>
    stated.some((other) => other.name === name && other.min >= min && other.max <= max);
  return limits.every(isStated) ? '' : note(limitsHtml(limits, prose));
}

/** The working of the steps from `from` up to `to`. Its chains are numbered on from those of the `earlier` parts. */
function workingOf(
  lesson: Lesson,
  part: Conclusion & { from: number; to: number },
  earlier: Chain[],
  prose: Prose,
): string[] {
  const chains: Chain[] = [];
  const steps = [...lesson.steps.entries()].slice(part.from, part.to);
  for (const [step, { claims }] of steps) {
    const lastOf = new Map<Chain, CheckedClaim>();
    for (const [at, claim] of claims.entries()) {
      const links = claim.words ? [] : linksOf(claim.expr);
      const start = links[0]?.from;
      // Two claims that merely meet at a number such as 0 are not one line of thought, unless they are neighbours.
      const open = start?.kind === 'number' ? [...lastOf.keys()].slice(-1) : chains;
      const continued = open.findLast(({ tail }) => start && tail && sameTree(tail, start));
      const chain = continued ?? { tail: undefined, rows: new Map(), conditions: new Set() };
      if (!continued) chains.push(chain);
      chain.tail = links.at(-1)?.to;

      let rows = rowsOf(prose, claim, links, !!continued, !!part.problem, claims[at + 1]);
      if (!isGiven(lesson, step, claim)) rows = rows.replaceAll('<tr class=given>', '<tr>');
      const conditions = claim.conditions.filter((condition) => !chain.conditions.has(condition));
      for (const condition of conditions) chain.conditions.add(condition);
      if (conditions.length && !needsNoProviso(claim, part)) rows += note(prose.conditions(conditions));
      rows += limitsNote(claim, part, prose);
      if (claim.status !== 'proved')
        rows += note(`<b>${WORDS[claim.status]}.</b> ${escapeHtml(claim.explanation ?? '')}`);
      chain.rows.set(step, (chain.rows.get(step) ?? '') + rows);
      lastOf.set(chain, claim);
    }
    const [chain, claim] = [...lastOf].findLast(([, last]) => last.live) ?? [];
    if (chain && claim && lesson.figure?.steps[step]?.controls.length)
      chain.rows.set(step, chain.rows.get(step) + liveNote(prose, claim));
  }

  const isNumbered = lesson.spec.steps.some(({ instruction }) => /equations? \(\d\)/i.test(instruction));
  // The main working of a problem stays in view to the end.
  const main =
    part.problem &&
    chains.reduce<Chain | undefined>(
      (longest, chain) => (chain.rows.size > (longest?.rows.size ?? 1) ? chain : longest),
      undefined,
    );
  const first = earlier.push(...chains) - chains.length;
  return steps.map(([step, { claims }]) => {
    const tables = chains.map(({ rows }, id) => {
      const steps = [...rows.keys()];
      const isPaused =
        (steps[0] as number) < step &&
        !lesson.spec.steps[step]?.afterAnswer &&
        (rows === main?.rows || (claims.length === 0 && step < (steps.at(-1) as number)));
      if (!rows.has(step) && !isPaused) return '';
      return `<table${rows.size > 1 ? ` data-chain=${first + id}` : ''}>${rows.get(step) ?? '<tbody>'}</table>`;
    });
    const html = tables.some(Boolean) ? `<div class="working fit">${tables.join('')}</div>` : '';
    return isNumbered ? html.replaceAll('class=system', 'class="system numbered"') : html;
  });
}

/** The working of each step. The player adds the lines that a chain had in earlier steps. Each part starts afresh. */
export function writeWorking(lesson: Lesson, prose: Prose): string[] {
  const chains: Chain[] = [];
  const whole = { ...lesson, from: 0, to: lesson.parts[0]?.from ?? lesson.steps.length };
  return [whole, ...lesson.parts].flatMap((part) => workingOf(lesson, part, chains, prose));
}
