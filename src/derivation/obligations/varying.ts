import { ZERO } from '../../expr/build.js';
import type { CallNode, Expr } from '../../expr/tree.js';
import { childrenOf, contains, symbolsOf } from '../../expr/walk.js';
import { variableOf } from '../../kernel/calculus/calculus.js';
import { callsIn, isOperator, isUnknownCall } from './signatures.js';
import { matched, momentsAmong, rankOf, type Signatures, type Tie, tieOf } from './ties.js';

/** What changes as one variable does. */
export interface Variation {
  readonly varying: ReadonlySet<string>;
  /** Those of them that the file does not write as functions, each with the axiom that makes it vary. */
  readonly tied: ReadonlyMap<string, Expr>;
  /** Those for which another symbol of that axiom might have been meant. */
  readonly guessed: ReadonlySet<string>;
  /** The axioms that hold at some values of the variable only. */
  readonly moments: ReadonlySet<Expr>;
}

const bodyOf = ({ args: [body] }: CallNode): Expr => body as Expr;

const divides = (expr: Expr, variable: string): boolean =>
  contains(expr, (node) => node.kind === 'quotient' && symbolsOf(node.bottom).includes(variable));

/** An axiom that holds a variable, or something that varies with it, makes at least one more of its symbols vary. */
class Finder {
  readonly varying = new Set<string>();
  readonly tied = new Map<string, Expr>();
  readonly guessed = new Set<string>();
  readonly ties: readonly Tie[];
  private readonly owners = new Map<string, Tie>();
  private readonly inAxioms: readonly CallNode[];
  private readonly inSteps: readonly CallNode[];

  constructor(
    private readonly variable: string,
    axioms: readonly Expr[],
    steps: readonly Expr[],
    private readonly signatures: Signatures,
  ) {
    const operatorsIn = (exprs: readonly Expr[]) =>
      callsIn(exprs, isOperator).filter((each) => variableOf(each) === variable);
    [this.inAxioms, this.inSteps] = [operatorsIn(axioms), operatorsIn(steps)];
    // A transform of an unknown function is itself a function of its frequency, and so asks nothing of the symbols.
    const isFunction = ({ name, args: [body = ZERO, , frequency = ZERO] }: CallNode): boolean =>
      name.endsWith('_transform') &&
      symbolsOf(frequency).includes(variable) &&
      (body.kind === 'symbol' || callsIn([body], isUnknownCall).length > 0);
    this.ties = axioms.flatMap((axiom) => {
      const tie = tieOf(axiom, variable, signatures);
      if (!callsIn([axiom], isOperator).some(isFunction)) return tie;
      const names = tie.lone.filter((name) => name !== undefined);
      return names.length > 0 ? { ...tie, names } : [];
    });
    this.add(variable);
    // An axiom that differentiates what is nowhere said to vary can hardly mean that the derivative is 0.
    for (const axiom of axioms) {
      for (const body of operatorsIn([axiom])
        .filter(({ name }) => name === 'diff')
        .map(bodyOf)) {
        const names = this.isBare(body) ? symbolsOf(body) : [];
        const defined = names.filter((name) => this.ties.some(({ lone, isTimed }) => isTimed && lone.includes(name)));
        for (const name of defined.length > 0 ? defined : names) this.add(name, axiom);
      }
    }
    const pending = new Set(this.ties);
    for (let next = this.next(pending); next; next = this.next(pending)) {
      pending.delete(next);
      this.settle(next);
    }
  }

  private add(name: string, axiom?: Expr): void {
    if (this.varying.has(name)) return;
    if (name !== this.variable) this.varying.add(name);
    if (axiom) this.tied.set(name, axiom);
    for (const [other, variables] of this.signatures) if (variables.includes(name)) this.add(other);
  }

  /** Whether nothing in an operator's body is written as varying. */
  private isBare(body: Expr): boolean {
    return (
      !symbolsOf(body).includes(this.variable) &&
      callsIn([body], isUnknownCall).length === 0 &&
      !symbolsOf(body).some((name) => this.signatures.get(name)?.includes(this.variable))
    );
  }

