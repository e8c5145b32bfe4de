import { difference, equation, or, sum, symbol, ZERO } from '../../../expr/build.js';
import type { Expr } from '../../../expr/tree.js';
import { symbolsOf, transform } from '../../../expr/walk.js';
import type { Command, Verb } from '../request.js';
import { isStatement } from '../wording.js';
import { dividedBy, readMaths } from './maths.js';
import { withoutUnits } from './quantities.js';
import { splitVerb, withoutFiller } from './verbs.js';

const NAME = '[a-zα-ω](?:_?\\d|_[a-z])?(?![a-z\\d(])';
const NAMES = `${NAME}(?:(?:, ?|,? and )${NAME})*`;
const FIND =
  '(?:solve for|find|what (?:is|are)|work out|calculate|determine|isolate)(?: all)?(?: the)?(?: values? of)?';
const pattern = (source: string): RegExp => new RegExp(source, 'i');

/** Ways to name the unknown. Each has the groups `names` and `body`. */
const ASKS_FOR_UNKNOWN = [
  `^(?:solve for|isolate) (?<names>${NAMES})(?: in terms of ${NAMES})?[:,.;]? ?(?:in |if |when |given(?: that)? |from )?(?<body>.+)$`,
  `^${FIND} (?<names>${NAMES})(?:[:,.;?]|,? (?:if|in|when|where|given(?: that)?|such that|so that|from|for which|(?:that|which) (?:satisf(?:y|ies)|makes?|solves?))|(?= \\d))[:,]? (?<body>.+?)(?: true)?$`,
  `^(?:for )?what values? of (?<names>${NAME}) (?:makes?|satisf(?:y|ies)|solves?|is|does) (?<body>.+?)(?: true)?$`,
  `^(?:solve|rearrange|transpose) (?<body>.*?) ?for (?<names>${NAMES})(?: in terms of ${NAMES})?(?:[:,.] ?(?<after>.+))?$`,
  `^make (?<names>${NAME}) the subject(?: of| in)?:? (?<body>.+)$`,
  `^(?:rearrange |given )?(?<body>.+?)[,.;]? (?:to )?make (?<names>${NAME}) the subject(?: of the (?:formula|equation))?$`,
  `^(?:if |given(?: that)? |solve:? )?(?<body>.+?)[,.;]? (?:then )?\\(?(?:${FIND}|for) (?<names>${NAMES})\\)?$`,
  `^(?:if |solve:? )?(?<body>.+?)[,.;]? (?:then )?(?<names>${NAME}) ?=$`,
].map(pattern);

const IS_SOLUTION = pattern(
  '^(?:is|does|(?:check|determine|decide|verify|show)(?: whether| if| that)?) (?:the )?(?:(?:point|ordered (?:pair|triple)) )?(.+?) (?:is )?(?:(?:an?|the) (?:solution|root|zero) (?:of|to|for)|(?:lies? |a point )?on(?: the (?:line|curve|parabola|graph(?: of)?))?(?: with equation)?|satisf(?:y|ies)|solves?|works? (?:for|in)):? (.+)$',
);
const IS_MY_ANSWER =
  /^(?:i got|check (?:my answer:? )?|is(?=.* (?:right|correct) )) ?([a-z] ?=.+?)(?: (?:right|correct))? (?:for|in) (.+?)(?:[,.]? (?:is (?:that|this|it)|am i) (?:right|correct))?$/i;
const ROOTS_OF =
  /^(?:(?:find|what are) )?(?:all )?(?:the )?(?:real )?(?:roots|zeroe?s|zero(?= of .*=)|root(?= of (?:the equation |.*= ?0$)))(?: of:?|:) (.+)$/i;
const SETTING = `${NAME} ?(?:=|is |equals ).+`;
const GIVEN_AFTER_WORD = pattern(`^(.+?)[,;]? \\(?(?:when|if|for|at|where|with|given(?: that)?)[:,]? (${SETTING})$`);
const GIVEN_AFTER_COMMA = pattern(`^(.+?)[,;] (${SETTING})$`);
const GIVEN_FIRST = pattern(
  `^(?:if|when|given(?: that)?|let|for|suppose)? ?(${NAME} ?=.+?)[,.;]? (?:then )?((?:what|find|evaluate|calculate|work out|compute|simplify) .+)$`,
);
const SUBSTITUTE = /^(?:substitute|plug(?: in)?) (.+?) in(?:to)? (.+)$/i;

const SPOKEN_MIXED = /(?<=(?<![\d./])\d+) and (?=\d+\/\d)/;

