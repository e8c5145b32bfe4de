import { findConflict } from '../../check/witness/conflict.js';
import { prove } from '../../check/witness/prover.js';
import { decimal, symbol } from '../../expr/build.js';
import { approximate } from '../../expr/numeric.js';
import { plain } from '../../expr/print.js';
import type { Rational } from '../../expr/rational.js';
import type { Expr } from '../../expr/tree.js';
import { substitute } from '../../expr/walk.js';
import { sidesOf } from '../../kernel/comparisons.js';
import type { Calculation } from '../model.js';
import { namesIn } from '../obligations/conditions.js';
import type { Setting } from '../steps.js';
import type { Failure } from './judge.js';
import { solvedFor } from './solving.js';

const ROUNDING = 0.01;

/** Whether a value is what an axiom makes it, rounded to the digits that it has or within the tolerance. */
function isRounded(value: Rational, exact: number, tolerance: Rational): boolean {
  const digits = Math.max(1, (value.abs().toDecimal() ?? '').replace('.', '').replace(/^0+|0+$/g, '').length);
  const error = Math.abs(value.toNumber() / exact - 1);
  return (
    error <= Math.max(1e-12, Math.min(ROUNDING, tolerance.toNumber())) ||
    (error < ROUNDING && Number(exact.toPrecision(Math.min(digits, 20))) === value.toNumber())
  );
}

/** The numbers that the axioms alone give to symbols. */
function fixedBy(axioms: readonly Expr[]): Map<string, { value: Expr; axiom: Expr }> {
  const fixed = new Map<string, { value: Expr; axiom: Expr }>();
  for (let before = -1; fixed.size > before; ) {
    before = fixed.size;
    for (const axiom of axioms) {
      const [name, another] = namesIn(axiom).filter((each) => !fixed.has(each));
      const known = name && !another && new Map([...fixed].map(([each, { value }]) => [each, value]));
      const value = name && known && solvedFor(substitute(axiom, known), name)?.value;
      if (name && value && Number.isFinite(approximate(value))) fixed.set(name, { value, axiom });
    }
  }
  return fixed;
}

/** Why the values of a calculation cannot stand beside the axioms, if they cannot. */
export function againstAxioms({ values, tolerance, formula }: Calculation, setting: Setting): Failure | undefined {
  const { background, known, findings } = setting;
  const around = new Set(background.around([...values.keys()].map(symbol)));
  // An equation that picks out one moment does not bind a calculation about another.
  const facts = known.facts
    .slice(0, setting.axioms.length)
    .filter(
      ({ meaning, established }) =>
        established.moments.length === 0 && (around.has(meaning) || namesIn(meaning).length === 1),
    );
  const fixed = fixedBy(facts.map(({ meaning }) => meaning));
  const failure = (axiom: Expr, names: readonly string[]): Failure => {
    const { line, written } = facts.find(({ meaning }) => meaning === axiom) ?? {};
    const used = names.map((name) => `${name} = ${plain(decimal(values.get(name) as Rational))}`).join(', ');
    return {
      status: 'refuted',
      explanation: `It uses ${used}, which the axiom "${written?.text}" on line ${line} rules out.`,
    };
  };
  for (const [name, value] of values) {
    const given = fixed.get(name);
    const exact = given && approximate(given.value);
    if (!given || exact === undefined || exact === value.toNumber()) continue;
    if (!isRounded(value, exact, tolerance)) return failure(given.axiom, [name]);
    findings.note(formula.at, `${name} = ${plain(decimal(value))} fits the axioms only to within rounding.`);
  }
  const numbers = new Map([
    ...[...fixed].map(([name, { value }]) => [name, value] as const),
    ...[...values].map(([name, value]) => [name, decimal(value)] as const),
  ]);
  for (const { meaning: axiom } of facts) {
    const own = namesIn(axiom).filter((name) => values.has(name) && !fixed.has(name));
    if (own.length === 0 || !namesIn(axiom).every((name) => numbers.has(name))) continue;
    const there = substitute(axiom, numbers);
    const [left = 0, right = 0] = sidesOf(there).map((side) => approximate(side));
    const size = Math.max(
      ...sidesOf(there)
        .flatMap((side) => (side.kind === 'sum' ? side.terms : side))
        .map((term) => Math.abs(approximate(term))),
    );
    if (Math.abs(left - right) > ROUNDING * size && findConflict([there], prove)) return failure(axiom, own);
  }
  return undefined;
}
