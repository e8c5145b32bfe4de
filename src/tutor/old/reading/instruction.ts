// A second reading, for a request that no topic took: one piece of maths, and phrases in any order around it.
import type { Expr } from '../../../expr/tree.js';
import { symbolsOf } from '../../../expr/walk.js';
import type { Demand, Method, Request, Verb } from '../request.js';
import { isStatement } from '../wording.js';
import { readCommand } from './command.js';
import { METHODS } from './demands.js';
import { englishIn } from './english.js';
import { IDLE_WORDS, type Meaning, PHRASES } from './instruction-phrases.js';
import { ambiguities } from './maths.js';
import { withReachSettled } from './reach.js';
import { trimPunctuation } from './tidy.js';

const SIGN = '[-+*/=<>≤≥×÷^·]';
const [ENDS_IN_SIGN, STARTS_WITH_SIGN] = [new RegExp(`${SIGN}$`), new RegExp(`^(?:-$|(?!-)${SIGN})`)];

/** The maths, and the words around it with `¦` in its place. */
function parted(text: string): { body: string; words: string } | undefined {
  const tokens = text.replace(/(?<=[a-z]{2}):(?=\S)/gi, ': ').split(' ');
  const isMaths = (token: string, at: number): boolean =>
    /^[\p{L}'-]*\p{L}[.,:;?!]*$/u.test(token)
      ? englishIn(token).length === 0 &&
        (/^-?\w-\w\b/.test(token) ||
          ENDS_IN_SIGN.test(tokens[at - 1] ?? '') ||
          STARTS_WITH_SIGN.test(tokens[at + 1] ?? ''))
      : true;
  const [from, to] = [tokens.findIndex(isMaths), tokens.findLastIndex(isMaths) + 1];
  const body = trimPunctuation(tokens.slice(from, to).join(' '));
  // A dash that stands alone after words may be punctuation.
  if (from < 0 || /^- /.test(body) || (/^[a-z] - /i.test(body) && /^(?:for|find)$/i.test(tokens[from - 1] ?? '')))
    return undefined;
  return { body, words: [...tokens.slice(0, from), '¦', ...tokens.slice(to)].join(' ') };
}

interface Heard extends Meaning {
  readonly phrase: string;
  readonly letter?: string;
}

let compiled: (readonly [RegExp, Meaning])[] | undefined;

/** The phrases of an instruction. Undefined if a word is left that might mean something. */
function phrasesIn(words: string): Heard[] | undefined {
  const methods = Object.entries(METHODS).map(([method, name]) => [name, { method: method as Method }] as const);
  // "Complete the square" and "graph" are verbs before they are methods, but "difference of squares" is no difference.
  const isVerbToo = ([, { method }]: (typeof methods)[number]): boolean =>
    /^(?:completing-the-square|graphing|number-line|factoring|square-roots)$/.test(method);
  compiled ??= [
    ...methods.filter((each) => !isVerbToo(each)),
    ...PHRASES,
    ['factor(?:ing|i[sz]ing|i[sz]ation)', { method: 'factoring' }] as const,
    ['completing the square', { method: 'completing-the-square' }] as const,
  ].map(([pattern, meaning]) => [new RegExp(`(?<![a-z])(?:${pattern})(?![a-z])`, 'gi'), meaning]);
  const heard: Heard[] = [];
  const rest = compiled.reduce((left, [pattern, meaning]) => {
    for (const match of left.matchAll(pattern)) heard.push({ ...meaning, phrase: match[0], ...match.groups });
    return left.replace(pattern, '¦');
  }, words);
  const left = rest.toLowerCase().match(/[^\s¦.,:;?!]+/g) ?? [];
  return left.every((word) => IDLE_WORDS.has(word)) ? heard : undefined;
}

/** A verb that only says what the other one does anyway. */
const IMPLIED_BY: Partial<Record<Verb, readonly Verb[]>> = {
  simplify: ['expand', 'multiply', 'divide', 'rationalize'],
  multiply: ['expand'],
};
const VERB_OF: Partial<Record<Method, Verb>> = {
  'long-division': 'divide',
  'synthetic-division': 'divide',
  distributing: 'expand',
  foil: 'expand',
  factoring: 'factor',
  grouping: 'factor',
  'two-cubes': 'factor',
  'completing-the-square': 'complete-the-square',
  'quadratic-formula': 'solve',
};

function verbsFor(heard: readonly Heard[], maths: readonly Expr[], { method, form }: Meaning, words: string): Verb[] {
  const all = heard.flatMap(({ verb }) => verb ?? []);
  const verbs = all.filter((verb) => !IMPLIED_BY[verb]?.some((other) => all.includes(other)));
  if (verbs.length > 0) return [...new Set(verbs)];
  const isAnswerWanted = /\b(?:answers?|homework|question|help|stuck|struggling)\b/i.test(words);
  if (maths.every(isStatement))
    return (method || /interval|set|pair/.test(form ?? '') || isAnswerWanted) && symbolsOf(...maths).length > 0
      ? ['solve']
      : [];
  const verb = method && VERB_OF[method];
  return verb ? [verb] : [];
}

const distinct = <Item>(items: readonly (Item | undefined)[]): Item[] => [
  ...new Set(items.filter((item) => item !== undefined)),
];

/** The request as a plain verb and its maths, if all its other words are known phrases that agree. */
export function reworded(request: Request): Request | undefined {
  const parts = parted(request.text);
  // "Is this a linear equation" is made of idle words, but is a question of its own.
  const heard = parts && !/^(?:is|are|does|can|do)\b/i.test(parts.words) ? phrasesIn(parts.words) : undefined;
  if (!parts || !heard) return undefined;
  const notices = [...request.notices];
  const body = withReachSettled(parts.body, notices);
  const read = readCommand(body);
  if (!read || read.verb || !heard.every(({ fits }) => fits?.(read.maths) ?? true)) return undefined;
  const [method, otherMethod] = distinct([request.method, ...heard.map((each) => each.method)]);
  const [form, otherForm] = distinct([
    /^(?:simplest|exact)$/.test(request.form ?? '') ? undefined : request.form,
    ...heard.map((each) => each.form),
  ]);
  const [letter, otherLetter] = distinct(heard.map((each) => each.letter));
  const [verb, otherVerb] = verbsFor(heard, read.maths, { method, form }, parts.words);
  if (!verb || otherVerb || otherMethod || otherForm || otherLetter) return undefined;
  const text = letter ? `solve ${body} for ${letter}` : `${verb.replaceAll('-', ' ')} ${body}`;
  const command = readCommand(text);
  const demands = heard.flatMap((each) =>
    (['method', 'form'] as const).flatMap((demand): [Demand, string][] =>
      each[demand] ? [[demand, each.phrase]] : [],
    ),
  );
  return (
    command && {
      ...request,
      text,
      command,
      method,
      form,
      phrases: new Map([...demands, ...request.phrases]),
      notices: [...new Set([...notices, ...ambiguities(text)])],
    }
  );
}
