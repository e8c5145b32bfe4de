import { readdirSync, readFileSync } from 'node:fs';
import type { MathSpec } from '../spec/schema.js';
import { packagePath } from '../support/package-files.js';

/** A built-in lesson. */
export interface Example {
  /** Its file name without the ending, such as `002-pythagorean-theorem`. */
  readonly name: string;
  readonly title: string;
  /** A request that finds it. */
  readonly request: string;
  /** The phrases and formulas that name exactly this lesson. */
  readonly topics: readonly string[];
  readonly spec: MathSpec;
}

let loaded: readonly Example[] | undefined;

function readExample(file: string): Example {
  const { title, input_data, topics, concept } = JSON.parse(readFileSync(packagePath('examples', file), 'utf8'));
  return { name: file.replace(/\.json$/, ''), title, request: input_data, topics, spec: concept };
}

export function listExamples(): readonly Example[] {
  loaded ??= readdirSync(packagePath('examples'))
    .filter((file) => file.endsWith('.json'))
    .sort()
    .map(readExample);
  return loaded;
}

/** The example with this name, with or without its number, or with this number alone. */
export function exampleNamed(reference: string): Example | undefined {
  const wanted = reference.toLowerCase().replace(/\.json$/, '');
  return listExamples().find(({ name }) => [name, name.slice(4), name.slice(0, 3)].includes(wanted.padStart(3, '0')));
}

/** A copy of the example's MathSpec that its caller may change. */
export const specOf = (example: Example, source?: MathSpec['source']): MathSpec => ({
  formatVersion: 1,
  ...structuredClone(example.spec),
  source: source ?? { mode: 'Text', data: example.request },
  author: 'catalogue',
});
