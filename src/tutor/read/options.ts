// Multiple choice: the options at the end of a question, and the questions that ask to test each of them.
import type { Expr } from '../../expr/tree.js';
import type { Option } from '../problem/fields.js';
import { measured } from './amounts.js';
import { maths } from './maths/index.js';
import { anyOf, Input, maybe, type Parser, several } from './parser.js';
import { lexicon, say } from './pattern.js';
import { type Token, tokenise } from './tokens.js';

export interface Choice {
  readonly label: string;
  readonly tokens: readonly Token[];
}

const FEWEST_OPTIONS = 3;
const SERIES = ['abcde', '12345'];

/** Where the label `(A)`, `A)` or `A.` that starts here ends. Numbers count only in brackets. */
function labelEnd(tokens: readonly Token[], at: number, name: string): number | undefined {
  const isBracketed = tokens[at]?.text === '(';
  const [mark, closer, next] = tokens.slice(at + Number(isBracketed), at + 4);
  const isClosed = closer?.text === ')' || (closer?.text === '.' && !isBracketed);
  const fits =
    tokens[at]?.gap &&
    mark?.text === name &&
    isClosed &&
    closer?.gap === '' &&
    next?.gap &&
    (isBracketed || mark.kind !== 'number');
  return fits ? at + 2 + Number(isBracketed) : undefined;
}

/** A question as its stem and its options, which must be labelled in order from the first. */
export function choicesIn(tokens: readonly Token[]): { stem: readonly Token[]; choices: Choice[] } | undefined {
  for (const names of tokens.some(({ text }) => text === ')' || text === '.') ? SERIES : []) {
    const first = tokens.findLastIndex((_, at) => labelEnd(tokens, at, names.charAt(0)));
    const labels: [from: number, to: number][] = [];
    for (let at = first; first > 0 && at < tokens.length; at++) {
      const end = labelEnd(tokens, at, names.charAt(labels.length));
      if (end) labels.push([at, end]);
    }
    if (labels.length < FEWEST_OPTIONS) continue;
    const choices = labels.map(([, to], at) => {
      const own = tokens.slice(to, labels[at + 1]?.[0]);
      return {
        label: names.charAt(at).toUpperCase(),
        tokens: own.slice(0, own.findLastIndex(({ text }) => !/^[,;.]$/.test(text)) + 1),
      };
    });
    return { stem: tokens.slice(0, first), choices };
  }
  return undefined;
}

const value: Parser<Expr> = anyOf(
  maths,
  measured.map((amount) => amount.value),
);
const meaning = anyOf<Omit<Option, 'label'>>(
  lexicon({
    none: '[there is|are] no [real] solution~|root~',
    all: '(all real numbers | infinitely many [solutions])',
    one: '[exactly] one solution',
    other: 'none of (these | the above)',
  }).map((says) => ({ says })),
  say`[{] ${several(value, say`(, [and] | and | or)`)} [}] [[,] only]`.as((values) => ({ values })),
);

/** An option that cannot be read has only its label. */
export function optionOf({ label, tokens }: Choice): Option {
  const input = new Input(tokens);
  const [read] = meaning.at(input, 0).filter(({ end }) => end === tokens.length);
  return { label, span: input.spanOf(0, tokens.length), ...read?.value };
}

/** "Which of the following expressions". */
export const which = say`which [one] [of (the following | these)] [value~ | number~ | point~ | ordered pair~ | expression~ | binomial~ | equation~ | inequality|inequalities] ${maybe(say`of x|y|n|t`)}`;
const testing = say`${which} ${maybe(say`is`)}`.where((_, { input: { tokens }, to }) => {
  const next = tokens.slice(to, to + 4).map(({ text }) => text);
  return /^(?:(?:an?|one) (?:solution|root|factor|zero)|satisfies|lies on|on |in the solution set|makes)/.test(
    next.join(' '),
  );
});

/** For "which is a solution of …": the same question, asked of one option. */
export function askedOf(stem: readonly Token[], { tokens }: Choice): Token[] | undefined {
  const [opening] = testing.at(new Input(stem), 0);
  const span = stem[0]?.span ?? [0, 0];
  const words = (text: string): Token[] => tokenise(text).map((token) => ({ ...token, span, gap: ' ' }));
  if (!opening) return undefined;
  const rest = stem.slice(opening.end);
  const isFactor = rest.slice(0, 2).some(({ text }) => text === 'factor');
  const subject = rest.findIndex(
    ({ text }) =>
      !/^(?:an?|one|solution|root|factor|zero|satisfies|lies|on|in|the|set|of|to|for|makes|line|graph)$/.test(text),
  );
  const test = rest[1]?.text === 'zero' ? 'zero' : isFactor ? 'factor' : 'solution';
  return [...words('is'), ...tokens, ...words(`a ${test} of`), ...rest.slice(subject)];
}
