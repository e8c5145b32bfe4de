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
const wordsOf = (text: string): string[] =>
  text
    .toLowerCase()
    .replace(/['’]s?\b/g, '')
    .match(/[\p{L}\p{N}]+|[^\s\p{P}]/gu) ?? [];

/** They may be said of any topic. */
const UNTELLING = new Set(
  [
    ...wordSet(`a an the and or of in on to for with by from at as is are be do does it its their i you we me how what when
    can using use find calculate work out solve draw make construct create sketch write read identify tell know get
    explain show teach introduce intro introduction understand lesson example worked visual basic basics simple practice
    review revise revision recap method problem question look like happen between given some about why if
    whether something effect have`),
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

/** With one of these, the words round a topic's name make it another topic, or a claim. */
const TELLING = /\b(?:not|no|never|always|every|all|without|only|than|inverse|converse)\b|n['’]t\b|\d/i;
const MOST_LEFT_OVER = 2;

/** How many words a name needs, or 0 if one is missing, and which telling words it leaves. */
function wordsMatched(name: string, typed: readonly string[]): { size: number; left: string[] } {
  const said = typed.map(stem);
  const groups = name.split(' ').map((group) => ({
    isNeeded: !group.endsWith('?'),
    stems: group.replace('?', '').split('|').map(stem),
  }));
  const own = said.filter((word) => groups.some(({ stems }) => stems.includes(word)));
  const needed = groups.filter(({ isNeeded }) => isNeeded);
  const left = typed.filter((word) => !own.includes(stem(word)) && !UNTELLING.has(stem(word)));
  return { size: needed.every(({ stems }) => stems.some((word) => said.includes(word))) ? needed.length : 0, left };
}

/**
 * The problem to work for a request that names a topic. A "why" takes only a name that has one. A word or two more are
 * allowed if the lesson on the problem `covers` them.
 */
export function workedExampleOn(
  request: string,
  covers: (problem: string, words: string) => boolean,
): string | undefined {
  if (LACKS_ITS_MATHS.test(request) || /\b(?:prove|proof)\b/i.test(request)) return undefined;
  const said = wordsOf(
    request
      .replace(/\b(?:how come|derive|derivation)\b/i, 'why')
      .replace(/(?<=\b(?:does|do)\b.*)\bmean\b(?! (?:of|absolute|and))/i, ''),
  );
  const fits = workedExamples().flatMap(({ names, problem }) =>
    names
      .filter((name) => !said.includes('why') || name.startsWith('why'))
      .map((name) => ({ problem, ...wordsMatched(name, said) })),
  );
  const most = TELLING.test(request) ? 0 : MOST_LEFT_OVER;
  return fits
    .filter(({ size, left }) => size > 0 && left.length <= Math.min(most, size))
    .sort((a, b) => a.left.length - b.left.length || b.size - a.size)
    .slice(0, 3)
    .find(({ problem, left }) => left.length === 0 || covers(problem, left.join(' ')))?.problem;
}