/** Splits at commas, semicolons and "and" outside brackets. */
export function splitList(text: string): string[] {
  const parts: string[] = [];
  let [depth, from] = [0, 0];
  for (const { 0: mark, index } of text.matchAll(/[([{]|[)\]}]|[,;] ?(?:and )?| and | & /gi)) {
    if ('([{'.includes(mark)) depth++;
    else if (')]}'.includes(mark)) depth--;
    else if (depth === 0) {
      parts.push(text.slice(from, index));
      from = index + mark.length;
    }
  }
  return [...parts, text.slice(from)].map((part) => part.trim());
}

const allRead = (items: readonly (Expr | undefined)[]): Expr[] | undefined =>
  items.every((item) => item !== undefined) ? [...items] : undefined;

function readItem(text: string): Expr | undefined {
  const cases = text.split(/ or /i);
  if (cases.length === 1 || /\bor equal/i.test(text)) return readMaths(text);
  const read = allRead(cases.map(readMaths));
  return read?.every(isStatement) ? or(...read) : undefined;
}

function readItems(written: string): Expr[] | undefined {
  const text = written.replace(/^\{(?=[^{}]*=)([^{}]*)\}?$/, '$1').replace(/^[;,] ?/, '');
  const parts = splitList(text);
  if (
    parts.length > 1 &&
    SPOKEN_MIXED.test(text) &&
    /[-+*×÷]|\b(?:x|plus|minus|times|divided)\b/.test(text.slice(1)) &&
    !/[=<>]/.test(text)
  ) {
    return allRead([readMaths(text.replace(new RegExp(SPOKEN_MIXED, 'g'), ' '))]);
  }
  const single = parts.length > 1 && /\b(?:of|between)\b/i.test(text) ? readMaths(text) : undefined;
  return single ? [single] : allRead(parts.map(readItem));
}

/** Once `e` is given a value it is a letter, not Euler's number. */
const withLetterE = (expr: Expr): Expr =>
  transform(expr, (node) => (node.kind === 'constant' && node.name === 'e' ? symbol('e') : node));

export function readGiven(text: string): Map<string, Expr> | undefined {
  const given = new Map<string, Expr>();
  const separated = text.replace(/(?<=\d) (?=[a-z] ?=)/gi, ', ').replace(/ is /gi, ' = ');
  for (const item of readItems(separated.replace(/^([^(]*)\)$/, '$1')) ?? [ZERO]) {
    const [left, value, more] = item.kind === 'relation' && item.ops[0] === '=' ? item.sides : [];
    const name = left && withLetterE(left);
    if (name?.kind !== 'symbol' || !value || more || given.has(name.name) || symbolsOf(value).length > 0)
      return undefined;
    given.set(name.name, value);
  }
  return given;
}

/** "Subtract A from B" and its like, as one expression. */
function readOperands(verb: Verb | undefined, text: string): Expr | undefined {
  const pair = (joint: RegExp, build: (a: Expr, b: Expr) => Expr): Expr | undefined => {
    const [a, b, more] = allRead(text.split(joint).map(readMaths)) ?? [];
    return a && b && !more ? build(a, b) : undefined;
  };
  const times = (...factors: Expr[]): Expr => ({ kind: 'product', factors, style: 'times' });
  const listed = (build: (...items: Expr[]) => Expr): Expr | undefined => {
    const items = readItems(text) ?? [];
    return items.length > 1 && !items.some(isStatement) ? build(...items) : undefined;
  };
  if (verb === 'subtract') return pair(/ (?:away )?from /i, (a, b) => difference(b, a));
  if (verb === 'divide') return pair(/ by /i, dividedBy);
  if (verb === 'add') return pair(/ to /i, (a, b) => sum(b, a)) ?? listed(sum);
  return verb === 'multiply' ? (pair(/ (?:by|with) /i, times) ?? listed(times)) : undefined;
}

function readBody(verb: Verb | undefined, written: string, given = new Map<string, Expr>()): Command | undefined {
  const bare = withoutUnits(written.replace(/ ?(?:=|equals?|is)(?: ?(?:what|_+|□))?$/i, ''));
  // In `60km/2h` the h is a unit too.
  if (!bare?.text || (bare.unit && /\/ ?[\d.]+ ?[hs]\b/.test(bare.text))) return undefined;
  const joined = readOperands(verb, bare.text);
  const maths = (joined ? [joined] : readItems(bare.text))?.map((item) => (given.has('e') ? withLetterE(item) : item));
  return maths && { ...(verb && { verb }), maths, given, ...(bare.unit && { unit: bare.unit }) };
}

