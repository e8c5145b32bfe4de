import { and, call, decimal, iff, implies, product, quotient, relation, symbol } from '../expr/build.js';
import { parse } from '../expr/parse.js';
import { Rational } from '../expr/rational.js';
import type { Expr } from '../expr/tree.js';
import { childrenOf, substitute, transform } from '../expr/walk.js';
import { exactValue } from '../kernel/exact.js';
import { type CheckedClaim, type ClaimReport, checkLesson, type Lesson } from '../spec/lesson.js';
import type { MathSpec } from '../spec/schema.js';
import { StepwiseError } from '../support/errors.js';
import { type DerivationClaim, examineDerivation } from './check.js';
import { describeDerivation } from './describe.js';
import type { Calculation, Step } from './model.js';

/** The part of the derivation that one step of a lesson shows. Steps run from the first index up to the second. */
export interface Shown {
  readonly axioms?: boolean;
  readonly steps?: readonly [number, number];
  readonly calculation?: number;
}

export type DerivationSpec = MathSpec & { derivation: { yaml: string; shows?: readonly (Shown | null)[] } };

const MOST_GOALS = 3;
const TRANSFORMS = new Map(Object.entries({ laplace_transform: 'ℒ', fourier_transform: 'ℱ' }));

/** Derivatives and transforms in their textbook notation. */
const typeset = (expr: Expr): Expr =>
  transform(expr, (node) => {
    const [body, variable, ...more] = childrenOf(node);
    if (node.kind !== 'call' || !body || !variable) return node;
    const [d, name] = [symbol('d'), TRANSFORMS.get(node.name)];
    if (name) return call(name, body);
    return node.name === 'diff' && more.length === 0 ? product(quotient(d, product(d, variable)), body) : node;
  });

function shownAs(expr: Expr, { claim, status, conditions, explanation }: DerivationClaim): CheckedClaim {
  return { claim, expr: typeset(expr), status: status === 'malformed' ? 'unproved' : status, conditions, explanation };
}

function linesOf({ source, using, suffix, result }: Step, claim: DerivationClaim): CheckedClaim[] {
  if (suffix) return [shownAs(source.expr, claim), shownAs(result.expr, claim)];
  const link = claim.oneWay || using ? implies : iff;
  return [shownAs(link(using ? and(source.expr, using.expr) : source.expr, result.expr), claim)];
}

function workedOut({ target, formula, values }: Calculation, claim: DerivationClaim): CheckedClaim[] {
  const filled = substitute(formula.expr, new Map([...values].map(([name, value]) => [name, decimal(value)])));
  const spelled = transform(filled, (node) => (node.kind === 'product' ? { ...node, style: 'dot' } : node));
  const lines = [relation(symbol(target.name), '=', formula.expr), relation(formula.expr, '=', spelled)];
  if (claim.value !== undefined) {
    const rounded = Rational.fromNumber(Number(claim.value.toPrecision(6)));
    lines.push(relation(spelled, exactValue(filled)?.equals(rounded) ? '=' : '≈', decimal(rounded)));
  }
  return lines.map((line) => shownAs(line, claim));
}

/** Checks a lesson that holds a derivation. Its maths and its status come from the YAML, and from nothing stored. */
export function checkDerivationLesson(spec: MathSpec): Lesson {
  const { yaml, shows } = (spec as Partial<DerivationSpec>).derivation ?? {};
  if (typeof yaml !== 'string')
    throw new StepwiseError('bad-spec', 'derivation.yaml must hold the text of a derivation.');
  const { report, derivation, evidence, assumed = [] } = examineDerivation(yaml);
  if (!derivation || !evidence || report.status === 'malformed')
    throw new StepwiseError('malformed', describeDerivation(report), { report });

  const paired = <Part>(parts: readonly Part[], kind: string): [Part, DerivationClaim][] =>
    report.claims
      .filter((claim) => claim.kind === kind)
      .flatMap((claim, at): [Part, DerivationClaim][] => (parts[at] ? [[parts[at], claim]] : []));
  const steps = paired(
    derivation.theorems.flatMap((theorem) => theorem.steps.flatMap((step) => step ?? [])),
    'step',
  );
  const calculations = paired(derivation.calculations, 'calculation');
  const given = derivation.axioms.map(
    ({ equation }): CheckedClaim => ({
      claim: equation.text,
      expr: typeset(equation.expr),
      status: 'proved',
      conditions: [],
    }),
  );
  const claimsFor = (shown: Shown | null | undefined): CheckedClaim[] => {
    const [from = 0, to = 0] = Array.isArray(shown?.steps) ? shown.steps : [];
    const calculation = typeof shown?.calculation === 'number' ? calculations[shown.calculation] : undefined;
    return [
      ...(shown?.axioms ? given : []),
      ...steps.slice(from, to).flatMap((pair) => linesOf(...pair)),
      ...(calculation ? workedOut(...calculation) : []),
    ];
  };

  const results = steps.filter(([step]) => derivation.theorems.some((theorem) => theorem.steps.at(-1) === step));
  const goals =
    results.length > 0
      ? results.map(([step, claim]) => shownAs(step.result.expr, claim))
      : calculations.flatMap((pair) => workedOut(...pair).slice(0, 1));
  const claims = report.claims.map(
    ({ claim, status, line, conditions, counterexample, explanation }): ClaimReport => ({
      claim,
      status: status === 'malformed' ? 'unproved' : status,
      path: `derivation.yaml:${line}`,
      role: 'step',
      conditions,
      counterexample,
      explanation,
    }),
  );
  const reasons = [
    ...(report.status === 'proved' ? [] : [report.verdict]),
    ...(goals.length > 0 ? [] : ['The derivation has only axioms.']),
  ];
  const base = checkLesson(spec, { ...evidence, claims, reasons });
  return {
    ...base,
    report: {
      ...base.report,
      granted: [...base.report.granted, ...given.map(({ claim }) => `the axiom ${claim}`), ...assumed],
      assumed: [...given.map(({ claim }) => claim), ...(base.report.assumed ?? [])],
    },
    formulas: [...given.map(({ expr }) => expr), ...base.formulas],
    goal: [...goals.slice(-MOST_GOALS).map((goal) => ({ ...goal, conditions: [] })), ...base.goal],
    assume: [...report.conditions.map((condition) => typeset(parse(condition, { words: true }))), ...base.assume],
    steps: base.steps.map((step, at) => ({
      ...step,
      claims: [...claimsFor(Array.isArray(shows) ? shows[at] : undefined), ...step.claims],
    })),
  };
}
