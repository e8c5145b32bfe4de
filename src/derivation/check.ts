import type { CallNode, Expr } from '../expr/tree.js';
import { sameTree } from '../expr/walk.js';
import type { Evidence } from '../kernel/badge.js';
import { attempt } from '../kernel/budget.js';
import { Valuation } from '../kernel/calculus/valuation.js';
import { asStepwiseError } from '../support/errors.js';
import { enforceLimit } from '../support/limits.js';
import { cleanText } from '../support/text.js';
import { checkCalculation } from './calculations.js';
import type { Axiom, Derivation, Formula } from './model.js';
import { noteReadings } from './notes.js';
import { evaluated } from './obligations/calculus-rules.js';
import { type Conditions, namesIn } from './obligations/conditions.js';
import { Docket } from './obligations/docket.js';
import { axiomLine, type Line } from './obligations/lines.js';
import { Meaning } from './obligations/meaning.js';
import { callsIn } from './obligations/signatures.js';
import { readDerivation } from './read.js';
import { type DerivationReport, Findings, uncheckedReport } from './report.js';
import { Background } from './search/background.js';
import { Certifier } from './search/certify.js';
import { Known } from './search/known.js';
import { Source } from './source.js';
import { checkTheorem, type Setting } from './steps.js';

export type { DerivationClaim, DerivationFault, DerivationReport, DerivationStatus } from './report.js';

export interface CheckOptions {
  /** The name that faults are reported under. */
  readonly file?: string;
  /** Fails a step that relies on a condition which `assume` does not state. */
  readonly strict?: boolean;
  /** A time by `performance.now()` after which no further step is begun, and `OutOfTime` is thrown. */
  readonly deadline?: number;
}

export class OutOfTime extends Error {}

const WORK = 50_000;

