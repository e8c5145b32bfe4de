import { findConflict } from '../check/witness/conflict.js';
import { holdsAt } from '../check/witness/find.js';
import { prove } from '../check/witness/prover.js';
import { call, decimal, difference, equation, num, product, relation, symbol, ZERO } from '../expr/build.js';
import { plain } from '../expr/print.js';
import type { Expr } from '../expr/tree.js';
import { substitute } from '../expr/walk.js';
import { attempt, GiveUp } from '../kernel/budget.js';
import { renamedKey } from '../kernel/calculus/structure.js';
import { Valuation } from '../kernel/calculus/valuation.js';
import { type Calculation, FormatFault } from './model.js';
import { type Conditions, labelOf, labelsOf, namesIn } from './obligations/conditions.js';
import { owedByValue, valueIn } from './obligations/docket.js';
import { numberAt, roughly } from './search/counterexample.js';
import { againstAxioms } from './search/given-values.js';
import type { Failure } from './search/judge.js';
import type { Side } from './search/known.js';
import type { Setting } from './steps.js';

/** A side of a known equation, and the new names that make it the calculation's formula. */
interface Use extends Side {
  readonly renaming: ReadonlyMap<string, string>;
}

const WORK = 400_000;
const MOST_RENAMED = 8;
const MOST_SIDES = 40;

function renamingOf(side: Expr, formula: Expr): Map<string, string> | undefined {
  const from = namesIn(side).filter((name) => !namesIn(formula).includes(name));
  const to = namesIn(formula).filter((name) => !namesIn(side).includes(name));
  if (from.length !== to.length || from.length > MOST_RENAMED) return undefined;
  const extend = (renaming: Map<string, string>): Map<string, string> | undefined => {
    const taken = [...renaming.values()];
    const sideKey = renamedKey(side, (name) => renaming.get(name) ?? (from.includes(name) ? '' : name));
    if (sideKey !== renamedKey(formula, (name) => (to.includes(name) && !taken.includes(name) ? '' : name)))
      return undefined;
    const next = from[renaming.size];
    if (next === undefined) return renaming;
    const open = to.filter((name) => !taken.includes(name));
    for (const name of open.sort((a, b) => Number(b.startsWith(next)) - Number(a.startsWith(next)))) {
      const found = extend(new Map(renaming).set(next, name));
      if (found) return found;
    }
    return undefined;
  };
  const renaming = extend(new Map());
  // `m*g` has the shape of `v*t`, but with no name in common it is another formula.
  const isRelated =
    from.length < Math.max(2, namesIn(side).length) ||
    [...(renaming ?? [])].every(([old, name]) => name.startsWith(old));
  return isRelated ? renaming : undefined;
}

function usesOf({ formula, target }: Calculation, { known, background, findings }: Setting): Use[] {
  const fault = (code: string, message: string, at: number, fix?: string) => new FormatFault(code, message, at, fix);
  if (formula.expr.kind === 'symbol' && formula.expr.name === target.name) {
    throw fault('circular-calculation', `The equation is just the expected symbol ${target.name}.`, formula.at);
  }
  const exact = known.sidesEqualTo(formula.expr).map((side) => ({ ...side, renaming: new Map() }));
  const uses =
    exact.length > 0
      ? exact
      : known
          .sidesShapedLike(formula.expr)
          .slice(-MOST_SIDES)
          .flatMap((side) => {
            const renaming = renamingOf(side.side, formula.expr);
            return renaming ? [{ ...side, renaming }] : [];
          });
  if (uses.length === 0) {
    const formulas = known.sidesEqualTo(symbol(target.name)).at(-1);
    const shadowed = namesIn(formula.expr).find(
      (name) => (name === 'e' || name === 'pi') && formulas && !namesIn(formulas.fact.meaning).includes(name),
    );
    const hint = shadowed ? `. ${shadowed} is a symbol here, but the constant wherever "vars" does not list it.` : '';
    const fix = formulas && `Line ${formulas.fact.line} has ${formulas.fact.written.text}${hint}`;
    throw fault('unknown-formula', `"${formula.text}" is not one side of a known equation.`, formula.at, fix);
  }
  const named = uses.flatMap(({ opposite }) => (opposite.kind === 'symbol' ? [opposite.name] : []));
  const fitting = uses.filter(({ opposite }) => opposite.kind === 'symbol' && opposite.name === target.name);
  if (fitting.length > 0) return fitting;
  const isLabel =
    background.around([symbol(target.name)]).length === 0 && known.sidesEqualTo(symbol(target.name)).length === 0;
  if (named.length === 0 && isLabel) {
    findings.note(target.at, `${target.name} is only a label here: no known equation gives it.`);
    return uses;
  }
  const gives = named.length > 0 ? [...new Set(named)].join(' or ') : plain(uses[0]?.opposite ?? ZERO);
  throw fault('wrong-symbol', `"${formula.text}" gives ${gives}, not ${target.name}.`, target.at);
}

const renamed = (conditions: Conditions, { renaming }: Use): Conditions =>
  renaming.size === 0
    ? conditions
    : conditions.map((each) => substitute(each, new Map([...renaming].map(([old, name]) => [old, symbol(name)]))));

