import { existsSync, readdirSync, readFileSync } from 'node:fs';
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

/** Written by the build, so that a request is matched without reading every lesson. */
export const EXAMPLE_INDEX = packagePath('dist', 'example-index.json');

function readExample(name: string): Example {
  const { title, input_data, topics, concept } = JSON.parse(
    readFileSync(packagePath('examples', `${name}.json`), 'utf8'),
  );
  return { name, title, request: input_data, topics, spec: concept };
}

function withSpecOnDemand(heading: Omit<Example, 'spec'>): Example {
  let spec: MathSpec | undefined;
  return {
    ...heading,
    get spec() {
      spec ??= readExample(heading.name).spec;
      return spec;
    },
  };
}

export function listExamples(): readonly Example[] {
  loaded ??= existsSync(EXAMPLE_INDEX)
    ? (JSON.parse(readFileSync(EXAMPLE_INDEX, 'utf8')) as Omit<Example, 'spec'>[]).map(withSpecOnDemand)
    : readdirSync(packagePath('examples'))
        .filter((file) => file.endsWith('.json'))
        .sort()
        .map((file) => readExample(file.replace(/\.json$/, '')));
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
