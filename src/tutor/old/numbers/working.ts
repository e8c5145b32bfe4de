import { bracketed, decimal, equation, num, unbracketed } from '../../../expr/build.js';
import type { Expr } from '../../../expr/tree.js';
import { literalValue } from '../../../expr/walk.js';
import { isNumeral, type Operation, operationOf } from '../../../spec/diagrams/operations.js';
import type { Task } from '../../../spec/schema.js';
import type { LessonBuilder, Mistake, StepPlan } from '../lesson-builder.js';
import { blank } from '../tasks.js';
import { math } from '../wording.js';
import type { Explanation } from './explanation.js';
import { reducing } from './fractions.js';
import {
  amountOf,
  fractionOf,
  hasDecimal,
  hasMixed,
  isFraction,
  minus,
  over,
  plus,
  times,
  written,
} from './numerals.js';
import { operate } from './operate.js';
import { bars, jumps, tree } from './pictures.js';

const MOST_OPERATIONS = 40;
const RANKS = new Map([
  ['+', 0],
  ['−', 0],
  ['×', 1],
  ['÷', 1],
]);
const UNDOING = new Map(
  Object.entries({ '+': 'Subtracting', '−': 'Adding', '×': 'Dividing by', '÷': 'Multiplying by' }),
);
const TITLES = new Map(
  Object.entries({
    '+': 'Add',
    '−': 'Subtract',
    '×': 'Multiply',
    '÷': 'Divide',
    '^': 'Work out the power',
    abs: 'Take the absolute value',
    opposite: 'Take the opposite',
    percent: 'Write the percent as a number',
    factorial: 'Work out the factorial',
  }),
);

/** An operation whose operands are all numbers, and where it sits. */
interface Site {
  readonly operation: Operation;
  readonly parent?: Operation;
  /** How many brackets, bars and roots are around it, and what the innermost is called. */
  readonly depth: number;
  readonly group?: string;
  /** The whole expression with this operation replaced, and with its parent replaced. */
  put(replacement: Expr): Expr;
  putParent?(replacement: Expr): Expr;
}

export interface Stage {
  readonly before: Expr;
  readonly site: Site;
  readonly explanation: Explanation;
  /** The other operations that were waiting. */
  readonly others: readonly Site[];
}

/** An expression worked out as far as rational numbers go. */
export interface Working {
  readonly start: Expr;
  readonly stages: readonly Stage[];
  readonly end: Expr;
}

const rankOf = ({ operation }: Site): number => RANKS.get(operation.sign) ?? 2;

function groupName(parent: Expr, child: Expr, at: number): string | undefined {
  if (parent.kind === 'call')
    return parent.name === 'abs'
      ? 'inside the absolute value'
      : /rt$|^root$/.test(parent.name)
        ? 'under the root'
        : 'inside the brackets';
  if (parent.kind === 'power' && at === 1) return 'in the exponent';
  if (parent.kind === 'quotient' && !parent.style)
    return at === 0 ? 'above the fraction bar' : 'below the fraction bar';
  return child.parens ? 'inside the brackets' : undefined;
}

function fitted(replacement: Expr, old: Expr, parent: Expr, { sign }: Operation, at: number): Expr {
  const isSlash = parent.kind === 'quotient' && !parent.style;
  const isImplicit = sign === '×' && !(parent.kind === 'product' && parent.style);
  if (!isNumeral(replacement)) return old.parens && !isSlash ? bracketed(replacement) : replacement;
  const needsBrackets =
    replacement.kind === 'neg' ? /^(?:×|÷|opposite)$/.test(sign) && !isSlash : isImplicit && at > 0 && old.parens;
  return needsBrackets ? bracketed(replacement) : unbracketed(replacement);
}