/** A condition that the values break, outright or whatever the other symbols are. */
function brokenAmong(conditions: Conditions, values: ReadonlyMap<string, Expr>): Expr | undefined {
  const bearing = conditions.filter((condition) => namesIn(condition).some((name) => values.has(name)));
  const filled = bearing.map((condition) => substitute(condition, values));
  const at = filled.findIndex((condition) => namesIn(condition).length === 0 && !holdsAt(new Valuation(), condition));
  if (at >= 0) return bearing[at];
  const open = filled.filter((condition) => namesIn(condition).length > 0);
  const conflict = open.length > 0 ? findConflict(open, prove) : undefined;
  return conflict && bearing[filled.indexOf(conflict.culprit ?? (open[0] as Expr))];
}

/** Why a value that was not proved to be the expected one is not. */
function valueFailure({ expected, tolerance, formula }: Calculation, value: Expr, number: number | undefined): Failure {
  const point = new Valuation();
  const zero = point.test(equation(value, ZERO));
  if (zero === 'undefined')
    return { status: 'refuted', explanation: `"${formula.text}" has no real, finite value at these values.` };
  const isZero = zero === true || (zero === 'close' && prove(equation(value, ZERO), []));
  const allowed = product(num(tolerance), call('abs', value));
  const within = isZero
    ? expected.value.isZero
    : point.test(relation(call('abs', difference(value, num(expected.value))), '<', allowed));
  if (within !== false || number === undefined)
    return { status: 'unproved', explanation: `"${formula.text}" could not be worked out closely enough.` };
  const error = Math.abs(1 - expected.value.toNumber() / number);
  const off = Number.isFinite(error)
    ? ` That is off by ${Number(error.toPrecision(3))}, and the relative tolerance is ${tolerance.toNumber()}.`
    : '';
  return {
    status: 'refuted',
    explanation: `"${formula.text}" comes to ${roughly(number)}, not ${expected.text}.${off}`,
    suggestion: `Write expected_value: ${roughly(number)}`,
  };
}

export function checkCalculation(calculation: Calculation, setting: Setting): void {
  const { name, formula, target, expected } = calculation;
  const { findings } = setting;
  const claim = {
    claim: `${target.name} = ${formula.text} ≈ ${expected.text}`,
    kind: 'calculation',
    entry: name,
    oneWay: false,
  } as const;
  let uses: Use[];
  try {
    uses = usesOf(calculation, setting);
  } catch (error) {
    if (!(error instanceof FormatFault)) throw error;
    if (!setting.incomplete || error.code !== 'unknown-formula') findings.fault('calculations', error);
    findings.claim(formula.at, { ...claim, status: 'malformed', conditions: [], explanation: error.message });
    return;
  }

  const inputs = new Map([...calculation.values].map(([input, size]) => [input, decimal(size)]));
  const lowered = setting.meaning.of(formula.expr) ?? { expr: formula.expr, conditions: [] };
  const value = valueIn(calculation, setting.meaning);
  const owed = owedByValue(calculation, value);
  const number = numberAt(new Valuation(), value);
  const all = new Map(inputs);
  if (!namesIn(lowered.expr).includes(target.name)) all.set(target.name, value);
  const needs = (use: Use): Conditions => [
    ...renamed(use.fact.conditions, use),
    ...lowered.conditions,
    ...setting.assumed,
  ];
  const ranked = uses
    .slice(-MOST_SIDES)
    .sort(
      (a, b) =>
        Number(a.fact.restsOn !== undefined) - Number(b.fact.restsOn !== undefined) ||
        a.fact.conditions.length - b.fact.conditions.length,
    );
  let use = ranked[0] as Use;
  const found = attempt(WORK, (): (Failure & { at?: number }) | undefined => {
    const wrong = setting.certifier.certifies([owed]) ? undefined : valueFailure(calculation, value, number);
    if (wrong) return { ...wrong, at: wrong.suggestion ? expected.at : formula.at };
    const against = againstAxioms(calculation, setting);
    if (against) return against;
    const sound = ranked.find((each) => !brokenAmong(needs(each), all));
    use = sound ?? use;
    const broken = sound ? undefined : brokenAmong(needs(use), all);
    return (
      broken && {
        status: 'refuted',
        explanation: `The formula holds only if ${labelOf(broken)}, which is not so at these values.`,
      }
    );
  });
  const { at = formula.at, ...failure } =
    found instanceof GiveUp
      ? { status: 'unproved' as const, explanation: found.why, at: undefined }
      : (found ?? { status: 'proved' as const, at: undefined });
  if (failure.status === 'proved') setting.docket.calculate(calculation, use.fact.established, use.renaming, owed);
  if (use.renaming.size > 0) {
    const pairs = [...use.renaming].map(([old, other]) => `${other} for ${old}`).join(', ');
    findings.note(formula.at, `${name} uses the formula of line ${use.fact.line} with its symbols renamed: ${pairs}.`);
  }
  const counterexample =
    failure.status === 'refuted'
      ? Object.fromEntries([...inputs].map(([input, size]) => [input, plain(size)]))
      : undefined;
  const conditions = labelsOf(renamed(use.fact.conditions, use));
  const finite = Number.isFinite(number) ? number : undefined;
  findings.claim(at, { ...claim, ...failure, conditions, counterexample, value: finite, restsOn: use.fact.restsOn });
}
