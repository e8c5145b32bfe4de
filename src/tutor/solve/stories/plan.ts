import { decimal, num, quotient, symbol } from '../../../expr/build.js';
import { approximate } from '../../../expr/numeric.js';
import type { Expr } from '../../../expr/tree.js';
import { childrenOf, literalValue, symbolsOf } from '../../../expr/walk.js';
import { exactValue } from '../../../kernel/exact.js';
import type { Quantity } from '../../problem.js';
import { simplestNumber } from '../algebra/surds.js';
import { isClosed, mentions, termsOf } from '../algebra/trees.js';
import { isolate } from '../equations/isolate.js';
import { solveFor } from '../equations/solve-for.js';
import { gapOf, isEquation, sidesOf } from '../equations/statements.js';
import { solveSystem } from '../equations/systems/solve-system.js';
import { holds } from '../equations/truth.js';
import { type Stuck, stuck } from '../solution.js';
import type { Step } from '../step.js';
import { filled } from './equations.js';
import type { Values } from './ids.js';
import type { Row, Setting } from './setting.js';

/** One thing done on the way to the answer. */
export type Move =
  /** A quantity is written in terms of the others. */
  | { readonly kind: 'express'; readonly row: Row; readonly letter: string; readonly as: Expr }
  /** A quantity stands alone, and only arithmetic is left. */
  | {
      readonly kind: 'work-out';
      readonly row: Row;
      readonly letter: string;
      readonly sum: Expr;
      readonly value: Expr;
      readonly isFromUnknown: boolean;
    }
  | {
      readonly kind: 'solve';
      readonly rows: readonly Row[];
      readonly steps: readonly Step[];
      readonly line: Expr;
      readonly found: Values;
      readonly rejected: readonly Expr[];
    };

export interface Plan {
  readonly moves: readonly Move[];
  /** More than one only where an equation has several roots that all fit. */
  readonly solutions: readonly Values[];
  /** The rows that could not be used, with all that was found put in. */
  readonly left: readonly Row[];
}

export function evaluated(expr: Expr, decimals: boolean): Expr | undefined {
  const exact = exactValue(expr);
  if (exact) return decimals ? decimal(exact) : num(exact);
  // 50 tan 30° has no simpler form.
  return (
    simplestNumber(expr, { decimals }) ?? (isClosed(expr) && Number.isFinite(approximate(expr)) ? expr : undefined)
  );
}

export function canBe(quantity: Quantity | undefined, value: Expr): boolean {
  if (quantity?.values === 'positive') return approximate(value) > 0;
  const exact = literalValue(value);
  if (quantity?.values === 'odd' || quantity?.values === 'even')
    return exact?.isInteger === true && (exact.top % 2n === 0n) === (quantity.values === 'even');
  return (
    quantity?.values === undefined || (exact?.isInteger === true && (quantity.values === 'integer' || exact.sign >= 0))
  );
}

/** The ways that a row gives one letter outright: its left side, or a factor of a rate whose total is known. */
function definitionsIn({ fact, statement }: Row): { letter: string; as: Expr }[] {
  if (!isEquation(statement)) return [];
  const [left, right] = sidesOf(statement);
  if (left.kind === 'symbol' && !mentions(right, left.name)) return [{ letter: left.name, as: right }];
  const [rate, count, more] = fact.kind === 'rate' && right.kind === 'product' ? childrenOf(right) : [];
  if (!rate || !count || more || !isClosed(left)) return [];
  const [time, other] =
    count.kind === 'symbol' && fact.kind === 'rate' && symbolsOf(fact.count).includes(count.name)
      ? [count, rate]
      : [rate, count];
  return time.kind === 'symbol' && !isClosed(other)
    ? [{ letter: time.name, as: quotient(left, { ...other, parens: false }) }]
    : [];
}

/** Comparisons first, as they say what the unknown is. Then what is only a stage on the way. */
function nextDefinition(rows: readonly Row[], asked: readonly string[]): (Move & { kind: 'express' }) | undefined {
  const all = rows.flatMap((row) => definitionsIn(row).map((each) => ({ kind: 'express' as const, row, ...each })));
  const usable = all.filter(({ row, letter }) =>
    rows.some((other) => other !== row && mentions(other.statement, letter)),
  );
  return (
    usable.find(
      ({ row, as }) =>
        /^(?:ratio|is)$/.test(row.fact.kind) ||
        (row.fact.kind === 'compare' && symbolsOf(as).length === 1 && !isMerelyStage(row, rows)),
    ) ??
    usable.find(({ letter, row }) => !asked.includes(letter) && row.fact.kind !== 'compare') ??
    usable.find(({ row }) => row.fact.kind !== 'total')
  );
}

/** A comparison of two times that rates will give is better kept as the equation. */
const isMerelyStage = ({ statement }: Row, rows: readonly Row[]): boolean =>
  symbolsOf(statement).every((letter) =>
    rows.some((row) => row.fact.kind === 'rate' && definitionsIn(row).some((each) => each.letter === letter)),
  );

const isLinear = ({ statement }: Row): boolean => isEquation(statement) && (gapOf(statement)?.degree() ?? 2) <= 1;

const isPlainTotal = ({ statement }: Row): boolean =>
  isEquation(statement) &&
  isClosed(sidesOf(statement)[1]) &&
  termsOf(sidesOf(statement)[0]).every(({ kind }) => kind === 'symbol');

