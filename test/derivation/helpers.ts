import { type CheckOptions, checkDerivation, type DerivationReport } from '../../src/derivation/check.js';

export interface Extras extends CheckOptions {
  readonly axioms?: readonly string[];
  readonly assume?: readonly string[];
  readonly tail?: string;
}

/** A file with one theorem, whose first source and substituted equations are its axioms. */
export function fileOf(steps: string, { axioms = [], assume, tail = '' }: Extras = {}): string {
  const lines = steps.split('\n').map((line) => line.trim());
  const sources = lines.map((line) => (line.split('->')[0] ?? '').split(/[;:]/));
  const used = lines.flatMap((line, at) => (line.includes(';') ? (sources[at]?.[1] ?? []) : []));
  const all = new Set([sources[0]?.[0] ?? '', ...used, ...axioms].map((axiom) => axiom.trim()));
  return [
    'axioms:',
    ...[...all].map((axiom, at) => `  given${at}: {equation: "${axiom}"}`),
    ...(assume ? [`assume: ${JSON.stringify(assume)}`] : []),
    'theorem:',
    '  equation: |',
    ...lines.map((line) => `    ${line}`),
    tail,
  ].join('\n');
}

export const checkSteps = (steps: string, extras: Extras = {}): DerivationReport =>
  checkDerivation(fileOf(steps, extras), extras);

export function summary({ status, conditions }: DerivationReport): string {
  return status === 'proved' && conditions.length > 0 ? `proved if ${conditions.join(', ')}` : status;
}
