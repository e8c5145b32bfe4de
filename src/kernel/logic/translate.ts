import { ZERO as NOUGHT } from '../../expr/build.js';
import type { Expr } from '../../expr/tree.js';
import { type Algebra, Undefined } from '../algebra/atoms.js';
import { normalise } from '../algebra/normal-form.js';
import { spend } from '../budget.js';
import { domainOf } from '../domain.js';
import { NOT_ZERO } from '../signs.js';
import { requiredValues, type Statement, whereDefined } from '../statement.js';
import { all, any, compared, type Formula, opposite, withProperty } from './formula.js';

function factorsOf(expr: Expr): Expr[] {
  if (expr.kind === 'product') return expr.factors.flatMap(factorsOf);
  const isRepeated = expr.kind === 'power' && expr.exponent.kind === 'number' && expr.exponent.value.sign > 0;
  return isRepeated ? factorsOf(expr.base) : [expr];
}

/** Turns three-valued statements into two-valued formulas, spelling out where each part is defined. */
export class Translation {
  private readonly facts = new Map<Statement, Formula | undefined>();
  private readonly requirements = new Map<Expr, readonly Statement[]>();

  constructor(private readonly algebra: Algebra) {}

  /** That a comparison, a property or a requirement has this truth, where its values are defined. */
  private bare(statement: Statement, truth: boolean): Formula {
    if (statement.kind === 'and' || statement.kind === 'or') {
      return ((statement.kind === 'and') === truth ? all : any)(
        ...statement.parts.map((part) => this.bare(part, truth)),
      );
    }
    if (!this.facts.has(statement)) this.facts.set(statement, this.factOf(statement));
    const fact = this.facts.get(statement);
    return fact !== undefined && (truth ? fact : opposite(this.algebra, fact));
  }

  /** A comparison or property as a fact, or `undefined` if it is defined nowhere. */
  private factOf(statement: Statement): Formula | undefined {
    const { algebra } = this;
    try {
      if (statement.kind === 'is')
        return withProperty(algebra, statement.property, normalise(algebra, statement.value), true);
      const { left, right, signs } = statement as Statement & { kind: 'compare' };
      // Multiplied out, a divisor such as (sin a − sin b)² no longer shows its factors.
      if (signs === NOT_ZERO && right === NOUGHT)
        return all(...factorsOf(left).map((factor) => compared(algebra, normalise(algebra, factor), signs)));
      return compared(algebra, normalise(algebra, left), signs, normalise(algebra, right));
    } catch (error) {
      if (error instanceof Undefined) return undefined;
      throw error;
    }
  }

  private needsOf(value: Expr): readonly Statement[] {
    const needs = this.requirements.get(value) ?? domainOf(value).map((requirement) => requirement.needs);
    this.requirements.set(value, needs);
    return needs;
  }

  /** That a statement is defined and `body` holds; or, if not `strictly`, that it is undefined or `body` holds. */
  private guarded(statement: Statement, strictly: boolean, body: () => Formula): Formula {
    const needs = requiredValues(statement).flatMap((value) => this.needsOf(value));
    const met = needs.map((need) => this.bare(need, true));
    const inner = met.includes(false) ? false : body();
    if (strictly) return all(...met, inner);
    return needs.reduceRight<Formula>(
      (rest, need, at) => (met[at] === true ? rest : any(this.bare(need, false), all(met[at] as Formula, rest))),
      inner,
    );
  }

  /** The formula that a statement has the given truth, or with `has` false, that it does not: it may be undefined. */
  formula(statement: Statement, truth = true, has = true): Formula {
    spend(1);
    switch (statement.kind) {
      case 'compare':
      case 'is':
        return this.guarded(statement, has, () => this.bare(statement, truth === has));
      case 'and':
      case 'or': {
        const needsAll = ((statement.kind === 'and') === truth) === has;
        return (needsAll ? all : any)(...statement.parts.map((part) => this.formula(part, truth, has)));
      }
      case 'not':
        return this.formula(statement.part, !truth, has);
      case 'holds':
        return this.formula(statement.part, true, truth === has);
      case 'defined':
        return this.guarded(statement.part, truth === has, () => truth === has);
      default:
        return this.guarded(statement, has, () => this.formula(whereDefined(statement), truth === has));
    }
  }
}
