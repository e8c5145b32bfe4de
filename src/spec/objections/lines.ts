import type { Expr } from '../../expr/tree.js';
import { childrenOf, contains, sameTree, symbolsOf } from '../../expr/walk.js';
import { endsOf, joinedBy, lineKey, linesOf, linksOf } from '../statements.js';
import { supposes } from './hedges.js';

/** A claim with the words of its step. */
export interface Told {
  readonly claim: Expr;
  readonly words: string;
}

/** A statement that a claim starts from, although nothing in the lesson leads to it. */
export interface Opening {
  readonly from: Expr;
  readonly words: string;
  /** Whether the claims go on to show that it is never true. */
  readonly isRuledOut: boolean;
  readonly standing: Standing;
}

/**
 * How a line stands that nothing leads to. It `follows` from the problem or is true; or it is about the figure and
 * only `supposed`; or it is about unknowns: `open` beside a problem, and `general` without one.
 */
export type Standing = 'follows' | 'supposed' | 'open' | 'general';

const RECENT = 200;
const LONGEST_CONTRADICTION = 100;

const keys = new WeakMap<Expr, string>();

function keyOf(line: Expr): string {
  const key = keys.get(line) ?? lineKey(line);
  keys.set(line, key);
  return key;
}

const leafCounts = new WeakMap<Expr, number>();

function leavesIn(expr: Expr): number {
  const children = childrenOf(expr);
  return children.length === 0 ? 1 : children.reduce((all, child) => all + leavesIn(child), 0);
}

function sizeOf(line: Expr): number {
  const size = leafCounts.get(line) ?? leavesIn(line);
  leafCounts.set(line, size);
  return size;
}

const isRestyled = (a: Expr, b: Expr): boolean => a.kind === b.kind && sizeOf(a) === sizeOf(b) && keyOf(a) === keyOf(b);

/** A set of statements, which are the same if they differ only in style. */
class Statements {
  readonly all: Expr[] = [];
  private readonly keys = new Set<string>();
  private keyed = 0;

  has(statement: Expr): boolean {
    // Most lines repeat a recent one, and comparing is cheaper than printing.
    const recent = this.all.slice(-RECENT);
    if (recent.some((line) => sameTree(line, statement))) return true;
    if (this.all.length <= RECENT) return recent.some((line) => isRestyled(line, statement));
    for (const line of this.all.slice(this.keyed)) this.keys.add(keyOf(line));
    this.keyed = this.all.length;
    return this.keys.has(keyOf(statement));
  }
}

export const isAmong = (statement: Expr, others: readonly Expr[] = []): boolean =>
  others.flatMap(linesOf).some((line) => sameTree(line, statement) || isRestyled(line, statement));

/** A statement, and the parts of it that a reader may be shown on their own. */
const partsOf = (line: Expr): Expr[] =>
  line.kind === 'logic'
    ? [line, ...(line.op === 'and' || line.op === 'or' ? line.args.flatMap(partsOf) : [])]
    : linesOf(line);

const isFalse = (line: Expr): boolean => line.kind === 'constant' && line.name === 'false';

/**
 * The statements that a lesson may display without proving them again: its claims, its problem, and the working that
 * leads on from those. The other parts of a claim, such as a hypothesis or what follows `not`, are only mentioned.
 */
export class Lines {
  readonly openings = new Map<Expr, Opening[]>();
  /** The claims that start from a line which is only supposed. */
  readonly supposed = new Set<Expr>();
  private readonly stated = new Statements();
  /** Those, and what is supposed without a word. */
  private readonly reached = new Statements();
  private readonly mentioned = new Statements();

  /** The lines of the problem and of the working that leads on from it. */
  readonly working = new Statements();

  allow(statement: Expr): void {
    this.add(partsOf(statement), true);
    this.mentioned.all.push(...linesOf(statement));
  }

  /** Lets a statement of the problem be displayed, and be worked on. */
  pose(statement: Expr): void {
    this.working.all.push(...linesOf(statement));
    this.add(linesOf(statement), true);
  }

  letters = (): string[] =>
    [...this.working.all, ...this.mentioned.all].flatMap((line) => (line.kind === 'logic' ? [] : symbolsOf(line)));
  mentions = (value: Expr): boolean =>
    this.mentioned.all.some((line) => contains(line, (node) => sameTree(node, value)));
  isStated = (statement: Expr): boolean => this.stated.has(statement);
  isMentioned = (statement: Expr): boolean => this.mentioned.has(statement);

  /** Follows the claims in order. The hypothesis of a goal is on show beside the badge, so it counts as stated. */
  follow(goal: readonly Expr[], told: readonly Told[], standingOf: (line: Expr) => Standing): void {
    const all = [...goal.map((claim) => ({ claim, words: '' })), ...told];
    for (const { claim } of all) this.mentioned.all.push(...linesOf(claim));
    const claims = all.map(({ claim }) => claim);
    for (const [at, { claim, words }] of all.entries()) {
      for (const part of joinedBy('and', claim)) {
        const ends = endsOf(part);
        this.add(part.kind === 'logic' ? [part] : linesOf(part), true);
        if (!ends) continue;
        const [from, to] = ends;
        const isReversible = part.kind === 'logic' && part.op === 'iff';
        const starts = isReversible && to.kind !== 'constant' ? ends : [from];
        const lines = ends.flatMap(partsOf);
        const isWorking = starts.some((each) => this.holdsAll(this.working, each));
        const standing = isWorking ? 'follows' : standingOf(from);
        const start = isWorking ? from : starts.find((each) => this.holdsAll(this.reached, each));
        if (!start) {
          const isRuledOut = endsInFalse(to, claims.slice(at + 1, at + LONGEST_CONTRADICTION));
          this.openings.set(claim, [...(this.openings.get(claim) ?? []), { from, words, isRuledOut, standing }]);
        }
        if (standing === 'follows') this.working.all.push(...lines);
        else if (standing !== 'general') this.supposed.add(claim);
        // An equation that is being solved is understood to be about particular values.
        const isUnderstood = supposes(words) || (standing !== 'supposed' && (at < goal.length || isReversible));
        const isStated = start
          ? isWorking || this.holdsAll(this.stated, start)
          : symbolsOf(from).length > 0 && isUnderstood;
        this.add(lines, isStated || standing === 'follows');
      }
    }
  }

  private holdsAll(lines: Statements, statement: Expr): boolean {
    const parts = joinedBy('and', statement).flatMap(linksOf);
    return parts.every((part) => lines.has(part));
  }

  private add(lines: readonly Expr[], isStated: boolean): void {
    this.reached.all.push(...lines);
    if (isStated) this.stated.all.push(...lines);
  }
}

function endsInFalse(line: Expr, later: readonly Expr[]): boolean {
  let tail = line;
  for (const claim of later) {
    const [from, to] = endsOf(claim) ?? [];
    if (from && to && !isFalse(tail) && sameTree(from, tail)) tail = to;
  }
  return isFalse(tail);
}