/** Finds the unknowns one at a time where it can, and otherwise writes them in terms of as few as it can. */
export function planFor({ rows: start, quantities, decimals }: Setting, asked: readonly string[]): Plan | Stuck {
  const moves: Move[] = [];
  const expressed: (Move & { kind: 'express' })[] = [];
  let solutions: Values[] = [{}];
  let rows = start;
  const put = (values: Values, used: readonly Row[]): void => {
    rows = rows
      .filter((row) => !used.includes(row))
      .map((row) =>
        Object.keys(values).some((letter) => mentions(row.statement, letter))
          ? { ...row, statement: filled(row.statement, values) }
          : row,
      );
  };
  const learn = (values: Values, used: readonly Row[]): void => {
    solutions = solutions.map((known) => ({ ...known, ...values }));
    put(values, used);
  };
  /** All the letters that follow from these values, the latest expressed first. */
  const completed = (known: Values): Values =>
    expressed.reduceRight(
      (all, { letter, as }) => {
        const value = evaluated(filled(as, all), decimals);
        return value ? Object.assign(all, { [letter]: value }) : all;
      },
      { ...known } as Record<string, Expr>,
    );
  const fits = (values: Values): boolean =>
    Object.entries(completed(values)).every(([letter, value]) => canBe(quantities.get(letter), value)) &&
    rows
      .map(({ statement }) => filled(statement, completed(values)))
      .every((each) => isEquation(each) || !isClosed(each) || holds(each));

  for (let open = rows; solutions.length === 1; open = rows) {
    open = open.filter(({ statement }) => isEquation(statement) && !isClosed(statement));
    const single = open.find(({ statement }) => symbolsOf(statement).length === 1);
    if (single) {
      const [letter] = symbolsOf(single.statement) as [string];
      const [left, right] = sidesOf(single.statement);
      const sum =
        left.kind === 'symbol' && isClosed(right)
          ? right
          : right.kind === 'symbol' && isClosed(left)
            ? left
            : undefined;
      const value = sum && evaluated(sum, decimals);
      if (sum && !value) return stuck('no-value', { maths: sum });
      if (sum && value) {
        moves.push({ kind: 'work-out', row: single, letter, sum, value, isFromUnknown: false });
        learn({ [letter]: value }, [single]);
        continue;
      }
      const solved = solveFor(single.statement, letter, { decimals });
      if (!solved) return stuck('untaught', { maths: [single.statement] });
      if (solved.roots.length === 0)
        return solved.line.kind === 'constant' && solved.line.name === 'true'
          ? stuck('facts-too-few', { measures: asked.map(symbol), quantities: [...quantities.values()] })
          : stuck('facts-clash', {});
      const [known] = solutions as [Values];
      const kept = solved.roots.filter((root) => solved.roots.length === 1 || fits({ ...known, [letter]: root }));
      const [root = solved.roots.at(-1) as Expr] = kept;
      moves.push({
        kind: 'solve',
        rows: [single],
        steps: solved.steps,
        line: solved.line,
        found: { [letter]: root },
        rejected: solved.roots.filter((each) => !kept.includes(each)),
      });
      learn({ [letter]: root }, [single]);
      if (kept.length > 1) solutions = kept.map((each) => ({ ...known, [letter]: each }));
      continue;
    }
    // A plain total gives one unknown as the rest of it. Other linear rows are better left to be solved together.
    const linear =
      open.length > 1
        ? (open.find(isPlainTotal) ?? (open.every(isLinear) ? undefined : open.find(isLinear)))
        : undefined;
    const [letter] = linear ? symbolsOf(linear.statement).slice(-1) : [];
    const isolated =
      linear && letter && isEquation(linear.statement) && isolate(linear.statement, letter, { decimals });
    const rest = isolated
      ? { kind: 'express' as const, row: linear, letter, as: sidesOf(isolated.line)[1] }
      : undefined;
    const next = nextDefinition(open, asked);
    const isOfAsked =
      rest &&
      symbolsOf(rest.row.statement).every(
        (each) => !open.some((row) => definitionsIn(row).some((other) => other.letter === each)),
      );
    const definition = next?.row.fact.kind === 'rate' && isOfAsked ? rest : (next ?? rest);
    if (definition) {
      moves.push(definition);
      expressed.push(definition);
      put({ [definition.letter]: definition.as }, [definition.row]);
      continue;
    }
    const system =
      open.length > 1 && open.every(isLinear)
        ? solveSystem(
            open.map(({ statement }) => statement),
            { decimals },
          )
        : undefined;
    const [only, another] = system?.solutions ?? [];
    if (system && system.line.kind === 'constant' && system.line.name === 'false') return stuck('facts-clash', {});
    if (!system || !only || another || ![...only.values()].every(isClosed)) break;
    moves.push({
      kind: 'solve',
      rows: open,
      steps: system.steps,
      line: system.line,
      found: Object.fromEntries(only),
      rejected: [],
    });
    learn(Object.fromEntries(only), open);
  }
  const all = solutions.map(completed);
  const [first] = all as [Values];
  for (const { row, letter, as } of all.length === 1 ? expressed.toReversed() : []) {
    const value = first[letter];
    if (value && asked.includes(letter))
      moves.push({ kind: 'work-out', row, letter, sum: filled(as, first), value, isFromUnknown: true });
  }
  return { moves, solutions: all, left: rows };
}
