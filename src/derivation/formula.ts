import { call, equation, num, product, relation, ZERO } from '../expr/build.js';
import { FUNCTIONS } from '../expr/functions.js';
import { ExpressionError, parse } from '../expr/parse.js';
import { plain } from '../expr/print.js';
import type { Expr } from '../expr/tree.js';
import { childrenOf, mapChildren, visit } from '../expr/walk.js';
import { StepwiseError } from '../support/errors.js';
import { EXTRA_FUNCTIONS, isKnownCall, OPERATOR_FORMS, SPELLINGS } from './functions.js';
import { type Equation, FormatFault, type Formula, type Step } from './model.js';
import { ARROW, type Span, slice } from './source.js';

const NAME = /^[A-Za-zµΑ-Ωα-ωϕ][\wµΑ-Ωα-ωϕ]*[₀-₉]*$/;
/** Words that mean something in a claim, but are ordinary names in a derivation. */
const ORDINARY = ['and', 'or', 'not', 'iff', 'AND', 'OR', 'true', 'false', 'infinity'];
const FOREIGN: readonly (readonly [RegExp, string])[] = [
  [/%/, '"%" has no meaning here. Write 0.05 for 5%, or mod(a, b).'],
  [/['′]/, 'A prime has no meaning here. Write diff(y(x), x) for a derivative.'],
  [/(?<![\wµΑ-Ωα-ωϕ])_/, 'A name starts with a letter.'],
  [/±|\+\/-/, 'A step has one result. Give each sign a theorem of its own.'],
];

const expressionFault = (message: string, at: number) => new FormatFault('bad-expression', message, at);

export function readName(text: string): string | undefined {
  if (!NAME.test(text)) return undefined;
  return text === 'π' ? 'pi' : text.replace(/[₀-₉]+/, (digits) => `_${digits.normalize('NFKC')}`);
}

/** Calls such as `f(x)` and `q(t)`, which are no function that we know. */
export function unknownCallsIn(expr: Expr): string[] {
  const names: string[] = [];
  visit(expr, (node) => {
    if (node.kind === 'call' && !isKnownCall(node.name)) names.push(node.name);
  });
  return names;
}

/** The variables of definite integrals, which need no value. */
export function dummiesIn(expr: Expr): string[] {
  const names: string[] = [];
  visit(expr, (node) => node.kind === 'list' && node.items[0]?.kind === 'symbol' && names.push(node.items[0].name));
  return names;
}

const isSymbol = (expr: Expr | undefined): boolean => expr?.kind === 'symbol';

function hasOperatorForm(name: string, [, second, third, ...rest]: readonly Expr[]): boolean {
  if (name === 'diff')
    return isSymbol(second) && [third, ...rest].every((arg) => !arg || isSymbol(arg) || isOrder(arg));
  if (name !== 'integrate') return isSymbol(second) && isSymbol(third) && rest.length === 0;
  return (
    !third && (second?.kind === 'list' ? second.items.length === 3 && isSymbol(second.items[0]) : isSymbol(second))
  );
}

const isOrder = (expr: Expr): boolean => expr.kind === 'number' && expr.value.isInteger && expr.value.top <= 20n;

/** Refuses what is not arithmetic, and gives each function one name. */
function tidy(expr: Expr, at: number): Expr {
  if (expr.kind === 'list' || expr.kind === 'text' || expr.kind === 'logic' || expr.kind === 'relation') {
    throw expressionFault('Only arithmetic can stand here: no list, comparison or quoted text.', at);
  }
  if (expr.kind !== 'call') return childrenOf(expr).length > 0 ? mapChildren(expr, (child) => tidy(child, at)) : expr;
  const name = SPELLINGS.get(expr.name) ?? expr.name;
  const form = OPERATOR_FORMS.get(name);
  if (form && !hasOperatorForm(name, expr.args)) throw expressionFault(`Write ${name} as ${form}.`, at);
  const args = expr.args.map((arg, index) =>
    form && index === 1 ? mapChildren(arg, (limit) => tidy(limit, at)) : tidy(arg, at),
  );
  const [first] = args;
  const [least, most] = FUNCTIONS.get(name) ?? EXTRA_FUNCTIONS.get(name)?.arity ?? [1, Number.POSITIVE_INFINITY];
  if (!first || args.length < least || args.length > most || name === 'ratio' || name === 'through') {
    throw expressionFault(`${expr.name} cannot take ${args.length} arguments.`, at);
  }
  if (name === 'log' && args.length === 1) return { ...expr, name: 'ln', args };
  if (name === 'log10' || name === 'log2') return call('log', first, num(Number(name.slice(3))));
  if (name === 'e' && args.length === 1) return product({ kind: 'constant', name: 'e' }, first);
  return { ...expr, name, args };
}

function parseSpan({ text, at }: Span, shadowed: ReadonlySet<string>, doubts: string[] = []): Expr {
  for (const [pattern, message] of FOREIGN) {
    const found = pattern.exec(text);
    if (found) throw expressionFault(message, at(found.index));
  }
  try {
    const advice = new Set<string>();
    const onAmbiguity = (_: number, words = 'Add brackets if you meant something else.') => advice.add(words);
    const expr = parse(text, { words: true, known: new Set([...ORDINARY, ...shadowed]), onAmbiguity });
    if (advice.size > 0) doubts.push(`${text} is read as ${plain(expr)}. ${[...advice].join(' ')}`);
    return expr;
  } catch (error) {
    if (!(error instanceof StepwiseError)) throw error;
    throw new FormatFault(error.code, error.message, at(error instanceof ExpressionError ? error.offset : 0));
  }
}

export function readExpression(span: Span, shadowed: ReadonlySet<string>): Formula {
  const equals = span.text.indexOf('=');
  if (equals >= 0) throw expressionFault('An expression belongs here, without "=".', span.at(equals));
  const doubts: string[] = [];
  return { text: span.text, at: span.at(0), expr: tidy(parseSpan(span, shadowed, doubts), span.at(0)), doubts };
}

export function readEquation(span: Span, shadowed: ReadonlySet<string>): Equation {
  const { text } = span;
  const inequality = /[<>≤≥≠≈]|!=/.exec(text);
  if (inequality) {
    const fix = ARROW.test(text) ? 'Steps belong in a theorem.' : 'An inequality belongs under "assume".';
    throw new FormatFault('bad-equation', 'An equation belongs here.', span.at(inequality.index), fix);
  }
  const [sign, extra] = text.matchAll(/==?/g);
  if (extra) throw new FormatFault('bad-equation', 'An equation has only one "=".', span.at(extra.index));
  const doubts: string[] = [];
  const side = (which: string, from: number, to?: number): Expr => {
    const part = slice(span, from, to);
    if (part.text === '') throw new FormatFault('bad-equation', `The ${which} is empty.`, span.at(sign?.index ?? 0));
    const formula = readExpression(part, shadowed);
    doubts.push(...(formula.doubts ?? []));
    return formula.expr;
  };
  const left = sign ? side('left side', 0, sign.index) : side('equation', 0);
  const right = sign ? side('right side', sign.index + sign[0].length) : ZERO;
  return { text, at: span.at(0), expr: equation(left, right), left, right, bare: !sign, doubts };
}

/** An item of `assume`: one or more comparisons, none of them an equality. */
export function readConditions(span: Span, shadowed: ReadonlySet<string>): Formula[] {
  const at = span.at(0);
  const parts = [...span.text.matchAll(/(?:(?!\band\b)(?:\([^()]*\)|[^,]))+/g)];
  return parts.flatMap(({ 0: part, index }) => {
    const piece = slice(span, index + (span.text.startsWith('and', index - 1) ? 2 : 0), index + part.length);
    if (piece.text === '') return [];
    const expr = parseSpan(piece, shadowed);
    if (expr.kind !== 'relation' || expr.ops.some((op) => op === '=' || op === '≈' || op === 'in')) {
      const message = 'An assumption is a comparison such as "m != 0" or "0 < x < 1".';
      throw new FormatFault('bad-assumption', message, at, 'An equality belongs under "axioms".');
    }
    const sides = expr.sides.map((side) => tidy(side, at));
    return expr.ops.map((op, step) => ({
      text: piece.text,
      at: piece.at(0),
      expr: relation(sides[step] ?? ZERO, op, sides[step + 1] ?? ZERO),
    }));
  });
}

export function readStep(line: Span, shadowed: ReadonlySet<string>): Step {
  const stepFault = (message: string, index: number, fix?: string) =>
    new FormatFault('bad-step', message, line.at(index), fix);
  const part = (what: string, from: number, to: number | undefined, mark: number): Span => {
    const span = slice(line, from, to);
    if (span.text === '') throw stepFault(`The ${what} is missing.`, mark);
    return span;
  };
  const [arrow, secondArrow] = line.text.matchAll(new RegExp(ARROW, 'g'));
  if (!arrow) throw stepFault('A step needs a "->".', 0, 'Write it as "source -> result".');
  if (secondArrow) throw stepFault('A step has only one "->".', secondArrow.index, 'Give each step its own line.');
  const [mark, secondMark] = line.text.matchAll(/[;:]/g);
  const stray = secondMark ?? (mark && mark.index > arrow.index ? mark : undefined);
  if (stray) throw stepFault('A step has at most one ";" or ":", before its "->".', stray.index);

  const sourceEnd = (mark ?? arrow).index;
  const source = readEquation(part('source equation', 0, sourceEnd, sourceEnd), shadowed);
  const result = readEquation(part('result', arrow.index + arrow[0].length, undefined, arrow.index), shadowed);
  const step = { text: line.text, at: line.at(0), source, result };
  if (!mark) return step;
  const middle = part(mark[0] === ';' ? 'equation to substitute' : 'suffix', mark.index + 1, arrow.index, mark.index);
  if (mark[0] === ';') return { ...step, using: readEquation(middle, shadowed) };
  if (/^_\w+$/.test(middle.text)) return { ...step, suffix: middle.text };
  throw new FormatFault('bad-step', 'A suffix is "_" and then letters, digits or "_".', middle.at(0));
}
