import { call, decimal, equation, FALSE, list, not, num, relation, TRUE, unbracketed } from '../../../expr/build.js';
import { approximate } from '../../../expr/numeric.js';
import { pretty } from '../../../expr/print.js';
import { lcmBig, Rational } from '../../../expr/rational.js';
import type { Comparison, Expr } from '../../../expr/tree.js';
import { symbolsOf } from '../../../expr/walk.js';
import { isNumeral } from '../../../spec/diagrams/operations.js';
import type { MathSpec } from '../../../spec/schema.js';
import type { Result } from '../answer.js';
import { LessonBuilder } from '../lesson-builder.js';
import { splitList } from '../reading/command.js';
import { readMaths } from '../reading/maths.js';
import type { Request, Topic } from '../request.js';
import { choice } from '../tasks.js';
import { inWords, isStatement, math, titleOr } from '../wording.js';
import { amountOf, isFraction, placesOf, written } from './numerals.js';
import { bars } from './pictures.js';
import { pattern, withMixedRead } from './story.js';
import { workOut } from './working.js';

interface Item {
  readonly expr: Expr;
  readonly value: Rational;
}

const UP =
  '(?:from )?(?:least|smallest|lowest) to (?:greatest|largest|biggest|highest)|(?:in )?(?:ascending|increasing)(?: order)?|(?:in order of size,? )?(?:starting with the smallest|smallest first)';
const DOWN =
  '(?:from )?(?:greatest|largest|biggest|highest) to (?:least|smallest|lowest)|(?:in )?(?:descending|decreasing)(?: order)?|(?:in order of size,? )?(?:starting with the (?:largest|biggest|greatest)|(?:largest|biggest|greatest) first)';
const THESE = '(?:(?:the|these|following)\\b ?)*(?:fractions|decimals|numbers|integers)?:? ?';
const signOf = (a: Item, b: Item): Comparison => (['<', '=', '>'] as const)[a.value.compare(b.value) + 1] ?? '=';

function itemsFrom(exprs: readonly (Expr | undefined)[]): Item[] | undefined {
  const items = exprs.map((expr) => {
    const end = expr && !isStatement(expr) && symbolsOf(expr).length === 0 ? workOut(expr)?.end : undefined;
    return expr && end && isNumeral(end) ? { expr: unbracketed(expr), value: amountOf(end) } : undefined;
  });
  return items.length >= 2 && items.length <= 8 && items.every((item) => item !== undefined) ? items : undefined;
}

function onNumberLine(items: readonly Item[]): Expr {
  const values = items.map(({ value }) => value).sort((a, b) => a.compare(b));
  const [low = Rational.ZERO, high = Rational.ZERO] = [values[0], values.at(-1)];
  const room = high.equals(low) ? Rational.ONE : high.sub(low).div(Rational.of(5));
  return call(
    'numberLine',
    decimal(low.sub(room)),
    decimal(high.add(room)),
    ...items.map(({ expr, value }) => (isNumeral(expr) ? expr : decimal(value))),
  );
}

/** Writes the numbers alike, then reads off their order. */
function teachComparison(
  request: Request,
  items: readonly Item[],
  ask: string,
  problem: Expr,
  result: Result,
  goal: Expr,
): MathSpec {
  const asFractions = items.every(({ expr }) => isNumeral(expr))
    ? items.every(({ expr, value }) => isFraction(expr) || value.isInteger)
    : false;
  const inPieces = asFractions || items.some(({ value }) => value.toDecimal() === undefined);
  const bottom = items.map(({ value }) => value.bottom).reduce(lcmBig);
  const places = Math.max(...items.map(({ value }) => placesOf(value)));
  const alike = ({ value }: Item): Expr =>
    inPieces ? written({ top: (value.top * bottom) / value.bottom, bottom }) : decimal(value, places);
  const asBars = (rows: Expr[]): Expr | undefined =>
    bottom > 1n && asFractions && items.every(({ value }) => value.sign > 0) ? bars(...rows) : undefined;
  const sorted = items.toSorted((a, b) => a.value.compare(b.value));
  const [first, second] = items as [Item, Item];

  const lesson = new LessonBuilder(request, {
    title:
      items.length === 2
        ? `Compare ${pretty(first.expr)} and ${pretty(second.expr)}`
        : titleOr(`Put ${items.map(({ expr }) => pretty(expr)).join(', ')} in order`, 'Put numbers in order'),
    problem,
    aim: 'Write numbers alike to compare them.',
  });
  if (request.method === 'number-line') lesson.honour('method');
  lesson.open({ ask, picture: asBars(items.map(({ expr }) => expr)) ?? onNumberLine(items) });
  const changed = items.filter((item) => pretty(alike(item)) !== pretty(item.expr));
  if (changed.length > 0) {
    lesson.step({
      title: 'Write them alike',
      text:
        inPieces && bottom > 1n
          ? `Over the common denominator ${bottom} the pieces are the same size, so only the numerators matter.`
          : places > 0
            ? 'With the same number of decimal places, they compare like whole numbers.'
            : 'Work out each one.',
      claims: changed.map((item) => equation(item.expr, alike(item))),
      picture: asBars(items.map(alike)),
    });
  }
  const option = (op: Comparison) => ({
    claim: relation(first.expr, op, second.expr),
    text: `The first is ${op === '<' ? 'less' : op === '>' ? 'greater' : 'the same'}`,
  });
  const others = (['<', '=', '>'] as const).filter((op) => op !== signOf(first, second));
  lesson.step({
    title: 'Read off the order',
    text: `On the number line, further right is greater.${sorted[1]?.value.sign === -1 ? ' Of two negative numbers, the one nearer zero is greater.' : ''}`,
    claims: [chainOf(sorted)],
    picture: onNumberLine(items),
    task: choice(
      `How does ${math(first.expr)} compare with ${math(second.expr)}?`,
      option(signOf(first, second)),
      others.map(option),
    ),
  });
  return lesson.finish(result, [goal]);
}

