import { equation, symbol } from '../../../expr/build.js';
import type { Expr } from '../../../expr/tree.js';
import { childrenOf, contains, literalValue, symbolsOf } from '../../../expr/walk.js';
import { mathsIn } from '../../problem/json.js';
import type { Fact, Quantity } from '../../problem.js';
import { unitsIn } from '../../units.js';
import { simplestNumber } from '../algebra/surds.js';
import { hasDecimals, isClosed } from '../algebra/trees.js';
import { holds } from '../equations/truth.js';
import { type Question, type Stuck, stuck } from '../solution.js';
import { converted, filled, statementsOf } from './equations.js';
import type { Rules, Values } from './ids.js';

/** One statement about the unknowns, and the fact that it came from. */
export interface Row {
  readonly fact: Fact;
  readonly statement: Expr;
}

/** A story with its givens put in: all that is left are statements about the unknowns. */
export interface Setting {
  readonly quantities: ReadonlyMap<string, Quantity>;
  readonly givens: Values;
  readonly conversions: readonly (Rules['convert-given'] & { readonly working: Expr })[];
  readonly rows: readonly Row[];
  /** The letter for one part of a ratio. */
  readonly part?: string;
  readonly decimals: boolean;
}

const MOST_FACTS = 40;

/** The quantities that a fact adds or compares, which must be in one unit. */
function alike(fact: Fact): readonly Expr[] {
  if (fact.kind === 'compare') return [fact.left, fact.right, ...(fact.plus ? [fact.plus] : [])];
  if (fact.kind === 'total') return [fact.whole, ...fact.parts];
  if (fact.kind === 'change') return [fact.from, fact.to, ...(fact.rises ?? []), ...(fact.falls ?? [])];
  return fact.kind === 'work' ? [fact.together, ...fact.alone] : fact.kind === 'part' ? [fact.part, fact.whole] : [];
}

function unitFault(facts: readonly Fact[], quantities: ReadonlyMap<string, Quantity>): Stuck | undefined {
  for (const fact of facts) {
    const units = alike(fact).flatMap((each) => (each.kind === 'symbol' && quantities.get(each.name)?.unit) || []);
    const [from, to] = new Set(units);
    if (from && to) return stuck('units-disagree', { from, to });
  }
  return undefined;
}

/** Leaves out each statement that only fixes a quantity which nothing else needs. */
function needed(rows: readonly Row[], asked: readonly string[]): readonly Row[] {
  const isLoose = (row: Row): boolean =>
    symbolsOf(row.statement).some(
      (letter) =>
        !asked.includes(letter) && rows.every((other) => other === row || !symbolsOf(other.statement).includes(letter)),
    );
  const loose = rows.find(isLoose);
  return loose
    ? needed(
        rows.filter((row) => row !== loose),
        asked,
      )
    : rows;
}

/** The checks that serve every reader: the letters are declared, and the units agree. `laws` are further statements. */
export function settingOf(
  { facts, quantities: listed }: Omit<Question, 'ask'>,
  asked: readonly Expr[],
  laws: readonly Row[] = [],
): Setting | Stuck {
  if (facts.length > MOST_FACTS) return stuck('past-limit', { what: 'items', most: MOST_FACTS });
  const quantities = new Map(listed.map((quantity) => [quantity.name, quantity]));
  const own = facts.filter((fact) => !laws.some((law) => law.fact === fact));
  const written = mathsIn(own);
  const undeclared = symbolsOf(...written, ...asked).find((letter) => !quantities.has(letter));
  if (undeclared) return stuck('unknown-quantity', { letter: undeclared });
  const fault = unitFault(own, quantities);
  if (fault) return fault;

  const hasFractions = written.some((each) =>
    contains(each, (node) => node.kind === 'quotient' && literalValue(node) !== undefined),
  );
  const isMeasured =
    listed.some(({ unit }) => unit !== undefined) &&
    !listed.some(
      ({ measure }) =>
        measure === 'fraction' &&
        asked.length === 1 &&
        quantities.get(symbolsOf(...asked)[0] ?? '')?.measure === 'fraction',
    );
  const decimals =
    written.some(hasDecimals) ||
    (isMeasured && (!hasFractions || listed.some(({ unit }) => /^[$£€₹]/.test(unit ?? ''))));
  const part = own.some(({ kind }) => kind === 'ratio')
    ? [...'kmnpq'].find((letter) => !quantities.has(letter))
    : undefined;
  const givens: Record<string, Expr> = {};
  const conversions: Setting['conversions'][number][] = [];
  const open: Row[] = [...laws];
  for (const fact of own) {
    const quantity =
      fact.kind === 'is' && fact.measure.kind === 'symbol' ? quantities.get(fact.measure.name) : undefined;
    if (fact.kind !== 'is' || !quantity) {
      const statements = statementsOf(
        fact,
        part && fact === own.find(({ kind }) => kind === 'ratio') ? symbol(part) : undefined,
      );
      if (!statements) return stuck('untaught', { maths: asked });
      open.push(...statements.map((statement) => ({ fact, statement })));
      continue;
    }
    const [from, to] = [fact.unit ?? quantity.unit ?? '', quantity.unit ?? fact.unit ?? ''];
    const factor = unitsIn(from, to);
    if (!factor) return stuck('units-disagree', { from, to });
    const working = factor.isOne ? fact.value : converted(fact.value, factor);
    const isGiven = isClosed(working) && !(quantity.name in givens) && !symbolsOf(...asked).includes(quantity.name);
    if (!isGiven) open.push({ fact, statement: equation(fact.measure, working) });
    else if (factor.isOne) givens[quantity.name] = working;
    else {
      const value = simplestNumber(working, { decimals }) ?? working;
      givens[quantity.name] = value;
      conversions.push({ quantity, from: fact.value, unit: from, to: value, working: filled(working, {}) });
    }
  }
  const all = open.map(({ fact, statement }) => ({ fact, statement: filled(statement, givens) }));
  if (all.some(({ statement }) => isClosed(statement) && !holds(statement))) return stuck('facts-clash', {});
  const rows = needed(
    all.filter(({ statement }) => !isClosed(statement) && childrenOf(statement).length > 1),
    symbolsOf(...asked),
  );
  return { quantities, givens, conversions, rows, part, decimals };
}
