import { StepwiseError } from './errors.js';

const MB = 1024 * 1024;

const LIMITS = {
  problemText: { most: 20_000, what: 'The problem text', unit: 'characters' },
  workingLines: { most: 200, what: 'The working', unit: 'lines' },
  workingLine: { most: 2_000, what: 'A line of the working', unit: 'characters' },
  expression: { most: 10_000, what: 'The expression', unit: 'characters' },
  nesting: { most: 200, what: 'The nesting of the expression', unit: 'levels' },
  markupNesting: { most: 500, what: 'The nesting of its tags or braces', unit: 'levels' },
  unpacked: { most: 50 * MB, what: 'Its unpacked text', unit: 'bytes' },
  reading: { most: 100_000, what: 'The reading', unit: 'characters' },
  spec: { most: 2 * MB, what: 'The MathSpec', unit: 'bytes' },
  steps: { most: 100, what: 'The lesson', unit: 'steps' },
  objects: { most: 2_000, what: 'The scene', unit: 'objects' },
  claims: { most: 5_000, what: 'The lesson', unit: 'claims' },
  shownMaths: { most: 10_000, what: 'The text of the lesson', unit: 'comparisons and live numbers' },
  assumptions: { most: 100, what: 'The lesson', unit: 'assumptions' },
  values: { most: 1_000, what: 'The answer', unit: 'values' },
  yaml: { most: 5 * MB, what: 'The YAML file', unit: 'bytes' },
  image: { most: 14 * MB, what: 'The image', unit: 'bytes' },
  webPage: { most: 10 * MB, what: 'The web page', unit: 'bytes' },
  bundle: { most: 30 * MB, what: 'The bundle', unit: 'bytes' },
  document: { most: 200 * MB, what: 'The document', unit: 'bytes' },
} as const;

export type Limit = keyof typeof LIMITS;

export const limitOf = (limit: Limit): number => LIMITS[limit].most;

/** Refuses input that is past a limit, naming the limit. */
export function enforceLimit(limit: Limit, size: number): void {
  const { most, what, unit } = LIMITS[limit];
  if (size <= most) return;
  const amount = unit === 'bytes' ? `${most / MB} MB` : `${most.toLocaleString('en-US')} ${unit}`;
  throw new StepwiseError('limit-exceeded', `${what} is past the limit of ${amount}.`);
}

/** No single problem has more characters. */
export const LONGEST_PROBLEM = 2000;
