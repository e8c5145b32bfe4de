import { FUNCTIONS } from '../../expr/functions.js';
import type { DiagramKind } from '../diagram.js';
import { DIAGRAMS } from '../diagrams/index.js';
import { NUMBER_TESTS } from '../statements.js';
import { CONSTRUCTIONS, SOLIDS } from './constructions.js';
import { GRAPH } from './graph.js';
import { MEASURES, RELATIONS } from './measures.js';
import { COPIES, MOTIONS, type Movement } from './motions.js';
import type { Word } from './word.js';

/** Other names that authors reach for. */
const SYNONYMS = new Map(
  Object.entries({
    distance: 'length',
    circumference: 'perimeter',
    gradient: 'slope',
    vector: 'arrow',
    intersect: 'intersection',
    circumcentre: 'circumcenter',
    incentre: 'incenter',
    orthocentre: 'orthocenter',
    angleBisector: 'bisector',
    translate: 'slide',
    rotate: 'turn',
    reflect: 'flip',
    dilate: 'scale',
  }),
);

const byName = <Entry extends { name: string }>(entries: readonly Entry[]): Map<string, Entry> =>
  new Map(entries.map((entry) => [entry.name, entry]));

const WORDS = byName([...CONSTRUCTIONS, GRAPH, ...SOLIDS, ...COPIES, ...MEASURES, ...RELATIONS]);
const OTHER_ALGEBRA = ['sum', 'count', 'probability', 'ratio', 'through', 'plusminus'];

export const usualName = (name: string): string => SYNONYMS.get(name) ?? name;
export const wordNamed = (name: string): Word | undefined => WORDS.get(usualName(name));
export const motionNamed = (name: string): Word<Movement> | undefined =>
  MOTIONS.find((word) => word.name === usualName(name));
export const diagramNamed = (name: string): DiagramKind | undefined => DIAGRAMS.find((kind) => kind.name === name);

/** Whether the kernel knows this call without a scene. */
export const isAlgebra = (name: string): boolean =>
  FUNCTIONS.has(name) || NUMBER_TESTS.has(name) || OTHER_ALGEBRA.includes(name) || /^[fgh]$/.test(name);

export const everyCallable = (): string[] => [
  ...WORDS.keys(),
  ...DIAGRAMS.map(({ name }) => name),
  ...FUNCTIONS.keys(),
  ...NUMBER_TESTS,
  ...OTHER_ALGEBRA,
];
