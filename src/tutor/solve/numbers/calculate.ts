import { decimal, dividedBy, equation, unbracketed } from '../../../expr/build.js';
import type { Expr } from '../../../expr/tree.js';
import { literalValue } from '../../../expr/walk.js';
import { isNumeral } from '../../../spec/diagrams/operations.js';
import { hasDecimals } from '../algebra/trees.js';
import { type Stuck, stuck, type Working } from '../solution.js';
import { applied } from '../step.js';
import { reduce } from './fractions.js';
import { amountOf, blank, by, hasBar, hasMixed, minus, piecesOf, plus, to, written } from './numerals.js';
import { whyNoValue } from './operate.js';
import { type Doing, doings, doOperation, sitesIn } from './order.js';

const MOST_OPERATIONS = 40;
const UNDOING = new Map(Object.entries({ '+': minus, '−': plus, '×': dividedBy, '÷': by }));

/** The operations of a calculation, done as far as rational numbers go. */
export interface Calculation {
  readonly kind: 'calculation';
  readonly start: Expr;
  readonly stages: readonly Doing[];
  readonly end: Expr;
}

export function calculate(start: Expr, inDecimals = hasDecimals(start)): Calculation | Stuck {
  const stages: Doing[] = [];
  for (let line = start; stages.length <= MOST_OPERATIONS; ) {
    const [stage] = doings(line, inDecimals);
    if (!stage) {
      const why = sitesIn(line).map(({ operation }) => whyNoValue(operation));
      return why.find(Boolean) ?? { kind: 'calculation', start, stages, end: unbracketed(line) };
    }
    stages.push(stage);
    line = doOperation.apply(stage, inDecimals);
  }
  return stuck('past-limit', { what: 'steps', most: MOST_OPERATIONS });
}

/** A short row of additions and subtractions, as a start and jumps. */
export function asWalk(row: Expr) {
  const [first, ...terms] = row.kind === 'sum' && !hasBar(row) ? row.terms : [];
  const arePlain = terms.every((term) => literalValue(term) && isNumeral(term.kind === 'neg' ? term.arg : term));
  return first && isNumeral(first) && terms.length <= 4 && arePlain
    ? { start: amountOf(first), moves: terms.map(amountOf) }
    : undefined;
}

/** Adds a step for each operation, or with `inFull` all the steps of a single one, and brings a fraction to lowest terms. */
export function addCalculation(working: Working, { start, stages }: Calculation, inFull = true): void {
  const [only, more] = stages;
  const own = inFull && only && !more && !only.site.parent ? only.outcome.steps() : [];
  const walk = asWalk(start);
  working.take(...own);
  for (const [at, stage] of own.length > 0 ? [] : stages.entries()) {
    const args = { ...stage.args, walk: walk && { ...walk, moves: walk.moves.slice(0, at + 1) } };
    const step = applied(doOperation, { ...stage, args }, false);
    const isLast = at === stages.length - 1 && !step.mistakes?.length;
    working.take(isLast ? { ...step, ...blank(args.result, args.branch) } : step);
  }
  if (!isNumeral(working.line) || !hasBar(working.line)) return;
  const fraction = piecesOf(working.line);
  const size = working.line.kind === 'neg' ? working.line.arg : working.line;
  if (size.kind === 'quotient' && size.bottom.kind === 'neg') working.add('fraction-sign', {}, to(written(fraction)));
  else if (!hasMixed(size)) working.line = written(fraction);
  reduce(working, fraction);
}

/** The last step: undoes the last operation, or else reads the whole tree again. */
export function addCheck(working: Working, { start, stages }: Calculation): void {
  const last = stages.at(-1);
  if (!last || last.site.parent) return;
  const { sign, operands } = last.site.operation;
  const { result } = last.args;
  const [left = result, right = result] = operands.map(unbracketed);
  const undo = sign === '×' && amountOf(right).isZero ? undefined : UNDOING.get(sign);
  const whole = stages.length > 1 && !asWalk(start) ? start : undefined;
  const claims = undo && [equation(undo(result, right), left)];
  if (undo || whole) working.add('undo-operation', { sign: undo ? sign : '', left, right, result, whole }, { claims });
}

/**
 * For other topics: adds the steps that work out the latest line, which has no letters. It ends as a decimal where the
 * line has decimals or `inDecimals` is set. Gives the reason if it has no value.
 */
export function workOut(working: Working, inDecimals?: boolean): Stuck | undefined {
  const calculation = calculate(working.line, inDecimals);
  if (calculation.kind === 'stuck') return calculation;
  addCalculation(working, calculation, false);
  const value = inDecimals && hasBar(working.line) ? literalValue(working.line) : undefined;
  if (value?.toDecimal()) working.add('tidy-number', {}, to(decimal(value)));
  return undefined;
}