function readUnknown(text: string): Command | undefined {
  for (const form of ASKS_FOR_UNKNOWN) {
    const { names, body = '', after = '' } = form.exec(text)?.groups ?? {};
    const command = names ? readBody('solve', withoutFiller(`${withoutFiller(body)} ${after}`.trim())) : undefined;
    if (!names || !command?.maths.every(isStatement)) continue;
    const present = symbolsOf(...command.maths);
    const asked = splitList(names)
      .map((name) => symbolsOf(readMaths(name) ?? ZERO)[0] ?? name)
      .map((name) =>
        present.includes(name) ? name : present.find((other) => other.toLowerCase() === name.toLowerCase()),
      );
    const [unknown] = asked;
    if (asked.includes(undefined)) continue;
    if (asked.length === 1 && unknown) return { ...command, unknown };
    if (asked.length === present.length) return command;
  }
  return undefined;
}

/** The rule of `y = …` or `f(x) = …`. */
export const withoutName = (text: string): string => text.replace(/^(?:y|[fgp]\([a-z]\)) ?= ?/, '');

function readSolutionCheck(text: string): Command | undefined {
  const [, candidate = '', body = ''] = IS_SOLUTION.exec(text) ?? IS_MY_ANSWER.exec(text) ?? [];
  const isZeroOf = / (?:root|zero) of /i.test(text) && !withoutName(withoutFiller(body)).includes('=');
  const command = readBody('check', isZeroOf ? `${withoutName(withoutFiller(body))} = 0` : withoutFiller(body));
  if (!command?.maths.every(isStatement)) return undefined;
  const names = symbolsOf(...command.maths).sort();
  const bare = readMaths(candidate);
  const values = bare?.kind === 'list' ? bare.items : bare && !isStatement(bare) ? [bare] : [];
  const byPosition = values.length === names.length && symbolsOf(...values).length === 0;
  const given = byPosition ? new Map(names.map((name, at) => [name, values[at] as Expr])) : readGiven(candidate);
  return given && names.every((name) => given.has(name)) ? { ...command, given } : undefined;
}

function readRoots(text: string): Command | undefined {
  const body = withoutName(withoutFiller(ROOTS_OF.exec(text)?.[1] ?? ''));
  const [item, more] = readBody('solve', body)?.maths ?? [];
  if (!item || more || symbolsOf(item).length !== 1) return undefined;
  return { verb: 'solve', maths: [isStatement(item) ? item : equation(item, ZERO)], given: new Map() };
}

function readWithGiven(text: string): Command | undefined {
  const first = GIVEN_FIRST.exec(text) ?? SUBSTITUTE.exec(text);
  const last = GIVEN_AFTER_WORD.exec(text) ?? GIVEN_AFTER_COMMA.exec(text);
  return readGivenAndQuestion(text, first?.[1], first?.[2]) ?? readGivenAndQuestion(text, last?.[2], last?.[1]);
}

function readGivenAndQuestion(text: string, values?: string, question?: string): Command | undefined {
  const given = values === undefined ? undefined : readGiven(values);
  if (!given || question === undefined) return undefined;
  const solving = readUnknown(question);
  if (solving) return given.has(solving.unknown ?? '') ? undefined : { ...solving, given };
  const { verb, rest } = splitVerb(question);
  const command = readBody(verb, rest, given);
  if (!command) return undefined;
  if (!command.maths.some(isStatement)) return { ...command, verb: verb ?? 'evaluate' };
  // After a bare comma, "x = 2" is one more equation of a system.
  return /\b(?:when|if|for|at|where|with|given)\b/i.test(text) ? command : undefined;
}

function readPlain(text: string): Command | undefined {
  const { verb, rest } = splitVerb(text);
  // In "is 2/3 greater than 3/4" the "is" belongs to the comparison.
  const command = readBody(
    verb,
    verb === 'check' ? rest.replace(/(?<!\bis) (?=(?:greater|less|more|bigger|smaller|larger) than)/i, ' is ') : rest,
  );
  if (!verb && /^[a-z]+$/i.test(rest)) return undefined;
  // "The equation 2x + 3" has lost a side.
  if (!verb && /equation|inequality|formula/i.test(text) && !command?.maths.some(isStatement)) return undefined;
  const isQuestion = command?.verb === 'evaluate' && command.maths.every(isStatement);
  return isQuestion && symbolsOf(...command.maths).length > 0 ? { ...command, verb: 'solve' } : command;
}

/** The request as a verb and its maths. Undefined unless every word has a part in it. */
export const readCommand = (text: string): Command | undefined =>
  readSolutionCheck(text) ?? readRoots(text) ?? readUnknown(text) ?? readWithGiven(text) ?? readPlain(text);
