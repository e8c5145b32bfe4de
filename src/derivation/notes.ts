import { symbol } from '../expr/build.js';
import type { Expr } from '../expr/tree.js';
import { variableOf } from '../kernel/calculus/calculus.js';
import { type Derivation, equationsOf } from './model.js';
import { namesIn } from './obligations/conditions.js';
import type { Meaning } from './obligations/meaning.js';
import { callsIn, isOperator, isUnknownCall, takesSymbols } from './obligations/signatures.js';
import type { Findings } from './report.js';

/** Names the symbols that the calculus in `written`, and the equations that it gave, take to be constant. */
export function noteConstants(
  at: number,
  written: readonly Expr[],
  derived: readonly Expr[],
  meaning: Meaning,
  findings: Findings,
): void {
  const { calculus, signatures } = meaning;
  const operators = callsIn(written, isOperator);
  const frequencies = operators.flatMap(({ name, args }) => (name === 'diff' ? [] : args.slice(2))).flatMap(namesIn);
  const ofValues =
    derived.length > 0 ? callsIn(written, isUnknownCall).flatMap(({ name }) => signatures.get(name) ?? []) : [];
  for (const variable of new Set([...operators.map(variableOf), ...ofValues])) {
    const bodies = operators.filter((each) => variableOf(each) === variable).flatMap(({ args }) => args.slice(0, 1));
    const steady = [...new Set([...bodies, ...derived].flatMap(namesIn))].filter(
      (name) => !calculus.isUnknown(name) && !frequencies.includes(name) && !calculus.varies(symbol(name), variable),
    );
    if (steady.length > 0) findings.assume(at, `${steady.join(', ')}: taken not to depend on ${variable}.`);
  }
}

/** Tells how the file's calls and axioms were read. */
export function noteReadings(
  { axioms, theorems, calculations }: Derivation,
  meaning: Meaning,
  findings: Findings,
): void {
  const given = axioms.map(({ equation }) => equation);
  const formulas = [
    ...given,
    ...theorems.flatMap(({ steps }) => steps.flatMap((step) => (step ? equationsOf(step) : []))),
  ];
  for (const { at, doubts = [] } of [...formulas, ...calculations.map(({ formula }) => formula)]) {
    for (const doubt of doubts) findings.note(at, doubt);
  }
  for (const { expr, at } of formulas) {
    for (const use of callsIn([expr], isUnknownCall)) {
      const isProductLike =
        !meaning.signatures.has(use.name) || (!takesSymbols(use) && use.args.some((arg) => namesIn(arg).length > 0));
      if (isProductLike)
        findings.note(
          at,
          `${use.name}(…) is read as a function, not as a product. For a product write ${use.name}*(…).`,
        );
    }
    for (const [variable, { tied, guessed, moments }] of meaning.variations) {
      const names = [...tied].flatMap(([name, axiom]) => (axiom === expr ? name : []));
      const doubt = names.some((name) => guessed.has(name))
        ? ` If another symbol is meant, write that one as q(${variable}).`
        : '';
      if (names.length > 0) findings.note(at, `${names.join(', ')}: taken to depend on ${variable}.${doubt}`);
      if (moments.has(expr) && namesIn(expr).length + callsIn([expr], isUnknownCall).length > 1)
        findings.note(
          at,
          `Line ${findings.source.place(at).line} is taken to hold for some values of ${variable}, not for all.`,
        );
    }
  }
  for (const { expr, at } of given) noteConstants(at, [expr], [], meaning, findings);
}
