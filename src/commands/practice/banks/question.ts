// An exercise as a learning platform can mark it: by a number, or by a choice.
import { and, decimal, equation, list, num, or, symbol, tuple } from '../../../expr/build.js';
import { approximate } from '../../../expr/numeric.js';
import { pretty } from '../../../expr/print.js';
import { Rational } from '../../../expr/rational.js';
import type { Expr } from '../../../expr/tree.js';
import { childrenOf, contains, literalValue, mapChildren, symbolsOf } from '../../../expr/walk.js';
import { isStatement } from '../../../spec/statements.js';
import { escapeHtml } from '../../../support/text.js';
import { isSimplest } from '../../../tutor/mark/finishing.js';
import { sameSolutions, sameValue } from '../../../tutor/mark/truth.js';
import { parsed } from '../../../tutor/read/maths/source.js';
import { runsIn } from '../../../tutor/read/runs.js';
import { opposite } from '../../../tutor/solve/algebra/trees.js';
import { seeded } from '../../../tutor/vary/random.js';
import { worded } from '../pages/html.js';
import type { Exercise } from '../problems.js';
import { toTex } from './tex.js';

/** All text is HTML. */
export type Question = { readonly text: string; readonly feedback: string } & (
  | { readonly kind: 'number'; readonly value: string; readonly tolerance: string }
  | { readonly kind: 'choice'; readonly options: readonly string[]; readonly right: number }
  | { readonly kind: 'essay' }
);

const WRONG_OPTIONS = 3;

const isStacked = (maths: Expr): boolean =>
  contains(
    maths,
    (node) =>
      node.kind === 'power' ||
      (node.kind === 'quotient' && !node.style) ||
      (node.kind === 'call' && /rt$|^root$/.test(node.name)),
  );
const shown = (maths: Expr, typed = pretty(maths)): string =>
  escapeHtml(isStacked(maths) ? `\\(${toTex(maths)}\\)` : typed);

const htmlOf = (text: string): string =>
  runsIn(text)
    .map((run) => (run.maths ? shown(run.maths, run.text) : escapeHtml(run.text).replaceAll('\n', '<br>')))
    .join('');

/** The answer with one sign turned, or one number a little out. */
function nearMisses(node: Expr, parent?: Expr): Expr[] {
  const inside = childrenOf(node).flatMap((child, at) =>
    nearMisses(child, node).map((miss) => mapChildren(node, (own, place) => (place === at ? miss : own))),
  );
  const isTerm =
    !isStatement(node) &&
    node.kind !== 'sum' &&
    node.kind !== 'list' &&
    node.kind !== 'symbol' &&
    parent?.kind !== 'neg' &&
    (!parent || /sum|relation|list/.test(parent.kind));
  const step = Rational.of(10).pow(node.kind === 'number' ? -(node.value.toDecimal()?.split('.')[1]?.length ?? 0) : 0);
  const nudged =
    node.kind === 'number'
      ? [1, -1, 2]
          .map((by) => node.value.add(step.mul(Rational.of(by))))
          .filter((value) => value.sign > 0 && (!value.isOne || !parent))
      : [];
  return [
    ...(isTerm && symbolsOf(parent ?? node).length > 0 ? [opposite(node)] : []),
    ...nudged.map((value) => (value.isInteger ? num(value) : decimal(value))),
    ...inside,
  ];
}

function differ(a: Expr, b: Expr): boolean {
  if (a.kind !== 'list') return (isStatement(a) ? sameSolutions(a, b) : sameValue(a, b)) === false;
  const sorted = (each: Expr): string =>
    childrenOf(each)
      .flatMap((item) => (item.kind === 'list' ? item.items : item))
      .map((item) => approximate(item))
      .sort()
      .join();
  return sorted(a) !== sorted(b);
}

/** The whole answer as one piece of maths. */
function answerIn(exercise: Exercise, values: readonly Expr[]): Expr | undefined {
  const [task, kind] = [exercise.task(), exercise.lesson.spec.answer?.kind];
  const named = (names: readonly string[]): Expr[] =>
    values.map((value, at) => equation(symbol(names[at] ?? (names[0] as string)), value));
  if (task?.kind === 'solve' && kind === 'roots')
    return or(...named([task.unknown ?? (symbolsOf(task.statement)[0] as string)]));
  if (task?.kind === 'system' && kind === 'system') return and(...named(symbolsOf(...task.rows).sort()));
  if (kind === 'ratio') return { kind: 'call', name: 'ratio', args: values };
  if (values.length < 2) return values[0];
  return kind === 'union'
    ? or(...values)
    : kind === 'point'
      ? tuple(...values)
      : values.some(isStatement)
        ? undefined
        : list(values);
}

export function questionOf(exercise: Exercise): Question {
  const { answer } = exercise.lesson.spec;
  const text = htmlOf(worded(exercise));
  const base = { text, feedback: htmlOf(answer?.text ?? '') };
  const values = (answer?.values ?? []).flatMap((value) => parsed(value) ?? []);
  const [only, more] = values;
  if (answer?.kind === 'boolean')
    return { ...base, kind: 'choice', options: ['Yes', 'No'], right: answer.values[0] === 'true' ? 0 : 1 };
  if (answer?.kind === 'none' || answer?.kind === 'all')
    return {
      ...base,
      kind: 'choice',
      options: ['No solution', 'One solution', 'Infinitely many solutions'],
      right: answer.kind === 'none' ? 0 : 2,
    };
  const isFormAsked = exercise.task()?.kind === 'rewrite' && only !== undefined && isStacked(only);
  const size =
    only &&
    !more &&
    !isStatement(only) &&
    !isFormAsked &&
    (literalValue(only) ||
      exercise.task()?.kind !== 'answer' ||
      !contains(only, ({ kind }) => kind === 'product') ||
      answer?.unit)
      ? approximate(only)
      : Number.NaN;
  if (only && Number.isFinite(size)) {
    const exact = literalValue(only)?.toDecimal();
    const unit = answer?.unit ? `, in ${escapeHtml(answer.unit)}` : '';
    const how = exact ? unit && ` (Give just the number${unit}.)` : ` (Give a decimal to 2 places${unit}.)`;
    return {
      ...base,
      text: text + how,
      kind: 'number',
      value: exact ?? size.toFixed(6),
      tolerance: exact ? '0' : '0.0051',
    };
  }
  const right = answerIn(exercise, values);
  const random = seeded(exercise.text);
  const misses = (right ? nearMisses(right) : []).map((miss) => [random(), miss] as const).sort((a, b) => a[0] - b[0]);
  const options = right ? [right] : [];
  for (const [, miss] of misses)
    if (
      options.length <= WRONG_OPTIONS &&
      (!literalValue(miss) || isSimplest(miss)) &&
      options.every((option) => differ(option, miss))
    )
      options.push(miss);
  if (options.length < 2) return { ...base, kind: 'essay' };
  const turn = Math.floor(random() * options.length);
  const texts = options.map((option) =>
    option.kind === 'list' && !option.style ? option.items.map((item) => shown(item)).join(', ') : shown(option),
  );
  return {
    ...base,
    kind: 'choice',
    options: [...texts.slice(turn), ...texts.slice(0, turn)],
    right: (options.length - turn) % options.length,
  };
}

/** Text inside an XML element. Control characters cannot stand in XML at all. */
export const xmlText = (text: string): string => escapeHtml(text.replace(/[^\P{Cc}\n\t]|[\p{Cs}\ufffe\uffff]/gu, ' '));
