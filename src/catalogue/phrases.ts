import { existsSync, readFileSync } from 'node:fs';
import { packagePath } from '../support/package-files.js';
import type { Example } from './examples.js';
import { KINDS, termsOf } from './terms.js';

/** Written by the build: reading every phrase afresh would take a third of a cold start. */
export const PHRASE_INDEX = packagePath('dist', 'phrase-index.json');

export const phrasesOf = ({ title, request, topics }: Example): string[] => [title, request, ...topics];

let indexed: ReadonlyMap<string, string[]> | undefined;

/** The terms that a request must have to be naming a lesson by this phrase. */
export function namingTerms(phrase: string): string[] {
  indexed ??= new Map(existsSync(PHRASE_INDEX) ? JSON.parse(readFileSync(PHRASE_INDEX, 'utf8')) : []);
  const known = indexed.get(phrase);
  if (known) return known;
  const terms = termsOf(phrase);
  const bare = terms.filter((term) => !KINDS.has(term));
  return bare.length === 1 && !bare[0]?.startsWith('=') ? terms : bare;
}

export function hasInOrder(terms: readonly string[], phrase: readonly string[]): boolean {
  return terms.reduce((found, term) => found + Number(term === phrase[found]), 0) === phrase.length;
}