  private next(pending: ReadonlySet<Tie>): Tie | undefined {
    const rank = (tie: Tie): number => {
      if (tie.lone.includes(this.variable) && !tie.names.some((name) => this.varying.has(name))) return -2;
      return tie.isTimed ? 100 + Number(tie.lone[0] !== undefined) : rankOf(tie, this.varying, () => 0);
    };
    const involved = [...pending].filter(
      ({ isTimed, names }) => isTimed || names.some((name) => this.varying.has(name)),
    );
    return involved.reduce<Tie | undefined>((best, tie) => (best && rank(best) >= rank(tie) ? best : tie), undefined);
  }

  /** The symbols of a tie that an operator works on as if they varied. */
  private workedOn({ axiom, names, lone: [left] }: Tie, operators: readonly CallNode[]): string[] {
    const others = operators.filter((each) => !contains(axiom, (node) => node === each)).map(bodyOf);
    const isMeant = (body: Expr): boolean =>
      this.isBare(body) ||
      (left === undefined
        ? callsIn([body], isUnknownCall).length === 0
        : divides(axiom, this.variable) && !divides(body, this.variable));
    if (left && others.some((body) => symbolsOf(body).includes(left))) return [left];
    const meant = others.filter((body) => isMeant(body) && !symbolsOf(body).some((name) => this.varying.has(name)));
    const found = names.filter((name) => symbolsOf(...meant).includes(name));
    const right = childrenOf(axiom)[1];
    return right?.kind === 'symbol' && found.includes(right.name) ? [right.name] : found;
  }

  /** The constants of the laws that determine these symbols. */
  private parametersOf(names: readonly string[]): Set<string> {
    const found = new Set(names);
    for (const name of found) for (const other of this.owners.get(name)?.names ?? []) found.add(other);
    return found;
  }

  private settle(tie: Tie): void {
    const { axiom, names, lone } = tie;
    const own = (each: Tie): string[] => each.names.filter((name) => this.varying.has(name));
    const isFixed = (name: string): boolean => this.ties.some((each) => each.names.join() === name && !each.isTimed);
    const promote = (chosen: readonly string[], isGuess: boolean): void => {
      for (const name of chosen.filter((each) => each !== this.variable)) {
        if (isGuess && !this.varying.has(name)) this.guessed.add(name);
        this.add(name, axiom);
      }
    };
    const differentiated = this.inSteps.filter((each) => each.name === 'diff' && bodyOf(each).kind === 'symbol');
    const worked = this.workedOn(tie, own(tie).length > 0 ? this.inAxioms : [...this.inAxioms, ...this.inSteps]);
    const isDefinition = lone[0] !== undefined && callsIn([axiom], isOperator).length === 0;
    if (isDefinition && symbolsOf(...differentiated.map(bodyOf)).includes(lone[0] ?? ''))
      promote(lone.slice(0, 1) as string[], false);
    else if (
      own(tie).length === 0 ||
      worked.some((name) => lone.includes(name)) ||
      !matched(tie, own, new Map(this.owners))
    ) {
      const free = worked.filter((name) => !isFixed(name) || lone.includes(name));
      promote(free, free.length > 1 || (lone.some(Boolean) && !free.some((name) => lone.includes(name))));
    }
    // A symbol that an earlier axiom defines can take over from the function that it was defined by.
    const orDefined = (each: Tie): string[] =>
      [...own(each), ...(each !== tie && each.lone[0] !== this.variable ? each.lone.slice(0, 1) : [])].filter(
        (name) => name !== undefined,
      );
    const alone = lone.find((name) => name !== undefined && name !== this.variable && !this.varying.has(name));
    if (matched(tie, own, this.owners) || ((alone !== lone[0] || !alone) && matched(tie, orDefined, this.owners))) {
      for (const [name, owner] of this.owners) this.add(name, owner.axiom);
      return;
    }
    const taken = this.parametersOf(lone.includes(this.variable) ? [...this.owners.keys()] : own(tie));
    if (alone && taken.has(alone) && lone.includes(this.variable)) promote([alone], alone !== lone[0]);
    const open = names.filter((name) => !taken.has(name) && (name === alone || !isFixed(name)));
    promote(alone && open.includes(alone) ? [alone] : open, !alone && open.length > 1);
    matched(tie, own, this.owners);
  }
}

export function variationIn(
  variable: string,
  axioms: readonly Expr[],
  steps: readonly Expr[],
  signatures: Signatures,
): Variation {
  const { varying, tied, guessed, ties } = new Finder(variable, axioms, steps, signatures);
  return { varying, tied, guessed, moments: momentsAmong(ties, varying) };
}
