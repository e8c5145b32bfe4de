import type { Expr } from '../../expr/tree.js';
import type { Algebra } from '../algebra/atoms.js';
import { normalise } from '../algebra/normal-form.js';
import { spend } from '../budget.js';
import { domainOf } from '../domain.js';
import { otherSigns } from '../signs.js';
import { requiredValues, type Statement, whereDefined } from '../statement.js';
import { all, any, compared, type Formula, ifDefined, withProperty } from './formula.js';

/** Turns three-valued statements into two-valued formulas, spelling out where each part is defined. */
export class Translation {
  private readonly facts = [new Map<Statement, Formula>(), new Map<Statement, Formula>()] as const;
  private readonly requirements = new Map<Expr, readonly Statement[]>();

  constructor(private readonly algebra: Algebra) {}

  /** That a comparison, a property or a requirement has this truth, where its values are defined. */
  private bare(statement: Statement, truth: boolean): Formula {
    const { algebra } = this;
    if (statement.kind === 'and' || statement.kind === 'or') {
      return ((statement.kind === 'and') === truth ? all : any)(
        ...statement.parts.map((part) => this.bare(part, truth)),
      );
    }
    const known = this.facts[truth ? 1 : 0];
    const formula =
      known.get(statement) ??
      ifDefined(() => {
        if (statement.kind === 'is')
          return withProperty(algebra, statement.property, normalise(algebra, statement.value), truth);
        const { left, right, signs } = statement as Statement & { kind: 'compare' };
        return compared(
          algebra,
          normalise(algebra, left),
          truth ? signs : otherSigns(signs),
          normalise(algebra, right),
        );
      });
    known.set(statement, formula);
    return formula;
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