/** Undoes what pasting from a chat or a web page adds. Lines and columns stay as they are. */
function asTyped(text: string): string {
  const spaced = cleanText(text).replace(/[\u00a0\u202f]/g, ' ');
  return spaced.trimStart().startsWith('```') ? spaced.replace(/^```.*/gm, '') : spaced;
}

function isTrivial({ equation }: Axiom, meaning: Expr): boolean {
  if (sameTree(equation.left, equation.right)) return true;
  const truth = namesIn(equation.expr).length === 0 && attempt(WORK, () => new Valuation().test(meaning));
  return truth === true || truth === 'close';
}

class FileCheck {
  private readonly meaning: Meaning;
  private readonly known = new Known();
  private values?: CallNode[];
  /** The axiom or assumption that each lowered relation comes from. */
  private readonly origins = new Map<Expr, { formula: Formula; entry: string }>();

  constructor(
    private readonly derivation: Derivation,
    private readonly findings: Findings,
  ) {
    this.meaning = new Meaning(derivation);
    noteReadings(derivation, this.meaning, findings);
  }

  private lowered(formula: Formula, entry: string): Expr {
    const meaning = this.meaning.of(formula.expr)?.expr ?? formula.expr;
    this.origins.set(meaning, { formula, entry });
    return meaning;
  }

  private assumptions(formulas: readonly Formula[], entry: string): Conditions {
    return formulas.map((formula) => this.lowered(formula, entry));
  }

  private admit(axiom: Axiom): Expr[] {
    const { equation: written, name } = axiom;
    const meaning = this.lowered(written, name);
    if (isTrivial(axiom, meaning)) {
      const message = `The axiom "${name}" is trivial: it says nothing about any symbol.`;
      this.findings.fault('file', { code: 'trivial-axiom', message, at: written.at });
    }
    const established = axiomLine(axiom, this.meaning);
    const { conditions, presupposed } = established;
    const atPoints = this.atPoints(established);
    for (const each of [...conditions, ...atPoints]) this.origins.set(each, { formula: written, entry: name });
    this.assumptions(axiom.assume, name);
    const { line } = this.findings.source.place(written.at);
    this.known.add({ written, meaning, established, line, conditions, presupposed, hypotheses: [], parents: [] });
    return [meaning, ...conditions, ...atPoints];
  }

  /** What a law says at each number at which the axioms give a value, if it is defined there. */
  private atPoints(law: Line): Expr[] {
    const { meaning, derivation } = this;
    this.values ??= callsIn(
      derivation.axioms.map(({ equation }) => equation.expr),
      (name) => meaning.signatures.get(name)?.length === 1,
    );
    return this.values.flatMap(({ name, args: [point] }) => {
      const [variable = ''] = meaning.signatures.get(name) ?? [];
      if (!point || namesIn(point).length > 0 || !namesIn(law.equation).includes(name)) return [];
      const there = evaluated(law, variable, point, meaning);
      const isDefined = there?.needs.every((need) => namesIn(need).length > 0 || new Valuation().test(need) === true);
      return there && isDefined ? there.equation : [];
    });
  }

  private contradiction(relations: readonly Expr[], culprit: Expr | undefined): void {
    const blamed = culprit ?? relations.at(-1);
    const origin = blamed && this.origins.get(blamed);
    if (!origin) return;
    const lines = relations.flatMap((other) => (other === blamed ? [] : (this.origins.get(other)?.formula.at ?? [])));
    const numbers = [...new Set(lines.map((at) => this.findings.source.place(at).line))];
    const shown = numbers.slice(0, 8).join(', ') + (numbers.length > 8 ? ', …' : '');
    const { formula, entry } = origin;
    const explanation =
      numbers.length === 0
        ? `No real values satisfy "${formula.text}".`
        : `"${formula.text}" contradicts what is given on line${numbers.length > 1 ? 's' : ''} ${shown}.`;
    this.findings.claim(formula.at, {
      claim: formula.text,
      kind: 'axiom',
      entry,
      status: 'refuted',
      conditions: [],
      oneWay: false,
      explanation,
    });
  }

  run({ strict = false, deadline = Infinity }: CheckOptions): Evidence {
    const { derivation, findings, meaning, known } = this;
    const tick = (): void => {
      if (performance.now() > deadline) throw new OutOfTime();
    };
    const assumed = this.assumptions(derivation.assume, 'assume');
    const background = new Background([...derivation.axioms.flatMap((axiom) => this.admit(axiom)), ...assumed], tick);
    for (const { conflict, relations } of background.conflicts) this.contradiction(relations, conflict.culprit);
    for (const { formula } of background.rounded.flatMap((axiom) => this.origins.get(axiom) ?? [])) {
      findings.note(formula.at, `The numbers in the other axioms satisfy "${formula.text}" only to within rounding.`);
    }
    const setting: Setting = {
      findings,
      meaning,
      known,
      background,
      axioms: known.facts.map(({ established }) => established),
      constants: new Map(),
      docket: new Docket(derivation, meaning),
      certifier: new Certifier(),
      assumed,
      strict,
      incomplete: derivation.incomplete,
      tick,
    };
    for (const theorem of derivation.theorems) {
      const local = this.assumptions(theorem.assume, theorem.name);
      const state = background.admits(local);
      if (state.kind === 'conflict')
        this.contradiction(
          state.relations,
          local.find((each) => each === state.conflict.culprit),
        );
      checkTheorem(theorem, state.kind === 'conflict' ? [] : local, setting);
    }
    for (const calculation of derivation.calculations) {
      tick();
      checkCalculation(calculation, setting);
    }
    return { obligations: setting.docket.obligations, proofs: setting.certifier.proofs };
  }
}

export interface Examined {
  readonly report: DerivationReport;
  readonly derivation?: Derivation;
  readonly evidence?: Evidence;
  /** What its calculus takes for granted, in words. */
  readonly assumed?: readonly string[];
}

/** The derivation as read, if it could be, with the report on it. */
export function examineDerivation(text: string, options: CheckOptions = {}): Examined {
  try {
    enforceLimit('yaml', Buffer.byteLength(text));
  } catch (error) {
    const { code, message } = asStepwiseError(error);
    return { report: uncheckedReport(options.file, code, message) };
  }
  const findings = new Findings(new Source(asTyped(text)), options.file);
  const derivation = readDerivation(findings);
  const evidence = derivation && new FileCheck(derivation, findings).run(options);
  return { report: findings.report(evidence), derivation, evidence, assumed: [...findings.assumed] };
}

/** Checks a derivation written in YAML. Whatever is wrong with the text is in the report. */
export const checkDerivation = (text: string, options: CheckOptions = {}): DerivationReport =>
  examineDerivation(text, options).report;