function sitesIn(expr: Expr, place: Omit<Site, 'operation'>): Site[] {
  const operation = operationOf(expr);
  if (!operation) return [];
  const { operands, rebuild } = operation;
  if (operands.every(isNumeral)) return [{ ...place, operation }];
  return operands.flatMap((operand, at) => {
    const whole = rebuild(operands);
    const group = groupName(whole, operand, at);
    const put = (replacement: Expr): Expr =>
      place.put(rebuild(operands.with(at, fitted(replacement, operand, whole, operation, at))));
    return sitesIn(operand, {
      parent: operation,
      depth: place.depth + (group ? 1 : 0),
      group: group ?? place.group,
      put,
      putParent: place.put,
    });
  });
}

/** Brackets first, then powers, then × and ÷, then + and −; among equals from left to right. */
export function workOut(start: Expr, inDecimals = hasDecimal(start)): Working | undefined {
  const stages: Stage[] = [];
  for (let before = start; stages.length <= MOST_OPERATIONS; ) {
    const sites = sitesIn(before, { depth: 0, put: unbracketed }).sort(
      (a, b) => b.depth - a.depth || rankOf(b) - rankOf(a),
    );
    let stage: Stage | undefined;
    for (const site of sites) {
      const explanation = operate(site.operation, inDecimals);
      stage = explanation && { before, site, explanation, others: sites.filter((other) => other !== site) };
      if (stage) break;
    }
    if (!stage) return { start, stages, end: unbracketed(before) };
    stages.push(stage);
    before = stage.site.put(stage.explanation.result);
  }
  return undefined;
}

const branchOf = ({ operation }: Site): Expr => unbracketed(operation.rebuild(operation.operands));

function whyNow({ site, others }: Stage, previous: Stage | undefined): string {
  const { parent, group, operation } = site;
  if (group) return previous?.site.group === group ? `Carry on ${group}.` : `Work ${group} first.`;
  const waiting = [...others.map(rankOf), ...(parent ? [RANKS.get(parent.sign) ?? 2] : [])];
  if (operation.sign === '^' && parent?.sign === 'opposite')
    return 'The exponent belongs to the number alone, not to the minus sign before it.';
  if (operation.sign === '^' && waiting.length > 0) return 'Powers come before the other operations.';
  if (rankOf(site) === 1 && waiting.includes(0)) return 'Multiplying and dividing come before adding and subtracting.';
  if (rankOf(site) < 2 && waiting.includes(rankOf(site)))
    return 'These operations rank the same, so go from left to right.';
  return parent ? '' : 'One operation is left.';
}

/** The slips that students make with the order of operations, as the lines that they would lead to. */
function slipsAt({ site: { operation, parent, putParent, group }, explanation }: Stage): Mistake[] {
  const [outer, inner] = parent?.operands ?? [];
  if (!parent || !putParent || !outer) return [];
  if (operation.sign === '^' && parent.sign === 'opposite' && !outer.parens) {
    return [
      {
        to: putParent(explanation.result),
        feedback: 'The minus sign is not inside a bracket, so it is not raised to the power.',
      },
    ];
  }
  const [first, second] = operation.operands;
  if (
    group ||
    !first ||
    !second ||
    !inner ||
    !isNumeral(outer) ||
    RANKS.get(parent.sign) !== 0 ||
    RANKS.get(operation.sign) !== 1
  )
    return [];
  const early = parent.sign === '+' ? amountOf(outer).add(amountOf(first)) : amountOf(outer).sub(amountOf(first));
  const to = putParent(
    (operation.sign === '×' ? times : over)(
      hasDecimal(outer) || hasDecimal(first) ? decimal(early) : num(early),
      second,
    ),
  );
  return [{ to, feedback: 'That goes from left to right, but multiplying and dividing come first.' }];
}

/** Whether the working is one operation with a lesson of its own. */
const soleStage = ({ stages }: Working): Stage | undefined =>
  stages.length === 1 && !stages[0]?.site.parent && stages[0]?.explanation.steps.length ? stages[0] : undefined;

