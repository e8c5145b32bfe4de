// A topic with no numbers, such as "two-step equations", is taught by a worked example.
import { wordSet } from '../../support/text.js';
import { ALGEBRA } from './algebra.js';
import { GEOMETRY } from './geometry.js';
import { NUMBER } from './number.js';
import { STATISTICS } from './statistics.js';

export interface WorkedExample {
  readonly problem: string;
  /** Each is a list of words in any order: `a|b` is either, and `a?` may be left out. */
  readonly names: readonly string[];
}

const SAME_WORDS = new Map(
  `factor: factorise factorize factorising factorizing factorisation factorization
  percent: percentage percentages
  slope: gradient gradients
  exponent: index indices power powers
  bracket: parentheses parenthesis
  add: addition
  subtract: subtraction
  multiply: multiplication multiplied
  divide: division
  gcf: hcf gcd
  trig: trigonometry trigonometric
  trapezoid: trapezium trapeziums
  centre: center
  variable: unknown unknowns letters
  convert: conversion conversions
  formula: formulae
  plot: plotting
  one: 1
  two: 2
  three: 3`
    .split(/\n\s*/)
    .flatMap((row) => {
      const [meant = '', ...forms] = row.split(/:? /);
      return forms.map((form) => [form, meant] as const);
    }),
);
const stem = (word: string): string =>
  (SAME_WORDS.get(word) ?? word)
    .replace(/(?<=..)ies$/, 'y')
    .replace(/(?<=..[^su])s$/, '')
    .replace(/(?<=...)(?:ing|ed|e)$/, '');
const stemsOf = (text: string): string[] =>
  (
    text
      .toLowerCase()
      .replace(/['’]s?\b/g, '')
      .match(/[\p{L}\p{N}]+|[^\s\p{P}]/gu) ?? []
  ).map(stem);

/** They may be said of any topic. */
const UNTELLING = new Set(
  [
    ...wordSet(`a an the and or of in on to for with by from at as is are be do does it its their i you we me how what when
    can using use find calculate work out solve draw make construct create sketch write read identify tell know get
    explain show teach introduce intro introduction understand lesson example worked visual basic basics simple practice
    review revise revision recap method problem question mean meaning look like happen between given some about why if
    whether something`),
  ].map(stem),
);
/** "Solve the equation" is an exercise whose maths is missing. */
const LACKS_ITS_MATHS =
  /^(?:find|solve|simplify|expand|factor|factori[sz]e|evaluate|calculate|work out|compute|round|convert|add|subtract|multiply|divide|order|estimate|use|write|determine|translate|identify|complete)\b|\b(?:each|this|these|following|below|above|shown)\b|^(?:graph|plot|what is the (?!rule|formula|difference))/i;

export const workedExamples = (): WorkedExample[] =>
  [NUMBER, ALGEBRA, GEOMETRY, STATISTICS].flatMap((table) =>
    table
      .trim()
      .split('\n')
      .map((row) => {
        const [names = '', problem = ''] = row.split(' => ');
        return { names: names.split(', '), problem };
      }),
  );

/** How many of the words a name accounts for, or 0 if it leaves one that tells. */
function wordsMatched(name: string, said: readonly string[]): number {
  const groups = name.split(' ').map((group) => ({
    isNeeded: !group.endsWith('?'),
    stems: group.replace('?', '').split('|').map(stem),
  }));
  const own = said.filter((word) => groups.some(({ stems }) => stems.includes(word)));
  const needed = groups.filter(({ isNeeded }) => isNeeded);
  const isWhole = said.every((word) => own.includes(word) || UNTELLING.has(word));
  return isWhole && needed.every(({ stems }) => stems.some((word) => said.includes(word))) ? needed.length : 0;
}

/** The problem to work for a request that names a topic and says no more. A "why" takes only a name that has one. */
export function workedExampleOn(request: string): string | undefined {
  if (LACKS_ITS_MATHS.test(request) || /\b(?:prove|proof)\b/i.test(request)) return undefined;
  const said = stemsOf(request.replace(/\b(?:how come|derive|derivation)\b/i, 'why'));
  const fits = workedExamples().flatMap(({ names, problem }) =>
    names
      .filter((name) => !said.includes('why') || name.startsWith('why'))
      .map((name) => ({ problem, size: wordsMatched(name, said) })),
  );
  return fits.filter(({ size }) => size > 0).sort((a, b) => b.size - a.size)[0]?.problem;
}
