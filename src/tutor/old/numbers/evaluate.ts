import { bracketed, call, equation, symbol, unbracketed } from '../../../expr/build.js';
import { pretty } from '../../../expr/print.js';
import type { Expr } from '../../../expr/tree.js';
import { contains, mapChildren, symbolsOf } from '../../../expr/walk.js';
import { isNumeral } from '../../../spec/diagrams/operations.js';
import type { MathSpec } from '../../../spec/schema.js';
import { LessonBuilder } from '../lesson-builder.js';
import { readCommand } from '../reading/command.js';
import { readMaths } from '../reading/maths.js';
import type { Request, Topic } from '../request.js';
import { inWords, isStatement, math } from '../wording.js';
import { finishNumber } from './arithmetic.js';
import { valueResult } from './forms.js';
import { tidied } from './leftovers.js';
import { tree } from './pictures.js';
import { addWorking, checkStep, workOut } from './working.js';

interface Evaluation {
  readonly expr: Expr;
  readonly given: ReadonlyMap<string, Expr>;
  /** What the value is called, as in `f(2)` or `y`. */
  readonly name?: string;
}

/** Puts the values in, in brackets wherever a sign or a neighbour could be misread. */
function putIn(expr: Expr, given: Evaluation['given'], parent?: Expr, at = 0): Expr {
  const value = expr.kind === 'symbol' ? given.get(expr.name) : undefined;
  if (!value) return mapChildren(expr, (child, place) => putIn(child, given, expr, place));
  const standsAlone =
    !parent ||
    parent.kind === 'call' ||
    (parent.kind === 'quotient' && !parent.style) ||
    (parent.kind === 'power' && at === 1) ||
    (parent.kind === 'sum' && at === 0);
  const isImplicitFactor = parent?.kind === 'product' && !parent.style && at > 0;
  return !standsAlone && (value.kind === 'neg' || isImplicitFactor || !isNumeral(value))
    ? bracketed(value)
    : unbracketed(value);
}

const RULE = '([a-z])\\(([a-z])\\) ?= ?(.+?)';
const ASK = '(?:(?:find|evaluate|calculate|work out|compute|determine|what is)(?: the value of)? )?([a-z])\\((.+)\\)';
const RULE_FIRST = new RegExp(
  `^(?:(?:if|given(?: that)?|let|for|suppose)(?: the function)? )?${RULE}[,.;]? (?:then )?${ASK}(?: ?=)?$`,
  'i',
);
const RULE_LAST = new RegExp(`^${ASK},? (?:if|when|for|where|given(?: that)?)(?: the function)? ${RULE}$`, 'i');
const FORMULA = [
  /^(?:find|calculate|work out|what is|evaluate)(?: the value of)? (?<name>[a-z]),? (?:if|when|in|for|given(?: that)?) \k<name> ?= ?(?<rule>.+?),? (?:and|when|if|where|with) (?<values>.+)$/i,
  /^(?:(?:if|given(?: that)?|using|use the formula) )?(?<name>[a-z]) ?= ?(?<rule>.+?)[,.;]? (?:to )?(?:find|calculate|work out|what is)(?: the value of)? \k<name>,? (?:when|if|for|given) (?<values>.+)$/i,
  /^(?:evaluate )?(?<name>[a-z](?:\([a-z]\))?) ?= ?(?<rule>.+?),? (?:when|at|for) (?<values>.+)$/i,
];

function readFunctionValue(text: string): Evaluation | undefined {
  const [first, last] = [RULE_FIRST.exec(text), RULE_LAST.exec(text)];
  const [name, letter, rule, asked, input] = first
    ? first.slice(1)
    : last
      ? [...last.slice(3), ...last.slice(1, 3)]
      : [];
  const [expr, value] = [rule, input].map((part) => (part ? readMaths(part) : undefined));
  if (name !== asked || !letter || !expr || !value || isStatement(expr) || symbolsOf(value).length > 0)
    return undefined;
  return { expr, given: new Map([[letter, value]]), name: `${name}(${pretty(value)})` };
}

function readEvaluation({ command, text }: Request): Evaluation | undefined {
  const [expr, more] = command?.maths ?? [];
  if (command && expr && !more && command.given.size > 0 && !isStatement(expr)) {
    return /^(?:evaluate|simplify|solve|add|subtract|multiply|divide)$/.test(command.verb ?? '')
      ? { expr, given: command.given }
      : undefined;
  }
  for (const form of FORMULA) {
    const { name, rule, values } = form.exec(text)?.groups ?? {};
    const read = name ? readCommand(`evaluate ${rule} when ${values}`) : undefined;
    const [formula, other] = read?.maths ?? [];
    if (!read || !formula || other || isStatement(formula) || read.given.has(name ?? '')) continue;
    if (symbolsOf(formula).every((letter) => read.given.has(letter))) return { expr: formula, given: read.given, name };
  }
  return readFunctionValue(text);
}

function teachEvaluation(request: Request, { expr, given, name }: Evaluation): MathSpec | undefined {
  const used = new Map([...given].filter(([letter]) => symbolsOf(expr).includes(letter)));
  const isOpaque = contains(expr, (node) => node.kind === 'call' && /^[fgh]$/.test(node.name));
  const start = putIn(expr, used);
  const working = used.size > 0 && !isOpaque ? workOut(start) : undefined;
  if (!working || request.form === 'percent') return undefined;
  const settings = [...used].map(([letter, value]) => equation(symbol(letter), value));
  const values = inWords([...used].map(([letter, value]) => `${math(symbol(letter))} is ${math(value)}`));
  const shown = pretty(expr);
  const lesson = new LessonBuilder(request, {
    title: shown.length > 40 ? 'Evaluate an expression' : `Evaluate ${shown}`,
    problem: call('evaluate', expr, ...settings),
    start,
    aim: 'Put numbers in place of letters, then follow the order of operations.',
  });
  if (request.method === 'substitution' || request.method === 'order-of-operations') lesson.honour('method');
  lesson.open({ ask: `Evaluate ${math(expr)} when ${values}.`, picture: tree(expr) });
  lesson.step({
    title: 'Substitute',
    text: `Put each value in place of its letter: ${math(start)}.${contains(start, (node) => node.kind === 'neg' && !!node.parens) ? ' Brackets keep a negative number together with its sign.' : ''}`,
    picture: tree(start),
  });
  addWorking(lesson, working, false);
  const isNumber = isNumeral(working.end);
  const rest = isNumber ? undefined : tidied(working.end);
  if (!isNumber && !rest && !request.phrases.has('rounding')) return undefined;
  if (rest && pretty(rest) !== pretty(lesson.line))
    lesson.step({
      title: 'Tidy up',
      text: 'What is left is not a plain number, so write it as simply as it goes.',
      to: rest,
      picture: tree(rest),
    });
  if (request.form === 'in-terms-of-pi' || request.form === 'radical') lesson.honour('form');
  const form = request.form === 'simplest' || request.form === 'exact' ? undefined : request.form;
  const result = isNumber ? finishNumber(lesson, start, form) : valueResult(lesson.line);
  const check = checkStep(working);
  if (check) lesson.step(check);
  if (!result) return undefined;
  const kind = symbolsOf(lesson.line).length > 0 ? 'expression' : 'value';
  const text = name ? `${name} = ${result.text ?? pretty(lesson.line)}` : result.text;
  return lesson.finish({ ...result, kind, text });
}

/** An expression, formula or function at given values. */
export const evaluate: Topic = {
  name: 'evaluate',
  teach(request) {
    const evaluation = readEvaluation(request);
    return evaluation && teachEvaluation(request, evaluation);
  },
};