/** A row of additions and subtractions as jumps, of which `done` have been made. */
function asJumps({ start }: Working, done: number): Expr | undefined {
  const [first, ...terms] = start.kind === 'sum' && !isFraction(start) ? start.terms : [];
  if (!first || terms.length > 4 || ![first, ...terms].every((term) => literalValue(term))) return undefined;
  return isNumeral(first) && terms.every((term) => isNumeral(term.kind === 'neg' ? term.arg : term))
    ? jumps(
        first,
        terms.slice(0, done).map((term) => decimal(amountOf(term))),
      )
    : undefined;
}

export const openingPicture = (working: Working): Expr =>
  soleStage(working)?.explanation.opening ??
  asJumps(working, 0) ??
  (isNumeral(working.start) && isFraction(working.start) ? bars(working.start) : undefined) ??
  tree(working.start);

/** Adds a step for each operation, or all the steps of a single one, and brings a fraction to lowest terms. */
export function addWorking(lesson: LessonBuilder, working: Working, inDetail = true): void {
  const sole = inDetail ? soleStage(working) : undefined;
  for (const step of sole?.explanation.steps ?? []) lesson.step(step);
  let hasChosen = false;
  for (const [at, stage] of sole ? [] : working.stages.entries()) {
    const { before, site, explanation } = stage;
    const branch = branchOf(site);
    const lines = explanation.lines.map(site.put);
    const walk = asJumps(working, at + 1);
    const picture = walk ?? tree(before, branch, explanation.result);
    const chosen: Task | undefined = hasChosen
      ? undefined
      : lesson.chooseNext('Which line comes next?', lines.at(-1) as Expr, slipsAt(stage));
    const asks = at === working.stages.length - 1 && (at > 1 || !lesson.hasTask);
    hasChosen ||= chosen !== undefined;
    const outcome = `${math(branch)} is [${math(explanation.result)}](${lesson.draw(picture)}.${walk ? 'jumps' : 'branch'}).`;
    lesson.step({
      title: TITLES.get(site.operation.sign) ?? 'Take the root',
      text: [working.stages.length > 1 ? whyNow(stage, working.stages[at - 1]) : '', explanation.summary, outcome]
        .filter(Boolean)
        .join(' '),
      to: lines,
      picture,
      task: chosen ?? (asks ? blank(`What is ${math(branch)}?`, explanation.result, branch) : undefined),
    });
  }
  if (!isNumeral(lesson.line) || !isFraction(lesson.line)) return;
  const fraction = fractionOf(lesson.line);
  const size = lesson.line.kind === 'neg' ? lesson.line.arg : lesson.line;
  if (size.kind === 'quotient' && size.bottom.kind === 'neg') {
    lesson.step({
      title: 'Settle the sign',
      text: 'A fraction is a division: like signs make it positive, and unlike signs negative.',
      to: written(fraction),
    });
  } else if (!hasMixed(size)) lesson.line = written(fraction);
  for (const step of reducing(fraction, !lesson.hasTask)) lesson.step(step);
}

/** The last step: undoes the last operation, or else reads the whole tree again. */
export function checkStep(working: Working): StepPlan | undefined {
  const { start, stages } = working;
  const last = stages.at(-1);
  if (!last || last.site.parent) return undefined;
  const { result } = last.explanation;
  const { sign, operands } = last.site.operation;
  const [left, right] = operands.map(unbracketed);
  const undo = new Map([
    ['+', minus],
    ['−', plus],
    ['×', over],
    ['÷', times],
  ]).get(sign);
  const picture = stages.length > 1 && !asJumps(working, 0) ? tree(start, start) : undefined;
  if (!undo || !left || !right || (sign === '×' && amountOf(right).isZero)) {
    return (
      picture && { title: 'Look back', text: `From the leaves up, the whole tree comes to ${math(result)}.`, picture }
    );
  }
  const text = `${UNDOING.get(sign)} ${math(right)} undoes the ${stages.length > 1 ? 'last step' : 'work'}. It leads back to ${math(left)}, so ${math(result)} is right.`;
  return { title: 'Check', text, claims: [equation(undo(result, right), left)], picture };
}
