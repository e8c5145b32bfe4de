import { badgeFor, type Evidence } from '../kernel/badge.js';
import type { Fault } from '../support/errors.js';
import type { FormatFault } from './model.js';
import { type Place, Source } from './source.js';

export type DerivationStatus = 'proved' | 'refuted' | 'unproved' | 'malformed';
export type Section = 'file' | 'steps' | 'calculations';

/** A broken rule of the format, or a file that could not be read. */
export interface DerivationFault extends Fault, Place {
  readonly section: Section;
}

/** A step, a calculation, or an axiom or assumption that cannot hold. */
export interface DerivationClaim extends Place {
  readonly claim: string;
  readonly kind: 'axiom' | 'step' | 'calculation';
  /** The name of the axiom, theorem or calculation that it belongs to. */
  readonly entry: string;
  readonly status: DerivationStatus;
  /** What it relies on, with all that it inherits from the steps before it. */
  readonly conditions: readonly string[];
  /** The result was not shown to give the source back. */
  readonly oneWay: boolean;
  readonly counterexample?: Readonly<Record<string, string>>;
  readonly explanation?: string;
  readonly suggestion?: string;
  readonly excerpt?: string;
  /** The line of a failed step that this one builds on. */
  readonly restsOn?: number;
  /** What a calculation comes to. */
  readonly value?: number;
}

export interface DerivationNote extends Place {
  readonly message: string;
}

export interface DerivationReport {
  readonly file?: string;
  readonly status: DerivationStatus;
  /** One line: "Math proofs are valid", or the first error. */
  readonly verdict: string;
  readonly claims: readonly DerivationClaim[];
  readonly faults: readonly DerivationFault[];
  readonly conditions: readonly string[];
  /** Readings that the author may not expect. */
  readonly notes: readonly DerivationNote[];
}

export const VALID = 'Math proofs are valid';

const PREFIXES: Readonly<Record<Section, string>> = {
  file: 'Error! YAML file is invalid:',
  steps: 'Error! Math proofs are invalid:',
  calculations: 'Error! Calculations are invalid:',
};
const SECTION_ORDER: readonly Section[] = ['file', 'steps', 'calculations'];
const SECTION_OF = { axiom: 'file', step: 'steps', calculation: 'calculations' } as const;

function verdictOf(claims: readonly DerivationClaim[], faults: readonly DerivationFault[]): string {
  const failed = claims
    .filter(({ status }) => status === 'refuted' || status === 'unproved')
    .map(({ kind, line, explanation = '' }) => ({ section: SECTION_OF[kind], line, message: explanation }));
  const [first] = [...faults, ...failed].sort(
    (a, b) => SECTION_ORDER.indexOf(a.section) - SECTION_ORDER.indexOf(b.section) || a.line - b.line,
  );
  const { section = 'steps', line = 1, message = 'Not all that it rests on has a proof.' } = first ?? {};
  return `${PREFIXES[section]} line ${line}: ${message}`;
}

function statusOf(
  claims: readonly DerivationClaim[],
  faults: readonly DerivationFault[],
  evidence?: Evidence,
): DerivationStatus {
  if (faults.some(({ section }) => section === 'file')) return 'malformed';
  if (claims.some(({ status }) => status === 'refuted')) return 'refuted';
  if (faults.length > 0 || !evidence) return 'malformed';
  return badgeFor(
    evidence,
    claims.map(({ status }) => (status === 'malformed' ? 'unproved' : status)),
  );
}

/** Gathers what is found in one file. */
export class Findings {
  readonly claims: DerivationClaim[] = [];
  readonly faults: DerivationFault[] = [];
  private readonly notes = new Map<string, DerivationNote>();
  readonly conditions = new Set<string>();
  readonly assumed = new Set<string>();

  constructor(
    readonly source: Source,
    private readonly file?: string,
  ) {}

  fault(section: Section, { code, message, at, fix }: Pick<FormatFault, 'code' | 'message' | 'at' | 'fix'>): void {
    const { line, column } = this.source.place(at);
    const path = `${this.file ?? '<text>'}:${line}:${column}`;
    const excerpt = this.source.text === '' ? {} : { excerpt: this.source.excerpt(at) };
    this.faults.push({ code, path, section, line, column, message, ...excerpt, ...(fix ? { fix } : {}) });
  }

  /** `caret` is the offset that the excerpt of a failure points at. */
  claim(at: number, claim: Omit<DerivationClaim, 'line' | 'column'>, caret = at): void {
    const excerpt = claim.status === 'proved' ? undefined : this.source.excerpt(caret);
    const fields = Object.entries({ ...claim, ...this.source.place(at), excerpt });
    this.claims.push(
      Object.fromEntries(fields.filter(([, value]) => value !== undefined)) as unknown as DerivationClaim,
    );
  }

  /** A note is made once, at the first place that it concerns. */
  note(at: number, message: string): void {
    if (!this.notes.has(message)) this.notes.set(message, { ...this.source.place(at), message });
  }

  /** A note on something that the verdict rests on. */
  assume(at: number, message: string): void {
    this.note(at, message);
    this.assumed.add(message);
  }

  report(evidence?: Evidence): DerivationReport {
    const { file, claims, notes } = this;
    const faults = this.faults.toSorted((a, b) => a.line - b.line || a.column - b.column);
    const status = statusOf(claims, faults, evidence);
    return {
      ...(file === undefined ? {} : { file }),
      status,
      verdict: status === 'proved' ? VALID : verdictOf(claims, faults),
      claims,
      faults,
      conditions: [...this.conditions],
      notes: [...notes.values()],
    };
  }
}

/** The report on a file that was never checked. `code` is that of the error that stopped it. */
export function uncheckedReport(file: string | undefined, code: string, message: string): DerivationReport {
  const findings = new Findings(new Source(''), file);
  findings.fault('file', { code, message, at: 0 });
  const report = findings.report();
  if (code !== 'timeout' && code !== 'internal') return report;
  return { ...report, status: 'unproved', verdict: `${PREFIXES.steps} line 1: ${message}` };
}