const chainOf = (items: readonly Item[]): Expr => ({
  kind: 'relation',
  ops: items.slice(1).map((item, at) => signOf(items[at] as Item, item)),
  sides: items.map(({ expr }) => expr),
});

const readItems = (text: string | undefined): Item[] | undefined =>
  text ? itemsFrom(splitList(text.replace(/,? (?:or|to|with|vs\.?) /gi, ', ')).map(readMaths)) : undefined;
const listed = (items: readonly Item[]): string => inWords(items.map(({ expr }) => math(expr)));

function teachTruth(request: Request, statement: Expr): MathSpec | undefined {
  const items =
    statement.kind === 'relation' && statement.ops.length === 1 && !/≈|in/.test(statement.ops.join())
      ? itemsFrom(statement.sides)
      : undefined;
  if (!items || statement.kind !== 'relation') return undefined;
  const order = (items[0] as Item).value.compare((items[1] as Item).value);
  const holds = approximate({ ...statement, sides: [num(order), num(0)] }) === 1;
  const result: Result = {
    kind: 'boolean',
    values: [holds ? TRUE : FALSE],
    text: `${holds ? 'Yes' : 'No'}: ${pretty(chainOf(items))}`,
  };
  return teachComparison(
    request,
    items,
    `Is it true that ${math(statement)}?`,
    call('decide', statement),
    result,
    holds ? statement : not(statement),
  );
}

/** Which is greater, putting in order, and whether a statement about two numbers is true. */
export const comparisons: Topic = {
  name: 'compare',
  teach(asking) {
    const request = withMixedRead(asking);
    const { text, command } = request;
    const [statement, more] = command?.maths ?? [];
    if (statement)
      return !more && (command?.verb ?? 'check') === 'check' && command?.given.size === 0
        ? teachTruth(request, statement)
        : undefined;
    if (!/^(?:which|what|compare|order|sort|arrange|put|write|list|are|is|do|determine)\b/i.test(text))
      return undefined;

    const [, greater, options] =
      pattern(
        `^wh(?:ich|at)(?: (?:fraction|number|decimal|one))? is (?:the )?(?:((?:greate|bigge|large|highe)(?:r|st)|more)|smalle(?:r|st)|less|least|lower)[,:?]? (.+)$`,
      ).exec(text) ?? [];
    const candidates = readItems(options);
    if (candidates) {
      const wantsMost = greater !== undefined;
      const best = candidates.toSorted((a, b) => a.value.compare(b.value)).at(wantsMost ? -1 : 0) as Item;
      const problem = call(wantsMost ? 'max' : 'min', ...candidates.map(({ expr }) => expr));
      const areEqual = candidates.every(({ value }) => value.equals(best.value));
      const result: Result = {
        kind: 'value',
        values: [isFraction(best.expr) ? num(best.value) : decimal(best.value)],
        text: areEqual ? `Neither: ${pretty(chainOf(candidates))}` : pretty(best.expr),
      };
      return teachComparison(
        request,
        candidates,
        `Which of ${listed(candidates)} is ${wantsMost ? 'greatest' : 'least'}?`,
        problem,
        result,
        equation(problem, best.expr),
      );
    }
    const asFractions = text.replace(/(?<![\d.:])(\d+) ?: ?(\d+)(?![\d.:]| :)/g, '$1/$2');
    const equal = readItems(
      pattern(
        '^are (?:the (?:fractions|ratios) )?(.+) (?:equal|equivalent|proportional|the same)(?: fractions| ratios)?$',
      ).exec(asFractions)?.[1] ??
        pattern('^(?:determine (?:whether|if)|is|do) (.+? )(?:=|and)( .+?) (?:is |form )?a proportion$')
          .exec(asFractions)
          ?.slice(1)
          .join('and') ??
        pattern('^is (.+ )(?:equivalent to|the same as)( .+)$').exec(text)?.slice(1).join('and'),
    );
    if (equal?.length === 2) return teachTruth(request, equation(...(equal.map(({ expr }) => expr) as [Expr, Expr])));
    const pair = readItems(pattern(`^compare:? ${THESE}(.+)$`).exec(text)?.[1]);
    if (pair?.length === 2) {
      const truth = chainOf(pair);
      return teachComparison(
        request,
        pair,
        `Compare ${listed(pair)}.`,
        call('decide', truth),
        { kind: 'boolean', values: [TRUE], text: pretty(truth) },
        truth,
      );
    }
    const falls = pattern(DOWN).test(text);
    const bare = text
      .replace(pattern(`,? ?(?:in order,? )?(?:${falls ? DOWN : UP})`), '')
      .replace(/ in order(?: of size)?/i, '');
    const items =
      bare !== text || /^(?:order|sort)/i.test(text)
        ? readItems(pattern(`^(?:order|sort|arrange|put|write|list):? ${THESE}(.+)$`).exec(bare)?.[1])
        : undefined;
    if (!items) return undefined;
    const sorted = items.toSorted((a, b) => (falls ? -1 : 1) * a.value.compare(b.value));
    const values = sorted.map(({ expr }) => expr);
    const ask = `Put ${listed(items)} in order, from ${falls ? 'greatest to least' : 'least to greatest'}.`;
    return teachComparison(
      request,
      items,
      ask,
      list(values),
      {
        kind: 'list',
        values: sorted.map(({ expr, value }) => (isFraction(expr) ? num(value) : decimal(value))),
        text: values.map(pretty).join(', '),
      },
      chainOf(sorted),
    );
  },
};
